"""Operators beside the rig's own, and restarts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from tests.rig import awx, deployment, lifecycle
from tests.rig.rig import Rig

from .kube import Kube


@contextmanager
def extra_operator(namespace: str, env: Mapping[str, str]) -> Iterator[Kube]:
    """The images under test, in a new namespace that has the Secret awx-access."""
    rig = Rig.from_environment()
    built = deployment.deployed_images(rig, lifecycle.operator_namespace())
    try:
        deployment.deploy(rig, namespace, built, awx.connect(rig, awx.requested()), env)
        yield Kube(namespace)
    finally:
        deployment.undeploy(rig, namespace)
        Kube(namespace).delete("namespace", namespace, wait=False)


def restart_operator(kube: Kube) -> None:
    """End the operator's pod abruptly, and return when its successor is at work."""
    kube.run("delete", "pods", f"--selector={deployment.POD_SELECTOR}", "--grace-period=1")
    deployment.wait_until_working(Rig.from_environment(), kube.namespace)
