"""How OpenShift's console is to show each kind, from its declaration."""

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
        hints = [f"{UI}hidden"] if hidden else [*_widget(field, parent), *_placement(kind, path)]
        yield _descriptor(path, field.description, hints)
        for alias in field.spellings[1:]:
            yield _descriptor(prefix + alias, f"Deprecated: use `{field.name}`.", [f"{UI}hidden"])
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
    if isinstance(shape, Text) and shape.choices:
        return [f"{UI}select:{choice}" for choice in shape.choices if choice]
    if isinstance(shape, Text | Names):
        return [f"{UI}text"]
    if isinstance(shape, Boolean):
        return [f"{UI}booleanSwitch"]
    return [f"{UI}number"] if isinstance(shape, Integer) else []


def _placement(kind: Kind, path: str) -> list[str]:
    switch, positions = SWITCHED.get(kind.name, ("", {}))
    if path in positions:
        return [f"{UI}fieldDependency:{switch}:{str(positions[path]).lower()}"]
    return [f"{UI}advanced"] if path in ADVANCED else []


def _status(fields: Sequence[Field]) -> Iterator[Json]:
    for field in fields:
        plain = f"{URN}text" if isinstance(field.shape, Text | Integer | Boolean) else f"{UI}hidden"
        hint = f"{UI}hidden" if field.deprecated else STATUS_WIDGETS.get(field.name, plain)
        yield _descriptor(field.name, field.description, [hint])


def _descriptor(path: str, description: str, hints: list[str]) -> Json:
    return {"path": path, "displayName": _title(path), "description": description, "x-descriptors": hints}


def _title(path: str) -> str:
    name = "".join(f"_{letter}" if letter.isupper() else letter for letter in path.rpartition(".")[2]).lower()
    title = " ".join(word.upper() if word in ACRONYMS else word for word in name.split("_") if word)
    return title[0].upper() + title[1:]
