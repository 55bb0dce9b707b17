import base64

import pytest
from belfry.runs.run import Run

from tests.support.fake_kube import FakeKube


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
