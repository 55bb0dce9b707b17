import re

import pytest
import yaml
from belfry.api.names import API_VERSION
from belfry.cli.cluster.checkup import OPERATOR_NAME, OPERATOR_RIGHTS
from belfry.cli.cluster.session import KINDS

from tests.rig.paths import REPOSITORY
from tests.unit.runs.world import LONG_AGO


def crd(kind):
    file = REPOSITORY / f"config/crd/bases/tower.ansible.com_{kind.plural}.yaml"
    return yaml.load(file.read_text(), yaml.CSafeLoader)


@pytest.fixture
def cluster(belfry):
    """A sound installation, as someone with `edit` in the operator's namespace sees it."""
    api = belfry.world.api
    deployment = yaml.safe_load((REPOSITORY / "config/manager/manager.yaml").read_text())
    api.add(deployment | {"metadata": {"name": OPERATOR_NAME}, "status": {"availableReplicas": 1}})
    api.refuse("GET", "^/apis/apps/v1/deployments", 403, "forbidden")
    belfry.denied.add("validatingadmissionpolicies")
    schemas = {
        f"com.ansible.tower.v1alpha1.{name}": crd(kind)["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
        for name, kind in KINDS.items()
    }
    pages = {"/version": {"gitVersion": "v1.34.3-eks-1"}, "schemas": schemas}
    pages[f"/openapi/v3/apis/{API_VERSION}"] = {"components": {"schemas": schemas}}
    pages[f"/apis/{API_VERSION}"] = {"resources": [{"kind": kind} for kind in KINDS]}
    answer = api._answer
    api._answer = lambda method, path, *rest: pages[path] if path in pages else answer(method, path, *rest)
    return pages


def faults(belfry):
    result = belfry("doctor")
    found = dict(re.findall(r"(?m)^(.+?)  +fault +(.*)", result.out))
    assert result.code == bool(found), result.err
    return found


@pytest.mark.usefixtures("cluster")
def test_a_sound_installation_has_no_fault(belfry):
    assert faults(belfry) == {}
    assert re.search("Connection awx-access +ok .* knows admin", belfry("doctor").out)


def test_each_fault_is_named(belfry, cluster):
    world = belfry.world
    cluster["/version"]["gitVersion"] = "v1.29.9"
    trigger = cluster["schemas"]["com.ansible.tower.v1alpha1.AnsibleTrigger"]
    del trigger["properties"]["spec"]["properties"]["for_each"]["properties"]["selector"]
    del belfry.stored("Deployment")[0]["status"]
    belfry.denied = {"pods"}
    world.create(metadata={"creationTimestamp": LONG_AGO})
    world.connect("revoked")
    found = faults(belfry)
    expected = {
        "Kubernetes": "needs 1.30",
        "CRDs": "lack AnsibleTrigger.spec.for_each.selector.",
        "Your rights": "get pods/log",
        "Operator": "No pod of it is available",
        "Operator's rights": "list pods",
        "Approvals": "does not exist",
        "Reports": "has not seen ansiblejob/deploy",
        "Connection awx": "rejected the login",
    }
    assert found.keys() == expected.keys()
    assert [check for check, words in expected.items() if words not in found[check]] == []


def test_the_operator_has_the_rights_that_doctor_asks_for():
    rules = yaml.safe_load((REPOSITORY / "config/rbac/role.yaml").read_text())["rules"]
    for verb, resource, group in OPERATOR_RIGHTS:
        fitting = (rule for rule in rules if group in rule["apiGroups"] and {resource, "*"} & set(rule["resources"]))
        assert any(verb in rule["verbs"] and "resourceNames" not in rule for rule in fitting), (verb, resource)
