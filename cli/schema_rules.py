"""What a CRD's schema asks of a spec beside its fields' names and types: limits, required fields and CEL rules."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from belfry.documents import Json
from cel_expr_python import cel
from cel_expr_python.ext import ext_strings


def broken_rules(value: Any, schema: Json, where: str) -> Iterator[str]:
    """`value` has the schema's types."""
    yield from (f"{where} {fault}" for fault in _beyond_limits(value, schema))
    if isinstance(value, list) and "items" in schema:
        for index, item in enumerate(value):
            yield from broken_rules(item, schema["items"], f"{where}[{index}]")
    if isinstance(value, dict):
        yield from (f"{where}.{name} is required" for name in schema.get("required", []) if name not in value)
        for name, item in value.items():
            if inner := _inner(schema, name):
                yield from broken_rules(item, inner, f"{where}.{name}")
    if rules := schema.get("x-kubernetes-validations"):
        given = _environment().Activation({"self": _as_cel_sees(value, schema)})
        # As for the API server, a rule that ends in an error is broken.
        broken = (rule for rule in rules if compiled(rule["rule"]).eval(given).value() is not True)
        yield from (f"In {where}, {rule['message']}" for rule in broken)


@cache
def compiled(rule: str) -> cel.Expression:
    return _environment().compile(rule)


@cache
def _environment() -> cel.Env:
    return cel.NewEnv(variables={"self": cel.Type.DYN}, extensions=[ext_strings.ExtStrings()])


def _beyond_limits(value: Any, schema: Json) -> Iterator[str]:
    if isinstance(value, str):
        if len(value) > schema.get("maxLength", len(value)):
            yield f"is longer than {schema['maxLength']} characters"
        if not re.search(schema.get("pattern", ""), value):
            yield f"must match {schema['pattern']}"
    elif isinstance(value, list) and len(value) > schema.get("maxItems", len(value)):
        yield f"has more than {schema['maxItems']} entries"
    elif isinstance(value, int):
        if value < schema.get("minimum", value):
            yield f"must be at least {schema['minimum']}"
        if value > schema.get("maximum", value):
            yield f"must be at most {schema['maximum']}"


def _inner(schema: Json, name: str) -> Json:
    return schema.get("properties", {}).get(name) or schema.get("additionalProperties") or {}


def _as_cel_sees(value: Any, schema: Json) -> Any:
    """Rules cannot look into what the schema leaves open. That may hold numbers for which CEL has no type."""
    if isinstance(value, dict):
        return {name: _as_cel_sees(item, inner) for name, item in value.items() if (inner := _inner(schema, name))}
    if isinstance(value, list):
        return [_as_cel_sees(item, schema["items"]) for item in value] if "items" in schema else []
    return float(value) if isinstance(value, int) and value.bit_length() > 63 else value
