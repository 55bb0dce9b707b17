"""What servers ask of a role definition, and what they rule out."""

import pytest

from tests.unit.objects.conftest import REAL_HOST

pytestmark = pytest.mark.parametrize("server", ["awx"] if REAL_HOST else ["awx", "2.5", "2.6"])


def test_permissions_can_be_edited(cluster, name, server):
    made = cluster.declare("AnsibleRoleDefinition", name, content_type="inventory", permissions=["view_inventory"])

    made.edit(permissions=["view_inventory", "update_inventory"])

    assert made.reason == "InSync", made.message


def test_a_refused_global_role_says_that_the_server_does_not_allow_it(cluster, name, server):
    made = cluster.declare("AnsibleRoleDefinition", name, permissions=["view_inventory"])

    assert (made.reason, "global custom role" in made.message) == ("NotSupported", True)
