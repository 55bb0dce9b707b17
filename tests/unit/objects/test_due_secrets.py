"""A run waits for a Ready object whose Secret has changed."""

import pytest
from belfry.api.names import API_VERSION
from belfry.problems import TransientError
from belfry.runs.dependencies import hindering_dependency
from belfry.runs.prerequisites import check_prerequisites
from belfry.runs.run import Run


@pytest.mark.parametrize("way", ["depends_on", "credentials", "template"])
def test_a_run_waits_until_the_rotated_password_is_in_awx(cluster, awx, name, monkeypatch, way):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "runner:1")
    cluster.secret("login", password="first")
    credential = cluster.declare(
        "AnsibleCredential", name, organization="Default", credential_type="Machine", password_secret="login"
    )
    demo = awx.named("job_templates/", "Demo Job Template")
    template = awx.post(
        "job_templates/", {"name": name} | {key: demo[key] for key in ("project", "inventory", "playbook")}
    )
    awx.post(template["url"] + "credentials/", {"id": credential.id})
    spec = {
        "depends_on": {"depends_on": [f"AnsibleCredential/{name}"]},
        "credentials": {"credentials": [name]},
        "template": {"job_template_name": name},
    }[way]

    def awaited(**spec):
        metadata = {"name": "run", "namespace": "team", "uid": "run", "generation": 1}
        spec = {"connection_secret": "awx-access", "job_template_name": "Demo Job Template", **spec}
        run = Run(cluster.kube, {"apiVersion": API_VERSION, "kind": "AnsibleJob", "metadata": metadata, "spec": spec})
        try:
            check_prerequisites(cluster.kube, run)
        except TransientError as problem:
            return problem.message
        hindrance = hindering_dependency(cluster.kube, run)
        return hindrance.problem.message if hindrance else ""

    assert not awaited(**spec)
    cluster.secret("login", password="second")
    assert credential.ready
    assert f'AnsibleCredential "{name}"' in awaited(**spec)
    assert not awaited()
    cluster.sweep()
    assert credential.events("SecretRotated")
    assert not awaited(**spec)
    # A change that leaves nothing to send must end the wait too.
    cluster.secret("login", password="second", unrelated="1")
    cluster.sweep()
    assert not awaited(**spec)
