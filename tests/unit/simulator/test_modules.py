"""The unmodified awx.awx modules against the simulator.

They are called in this process, because a playbook would spend a second on starting each one.
"""

import json
import os
from importlib import import_module

import pytest
from ansible.module_utils import basic

from tests.simulator import Simulator

ORGANIZATION = {"organization": "Shop"}
IN_INVENTORY = {"inventory": "Servers"}
SURVEY = {
    "name": "",
    "description": "",
    "spec": [{"question_name": "Size", "variable": "size", "type": "integer", "required": False}],
}
STACK = [
    ("instance", {"hostname": "hop.example.invalid", "node_type": "hop", "listener_port": 27199}),
    ("instance", {"hostname": "edge.example.invalid", "node_type": "execution", "peers": ["hop.example.invalid"]}),
    ("instance_group", {"name": "edge", "instances": ["edge.example.invalid"]}),
    ("organization", {"name": "Shop", "instance_groups": ["default"]}),
    ("user", {"username": "alice", "password": "made-up", "update_secrets": False, **ORGANIZATION}),
    ("team", {"name": "Operators", **ORGANIZATION}),
    ("label", {"name": "web", **ORGANIZATION}),
    (
        "credential_type",
        {"name": "Key", "kind": "cloud", "inputs": {"fields": [{"id": "a", "label": "A", "type": "string"}]}},
    ),
    ("credential", {"name": "Login", "credential_type": "Machine", "inputs": {"username": "u"}, **ORGANIZATION}),
    (
        "credential",
        {
            "name": "Lookup",
            "credential_type": "HashiCorp Vault Secret Lookup",
            "inputs": {"url": "http://vault.example.invalid", "api_version": "v2"},
            **ORGANIZATION,
        },
    ),
    (
        "credential_input_source",
        {
            "input_field_name": "password",
            "target_credential": "Login",
            "source_credential": "Lookup",
            "metadata": {"secret_path": "/a", "secret_key": "k"},
        },
    ),
    ("execution_environment", {"name": "Tools", "image": "registry.invalid/tools:1", **ORGANIZATION}),
    (
        "notification_template",
        {
            "name": "Chat",
            "notification_type": "mattermost",
            "notification_configuration": {"mattermost_url": "http://chat.invalid", "mattermost_no_verify_ssl": False},
            **ORGANIZATION,
        },
    ),
    (
        "project",
        {"name": "Code", "scm_type": "git", "scm_url": "git://127.0.0.1/demo", "interval": 0.01, **ORGANIZATION},
    ),
    ("inventory", {"name": "Servers", "kind": "", "variables": {"a": 1}, **ORGANIZATION}),
    ("host", {"name": "db", **IN_INVENTORY}),
    ("group", {"name": "databases", "hosts": ["db"], **IN_INVENTORY}),
    (
        "inventory_source",
        {"name": "File", "source": "scm", "source_project": "Code", "source_path": "hosts.ini", **IN_INVENTORY},
    ),
    ("inventory", {"name": "Smart", "kind": "smart", "host_filter": "name=db", **ORGANIZATION}),
    ("inventory", {"name": "Built", "kind": "constructed", "input_inventories": ["Servers"], **ORGANIZATION}),
    (
        "job_template",
        {
            "name": "Deploy",
            "project": "Code",
            "playbook": "hello.yml",
            "credentials": ["Login"],
            "labels": ["web"],
            "instance_groups": ["edge"],
            "execution_environment": "Tools",
            "notification_templates_error": ["Chat"],
            "survey_enabled": True,
            "survey_spec": SURVEY,
            **IN_INVENTORY,
            **ORGANIZATION,
        },
    ),
    (
        "schedule",
        {
            "name": "Nightly",
            "unified_job_template": "Deploy",
            "rrule": "DTSTART:20990101T030000Z RRULE:FREQ=DAILY;INTERVAL=1",
        },
    ),
    ("workflow_job_template", {"name": "Release", "labels": ["web"], **ORGANIZATION}),
    ("workflow_job_template_node", {"workflow": "Release", "identifier": "last", "unified_job_template": "Deploy"}),
    (
        "workflow_job_template_node",
        {"workflow": "Release", "identifier": "first", "unified_job_template": "Code", "success_nodes": ["last"]},
    ),
    ("role", {"teams": ["Operators"], "role": "execute", "job_templates": ["Deploy"]}),
    ("role", {"users": ["alice"], "role": "member", "target_teams": ["Operators"]}),
    ("settings", {"settings": {"AWX_TASK_ENV": {"NO_PROXY": "localhost"}, "MAX_FORKS": 50}}),
]


@pytest.fixture
def run_module(monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # Otherwise every request loads the system's CA certificates, which takes longer than all the rest.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    with Simulator(speed=100) as simulator:

        def run(module, /, **arguments):
            login = {
                "controller_host": simulator.url,
                "controller_username": "admin",
                "controller_password": "password",
            }
            monkeypatch.setattr(basic, "_ANSIBLE_ARGS", json.dumps({"ANSIBLE_MODULE_ARGS": login | arguments}).encode())
            with pytest.raises(SystemExit):
                import_module(f"ansible_collections.awx.awx.plugins.modules.{module}").main()
            return json.loads(capsys.readouterr().out)

        yield run


def test_a_stack_is_built_stays_unchanged_runs_and_is_removed(run_module):
    for changed in (True, False):
        for module, arguments in STACK:
            result = run_module(module, **arguments)
            assert (result.get("msg"), result["changed"]) == (None, changed), (module, arguments)

    assert (
        run_module("inventory_source_update", name="File", wait=True, interval=0.01, **IN_INVENTORY)["status"]
        == "successful"
    )
    assert run_module("workflow_launch", name="Release", interval=0.01)["status"] == "successful"
    assert run_module("inventory", name="Copy", copy_from="Servers", kind="", **ORGANIZATION)["changed"]
    assert not run_module("group", name="databases", inventory="Copy", hosts=["db"])["changed"]

    for module, name in (("job_template", "Deploy"), ("project", "Code"), ("organization", "Shop")):
        assert run_module(module, name=name, state="absent")["changed"]


def test_a_failed_sync_fails_the_project_module(run_module):
    result = run_module("project", name="Gone", scm_type="git", scm_url="git://127.0.0.1/absent", interval=0.01)

    assert result["failed"]
    assert "failed" in result["msg"]
