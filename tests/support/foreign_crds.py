"""The CRDs of programs that cannot run in the rig, made from their published schemas. Tests write the status."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from tests.rig.paths import REPOSITORY

from .kube import Kube, Resource
from .kubevirt import crds

SCHEMAS = REPOSITORY.parent / "shared" / "schemas"


def _mysql() -> list[Resource]:
    if not SCHEMAS.is_dir():
        pytest.skip("needs the schemas in ../shared/schemas")
    return [_crd("mysql.presslabs.org", "v1alpha1", "MysqlCluster")]


KUBEVIRT, MYSQL = crds.definitions, _mysql


@contextmanager
def installed(definitions: Callable[[], list[Resource]]) -> Iterator[None]:
    """A CRD that was there before is left as it is."""
    kube = Kube("default")
    try:
        for crd in definitions():
            name = crd["metadata"]["name"]
            if "deletionTimestamp" in (kube.find("crd", name) or {}).get("metadata", {}):
                kube.wait_until_gone("crd", name)
            if not kube.find("crd", name):
                kube.create(crd)
            wait_until_established(kube, name)
        yield
    finally:
        kube.clean_up()


def wait_until_established(kube: Kube, crd: str) -> None:
    def is_established(found: Resource) -> bool:
        # A new CRD's conditions are null at first.
        return any((c["type"], c["status"]) == ("Established", "True") for c in found["status"]["conditions"] or [])

    kube.wait_until("crd", crd, is_established, "be established")


def start_machine(kube: Kube, name: str, address: str, **status: object) -> None:
    """Do what KubeVirt does for a VirtualMachine that boots."""
    machine = kube.get("virtualmachine", name)
    template = machine["spec"]["template"]
    owner = {"apiVersion": "kubevirt.io/v1", "kind": "VirtualMachine", "name": name, "uid": machine["metadata"]["uid"]}
    metadata = template.get("metadata", {}) | {"name": name, "ownerReferences": [owner]}
    kube.create(
        {
            "apiVersion": "kubevirt.io/v1",
            "kind": "VirtualMachineInstance",
            "metadata": metadata,
            "spec": template["spec"],
        }
    )
    ready = {"conditions": [{"type": "Ready", "status": "True"}]}
    running = {"phase": "Running", "nodeName": "node-1", "interfaces": [{"name": "default", "ipAddress": address}]}
    kube.patch("virtualmachineinstance", name, {"status": ready | running | status})
    kube.patch("virtualmachine", name, {"status": ready | {"ready": True}}, subresource="status")


def _crd(group: str, version: str, kind: str) -> Resource:
    schema = _structural(json.loads((SCHEMAS / f"{group}_{kind.lower()}_{version}.json").read_text()))
    served = {"name": version, "served": True, "storage": True, "subresources": {"status": {}}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [served | {"schema": {"openAPIV3Schema": schema}}],
        },
    }


def _structural(schema: Any) -> Any:
    """A CRD may not say `additionalProperties: false`; the API server drops unknown fields instead."""
    if isinstance(schema, dict):
        return {k: _structural(v) for k, v in schema.items() if not (k == "additionalProperties" and v is False)}
    return [_structural(item) for item in schema] if isinstance(schema, list) else schema
