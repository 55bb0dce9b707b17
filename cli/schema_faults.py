"""What a closed schema would drop from, or refuse in, a spec that was written for an open one."""

import difflib
import re
from functools import cache
from typing import Any, NamedTuple

from belfry.api.kind import Kind
from belfry.documents import Json, quoted

from .kubectl_yaml import odd_space_in
from .schema_rules import broken_rules

_TYPES: dict[str, tuple[type, str]] = {
    "string": (str, "text, in quotes"),
    "integer": (int, "a number, without quotes"),
    "boolean": (bool, "true or false, without quotes"),
    "array": (list, "a list"),
    "object": (dict, "a map"),
}
_TEXTS = {"type": "object", "additionalProperties": {"type": "string"}}
_METADATA: dict[str, Json] = {"namespace": {"type": "string"}, "labels": _TEXTS, "annotations": _TEXTS}
_NAME = re.compile(r"(?=.{1,253}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*")


class Fault(NamedTuple):
    reason: str
    message: str


def admitted(document: Json, kind: Kind) -> tuple[Json, list[Fault]]:
    """The manifest as the API server would store it, and what it would be refused for."""
    faults: list[Fault] = []
    spec = pruned(document.get("spec") or {}, _schema(kind), "spec", faults)
    spec, metadata = spec if isinstance(spec, dict) else {}, document["metadata"]
    name = f"{metadata['name']}x" if metadata.get("isGenerated") else metadata["name"]
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        faults.append(Fault("InvalidValue", "metadata.name may have only lower-case letters, digits, `-` and `.`."))
    for part, schema in _METADATA.items():
        if part in metadata:
            pruned(metadata[part], schema, f"metadata.{part}", faults)
    if not faults:
        faults += [Fault("InvalidSpec", f"{message}.") for message in broken_rules(spec, _schema(kind), "spec")]
    return document | {"spec": spec}, faults


@cache
def _schema(kind: Kind) -> Json:
    return kind.spec.schema()


def pruned(value: Any, schema: Json, where: str, faults: list[Fault]) -> Any:
    """Returns the value as the operator will see it, and adds to `faults`. Values are never quoted."""
    expected, form = _TYPES.get(schema.get("type", ""), (type(value), ""))
    has_its_type = type(value) is expected
    if schema.get("x-kubernetes-int-or-string"):
        has_its_type, form = type(value) in (int, str), "text or a whole number"
    if not has_its_type or value not in schema.get("enum", [value]):
        form = f"one of {quoted(schema['enum'])}" if "enum" in schema else form
        faults.append(Fault("InvalidValue", f"{where} will be refused in a new manifest. Write it as {form}."))
        return value
    if "items" in schema:
        return [pruned(item, schema["items"], f"{where}[{index}]", faults) for index, item in enumerate(value)]
    if "properties" not in schema and "additionalProperties" not in schema:
        return value
    kept = {}
    for key, item in value.items():
        inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        if inner is None:
            faults.append(_unknown(f"{where}.{key}", str(key), schema["properties"]))
        elif item is not None:
            kept[key] = pruned(item, inner, f"{where}.{key}", faults)
    return kept


def _unknown(where: str, key: str, known: Json) -> Fault:
    if name := odd_space_in(key):
        return Fault("UnknownField", f"{where} has {name} in its key. Replace that with a plain space.")
    near = difflib.get_close_matches(key, known, 1, 0.8)
    cure = f"Did you mean {near[0]}?" if near else "Remove it."
    return Fault("UnknownField", f"{where} will be dropped, and refused in a new manifest. {cure}")
