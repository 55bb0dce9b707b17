"""How OpenShift's console is to show each kind, from its declaration.

OLM copies these into every namespace that is watched, so they say only what the console cannot read in the CRD.
"""

from collections.abc import Iterator, Sequence

from plugins.plugin_utils.api.common import COMMON_SPEC
from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import GROUP, VERSION
from plugins.plugin_utils.api.objects.fields import FromSecret
from plugins.plugin_utils.api.runs import RunKind
from plugins.plugin_utils.api.shapes import Boolean, Field, Integer, ListOf, Names, Struct, Text
from plugins.plugin_utils.api.sweep import ANSIBLE_SWEEP
from plugins.plugin_utils.documents import Json

URN = "urn:alm:descriptor:"
UI = f"{URN}com.tectonic.ui:"
HIDDEN = f"{UI}hidden"
SECRET = f"{URN}io.kubernetes:Secret"
CONFIG_MAP = f"{URN}io.kubernetes:ConfigMap"

ADVANCED = {"runner", *(field.name for field in COMMON_SPEC if not field.required)}
# Every kind accepts these for the old operator's sake, but only a run has a pod.
POD_FIELDS = {"runner_image", "runner_version", "runner_pull_policy", "job_ttl", "backoff_limit"}
# For each kind, its switch, and the position in which each field that depends on it is shown.
SWITCHED = {
    "AnsibleInstanceGroup": (
        "is_container_group",
        {
            "credential": True,
            "pod_spec_override": True,
            "policy_instance_percentage": False,
            "policy_instance_minimum": False,
            "policy_instance_list": False,
            "instances": False,
        },
    )
}
STATUS_WIDGETS = {"conditions": f"{URN}io.kubernetes.conditions", "url": f"{URN}org.w3:link"}
# These tell a person nothing.
BOOKKEEPING = {"claim", "appliedGeneration", "inheritedGeneration", "logOf"}
ACRONYMS = {"awx", "id", "scm", "ssh", "ssl", "ttl", "url"}


def owned_crd(kind: Kind) -> Json:
    return {
        "name": f"{kind.plural}.{GROUP}",
        "version": VERSION,
        "kind": kind.name,
        "displayName": kind.name,
        "description": kind.description,
        "resources": [{"kind": name, "name": "", "version": "v1"} for name in _resources(kind)],
        "specDescriptors": list(_spec(kind, kind.spec.fields)),
        "statusDescriptors": list(_status(kind.status)),
    }


def _resources(kind: Kind) -> list[str]:
    return ["Job", "Pod", "Secret"] if isinstance(kind, RunKind) or kind is ANSIBLE_SWEEP else ["Secret"]


def _spec(kind: Kind, fields: Sequence[Field], prefix: str = "", parent: Field | None = None) -> Iterator[Json]:
    for field in fields:
        path = prefix + field.name
        hidden = field.deprecated or (path in POD_FIELDS and not isinstance(kind, RunKind))
        hints = [HIDDEN] if hidden else [*_widget(field, parent), *_placement(kind, path)]
        # At the top, every field has one, which gives it its place in the form and on the page of details.
        if hints or not prefix:
            yield _descriptor(path, hints)
        for alias in field.spellings[1:]:
            yield _descriptor(prefix + alias, [HIDDEN])
        inner, step = (field.shape.item, "[0].") if isinstance(field.shape, ListOf) else (field.shape, ".")
        if isinstance(inner, Struct) and not hidden:
            yield from _spec(kind, inner.fields, path + step, field)


def _widget(field: Field, parent: Field | None) -> list[str]:
    shape = field.shape
    if parent and field.name == "name":
        if isinstance(parent, FromSecret) or parent.name == "secret_ref":
            return [SECRET]
        if parent.name == "config_map_ref":
            return [CONFIG_MAP]
    if isinstance(shape, Text) and field.name.endswith("_secret"):
        return [SECRET]
    # Its schema takes text or a list, which does not tell the form what to offer.
    if isinstance(shape, Names):
        return [f"{UI}text"]
    return [f"{UI}booleanSwitch"] if isinstance(shape, Boolean) and not parent else []


def _placement(kind: Kind, path: str) -> list[str]:
    switch, positions = SWITCHED.get(kind.name, ("", {}))
    if path in positions:
        return [f"{UI}fieldDependency:{switch}:{str(positions[path]).lower()}"]
    return [f"{UI}advanced"] if path in ADVANCED else []


def _status(fields: Sequence[Field]) -> Iterator[Json]:
    """The console shows only those that are listed."""
    for field in fields:
        if field.name in STATUS_WIDGETS:
            yield _descriptor(field.name, [STATUS_WIDGETS[field.name]])
        elif isinstance(field.shape, Text | Integer | Boolean) and not (field.deprecated or field.name in BOOKKEEPING):
            yield _descriptor(field.name, [])


def _descriptor(path: str, hints: list[str]) -> Json:
    title = {} if HIDDEN in hints else {"displayName": _title(path)}
    return {"path": path, **title, **({"x-descriptors": hints} if hints else {})}


def _title(path: str) -> str:
    name = "".join(f"_{letter}" if letter.isupper() else letter for letter in path.rpartition(".")[2]).lower()
    title = " ".join(word.upper() if word in ACRONYMS else word for word in name.split("_") if word)
    return title[0].upper() + title[1:]
