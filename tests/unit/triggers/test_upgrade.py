"""An upgrade launches nothing, and loses no cause."""

from pathlib import Path

import pytest
import yaml
from belfry.api.triggers import RETRY_ANNOTATION


@pytest.fixture
def stored(world):
    def load(title):
        documents = yaml.safe_load(Path(__file__).with_name("stored_by_473203a.yaml").read_text())
        for document in (*documents["shared"], *documents[title]):
            world.api.add(document)
        # These tests are about the runs that are made, whatever they would wait for.
        world.holds_runs = True
        names = [run["metadata"]["name"] for run in world.runs]
        return lambda: [run["spec"] for run in world.runs if run["metadata"]["name"] not in names]

    return load


@pytest.mark.parametrize(
    ("title", "verdict"),
    [
        ("succeeded", ("Ready", "Successful")),
        ("scheduled", ("Ready", "NoRunDue")),
        ("unlaunched", ("Stalled", "Unauthorized")),
        ("for_each", ("Stalled", "Unauthorized")),
    ],
)
def test_stored_state_makes_no_run_and_keeps_its_verdict(world, stored, title, verdict):
    new_runs = stored(title)
    before = world.settle().settle(30).reconciles
    assert world.settle(7200).verdict == verdict
    assert (new_runs(), world.reconciles) == ([], before)


@pytest.mark.parametrize(
    "change",
    [
        lambda world: world.secret("db", password="another"),
        lambda world: world.config_map("shop", **{"vars.yml": "port: 81"}),
        lambda world: world.edit(run_template={"spec": {"limit": "c"}}),
    ],
)
def test_a_change_during_the_upgrade_runs_once(world, stored, change):
    new_runs = stored("succeeded")
    change(world)
    world.settle().settle(30)
    assert len(new_runs()) == 1


def test_a_stored_trigger_has_the_new_rules_from_its_first_reconcile(world, stored):
    new_runs = stored("succeeded")
    world.settle().edit(run_template={"spec": {"job_ttl": 5}})
    world.remove("Secret", "db")
    world.secret("db", password="hunter2")
    world.connect("second")
    assert world.settle().verdict == ("Ready", "Successful")
    assert not new_runs()


def test_what_ended_unlaunched_before_the_upgrade_can_be_asked_for(world, stored):
    new_runs = stored("for_each")
    world.settle().request("now", RETRY_ANNOTATION)
    world.settle()
    assert [spec["job_template_name"] for spec in new_runs()] == ["Unregister"]


def test_a_rollout_that_was_under_way_repeats_nothing_and_keeps_to_the_default(world, stored):
    def started():
        released = (run for run in world.runs if not run["spec"].get("suspend") and "status" not in run)
        return "".join(sorted(run["spec"]["extra_vars"]["belfry_object"]["name"] for run in released))

    stored("mid_rollout")
    for expected in ("bcdefghijkl", "cdefghijkl", "defghijklm", "efghijklmn", "fghijklmn"):
        world.settle()
        assert started() == expected
        world.end(next(run for run in world.runs if run["metadata"]["name"].startswith(f"deploy-{expected[0]}-")))
    assert world.settle().status["objects"] == {"selected": 14, "successful": 6, "running": 8}
