"""Organizations, teams and users behind a simulated platform gateway."""

import json

import pytest
import requests
from belfry.awx.client import Awx as Client
from belfry.awx.connection import Connection
from belfry.documents import digest
from belfry.objects.reading import twins
from belfry.problems import PermanentError

from tests.support.awx import GATEWAY
from tests.support.eda import Eda

EDA = "/api/eda/v1/"
PASSWORD = {"name": "login", "key": "password"}
every_gateway = pytest.mark.parametrize("server", ["2.5", "2.6", "2.7"])


@pytest.fixture
def server():
    return "2.5"


@pytest.fixture(autouse=True)
def _simulated_and_quick(simulator, cluster, monkeypatch):
    monkeypatch.setattr(twins, "PAUSES_FOR_COPY", (0,))
    cluster.secret("login", password="first-Passw0rd")


def original(awx, endpoint, name):
    [row] = awx.items(f"{GATEWAY}{endpoint}/", **{"username" if endpoint == "users" else "name": name})
    return row


def logs_in(awx, username, password):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(f"{awx.host}{GATEWAY}me/", auth=(username, password), timeout=10).ok


@every_gateway
def test_shared_fields_go_to_the_gateway_and_the_rest_to_the_controller(cluster, awx, name, writes):
    organization = cluster.declare("AnsibleOrganization", name, description="Ours", max_hosts=7)
    team = cluster.declare("AnsibleTeam", name, organization=name)
    number = original(awx, "organizations", name)["id"]
    assert organization.ready
    assert team.ready
    assert organization.id != number
    assert writes == [
        ("POST", "gateway/organizations/", {"name": name, "description": "Ours"}),
        ("PATCH", organization.url, {"max_hosts": 7}),
        ("POST", "gateway/teams/", {"name": name, "organization": number}),
    ]
    assert organization.status["url"] == f"{awx.host}/access/organizations/{number}/details"
    assert team.status["url"] == f"{awx.host}/access/teams/{original(awx, 'teams', name)['id']}/details"

    writes.clear()
    organization.edit(name=f"{name}-new", description=None, max_hosts=8)
    assert organization.ready
    assert writes == [
        ("PATCH", f"gateway/organizations/{number}/", {"name": f"{name}-new", "description": ""}),
        ("PATCH", organization.url, {"max_hosts": 8}),
    ]
    team.edit(organization="Default")
    assert team.ready
    assert awx.get(team.url)["summary_fields"]["organization"]["name"] == "Default"


@every_gateway
def test_a_password_and_its_rotation_reach_the_gateway(cluster, awx, name, writes):
    user = cluster.declare("AnsibleUser", name, password_from=PASSWORD)
    assert user.ready
    assert logs_in(awx, name, "first-Passw0rd")
    cluster.secret("login", password="second-Passw0rd")
    cluster.sweep()
    cluster.sweep()
    assert logs_in(awx, name, "second-Passw0rd")
    assert [path.split("/")[:2] for _, path, _ in writes] == [["gateway", "users"]] * 2
    assert "Passw0rd" not in json.dumps([user.status, cluster.kube.events])


def test_a_record_that_has_not_reached_the_controller_is_waited_for(cluster, awx, name, writes):
    with awx.controller_lagging():
        organization = cluster.declare("AnsibleOrganization", name, max_hosts=7)
        handles = [
            organization,
            cluster.declare("AnsibleOrganization", f"{name}-other"),
            cluster.declare("AnsibleUser", name, password_from=PASSWORD),
            cluster.declare("AnsibleTeam", name, organization=name),
            cluster.declare("AnsibleInventory", name, organization=name),
        ]
        runs = cluster.runs
        cluster.sweep()
        assert cluster.runs == runs
        assert {(each.reason, each.holds("Reconciling")) for each in handles} == {("NotAtController", True)}
        cluster.restart()
    cluster.sweep_until(lambda: all(each.ready for each in handles))
    assert awx.get(organization.url)["max_hosts"] == 7
    assert [path for _, path, _ in writes if "users" in path] == ["gateway/users/"]
    assert {event["reason"] for event in cluster.kube.events} & {"DriftRepaired", "Adopted"} == set()


def test_a_record_on_its_way_can_be_renamed_and_deleted(cluster, awx, name, names_at):
    with awx.controller_lagging():
        organization = cluster.declare("AnsibleOrganization", name, deletion_policy="Delete")
        for end in "ab":
            organization.edit(name=f"{name}-{end}")
            assert sorted(names_at(f"{GATEWAY}organizations/")) == ["Default", f"{name}-{end}"]
        organization.delete()
        assert names_at(f"{GATEWAY}organizations/") == ["Default"]


def test_a_rename_is_not_ready_until_the_controller_knows_the_name(cluster, awx, name, writes):
    organization = cluster.declare("AnsibleOrganization", name)
    writes.clear()
    with awx.controller_lagging():
        organization.edit(name=f"{name}-new")
        cluster.sweep()
        assert organization.reason == "NotAtController"
    cluster.sweep()
    assert organization.ready
    assert len(writes) == 1


def test_a_second_resource_never_deletes_the_record_that_is_on_its_way(cluster, awx, name):
    with awx.controller_lagging():
        cluster.declare("AnsibleOrganization", name)
        second = cluster.declare("AnsibleOrganization", "second", name=name, deletion_policy="Delete")
        assert second.reason == "Conflict"
        second.delete()
    assert original(awx, "organizations", name)


def test_being_killed_after_any_write_makes_no_second_record(cluster, awx, name, write_by_write):
    spec = {"max_hosts": 7, "description": "Ours"}
    organization = cluster.add({"kind": "AnsibleOrganization", "metadata": {"name": name}, "spec": spec})
    assert len(list(write_by_write())) == 2
    assert organization.ready
    assert organization.events("Adopted") == []


def test_drift_at_the_gateway_is_repaired_there(cluster, awx, name):
    user = cluster.declare("AnsibleUser", name, first_name="Ada", password_from=PASSWORD)
    awx.patch(original(awx, "users", name)["url"], {"username": "other", "first_name": "Eve"})
    cluster.sweep()
    assert original(awx, "users", name)["first_name"] == "Ada"

    with awx.controller_lagging():
        awx.delete(original(awx, "users", name)["url"])
        cluster.sweep()
        assert (user.reason, user.holds("Reconciling")) == ("NotAtGateway", True)
    cluster.sweep()
    assert user.ready
    assert logs_in(awx, name, "first-Passw0rd")


@every_gateway
def test_status_from_the_last_release_still_opens_and_nothing_is_written(cluster, awx, name, writes):
    """That release knew only the controller's record. The gateway's has been renamed since, to show it is followed."""
    made = awx.post(f"{GATEWAY}teams/", {"name": name, "organization": original(awx, "organizations", "Default")["id"]})
    copy = awx.named("teams/", name)
    team = cluster.add({"kind": "AnsibleTeam", "metadata": {"name": name}, "spec": {"organization": "Default"}})
    stored = {
        "id": copy["id"],
        "created": copy["created"],
        "claim": digest(awx.host, "teams", {"organization": copy["organization"]}, name),
        "managed": {"name": {}},
        "appliedGeneration": 1,
    }
    team.document["status"] = stored | {"observedGeneration": 1, "url": f"{awx.host}/access/teams/{copy['id']}/details"}
    cluster.reconcile()
    assert team.ready
    assert (writes, team.events("Adopted")) == ([], [])
    assert stored.items() <= team.status.items()
    assert team.status["url"] == f"{awx.host}/access/teams/{made['id']}/details"


def test_a_login_that_sees_only_the_controllers_copy_can_wait_for_it_and_never_makes_another(cluster, awx, org, writes):
    user = awx.post("users/", {"username": "reader", "password": "made-up-Passw0rd"})
    role = awx.named("organizations/", org)["summary_fields"]["object_roles"]["read_role"]
    awx.post(f"users/{user['id']}/roles/", {"id": role["id"]})
    cluster.secret("reader", host=awx.host, username="reader", password="made-up-Passw0rd")
    organization = cluster.declare("AnsibleOrganization", org, connection_secret="reader", state="exists")
    assert organization.ready
    organization.edit(state="present")
    assert (organization.reason, writes) == ("NotAtGateway", [])


def test_a_token_of_the_controller_serves_its_objects_and_is_named_as_the_cause_for_the_others(cluster, awx, name):
    cluster.secret("awx-access", token=awx.post(f"{awx.prefix}tokens/", {"scope": "write"})["token"])
    assert cluster.declare("AnsibleInventory", name, organization="Default").ready
    assert cluster.declare("AnsibleInventory", "early", organization="Later").reason == "OrganizationNotFound"
    assert "made at the gateway" in cluster.declare("AnsibleOrganization", name).message


@pytest.mark.parametrize("server", ["2.5", "2.6"])
def test_a_token_of_the_controller_still_does_what_needs_no_gateway(cluster, awx, org, name, names_at, writes):
    team = cluster.declare("AnsibleTeam", name, organization=org)
    cluster.secret("awx-access", token=awx.post(f"{awx.prefix}tokens/", {"scope": "write"})["token"])
    organization = cluster.declare("AnsibleOrganization", org, max_hosts=7)
    user = cluster.declare("AnsibleUser", "admin", state="exists")
    team.edit(roles=[{"role": "execute", "job_template": "Demo Job Template++Default"}])
    cluster.sweep()
    assert [each.message for each in (organization, user, team) if not each.ready] == []
    assert (awx.get(organization.url)["max_hosts"], names_at(f"{team.url}roles/")) == (7, ["Execute"])
    team.edit(roles=[])
    assert (team.ready, names_at(f"{team.url}roles/")) == (True, [])

    writes.clear()
    team.edit(members=["admin"])
    organization.edit(description="New")
    assert (team.reason, organization.reason) == ("Unauthorized", "Unauthorized")
    team.edit(state="absent")
    assert (team.reason, writes) == ("Unauthorized", [])


@pytest.mark.parametrize("occasion", ["edit", "rotation"])
def test_a_password_that_never_reached_the_gateway_waits_for_a_change(cluster, awx, name, writes, occasion):
    """The status is made to say what the last release's did: applied, although the gateway has no password."""
    bare = awx.post("users/", {"username": f"{name}-bare"})
    user = cluster.declare("AnsibleUser", name, password_from=PASSWORD)
    awx.delete(user.url)
    awx.patch(original(awx, "users", f"{name}-bare")["url"], {"username": name})
    user.status.update(id=bare["id"], created=bare["created"])
    writes.clear()
    cluster.restart()
    cluster.sweep()
    assert (writes, "no password at the platform gateway" in user.message) == ([], True)
    if occasion == "edit":
        user.edit(first_name="Ada")
    else:
        cluster.secret("login", password="second-Passw0rd")
        cluster.sweep()
    assert logs_in(awx, name, "first-Passw0rd" if occasion == "edit" else "second-Passw0rd")
    assert "no password" not in user.message


def test_a_sweep_reads_the_gateways_role_definitions_once(cluster, simulator, name):
    cluster.declare("AnsibleTeam", name, roles=[{"role": "execute", "job_template": "Demo Job Template"}])
    before = len(simulator.requests())
    cluster.sweep()
    assert sum(f"{GATEWAY}role_definitions/" in each["path"] for each in simulator.requests()[before:]) == 1


def test_absent_holds_while_the_controller_still_has_its_copy(cluster, awx, name, writes):
    user = cluster.declare("AnsibleUser", name, password_from=PASSWORD)
    writes.clear()
    with awx.controller_lagging():
        user.edit(state="absent")
        cluster.sweep()
        assert user.reason == "Absent"
    assert [method for method, _, _ in writes] == ["DELETE"]
    assert awx.items("users/", username=name) == []


def test_the_sweep_reads_the_gateway_in_bulk_and_only_what_is_declared(cluster, simulator, name):
    def gateway_reads():
        before = len(simulator.requests())
        assert cluster.sweep() == []
        paths = (each["path"].partition("?")[0] for each in simulator.requests()[before:])
        return sorted(path for path in paths if path.startswith(GATEWAY))

    cluster.declare("AnsibleInventory", name, organization="Default")
    assert gateway_reads() == []
    for number in range(3):
        cluster.declare("AnsibleUser", f"{name}-{number}", password_from=PASSWORD)
        cluster.declare("AnsibleTeam", f"{name}-{number}", organization="Default")
    assert gateway_reads() == [f"{GATEWAY}{endpoint}/" for endpoint in ("organizations", "teams", "users")]


@pytest.fixture
def doomed(cluster, name, no_pauses):
    return cluster.declare("AnsibleOrganization", name, deletion_policy="Delete")


@pytest.mark.parametrize(
    "endpoint", ["activations", "projects", "decision-environments", "eda-credentials", "event-streams"]
)
def test_an_organization_with_anything_in_eda_is_not_deleted(awx, name, doomed, endpoint):
    Eda(awx.host, awx.token).one_of_each(name_in={endpoint: ("kept", name)})
    doomed.edit(state="absent")
    assert doomed.reason == "OrganizationNotEmpty"
    assert '"kept" of Event-Driven Ansible' in doomed.message
    assert original(awx, "organizations", name)


@every_gateway
def test_what_others_hold_in_eda_keeps_no_organization(awx, name, doomed):
    owner = awx.named(f"{EDA}organizations/", "Default")["id"]
    awx.post(f"{EDA}projects/", {"name": "x", "url": "https://git.example.com/x", "organization_id": owner})
    doomed.delete()
    assert awx.items(f"{GATEWAY}organizations/", name=name) == []


@pytest.mark.parametrize("status", [403, 404, 503])
def test_an_organization_is_not_deleted_while_eda_cannot_be_read(awx, simulator, name, doomed, status):
    simulator.add_fault(action="status", status=status, path=f"{EDA}activations/")
    doomed.edit(state="absent")
    assert doomed.reason == "ContentsUnknown"
    assert original(awx, "organizations", name)


def test_a_team_that_has_not_reached_the_controller_keeps_its_organization(awx, name, doomed):
    with awx.controller_lagging():
        awx.post(f"{GATEWAY}teams/", {"name": "late", "organization": original(awx, "organizations", name)["id"]})
        doomed.edit(state="absent")
    assert (doomed.reason, 'team "late"' in doomed.message) == ("OrganizationNotEmpty", True)


def test_a_deleted_team_that_the_controller_still_has_only_delays_the_deletion(cluster, awx, name, doomed):
    team = cluster.declare("AnsibleTeam", name, organization=name, deletion_policy="Delete")
    with awx.controller_lagging():
        team.delete()
        doomed.delete()
        assert doomed.reason == "InUse"
    cluster.sweep_until(lambda: not doomed.exists)
    assert awx.items(f"{GATEWAY}organizations/", name=name) == []


def test_a_module_cannot_delete_the_gateways_settings(awx, simulator):
    from belfry.objects.executing.user_module import UserModule

    module = UserModule(Client(Connection("awx", awx.host, awx.token)), {})
    for path in ("gateway/settings/all", f"{GATEWAY}settings/all/", "users/../../../gateway/v1/settings/all"):
        with pytest.raises(PermanentError, match="never sends DELETE"):
            module.delete_endpoint(path)
    assert simulator.requests(method="DELETE") == []


@every_gateway
def test_a_module_call_that_would_set_a_password_in_vain_says_once_what_to_use(cluster, name, writes):
    call = cluster.declare("AnsibleModuleCall", name, module="user", args={"username": "admin", "password": "x"})
    assert cluster.sweep() == []
    cluster.restart()
    assert (call.holds("Stalled"), writes) == (True, [])
    [said] = call.events("NotSupported")
    assert "AnsibleUser" in said
