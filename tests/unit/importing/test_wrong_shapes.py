"""Whatever stands in the place of a value, the command says so or imports it, and never crashes."""

import copy
import json
import random

import pytest
import yaml

GOOD = yaml.safe_load("""
aap_organizations: [{name: O, galaxy_credentials: [C], new_name: P}]
aap_user_accounts: [{user: u, password: p, organizations: [O], roles: [{name: Use, content_object: {type: project}}]}]
controller_settings: [{name: A, value: b}, {settings: {C: d}}]
controller_credential_types: [{name: Y, inputs: {fields: [{id: a}]}, injectors: {env: {A: b}}}]
controller_credentials: [{name: C, organization: O, credential_type: Y, inputs: {a: b}, team: t}]
controller_credential_input_sources:
  - {target_credential: C, source_credential: C, input_field_name: a, metadata: {a: b}}
controller_notifications: [{name: N, notification_configuration: {headers: {A: b}}, messages: {error: {body: a}}}]
controller_inventories: [{name: I, organization: O, variables: {a: b}, copy_from: J}]
controller_inventory_sources: [{name: S, inventory: {name: I}, source: scm}]
controller_groups: [{name: G, inventory: I, hosts: [h]}]
controller_bulk_hosts: [{inventory: I, hosts: [{name: h}]}]
controller_templates:
  - {name: T, project: P, host_config_key: k, related: {labels: [name: l]}, survey: {spec: [{variable: v, default: d}]}}
  - {name: X, natural_key: {type: job_template}, extra_vars: "a: 1", job_tags: a, forks: 1, related: {schedules: []}}
controller_workflows:
  - name: W
    workflow_nodes:
      - {identifier: a, approval_node: {name: A, timeout: 1}, success_nodes: [b]}
      - {identifier: b, unified_job_template: {name: T, type: job_template}, extra_data: {a: b}, credentials: [C]}
controller_schedules: [{name: D, unified_job_template: T, state: present}]
controller_roles: [{users: [u], team: t, project: P, roles: [use], lookup_organization: O}]
gateway_role_team_assignments: [{team: t, role_definition: Organization Admin, assignment_objects: [name: O]}]
gateway_authenticators: [{name: L, type: ldap, configuration: {A: b}}]
gateway_authenticator_maps: [{name: M, authenticator: L, order: 1, map_type: allow, triggers: {always: {}}}]
""")
WRONG = [None, "", "x", "a: [", 0, 7, 1.5, True, [], ["x"], [["x"]], [{"a": 1}], {}, {"a": [1]}, {"name": ["x"]}]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoil(seed):
    chance, variables = random.Random(seed), copy.deepcopy(GOOD)
    for holder, key in chance.sample(list(places(variables)), 3):
        holder[key] = copy.deepcopy(chance.choice(WRONG))
    return json.dumps(variables)


@pytest.mark.parametrize("series", range(3))
def test_a_value_of_any_shape_ends_in_manifests_or_a_message(imported, series):
    for seed in range(series * 20, series * 20 + 20):
        result = imported(spoil(seed), "--skip-unsupported")
        assert result.specs if result.status == 0 else "in/a.yml:1: " in result.report, seed
