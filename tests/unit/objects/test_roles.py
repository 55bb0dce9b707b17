"""Roles and memberships on every server, whichever of AWX's two APIs they were granted through."""

import pytest
import yaml
from belfry.api.objects.grants import TARGETS
from belfry.awx.server import Server
from belfry.cli.main import main
from belfry.objects.roles.built_in import BUILT_IN

from tests.simulator.role_tables import PERMISSIONS
from tests.support.grants import PASSWORD, Grants

on_every_server = pytest.mark.parametrize("server", ["awx", "later-awx", "2.5", "2.7"])
RUN = {"role": "execute", "job_template": "Demo Job Template++Default"}


@pytest.fixture
def grants(awx, server):
    return Grants(awx)


@pytest.fixture
def demo(awx):
    template = awx.named("job_templates/", "Demo Job Template")
    return {"template": f"job_templates/{template['id']}/", "project": f"projects/{template['project']}/"}


@pytest.fixture
def settled(cluster, writes):
    def check(*handles):
        """They are Ready, and neither a restart nor a sweep finds anything to do."""
        assert all(handle.ready for handle in handles), [handle.message for handle in handles]
        writes.clear()
        cluster.restart()
        assert (cluster.sweep(), writes) == ([], [])

    return check


@on_every_server
def test_every_built_in_role_is_granted_once_and_revoked(awx, cluster, grants, settled, name, org):
    home = {"organization": awx.named("organizations/", org)["id"]}
    awx.post("credentials/", {"name": name, "credential_type": 1, **home})
    grants.team(name, org)
    objects = {"job_template": "Demo Job Template", "workflow_job_template": "Demo Workflow", "project": "Demo Project"}
    objects |= {"inventory": "Demo Inventory", "instance_group": "default"}
    objects |= dict.fromkeys(("credential", "team", "organization"), name)
    roles = [
        {"role": role, target: objects[target]} for target in TARGETS if target in objects for role in BUILT_IN[target]
    ]
    roles.remove({"role": "member", "team": name})
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=roles)
    settled(user)
    assert len(set(grants.held(user.url))) == len(roles) == 37
    user.edit(roles=[RUN])
    assert grants.held(user.url) == ["JobTemplate Execute"]
    assert grants.status_for(name, "GET", "job_templates/?name=Demo+Job+Template") == 200
    assert [role["name"] for role in awx.items(user.url + "roles/")] == ["Execute"]


@pytest.mark.parametrize(
    ("server", "membership", "execution"),
    [
        ("awx", "users/2/roles/", "users/2/roles/"),
        ("later-awx", "users/2/roles/", "role_user_assignments/"),
        ("2.5", "gateway/role_user_assignments/", "role_user_assignments/"),
        ("2.6", "gateway/role_user_assignments/", "gateway/role_user_assignments/"),
        ("2.7", "gateway/role_user_assignments/", "gateway/role_user_assignments/"),
    ],
)
def test_each_role_is_granted_where_the_server_wants_it(
    simulator, cluster, grants, writes, name, membership, execution
):
    grants.user(name)
    cluster.declare("AnsibleUser", name, roles=[RUN, {"role": "member", "organization": "Default"}])
    assert [path for _, path, _ in writes] == [membership, execution]
    assert grants.status_for(name, "POST", "job_templates/7/launch/", {}) == 201


@pytest.mark.parametrize("server", ["later-awx"])
def test_a_membership_counts_under_the_name_that_later_awx_gives_it(simulator, cluster, grants, settled, name, org):
    member = grants.user(name)
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[name])
    simulator.store.named("role_definitions", "Team Member")["name"] = "Controller Team Member"
    settled(team)
    team.edit(members=[])
    assert grants.held(member) == []


@on_every_server
def test_a_team_loses_roles_and_members_that_came_by_either_api(cluster, grants, settled, demo, name, org):
    member, stranger = grants.user(name), grants.user(f"{name}-stranger")
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[name], roles=[RUN])
    grants.assign(team.url, "Project Use", demo["project"])
    grants.list_role(team.url, "read", demo["template"])
    grants.assign(stranger, "Team Member", team.url)
    cluster.sweep()
    assert [grants.held(each) for each in (team.url, member, stranger)] == [
        ["JobTemplate Execute"],
        ["Team Member"],
        [],
    ]
    settled(team)


@pytest.mark.parametrize("server", ["awx", "2.6"])
def test_a_deleted_assignment_is_made_again_although_the_old_list_has_it(awx, cluster, grants, demo, name, org):
    member = grants.user(name)
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[name], roles=[RUN])
    for holder in (member, team.url):
        awx.delete(grants.assignments(holder)[0]["url"])
    assert grants.status_for(name, "GET", demo["template"]) == 403
    cluster.sweep()
    assert grants.status_for(name, "GET", demo["template"]) == 200
    assert team.events("DriftRepaired")


def test_a_role_that_came_by_the_role_api_counts_and_can_leave(cluster, grants, writes, demo, name):
    grants.assign(grants.user(name), "JobTemplate Execute", demo["template"])
    user = cluster.declare("AnsibleUser", name, roles=[RUN])
    assert (user.ready, writes) == (True, [])
    user.edit(roles=[])
    assert grants.held(user.url) == []


def test_the_managed_adhoc_definition_does_not_pass_for_the_role_that_includes_use(awx, cluster, grants, name):
    grants.assign(
        grants.user(name), "Inventory Adhoc", f"inventories/{awx.named('inventories/', 'Demo Inventory')['id']}/"
    )
    user = cluster.declare(
        "AnsibleUser", name, roles=[{"role": "adhoc", "inventory": "Demo Inventory"}], exclusive=True
    )
    assert grants.held(user.url) == ["Inventory Adhoc Compat"]


def test_read_is_known_under_whichever_definition_awx_chose(simulator, awx, cluster, grants, settled, name):
    awx.post("role_definitions/", {"name": "Looker", "content_type": "project", "permissions": ["view_project"]})
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=[{"role": "read", "project": "Demo Project"}])
    assert grants.held(user.url) == ["Looker"]
    settled(user)
    user.edit(roles=[])
    assert (grants.held(user.url), awx.items(user.url + "roles/")) == ([], [])


@pytest.mark.parametrize("server", ["later-awx", "2.7"])
def test_read_gets_its_definition_where_the_old_api_is_gone(simulator, cluster, grants, monkeypatch, writes, name):
    has = Server.has
    monkeypatch.setattr(Server, "has", lambda self, endpoint: endpoint != "roles" and has(self, endpoint))
    roles = [{"role": "read", "job_template": each} for each in ("Demo Fail", "Demo Sleep")]
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=roles)
    assert grants.held(user.url) == ["JobTemplate Read Compat"] * 2
    assert not [path for _, path, _ in writes if path.endswith("/roles/")]


def test_a_server_without_the_role_api_is_served_by_the_old_one(simulator, cluster, grants, monkeypatch, settled, name):
    monkeypatch.setattr(Server, "has_role_api", False)
    member = grants.user(name)
    team = cluster.declare("AnsibleTeam", name, members=[name], roles=[RUN])
    settled(team)
    grants.list_role(team.url, "admin", "projects/6/")
    grants.list_role("users/1/", "member", team.url)
    cluster.sweep()
    assert [grants.held(each) for each in (team.url, member, "users/1/")] == [
        ["JobTemplate Execute"],
        ["Team Member"],
        [],
    ]
    team.edit(roles=[{"role_definition": "Project Use", "project": "Demo Project++Default"}])
    assert (team.reason, "`role`" in team.message) == ("NotSupported", True)


def as_the_last_release_left_it(awx, handle):
    managed = handle.status["managed"]
    del managed["inherited_roles"]
    managed["roles"] = {str(role["id"]): {} for role in awx.items(handle.url + "roles/")}


def test_an_upgrade_grants_and_revokes_nothing_until_the_next_edit(awx, cluster, grants, settled, demo, name, org):
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[], roles=[RUN])
    awx.delete(grants.assignments(team.url)[0]["url"])
    grants.assign(team.url, "Project Use", demo["project"])
    grants.assign(member := grants.user(name), "Team Member", team.url)
    as_the_last_release_left_it(awx, team)
    settled(team)
    assert "spec.roles in 2" in team.message
    grants.assign(team.url, "Project Admin", demo["project"])
    cluster.sweep()
    assert (grants.held(team.url), grants.held(member)) == (["Project Use"], ["Team Member"])
    team.edit(description="edited")
    assert (grants.held(team.url), grants.held(member)) == (["JobTemplate Execute"], [])


def test_a_role_that_leaves_the_spec_during_an_upgrade_is_revoked(awx, cluster, grants, demo, name):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=[RUN])
    as_the_last_release_left_it(awx, user)
    grants.list_role(user.url, "use", demo["project"])
    user.edit(roles=[])
    assert grants.held(user.url) == ["Project Use"]


@on_every_server
def test_an_organizations_admin_makes_users_and_grants_roles(awx, cluster, grants, settled, name, org):
    home = awx.named("organizations/", org)["id"]
    roles = [{"role": "admin", "organization": org}]
    cluster.declare("AnsibleUser", f"{name}-admin", password=PASSWORD, roles=roles)
    awx.post("inventories/", {"name": name, "organization": home})
    awx.post("credentials/", {"name": name, "organization": home, "credential_type": 1})
    cluster.secret("own", host=awx.host, username=f"{name}-admin", password=PASSWORD)
    own = {
        "connection_secret": "own",
        "roles": [{"role": "read", "inventory": name}, {"role": "use", "credential": name}],
    }
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, exclusive=True, **own)
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[name], **own)
    settled(user, team)
    assert grants.held(user.url) == ["Credential Use", "Inventory Read Compat", "Organization Member", "Team Member"]
    assert grants.held(team.url) == ["Credential Use", "Inventory Read Compat"]


@pytest.mark.parametrize("server", ["awx", "2.5"])
def test_the_auditor_follows_its_field_and_not_exclusive(cluster, grants, settled, demo, name):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, is_system_auditor=True, exclusive=True)
    settled(user)
    assert grants.status_for(name, "GET", demo["template"]) == 200
    user.edit(is_system_auditor=None)
    assert grants.status_for(name, "GET", demo["template"]) == 403


@pytest.mark.parametrize("server", ["2.5", "2.6"])
def test_a_new_user_joins_its_organization_whichever_write_is_the_last(
    simulator, cluster, grants, write_by_write, name
):
    spec = {"organization": "Default", "roles": [RUN]}
    user = cluster.add({"kind": "AnsibleUser", "metadata": {"name": name}, "spec": spec})
    list(write_by_write())
    assert grants.held(user.url) == ["JobTemplate Execute", "Organization Member"]


@pytest.mark.parametrize("server", ["2.5", "2.6"])
def test_roles_wait_for_a_new_user_to_reach_the_controller(simulator, awx, cluster, grants, monkeypatch, name):
    monkeypatch.setattr("belfry.objects.reading.twins.PAUSES_FOR_COPY", ())
    with awx.controller_lagging():
        user = cluster.declare("AnsibleUser", name, password=PASSWORD, organization="Default", roles=[RUN])
        assert user.reason == "NotAtController"
    cluster.sweep()
    assert grants.held(user.url) == ["JobTemplate Execute", "Organization Member"]


@pytest.mark.parametrize("server", ["awx", "2.6"])
def test_the_sweep_reads_no_more_for_more_holders(simulator, cluster, name):
    def requests_with(count):
        for each in (f"{name}-{count}-{number}" for number in range(count)):
            cluster.declare("AnsibleUser", each, password=PASSWORD, roles=[RUN], exclusive=True)
            cluster.declare("AnsibleTeam", each, members=[each], roles=[RUN])
        before = len(simulator.requests())
        assert cluster.sweep() == []
        return len(simulator.requests()) - before

    assert requests_with(1) == requests_with(2)


@pytest.mark.parametrize("server", ["awx", "2.5", "2.6"])
def test_an_export_has_grants_made_either_way_and_their_definitions(
    awx, cluster, grants, monkeypatch, capsys, name, org
):
    home = f"organizations/{awx.named('organizations/', org)['id']}/"
    body = {"name": name, "content_type": "organization", "permissions": ["view_organization", "view_project"]}
    awx.post("role_definitions/", body)
    user, team = grants.user(name), grants.team(name, org)
    grants.assign(user, "Organization Member", home)
    grants.assign(user, "Team Member", team)
    grants.assign(team, name, home)
    grants.list_role(team, "execute", home)
    monkeypatch.setenv("AWX_HOST", awx.host)
    monkeypatch.setenv("AWX_TOKEN", awx.token)
    assert main(["export", f"--organization={org}"]) == 0
    specs = {each["kind"]: each["spec"] for each in yaml.safe_load_all(capsys.readouterr().out)}
    assert specs["AnsibleUser"]["roles"] == [{"role": "member", "organization": org}]
    assert specs["AnsibleTeam"]["members"] == [name]
    roles = [{"role": "execute", "organization": org}, {"role_definition": name, "organization": org}]
    assert specs["AnsibleTeam"]["roles"] == roles
    assert specs["AnsibleRoleDefinition"]["permissions"] == ["awx.view_project", "shared.view_organization"]
    for kind in ("AnsibleTeam", "AnsibleRoleDefinition"):
        assert cluster.declare(kind, name, **specs[kind], observe_only=True).ready


@pytest.mark.parametrize("server", ["2.6"])
def test_an_exclusive_list_leaves_a_role_in_another_service(simulator, awx, cluster, grants, monkeypatch, name):
    monkeypatch.setitem(PERMISSIONS, "eda.view_activation", "organizations")
    body = {
        "name": "Rulebooks",
        "content_type": "organization",
        "permissions": ["view_organization", "view_activation"],
    }
    awx.post("role_definitions/", body)
    team = cluster.declare("AnsibleTeam", name, roles=[])
    grants.assign(team.url, "Rulebooks", "organizations/1/")
    grants.assign(team.url, "Organization Audit", "organizations/1/")
    cluster.sweep()
    assert grants.held(team.url) == ["Rulebooks"]
