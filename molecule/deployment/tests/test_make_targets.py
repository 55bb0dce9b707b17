import os
import subprocess
from collections.abc import Callable

from tests.rig.deployment import DEPLOYMENT, deployed_images
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.support.kube import Kube


def make(*arguments: str) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "MAKEFLAGS": ""}
    return subprocess.run(["make", *arguments], cwd=REPOSITORY, env=environment, capture_output=True, text=True)


def configuration() -> dict[str, bytes]:
    return {str(file): file.read_bytes() for file in (REPOSITORY / "config").rglob("*.yaml")}


def test_deploying_again_warns_of_nothing_and_changes_nothing(kube: Kube) -> None:
    images = deployed_images(Rig.from_environment(), kube.namespace)
    files, template = configuration(), kube.run("get", DEPLOYMENT, "--output=jsonpath={.spec.template}")

    result = make("deploy", f"NAMESPACE={kube.namespace}", f"IMG={images.operator}", f"RUNNER_IMG={images.runner}")

    assert (result.returncode, result.stderr) == (0, "")
    assert configuration() == files
    assert kube.run("get", DEPLOYMENT, "--output=jsonpath={.spec.template}") == template


def test_undeploy_leaves_no_resource_stuck_on_our_finalizer(deploy_operator: Callable[..., Kube], name: str) -> None:
    kube = deploy_operator()
    kube.run("scale", DEPLOYMENT, "--replicas=0")
    kube.run("wait", "--for=delete", "pods", "--all", "--timeout=60s")
    spec = {"connection_secret": "awx-access", "job_template_name": "Demo Job Template"}
    kube.create_resource("AnsibleJob", name, spec, finalizers=["tower.ansible.com/cleanup", "example.com/other"])

    result = make("undeploy", f"NAMESPACE={kube.namespace}")

    finalizers = kube.get("ansiblejob", name)["metadata"]["finalizers"]
    kube.patch("ansiblejob", name, {"metadata": {"finalizers": None}})
    assert result.returncode == 0, result.stderr
    assert finalizers == ["example.com/other"]
    assert not kube.items("deployments")
    assert kube.find("secret", "awx-access")
