"""The real roles for an authenticator and the gateway's settings, behind a simulated AAP 2.5."""

from tests.support.awx import GATEWAY

CLIENT_SECRET = "made-up-client-s3cret"


def test_sign_in_is_configured_at_the_gateway(kube, start_simulator, name, settled):
    awx = start_simulator(gateway="2.5")
    kube.apply_secret(name, awx.secret_data() | {"client": CLIENT_SECRET})
    maps = [
        {"name": "nobody", "map_type": "allow", "triggers": {"never": {}}},
        {"name": "staff", "map_type": "allow", "triggers": {"groups": {"has_or": ["staff"]}}},
    ]
    spec = {
        "connection_secret": name,
        "type": "oidc",
        "configuration": {"OIDC_ENDPOINT": "https://sso.example.com/", "KEY": "aap"},
        "configuration_from": {"SECRET": {"name": name, "key": "client"}},
        "maps": maps,
    }
    kube.create_resource("AnsibleAuthenticator", name, spec)
    kube.create_resource(
        "AnsibleSettings", name, {"connection_secret": name, "gateway_settings": {"request_timeout": 60}}
    )
    settled("AnsibleAuthenticator", name)
    settled("AnsibleSettings", name)

    assert awx.named(f"{GATEWAY}authenticators/", name)["enabled"]
    stored = awx.items(f"{GATEWAY}authenticator_maps/", order_by="order")
    assert [row["triggers"] for row in stored] == [entry["triggers"] for entry in maps]
    assert awx.get(f"{GATEWAY}settings/all/")["request_timeout"] == 60
    assert CLIENT_SECRET not in kube.operator_logs()
