import pytest

from tests.support.runs import Runs


@pytest.fixture
def runs(kube, awx):
    return Runs(kube, awx)


@pytest.fixture
def runs_on(kube, name):
    """Runs that connect to another AWX, through a Secret with these further keys."""

    def connect(awx, **keys):
        kube.apply_secret(name, awx.secret_data() | keys)
        return Runs(kube, awx, secret=name)

    return connect
