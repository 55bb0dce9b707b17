"""A run waits for `depends_on`, and starts as soon as that is Ready."""

import pytest
from belfry.api.names import API_VERSION, NUDGE_ANNOTATION
from belfry.conditions import Outcome, Phase, status_for
from belfry.objects.shared_folder import folder
from belfry.runs import dependencies
from belfry.runs.dependents import dependents_of
from belfry.runs.steps import jobs_named_for

from tests.unit.runs.world import LONG_AGO

HELLO = {"job_template_name": "Demo Job Template"}


def reconciled(world, name, **spec):
    run = world.create(name, **HELLO | spec)
    world.reconcile(run)
    return run


def add_object(world, phase, *, kind="AnsibleProject", generation=1):
    status = status_for(Outcome(phase, "Because", "Its own words."), 1, {})
    metadata = {"name": "site", "generation": generation}
    return world.api.add({"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "status": status})


def test_the_end_of_a_run_wakes_its_dependent_without_a_sweep(world):
    first = reconciled(world, "first")
    second = reconciled(world, "second", depends_on=["first"])
    assert (second.reason, jobs_named_for(second)) == ("DependencyNotReady", [])
    world.work(first)
    second.refresh()
    assert second.annotations[NUDGE_ANNOTATION].startswith("first has ended")
    assert not dependents_of(first)
    world.reconcile(second)
    assert world.work(second).reason == "Successful"


def test_the_sweep_starts_a_dependent_that_was_not_woken(world):
    second = reconciled(world, "second", depends_on="first")
    assert second.reason == "DependencyMissing"
    world.run(name="first", **HELLO)
    world.sweep(second)
    assert second.reason == "Starting"


def test_only_the_wait_for_a_missing_run_has_a_deadline(world):
    reconciled(world, "slow")
    patient, lost = (reconciled(world, f"after-{name}", depends_on=[name]) for name in ("slow", "absent"))
    for run in (patient, lost):
        run.write_status({"waitingSince": LONG_AGO})
        world.reconcile(run)
    assert (patient.finished, lost.finished, lost.reason) == (False, True, "DependencyMissing")


@pytest.mark.parametrize("spec", [{"job_template_name": "Demo Fail"}, {"cancel": True}, {"extra_vars": "["}])
def test_a_failure_ends_the_whole_chain_unlaunched(world, spec):
    first = world.create("first", **HELLO | spec)
    second, third = reconciled(world, "second", depends_on=["first"]), reconciled(world, "third", depends_on=["second"])
    world.reconcile(first)
    if not first.finished:
        world.work(first)
    for run in (second, third):
        run.refresh()
        assert NUDGE_ANNOTATION in run.annotations
        world.reconcile(run)
        assert (run.reason, run.finished, jobs_named_for(run)) == ("DependencyFailed", True, [])
    assert first.status["message"] in third.status["message"]


def test_a_success_from_before_an_edit_does_not_count(world):
    first = world.run(name="first", **HELLO)
    world.edit(first, limit="other")
    second = reconciled(world, "second", depends_on=["first"])
    assert second.reason == "DependencyNotReady"
    world.sweep(first, second)
    assert second.reason == "DependencyFailed"


def test_a_refusal_that_an_edit_has_answered_does_not_count(world):
    world.edit(reconciled(world, "first", extra_vars="["), extra_vars=None)
    assert reconciled(world, "second", depends_on=["first"]).reason == "DependencyNotReady"


def test_a_loop_is_named(world):
    world.create("b", **HELLO, extra_vars_from=[{"run_ref": {"name": "c"}}])
    world.create("c", relaunch={"of": "a"})
    run = reconciled(world, "a", depends_on=["b"])
    assert run.reason == "DependencyLoop"
    assert 'AnsibleJob "a" → AnsibleJob "b" → AnsibleJob "c" → AnsibleJob "a"' in run.status["message"]
    assert reconciled(world, "itself", depends_on=["itself"]).reason == "DependencyLoop"


def chain(world, length):
    """Each run depends on the one before it. They are made last first, which is the worst order for a walk."""
    needs = {number: [f"step-{number - 1}"] if number else [] for number in reversed(range(length))}
    return [world.create(f"step-{number}", **HELLO, depends_on=names) for number, names in needs.items()]


def test_requests_for_a_run_do_not_grow_with_its_chain(world):
    requests = []
    for run in chain(world, 20):
        before = len(world.api.calls)
        world.reconcile(run)
        requests.append(len(world.api.calls) - before)
    assert len(set(requests[:-2])) == 1, requests


def test_a_sweep_walks_a_chain_once(world, monkeypatch):
    for run in chain(world, 20):
        world.reconcile(run)
    walked, read = [], dependencies.readable_dependencies
    monkeypatch.setattr(dependencies, "readable_dependencies", lambda run: walked.append(run.name) or read(run))
    assert world.sweep() == []
    assert 0 < len(walked) == len(set(walked))


def test_the_sweep_finds_a_loop_behind_the_runs_that_lead_into_it(world):
    runs = chain(world, 8)
    for run in runs[:-1]:
        world.reconcile(run)
    world.edit(runs[-1], depends_on=["step-3"])
    assert sorted(world.sweep()) == [f"AnsibleJob team/step-{number}: DependencyLoop" for number in (1, 2, 3)]


def test_two_ways_to_one_run_are_no_loop(world):
    world.create("base", **HELLO)
    for name in ("left", "right"):
        world.create(name, **HELLO, depends_on=["base"])
    assert reconciled(world, "top", depends_on=["left", "right"]).reason == "DependencyNotReady"


def test_a_run_cannot_wait_for_its_own_trigger(world):
    trigger = add_object(world, Phase.WORKING, kind="AnsibleTrigger")
    owner = {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "name": "site", "uid": trigger["metadata"]["uid"]}
    run = reconciled(world, "a", depends_on=["AnsibleTrigger/site"], metadata={"ownerReferences": [owner]})
    assert run.reason == "DependencyLoop"


@pytest.mark.parametrize(
    ("phase", "generation", "reason"),
    [
        (Phase.READY, 1, "Starting"),
        (Phase.READY, 2, "DependencyNotReady"),
        (Phase.WAITING, 1, "DependencyNotReady"),
        (Phase.STALLED, 1, "DependencyFailed"),
    ],
)
def test_an_object_must_be_ready_as_it_now_stands(world, phase, generation, reason):
    add_object(world, phase, generation=generation)
    assert reconciled(world, "a", depends_on=[{"kind": "AnsibleProject", "name": "site"}]).reason == reason


def test_the_note_that_hastens_the_sweep_for_an_object_outlasts_a_sweep(world, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    add_object(world, Phase.WAITING)
    world.sweep(reconciled(world, "a", depends_on=["AnsibleProject/site"]))
    assert len(list(folder("awaited").iterdir())) == 1


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("ansibleproject/site", "Starting"),
        ([" ansibleprojects.tower.ansible.com/site ", None, ""], "Starting"),
        ({"kind": "ansibleProject", "name": "site"}, "Starting"),
        (["Deployment/site"], "InvalidSpec"),
        (["AnsibleSweep/belfry"], "InvalidSpec"),
        (["Demo Job Template"], "InvalidSpec"),
        ([{"name": "../secrets/awx"}], "InvalidSpec"),
        ([{"name": "site", "namespace": "other"}], "InvalidSpec"),
        (["a"] * 51, "InvalidSpec"),
    ],
)
def test_dependencies_are_read_as_people_type_them(world, typed, reason):
    add_object(world, Phase.READY)
    assert reconciled(world, "a", depends_on=typed).reason == reason


def test_a_name_that_two_kinds_of_run_have_needs_its_kind(world):
    world.create("same", **HELLO)
    world.create("same", "AnsibleWorkflow", workflow_template_name="Demo Workflow")
    assert reconciled(world, "a", depends_on=["same"]).reason == "DependencyAmbiguous"
    assert reconciled(world, "b", depends_on=["AnsibleWorkflow/same"]).reason == "DependencyNotReady"


def test_a_run_outlives_its_ttl_while_another_waits_for_it(world):
    first = world.run(name="first", **HELLO, ttl_after_finished=0)
    second = reconciled(world, "second", depends_on=["first", "later"])
    world.sweep()
    assert world.kube.get(first.path)
    world.kube.delete(second.path, second.uid)
    world.sweep()
    assert not world.kube.get(first.path)
