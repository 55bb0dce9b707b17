import pytest

from tests.simulator import Simulator
from tests.unit.triggers.whole_operator import Operator
from tests.unit.triggers.world import World


@pytest.fixture(autouse=True)
def _surroundings(monkeypatch, tmp_path):
    monkeypatch.setenv("WATCH_NAMESPACE", "team")
    monkeypatch.setattr("belfry.metrics.FOLDER", tmp_path / "metrics")
    monkeypatch.setattr("belfry.kube.client.pause_after", lambda *_: 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


@pytest.fixture
def world(monkeypatch):
    return World(monkeypatch)


@pytest.fixture
def operator(monkeypatch, tmp_path):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "belfry-runner:test")
    (tmp_path / "connection").mkdir()
    with Simulator(speed=50) as simulator:
        yield Operator(simulator, tmp_path / "connection", monkeypatch)
