"""A custom role, its binding and an exclusive user, through the real CRDs and roles."""

import pytest

from tests.support.grants import Grants

OWNED = {"connection_secret": "awx-access", "deletion_policy": "Delete"}


def test_a_bound_role_outlasts_an_exclusive_user_and_goes_with_its_binding(kube, awx, name, settled):
    if awx.request("GET", "role_definitions/").status_code == 404:
        pytest.skip("needs the role API, which Ascender lacks")
    grants = Grants(awx)
    user = grants.user(name)
    inventory = f"inventories/{awx.named('inventories/', 'Demo Inventory')['id']}/"
    grants.assign(user, "Inventory Admin", inventory)
    permissions = ["view_inventory", "update_inventory", "use_inventory"]
    kube.create_resource(
        "AnsibleRoleDefinition", name, OWNED | {"content_type": "inventory", "permissions": permissions}
    )
    kube.create_resource(
        "AnsibleRoleBinding", name, OWNED | {"role_definition": name, "inventory": "Demo Inventory", "users": [name]}
    )
    settled("AnsibleRoleBinding", name)

    kube.create_resource("AnsibleUser", name, OWNED | {"exclusive": True})
    settled("AnsibleUser", name)
    assert grants.held(user) == [name]

    kube.delete("AnsibleRoleBinding", name)
    assert grants.held(user) == []
