"""The Secret of `write_artifacts_to` may hold the only copy of a password, so it goes only if that is asked for."""

import re

import pytest
from belfry.api.chains import RESOURCE_NAME
from belfry.api.triggers import OBJECT_UID_ANNOTATION, TRIGGER_LABEL, TRIGGER_UID_ANNOTATION
from belfry.kube.client import path_to
from belfry.kube.resource import Resource
from belfry.runs.artifact_objects import MADE_FOR_LABEL, OWNER_ANNOTATION, follow_deletion_policy, target_for_object
from belfry.sweep.artifact_owners import release_artifact_objects

from tests.unit.runs.test_artifacts import OF_TRIGGER, STATS, TO_SECRET, TRIGGER, publishing, secret_data, stored

DELETE = {"deletion_policy": "Delete"}


@pytest.fixture(autouse=True)
def _just_started(tmp_path, monkeypatch):
    monkeypatch.setattr("belfry.objects.shared_folder.folder", lambda _: tmp_path)


def owners(world, name="out", kind="Secret"):
    metadata = world.kube.get(path_to("v1", kind, "team", name))["metadata"]
    return [owner["uid"] for owner in metadata.get("ownerReferences", [])]


def make_trigger(world, **spec):
    metadata = {"name": TRIGGER["name"], "uid": TRIGGER["uid"]}
    document = TRIGGER | {"metadata": metadata, "spec": {"run_template": {"spec": spec}}}
    return Resource(world.kube, world.api.add(document))


def own_as_before(world, owner):
    """Every such Secret used to have an owner, and no annotation that names it."""
    metadata = {"ownerReferences": [owner | {"controller": True}], "annotations": {OWNER_ANNOTATION: None}}
    world.kube.patch(path_to("v1", "Secret", "team", "out"), {"metadata": metadata})


@pytest.mark.parametrize(("field", "kind"), [("secret", "Secret"), ("config_map", "ConfigMap")])
def test_it_outlives_its_run_and_the_runs_ttl_applies(world, field, kind):
    run = world.run(**STATS, write_artifacts_to={field: "out"}, ttl_after_finished=0)
    world.sweep()
    assert (world.kube.get(run.path), owners(world, kind=kind)) == (None, [])


def test_it_follows_the_runs_deletion_policy_also_after_the_end(world):
    run = world.run(**STATS, **TO_SECRET, **DELETE)
    assert owners(world) == [run.uid]
    for policy, expected in (("Orphan", []), ("Delete", [run.uid])):
        world.edit(run, deletion_policy=policy)
        world.sweep(run)
        assert owners(world) == expected


def test_a_run_that_is_made_again_writes_it_again(world):
    world.run(**publishing({"version": 1}), **TO_SECRET)
    again = world.run(**publishing({"version": 2}), **TO_SECRET)
    assert (again.reason, secret_data(world)) == ("Successful", {"version": "2"})
    assert stored(world)["metadata"]["labels"][MADE_FOR_LABEL] == again.uid


@pytest.mark.parametrize(
    "metadata",
    [
        {"ownerReferences": [TRIGGER | {"uid": "made-again"}]},
        # The run that it makes at its own deletion.
        {"labels": {TRIGGER_LABEL: "nightly"}, "annotations": {TRIGGER_UID_ANNOTATION: "trigger-uid"}},
    ],
)
def test_a_trigger_that_is_made_again_or_deleted_writes_it_again(world, metadata):
    world.run(name="one", metadata=OF_TRIGGER, **publishing({"version": 1}), **TO_SECRET)
    world.run(name="two", metadata=metadata, **publishing({"version": 2}), **TO_SECRET)
    assert secret_data(world) == {"version": "2"}
    assert world.run(name="nightly", **STATS, **TO_SECRET).reason == "ArtifactsTargetTaken"


def test_a_triggers_present_policy_decides_for_each_objects_secret(world):
    make_trigger(world, **TO_SECRET, **DELETE)
    metadata = OF_TRIGGER | {"annotations": {OBJECT_UID_ANNOTATION: "vm-uid"}}
    spec = (
        STATS | DELETE | {"extra_vars": {"belfry_object": {"name": "vm1"}}, "write_artifacts_to": {"secret": "out-vm1"}}
    )
    world.run(name="one", metadata=metadata, **spec)
    assert owners(world, "out-vm1") == ["trigger-uid"]
    follow_deletion_policy(make_trigger(world, **TO_SECRET), ["vm1", "vm2"])
    assert owners(world, "out-vm1") == []
    world.run(name="made-before-the-edit", metadata=metadata, **spec)
    assert owners(world, "out-vm1") == []


def test_every_object_gets_a_valid_name_of_its_own():
    objects = ["vm1", "a.b", "a:b", "a-b", "A-b", "x" * 253, "x" * 252 + "y", "é", ".."]
    names = [target_for_object({"secret": "db"}, name)["secret"] for name in objects]
    assert (names[0], len(set(names))) == ("db-vm1", len(objects))
    assert all(re.fullmatch(RESOURCE_NAME, name) and len(name) <= 253 for name in names)


@pytest.mark.parametrize("policy", [{}, DELETE])
def test_the_first_sweep_releases_the_secret_of_a_finished_run(world, policy):
    run = world.run(**STATS, **TO_SECRET, **policy)
    own_as_before(world, run.reference)
    data = secret_data(world)
    assert release_artifact_objects(world.kube) == []
    assert (owners(world), secret_data(world)) == ([run.uid] if policy else [], data)
    world.api.calls.clear()
    release_artifact_objects(world.kube)
    assert not world.api.calls


@pytest.mark.parametrize("still_names_it", [True, False])
def test_the_first_sweep_releases_a_triggers_secret_which_its_namesake_may_then_write(world, still_names_it):
    run = world.run(metadata=OF_TRIGGER, **STATS, **TO_SECRET)
    own_as_before(world, TRIGGER)
    make_trigger(world, **(TO_SECRET if still_names_it else {}))
    if still_names_it:
        world.kube.delete(run.path, run.uid)
    release_artifact_objects(world.kube)
    assert owners(world) == []
    namesake = {"ownerReferences": [TRIGGER | {"uid": "made-again"}]}
    assert world.run(name="later", metadata=namesake, **STATS, **TO_SECRET).reason == "Successful"


def test_a_release_that_failed_is_tried_again(world):
    own_as_before(world, world.run(**STATS, **TO_SECRET).reference)
    world.api.refuse("PATCH", "/secrets/out", 403, "The webhook says no")
    assert "keep their owner" in release_artifact_objects(world.kube)[0]
    world.api.refusals.clear()
    assert (release_artifact_objects(world.kube), owners(world)) == ([], [])
