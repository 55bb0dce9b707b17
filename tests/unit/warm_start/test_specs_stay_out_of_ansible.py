import json

import pytest
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION
from belfry.extra_vars import KEPT_VARIABLES, may_have_pods, take_resource

from tests.support.runtime import extra_vars_for

PLANTED = "S3cret"
IDENTITY = {"name": "deploy", "namespace": "shop", "uid": "uid-1"}


@pytest.mark.parametrize("value", [PLANTED, {"__ansible_vault": PLANTED}, {"__ansible_unsafe": {PLANTED: 1}}])
def test_a_playbook_gets_only_the_resources_identity_and_the_watchs_variables(tmp_path, value):
    spec = {"connection_secret": "awx", "extra_vars": {"password": value}}
    annotations = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps({"spec": spec})}
    identity = {"apiVersion": API_VERSION, "kind": "AnsibleJob", "metadata": IDENTITY}
    resource = identity | {"metadata": IDENTITY | {"annotations": annotations}, "spec": spec}
    watch = {"belfry_role": "ansiblejob", "belfry_finalizing": True}
    file = tmp_path / "extravars"
    file.write_text(json.dumps(extra_vars_for(resource | {"status": {"message": PLANTED}}, watch)))

    take_resource(str(file))

    assert json.loads(file.read_text()) == watch | {
        "ansible_operator_meta": {"name": "deploy", "namespace": "shop"},
        "_tower_ansible_com_ansiblejob": identity,
    }


def test_no_field_of_a_spec_is_taken_for_a_variable_to_keep():
    fields = {name for kind in ALL_KINDS for name in kind.spec.schema().get("properties", {})}

    assert not {name for name in fields if name.startswith(KEPT_VARIABLES)}


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_the_file_is_read_and_written_as_json_itself_would(tmp_path, ensure_ascii):
    values = ['"\\/\n\x00', "é\u2028😀", "", 0, -(10**30), 1.5e-7, True, None, [], {}, [{"a": [1]}]]
    resource = {"apiVersion": API_VERSION, "kind": "AnsibleJob", "metadata": IDENTITY, "spec": {"values": values}}
    file = tmp_path / "extravars"
    file.write_bytes(json.dumps(extra_vars_for(resource, {"belfry_x": values}), ensure_ascii=ensure_ascii).encode())

    assert repr(take_resource(str(file))) == repr(resource)
    assert repr(json.loads(file.read_text())["belfry_x"]) == repr(values)


@pytest.mark.parametrize(
    ("kind", "status", "expected"),
    [
        ("AnsibleJob", None, False),
        ("AnsibleJob", {"observedGeneration": -1}, False),
        ("AnsibleJob", {"observedGeneration": 1, "state": "starting"}, True),
        ("AnsibleWorkflow", {"observedGeneration": -1, "k8sJob": {"created": True}}, True),
        ("JobTemplate", {"observedGeneration": 1, "id": 7}, False),
    ],
)
def test_pods_are_looked_for_once_a_run_has_a_status(kind, status, expected):
    assert may_have_pods({"kind": kind, "status": status}) is expected
