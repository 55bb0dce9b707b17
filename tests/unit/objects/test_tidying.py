"""AWX completes and tidies some of what it is sent. That is neither drift nor a value that was not kept."""

import pytest

FIELD = {"id": "token", "label": "Token"}
ORG = {"organization": "Default"}
TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
NODE = {"identifier": "only", "unified_job_template": "Demo Job Template"}
RULE = "DTSTART:20990101T000000Z\nRRULE:FREQ=DAILY;INTERVAL=1\n"
CASES = {
    "untyped field": ("AnsibleCredentialType", {"inputs": {"fields": [FIELD]}}),
    "untyped field as text": ("AnsibleCredentialType", {"inputs": "fields:\n- {id: token, label: Token}\n"}),
    "block description": ("AnsibleTeam", {**ORG, "description": " One line.\nAnother.\n"}),
    "template texts": ("JobTemplate", {**TEMPLATE, "description": "Text\n", "limit": "web \n", "start_at_task": " a "}),
    "host texts": ("AnsibleInventory", {**ORG, "hosts": [{"name": "a", "description": "Text\n"}]}),
    "IPv6 host": ("AnsibleInventory", {**ORG, "hosts": [{"name": "2001:db8::1"}]}),
    "smart filter": ("AnsibleInventory", {**ORG, "kind": "smart", "host_filter": "name=a\n"}),
    "project texts": (
        "AnsibleProject",
        {**ORG, "scm_type": "git", "scm_url": "git://127.0.0.1/demo\n", "scm_branch": "main\n"},
    ),
    "image": ("AnsibleExecutionEnvironment", {"image": "x.invalid/y\n"}),
    "pod spec": ("AnsibleInstanceGroup", {"is_container_group": True, "pod_spec_override": "kind: Pod\n"}),
    "rule": ("AnsibleSchedule", {"unified_job_template": "Demo Job Template", "rrule": RULE, "limit": "web\n"}),
    "node texts": ("WorkflowTemplate", {**ORG, "limit": "web\n", "workflow_nodes": [NODE | {"limit": "web\n"}]}),
    "user": ("AnsibleUser", {"email": "A@Example.INVALID", "first_name": "A ", "password": "made-up-password"}),
    "credential": (
        "AnsibleCredential",
        {**ORG, "type": "Machine", "inputs": {"username": "me\n", "become_method": "", "password": ""}},
    ),
    "setting": ("AnsibleSettings", {"settings": {"CUSTOM_LOGIN_INFO": "Welcome\n"}}),
}


@pytest.mark.parametrize(("kind", "spec"), CASES.values(), ids=CASES)
def test_a_tidied_value_is_in_sync_and_not_written_again(cluster, name, writes, kind, spec):
    made = cluster.declare(kind, name, **spec)
    assert made.reason != "NotKept", made.message
    cluster.sweep_until(lambda: made.ready)
    writes.clear()
    cluster.restart()
    assert (cluster.sweep(), writes) == ([], [])


def test_an_edit_beside_a_tidied_value_still_arrives(cluster, awx, name):
    kind = cluster.declare("AnsibleCredentialType", name, inputs={"fields": [FIELD]})
    user = cluster.declare("AnsibleUser", name, email="A@Example.INVALID", password="made-up-password")
    assert awx.get(user.url)["email"] == "A@example.invalid"
    kind.edit(inputs={"fields": [FIELD | {"type": "boolean"}]})
    user.edit(email="a@Example.INVALID")
    assert awx.get(kind.url)["inputs"]["fields"] == [FIELD | {"type": "boolean"}]
    assert awx.get(user.url)["email"] == "a@example.invalid"


def test_a_host_name_that_awx_would_split_is_refused_before_any_write(cluster, name, writes):
    made = cluster.declare("AnsibleInventory", name, **ORG, hosts=[{"name": "a:2222"}])
    assert (made.reason, writes) == ("InvalidSpec", [])
    assert 'Host "a:2222" has a port in its name' in made.message


def test_a_secret_that_is_emptied_leaves(cluster, awx, name):
    made = cluster.declare("AnsibleCredential", name, **ORG, type="Machine", inputs={"username": "u", "password": "pw"})
    made.edit(inputs={"username": "", "password": ""})
    assert made.ready, made.message
    assert awx.get(made.url)["inputs"] == {"username": ""}
