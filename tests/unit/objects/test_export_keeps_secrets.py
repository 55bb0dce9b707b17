"""No secret reaches Git unasked, and none in AWX is overwritten."""

import json

import pytest
from belfry.objects.exporting.suspects import check_no_secrets
from belfry.problems import PermanentError

from tests.support.exports import run_export

VALUE = "made-up-xyzzy"
NAMES = [
    "db_pw",
    "smtp_pwd",
    "password1",
    "db_passwords",
    "password_service_account",
    "token_for_admin_account",
    "adminPasswordHash",
    "private_key_pem",
    "ssh_keys",
    "ansible_become_pass",
]


def check(spec, allowed=()):
    check_no_secrets([{"kind": "AnsibleInventory", "spec": {"name": "a", **spec}}], [], allowed)


@pytest.mark.parametrize(
    ("spec", "place"),
    [
        *(({"variables": {name: VALUE}}, f"variables > {name}") for name in NAMES),
        ({"variables": f"# Why.\nusers:\n- {{name: a, password: {VALUE}}}"}, "variables > users > password"),
        ({"variables": {"ssh_keys": {"deploy": [VALUE]}}}, "variables > ssh_keys"),
        ({"variables": {"db_pw": 123456}}, "variables > db_pw"),
        ({"variables": f"# db_pw: {VALUE}"}, "variables > (comment) > db_pw"),
        ({"variables": {"dsn": f"host=db password={VALUE}"}}, "variables > dsn > password"),
        ({"variables": {"db": f"postgres://app:{VALUE}@db/app"}}, "variables > db"),
        ({"variables": {"pem": f"-----BEGIN OPENSSH PRIVATE KEY-----\n{VALUE}"}}, "variables > pem"),
        ({"hosts": [{"name": "web", "variables": {"db_pw": VALUE}}]}, "hosts > web > variables > db_pw"),
        ({"sources": [{"name": "vm", "source_vars": {"password": VALUE}}]}, "sources > vm > source_vars > password"),
        ({"workflow_nodes": [{"identifier": "a", "extra_data": {"db_pw": VALUE}}]}, "a > extra_data > db_pw"),
        ({"survey_spec": {"spec": [{"variable": "db_pw", "default": VALUE}]}}, "survey_spec > db_pw"),
        ({"pod_spec_override": {"env": [{"name": "API_TOKEN", "value": VALUE}]}}, "env > API_TOKEN"),
        ({"injectors": {"env": {"API_TOKEN": VALUE}}}, "injectors > env > API_TOKEN"),
        ({"scm_url": f"https://git:{VALUE}@git.example.com/a.git"}, "scm_url"),
    ],
)
def test_what_looks_like_a_secret_is_named_until_it_is_allowed(spec, place):
    with pytest.raises(PermanentError) as refusal:
        check(spec, ["other"])
    assert f"{place}\n" in refusal.value.message
    assert VALUE not in refusal.value.message
    check(spec, [place.split(" > ")[-1]])
    check(spec, ["*"])


@pytest.mark.parametrize(
    "variables",
    [
        {"db_pw": "{{ vault_db_pw }}", "use_token": True, "password": "", "password_length": 12},
        {"db_pw": {"__ansible_vault": "$ANSIBLE_VAULT;1.1;AES256\n3039"}, "token": "$encrypted$"},
        "db_pw: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  3039",
        {"repository": "ssh://git@git.example.com/a.git", "dsn": "password={{ db_pw }}"},
        {"imagePullSecrets": [{"name": "registry"}], "tolerations": [{"key": "gpu", "value": "yes"}]},
    ],
)
def test_what_only_points_to_a_secret_is_exported(variables):
    check({"variables": variables})


def test_the_command_writes_nothing_while_a_variable_looks_like_a_secret(awx, name, org, tmp_path):
    place = {"name": name, "organization": awx.named("organizations/", org)["id"]}
    awx.post("inventories/", {"variables": f"db_pw: {VALUE}", **place})
    inputs = {"fields": [{"id": "api_token", "label": "Token"}]}
    shown = awx.post("credential_types/", {"name": name, "kind": "cloud", "inputs": inputs})["id"]
    awx.post("credentials/", {"credential_type": shown, "inputs": {"api_token": VALUE}, **place})
    stopped = run_export(awx, name, f"--output={tmp_path}/awx")
    assert (stopped.status, stopped.text, list(tmp_path.iterdir())) == (1, "", [])
    assert f'- AnsibleInventory "{name}": variables > db_pw' in stopped.report
    assert f'- AnsibleCredential "{name}": inputs > api_token' in stopped.report
    export = run_export(awx, name, "--allow-variable=db_pw", "--allow-variable=api_*")
    assert export.spec("AnsibleInventory", name)["variables"] == {"db_pw": VALUE}


def test_a_token_in_a_webhooks_address_moves_to_a_secret(awx, name, org):
    settings = {"url": f"https://hooks.example.com/services/{'x1' * 12}", "headers": {}}
    hook = {"name": name, "notification_type": "webhook", "notification_configuration": settings}
    awx.post("notification_templates/", hook | {"organization": awx.named("organizations/", org)["id"]})
    export = run_export(awx, name)
    assert "x1x1" not in export.text + export.report
    assert "url" in export.spec("AnsibleNotificationTemplate", name)["notification_configuration_from"]


def test_passwords_need_no_secret_and_outlast_an_edit_in_awx(awx, cluster, name, org, writes):
    place = awx.named("organizations/", org)
    machine = awx.named("credential_types/", "Machine")["id"]
    fields = {"name": name, "organization": place["id"], "credential_type": machine, "description": "Ours"}
    credential = awx.post("credentials/", fields | {"inputs": {"username": "deploy", "password": VALUE}})
    awx.post(f"{place['url']}users/", {"id": awx.post("users/", {"username": name, "password": VALUE})["id"]})
    export = run_export(awx, name)
    assert f'- credential "{name}": password\n- user "{name}": password' in export.report
    export.apply(cluster)
    assert writes == []
    awx.patch(credential["url"], {"description": "Theirs"})
    cluster.sweep()
    assert awx.get(credential["url"])["description"] == "Ours"
    assert "password" not in json.dumps(writes).replace('"password": "$encrypted$"', "")
