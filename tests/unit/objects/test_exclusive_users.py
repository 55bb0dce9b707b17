"""`exclusive` on a user revokes what nobody declared, and nothing that somebody did."""

import pytest

PASSWORD = "Passw0rd-inline"
READ = {"role": "read", "project": "Demo Project"}


@pytest.fixture
def grant(awx):
    def by_hand(user, role, path):
        awx.post(user.url + "roles/", {"id": awx.get(path)["summary_fields"]["object_roles"][f"{role}_role"]["id"]})

    return by_hand


@pytest.fixture
def roles_of(awx):
    return lambda user: sorted(
        (role["summary_fields"]["resource_type"], role["name"]) for role in awx.items(user.url + "roles/")
    )


def test_a_role_added_by_hand_goes_once_the_user_is_exclusive(cluster, grant, roles_of, name):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, roles=[READ])
    grant(user, "use", "inventories/1/")
    cluster.sweep()
    assert roles_of(user) == [("inventory", "Use"), ("project", "Read")]
    user.edit(exclusive=True)
    assert roles_of(user) == [("project", "Read")]
    grant(user, "admin", "organizations/1/")
    cluster.sweep()
    assert (user.ready, roles_of(user)) == (True, [("project", "Read")])
    user.edit(roles=None)
    assert roles_of(user) == []


def test_memberships_that_a_resource_declares_are_not_fought_over(awx, cluster, grant, roles_of, name, org, writes):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, organization=org, exclusive=True)
    cluster.declare("AnsibleTeam", name, organization=org, members=[name])
    grant(user, "member", cluster.declare("AnsibleTeam", f"{name}-open", organization=org).url)
    cluster.sweep()
    assert roles_of(user) == [("organization", "Member"), ("team", "Member")]
    writes.clear()
    cluster.restart()
    cluster.sweep()
    assert writes == []


def test_a_user_keeps_personal_credentials_but_not_an_organizations(awx, cluster, grant, roles_of, name):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, organization="Default", exclusive=True)
    personal = awx.post("credentials/", {"name": name, "credential_type": 1, "user": user.id})
    shared = awx.post("credentials/", {"name": f"{name}-shared", "credential_type": 1, "organization": 1})
    grant(user, "admin", f"credentials/{shared['id']}/")
    cluster.sweep()
    assert roles_of(user) == [("credential", "Admin"), ("organization", "Member")]
    assert [each["id"] for each in awx.get(f"credentials/{personal['id']}/")["summary_fields"]["owners"]] == [user.id]


def test_a_user_keeps_the_template_that_a_resource_made_with_its_login(awx, cluster, template, roles_of, name):
    roles = [{"role": "use", "project": "Demo Project"}, {"role": "use", "inventory": "Demo Inventory"}]
    user = cluster.declare("AnsibleUser", name, password=PASSWORD, organization="Default", roles=roles, exclusive=True)
    cluster.secret("own", host=awx.secret_data()["host"], username=name, password=PASSWORD)
    made = template(connection_secret="own")
    cluster.sweep()
    assert made.ready
    assert ("job_template", "Admin") in roles_of(user)


def test_the_connections_own_login_is_not_stripped(awx, cluster, grant, roles_of, name, org):
    user = cluster.declare("AnsibleUser", name, password=PASSWORD)
    grant(user, "admin", f"organizations/{awx.named('organizations/', org)['id']}/")
    cluster.secret("own", host=awx.secret_data()["host"], username=name, password=PASSWORD)
    user.edit(connection_secret="own", password=None, exclusive=True)
    assert roles_of(user) == [("organization", "Admin")]
    assert "own login" in user.message
