"""Edits arrive, removals too, and what stays keeps its id."""

import json

import pytest


def test_field_taken_out_returns_to_its_default_and_undeclared_ones_stay(awx, template):
    made = template(description="old", limit="web, db", forks=3, execution_environment="AWX EE (latest)")
    awx.patch(made.url, {"job_tags": "by-hand"})
    made.edit(description=None, limit=None, forks=None, execution_environment=None)
    row = awx.get(made.url)
    assert [row[key] for key in ("description", "limit", "forks", "execution_environment")] == ["", "", 0, None]
    assert row["job_tags"] == "by-hand"
    assert made.ready


def test_inventory_can_give_way_to_a_prompt(awx, template):
    made = template()
    made.edit(inventory=None, ask_inventory_on_launch=True)
    assert made.ready, made.message
    assert awx.get(made.url)["inventory"] is None


def test_changed_name_renames(awx, template, name):
    made = template()
    number = made.id
    made.edit(name=f"{name} renamed")
    assert awx.named("job_templates/", f"{name} renamed")["id"] == number == made.id
    assert awx.items("job_templates/", name=name) == []


def test_credentials_labels_and_survey_leave(cluster, awx, template, name, names_at):
    cluster.declare("AnsibleCredential", name, organization="Default", credential_type="Machine")
    made = template(credentials="Demo Credential", labels=[name, "kept"], questions=[{"variable": "a"}])
    made.edit(credentials=[name], labels=["kept"], questions=None)
    assert (names_at(made.url + "credentials/"), names_at(made.url + "labels/")) == ([name], ["kept"])
    assert (awx.get(made.url + "survey_spec/"), awx.get(made.url)["survey_enabled"]) == ({}, False)
    made.edit(credentials=None, labels=[name])
    assert (names_at(made.url + "credentials/"), names_at(made.url + "labels/")) == ([], [name])


def test_more_labels_than_a_summary_shows_are_still_compared(cluster, template, name, names_at, writes):
    made = template(labels=[f"{name}-{number}" for number in range(12)])
    made.edit(labels=[f"{name}-{number}" for number in range(1, 12)])
    assert len(names_at(made.url + "labels/")) == 11
    assert cluster.sweep() == []


def test_instance_groups_keep_the_declared_order(cluster, template, name, names_at):
    first, second = (f"{name}-{suffix}" for suffix in "ab")
    for group in (first, second):
        cluster.declare("AnsibleInstanceGroup", group)
    made = template(instance_groups=[first, second, "default"])
    made.edit(instance_groups=[first, "default", second])
    assert names_at(made.url + "instance_groups/") == [first, "default", second]


def test_workflow_graph_follows_the_spec(cluster, awx, org, name):
    def graph():
        nodes = {node["id"]: node for node in awx.items(made.url + "workflow_nodes/")}
        return {
            node["identifier"]: node
            | {"next": [nodes[at]["identifier"] for at in node["success_nodes"] + node["always_nodes"]]}
            for node in nodes.values()
        }

    job = {"unified_job_template": "Demo Job Template++Default"}
    login = {"name": "Demo Credential", "organization": "Default"}
    approval = {"name": "Go?", "type": "workflow_approval", "timeout": 5}
    made = cluster.declare(
        "WorkflowTemplate",
        name,
        organization=org,
        workflow_nodes=[
            {"identifier": "a", **job, "limit": "x", "credentials": [login], "success_nodes": ["b", "c"]},
            {"identifier": "b", **job},
            {"identifier": "c", **job},
            {"identifier": "d", "unified_job_template": approval},
            {"identifier": "e", **job, "limit": "y"},
        ],
    )
    before = graph()
    assert sorted(before["a"]["next"]) == ["b", "c"]
    made.edit(
        workflow_nodes=[
            {"identifier": "a", **job},
            {"identifier": "b", **job, "always_nodes": ["a"]},
            {"identifier": "d", "unified_job_template": approval | {"timeout": 9}},
            {"identifier": "e", "unified_job_template": approval},
        ]
    )
    after = graph()
    assert made.ready, made.message
    assert {key: node["id"] for key, node in after.items()} == {key: before[key]["id"] for key in "abde"}
    assert (after["a"]["next"], after["b"]["next"], after["a"]["limit"]) == ([], ["a"], None)
    assert awx.items(f"workflow_job_template_nodes/{after['a']['id']}/credentials/") == []
    assert [after[key]["summary_fields"]["unified_job_template"]["timeout"] for key in "de"] == [9, 5]
    assert cluster.sweep() == []
    made.edit(workflow_nodes=None)
    assert graph() == {}


def test_nodes_in_the_modules_format_are_understood(cluster, awx, name):
    template = {"name": "Demo Job Template", "type": "job_template", "inventory": {"organization": {"name": "Default"}}}
    related = {
        "success_nodes": [{"identifier": "two"}, {"identifier": "gone"}],
        "credentials": [{"name": "Demo Credential"}],
    }
    nodes = [
        {
            "identifier": "one",
            "unified_job_template": template,
            "inventory": {"name": "Demo Inventory"},
            "related": related,
        },
        {"identifier": "two", "unified_job_template": template},
        {"identifier": "gone", "state": "absent"},
    ]
    made = cluster.declare("WorkflowTemplate", name, organization="Default", workflow_nodes=nodes, labels="a,b")
    rows = {node["identifier"]: node for node in awx.items(made.url + "workflow_nodes/")}
    assert made.ready, made.message
    assert rows.keys() == {"one", "two"}
    assert rows["one"]["success_nodes"] == [rows["two"]["id"]]


def test_hosts_groups_and_sources_leave_but_those_of_others_stay(cluster, awx, org, name, names_at):
    source = {"name": "git", "source": "scm", "source_project": "Demo Project++Default", "source_path": "hosts.ini"}
    hosts = [
        {"name": "a", "variables": {"x": 1}, "groups": ["web"]},
        {"name": "b", "groups": ["web", "db"]},
        {"name": "c"},
    ]
    made = cluster.declare("AnsibleInventory", name, organization=org, hosts=hosts, sources=[source])
    cluster.sweep_until(lambda: made.ready)
    kept, web = (awx.items(made.url + path, name=title)[0] for path, title in (("hosts/", "a"), ("groups/", "web")))
    awx.post(f"groups/{web['id']}/hosts/", {"name": "theirs"})
    made.edit(hosts=[{"name": "a", "groups": ["web"]}, {"name": "b"}], sources=None)
    imported = ["web1", "web2"]
    assert sorted(names_at(made.url + "hosts/")) == ["a", "b", "theirs", *imported]
    assert sorted(names_at(f"groups/{web['id']}/hosts/")) == ["a", "theirs", *imported]
    assert (names_at(made.url + "groups/"), names_at(made.url + "inventory_sources/")) == (["web"], [])
    assert awx.get(f"hosts/{kept['id']}/")["variables"] == ""


def test_copied_inventory_is_then_edited_like_any_other(cluster, awx, name):
    made = cluster.declare(
        "AnsibleInventory", name, organization="Default", copy_from="Demo Inventory", description="mine"
    )
    assert made.ready, made.message
    assert awx.get(made.url)["description"] == "mine"
    assert made.id != awx.named("inventories/", "Demo Inventory")["id"]


def test_what_the_modules_cannot_clear_is_cleared(cluster, awx, org, name):
    inputs = {"fields": [{"id": "a", "label": "A", "type": "string"}]}
    kind = cluster.declare("AnsibleCredentialType", name, inputs=inputs, injectors={"env": {"A": "{{ a }}"}})
    image = cluster.declare("AnsibleExecutionEnvironment", name, image="x.invalid/y", organization=org, pull="always")
    login = cluster.declare(
        "AnsibleCredential", name, organization=org, type="Machine", inputs={"username": "u"}, description="d"
    )
    kind.edit(injectors=None)
    image.edit(pull=None)
    login.edit(inputs=None, description=None)
    assert (awx.get(kind.url)["injectors"], awx.get(image.url)["pull"]) == ({}, "")
    assert (awx.get(login.url)["inputs"], awx.get(login.url)["description"]) == ({}, "")


def test_notification_texts_and_type_can_change(cluster, awx, org, name):
    webhook = {"url": "https://x.invalid/", "headers": {}, "http_method": "PUT"}
    messages = {"error": {"body": '{"a": 1}'}, "success": {"message": "fine"}}
    made = cluster.declare(
        "AnsibleNotificationTemplate",
        name,
        organization=org,
        notification_type="webhook",
        notification_configuration=webhook,
        messages=messages,
    )
    made.edit(
        messages={"success": {"message": "fine"}},
        notification_configuration={"url": "https://x.invalid/", "headers": {}},
    )
    row = awx.get(made.url)
    assert made.ready, made.message
    assert (row["messages"]["error"]["body"], row["notification_configuration"]["http_method"]) == (None, "POST")
    made.edit(notification_type="slack", notification_configuration={"token": "inline", "channels": ["#ops"]})
    assert awx.get(made.url)["notification_configuration"] == {"token": "$encrypted$", "channels": ["#ops"]}
    assert cluster.sweep() == []


def test_input_sources_come_and_go(cluster, awx, org, name):
    store = {"url": "https://vault.invalid", "token": "t0ken", "api_version": "v1"}
    cluster.declare(
        "AnsibleCredential", f"{name}-store", organization=org, type="HashiCorp Vault Secret Lookup", inputs=store
    )
    metadata = {"secret_path": "/kv/web", "secret_key": "password"}
    source = {"input_field_name": "password", "source_credential": f"{name}-store", "metadata": metadata}
    made = cluster.declare("AnsibleCredential", name, organization=org, type="Machine", input_sources=[source])
    assert made.ready, made.message
    assert [row["metadata"] for row in awx.items(made.url + "input_sources/")] == [metadata]
    made.edit(input_sources=None)
    assert awx.items(made.url + "input_sources/") == []


def test_personal_credential_is_made_once(cluster, awx, name):
    made = cluster.declare("AnsibleCredential", name, user="admin", type="Machine")
    cluster.restart()
    assert made.ready, made.message
    assert awx.named("credentials/", name)["organization"] is None


def test_schedules_of_two_templates_may_share_a_name(cluster, awx, name):
    rule = "DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1"
    one = cluster.declare("AnsibleSchedule", "one", name=name, rrule=rule, unified_job_template="Demo Stats", limit="x")
    two = cluster.declare("AnsibleSchedule", "two", name=name, rrule=rule, unified_job_template="Demo Sleep")
    one.edit(limit=None)
    assert one.id != two.id
    assert (one.ready, two.ready, awx.get(one.url)["limit"]) == (True, True, None)


def test_members_and_roles_leave(cluster, awx, org, name, names_at):
    read, run = ({"role": role, "job_template": "Demo Job Template++Default"} for role in ("read", "execute"))
    user = cluster.declare("AnsibleUser", name, password="Passw0rd-inline", roles=[read])
    team = cluster.declare("AnsibleTeam", name, organization=org, members=[name], roles=[read, run])
    team.edit(members=[], roles=[run])
    awx.post(
        user.url + "roles/",
        {"id": awx.named("organizations/", org)["summary_fields"]["object_roles"]["member_role"]["id"]},
    )
    user.edit(roles=None)
    assert (names_at(team.url + "users/"), names_at(team.url + "roles/")) == ([], ["Execute"])
    assert names_at(user.url + "roles/") == ["Member"]


def test_mesh_nodes_peer_and_join_groups(cluster, awx, name, names_at):
    node = cluster.declare("AnsibleInstance", name, peers=[f"{name}-hop"], managed_by_policy=False)
    assert node.reason == "PeerNotFound"
    cluster.declare("AnsibleInstance", f"{name}-hop", node_type="hop", listener_port=27199)
    cluster.sweep()
    group = cluster.declare("AnsibleInstanceGroup", name, instances=[name])
    assert (len(awx.get(node.url)["peers"]), names_at(group.url + "instances/")) == (1, [name])
    node.edit(peers=None)
    group.edit(instances=None)
    assert (awx.get(node.url)["peers"], names_at(group.url + "instances/")) == ([], [])
    node.edit(state="absent")
    assert node.reason == "Absent"
    assert [row for row in awx.items("instances/", hostname=name) if row["node_state"] != "deprovisioning"] == []


def test_setting_taken_out_returns_to_its_default(cluster, awx, name):
    cluster.secret(name, env='{"HTTPS_PROXY": "http://proxy.invalid:3128"}\n')
    from_secret = {"AWX_TASK_ENV": {"name": name, "key": "env"}}
    made = cluster.declare("AnsibleSettings", name, settings={"MAX_FORKS": 77}, settings_from=from_secret)
    stored = awx.get("settings/all/")
    made.edit(settings=None, settings_from=None)
    assert (stored["MAX_FORKS"], stored["AWX_TASK_ENV"]) == (77, {"HTTPS_PROXY": "http://proxy.invalid:3128"})
    assert [awx.get("settings/all/")[key] for key in ("MAX_FORKS", "AWX_TASK_ENV")] == [200, {}]


def test_name_that_is_a_number_does_not_take_the_object_with_that_id(awx, template):
    demo = awx.named("job_templates/", "Demo Job Template")
    made = template(name=str(demo["id"]), deletion_policy="Delete")
    number = made.id
    made.delete()
    assert number != demo["id"]
    assert awx.get(f"job_templates/{demo['id']}/")["name"] == "Demo Job Template"


@pytest.mark.parametrize(("before", "after"), [(1, True), (0, False), ("1", 1)])
def test_variable_that_changes_only_its_type_arrives(awx, template, before, after):
    made = template(extra_vars={"flag": before})
    made.edit(extra_vars={"flag": after})
    assert type(json.loads(awx.get(made.url)["extra_vars"])["flag"]) is type(after)


def test_answer_that_changes_only_its_type_arrives(cluster, awx, name):
    rule = "DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1"
    made = cluster.declare("AnsibleSchedule", name, rrule=rule, unified_job_template="Demo Stats", extra_data={"a": 1})
    made.edit(extra_data={"a": True})
    assert awx.get(made.url)["extra_data"]["a"] is True


def test_group_that_leaves_takes_no_host_along(cluster, awx, org, name, names_at):
    made = cluster.declare("AnsibleInventory", name, organization=org, hosts=[{"name": "a", "groups": ["web"]}])
    kept = awx.named(made.url + "hosts/", "a")["id"]
    awx.post(f"groups/{awx.named(made.url + 'groups/', 'web')['id']}/hosts/", {"name": "theirs"})
    made.edit(hosts=[{"name": "a"}])
    assert (sorted(names_at(made.url + "hosts/")), names_at(made.url + "groups/")) == (["a", "theirs"], [])
    assert awx.named(made.url + "hosts/", "a")["id"] == kept
