import pytest

from tests.rig import flux as controllers
from tests.rig.rig import Rig
from tests.support.flux_repository import FluxRepository
from tests.support.git_http import serving
from tests.support.kube import Kube
from tests.support.outside_operators import new_namespace


@pytest.fixture(scope="session")
def flux_namespace(tmp_path_factory):
    rig = Rig.from_environment()
    if rig.existing_cluster:
        pytest.skip("runs Flux beside the rig's own cluster")
    with new_namespace("flux") as kube, controllers.running(rig, kube.namespace, tmp_path_factory.mktemp("flux")):
        yield kube.namespace


@pytest.fixture
def flux(flux_namespace, kube, name, tmp_path):
    own = Kube(flux_namespace)
    with serving(tmp_path) as url:
        yield FluxRepository(own, name, tmp_path, url, kube.namespace)
        # This prunes what they applied, and needs the controllers for their finalizers.
        own.run("delete", "kustomizations,gitrepositories", "--all", "--timeout=300s")
