"""Runs that wait for others and hand on their artifacts, with the real rights of the operator and the runners."""

import base64
import json

import pytest

from tests.support.kube import KubectlError
from tests.support.rights import account_may


def test_a_secret_artifact_reaches_a_secret_and_the_next_run_and_is_in_sight_nowhere_else(runs, kube, name):
    second, value = f"{name}-second", "db.example.invalid"
    runs.start(name, "Demo Stats", suspend=True, write_artifacts_to={"secret": name})
    source = {"run_ref": {"name": name, "key": "endpoint"}, "variable": "greeting"}
    runs.start(second, "Demo Job Template", extra_vars_from=[source])
    runs.in_state(second, "DependencyNotReady")
    runs.edit(name, suspend=False)
    ended = [runs.ended(name), runs.ended(second)]

    data = kube.get("secret", name)["data"]
    assert [base64.b64decode(data[key]).decode() for key in ("endpoint", "answer")] == [value, "42"]
    assert runs.variables_of(ended[1]) == {"greeting": value}
    assert "********" in (log := kube.logs(f"job/{second}"))
    assert value not in json.dumps([ended, kube.events(name), kube.events(second), log])
    assert data["endpoint"] not in kube.operator_logs()
    for verb in ("get", "create", "patch"):
        assert not account_may(kube, "resource-operator-runner", verb, "secrets", kube.namespace)


def test_a_secret_of_someone_elses_refuses_the_run_and_so_its_dependent(runs, kube, name):
    before = kube.apply_secret(name, {"mine": "kept"})
    runs.start(name, "Demo Stats", write_artifacts_to={"secret": name})
    runs.start(f"{name}-second", "Demo Job Template", depends_on=[{"kind": "AnsibleJob", "name": name}])
    runs.refused(name, "ArtifactsTargetTaken")
    assert name in runs.refused(f"{name}-second", "DependencyFailed")
    assert kube.get("secret", name)["data"] == before["data"]


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"write_artifacts_to": {"secret": "a", "config_map": "a"}}, "exactly one of secret and config_map"),
        ({"extra_vars_from": [{"run_ref": {"name": "a"}, "secret_ref": {"name": "a"}}]}, "exactly one of secret_ref"),
        ({"extra_vars_from": [{"run_ref": {"name": "a"}, "variable": "a"}]}, "variable needs a key"),
        ({"relaunch": {"of": "a", "hosts": "some"}}, "relaunch.hosts"),
    ],
)
def test_a_wrong_field_is_refused_when_it_is_applied(runs, name, spec, words):
    with pytest.raises(KubectlError, match=words):
        runs.start(name, "Demo Job Template", **spec)
