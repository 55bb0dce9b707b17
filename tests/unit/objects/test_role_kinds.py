"""AnsibleRoleDefinition and AnsibleRoleBinding."""

import pytest
from belfry.awx.server import Server

from tests.support.grants import PASSWORD, Grants

on_every_server = pytest.mark.parametrize("server", ["awx", "later-awx", "2.5", "2.6", "2.7"])
wherever_roles_are_kept = pytest.mark.parametrize("server", ["awx", "2.5", "2.6"])
RUN = {"role": "execute", "job_template": "Demo Job Template"}
SYNCER = {"content_type": "inventory", "permissions": ["view_inventory", "update_inventory", "use_inventory"]}


@pytest.fixture
def grants(awx, server):
    return Grants(awx)


@pytest.fixture
def bind(cluster, name):
    return lambda title=name, **spec: cluster.declare("AnsibleRoleBinding", title, deletion_policy="Delete", **spec)


@on_every_server
def test_a_definition_is_made_bound_edited_and_deleted_after_its_binding(awx, cluster, grants, bind, name, org):
    inventory = awx.post("inventories/", {"name": name, "organization": awx.named("organizations/", org)["id"]})
    user, team = grants.user(name), grants.team(name, org)
    binding = bind(role_definition=name, inventory=name, users=[name], teams=[name])
    assert binding.reason == "RoleDefinitionNotFound"
    definition = cluster.declare("AnsibleRoleDefinition", name, deletion_policy="Delete", description="x", **SYNCER)
    cluster.sweep()
    assert (binding.ready, grants.held(user), grants.held(team)) == (True, [name], [name])
    definition.edit(name=f"{name}-editor", description=None, permissions="view_inventory, change_inventory")
    binding.edit(role_definition=f"{name}-editor")
    assert grants.status_for(name, "PATCH", f"inventories/{inventory['id']}/", {"description": "mine"}) == 200
    definition.delete()
    assert (definition.reason, grants.held(user)) == ("InUse", [f"{name}-editor"])
    binding.delete()
    cluster.sweep()
    assert (definition.exists, awx.items("role_definitions/", name=f"{name}-editor")) == (False, [])


@pytest.mark.parametrize("model", ["job_template", "JobTemplate", "awx.jobtemplate"])
def test_a_definition_matches_however_its_names_are_typed(awx, cluster, writes, name, model):
    stored = {"content_type": "awx.jobtemplate", "permissions": ["awx.view_jobtemplate", "awx.change_jobtemplate"]}
    awx.post("role_definitions/", {"name": name, **stored})
    typed = ["change_job_template", "awx.view_jobtemplate", "View_JobTemplate"]
    assert cluster.declare("AnsibleRoleDefinition", name, content_type=model, permissions=typed).ready
    assert writes == []


def test_a_definition_keeps_its_content_type_and_leaves_awxs_own_alone(cluster, writes, name):
    definition = cluster.declare("AnsibleRoleDefinition", name, **SYNCER)
    writes.clear()
    definition.edit(content_type="project", permissions=["view_project"])
    assert "cannot be changed" in definition.message
    assert "AWX's own" in cluster.declare("AnsibleRoleDefinition", "a", name="Inventory Use", **SYNCER).message
    assert "Compat" in cluster.declare("AnsibleRoleDefinition", "b", name="Project Use Compat", **SYNCER).message
    assert writes == []


@wherever_roles_are_kept
def test_a_binding_waits_for_a_first_login_and_serves_the_others_meanwhile(cluster, grants, bind, name):
    present = grants.user(name)
    binding = bind(users=f"{name}, {name}-late", **RUN)
    assert (binding.reason, binding.holds("Stalled")) == ("UserNotFound", False)
    assert f'user "{name}-late"' in binding.message
    assert grants.held(present) == ["JobTemplate Execute"]
    late = grants.user(f"{name}-late")
    cluster.sweep()
    assert (binding.ready, grants.held(late)) == (True, ["JobTemplate Execute"])


def test_a_binding_revokes_only_what_it_granted(awx, grants, bind, name):
    earlier, ours, leaver = (grants.user(f"{name}-{end}") for end in "abc")
    grants.assign(
        earlier, "JobTemplate Execute", f"job_templates/{awx.named('job_templates/', RUN['job_template'])['id']}/"
    )
    binding = bind(users=[f"{name}-{end}" for end in "abc"], **RUN)
    binding.edit(users=[f"{name}-a", f"{name}-b"])
    assert [len(grants.held(each)) for each in (earlier, ours, leaver)] == [1, 1, 0]
    binding.edit(role="admin")
    assert (grants.held(earlier), grants.held(ours)) == (
        ["JobTemplate Admin", "JobTemplate Execute"],
        ["JobTemplate Admin"],
    )
    binding.delete()
    assert (binding.exists, grants.held(earlier), grants.held(ours)) == (False, ["JobTemplate Execute"], [])


def test_a_binding_knows_its_grants_whichever_write_is_the_last(cluster, grants, write_by_write, name):
    users = [grants.user(f"{name}-{end}") for end in "ab"]
    spec = {"users": [f"{name}-a", f"{name}-b"], **RUN}
    binding = cluster.add({"kind": "AnsibleRoleBinding", "metadata": {"name": name}, "spec": spec})
    assert len(list(write_by_write())) == 2
    binding.edit(reconcile=False, state="absent")
    list(write_by_write())
    assert (binding.reason, list(map(grants.held, users))) == ("Absent", [[], []])


def test_a_role_stays_until_the_last_resource_that_declares_it_lets_go(cluster, grants, bind, name):
    user = grants.user(name)
    first, second, third = (bind(title, users=[name], **RUN) for title in ("first", "second", "third"))
    first.delete()
    second.delete()
    assert (third.ready, grants.held(user)) == (True, ["JobTemplate Execute"])
    third.delete()
    assert grants.held(user) == []
    binding = bind(users=[name], **RUN)
    cluster.declare("AnsibleUser", name, roles=[RUN])
    binding.delete()
    assert grants.held(user) == ["JobTemplate Execute"]


@wherever_roles_are_kept
def test_exclusive_lists_leave_what_a_binding_declares(cluster, grants, bind, writes, name, org):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, exclusive=True)
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[], roles=[])
    running = bind(users=[name], teams=[name], **RUN)
    joining = bind("member", users=[name], role_definition="Team Member", team=name)
    writes.clear()
    cluster.restart()
    assert (cluster.sweep(), writes) == ([], [])
    assert (grants.held(user.url), grants.held(team.url)) == (
        ["JobTemplate Execute", "Team Member"],
        ["JobTemplate Execute"],
    )
    running.delete()
    joining.delete()
    cluster.sweep()
    assert (grants.held(user.url), grants.held(team.url)) == ([], [])


@wherever_roles_are_kept
def test_the_global_auditor_is_bound_under_either_of_its_names(cluster, grants, bind, name):
    user = grants.user(name)
    binding = bind(users=[name], role_definition="System Auditor")
    assert (binding.ready, [each.split()[1] for each in grants.held(user)]) == (True, ["Auditor"])
    binding.delete()
    assert grants.held(user) == []
    cluster.declare("AnsibleUser", name, is_system_auditor=False)
    assert bind(users=[name], role_definition="Platform Auditor").reason == "Conflict"


def test_an_observing_binding_writes_nothing_and_claims_nothing(grants, bind, writes, name):
    grants.user(name)
    binding = bind(users=[name], observe_only=True, **RUN)
    assert (binding.reason, binding.status.get("grants"), writes) == ("Differs", None, [])


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        (RUN, "spec.users or spec.teams"),
        ({"users": "admin", "role": "auditor"}, "must name one object"),
        ({"users": "admin", "role": "Project Use", "project": "Demo Project"}, "goes in `role_definition`"),
        ({"users": "admin", "role_definition": "Project Use", "inventory": "Demo Inventory"}, "object in `project`"),
        ({"users": "admin", "role_definition": "System Auditor", "organization": "Default"}, "is global"),
        ({"users": [f"u{number}" for number in range(1001)], **RUN}, "at most 1000"),
    ],
)
def test_a_wrong_binding_says_what_to_change(bind, writes, spec, words):
    binding = bind(**spec)
    assert (binding.reason, words in binding.message, writes) == ("InvalidSpec", True, [])


def test_a_server_without_the_role_api_says_so_once(simulator, cluster, bind, monkeypatch, name):
    monkeypatch.setattr(Server, "has_role_api", False)
    made = [bind(users="admin", **RUN), cluster.declare("AnsibleRoleDefinition", name, **SYNCER)]
    assert cluster.sweep() == []
    for each in made:
        [message] = each.events("NotSupported")
        assert "AnsibleUser's or AnsibleTeam's `roles`" in message


def test_a_namespace_cannot_keep_a_role_by_binding_it_to_its_own_login(awx, cluster, grants, writes, name):
    administer = {"role": "admin", "job_template": "Demo Job Template"}
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=[administer], exclusive=True)
    cluster.secret("awx-access", "other", host=awx.host, username=name, password=PASSWORD)
    cluster.secret("admin", "other", **awx.secret_data())

    def bind_elsewhere(title, **spec):
        metadata = {"name": title, "namespace": "other"}
        binding = cluster.add({"kind": "AnsibleRoleBinding", "metadata": metadata, "spec": {"users": name, **spec}})
        cluster.reconcile()
        return binding

    assert bind_elsewhere("own", **administer).ready
    assert bind_elsewhere("more", **RUN).reason == "Conflict"
    bind_elsewhere("trusted", connection_secret="admin", role="use", project="Demo Project")
    user.edit(roles=[])
    cluster.sweep()
    assert grants.held(user.url) == ["Project Use"]
