import pytest

from tests.unit.command.terminal import Terminal
from tests.unit.runs.conftest import start_simulator, world  # noqa: F401


@pytest.fixture
def belfry(world, tmp_path, monkeypatch):  # noqa: F811
    return Terminal(world, tmp_path, monkeypatch)
