"""What the collection's roles would send, for each type."""

import json

import pytest
import yaml

SHOP = {"name": "Shop", "type": "organization"}


def test_resources_observe_unless_told_to_manage(imported):
    text = "aap_organizations: [name: Shop]"
    assert yaml.safe_load(imported(text).text)["spec"]["observe_only"] is True
    assert "observe_only" not in imported(text, "--manage").text


@pytest.mark.parametrize(
    ("variable", "entry", "expected"),
    [
        ("templates", "ask_tags: yes, forks: '5', job_tags: '', labels: []", {"ask_tags_on_launch": True, "forks": 5}),
        (
            "templates",
            "survey: {spec: []}, related: {labels: [name: a]}",
            {"survey_spec": {"spec": []}, "labels": ["a"]},
        ),
        ("templates", "limit: '', new_name: B", {"limit": "", "name": "B", "previous_names": ["A"]}),
        (
            "templates",
            "extra_vars: {a: !unsafe '{{ b }}', c: '{  { d }}'}",
            {"extra_vars": {"a": "{{ b }}", "c": "{  { d }}"}},
        ),
        ("templates", "extra_vars: {a: 1.0, b: null}", {"extra_vars": "a: 1.0\nb: null\n"}),
        (
            "projects",
            "scm_credential: K, job_timeout: 9, wait: true",
            {"credential": "K", "timeout": 9, "scm_type": "manual"},
        ),
        ("projects", "scm_type: git, scm_branch: 1.5, local_path: _7__a", {"scm_type": "git", "scm_branch": "1.5"}),
        ("projects", "state: absent, scm_url: x", {"state": "absent"}),
        (
            "credential_types",
            "injectors: {env: {A: '{  { a }}'}}",
            {"kind": "cloud", "injectors": {"env": {"A": "{{ a }}"}}},
        ),
        ("organizations", "new_name: B", {"name": "B", "previous_names": ["A"]}),
        (
            "applications",
            "redirect_uris: [a], client_type: confidential",
            {"authorization_grant_type": "password", "client_type": "confidential", "redirect_uris": ["a"]},
        ),
        ("execution_environments", "image: i", {"image": "i", "pull": "missing"}),
        ("organizations", "execution_environment: E, custom_virtualenv: ''", {"default_environment": "E"}),
        (
            "schedules",
            "unified_job_template: T, verbosity: 0, enabled: no",
            {"unified_job_template": "T", "enabled": False},
        ),
    ],
)
def test_spellings_defaults_and_empty_values(imported, variable, entry, expected):
    defaults = {"job_type": "run"} if variable == "templates" else {}
    assert imported(f"controller_{variable}: [{{name: A, {entry}}}]").spec == {"name": "A"} | defaults | expected


def test_enforced_defaults_are_managed(imported):
    spec = imported("aap_configuration_enforce_defaults: true\ncontroller_templates: [name: A]").spec
    assert (spec["limit"], spec["become_enabled"], spec["labels"], "credentials" in spec) == ("", False, [], False)


def test_a_name_that_only_another_organization_has_gets_that_organization(imported):
    text = """
        controller_projects: [{name: P, organization: Shop}]
        controller_inventories: [{name: C++, organization: Blog}]
        controller_credentials:
          - {name: Key, organization: Blog, credential_type: Machine}
          - {name: Own, organization: Blog, credential_type: Machine}
          - {name: Own, organization: Shop, credential_type: Machine}
        controller_templates: [{name: T, project: P, inventory: C++, credentials: [Key, Own, Unknown]}]
    """
    spec = imported(text).specs["jobtemplate/shop.t"]
    assert spec["inventory"] == "C[+][+]++Blog"
    assert spec["credentials"] == [{"name": "Key", "organization": "Blog"}, "Own", "Unknown"]


def test_hosts_groups_and_sources_go_into_their_inventory(imported):
    text = """
        controller_inventories: [{name: I, organization: Shop}]
        controller_hosts: [{name: a, inventory: I, enabled: false, variables: {x: '{  { y }}'}}]
        controller_bulk_hosts: [{inventory: I, hosts: [{name: b, enabled: false}]}]
        controller_groups: [{name: g, inventory: I, hosts: [a, cloudy], preserve_existing_hosts: true}]
        controller_inventory_sources: [{name: s, inventory: I, source: ec2, source_vars: {keyed_groups: [key: tags]}}]
    """
    result = imported(text)
    assert result.spec["hosts"] == [
        {"name": "a", "variables": {"x": "{{ y }}"}},
        {"name": "b", "enabled": False},
        {"name": "cloudy", "imported": True},
    ]
    assert result.spec["groups"] == [{"name": "g", "hosts": ["a", "cloudy"]}]
    assert result.spec["sources"] == [
        {"name": "s", "source": "ec2", "source_vars": {"keyed_groups": [{"key": "tags"}]}}
    ]
    assert "in/a.yml:2: The collection never sends `enabled: false`" in result.report


def test_both_forms_of_nodes_give_one_graph(imported):
    text = """
        controller_workflows:
          - name: A
            simplified_workflow_nodes:
              - {identifier: ask, approval_node: {name: Go, timeout: 60}, success_nodes: [run]}
              - {identifier: run, unified_job_template: T, lookup_organization: Shop, credentials: [K], verbosity: 0}
              - {identifier: old, state: absent}
          - name: B
            workflow_nodes:
              - identifier: ask
                unified_job_template: {name: Go, type: workflow_approval, timeout: 60}
                related: {success_nodes: [identifier: run], failure_nodes: []}
              - identifier: run
                unified_job_template: {name: T, organization: {name: Shop}}
                related: {credentials: [name: K]}
    """
    simplified, full = (spec["workflow_nodes"] for spec in imported(text).specs.values())
    approval = {"type": "workflow_approval", "name": "Go", "timeout": 60}
    assert simplified == full
    assert full == [
        {"identifier": "ask", "unified_job_template": approval, "success_nodes": ["run"]},
        {"identifier": "run", "unified_job_template": {"name": "T", "organization": "Shop"}, "credentials": ["K"]},
    ]


def test_roles_become_one_binding_for_each_role_on_each_object(imported):
    text = """
        controller_roles:
          - {user: ann, workflows: [W], roles: [execute, approval]}
          - {team: Ops, workflow: W, role: execute}
          - {users: [bob], target_team: Ops, lookup_organization: Shop, role: member}
        gateway_role_user_assignments: [{user: ann, role_definition: Organization Admin, object_ids: [Shop]}]
    """
    assert list(imported(text).specs.values()) == [
        {"users": ["ann"], "role": "approval", "workflow_job_template": "W"},
        {"users": ["ann"], "teams": ["Ops"], "role": "execute", "workflow_job_template": "W"},
        {"users": ["bob"], "role": "member", "team": "Ops", "organization": "Shop"},
        {"users": ["ann"], "role_definition": "Organization Admin", "organization": "Shop"},
    ]


def test_settings_and_sign_in(imported):
    text = """
        controller_settings: [{name: MAX_FORKS, value: '9'}, {settings: {AD_HOC_COMMANDS: []}}]
        gateway_settings: {gateway_proxy_url: "https://example.com"}
        gateway_authenticators:
          - name: L
            type: ansible_base.authentication.authenticator_plugins.ldap
            configuration: "{'START_TLS': True}"
        gateway_authenticator_maps:
          - {name: second, authenticator: L, order: 10, map_type: is_superuser, triggers: {never: {}}}
          - {name: first, authenticator: L, order: 2, map_type: allow, triggers: {always: {}}}
    """
    specs = imported(text).specs
    assert specs["settings/settings"] == {"settings": {"MAX_FORKS": 9, "AD_HOC_COMMANDS": []}}
    assert specs["settings/gateway-settings"] == {"gateway_settings": {"gateway_proxy_url": "https://example.com"}}
    ldap = specs["authenticator/l"]
    assert (ldap["type"], ldap["configuration"]) == ("ldap", {"START_TLS": True})
    assert [each["name"] for each in ldap["maps"]] == ["first", "second"]


@pytest.mark.parametrize(
    ("text", "words", "is_kept"),
    [
        ("hub_namespaces: [name: a]", "hub_namespaces: Belfry does not manage", False),
        ("controller_launch_jobs: [name: a]", "controller_launch_jobs: It starts", False),
        (
            "controller_templates: [{name: A, limmit: a}]",
            'The limmit of job template "A" has no counterpart. Did',
            True,
        ),
        ("controller_templates: [{name: A, job_type: chek}]", 'All of job template "A": job_type must be', False),
        ("controller_templates: [project: P]", "All of a job template: It has no name", False),
        ("controller_hosts: [{name: a, inventory: I, state: absent}]", 'All of host "a"', False),
        ("controller_roles: [{user: a, project: P, role: use, state: absent}]", "All of a role: It revokes", False),
        (
            "controller_roles: [{user: a, project: P, role: execute}]",
            'All of a role: There is no role "execute"',
            False,
        ),
        ("controller_labels: [name: Web]", 'The label "Web"', False),
        ("controller_notifications: [{name: A, notification_configuration: [1]}]", "All of notification", False),
        ("controller_templates: [{name: A, survey: {spec: [{default: x, 1: 2}]}, credentials: 1.5}]", "All of", False),
    ],
)
def test_nothing_is_dropped_in_silence(imported, text, words, is_kept):
    text = f"aap_organizations: [name: Shop]\n{text}"
    refused, skipped = imported(text), imported(text, "--skip-unsupported")
    assert (refused.status, refused.text) == (1, "")
    assert f"in/a.yml:2: {words}" in refused.report
    assert f"in/a.yml:2: {words}" in skipped.report
    assert len(skipped.specs) == 1 + is_kept


def test_an_export_of_awx_is_taken_as_it_stands(imported):
    def row(sort, name, **fields):
        key = {"type": sort, "name": name, "organization": SHOP}
        return {"name": name, "description": "", **fields, "natural_key": key}

    web = row("inventory", "Web", organization=SHOP, variables="# Ours\na: '{{ b }}'", kind="")
    host = row("host", "a", inventory=web["natural_key"], enabled=False)
    web["related"] = {"hosts": [host], "groups": []}
    deploy = row("job_template", "Deploy 🚀", inventory=web["natural_key"], forks=0, limit="", webhook_credential=None)
    nightly = row("schedule", "Nightly", unified_job_template=deploy["natural_key"], rrule="R", enabled=True, limit="")
    nightly["inventory"] = web["natural_key"]  # AWX's schedule has none, and the export shows the template's.
    deploy["related"] = {"schedules": [nightly], "survey_spec": {}}
    role = {"name": "Ad Hoc", "type": "role", "content_object": web["natural_key"]}
    team = row("team", "Ops", organization=SHOP, related={"roles": [role]})
    export = {"inventory": [web], "job_templates": [deploy], "schedules": [nightly], "teams": [team], "users": []}
    home = {"organization": "Shop"}
    assert imported({"export.json": json.dumps(export, indent=2)}).specs == {
        "inventory/shop.web": {
            "name": "Web",
            **home,
            "variables": "# Ours\na: '{{ b }}'",
            "hosts": [{"name": "a", "enabled": False}],
        },
        "jobtemplate/shop.deploy": {"name": "Deploy 🚀", **home, "inventory": "Web"},
        "schedule/shop.nightly": {
            "name": "Nightly",
            **home,
            "rrule": "R",
            "limit": "",
            "unified_job_template": {"name": "Deploy 🚀", "type": "job_template"},
            "create_disabled": True,
        },
        "team/shop.ops": {"name": "Ops", **home},
        "rolebinding/shop.adhoc-web": {"teams": ["Ops++Shop"], "role": "adhoc", "inventory": "Web", **home},
    }


def test_what_only_an_observer_may_lack_is_named(imported):
    assert 'in/a.yml:1: The credential "A" has no credential_type' in imported("aap_credentials: [name: A]").report


def test_instances_and_role_definitions(imported):
    text = """
        controller_instances:
          - {hostname: edge, node_type: execution, listener_port: 27199}
        controller_role_definitions:
          - {name: Syncer, content_type: awx.inventory, permissions: [awx.view_inventory, awx.update_inventory]}
    """
    instance, definition = imported(text).specs.values()
    assert instance == {"hostname": "edge", "node_type": "execution", "listener_port": 27199}
    assert definition == {
        "name": "Syncer",
        "content_type": "awx.inventory",
        "permissions": ["awx.view_inventory", "awx.update_inventory"],
    }


def test_event_driven_ansible(imported):
    result = imported(
        """
        platform_state: absent
        eda_credentials:
          - {name: K, organization: Shop, credential_type: Token Event Stream, inputs: {auth_type: token, token: t0ken}}
        eda_projects: [{name: P, organization: Shop, scm_url: "https://git.example.com/p", sync: true}]
        eda_decision_environments: [{name: D, organization: Blog, image_url: example.com/d}]
        eda_event_streams:
          - {name: S, organization: Shop, credential_name: K, headers: A, forward_events: true}
          - {name: T, organization: Shop, credential_name: K}
        eda_rulebook_activations:
          - name: A
            organization: Shop
            project: P
            rulebook: a.yml
            decision_environment: D
            eda_credentials: [K]
            event_streams: [{event_stream: S, source_name: hook}]
            extra_vars: "level: 2"
            state: disabled
        eda_controller_tokens: [{name: old}]
    """,
        "--skip-unsupported",
    )
    shop = {"organization": "Shop"}
    assert result.specs == {
        "edacredential/shop.k": shop
        | {"name": "K", "credential_type": "Token Event Stream", "inputs": {"auth_type": "token"}}
        | {"inputs_from": {"token": {"name": "shop.k-edacredential", "key": "token"}}},
        "edaproject/shop.p": shop | {"name": "P", "url": "https://git.example.com/p"},
        "decisionenvironment/blog.d": {"name": "D", "organization": "Blog", "image_url": "example.com/d"},
        "eventstream/shop.s": shop
        | {"name": "S", "credential": "K", "additional_data_headers": "A", "test_mode": False},
        "eventstream/shop.t": shop | {"name": "T", "credential": "K", "test_mode": True},
        "rulebookactivation/shop.a": shop
        | {"name": "A", "project": "P", "rulebook": "a.yml", "decision_environment": "D++Blog", "credentials": ["K"]}
        | {
            "event_streams": [{"source_name": "hook", "event_stream": "S"}],
            "extra_vars": {"level": 2},
            "enabled": False,
        },
    }
    assert "t0ken" not in result.text + result.report
    assert ("eda_controller_tokens" in result.report, "eda_projects:" in result.report) == (True, False)


def test_a_source_that_is_given_by_its_index_is_refused(imported):
    result = imported("eda_rulebook_activations: [{name: A, event_streams: [{event_stream: S, source_index: 0}]}]")
    assert (bool(result.status), "source_name" in result.report) == (True, True)
