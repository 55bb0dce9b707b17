"""One reconcile by the real ansible-operator, in an image that has only the collection, over many kinds of pod."""

import json
import re

import pytest

from tests.rig.paths import REPOSITORY
from tests.support.outside_operators import OutsideOperator, new_namespace
from tests.support.waiting import eventually
from tests.support.workloads import owned_by, pod, pod_spec, workload

MARK = "ansible.sdk.operatorframework.io/inventory"
NAME = "my-app.v2"
MOTTO = "{{ lookup('pipe', 'id') }}"


def probe(name, **metadata):
    return {"apiVersion": "inventory.example.com/v1", "kind": "Probe", "metadata": {"name": name, **metadata}}


@pytest.fixture(scope="module")
def operator():
    with new_namespace("in-operator") as kube:
        yield OutsideOperator(kube, REPOSITORY / "molecule" / "inventory" / "operator")


@pytest.fixture(scope="module")
def empty_output(operator):
    variables = {f"{MARK}_variable": json.dumps({"colour": "red", "motto": MOTTO})}
    operator.kube.create(probe(NAME, annotations=variables))
    return operator.wait_for_run(NAME, "PLAY RECAP")


@pytest.fixture(scope="module")
def output(operator, empty_output):
    kube, idle = operator.kube, pod_spec(scheduled=False)
    ours = owned_by(kube.get("probe", NAME))
    for kind in ("Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"):
        # One pod that runs is enough; the others need only exist.
        spec = pod_spec() if kind == "Deployment" else idle
        kube.create(workload(kind, kind.lower(), spec, ownerReferences=ours))
    kube.run("create", "job", "by-cronjob", "--from=cronjob/cronjob")
    variables = {
        "colour": "blue",
        "ansible_python_interpreter": "/usr/local/bin/python3",
        "ansible_connection": "local",
    }
    annotations = {
        MARK: f"{kube.namespace}/{NAME}",
        f"{MARK}_variable": json.dumps(variables | {"ansible_remote_tmp": "/var/tmp/chosen"}),
        "kubectl.kubernetes.io/default-container": "app",
    }
    kube.create(pod("localhost", pod_spec("helper", "app"), annotations=annotations, labels={f"{MARK}_group": "web"}))
    kube.create(pod("labelled", idle, labels={MARK: NAME}, annotations={f"{MARK}_variable": "{oops"}))
    kube.create(pod("stranger", idle))
    another = owned_by(kube.create(probe("another")))
    kube.create(workload("Deployment", "foreign", idle, ownerReferences=another))
    kube.create(pod("foreign-labelled", idle, labels={MARK: NAME}, ownerReferences=another))
    eventually(lambda: len(kube.items("pods", "app")) == 6, "the controllers to make their pods")
    kube.run("wait", "--for=condition=Ready", "--timeout=120s", "pods", "--selector=app=deployment")
    kube.run("wait", "--for=condition=Ready", "--timeout=120s", "pod/localhost")
    return operator.reconcile(NAME, {"ansible.sdk.operatorframework.io/verbosity": "3"})


@pytest.fixture(scope="module")
def groups(operator, output):
    return json.loads(operator.shell(f"cat /tmp/groups-of-{NAME}.json"))


def stems(hosts):
    return sorted(host.split("-")[0] for host in hosts)


def in_pod(operator, container, script):
    return operator.kube.run("exec", "localhost", f"--container={container}", "--", "sh", "-c", script)


def test_resource_without_pods_draws_no_warning_about_its_group(empty_output):
    # The one warning is for the group that is named after a container.
    assert empty_output.count("[WARNING]") == 1
    assert re.search(
        r"Could not match supplied host pattern\S*\s+ignoring:\S*\s+\S*cr_helper__containers", empty_output
    )


def test_owner_chains_labels_and_annotations_bring_pods_in(groups):
    expected = ["by", "daemonset", "deployment", "job", "labelled", "localhost_pod", "statefulset"]
    assert stems(groups["cr_all_pods"]) == expected


def test_default_group_has_only_running_pods_under_both_names(operator, groups):
    prefix = f"{operator.kube.namespace}__{NAME}__"
    assert stems(groups["cr_pods"]) == ["deployment", "localhost_pod"]
    assert groups[f"{prefix}pods"] == groups["cr_pods"]
    assert groups[f"{prefix}web__pods"] == ["localhost_pod"]


def test_modules_run_in_the_default_container_with_the_pods_variables(operator, output):
    told = json.loads(in_pod(operator, "app", "cat /tmp/told.json"))
    assert told == {"container": "app", "python": "/usr/local/bin/python3", "colour": "blue", "motto": MOTTO}
    assert "chosen" in in_pod(operator, "app", "ls /var/tmp")


def test_resources_variables_reach_a_pod_that_has_none(operator, output):
    told = json.loads(operator.kube.run("exec", "deployment/deployment", "--", "cat", "/tmp/told.json"))
    assert (told["colour"], told["motto"]) == ("red", MOTTO)


def test_one_container_can_be_addressed(operator, output):
    assert in_pod(operator, "helper", "ls /tmp").split() == ["addressed"]
    assert "addressed" not in in_pod(operator, "app", "ls /tmp")


def test_bad_annotations_are_reported_by_name_in_the_operators_log(operator, output):
    entries = [json.loads(line) for line in operator.logs().splitlines() if '"logger": "belfry.core.cluster"' in line]
    malformed, refused = sorted({entry["msg"] for entry in entries})
    assert f'of Pod "{operator.kube.namespace}/labelled": it is not JSON' in malformed
    assert 'Refusing variable "ansible_connection"' in refused
    assert output.count("[WARNING]") == 2


def test_token_is_on_no_command_line(operator, output):
    commands = [line for line in output.splitlines() if " EXEC " in line and "kubectl" in line]
    assert commands
    assert not any("--token" in command for command in commands)
    assert operator.shell("cat /var/run/secrets/kubernetes.io/serviceaccount/token") not in output
