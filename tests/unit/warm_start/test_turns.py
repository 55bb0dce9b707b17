"""Who goes next. Each client here is a Turn in this process, asked without waiting."""

import json
import os

import pytest
from belfry.api.names import API_VERSION, NUDGE_ANNOTATION
from belfry.api.runs import RUN_KINDS
from belfry.extra_vars import place_in_queue, take_resource
from belfry.slots import slot_released

from tests.rig.paths import REPOSITORY
from tests.support.runtime import extra_vars_for
from tests.support.waiting import eventually
from tests.support.warm_operator import warm_operator
from warm_start import turns

RUN, CHANGED, UNCHANGED = range(3)


class StillQueued(Exception):
    pass


class Line:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch, self.clock, self.turns = folder, monkeypatch, 0.0, []
        monkeypatch.setattr(turns, "SECONDS_BEFORE_STEPPING_ASIDE", 0)

    def join(self, rank=CHANGED, namespace="team", connection="awx", kind="JobTemplate", slots=3):
        self.clock += 1
        with self.monkeypatch.context() as patch:
            patch.setattr(turns.time, "monotonic", lambda: self.clock)
            shares = [namespace, connection, kind]
            self.turns.append(turns.Turn(str(self.folder), slots=slots, waiters=2 * slots, rank=rank, shares=shares))
        self.state(self.turns[-1])
        return self.turns[-1]

    def state(self, turn):
        def no_waiting(*_arguments):
            raise StillQueued

        with self.monkeypatch.context() as patch:
            patch.setattr(turns.select, "select", no_waiting)
            try:
                return "in" if turn.wait() else "sent back"
            except StillQueued:
                return "queued"

    def begins_waiting(self, turn):
        self.monkeypatch.setenv(turns.VARIABLE, turn.variables[turns.VARIABLE])
        waiting = slot_released()
        waiting.__enter__()
        turn.attend()
        self.turns.append(waiting)
        return waiting

    def fill_with_waiters(self, **shares):
        """Returns how many were let in."""
        for count in range(20):
            if self.state(turn := self.join(**shares)) != "in":
                turn.end()
                return count
            self.begins_waiting(turn)
        return None


@pytest.fixture
def line(tmp_path, monkeypatch):
    return Line(tmp_path, monkeypatch)


def test_runs_go_before_changed_objects_and_those_before_unchanged_ones(line):
    working = line.join(slots=1)
    unchanged, changed, later, run = (line.join(rank, slots=1) for rank in (UNCHANGED, CHANGED, CHANGED, RUN))
    for expected in (run, changed, later, unchanged):
        assert line.state(expected) == "queued"
        working.end()
        working = expected
        assert line.state(working) == "in"


def test_a_stream_of_runs_starves_no_object(line):
    working, old = line.join(slots=1), line.join(UNCHANGED, slots=1)
    line.clock += 2 * turns.SECONDS_PER_RANK
    run = line.join(RUN, slots=1)
    working.end()
    assert (line.state(old), line.state(run)) == ("in", "queued")


def test_no_namespace_takes_every_slot(line):
    assert [line.state(line.join(connection=name)) for name in "abc"] == ["in", "in", "queued"]
    assert [line.state(line.join(namespace=name)) for name in "de"] == ["in", "queued"]


def test_just_after_a_run_objects_have_one_slot_and_runs_the_rest(line, monkeypatch):
    monkeypatch.setattr(turns, "SECONDS_OF_CALM", 10)
    monkeypatch.setattr(turns.time, "monotonic", lambda: line.clock)
    line.join(RUN, kind="AnsibleJob").end()
    first, second = (line.join(namespace=name) for name in "ab")
    assert [line.state(first), line.state(second)] == ["in", "queued"]
    assert line.state(line.join(RUN, namespace="c", kind="AnsibleJob")) == "in"
    line.clock += turns.SECONDS_OF_CALM + 1
    assert line.state(second) == "in"


def test_a_wait_frees_the_slot_until_it_ends(line):
    first, second = line.join(slots=1), line.join(connection="other", slots=1)
    waiting = line.begins_waiting(first)
    with slot_released():
        first.attend()
    first.attend()
    assert line.state(second) == "in"
    third = line.join(RUN, kind="AnsibleJob", slots=1)
    waiting.__exit__(None, None, None)
    first.attend()
    second.end()
    assert line.state(third) == "queued"


def test_waiters_are_bounded_and_always_leave_room_for_others(line):
    assert line.fill_with_waiters() == 3
    assert line.fill_with_waiters(kind="AnsibleProject") == 2
    assert line.fill_with_waiters(connection="other") == 1
    assert line.fill_with_waiters(namespace="other") == 2
    assert line.fill_with_waiters(rank=RUN, kind="AnsibleJob") == 1


def test_those_behind_a_silent_awx_go_back_to_the_runtime(line, monkeypatch):
    line.fill_with_waiters()
    monkeypatch.setattr(turns, "SECONDS_UNTIL_STUCK", -1)
    assert line.state(line.join()) == "sent back"
    assert line.state(line.join(connection="healthy")) == "in"


def test_a_killed_client_loses_its_place(line):
    working, queued, last = (line.join(slots=1) for _ in range(3))
    for killed in (working, queued):
        os.close(killed.fileno())
    assert line.state(last) == "in"


def test_a_real_reconcile_is_sent_back_while_a_plugin_of_another_waits():
    with warm_operator(REPOSITORY / "bin") as operator:
        operator.environment |= {"BELFRY_MAX_RECONCILES": "1", "BELFRY_WARM_START": "false"}
        script = f"printf - > $WARM_START_TURN; until [ -e {operator.folder}/go ]; do sleep 0.1; done"
        waiting = operator.start([{"debug": {"msg": f"{{{{ lookup('pipe', '{script}') }}}}"}}], "waiting")
        try:
            eventually(lambda: any(operator.state.glob("aside/*")), "it to step aside")
            behind = operator.run([], "behind")
        finally:
            (operator.folder / "go").touch()
        assert (waiting.wait(), behind.process.returncode) == (0, 0)
        # Without it, the runtime would mark a resource as failed whose reconcile has ended without a result.
        assert (behind.artifacts / "stdout").exists()
    assert [event["event_data"] for event in behind.events] == [
        {"task_action": "requeue_after", "res": {"period": "10s"}}
    ]


def place_of(tmp_path, kind="JobTemplate", status=None, spec=None, **metadata):
    metadata = {"name": "a", "namespace": "team", "uid": "uid-1", "generation": 2} | metadata
    status = {"observedGeneration": 2} | (status or {})
    resource = {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec or {}, "status": status}
    (tmp_path / "extravars").write_text(json.dumps(extra_vars_for(resource, {})))
    rank, *shares = place_in_queue(take_resource(str(tmp_path / "extravars")))
    return int(rank), shares


@pytest.mark.parametrize(
    ("resource", "rank"),
    [
        *(({"kind": kind}, RUN) for kind in RUN_KINDS),
        ({"kind": "AnsibleApproval"}, RUN),
        ({"kind": "AnsibleApproval", "status": {"isFinished": True}}, UNCHANGED),
        ({}, UNCHANGED),
        ({"generation": 3}, CHANGED),
        ({"deletionTimestamp": "2026-01-01T00:00:00Z"}, CHANGED),
        ({"annotations": {NUDGE_ANNOTATION: "drift"}}, CHANGED),
        ({"annotations": {NUDGE_ANNOTATION: "drift"}, "status": {"lastHandledReconcile": "drift"}}, UNCHANGED),
    ],
)
def test_a_resources_rank_follows_from_its_kind_and_what_has_changed(tmp_path, resource, rank):
    assert place_of(tmp_path, **resource)[0] == rank


def test_both_spellings_of_a_connection_share_one_limit(tmp_path):
    new, old, other = (
        place_of(tmp_path, spec={field: name})[1]
        for field, name in (("connection_secret", "a"), ("tower_auth_secret", "a"), ("connection_secret", "b"))
    )
    assert new == old != other
