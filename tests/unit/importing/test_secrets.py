"""No secret reaches a manifest or a message."""

from pathlib import Path

import pytest
import yaml

from tests.support.moving_in import encrypted

TEMPLATE = "controller_templates:\n  - name: T\n    project: P\n    playbook: a.yml\n"


@pytest.fixture
def with_vault(imported):
    def run(text, *options):
        Path("password").write_text("open sesame\n")
        files = {"a.yml": text, "vault.yml": encrypted("hidden: hunter2\npin: 48151623\n")}
        return imported(files, "--vault-password-file=password", *options)

    return run


def test_secrets_become_references_and_are_written_apart(with_vault):
    text = """
        controller_credential_types:
          - {name: Api, inputs: {fields: [{id: address}, {id: magic, secret: true}]}}
        controller_credentials:
          - {name: A, credential_type: Api, inputs: {address: here, magic: s3cret-1}}
          - {name: B, credential_type: Unknown, inputs: {username: "{{ hidden }}", blob: s3cret-2, password: ASK}}
        controller_notifications:
          - name: N
            notification_type: webhook
            notification_configuration: {url: "https://example.com", password: s3cret-3, headers: {X-Key: s3cret-4}}
        aap_user_accounts: [{user: ann, password: "{{ pin }}"}]
        controller_settings: {AUTH_LDAP_BIND_PASSWORD: s3cret-5, AWX_TASK_ENV: {A: "{{ hidden }}"}, MAX_FORKS: 9}
        controller_templates:
          - name: T
            host_config_key: s3cret-6
            survey: {spec: [{variable: code, type: password, default: s3cret-7}]}
        controller_schedules: [{name: S, unified_job_template: T, extra_data: {db_password: s3cret-8, size: 1}}]
    """
    result = with_vault(text, "--secrets-to=secrets.yaml")
    assert result.specs["credential/a"]["inputs"] == {"address": "here"}
    assert result.specs["credential/b"]["inputs"] == {"password": "ASK"}
    assert result.specs["settings/settings"]["settings"] == {"MAX_FORKS": 9}
    assert not [word for word in ("s3cret", "hunter2", "48151623") if word in result.text + result.report]
    secrets = {
        each["metadata"]["name"]: each["stringData"] for each in yaml.safe_load_all(Path("secrets.yaml").read_text())
    }
    reference = result.specs["user/ann"]["password_from"]
    assert secrets[reference["name"]][reference["key"]] == "48151623"
    assert secrets["settings-settings"]["AWX_TASK_ENV"] == '{"A": "hunter2"}'
    assert str(secrets).count("s3cret") == 8
    assert Path("secrets.yaml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "field",
    [
        "extra_vars: {db: '{{ hidden }}'}",
        "extra_vars: {db: '{{ hidden | b64encode }}'}",
        "extra_vars: {db: '{{ encoded }}'}",
        "extra_vars: '{{ {\"db\": pin} }}'",
        "extra_vars: {db_password: hunter2}",
        "description: 'Log in with {{ hidden }}'",
        "labels: ['{{ hidden }}']",
    ],
)
def test_a_secret_in_a_field_that_no_secret_can_fill_is_not_imported(with_vault, field):
    text = f"{TEMPLATE}    {field}\nencoded: '{{{{ hidden | b64encode }}}}'"
    refused = with_vault(text)
    assert (refused.status, refused.text, "in/a.yml:5: " in refused.report) == (1, "", True)
    assert "hunter2" not in refused.report
    assert field.partition(":")[0] not in with_vault(text, "--skip-unsupported").spec


def test_a_variable_can_be_allowed(with_vault):
    text = TEMPLATE + "    extra_vars: {db: '{{ hidden }}'}"
    assert with_vault(text, "--allow-variable=db").spec["extra_vars"] == {"db": "hunter2"}


def test_ansibles_messages_do_not_bring_a_value_along(with_vault):
    result = with_vault("both: {a: '{{ missing }}', b: hunter2}\naap_teams: [name: '{{ both.b }}{{ hidden + 1 }}']")
    assert (result.status, "hunter2" in result.report) == (1, False)


def test_a_password_that_the_collection_would_not_update_is_left_to_awx(imported):
    text = """
        aap_user_accounts: [{user: ann}, {user: bob, password: first, update_secrets: false}]
        controller_credentials:
          - {name: A, credential_type: Machine, update_secrets: no, inputs: {username: a, password: first}}
    """
    specs = imported(text).specs
    assert specs["user/ann"]["password"] == specs["user/bob"]["password"] == "$encrypted$"
    assert specs["credential/a"]["inputs"] == {"username": "a", "password": "$encrypted$"}


def test_secrets_are_not_written_among_the_manifests(imported):
    assert "outside" in imported(TEMPLATE, "--output=out", "--secrets-to=out/secrets.yaml").report
