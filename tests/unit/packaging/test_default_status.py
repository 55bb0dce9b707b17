"""The status that the API server gives a new resource. It stays beside whatever the old operator then writes."""

import pytest
from belfry.api.names import API_VERSION
from belfry.objects.reading.declared import inherited_generation
from belfry.runs.plan import Runners, plan_for
from belfry.runs.run import Run
from belfry.runs.status import retire
from belfry.sweep.runs import sweep_finished, sweep_runs

from hack.generate.manifests import crd
from plugins.plugin_utils.api.catalog import ALL_KINDS
from tests.support.fake_kube import FakeKube

DEFAULT = {"observedGeneration": -1}
NO_RUNNERS = Runners(None, None, [])


def stored(kind, **status):
    kube = FakeKube()
    metadata = {"name": "x", "creationTimestamp": "2025-01-01T00:00:00Z"}
    spec = {"connection_secret": "awx", "job_template_name": "Deploy"}
    document = {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec, "status": DEFAULT | status}
    return kube, kube.add(document)


@pytest.mark.parametrize("kind", ALL_KINDS, ids=lambda kind: kind.name)
def test_every_kind_that_reports_starts_at_a_generation_that_no_resource_has(kind):
    status = crd(kind)["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"]
    assert status.get("default") == (None if kind.name == "AnsibleSweep" else DEFAULT)


def test_a_run_that_the_old_operator_started_under_our_crds_is_not_launched_again():
    run = Run(*stored("AnsibleJob", k8sJob={"created": True}))
    assert plan_for(run.kube, run, NO_RUNNERS).step == "adopt"


def test_a_run_that_the_old_operator_finished_under_our_crds_comes_to_rest():
    run = Run(*stored("AnsibleJob", isFinished=True, ansibleJobResult={"status": "successful"}))
    assert plan_for(run.kube, run, NO_RUNNERS).step == "retire"
    retire(run)
    assert sweep_finished(run) is None


def test_an_object_that_the_old_operator_made_under_our_crds_is_inherited_and_a_new_one_is_not():
    assert inherited_generation(stored("AnsibleProject", isFinished=True)[1]) == 1
    assert inherited_generation(stored("AnsibleProject")[1]) is None


def test_the_sweep_leaves_a_new_run_to_the_reconcile_that_is_queued_for_it(monkeypatch, tmp_path):
    monkeypatch.setenv("WATCH_NAMESPACE", "team")
    monkeypatch.setattr("belfry.metrics.FOLDER", tmp_path)
    for wrapper in ("SingleTry", "Snapshot"):
        monkeypatch.setattr(f"belfry.sweep.runs.{wrapper}", lambda kube: kube)
    run = Run(*stored("AnsibleJob"))
    assert sweep_runs(run.kube) == []
