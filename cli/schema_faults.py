"""What the API server would drop from a manifest, or refuse in it. No message quotes a value."""

import difflib
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from belfry.api.json_schema import json_schema
from belfry.api.kind import Kind
from belfry.api.kubectl_values import as_applied
from belfry.api.names import API_VERSION
from belfry.documents import Json, quoted
from jsonschema import Draft7Validator, ValidationError, validators

from .kubectl_yaml import FieldPath, dotted, odd_space_in
from .manifests import Manifest
from .schema_rules import broken_rules

MAX_ANNOTATION_BYTES = 256 * 2**10
_FORMS = {
    "string": "text, in quotes",
    "integer": "a number, without quotes",
    "number": "a number, without quotes",
    "string integer": "text or a whole number",
    "boolean": "true or false, without quotes",
    "array": "a list",
    "object": "a map",
}
_LIMITS = {
    "maxLength": "is longer than {} characters",
    "maxItems": "has more than {} entries",
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
}


class Fault(NamedTuple):
    reason: str
    message: str
    path: FieldPath = ()


def admitted_each(manifests: list[Manifest], kinds: dict[str, Kind]) -> Iterator[tuple[Manifest, list[Fault]]]:
    """As `admitted`, for manifests that are applied together."""
    first: dict[tuple[str, ...], Manifest] = {}
    for manifest in manifests:
        document, faults = admitted(manifest.document, kinds[manifest.document["kind"]])
        metadata = document["metadata"]
        twin = first.setdefault((document["kind"], str(metadata["namespace"]), str(metadata["name"])), manifest)
        if twin is not manifest and not metadata["isGenerated"]:
            text = f"{twin.place} declares this resource too, and one would replace the other. Remove or rename one."
            faults.append(Fault("Duplicate", text, ("metadata", "name")))
        yield manifest._replace(document=document), faults


def admitted(document: Json, kind: Kind) -> tuple[Json, list[Fault]]:
    """The manifest as the API server would store it, and what it would be refused for."""
    metadata, given = as_applied(document["metadata"]), document.get("spec") or {}
    if metadata.pop("isGenerated", False):
        del metadata["name"]
    faults = list(_faults(kind, metadata, given, "refused"))
    spec = _pruned(given, _crd_schema(kind)) if isinstance(given, dict) else {}
    # A misspelt field also breaks the rule that asks for it, and rules cannot be applied to values of other types.
    if not any(fault.reason != "InvalidSpec" for fault in faults):
        broken = broken_rules(spec, _crd_schema(kind), ("spec",))
        faults += [Fault("InvalidSpec", f"In {dotted(path)}, {message}.", path) for path, message in broken]
        if (
            sum(len(f"{key}{text}".encode()) for key, text in metadata.get("annotations", {}).items())
            > MAX_ANNOTATION_BYTES
        ):
            path = ("metadata", "annotations")
            faults.append(Fault("InvalidSpec", "metadata.annotations are larger than 256 KiB together.", path))
    return document | {"spec": spec}, faults


def stored(spec: Any, kind: Kind) -> tuple[Any, list[Fault]]:
    """A spec that was stored under an open CRD, as the operator will see it, and what a new manifest may not have."""
    faults = _faults(kind, {}, spec, "dropped, and refused in a new manifest", "refused in a new manifest")
    return _pruned(spec, _crd_schema(kind)), [fault for fault in faults if fault.reason != "InvalidSpec"]


def _faults(kind: Kind, metadata: Json, spec: Any, if_unknown: str, if_invalid: str = "refused") -> Iterator[Fault]:
    manifest = {"apiVersion": API_VERSION, "kind": kind.name, "metadata": metadata, "spec": spec}
    errors = _validator(kind).iter_errors(manifest)
    # The library reports a value of the wrong type under `enum` too, and `required` once for each field.
    return iter(dict.fromkeys(each for error in errors for each in _said(error, if_unknown, if_invalid)))


def _said(error: Any, if_unknown: str, if_invalid: str) -> Iterator[Fault]:
    path, schema, keyword = tuple(error.absolute_path), error.schema, error.validator
    if "propertyNames" in error.schema_path:
        path = (*path, error.instance)
    where = f"The key of {dotted(path)}" if "propertyNames" in error.schema_path else dotted(path)
    if keyword == "additionalProperties":
        known = schema["properties"]
        unknown = (key for key in error.instance if key not in known)
        yield from (_unknown((*path, key), known, if_unknown) for key in unknown)
    elif keyword == "required":
        missing = (name for name in schema["required"] if name not in error.instance)
        yield from (Fault("InvalidSpec", f"{where}.{name} is required.", path) for name in missing)
    elif keyword in ("type", "enum"):
        yield Fault("InvalidValue", f"{where} will be {if_invalid}. Write it as {_form(schema)}.", path)
    elif keyword == "pattern":
        demand = schema.get("patternErrorMessage", f"must match {schema['pattern']}")
        yield Fault("InvalidSpec", f"{where} {demand}.", path)
    else:
        demand = _LIMITS.get(keyword, f"breaks the limit `{keyword}: {{}}`").format(schema[keyword])
        yield Fault("InvalidSpec", f"{where} {demand}.", path)


def _form(schema: Json) -> str:
    if "enum" in schema:
        return f"one of {quoted(each for each in schema['enum'] if each is not None)}"
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return _FORMS[" ".join(each for each in types if each != "null")]


def _unknown(path: FieldPath, known: Json, fate: str) -> Fault:
    if name := odd_space_in(str(path[-1])):
        return Fault("UnknownField", f"{dotted(path)} has {name} in its key. Replace that with a plain space.", path)
    near = difflib.get_close_matches(str(path[-1]), known, 1, 0.8)
    cure = f"Did you mean {near[0]}?" if near else "There is no such field."
    return Fault("UnknownField", f"{dotted(path)} will be {fate}. {cure}", path)


def _pattern(_: object, pattern: str, value: object, __: object) -> Iterator[ValidationError]:
    """Python's `$` also matches before a last line feed, which a value after `|` has. Kubernetes' does not."""
    if isinstance(value, str) and not re.search(re.sub(r"\$$", r"\\Z", pattern), value):
        yield ValidationError("pattern")


_Validator = validators.extend(Draft7Validator, {"pattern": _pattern})


@cache
def _validator(kind: Kind) -> Any:
    # With `$schema`, the library would go back to its own class.
    return _Validator({key: value for key, value in json_schema(kind).items() if key != "$schema"})


@cache
def _crd_schema(kind: Kind) -> Json:
    return kind.spec.schema()


def _pruned(value: Any, schema: Json) -> Any:
    """Without the unknown fields and the nulls."""
    if isinstance(value, list) and "items" in schema:
        return [_pruned(item, schema["items"]) for item in value]
    if not isinstance(value, dict) or schema.keys().isdisjoint(("properties", "additionalProperties")):
        return value
    inner = {key: schema.get("properties", {}).get(key, schema.get("additionalProperties")) for key in value}
    return {key: _pruned(item, inner[key]) for key, item in value.items() if None not in (item, inner[key])}
