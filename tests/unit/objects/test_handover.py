"""A resource with `deletion_policy: Delete` leaves its object to another that declares it."""

from datetime import UTC, datetime, timedelta

import pytest
from belfry.kube.client import KubeError
from belfry.objects.planning.handover import Handover

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
HOME = {"organization": "Default"}
PASSWORD = {"name": "login", "key": "password"}
KINDS = {
    "AnsibleInventory": HOME | {"hosts": [{"name": "web1"}]},
    "JobTemplate": {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"},
    "AnsibleCredential": HOME | {"credential_type": "Machine", "inputs_from": {"password": PASSWORD}},
    "AnsibleSchedule": {"unified_job_template": "Demo Job Template", "rrule": RULE, "enabled": False},
    "AnsibleOrganization": {},
    "AnsibleUser": {"password_from": PASSWORD},
}


def minutes_ago(minutes):
    return f"{datetime.now(UTC) - timedelta(minutes=minutes):%Y-%m-%dT%H:%M:%SZ}"


@pytest.fixture
def add(awx, cluster, name):
    """Adds a resource for the test's one object, without reconciling it. Both namespaces have the same Secrets."""
    cluster.secret("awx-access", "other", **awx.secret_data())
    for namespace in ("team", "other"):
        cluster.secret("login", namespace, password="Unguessable-1")

    def add_one(kind, title, namespace="team", **spec):
        named = {"username" if kind == "AnsibleUser" else "name": name} if kind in KINDS else {}
        spec = KINDS.get(kind, {}) | named | {"deletion_policy": "Delete"} | spec
        return cluster.add({"kind": kind, "metadata": {"name": title, "namespace": namespace}, "spec": spec})

    return add_one


@pytest.fixture
def ready(cluster, add):
    def declare(kind, **spec):
        made = add(kind, "old", **spec)
        cluster.sweep_until(lambda: made.ready)
        return made

    return declare


def is_in_awx(awx, url):
    reply = awx.request("GET", url)
    return reply.ok and not reply.json().get("pending_deletion")


@pytest.mark.parametrize("has_waited", [True, False], ids=["waiting", "just applied"])
@pytest.mark.parametrize("namespace", ["team", "other"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_new_resource_name_writes_nothing(cluster, add, ready, writes, kind, namespace, has_waited):
    old = ready(kind)
    number, new = old.id, add(kind, "new", namespace)
    writes.clear()
    if has_waited:
        cluster.reconcile()
        assert new.reason == "Conflict"
    old.delete()
    cluster.sweep()
    assert (old.exists, new.reason, new.id, writes) == (False, "InSync", number, [])
    assert old.events("HandedOver")


@pytest.mark.parametrize("server", ["2.6"])
@pytest.mark.parametrize("kind", ["AnsibleOrganization", "AnsibleUser"])
def test_an_object_at_the_gateway_is_handed_over(cluster, add, ready, writes, kind, server):
    old = ready(kind)
    number, new = old.id, add(kind, "new")
    writes.clear()
    old.delete()
    cluster.sweep()
    assert (new.reason, new.id, writes) == ("InSync", number, [])


def test_the_successor_goes_on_as_after_an_edit(awx, cluster, add, ready, name, names_at):
    old = ready("AnsibleInventory", description="Old")
    url = old.url
    awx.post(f"{url}hosts/", {"name": "by-hand"})
    new = add("AnsibleInventory", "new", name=f"{name}-2", previous_names=[name], hosts=[{"name": "web2"}])
    cluster.reconcile()
    old.delete()
    cluster.sweep_until(lambda: new.ready)
    assert (awx.get(url)["name"], awx.get(url)["description"]) == (f"{name}-2", "")
    assert sorted(names_at(f"{url}hosts/")) == ["by-hand", "web2"]
    new.delete()
    assert not is_in_awx(awx, url)


def test_a_secret_that_differs_in_the_new_namespace_is_sent(cluster, add, ready, writes):
    old = ready("AnsibleCredential")
    cluster.secret("login", "other", password="Unguessable-2")
    new = add("AnsibleCredential", "new", "other")
    writes.clear()
    old.delete()
    assert (new.ready, [body["inputs"] for _, _, body in writes]) == (True, [{"password": "Unguessable-2"}])


def test_a_password_that_cannot_be_compared_is_not_sent(cluster, add, ready, writes):
    old = ready("AnsibleUser")
    del cluster.kube.objects["/api/v1/namespaces/team/secrets/login"]
    new = add("AnsibleUser", "new", "other")
    writes.clear()
    old.delete()
    assert (new.reason, writes) == ("SecretsNotSent", [])


def test_another_token_of_the_same_user_is_the_same_login(awx, cluster, add, ready):
    old = ready("AnsibleInventory")
    token = awx.post("tokens/", {"scope": "write"})
    cluster.secret("awx-access", "other", token=token["token"])
    number, new = old.id, add("AnsibleInventory", "new", "other")
    old.delete()
    awx.delete(token["url"])
    assert new.id == number


def test_another_login_cannot_keep_an_object_from_being_deleted(awx, cluster, add, ready, name):
    old = ready("AnsibleInventory")
    awx.post("users/", {"username": name, "password": "Unguessable-1", "is_system_auditor": True})
    cluster.secret("theirs", "other", host=awx.host, username=name, password="Unguessable-1")
    url, _ = old.url, add("AnsibleInventory", "new", "other", connection_secret="theirs")
    old.delete()
    assert not is_in_awx(awx, url)


@pytest.mark.parametrize("spec", [{"observe_only": True}, {"state": "exists"}, {"organization": None}], ids=str)
def test_only_a_resource_that_would_manage_the_very_object_gets_it(awx, add, ready, org, spec):
    old = ready("AnsibleInventory")
    url, _ = old.url, add("AnsibleInventory", "new", **{field: value or org for field, value in spec.items()})
    old.delete()
    assert (old.exists, is_in_awx(awx, url)) == (False, False)


@pytest.mark.parametrize("namespace", ["team", "other"])
def test_a_deletion_waits_for_the_successors_connection_secret(awx, cluster, add, ready, namespace):
    old = ready("AnsibleInventory")
    number, new = old.id, add("AnsibleInventory", "new", namespace, connection_secret="late")
    old.delete()
    assert old.reason == "HandoverPending"
    cluster.secret("late", namespace, **awx.secret_data())
    cluster.sweep_until(lambda: new.ready and not old.exists)
    assert new.id == number


@pytest.mark.parametrize(("namespace", "stays"), [("team", True), ("other", False)])
def test_if_that_secret_never_comes_only_the_own_namespace_keeps_the_object(awx, add, ready, namespace, stays):
    old = ready("AnsibleInventory")
    url, _ = old.url, add("AnsibleInventory", "new", namespace, connection_secret="never")
    old.delete(minutes_ago(6))
    assert (old.exists, is_in_awx(awx, url), bool(old.events("LeftInAwx"))) == (False, stays, stays)


def test_nothing_is_deleted_while_a_successor_may_be_hidden(awx, cluster, ready):
    old = ready("AnsibleInventory")
    cluster.kube.refusals["/namespaces/other/"] = KubeError(403, "forbidden")
    old.delete()
    assert (old.reason, is_in_awx(awx, old.url)) == ("ClusterRefused", True)


def test_a_binding_passes_on_the_roles_that_it_granted(awx, cluster, add, ready, name, writes):
    awx.post("users/", {"username": name, "password": "Unguessable-1"})
    binding = {"role": "use", "inventory": "Demo Inventory", "users": [name]}
    old = ready("AnsibleRoleBinding", **binding)
    new = add("AnsibleRoleBinding", "new", **binding)
    writes.clear()
    old.delete()
    assert (new.ready, writes) == (True, [])
    new.delete()
    assert writes


def test_settings_that_another_resource_declares_are_not_reset(awx, cluster, add, ready, writes, simulator):
    old = ready("AnsibleSettings", settings={"DEFAULT_JOB_TIMEOUT": 60, "MAX_FORKS": 7})
    new = add("AnsibleSettings", "new", settings={"DEFAULT_JOB_TIMEOUT": 60})
    writes.clear()
    old.delete()
    cluster.sweep_until(lambda: new.ready)
    assert [list(body) for _, _, body in writes] == [["MAX_FORKS"]]


def test_an_object_goes_if_its_successor_is_deleted_during_the_handover(awx, cluster, add, ready, monkeypatch):
    old = ready("AnsibleInventory")
    url, new = old.url, add("AnsibleInventory", "new")
    cluster.reconcile()
    carry_out = Handover.carry_out

    def after_its_deletion(handover, leaving):
        del cluster.kube.objects[new.path]
        return carry_out(handover, leaving)

    monkeypatch.setattr(Handover, "carry_out", after_its_deletion)
    old.delete()
    cluster.restart()
    assert (old.exists, is_in_awx(awx, url)) == (False, False)
