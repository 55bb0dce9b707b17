from collections.abc import Callable

import pytest

from tests.rig.deployment import DEPLOYMENT, deployed_images
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.support.kube import Kube
from tests.support.make import attempt_make


def configuration() -> dict[str, bytes]:
    return {str(file): file.read_bytes() for file in (REPOSITORY / "config").rglob("*.yaml")}


def test_deploying_again_warns_of_nothing_and_changes_nothing(kube: Kube) -> None:
    images = deployed_images(Rig.from_environment(), kube.namespace)
    files, template = configuration(), kube.run("get", DEPLOYMENT, "--output=jsonpath={.spec.template}")

    result = attempt_make("deploy", NAMESPACE=kube.namespace, IMG=images.operator, RUNNER_IMG=images.runner)

    assert (result.returncode, result.stderr) == (0, "")
    assert configuration() == files
    assert kube.run("get", DEPLOYMENT, "--output=jsonpath={.spec.template}") == template


def test_undeploy_leaves_no_resource_stuck_on_our_finalizer(deploy_operator: Callable[..., Kube], name: str) -> None:
    kube = deploy_operator()
    kube.run("scale", DEPLOYMENT, "--replicas=0")
    kube.run("wait", "--for=delete", "pods", "--all", "--timeout=60s")
    spec = {"connection_secret": "awx-access", "job_template_name": "Demo Job Template"}
    kube.create_resource("AnsibleJob", name, spec, finalizers=["tower.ansible.com/cleanup", "example.com/other"])

    result = attempt_make("undeploy", NAMESPACE=kube.namespace)

    finalizers = kube.get("ansiblejob", name)["metadata"]["finalizers"]
    kube.patch("ansiblejob", name, {"metadata": {"finalizers": None}})
    assert result.returncode == 0, result.stderr
    assert finalizers == ["example.com/other"]
    assert not kube.items("deployments")
    assert kube.find("secret", "awx-access")
    assert kube.find("priorityclass", "resource-operator-priority"), "The rig's own operator still needs it."


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"NAMESPACE": "My_Team"}, "NAMESPACE has 'My_Team', which is not a namespace's name"),
        ({"WATCH_NAMESPACE": "a,*"}, "WATCH_NAMESPACE has '*', which is not a namespace's name"),
        ({"WATCH_NAMESPACE": ","}, "WATCH_NAMESPACE names no namespace"),
        ({"WATCH_NAMESPACE": "never-made"}, "Create that namespace first"),
        ({"IMG": "example.com/belfry@sha256:00", "RUNNER_IMG": ""}, "cannot be derived from an IMG that has a digest"),
        ({"NETWORK_POLICY": "on"}, "NETWORK_POLICY must be true or false"),
    ],
)
def test_a_wrong_variable_is_named_before_anything_is_made(
    kube: Kube, name: str, variables: dict[str, str], complaint: str
) -> None:
    result = attempt_make("deploy", **{"NAMESPACE": name, **variables})

    assert result.returncode != 0
    assert complaint in result.stderr
    assert not kube.find("namespace", name)
