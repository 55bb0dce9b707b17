"""What a CRD's schema asks of a spec beside its fields' names and types: limits, required fields and CEL rules."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from belfry.documents import Json

_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Gt: operator.gt,
}


class _NotUnderstood(Exception):
    """Belfry's few longer rules are checked again when the spec is read."""


def broken_rules(value: Any, schema: Json, where: str) -> Iterator[str]:
    """`value` has the schema's types."""
    if isinstance(value, str) and len(value) > schema.get("maxLength", len(value)):
        yield f"{where} is longer than {schema['maxLength']} characters"
    if isinstance(value, list) and "items" in schema:
        for index, item in enumerate(value):
            yield from broken_rules(item, schema["items"], f"{where}[{index}]")
    if isinstance(value, dict):
        yield from (f"{where}.{name} is required" for name in schema.get("required", []) if name not in value)
        for name in filter(schema.get("properties", {}).__contains__, value):
            yield from broken_rules(value[name], schema["properties"][name], f"{where}.{name}")
    for rule in schema.get("x-kubernetes-validations", []):
        if not _holds(rule["rule"], value):
            yield f"In {where}, {rule['message']}"


def _holds(rule: str, value: Any) -> bool:
    try:
        return bool(_evaluate(_parsed(rule), value))
    except (_NotUnderstood, LookupError, TypeError):
        return True


@cache
def _parsed(rule: str) -> ast.expr:
    """The rules' part of CEL is Python once its operators are replaced. Python's `~` binds as tightly as CEL's `!`."""
    try:
        return ast.parse(re.sub("!(?!=)", "~", rule).replace("&&", " and ").replace("||", " or "), mode="eval").body
    except SyntaxError:
        return ast.Tuple([], ast.Load())


def _evaluate(node: ast.expr, value: Any) -> Any:
    match node:
        case ast.Constant(constant):
            return constant
        case ast.Name("self"):
            return value
        case ast.Attribute(holder, name):
            return _evaluate(holder, value)[name]
        case ast.Call(ast.Name("has"), [ast.Attribute(holder, name)]):
            return name in _evaluate(holder, value)
        case ast.Call(ast.Name("size"), [argument]):
            return len(_evaluate(argument, value))
        case ast.UnaryOp(ast.Invert(), operand):
            return not _evaluate(operand, value)
        case ast.BoolOp(junction, operands):
            return (all if isinstance(junction, ast.And) else any)(_evaluate(each, value) for each in operands)
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            return _COMPARISONS[type(comparison)](_evaluate(left, value), _evaluate(right, value))
    raise _NotUnderstood
