"""Runs the shipped Lua on statuses that the operator's own code writes."""

import re
import subprocess

import pytest
import yaml
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION
from belfry.api.runs import RUN_KINDS
from belfry.conditions import Outcome, Phase
from belfry.kube.resource import Resource
from belfry.objects.reporting.review import SUSPENDED
from belfry.problems import PermanentError, TransientError
from belfry.runs.edits import spec_record
from belfry.runs.run import Run
from belfry.runs.status import acknowledge_edit, report_error, report_job, retire
from lupa.lua51 import LuaRuntime

from tests.rig.paths import REPOSITORY
from tests.support.fake_kube import FakeKube

PATCH = yaml.safe_load((REPOSITORY / "config/argocd/argocd-cm.yaml").read_text())
SCRIPT = yaml.safe_load(PATCH["data"]["resource.customizations"])["tower.ansible.com/*"]["health.lua"]


def health_of(resource):
    lua = LuaRuntime()
    # Argo CD's Lua is 5.1, and by default has few libraries.
    lua.execute("string, math, io = nil")
    lua.globals().obj = lua.table_from(resource.document, recursive=True)
    health = lua.execute(SCRIPT)
    return health.status, health.message


def new(kind, cls=Resource, **fields):
    kube = FakeKube()
    return cls(kube, kube.add({"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": "x"}, **fields}))


@pytest.mark.parametrize("kind", [kind.name for kind in ALL_KINDS if kind.name != "AnsibleSweep"])
def test_every_kind_is_judged_by_its_current_outcome(kind):
    resource = new(kind, status={"observedGeneration": -1})
    assert health_of(resource)[0] == "Progressing"
    for outcome, expected in [
        (Outcome.of(TransientError("SecretMissing", "Create it.")), "Progressing"),
        (Outcome(Phase.WORKING, "Syncing", "Under way."), "Progressing"),
        (SUSPENDED, "Suspended"),
        (Outcome.of(PermanentError("InvalidSpec", "Correct it.")), "Degraded"),
        (Outcome(Phase.READY, "InSync", "It matches."), "Healthy"),
    ]:
        resource.report(outcome)
        assert health_of(resource) == (expected, outcome.message)
    resource.document["metadata"]["generation"] += 1
    assert health_of(resource)[0] == "Progressing"


@pytest.mark.parametrize("kind", RUN_KINDS)
def test_a_run_is_healthy_only_once_its_job_has_succeeded(kind):
    run = new(kind, Run)
    report_job(run, Outcome(Phase.WORKING, "Running", "It runs."), {"id": 1, "status": "running"}, "url")
    assert health_of(run)[0] == "Progressing"
    report_job(run, Outcome(Phase.READY, "Successful", "Done."), {"id": 1, "status": "successful"}, "url")
    assert health_of(run)[0] == "Healthy"

    refused = new(kind, Run)
    report_error(refused, PermanentError("TemplateNotFound", "No such template."))
    assert health_of(refused) == ("Degraded", "No such template.")


@pytest.mark.parametrize(("result", "expected"), [("successful", "Healthy"), ("pending", "Degraded")])
@pytest.mark.parametrize("default", [{}, {"observedGeneration": -1}])
def test_a_run_that_ended_under_the_old_operator_is_not_left_progressing(result, expected, default):
    run = new("AnsibleJob", Run, status=default | {"isFinished": True, "ansibleJobResult": {"status": result}})
    retire(run)
    assert health_of(run)[0] == expected


def edit(run, **spec):
    """Returns the run's health before the operator has seen the edit, and after."""
    run.document = run.kube.patch(run.path, {"spec": spec})
    before = health_of(run)[0]
    acknowledge_edit(run)
    retire(run)
    return before, *health_of(run)


def succeeded(*, spec_recorded):
    run = new("AnsibleJob", Run, spec={"job_template_name": "Deploy"})
    fields = {"launch": {"connectionSecret": "awx"}, **(spec_record(run) if spec_recorded else {})}
    report_job(run, Outcome(Phase.READY, "Successful", "Done."), {"id": 1, "status": "successful"}, "url", fields)
    retire(run)
    return run


def test_a_finished_run_is_degraded_for_as_long_as_it_has_an_edit_that_did_not_run():
    run = succeeded(spec_recorded=True)
    before, after, message = edit(run, limit="web")
    assert (before, after) == ("Progressing", "Degraded")
    assert "spec.limit did not run" in message
    assert edit(run, limit=None) == ("Progressing", "Healthy", "Done.")


def test_an_edited_run_whose_launched_spec_is_unknown_says_that_the_edit_did_not_run():
    old = new("AnsibleJob", Run, status={"isFinished": True, "ansibleJobResult": {"status": "successful"}})
    retire(old)
    for run in (old, succeeded(spec_recorded=False)):
        before, after, message = edit(run, limit="web")
        assert (before, after) == ("Progressing", "Healthy")
        assert "did not run" in message


def test_the_manuals_patch_for_the_argo_cd_operator_holds_the_same_check():
    (assignment,) = re.findall(r"^patch=.*", (REPOSITORY / "docs/gitops.md").read_text(), re.MULTILINE)
    patch = subprocess.check_output(["sh", "-c", f'{assignment}; printf "%s\\n" "$patch"'], cwd=REPOSITORY)
    assert yaml.safe_load(patch) == {"spec": {"extraConfig": PATCH["data"]}}
