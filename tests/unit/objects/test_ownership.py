"""Who may write an object, and what deleting a resource does."""

import pytest

LONG_AGO = "2026-01-01T00:00:00Z"
OLD_STATUS = {"isFinished": True, "k8sJob": {"created": True}}


@pytest.fixture
def group(cluster, name):
    """Adds a resource for one and the same instance group."""

    def add(title, status=None, namespace="team", **spec):
        metadata = {"name": title, "namespace": namespace}
        manifest = {"kind": "AnsibleInstanceGroup", "metadata": metadata, "spec": {"name": name, **spec}}
        return cluster.add(manifest | ({"status": status} if status else {}))

    return add


def test_later_resource_reports_the_conflict_and_takes_over_when_the_first_goes(cluster, awx, group, name):
    first, later = group("z", max_forks=1), group("a", max_forks=2)
    cluster.kube.objects[first.path] = cluster.kube.objects.pop(first.path)  # The later one is reconciled first.
    cluster.reconcile()
    assert (first.ready, later.reason, cluster.sweep()) == (True, "Conflict", [])
    assert 'AnsibleInstanceGroup "z"' in later.message
    assert awx.named("instance_groups/", name)["max_forks"] == 1
    first.delete()
    cluster.sweep()
    assert (later.ready, awx.named("instance_groups/", name)["max_forks"]) == (True, 2)


def test_conflict_across_namespaces_does_not_name_the_other(cluster, awx, group):
    cluster.secret("awx-access", "other", **awx.secret_data())
    group("private-name")
    later = group("later", namespace="other", deletion_policy="Delete")
    cluster.reconcile()
    assert later.reason == "Conflict"
    assert "private-name" not in later.message


def test_deleting_the_loser_of_a_conflict_deletes_nothing(cluster, awx, group):
    first, later = group("first"), group("later", deletion_policy="Delete")
    cluster.reconcile()
    later.delete()
    assert not later.exists
    assert awx.get(first.url)


def test_rename_onto_another_object_is_refused(awx, template, name):
    made = template()
    made.edit(name="Demo Job Template")
    assert (made.reason, awx.get(made.url)["name"]) == ("Conflict", name)


def test_two_resources_may_share_the_settings_but_not_one_setting(cluster):
    one = cluster.declare("AnsibleSettings", "one", settings={"MAX_FORKS": 70}, deletion_policy="Delete")
    two = cluster.declare("AnsibleSettings", "two", settings={"CUSTOM_LOGO": ""})
    three = cluster.declare("AnsibleSettings", "three", settings={"MAX_FORKS": 80})
    outcome = (one.ready, two.ready, three.reason, cluster.sweep())
    one.delete()
    assert outcome == (True, True, "Conflict", [])


def test_observe_only_reports_and_writes_nothing(cluster, awx, template, writes):
    made = template(name="Demo Job Template", limit="web", observe_only=True, deletion_policy="Delete")
    assert (made.reason, cluster.sweep()) == ("Differs", [])
    assert "limit" in made.message
    made.edit(limit=None)
    assert made.ready
    made.delete()
    assert writes == []


def test_suspended_resource_is_left_alone_until_resumed(cluster, awx, template):
    made = template(limit="web")
    made.edit(suspend=True)
    awx.patch(made.url, {"limit": "all"})
    assert (cluster.sweep(), made.reason) == ([], "Suspended")
    made.edit(suspend=None)
    assert awx.get(made.url)["limit"] == "web"


def test_state_exists_waits_and_state_absent_keeps_deleting(cluster, awx, group, name):
    made = group("it", state="exists", max_forks=5)
    cluster.reconcile()
    assert made.reason == "NotInAwx"
    awx.post("instance_groups/", {"name": name})
    cluster.sweep()
    assert (made.ready, awx.get(made.url)["max_forks"]) == (True, 0)
    made.edit(state="absent")
    awx.post("instance_groups/", {"name": name})
    cluster.sweep()
    assert (made.ready, awx.items("instance_groups/", name=name)) == (True, [])


def test_orphan_is_the_default_and_needs_no_finalizer(awx, template, name):
    made = template()
    assert not made.document["metadata"]["finalizers"]
    made.delete()
    assert awx.named("job_templates/", name)


def test_deletion_ends_with_a_warning_if_the_secret_went_first(cluster, awx, template, name):
    made = template(deletion_policy="Delete")
    del cluster.kube.objects["/api/v1/namespaces/team/secrets/awx-access"]
    made.delete()
    assert not made.exists
    assert 'Secret "awx-access"' in made.events("LeftInAwx")[0]
    assert awx.named("job_templates/", name)


def test_deletion_waits_for_awx_but_not_for_ever(cluster, simulator, awx, template, name, no_pauses):
    patient, late = template(deletion_policy="Delete"), template(f"{name}-late", deletion_policy="Delete")
    simulator.add_fault(action="status", status=503)
    patient.delete()
    late.delete(since=LONG_AGO)
    assert (patient.exists, late.exists, len(late.events("LeftInAwx"))) == (True, False, 1)
    simulator.clear_faults()
    cluster.sweep()
    assert (patient.exists, awx.items("job_templates/", name=name)) == (False, [])


def test_organization_that_holds_foreign_things_is_not_deleted(cluster, awx, name):
    made = cluster.declare("AnsibleOrganization", name, deletion_policy="Delete")
    awx.post("inventories/", {"name": f"{name}-theirs", "organization": made.id})
    made.edit(state="absent")
    assert made.reason == "OrganizationNotEmpty"
    made.delete()
    assert not made.exists
    assert f'inventory "{name}-theirs"' in made.events("LeftInAwx")[0]
    assert awx.named("organizations/", name)


def test_object_with_a_reused_id_is_not_mistaken_for_ours(awx, template, name):
    made = template()
    demo = awx.named("job_templates/", "Demo Job Template")
    made.status["id"] = demo["id"]
    made.edit(description="edited")
    assert awx.get(f"job_templates/{demo['id']}/")["name"] == "Demo Job Template"
    assert made.id == awx.named("job_templates/", name)["id"]


def test_resource_from_the_old_operator_only_reports_until_edited(cluster, awx, group, name, writes):
    awx.post("instance_groups/", {"name": name, "max_forks": 9})
    older, newest = group("older", OLD_STATUS, max_forks=1), group("newest", OLD_STATUS, max_forks=2)
    cluster.reconcile()
    cluster.sweep()
    cluster.restart()
    assert (older.reason, newest.reason, writes) == ("Conflict", "Differs", [])
    assert "max_forks" in newest.message
    newest.edit(max_forks=3)
    assert (newest.ready, awx.get(newest.url)["max_forks"]) == (True, 3)
    assert newest.status["AnsibleInstanceGroupResult"] == {"changed": True}
