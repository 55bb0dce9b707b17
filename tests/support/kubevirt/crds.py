"""KubeVirt's CRDs, with the schemas that its operator installs."""

import json
import re
from functools import cache
from pathlib import Path

import yaml

from tests.rig.paths import CACHE
from tests.rig.shell import run
from tests.support.kube import Resource

MODULE = "kubevirt.io/kubevirt@v1.6.0"
SCHEMAS = "pkg/virt-operator/resource/generate/components/validations_generated.go"
API_VERSION = "kubevirt.io/v1"
MACHINE, INSTANCE = "VirtualMachine", "VirtualMachineInstance"


def definitions() -> list[Resource]:
    # As in crds.go beside the schemas, an instance's status is not a subresource.
    return [_definition(MACHINE, "vm", {"status": {}}), _definition(INSTANCE, "vmi", {})]


def _definition(kind: str, short_name: str, subresources: Resource) -> Resource:
    (text,) = re.findall(rf'"{kind.lower()}": `([^`]*)`', _schemas())
    version = {"name": "v1", "served": True, "storage": True, "subresources": subresources}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.kubevirt.io"},
        "spec": {
            "group": "kubevirt.io",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s", "shortNames": [short_name, f"{short_name}s"]},
            "versions": [version | {"schema": yaml.load(text, yaml.CSafeLoader)}],
        },
    }


@cache
def _schemas() -> str:
    CACHE.mkdir(parents=True, exist_ok=True)
    module = json.loads(run("go", "mod", "download", "-json", MODULE, cwd=CACHE))
    return Path(module["Dir"], SCHEMAS).read_text()
