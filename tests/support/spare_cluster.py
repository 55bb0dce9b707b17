"""A second, empty cluster, for tests that would disturb every operator in the rig's own."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from tests.rig import cluster, deployment
from tests.rig.cache import locked
from tests.rig.host import host_ip
from tests.rig.rig import Rig

from .kube import Kube


@dataclass(frozen=True)
class SpareCluster:
    rig: Rig
    images: deployment.Images
    host_ip: str

    def new_namespace(self, prefix: str) -> Kube:
        kube = Kube(f"{prefix}-{uuid.uuid4().hex[:6]}")
        labels = {"pod-security.kubernetes.io/enforce": "restricted"}
        kube.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": kube.namespace, "labels": labels}})
        return kube


@contextmanager
def spare_cluster() -> Iterator[SpareCluster]:
    """Meanwhile, kubectl and make in this process act on it."""
    main = Rig.from_environment()
    if main.existing_cluster:
        pytest.skip("needs a cluster to itself")
    rig = main.spare
    with locked(f"use-{rig.name}"), pytest.MonkeyPatch.context() as patch:
        cluster.stop(rig)
        try:
            rig.state.mkdir(parents=True, exist_ok=True)
            cluster.start(rig)
            patch.setenv("KUBECONFIG", str(rig.kubeconfig))
            yield SpareCluster(rig, deployment.current_images(rig), host_ip(rig))
        finally:
            cluster.stop(rig)
