"""The CEL rules of a CRD's schema."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from belfry.documents import Json
from cel_expr_python import cel
from cel_expr_python.ext import ext_strings

from .kubectl_yaml import FieldPath


def broken_rules(value: Any, schema: Json, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    """`value` has the schema's types. Each broken rule comes as its place and its message."""
    if isinstance(value, list) and "items" in schema:
        for index, item in enumerate(value):
            yield from broken_rules(item, schema["items"], (*path, index))
    if isinstance(value, dict):
        for name, item in value.items():
            if inner := _inner(schema, name):
                yield from broken_rules(item, inner, (*path, name))
    if rules := schema.get("x-kubernetes-validations"):
        given = _environment().Activation({"self": _as_cel_sees(value, schema)})
        # As for the API server, a rule that ends in an error is broken.
        broken = (rule for rule in rules if compiled(rule["rule"]).eval(given).value() is not True)
        yield from ((path, rule["message"]) for rule in broken)


@cache
def compiled(rule: str) -> cel.Expression:
    return _environment().compile(rule)


@cache
def _environment() -> cel.Env:
    return cel.NewEnv(variables={"self": cel.Type.DYN}, extensions=[ext_strings.ExtStrings()])


def _inner(schema: Json, name: str) -> Json:
    return schema.get("properties", {}).get(name) or schema.get("additionalProperties") or {}


def _as_cel_sees(value: Any, schema: Json) -> Any:
    """Rules cannot look into what the schema leaves open. That may hold numbers for which CEL has no type."""
    if isinstance(value, dict):
        return {name: _as_cel_sees(item, inner) for name, item in value.items() if (inner := _inner(schema, name))}
    if isinstance(value, list):
        return [_as_cel_sees(item, schema["items"]) for item in value] if "items" in schema else []
    return float(value) if isinstance(value, int) and value.bit_length() > 63 else value
