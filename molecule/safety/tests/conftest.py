"""These tests pass against the simulator and against a real AWX, which holds the one to the other."""

import pytest

from tests.support.organizations import Organization
from tests.support.runs import Runs


@pytest.fixture
def shop(awx, name):
    return Organization(awx, name)


@pytest.fixture
def runs(kube, awx):
    return Runs(kube, awx)


@pytest.fixture
def workflows(kube, awx):
    return Runs(kube, awx, "AnsibleWorkflow")
