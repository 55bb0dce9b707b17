"""Runs for each object."""

import json
import random
import uuid

import pytest
from belfry.api.names import RUN_LABEL
from belfry.api.triggers import CAUSE_ANNOTATION, MAX_OBJECTS

from tests.unit.triggers.world import RESTORED, WEB, job


@pytest.fixture
def fleet(world):
    world.pod("a")
    world.pod("b")
    world.create(run_template=job(extra_vars="port: 80"), for_each=WEB, on_delete=job("Unregister"))
    return world.finish()


def test_each_object_gets_its_run_once_it_is_ready_and_only_once(fleet):
    fleet.pod("c", ready=False)
    fleet.pod("db", labels={"app": "db"})
    assert fleet.settle().verdict == ("Ready", "Successful")
    assert fleet.status["objects"] == {"selected": 3, "successful": 2, "notReady": 1}
    for ready in (True, False, True):
        fleet.pod("c", ready=ready)
        fleet.finish()
    assert fleet.launched == ["Deploy a", "Deploy b", "Deploy c"]


def test_an_object_that_comes_later_is_named_as_the_cause_of_its_first_run(fleet):
    fleet.settle(60).pod("c")
    fleet.finish().settle(60).edit(run_template=job("Migrate"))
    causes = [run["metadata"]["annotations"][CAUSE_ANNOTATION] for run in fleet.finish().launches]
    assert causes == [*["the trigger is new"] * 2, "Pod c is new", *["run_template changed"] * 3]


def test_on_delete_gets_the_object_as_it_last_was(fleet):
    fleet.pod("a", labels={"app": "web", "version": "1.10"})
    fleet.settle().remove("Pod", "a")
    first, _, last = (run["spec"]["extra_vars"] for run in fleet.finish().launches)
    described = {"kind": "Pod", "name": "a", "namespace": "team", "uid": "uid-2", "address": "192.0.2.7"}
    assert first == {"port": 80, "belfry_object": described | {"labels": {"app": "web"}}}
    assert last == {"belfry_object": described | {"labels": {"app": "web", "version": "1.10"}}}
    assert fleet.status["objects"] == {"selected": 1, "successful": 1}


@pytest.mark.parametrize(
    ("status", "verdict"),
    [(403, ("Stalled", "Forbidden")), (404, ("Stalled", "KindUnknown")), (503, ("Reconciling", "ClusterUnavailable"))],
)
def test_a_list_that_fails_is_trouble_and_not_the_end_of_every_object(fleet, status, verdict):
    fleet.api.refuse("GET", "/pods", status, "no")
    assert fleet.settle().verdict == verdict
    assert "spec.for_each" in fleet.status["message"]
    fleet.api.refusals.clear()
    assert fleet.settle().verdict == ("Ready", "Successful")
    assert len(fleet.launches) == 2


def test_a_missing_crd_behind_a_403_is_named(world):
    world.api.refuse("GET", "/virtualmachines", 403, "forbidden")
    world.create(for_each={"kind": "vm"})
    assert world.settle().verdict == ("Stalled", "KindUnknown")


def test_an_object_that_is_no_longer_selected_has_not_gone(fleet):
    fleet.edit(for_each={"selector": {"app": "wbe"}})
    fleet.finish().edit(for_each=WEB)
    assert len(fleet.finish().launches) == 2


def test_another_kind_unregisters_nothing(fleet):
    fleet.edit(for_each={"kind": "VirtualMachine"})
    assert len(fleet.finish().launches) == 2


def test_a_kind_of_the_same_name_in_another_group_unregisters_nothing(fleet, monkeypatch):
    monkeypatch.setenv("BELFRY_TRIGGER_KINDS", "Pod.example.com")
    fleet.api.add({"apiVersion": "example.com/v1", "kind": "Pod", "metadata": {"name": "x", "labels": {"app": "web"}}})
    fleet.edit(for_each={"api_version": "example.com/v1"})
    assert fleet.finish().launched[2:] == ["Deploy x"]


def test_an_object_made_again_waits_for_its_predecessors_on_delete(fleet):
    fleet.remove("Pod", "a")
    fleet.pod("a")
    assert fleet.settle().settle(30).launched[2:] == ["Unregister a"]
    assert fleet.finish().launched[2:] == ["Unregister a", "Deploy a"]


def test_one_failure_is_named_and_its_run_outlasts_the_successes(fleet):
    fleet.edit(history_limit=1)
    fleet.request("again")
    fleet.settle().end(fleet.open_runs[0], "JobFailed")
    assert fleet.finish().verdict == ("Stalled", "JobFailed")
    assert fleet.status["message"] == "Failed for Pod a. The job says JobFailed."
    assert [run["status"]["state"] for run in fleet.runs] == ["failed"]


def test_a_failed_on_delete_is_reported_until_its_run_is_deleted(fleet):
    fleet.remove("Pod", "a")
    assert fleet.finish("JobFailed").settle(60).verdict == ("Stalled", "JobFailed")
    fleet.remove("AnsibleJob", fleet.launches[-1]["metadata"]["name"])
    assert fleet.settle().verdict == ("Ready", "Successful")
    assert len(fleet.launches) == 3


def test_objects_that_go_with_their_trigger_are_unregistered(fleet):
    fleet.delete()
    fleet.settle().remove("Pod", "a")
    assert fleet.settle(3).settle(3).exists
    assert not fleet.finish().settle(3).exists
    assert fleet.launched[2:] == ["Unregister a"]


def test_a_scheduled_time_reaches_an_object_that_was_not_ready_but_not_a_later_one(world):
    world.pod("slow", ready=False)
    world.create(for_each=WEB, schedule="@daily")
    world.settle().settle(12 * 3600).now += 60
    world.pod("slow")
    world.pod("later")
    assert world.finish().launched == ["Deploy slow"]


def test_objects_that_come_back_late_from_a_backup_are_neither_unregistered_nor_configured(fleet):
    fleet.restore(with_status=True)
    fleet.remove("Pod", "a")
    fleet.remove("Pod", "b")
    fleet.settle().settle(600).pod("a", labels={"app": "web"} | RESTORED)
    assert fleet.settle().settle(3600).verdict == ("Ready", "Successful")
    assert len(fleet.launches) == 2
    assert ["Pod b" in message for message in fleet.events("ObjectForgotten")] == [True]


def test_a_restored_object_is_not_taken_for_a_deleted_one_of_its_name(fleet):
    fleet.remove("Pod", "a")
    fleet.settle().restore(with_status=True)
    fleet.pod("a", labels={"app": "web"} | RESTORED)
    fleet.settle().request("again")
    assert "Deploy a" in fleet.settle().launched[3:]


def test_runner_pods_are_no_objects(world):
    world.pod("runner", labels={RUN_LABEL: "uid"})
    world.create(for_each={"kind": "Pod"})
    assert not world.settle().runs


@pytest.mark.parametrize("selector", ["app=web", {"app": "web"}, {"matchLabels": {"app": "web"}}])
def test_a_selector_may_be_written_in_any_usual_way(world, selector):
    world.pod("a")
    world.pod("db", labels={"app": "db"})
    world.create(for_each={"kind": "pods", "selector": selector})
    assert world.settle().launched == ["Deploy a"]


def test_another_kind_needs_the_administrators_leave(world, monkeypatch):
    world.api.add({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "shop"}})
    world.create(for_each={"kind": "Service"})
    assert world.settle().verdict == ("Stalled", "KindNotAllowed")
    monkeypatch.setenv("BELFRY_TRIGGER_KINDS", "Deployment.apps, service")
    assert world.settle().launched == ["Deploy shop"]


def test_secrets_are_never_listed_even_if_an_administrator_allows_them(world, monkeypatch):
    monkeypatch.setenv("BELFRY_TRIGGER_KINDS", "Secret")
    world.create(for_each={"kind": "Secret"})
    assert world.settle().verdict == ("Stalled", "InvalidSpec")
    assert not [path for _, path in world.api.calls if path.endswith("/secrets")]


def test_the_most_objects_fit_into_status_and_one_more_is_refused(world):
    chance = random.Random(1)
    for _ in range(MAX_OBJECTS):
        name = f"web-7d9f8c6b5d-{chance.getrandbits(40):x}"
        world.pod(
            name, labels={"app": "web", "pod-name": name, **{f"example.com/label-{n}": "value" for n in range(10)}}
        )
        world.objects[f"/api/v1/namespaces/team/pods/{name}"]["metadata"]["uid"] = str(
            uuid.UUID(int=chance.getrandbits(128))
        )
    world.create(for_each=WEB, on_delete=job("Unregister"), schedule="@daily")
    assert world.settle().status["objects"] == {"selected": MAX_OBJECTS, "idle": MAX_OBJECTS}
    assert len(json.dumps(world.status)) < 250_000
    world.pod("one-more")
    assert world.settle().verdict == ("Stalled", "TooManyObjects")
    assert str(MAX_OBJECTS) in world.status["message"]


def test_labels_that_would_overfill_status_are_refused(world, monkeypatch):
    monkeypatch.setattr("belfry.triggers.decision.MAX_PACKED_BYTES", 500)
    for number in range(60):
        world.pod(f"web-{number}")
    world.create(for_each=WEB, on_delete=job("Unregister"))
    assert world.settle().verdict == ("Stalled", "TooManyObjects")
    assert not world.runs


def test_many_runs_are_made_in_batches_with_few_events(world):
    for number in range(130):
        world.pod(f"web-{number}")
    world.create(for_each=WEB | {"max_parallel": "100%"})
    assert len(world.settle().launches) == 100
    assert len(world.settle(1).launches) == 130
    assert len(world.events("RunCreated")) == 10


def test_a_machine_gets_its_run_only_once_it_has_an_address(world):
    def machine(kind, status):
        world.api.add({"apiVersion": "kubevirt.io/v1", "kind": kind, "metadata": {"name": "db"}, "status": status})

    machine("VirtualMachine", {"ready": True})
    world.create(for_each={"kind": "VirtualMachine"})
    for interface in ({}, {"ipAddress": "fe80::1"}):
        machine("VirtualMachineInstance", {"phase": "Running", "interfaces": [interface]})
        assert world.settle().status["objects"] == {"selected": 1, "notReady": 1}
    machine("VirtualMachineInstance", {"phase": "Running", "interfaces": [{"ipAddress": "192.0.2.9"}]})
    assert [run["spec"]["extra_vars"]["belfry_object"]["address"] for run in world.finish().launches] == ["192.0.2.9"]
