"""The simulator as AAP 2.5 and later, and as AWX after 24.6.1."""

from functools import partial

import pytest

from tests.simulator import Simulator, later
from tests.simulator.eda import Eda
from tests.simulator.gateway import CONTROLLER_PREFIX, VERSIONS, Gateway
from tests.support.awx import GATEWAY as G
from tests.support.awx import Awx
from tests.unit.simulator.driver import Driver, login

EDA = "/api/eda/v1/"


def platform(version, eda=True, **options):
    driver = Driver(CONTROLLER_PREFIX)
    driver.answer = Gateway(driver.store, version, eda=Eda(driver.store) if eda else None, **options).handle
    return driver


def only(listed):
    (row,) = listed["results"]
    return row


def at_controller(aap, endpoint, record):
    return only(aap.get(f"{endpoint}/?resource__ansible_id={record['summary_fields']['resource']['ansible_id']}"))


def test_root_lists_the_services_that_are_installed():
    assert set(platform("2.5").send("GET", "/api/", authorization="").body["apis"]) == {"gateway", "controller", "eda"}
    assert "eda" not in platform("2.5", eda=False).get("/api/")["apis"]
    assert platform("2.6").get("/api/gateway/")["current_version"] == G


def test_record_reaches_the_controller_late_and_under_another_id():
    aap = platform("2.5", sync_seconds=5)
    organization = aap.post(f"{G}organizations/", name="Web")
    team = aap.post(f"{G}teams/", name="Ops", organization=organization["id"])
    assert aap.names("organizations/") == ["Default"]
    aap.wait()
    local = at_controller(aap, "organizations", organization)
    assert local["id"] != organization["id"]
    assert at_controller(aap, "teams", team)["organization"] == local["id"]
    assert "max_hosts" not in organization


def test_held_writes_arrive_when_they_are_released():
    with Simulator(gateway="2.6") as simulator:
        aap = Awx(simulator.url, simulator.token)
        with aap.controller_lagging():
            aap.post(f"{G}organizations/", {"name": "Web"})
            assert not aap.items("organizations/", name="Web")
        assert aap.items("organizations/", name="Web")


def test_controller_acts_on_a_request_that_the_gateway_gave_up_on():
    with Simulator(gateway="2.5") as simulator:
        aap = Awx(simulator.url, simulator.token)
        simulator.add_fault(action="lose_reply", method="POST", status=504, text="upstream request timeout")
        reply = aap.request("POST", "job_templates/7/launch/", {})
        assert (reply.status_code, reply.headers["Content-Type"]) == (504, "text/plain")
        assert aap.get("jobs/1/")


@pytest.mark.parametrize("version", VERSIONS)
def test_only_the_password_at_the_gateway_counts(version):
    aap = platform(version)
    user = aap.post(f"{G}users/", username="dev", password="first")
    aap.patch(f"users/{at_controller(aap, 'users', user)['id']}/", password="second")
    statuses = [aap.send("GET", "me/", authorization=login("dev", word)).status for word in ("first", "second")]
    assert statuses == [200, 401]
    assert aap.post(f"{G}users/", username="external")["password"] == "Password Disabled"


def test_controller_of_2_5_takes_only_its_own_fields():
    aap = platform("2.5")
    member = aap.get("organizations/1/")["summary_fields"]["object_roles"]["member_role"]["id"]
    refusals = [
        aap.send("POST", "teams/", {"name": "Ops", "organization": 1}),
        aap.send("DELETE", "organizations/1/"),
        aap.send("PATCH", "organizations/1/", {"description": "new"}),
        aap.send("POST", f"roles/{member}/users/", {"id": 1}),
    ]
    assert [(reply.status, *reply.body) for reply in refusals] == [
        (403, key) for key in ("detail", "detail", "description", "msg")
    ]
    assert aap.patch("organizations/1/", name="Default", max_hosts=5)["max_hosts"] == 5


def test_controller_of_2_6_passes_writes_on_but_not_a_password():
    aap = platform("2.6")
    team = aap.post("teams/", name="Ops", organization=1)
    aap.post(f"teams/{team['id']}/users/", id=aap.post("users/", username="dev", password="password")["id"])
    member = only(aap.get(f"{G}teams/{only(aap.get(f'{G}teams/'))['id']}/users/"))
    assert (member["username"], member["password"]) == ("dev", "Password Disabled")
    aap.call("DELETE", f"teams/{team['id']}/")
    assert not aap.names(f"{G}teams/")


@pytest.mark.parametrize(("version", "before_the_call"), [("2.5", 0), ("2.6", 1)])
def test_membership_reaches_the_controller_by_the_users_next_call(version, before_the_call):
    aap = platform(version)
    user = aap.post(f"{G}users/", username="dev", password="password")
    aap.post(f"{G}organizations/101/users/associate/", instances=[user["id"]])
    assert aap.get("organizations/1/users/")["count"] == before_the_call
    assert aap.send("GET", "organizations/", authorization=login("dev")).body["count"] == 1
    aap.post(f"{G}organizations/101/users/disassociate/", instances=[user["id"]])
    assert aap.send("GET", "organizations/", authorization=login("dev")).body["count"] == 0


def test_gateways_token_serves_on_both_sides_within_its_scope():
    aap = platform("2.7")
    token = f"Bearer {aap.post(f'{G}tokens/', scope='read')['token']}"
    assert [aap.send("GET", path, authorization=token).status for path in (f"{G}me/", "me/")] == [200, 200]
    assert list(aap.send("POST", "inventories/", {}, authorization=token).body) == ["details"]
    assert aap.send("POST", "tokens/", {}).status == 404


def test_controllers_token_serves_only_there_before_2_7():
    aap = platform("2.6")
    token = f"Bearer {aap.post('tokens/')['token']}"
    assert [aap.send("GET", path, authorization=token).status for path in (f"{G}me/", "me/")] == [401, 200]


def test_deleting_an_organization_deletes_what_it_owns_in_every_service():
    aap = platform("2.5")
    organization = aap.post(f"{G}organizations/", name="Web")
    aap.post("inventories/", name="Hosts", organization=at_controller(aap, "organizations", organization)["id"])
    owner = only(aap.get(f"{EDA}organizations/?name=Web"))["id"]
    aap.post(f"{EDA}projects/", name="Alerts", url="https://git.example.com/x", organization_id=owner)
    aap.call("DELETE", organization["url"])
    assert (aap.names("inventories/"), aap.names(f"{EDA}projects/")) == (["Demo Inventory"], [])
    assert list(aap.send("DELETE", f"{G}organizations/101/").body) == ["details"]


def test_gateways_lists_have_fifty_rows_a_page():
    aap = platform("2.5", sync_seconds=5)
    for number in range(50):
        aap.post(f"{G}users/", username=f"user{number}")
    assert len(aap.get(aap.get(f"{G}users/")["next"])["results"]) == 1


def test_settings_take_put_and_delete_resets_a_whole_category():
    aap = platform("2.5")
    aap.call("PUT", f"{G}settings/all/", {"password_min_length": 8, "request_timeout": 60})
    assert aap.send("PATCH", f"{G}settings/all/", {}).status == 405
    assert list(aap.send("PUT", f"{G}settings/all/", {"MAX_FORKS": 1}).body) == ["MAX_FORKS"]
    aap.call("DELETE", f"{G}settings/local_login/")
    found = aap.get(f"{G}settings/all/")
    assert (found["password_min_length"], found["request_timeout"]) == (0, 60)


def test_authenticator_hides_its_secret_and_the_last_or_a_used_one_stays():
    aap, local = platform("2.5"), f"{G}authenticators/101/"
    assert [aap.send(method, local, {"enabled": False}).status for method in ("PATCH", "DELETE")] == [400, 400]
    oidc = aap.get(local)["type"].replace("local", "oidc")
    configuration = {"OIDC_ENDPOINT": "https://sso.example.com/", "KEY": "aap", "SECRET": "hidden"}
    made = aap.post(f"{G}authenticators/", name="SSO", type=oidc, configuration=configuration)
    assert (made["enabled"], made["configuration"]["SECRET"]) == (False, "$encrypted$")
    assert aap.send("PATCH", made["url"], {"configuration": {"KEY": "other"}}).status == 400
    aap.patch(made["url"], enabled=True)
    assert aap.send("DELETE", local).status == 409


def test_later_awx_has_no_tokens_and_no_ldap(awx):
    awx.answer = partial(later.handle, awx.store)
    send = partial(awx.send, authorization=login("admin"))
    assert awx.send("GET", "me/").status == 401
    assert awx.get("ping/")["version"] != "24.6.1"
    assert {send("GET", path).status for path in ("tokens/", "users/1/personal_tokens/", "settings/ldap/")} == {404}
    assert "AUTH_LDAP_SERVER_URI" not in send("PATCH", "settings/all/", {"AUTH_LDAP_SERVER_URI": "ldap://x"}).body
    assert "external_account" not in only(send("GET", "me/").body)
