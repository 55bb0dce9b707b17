"""What Belfry relies on in AWX 24.6.1's role API. Run against a real AWX too, these hold the simulator to it."""

import pytest

from tests.support.grants import Grants


@pytest.fixture
def server():
    return "awx"


@pytest.fixture
def grants(awx):
    return Grants(awx)


@pytest.fixture
def home(awx, org):
    return awx.named("organizations/", org)["id"]


@pytest.fixture
def inventory(awx, name, home):
    return f"inventories/{awx.post('inventories/', {'name': name, 'organization': home})['id']}/"


def test_an_assignment_is_in_force_but_not_in_the_old_list(awx, grants, name, inventory):
    user = grants.user(name)
    made = grants.assign(user, "Inventory Use", inventory)
    assert grants.assign(user, "Inventory Use", inventory) == made
    assert (grants.status_for(name, "GET", inventory), awx.items(f"{user}roles/")) == (200, [])
    assert grants.status_for(name, "PATCH", inventory, {"description": "mine"}) == 403
    assert awx.request("PATCH", made, {}).status_code == 405
    grants.list_role(user, "use", inventory, disassociate=True)
    assert grants.held(user) == []


def test_a_listed_role_whose_assignment_was_deleted_gives_nothing_and_blocks_a_new_grant(awx, grants, name, inventory):
    user = grants.user(name)
    grants.list_role(user, "use", inventory)
    awx.delete(grants.assignments(user)[0]["url"])
    grants.list_role(user, "use", inventory)
    assert [role["name"] for role in awx.items(f"{user}roles/")] == ["Use"]
    assert (grants.held(user), grants.status_for(name, "GET", inventory)) == ([], 403)


def test_an_old_role_gets_a_compat_definition_unless_one_has_its_permissions(grants, name, home, inventory):
    user = grants.user(name)
    for role in ("read", "adhoc", "update"):
        grants.list_role(user, role, inventory)
    for role in ("execute", "auditor", "workflow_admin"):
        grants.list_role(user, role, f"organizations/{home}/")
    assert grants.held(user) == [
        *("Inventory Adhoc Compat", "Inventory Read Compat", "Inventory Update"),
        *("Organization Audit", "Organization Execute Compat", "Organization WorkflowJobTemplate Admin"),
    ]


def test_only_the_old_api_gives_a_credential_to_an_ordinary_member(awx, grants, name, home):
    user = grants.user(name)
    made = awx.post("credentials/", {"name": name, "organization": home, "credential_type": 1})
    with pytest.raises(AssertionError, match="not in the credentials' organization"):
        grants.list_role(user, "use", f"credentials/{made['id']}/")
    grants.list_role(user, "member", f"organizations/{home}/")
    with pytest.raises(AssertionError, match="not in the credentials' organization"):
        grants.assign(user, "Credential Use", f"credentials/{made['id']}/")
    grants.list_role(user, "use", f"credentials/{made['id']}/")
    assert grants.held(user) == ["Credential Use", "Organization Member"]


def test_a_custom_definition_gives_its_permissions_as_they_are_now(awx, grants, name, home, inventory):
    user, team = grants.user(name), grants.team(name, name)
    body = {"name": name, "content_type": "shared.organization", "permissions": ["awx.change_inventory"]}
    assert "needs to include view" in awx.request("POST", "role_definitions/", body).text
    definition = awx.post("role_definitions/", body | {"permissions": ["change_inventory", "view_inventory"]})
    assignment = grants.assign(team, name, f"organizations/{home}/")
    grants.assign(user, "Team Member", team)
    assert grants.status_for(name, "PATCH", inventory, {"description": "ours"}) == 200
    assert awx.items(f"{team}users/") == []
    awx.patch(definition["url"], {"permissions": ["view_inventory"]})
    assert grants.status_for(name, "PATCH", inventory, {"description": "mine"}) == 403
    awx.delete(assignment)
    assert grants.status_for(name, "GET", inventory) == 403
    awx.delete(definition["url"])


def test_the_auditors_flag_is_a_global_assignment_that_no_team_can_have(awx, grants, name, org):
    user = grants.user(name)
    grants.assign(user, "System Auditor", None)
    assert awx.get(user)["is_system_auditor"]
    awx.patch(user, {"is_system_auditor": False})
    assert grants.held(user) == []
    with pytest.raises(AssertionError, match="not enabled for teams"):
        grants.assign(grants.team(name, org), "System Auditor", None)
