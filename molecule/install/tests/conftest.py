import os

import pytest

from tests.support import docker_stand_in
from tests.support.make import make
from tests.support.simulators import private_simulator
from tests.support.spare_cluster import spare_cluster


@pytest.fixture(scope="session")
def cluster():
    with spare_cluster() as spare:
        yield spare


@pytest.fixture(autouse=True)
def _leave_the_cluster_empty(cluster):
    yield
    make("uninstall", FORCE="true")


@pytest.fixture
def awx(cluster, tmp_path):
    with private_simulator(cluster.host_ip, tmp_path, tls=True) as simulator:
        yield simulator


@pytest.fixture
def docker(tmp_path, monkeypatch):
    """The folder of the stand-ins for docker, kind and minikube, which is on PATH."""
    folder = docker_stand_in.install(tmp_path / "docker")
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    return folder
