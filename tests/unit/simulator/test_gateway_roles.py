"""Where each version of the simulated platform takes a role, and under which ids."""

import pytest

from tests.support.awx import GATEWAY as G
from tests.unit.simulator.driver import login
from tests.unit.simulator.test_gateway import at_controller, only, platform


def assign(aap, service, definition, user, object_id):
    number = only(aap.get(f"{service}role_definitions/?name={definition}"))["id"]
    body = {"role_definition": number, "user": user["id"], "object_id": object_id}
    return aap.send("POST", f"{service}role_user_assignments/", body)


def test_2_5_takes_memberships_only_at_the_gateway_and_other_roles_only_at_the_controller():
    aap = platform("2.5")
    ann = aap.post(f"{G}users/", username="ann", password="password")
    assert assign(aap, "", "Organization Admin", at_controller(aap, "users", ann), 1).status == 400
    assert aap.get(f"{G}role_definitions/?name=JobTemplate Execute")["count"] == 0
    assert assign(aap, G, "Organization Admin", ann, 1).status == 400
    assert assign(aap, G, "Organization Admin", ann, 101).status == 201
    assert aap.get("role_user_assignments/")["count"] == 0
    assert aap.send("POST", "job_templates/7/launch/", {}, login("ann")).status == 201


@pytest.mark.parametrize("version", ["2.6", "2.7"])
def test_later_gateways_pass_a_role_on_with_their_user_and_the_controllers_object(version):
    aap = platform(version)
    ann = aap.post(f"{G}users/", username="ann", password="password")
    local = at_controller(aap, "users", ann)
    assert assign(aap, G, "JobTemplate Execute", local, 7).status == 400
    made = assign(aap, G, "JobTemplate Execute", ann, 7).body
    assert (made["user"], only(aap.get("role_user_assignments/"))["user"]) == (ann["id"], local["id"])
    assert aap.names(f"users/{local['id']}/roles/") == ["Execute"]
    aap.call("DELETE", made["url"])
    assert aap.names(f"users/{local['id']}/roles/") == []
    assert aap.send("POST", "job_templates/7/launch/", {}, login("ann")).status == 403
