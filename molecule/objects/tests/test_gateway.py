"""The real roles behind a simulated AAP 2.5, whose controller gets new records late."""

import requests

from tests.support.awx import GATEWAY


def test_an_organization_with_its_people_is_built_behind_the_gateway(kube, start_simulator, name, settled):
    awx = start_simulator(gateway="2.5")
    kube.apply_secret(name, awx.secret_data() | {"ada": "made-up-Passw0rd"})
    common = {"connection_secret": name}
    with awx.controller_lagging():
        kube.create_resource("AnsibleOrganization", name, common | {"description": "Ours", "max_hosts": 7})
        settled("AnsibleOrganization", name, "NotAtController")
    kube.create_resource("AnsibleUser", name, common | {"password_from": {"name": name, "key": "ada"}})
    roles = [{"role": "execute", "job_template": "Demo Job Template++Default"}]
    kube.create_resource("AnsibleTeam", name, common | {"organization": name, "members": [name], "roles": roles})
    status = settled("AnsibleOrganization", name)["status"]
    settled("AnsibleUser", name)
    settled("AnsibleTeam", name)

    original, copy = awx.named(f"{GATEWAY}organizations/", name), awx.named("organizations/", name)
    assert (original["description"], copy["max_hosts"]) == ("Ours", 7)
    assert (status["id"], status["url"]) == (copy["id"], f"{awx.host}/access/organizations/{original['id']}/details")

    # The password, the membership and the team's role all have to hold for this launch.
    launch = f"{awx.host}{awx.named('job_templates/', 'Demo Job Template')['url']}launch/"
    with requests.Session() as session:
        session.trust_env = False
        assert session.post(launch, json={}, auth=(name, "made-up-Passw0rd"), timeout=60).status_code == 201
