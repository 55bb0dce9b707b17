"""A slip in a manifest's head is a refusal, and never the deletion of its resource."""

import pytest

from tests.support.diffs import log_in_to_read, resource, run_diff, secret

INVENTORY = resource("AnsibleInventory", "demo", name="Demo Inventory", deletion_policy="Delete")
WORKFLOW = resource("WorkflowTemplate", "release")


@pytest.fixture(autouse=True)
def _login(awx, tmp_path, monkeypatch):
    log_in_to_read(awx, tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (INVENTORY | {"apiVersion": "tower.ansibel.com/v1alpha1"}, 'the apiVersion "tower.ansibel.com/v1alpha1"'),
        (INVENTORY | {"apiVersion": "v1alpha1"}, 'the apiVersion "v1alpha1"'),
        (INVENTORY | {"apiVersion": None}, "no apiVersion"),
        (WORKFLOW | {"apiVersion": "belfry.example/v1"}, 'the apiVersion "belfry.example/v1"'),
        (INVENTORY | {"apiVersion": "awx.ansible.com/v1", "kind": "Inventory"}, 'no kind "Inventory"'),
        (INVENTORY | {"limit": "web"}, '"limit" beside spec'),
        (INVENTORY | {"\u00a0\u00a0limit": "web"}, "indented with a no-break space"),
        (INVENTORY | {"metadata": "name:demo"}, "metadata must be a map"),
        ([INVENTORY], "It is a list"),
        (secret("login", pin="1") | {"apiVersion": "V1"}, "must be v1"),
        (secret("login", pin=1234), "stringData.pin is not text"),
    ],
)
def test_a_slip_is_refused_with_its_place(tmp_path, document, complaint):
    status, text = run_diff(tmp_path, [document], [INVENTORY])
    assert (status, complaint in text, "(document 1)" in text, "delete" in text) == (1, True, True, False), text


def test_other_programs_kinds_of_the_same_name_are_passed_over(tmp_path):
    others = [
        {"apiVersion": "argoproj.io/v1alpha1", "kind": "WorkflowTemplate", "metadata": {"name": "a"}, "spec": {}},
        {"apiVersion": "awx.ansible.com/v1beta1", "kind": "AWX", "metadata": {"name": "a"}, "spec": {}},
        [{"hosts": "all", "tasks": []}],
    ]
    assert run_diff(tmp_path, [*others, INVENTORY], [INVENTORY]) == (0, "Resources: 1. No change.\n")


def test_the_change_that_corrects_a_slip_is_not_refused_for_it(tmp_path):
    result = run_diff(tmp_path, [INVENTORY], [INVENTORY | {"apiVersion": "v1alpha1"}], "-ojson").json
    assert (result["refusals"], [each["reason"] for each in result["unknowns"]]) == ([], ["EarlierSpecUnknown"])
