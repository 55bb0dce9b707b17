import platform

import pytest

from tests.rig.rig import Rig
from tests.support import foreign_crds
from tests.support.kubevirt import controller
from tests.support.kubevirt.login import Login
from tests.support.operators import extra_operator
from tests.support.outside_operators import unique_name


@pytest.fixture(scope="session")
def cluster():
    """A namespace with a Belfry of its own."""
    if Rig.from_environment().existing_cluster or platform.machine() != "x86_64":
        pytest.skip("the guests need the rig's own cluster, on an x86-64 machine")
    with foreign_crds.installed(foreign_crds.KUBEVIRT), extra_operator(unique_name("machines"), {}) as kube:
        yield kube
        # While Belfry still runs, so that it removes the inventories from AWX.
        kube.run("delete", "ansibleinventories,ansibletriggers", "--all", "--timeout=120s")


@pytest.fixture(scope="session")
def kubevirt(cluster):
    with controller.running(cluster.namespace) as running:
        yield running


@pytest.fixture(scope="session")
def login(cluster, tmp_path_factory):
    """The key that cloud-init is given, as in the example's README."""
    login = Login(tmp_path_factory.mktemp("login"), cluster.namespace)
    userdata = f"#cloud-config\nssh_authorized_keys:\n  - {login.public_key}"
    cluster.apply_secret("shop-cloud-init", {"userdata": userdata})
    return login
