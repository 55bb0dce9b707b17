from pathlib import Path

import pytest

from tests.unit.simulator.driver import Driver

RECORDINGS = Path(__file__).parents[4] / "shared" / "awx-24.6.1"


@pytest.fixture(scope="session")
def recordings():
    if not RECORDINGS.is_dir():
        pytest.skip("the recordings of AWX are not beside the checkout, in ../shared/awx-24.6.1")
    return RECORDINGS


@pytest.fixture
def awx():
    return Driver()
