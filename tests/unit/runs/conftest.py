import base64
from contextlib import ExitStack

import pytest
from belfry.runs.run import Run

from tests.simulator import Simulator
from tests.support.fake_kube import FakeKube
from tests.unit.runs.world import World


@pytest.fixture
def kube(monkeypatch):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "belfry-runner:test")
    fake = FakeKube()
    data = {key: base64.b64encode(value).decode() for key, value in {"host": b"192.0.2.1", "token": b"t"}.items()}
    fake.add({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "awx"}, "data": data})
    return fake


@pytest.fixture
def make_run(kube):
    def make(status=None, metadata=None, **spec):
        document = {
            "apiVersion": "tower.ansible.com/v1alpha1",
            "kind": "AnsibleJob",
            "metadata": {"name": "deploy", **(metadata or {})},
            "spec": {"connection_secret": "awx", "job_template_name": "Demo Job Template", **spec},
            "status": status or {},
        }
        return Run(kube, kube.add(document))

    return make


@pytest.fixture
def start_simulator():
    with ExitStack() as simulators:
        yield lambda **options: simulators.enter_context(Simulator(speed=50, **options))


@pytest.fixture
def world(start_simulator, tmp_path, monkeypatch):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "belfry-runner:test")
    monkeypatch.setenv("WATCH_NAMESPACE", "other,team")
    monkeypatch.setenv("BELFRY_LAUNCH_SETTLE_SECONDS", "1")
    monkeypatch.setattr("belfry.metrics.FOLDER", tmp_path / "metrics")
    monkeypatch.setattr("belfry.objects.reading.outages.folder", lambda _: tmp_path)
    (tmp_path / "connection").mkdir()
    return World(start_simulator(), tmp_path / "connection", monkeypatch)
