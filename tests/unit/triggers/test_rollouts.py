"""Turns, canaries and stops."""

import re

import pytest
from belfry.api.triggers import OBJECT_LABEL, RETRY_ANNOTATION, UNRECORDED_LABEL
from belfry.problems import TransientError
from belfry.triggers.manifest import label_value

from tests.unit.triggers.world import WEB, job


def begin(world, pods="abcdef", spec=None, **for_each):
    for name in reversed(pods):
        world.pod(name)
    world.create(for_each=WEB | for_each, **(spec or {}))
    return world.settle()


def under_way(world):
    return "".join(sorted(run["metadata"]["labels"][OBJECT_LABEL] for run in world.open_runs))


def end(world, names, reason="Successful"):
    """No sweep follows, and no time passes."""
    for run in world.open_runs:
        if run["metadata"]["labels"][OBJECT_LABEL] in names:
            world.end(run, reason)
    world.run_due_reconciles()
    return under_way(world)


def failed(world):
    return [each["name"] for each in world.status.get("failedObjects", [])]


@pytest.mark.parametrize(("max_parallel", "count"), [(None, 10), (3, 3), ("3", 3), ("25%", 6), (" 1 %", 1)])
def test_only_so_many_runs_are_made_at_once(world, max_parallel, count):
    names = "abcdefghijklmnopqrstuvwxyz"
    assert under_way(begin(world, names, max_parallel=max_parallel)) == names[:count]
    assert len(world.runs) == count
    assert world.status["objects"] == {"selected": 26, "running": count, "waiting": 26 - count}
    assert not [run for run in world.runs if UNRECORDED_LABEL in run["metadata"]["labels"]]


@pytest.mark.parametrize("for_each", [{"max_parallel": 0}, {"max_parallel": "0%"}, {"max_failures": "101%"}])
def test_a_senseless_amount_is_refused(world, for_each):
    assert begin(world, **for_each).verdict == ("Stalled", "InvalidSpec")
    assert f"spec.for_each.{next(iter(for_each))}" in world.status["message"]


def test_the_next_run_starts_when_one_ends_and_costs_one_reconcile(world):
    reconciles = begin(world, max_parallel=2).settle(5).reconciles
    assert [end(world, name) for name in "bacdef"] == ["ac", "cd", "de", "ef", "f", ""]
    assert (world.verdict, world.status["progress"]) == (("Ready", "Successful"), "6/6")
    assert world.reconciles - reconciles == 6


def test_suspend_pauses_a_rollout_and_keeps_its_progress(world):
    begin(world, max_parallel=2).edit(suspend=True)
    end(world, "a")
    assert end(world, "b", "JobFailed") == ""
    assert (world.settle(60).status["progress"], failed(world)) == ("1/6", ["b"])
    assert world.status["objects"]["waiting"] == 4
    world.edit(suspend=False)
    assert under_way(world.settle()) == "cd"


def test_too_many_failures_stop_it_until_the_failed_ones_have_succeeded(world):
    begin(world, max_parallel=3, max_failures=1)
    assert end(world, "a", "JobFailed") == "bcd"
    assert end(world, "b", "JobFailed") == "cd"
    assert world.verdict == ("Stalled", "TooManyFailures")
    assert end(world, "cd") == under_way(world.settle(3600)) == ""
    runs = [run["metadata"]["name"] for run in world.launches[:2]]
    message = "The job says JobFailed."
    assert world.status["failedObjects"] == [
        {"name": name, "run": run, "message": message} for name, run in zip("ab", runs, strict=True)
    ]
    world.request("1", RETRY_ANNOTATION)
    assert under_way(world.settle()) == "ab"
    assert end(world, "ab") == "ef"
    end(world, "ef")
    assert (world.verdict, world.status["progress"], failed(world)) == (("Ready", "Successful"), "6/6", [])


def test_a_retry_that_fails_again_stops_again(world):
    begin(world, max_parallel=3, max_failures=0)
    end(world, "abc", "JobFailed")
    world.edit(for_each={"max_parallel": 1})
    world.request("1", RETRY_ANNOTATION)
    assert under_way(world.settle()) == "a"
    assert end(world, "a", "JobFailed") == ""
    assert (world.verdict, failed(world)) == (("Stalled", "TooManyFailures"), ["a", "b", "c"])


def test_a_higher_max_failures_lets_it_go_on_and_repeats_nothing(world):
    end(begin(world, max_parallel=1, max_failures=0), "a", "JobFailed")
    world.edit(for_each={"max_failures": 1})
    assert under_way(world.settle()) == "b"


def test_objects_that_are_being_retried_hold_back_the_rest(world):
    begin(world, spec={"retries": 1}, max_parallel=2, max_failures=1)
    assert end(world, "ab", "JobFailed") == ""
    assert world.verdict == ("Reconciling", "BackOff")
    assert under_way(world.settle(10)) == "ab"
    assert end(world, "a") == "bc"


def test_an_outage_of_awx_pauses_it_and_needs_no_retry(world):
    world.awx_trouble = TransientError("AwxUnreachable", "It is down.")
    begin(world, max_parallel=2, max_failures=0).settle(60)
    assert (world.verdict, len(world.runs)) == (("Stalled", "AwxUnreachable"), 2)
    world.awx_trouble = None
    assert under_way(world.settle(60)) == "ab"
    assert end(world, "ab") == "cd"


@pytest.mark.parametrize("when", ["before its run ends", "afterwards"])
@pytest.mark.parametrize(("guard", "reason"), [("max_failures", "TooManyFailures"), ("canary", "CanaryFailed")])
def test_a_failure_counts_although_its_object_has_gone(world, guard, reason, when):
    begin(world, max_parallel=1, **{guard: int(guard == "canary")})
    if when == "afterwards":
        end(world, "a", "JobFailed")
    world.remove("Pod", "a")
    assert end(world.settle(), "a", "JobFailed") == ""
    assert world.settle(60).verdict == ("Stalled", reason)
    world.request("1", RETRY_ANNOTATION)
    assert under_way(world.settle()) == "b"


def test_new_objects_do_not_lift_a_stop_by_percentage(world):
    end(begin(world, "abcd", max_parallel=2, max_failures="25%"), "ab", "JobFailed")
    for name in "efghijkl":
        world.pod(name)
    assert (under_way(world.settle()), world.verdict) == ("", ("Stalled", "TooManyFailures"))


def test_the_rest_start_only_when_all_canaries_have_succeeded(world):
    assert under_way(begin(world, canary=2)) == "ab"
    assert end(world, "a") == "b"
    assert end(world, "b", "JobFailed") == ""
    assert world.verdict == ("Stalled", "CanaryFailed")
    world.request("1", RETRY_ANNOTATION)
    assert under_way(world.settle()) == "b"
    assert end(world, "b") == "cdef"


def test_each_cause_has_its_canary_once(world):
    end(begin(world, "abc", canary=1), "a")
    end(world, "bc")
    for old, new in zip("abc", "xyz", strict=True):
        world.remove("Pod", old)
        world.pod(new)
    assert under_way(world.settle()) == "xyz"
    world.finish().request("again")
    assert under_way(world.settle()) == "x"


def test_a_new_cause_replaces_what_is_left(world):
    end(begin(world, "abc", max_parallel=1, max_failures=0), "a", "JobFailed")
    world.edit(run_template=job("Fixed"))
    world.finish().finish().finish()
    assert world.launched == ["Deploy a", "Fixed a", "Fixed b", "Fixed c"]


def test_a_rollback_runs_only_where_the_change_had_run(world):
    begin(world, "abc").finish().edit(run_template=job("Bad"), for_each={"canary": 1})
    world.finish("JobFailed").edit(run_template=job())
    assert world.finish().finish().launched[3:] == ["Bad a", "Deploy a"]
    assert (world.verdict, world.status["progress"]) == (("Ready", "Successful"), "3/3")


def test_on_delete_takes_turns_but_no_stop_holds_it(world):
    begin(world, "abc", {"on_delete": job("Unregister")}, max_parallel=1, max_failures=0)
    end(world, "a", "JobFailed")
    world.remove("Pod", "b")
    world.remove("Pod", "c")
    assert under_way(world.settle()) == "b"
    assert end(world, "b") == "c"


def test_a_deleted_trigger_stays_until_each_on_delete_has_had_its_turn(world):
    begin(world, "abc", {"on_delete": job("Unregister")}).finish().edit(for_each={"max_parallel": 1})
    world.settle().delete()
    for name in "abc":
        world.remove("Pod", name)
    world.settle()
    for name in "abc":
        assert under_way(world.settle(500)) == name
        end(world, name)
    assert not world.exists


def test_the_first_fifty_failures_are_listed_and_no_failed_run_is_pruned(world):
    names = [f"web-{number:02}" for number in range(53)]
    begin(world, names, max_parallel="100%").finish("JobFailed")
    assert (failed(world), len(world.runs)) == (names[:50], 53)
    world.remove("Pod", "web-00")
    assert world.settle().settle().status["failedObjects"][-1]["name"] == "web-50"
    assert {each["message"] for each in world.status["failedObjects"]} == {"The job says JobFailed."}


@pytest.mark.parametrize("name", ["x" * 64, "x" * 54 + "." + "y" * 20, "system:leader", ":::"])
def test_any_name_gives_a_label_value_of_its_own(name):
    assert re.fullmatch(r"[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?", label_value(name))
    assert label_value(name) != label_value(name + "x")


def limits(world):
    return [run["spec"]["limit"] for run in world.launches]


def test_a_limit_is_the_name_that_from_cluster_gives(world):
    assert limits(begin(world, ["all", "localhost", "web"], limit_to="Name")) == ["all_pod", "localhost_pod", "web"]


def test_an_address_that_is_not_one_objects_alone_gets_no_run(world):
    for name, address in {"a": "192.0.2.1", "b": "192.0.2.1", "c": "", "d": "127.0.0.1", "e": "2001:db8::1"}.items():
        world.pod(name, address=address)
    world.pod("f", address="192.0.2.2")
    world.objects["/api/v1/namespaces/team/pods/f"]["spec"] = {"hostNetwork": True}
    world.create(for_each=WEB | {"limit_to": "Address"})
    assert (limits(world.finish()), failed(world)) == (["2001:db8::1"], list("abcdf"))
    assert world.verdict == ("Stalled", "LimitUnsafe")
    world.pod("b", address="192.0.2.3")
    assert limits(world.settle())[1:] == ["192.0.2.1", "192.0.2.3"]


def test_a_run_that_has_not_launched_is_canceled_when_its_object_loses_the_address(world):
    world.holds_runs = True
    for number, name in enumerate("abc"):
        world.pod(name, address=f"192.0.2.{number}")
    world.create(for_each=WEB | {"limit_to": "Address"})
    world.settle().remove("Pod", "a")
    world.pod("b", address="192.0.2.9")
    world.settle().holds_runs = False
    world.launch_runs()
    assert (limits(world.finish()), failed(world)) == (["192.0.2.2"], ["b"])
    world.request("1", RETRY_ANNOTATION)
    assert limits(world.settle()) == ["192.0.2.2", "192.0.2.9"]


def test_a_name_that_is_a_pattern_gets_no_run(world):
    assert (limits(begin(world, ["web:db", "web*"], limit_to="Name")), failed(world)) == ([], ["web*", "web:db"])


def test_on_delete_is_limited_too_but_never_to_a_successor(world):
    begin(world, "ab", {"on_delete": job("Unregister")}, limit_to="Name").finish()
    world.remove("Pod", "a")
    world.remove("Pod", "b")
    world.pod("b")
    assert (limits(world.finish())[2:], world.verdict) == (["a"], ("Stalled", "LimitUnsafe"))
    world.edit(on_delete=job("Unregister", limit="dns"))
    assert limits(world.finish().finish())[3:] == ["dns", "b"]


@pytest.mark.parametrize("spec", [{"run_template": job(limit="web")}, {"on_delete": job("Unregister")}])
def test_a_spec_that_limit_to_cannot_keep_is_refused(world, spec):
    assert begin(world, "a", spec, limit_to="Address").verdict == ("Stalled", "InvalidSpec")


def test_a_limited_run_that_took_a_change_along_is_not_repeated(world):
    world.config_map("input", port="80")
    world.holds_runs = True
    begin(world, "a", {"run_template": job(extra_vars_from=[{"config_map_ref": {"name": "input"}}])}, limit_to="Name")
    world.config_map("input", port="81")
    world.holds_runs = False
    world.launch_runs()
    assert len(world.finish().finish().launches) == 1
