import pytest

from tests.support.runs import Runs


@pytest.fixture
def runs(deploy_operator, start_simulator):
    """An operator and an AWX of the test's own. The waits are shortened; the protocol is the shipped one."""
    awx = start_simulator()
    kube = deploy_operator(BELFRY_LAUNCH_SETTLE_SECONDS="5", BELFRY_SWEEP_SECONDS="5")
    kube.apply_secret("awx", awx.secret_data())
    return Runs(kube, awx, secret="awx")
