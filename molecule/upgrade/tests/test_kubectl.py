"""Everyday kubectl, on CRDs that were the old operator's a moment ago."""

import json

import pytest
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION, GROUP
from belfry.api.sweep import ANSIBLE_SWEEP

from tests.support.kube import KubectlError


def undescribed(schema, path):
    for name, field in schema.get("properties", {}).items():
        if not field.get("description"):
            yield f"{path}.{name}"
        yield from undescribed(field, f"{path}.{name}")
    for inner in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from undescribed(inner, path)


def test_get_belfry_lists_every_kind(upgrade):
    # First, because this also refreshes what kubectl remembers of the old CRDs.
    in_category = upgrade.kube.run("api-resources", "--categories=belfry", "--output=name").split()
    assert set(in_category) >= {f"{kind.plural}.{GROUP}" for kind in ALL_KINDS if kind is not ANSIBLE_SWEEP}
    assert set(upgrade.before) <= {each["metadata"]["name"] for each in upgrade.kube.items("belfry")}


def test_the_name_awx_is_left_to_awx_operator(upgrade):
    assert not upgrade.kube.run("api-resources", "--categories=awx", "--output=name").split()


def test_each_short_name_means_its_kind(upgrade):
    served = json.loads(upgrade.kube.run("get", f"--raw=/apis/{API_VERSION}"))["resources"]
    meanings = {name: resource["kind"] for resource in served for name in resource.get("shortNames", [])}
    assert meanings == {kind.short_name: kind.name for kind in ALL_KINDS}
    assert "InSync" in upgrade.kube.run("get", "awxjt", "template")


def test_explain_has_words_for_every_field(upgrade):
    # This is the document that `kubectl explain` prints from.
    schemas = json.loads(upgrade.kube.run("get", f"--raw=/openapi/v3/apis/{API_VERSION}"))["components"]["schemas"]
    for kind in ALL_KINDS:
        schema = schemas[f"com.ansible.tower.v1alpha1.{kind.name}"]
        assert schema["description"]
        assert not list(undescribed(schema, kind.name))
    assert "Deprecated: use `scm_url`" in upgrade.kube.run("explain", "awxproject.spec.repo")


def test_wait_tells_success_from_failure(upgrade):
    def wait(target, state):
        upgrade.kube.run("wait", f"--for={state}", "--timeout=0", target)

    wait("awxjob/running", "condition=Successful")
    wait("awxjt/template", "condition=Ready")
    wait("awxjob/failing", "condition=Failure")
    wait("awxjob/failing", "jsonpath={.status.isFinished}=true")
    with pytest.raises(KubectlError, match="condition not met"):
        wait("awxjob/failing", "condition=Successful")
