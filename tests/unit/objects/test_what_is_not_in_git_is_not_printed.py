"""Text that only AWX holds in a free-form map stays out of diffs, status, Events and messages."""

import json
import random

import pytest

from tests.support.diffs import edited, resource, run_command

RRULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
SECRET_KEYS = [
    *("db_pw", "smtp_pwd", "password1", "db_passwords", "password_service_account", "token_for_admin_account"),
    *("adminPasswordHash", "private_key_pem", "ssh_keys"),
]


@pytest.fixture
def inventory(awx, name):
    """Gives AWX's host db1 the `stored` variables, and returns a manifest that declares others."""
    number = awx.post("inventories/", {"name": name, "organization": 1})["id"]
    host = awx.post("hosts/", {"name": "db1", "inventory": number})

    def make(stored, declared):
        awx.patch(f"hosts/{host['id']}/", {"variables": json.dumps(stored)})
        hosts = [{"name": "db1", "variables": declared}]
        return resource("AnsibleInventory", name, organization="Default", hosts=hosts)

    return make


def variable_lines(result):
    return [line.strip().replace("hosts.db1.variables.", "") for line in result.text.splitlines() if "db1" in line]


def test_only_show_values_prints_awxs_text_and_it_still_hides_secrets(diff, inventory):
    stored = {"dsn": "hunter2", "port": 1, "proxy": None, "zones": ["a", "hunter2"]}
    stored |= dict.fromkeys(SECRET_KEYS, "hunter2") | {"api_tokens": {"hunter2": "ann"}}
    document = inventory(stored, {"port": 2, "zones": ["a"]})
    secrets = [f"- {key}: (secret)" for key in (*SECRET_KEYS, "api_tokens")]
    assert variable_lines(diff([document], [document])) == [
        "~ port: 1 -> 2",
        '~ zones: ["a", "(differs)"] -> ["a"]',
        "- dsn: (differs)",
        "- proxy: (null)",
        *secrets,
    ]
    shown = variable_lines(diff([document], [document], "--show-values"))
    assert shown[1:] == ['~ zones: ["a", "hunter2"] -> ["a"]', '- dsn: "hunter2"', "- proxy: (null)", *secrets]


def test_text_of_the_old_manifest_is_shown_unless_it_is_under_a_secrets_key_there(diff, inventory):
    stored = {"tier": "gold", "copy": "hunter2", "db_pw": "hunter2"}
    before, after = inventory(stored, "tier: gold\ndb_pw: hunter2"), inventory(stored, {"tier": "silver"})
    assert variable_lines(diff([after], [before])) == [
        '~ tier: "gold" -> "silver"',
        "- copy: (differs)",
        "- db_pw: (secret)",
    ]


def random_value(rng, text, depth=0):
    shape = rng.choice(["text", "number", "list", "map"] if depth < 3 else ["text"])
    if shape == "list":
        return [random_value(rng, text, depth + 1) for _ in range(rng.randint(0, 2))]
    if shape == "map":
        return {key: random_value(rng, text, depth + 1) for key in rng.sample("abc", rng.randint(0, 3))}
    return rng.choice([text, f"declared\n{text}", f" {text}"]) if shape == "text" else rng.randint(0, 1)


def test_no_shape_of_variables_lets_awxs_text_through(diff, inventory):
    rng = random.Random(0)
    stored, declared = ({f"v{n}": random_value(rng, text) for n in range(300)} for text in ("hunter2", "declared"))
    document = inventory(stored, declared)
    assert "hunter2" not in diff([document], [document], "-ojson").text
    assert "hunter2" in diff([document], [document], "-ojson", "--show-values").text


def every_free_form_map(name, text):
    template = {"name": name, "type": "job_template"}
    return [
        resource("AnsibleInventory", name, variables={"a": text}, groups=[{"name": "g", "variables": {"a": text}}]),
        resource(
            "JobTemplate",
            name,
            **DEMO,
            extra_vars={"a": text},
            ask_variables_on_launch=True,
            questions=[{"variable": "q", "default": text}],
        ),
        resource("AnsibleSchedule", name, unified_job_template=template, rrule=RRULE, extra_data={"a": text}),
        resource(
            "WorkflowTemplate",
            name,
            workflow_nodes=[{"identifier": "a", "unified_job_template": template, "extra_data": {"a": text}}],
        ),
        resource("AnsibleCredential", name, credential_type="Machine", inputs={"username": text}),
        resource("AnsibleCredentialType", name, injectors={"env": {"A": text}}),
        resource(
            "AnsibleNotificationTemplate",
            name,
            notification_type="webhook",
            notification_configuration={"url": "https://alerts.invalid/", "headers": {}, "username": text},
            messages={"error": {"message": text}},
        ),
        resource("AnsibleSettings", name, settings={"AWX_TASK_ENV": {"A": text}}),
    ]


def test_it_holds_for_every_free_form_map_and_wherever_it_is_reported(diff, cluster, name, tmp_path):
    handles = [cluster.add(each) for each in every_free_form_map(name, "hunter2")]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    documents = every_free_form_map(name, "declared")
    text = diff(documents, documents).text
    assert (text.count('(differs) -> "declared"'), "hunter2" in text) == (11, False), text
    checked = run_command("check", tmp_path / "new.yaml").text
    assert (checked.count("Differs"), "hunter2" in checked) == (len(documents), False)
    for handle, document in zip(handles, documents, strict=True):
        handle.edit(**edited(document, observe_only=True)["spec"])
        assert {(each["awx"], each["spec"]) for each in handle.status["differences"]} == {("(differs)", "declared")}
        assert "hunter2" not in json.dumps(handle.status)
