"""The reference lists the fields that do something on each kind."""

import re

import pytest

from hack.generate.manifests import crd
from hack.generate.reference import kind_page
from plugins.plugin_utils.api.catalog import ALL_KINDS
from tests.rig.paths import REPOSITORY

RUNNER_FIELDS = {"runner_image", "runner_version", "runner_pull_policy", "job_ttl", "backoff_limit"}
KINDS = {kind.name: kind for kind in ALL_KINDS}


def listed(name):
    spec = kind_page(KINDS[name], REPOSITORY).split("## Status")[0]
    return set(re.findall(r"(?m)^\| `([\w.]+)`", spec))


@pytest.mark.parametrize("name", ["JobTemplate", "AnsibleProject", "AnsibleModuleCall"])
def test_an_object_accepts_the_runners_fields_but_its_page_leaves_out_just_those(name):
    schema = crd(KINDS[name])["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
    assert set(schema["properties"]["spec"]["properties"]) >= RUNNER_FIELDS
    assert {field.name for field in KINDS[name].spec.fields} - listed(name) == RUNNER_FIELDS


@pytest.mark.parametrize("name", ["AnsibleJob", "AnsibleWorkflow", "AnsibleAdHocCommand"])
def test_a_runs_page_lists_the_runners_fields(name):
    assert listed(name) >= RUNNER_FIELDS


def test_a_triggers_page_lists_them_for_its_runs():
    assert listed("AnsibleTrigger") >= {f"run_template.spec.{name}" for name in RUNNER_FIELDS}
