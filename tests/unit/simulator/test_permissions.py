import pytest

from tests.unit.simulator.driver import login


@pytest.fixture
def as_alice(awx):
    awx.user(2, "alice")
    return lambda method, path, body=None: awx.send(method, path, body, login("alice")).status


def test_a_teams_role_reaches_its_members(awx, as_alice):
    team = awx.post("teams/", name="operators", organization=1)["url"]
    awx.post(f"{team}roles/", id=awx.get("job_templates/7/")["summary_fields"]["object_roles"]["execute_role"]["id"])
    assert as_alice("POST", "job_templates/7/launch/") == 403

    awx.post(f"{team}users/", id=2)

    assert as_alice("POST", "job_templates/7/launch/") == 201
    assert as_alice("POST", "job_templates/8/launch/") == 403


def test_an_organizations_admin_has_no_say_outside_it(awx, as_alice):
    own = awx.post("organizations/", name="own")
    awx.post(own["related"]["admins"], id=2)

    assert as_alice("POST", "inventories/", {"name": "a", "organization": own["id"]}) == 201
    assert as_alice("POST", "inventories/", {"name": "a", "organization": 1}) == 403
    assert as_alice("PATCH", "settings/all/", {"MAX_FORKS": 1}) == 403


def test_a_user_cannot_promote_themselves(awx, as_alice):
    awx.grant(2, "read", "job_templates/7/")
    admin_role = awx.get("job_templates/7/")["summary_fields"]["object_roles"]["admin_role"]["id"]

    assert as_alice("PATCH", "users/2/", {"first_name": "Alice"}) == 200
    assert as_alice("PATCH", "users/2/", {"is_superuser": True}) == 403
    assert as_alice("POST", "users/2/roles/", {"id": admin_role}) == 403


@pytest.mark.parametrize("asker", ["admin", "alice"])
def test_a_token_belongs_to_whoever_asks_for_it(awx, as_alice, asker):
    token = awx.send("POST", "users/2/personal_tokens/", {"scope": "write"}, login(asker)).body["token"]

    assert awx.send("GET", "me/", authorization=f"Bearer {token}").body["results"][0]["username"] == asker
