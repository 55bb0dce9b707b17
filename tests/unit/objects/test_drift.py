"""The sweep undoes what was changed in AWX, and carries Secrets over."""

import json

import pytest
from belfry.sweep import cache as sweep_cache


@pytest.fixture
def credential(cluster, org, name):
    cluster.secret("login", password="first-secret\n", other="x")
    from_secret = {"password": {"name": "login", "key": "password"}}
    return cluster.declare(
        "AnsibleCredential", name, organization=org, type="Machine", inputs={"username": "u"}, inputs_from=from_secret
    )


def passwords(writes):
    return [body["inputs"]["password"] for _, _, body in writes if "inputs" in (body or {})]


def test_edit_in_awx_is_undone_with_an_event_that_names_the_fields(cluster, awx, template, name):
    made = template(limit="web", credentials=["Demo Credential"])
    awx.patch(made.url, {"limit": "all", "name": f"{name} by hand"})
    awx.post(
        made.url + "credentials/", {"id": awx.named("credentials/", "Demo Credential")["id"], "disassociate": True}
    )
    cluster.sweep()
    row = awx.get(made.url)
    assert (row["limit"], row["name"], len(row["summary_fields"]["credentials"])) == ("web", name, 1)
    assert made.events("DriftRepaired") == ["Set back what was changed in AWX: name, limit, credentials."]


def test_deletion_in_awx_is_undone(cluster, awx, template, name):
    made = template()
    awx.delete(made.url)
    cluster.sweep()
    assert awx.named("job_templates/", name)["id"] == made.id
    assert len(made.events("DriftRepaired")) == 1


def test_lists_that_awx_shows_one_by_one_are_repaired_at_the_next_sweep(cluster, awx, template, org, name, monkeypatch):
    monkeypatch.setattr(sweep_cache, "REREAD_PER_SWEEP", 0)
    made = template(instance_groups=["default"], questions=[{"variable": "a"}])
    roles = [{"role": "read", "job_template": f"{name}++Default"}]
    team = cluster.declare("AnsibleTeam", name, organization=org, members=["admin"], roles=roles)
    hosts = cluster.declare("AnsibleInventory", name, organization=org, groups=[{"name": "web", "hosts": ["a"]}])
    group = f"groups/{awx.items(hosts.url + 'groups/')[0]['id']}/hosts/"
    for path in (made.url + "instance_groups/", team.url + "users/", team.url + "roles/", group):
        assert cluster.sweep() == []
        awx.post(path, {"id": awx.items(path)[0]["id"], "disassociate": True})
        cluster.sweep()
        assert len(awx.items(path)) == 1, path
    assert cluster.sweep() == []
    awx.delete(made.url + "survey_spec/")
    cluster.sweep()
    assert len(awx.get(made.url + "survey_spec/")["spec"]) == 1


def test_same_variables_written_differently_are_no_drift(cluster, awx, template):
    made = template(extra_vars={"b": [1], "a": "x"}, job_tags=["a", "b"])
    awx.patch(made.url, {"extra_vars": "---\na: x  # note\nb:\n- 1", "job_tags": "a, b"})
    assert cluster.sweep() == []


def test_rotated_secret_is_sent_once(cluster, credential, writes):
    cluster.secret("login", password="second-secret")
    cluster.sweep()
    cluster.sweep()
    assert passwords(writes) == ["second-secret"]
    assert credential.events("SecretRotated") == ["Sent the changed Secret to AWX: inputs.password."]


def test_change_beside_a_secret_value_sends_nothing(cluster, awx, credential, writes):
    cluster.secret("login", other="y")
    cluster.sweep()
    cluster.secret("awx-access", token=awx.post("tokens/", {"scope": "write"})["token"])
    cluster.sweep()
    cluster.secret("login", other="z")
    cluster.sweep()
    assert (writes, credential.ready) == ([], True)


def test_secret_replaced_in_awx_is_sent_again(cluster, awx, credential, writes):
    awx.patch(credential.url, {"inputs": {"username": "u", "password": "by-hand"}})
    cluster.sweep()
    assert passwords(writes) == ["first-secret"]
    assert "inputs.password" in credential.events("DriftRepaired")[0]


def test_adoption_sends_the_secret_and_keeps_undeclared_inputs(cluster, awx, org, name, writes):
    inputs = {"password": "old", "become_password": "theirs"}
    organization = awx.named("organizations/", org)["id"]
    machine = awx.named("credential_types/", "Machine")["id"]
    row = awx.post(
        "credentials/", {"name": name, "organization": organization, "credential_type": machine, "inputs": inputs}
    )
    cluster.secret("login", password="new-secret")
    made = cluster.declare("AnsibleCredential", name, organization=org, type="Machine", password_secret="login")
    assert (made.id, passwords(writes)) == (row["id"], ["new-secret"])
    assert awx.get(made.url)["inputs"].keys() == inputs.keys()


def test_survey_and_user_passwords_rotate(cluster, template, name, writes):
    cluster.secret("login", password="first-Passw0rd")
    source = {"name": "login", "key": "password"}
    template(questions=[{"variable": "pin", "type": "password", "default_from": source}])
    cluster.declare("AnsibleUser", name, password_from=source)
    writes.clear()
    cluster.secret("login", password="second-Passw0rd")
    cluster.sweep()
    cluster.sweep()
    assert ["second-Passw0rd" in json.dumps(body) for _, _, body in writes] == [True, True]


def test_status_lets_nobody_test_guesses_at_a_secret(cluster, credential, org, name):
    cluster.secret("twin", password="first-secret")
    twin = cluster.declare(
        "AnsibleCredential", f"{name}-twin", organization=org, type="Machine", password_secret="twin"
    )
    stamps = [each.status["secrets"]["stamps"]["inputs.password"] for each in (credential, twin)]
    assert stamps[0] != stamps[1]


def test_drift_in_a_credential_is_no_rotation_whatever_else_has_changed(cluster, awx, credential):
    cluster.secret("login", other="y")
    awx.patch(credential.url, {"inputs": {"username": "by-hand", "password": "$encrypted$"}})
    cluster.sweep()
    assert (len(credential.events("DriftRepaired")), credential.events("SecretRotated")) == (1, [])


def test_rotation_and_drift_together_are_each_announced(cluster, awx, org, name):
    cluster.secret("login", username="first")
    made = cluster.declare(
        "AnsibleCredential", name, organization=org, type="Machine", username_secret="login", description="d"
    )
    cluster.secret("login", username="second")
    awx.patch(made.url, {"description": "by hand"})
    cluster.sweep()
    assert made.events("SecretRotated") == ["Sent the changed Secret to AWX: inputs.username."]
    assert made.events("DriftRepaired") == ["Set back what was changed in AWX: description."]
