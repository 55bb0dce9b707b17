"""The YAML that follows from the kinds' declarations."""

from collections.abc import Iterable, Sequence

import yaml

from plugins.plugin_utils.api.approvals import ANSIBLE_APPROVAL
from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import FINALIZER, FINISHED_LABEL, GROUP, UNCHANGED_LABEL, VERSION
from plugins.plugin_utils.api.objects import ENDPOINTS
from plugins.plugin_utils.api.runs import RunKind
from plugins.plugin_utils.api.shapes import TYPELESS, Struct
from plugins.plugin_utils.api.sweep import ANSIBLE_SWEEP
from plugins.plugin_utils.api.triggers import UNRECORDED_LABEL
from plugins.plugin_utils.conditions import NOT_OBSERVED
from plugins.plugin_utils.documents import Json

HEADER = "# Made by `make generate` from plugins/plugin_utils/api. Do not edit.\n---\n"
# Deleting a CRD deletes every resource of its kind, so Argo CD and Flux must not do that along with the operator.
NEVER_PRUNED = {
    "argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
    "kustomize.toolkit.fluxcd.io/prune": "disabled",
}


class IndentingDumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def as_yaml(document: object) -> str:
    return HEADER + yaml.dump(document, Dumper=IndentingDumper, sort_keys=False, width=100)


def crd_file(kind: Kind) -> str:
    return f"bases/{GROUP}_{kind.plural}.yaml"


def crd(kind: Kind) -> Json:
    names: Json = {"kind": kind.name, "plural": kind.plural, "singular": kind.role, "shortNames": [kind.short_name]}
    if kind is not ANSIBLE_SWEEP:
        # Not "awx", which is how the users of awx-operator name their AWX to kubectl.
        names["categories"] = ["belfry"]
    columns = [
        {"name": column.title, "type": column.type, "jsonPath": column.path, "priority": int(column.wide)}
        for column in kind.columns
    ]
    schema = {
        "type": "object",
        "description": kind.description,
        "required": ["spec"],
        "properties": {
            "apiVersion": {"type": "string"},
            "kind": {"type": "string"},
            "metadata": {"type": "object"},
            "spec": _spec(kind),
            "status": _status(kind),
        },
    }
    version = {
        "name": VERSION,
        "served": True,
        "storage": True,
        "subresources": {"status": {}},
        "additionalPrinterColumns": [
            *columns,
            {"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"},
        ],
        "schema": {"openAPIV3Schema": schema},
    }
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.plural}.{GROUP}", "annotations": NEVER_PRUNED},
        "spec": {"group": GROUP, "scope": "Namespaced", "names": names, "versions": [version]},
    }


def _spec(kind: Kind) -> Json:
    schema = {"description": "What you ask for.", **_sparing_stored_values(kind.spec.schema())}
    if kind.immutable:
        rule = {"rule": "self == oldSelf", "message": f"the spec cannot be edited. Create another {kind.name}"}
        schema.setdefault("x-kubernetes-validations", []).append(rule)
    return schema


def _status(kind: Kind) -> Json:
    # Open, so that whatever the old operator wrote is kept.
    schema = {"description": "What the operator found.", **Struct(*kind.status).schema(), **TYPELESS}
    if kind is not ANSIBLE_SWEEP:
        # A default on the field itself would leave the old operator's finished runs in progress for ever.
        schema["default"] = {"observedGeneration": NOT_OBSERVED}
    return schema


def _sparing_stored_values(spec: Json) -> Json:
    """Spec-level checks bind only resources that met them before, so that an old one still takes `cancel`."""
    rules = [
        *({"rule": f"has(self.{name})", "message": f"{name} is required"} for name in _visible(spec)),
        *spec.pop("x-kubernetes-validations", []),
    ]
    if rules:
        spec["x-kubernetes-validations"] = [
            {
                "rule": _unless_already_broken(rule["rule"]),
                "message": rule["message"],
                "optionalOldSelf": True,
            }
            for rule in rules
        ]
    return spec


def _unless_already_broken(rule: str) -> str:
    return f"({rule}) || oldSelf.hasValue() && !({rule.replace('self', 'oldSelf.value()')})"


def _visible(spec: Json) -> list[str]:
    """Takes out of `required` the fields that CEL can see, which is all but the typeless ones."""
    required = spec.pop("required", [])
    typeless = [name for name in required if spec["properties"][name].keys() <= {"description", *TYPELESS}]
    if typeless:
        spec["required"] = typeless
    return [name for name in required if name not in typeless]


def kustomization(files: Iterable[str]) -> Json:
    return {
        "apiVersion": "kustomize.config.k8s.io/v1beta1",
        "kind": "Kustomization",
        "resources": list(files),
    }


def watch(kind: Kind) -> Json:
    entry: Json = {
        "group": GROUP,
        "version": VERSION,
        "kind": kind.name,
        "playbook": "playbooks/reconcile.yml",
        "vars": {"belfry_role": kind.role},
        "manageStatus": False,
        "markUnsafe": True,
        "snakeCaseParameters": False,
        "watchAnnotationsChanges": True,
        "watchDependentResources": False,
        "maxRunnerArtifacts": 2,
    }
    if kind not in (ANSIBLE_SWEEP, ANSIBLE_APPROVAL):
        entry["finalizer"] = {"name": FINALIZER, "vars": {"belfry_finalizing": True}}
    if isinstance(kind, RunKind):
        left_out = (FINISHED_LABEL, UNRECORDED_LABEL)
        entry["selector"] = {"matchExpressions": [{"key": key, "operator": "DoesNotExist"} for key in left_out]}
    if kind.name in ENDPOINTS:
        entry["selector"] = {"matchExpressions": [{"key": UNCHANGED_LABEL, "operator": "DoesNotExist"}]}
    return entry


def project(kinds: Sequence[Kind]) -> Json:
    group, _, domain = GROUP.partition(".")
    api = {"crdVersion": "v1", "namespaced": True}
    return {
        "domain": domain,
        "layout": ["ansible.sdk.operatorframework.io/v1"],
        "projectName": "belfry",
        "resources": [
            {"api": api, "domain": domain, "group": group, "kind": kind.name, "version": VERSION} for kind in kinds
        ],
        "version": "3",
    }
