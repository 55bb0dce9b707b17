"""A rename that no status remembers renames the object, and makes no second."""

import pytest

from tests.support.diffs import log_in_to_read, resource, run_diff

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
PLAY = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
HOME = {"organization": "Default"}
KINDS = {
    "JobTemplate": PLAY,
    "WorkflowTemplate": HOME,
    "AnsibleInventory": HOME,
    "AnsibleCredential": HOME | {"credential_type": "Machine"},
    "AnsibleSchedule": {"unified_job_template": "Demo Job Template", "rrule": RULE, "enabled": False},
    "AnsibleOrganization": {},
    "AnsibleTeam": HOME,
    "AnsibleUser": {"password": "$encrypted$"},
}


@pytest.fixture
def left_in_awx(cluster):
    """Makes an object whose resource is gone, and returns its id."""

    def make(kind, title, **spec):
        made = cluster.declare(kind, title, **spec)
        cluster.sweep_until(lambda: made.ready)
        number = made.id
        made.delete()
        return number

    return make


@pytest.mark.parametrize("server", ["awx", "2.6"])
@pytest.mark.parametrize("kind", KINDS)
def test_an_object_under_an_earlier_name_is_renamed(awx, cluster, name, left_in_awx, kind, server):
    number = left_in_awx(kind, f"{name}-old", **KINDS[kind])
    made = cluster.declare(kind, f"{name}-new", previous_names=[f"{name}-older", f"{name}-old"], **KINDS[kind])
    cluster.sweep_until(lambda: made.ready)
    row = awx.get(made.url)
    assert (made.id, row.get("name") or row["username"]) == (number, f"{name}-new")
    assert "However" not in made.message


def test_a_renamed_template_keeps_its_one_schedule(awx, cluster, name, left_in_awx):
    nightly = {"rrule": RULE, "name": f"{name}-nightly"}
    left_in_awx("JobTemplate", f"{name}-old", **PLAY)
    number = left_in_awx("AnsibleSchedule", name, unified_job_template=f"{name}-old", **nightly)
    schedule = cluster.declare("AnsibleSchedule", name, unified_job_template=f"{name}-new", **nightly)
    cluster.declare("JobTemplate", f"{name}-new", previous_names=[f"{name}-old"], **PLAY)
    cluster.sweep_until(lambda: schedule.ready)
    assert [row["id"] for row in awx.items("schedules/", name=f"{name}-nightly")] == [number]


def test_an_earlier_name_in_another_organization_is_left_alone(awx, cluster, name, org, left_in_awx):
    number = left_in_awx("AnsibleInventory", f"{name}-old", organization=org)
    assert cluster.declare("AnsibleInventory", name, previous_names=[f"{name}-old"], **HOME).id != number


def test_a_second_object_under_an_earlier_name_is_reported(cluster, name, left_in_awx, writes):
    old, new = (left_in_awx("AnsibleInventory", f"{name}-{age}", **HOME) for age in ("old", "new"))
    writes.clear()
    made = cluster.declare("AnsibleInventory", f"{name}-new", previous_names=[f"{name}-old"], **HOME)
    assert (made.id, writes) == (new, [])
    assert f'AWX also has inventory "{name}-old" (id {old})' in made.message


def test_two_objects_under_earlier_names_are_not_chosen_between(cluster, name, left_in_awx, writes):
    names = [f"{name}-a", f"{name}-b"]
    for title in names:
        left_in_awx("AnsibleInventory", title, **HOME)
    writes.clear()
    made = cluster.declare("AnsibleInventory", name, previous_names=names, **HOME)
    assert (made.reason, writes) == ("AmbiguousObject", [])


def test_an_object_that_another_resource_manages_is_not_taken(cluster, name, writes):
    cluster.declare("AnsibleInventory", f"{name}-old", **HOME)
    waiting = cluster.declare("AnsibleInventory", name, instance_groups=["none"], **HOME)
    writes.clear()
    waiting.edit(instance_groups=None, previous_names=[f"{name}-old"])
    assert (waiting.reason, writes) == ("Conflict", [])


def test_a_freed_name_can_be_used_again_in_the_same_rebuild(awx, cluster, name, left_in_awx):
    number = left_in_awx("AnsibleInventory", name, **HOME)
    fresh = cluster.add({"kind": "AnsibleInventory", "metadata": {"name": name}, "spec": HOME})
    renamed = cluster.declare("AnsibleInventory", f"{name}-legacy", previous_names=[name], **HOME)
    cluster.sweep_until(lambda: fresh.ready and renamed.ready)
    assert renamed.id == number != fresh.id
    assert "However" not in renamed.message


def test_an_object_that_was_deleted_in_awx_is_made_again(awx, cluster, name, left_in_awx):
    made = cluster.declare("WorkflowTemplate", name, previous_names=[f"{name}-old"], **HOME)
    later = left_in_awx("WorkflowTemplate", f"{name}-old", **HOME)
    awx.delete(made.url)
    cluster.sweep()
    assert made.id > later


def test_state_absent_deletes_nothing_under_an_earlier_name(cluster, name, left_in_awx, writes):
    left_in_awx("AnsibleInventory", f"{name}-old", **HOME)
    writes.clear()
    cluster.declare("AnsibleInventory", name, previous_names=[f"{name}-old"], state="absent", **HOME)
    assert writes == []


def test_the_diff_shows_a_rename(awx, name, left_in_awx, tmp_path, monkeypatch):
    left_in_awx("AnsibleInventory", f"{name}-old", **HOME)
    log_in_to_read(awx, tmp_path, monkeypatch)
    after = [resource("AnsibleInventory", name, previous_names=[f"{name}-old"], **HOME)]
    assert [each["action"] for each in run_diff(tmp_path, after, [], "--output=json").json["changes"]] == ["rename"]
