import pytest

from tests.unit.triggers.world import World


@pytest.fixture
def world(monkeypatch, tmp_path):
    monkeypatch.setenv("WATCH_NAMESPACE", "team")
    monkeypatch.setattr("belfry.metrics.FOLDER", tmp_path / "metrics")
    monkeypatch.setattr("belfry.kube.client.pause_after", lambda *_: 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return World(monkeypatch)
