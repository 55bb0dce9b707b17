"""A notification template needs no value for what its service can do without."""

import pytest

RELAY = {"host": "relay.example.com", "port": 25, "sender": "awx@example.com", "recipients": ["ops@example.com"]}
RELAY |= {"use_tls": False, "use_ssl": False}
IRC = {"server": "irc.example.com", "port": 6697, "nickname": "awx", "use_ssl": True, "targets": ["#ops"]}


@pytest.fixture
def declare(cluster, org, name):
    def make(service, configuration):
        spec = {"organization": org, "notification_type": service, "notification_configuration": configuration}
        return cluster.declare("AnsibleNotificationTemplate", name, **spec)

    return make


@pytest.mark.parametrize(
    ("service", "configuration"), [("email", RELAY), ("irc", IRC), ("webhook", {"url": "https://hooks.example.com"})]
)
def test_a_service_without_a_login_is_ready(cluster, declare, service, configuration):
    assert (declare(service, configuration).reason, cluster.sweep()) == ("InSync", [])


def test_a_login_that_leaves_the_spec_is_emptied(awx, declare):
    made = declare("email", RELAY | {"username": "awx", "password": "secret"})

    made.edit(notification_configuration=RELAY)

    stored = awx.get(made.url)["notification_configuration"]
    assert (made.reason, stored["username"], stored["password"]) == ("InSync", "", "")


def test_a_login_that_was_set_in_awx_stays(awx, declare):
    made = declare("email", RELAY)
    awx.patch(made.url, {"notification_configuration": RELAY | {"username": "awx", "password": "secret"}})

    made.edit(notification_configuration=RELAY | {"port": 587})

    stored = awx.get(made.url)["notification_configuration"]
    assert (stored["port"], stored["username"], stored["password"]) == (587, "awx", "$encrypted$")


def test_half_of_a_login_is_refused(declare):
    made = declare("email", RELAY | {"username": "awx"})

    assert (made.ready, "password" in made.message) == (False, True)
