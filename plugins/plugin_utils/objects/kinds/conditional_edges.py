"""Ascender's edges that are followed only if an artifact has a certain value.

A node's conditional edges are the spec's once it has `condition_nodes`. Until then they stay as AWX has them, because a
manifest that was written for AWX says nothing about them.
"""

import json
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter

from ...api.objects.workflow_job_templates import CONDITION_NODES
from ...documents import Json
from ...problems import PermanentError
from .graph_edit import Condition, Edge

RELATION = CONDITION_NODES.name


def declared_condition(entry: Json) -> Condition:
    value = entry.get("expected_value", "")
    text = value if isinstance(value, str) else json.dumps(value)
    return Condition(entry["trigger"], entry["artifact_key"], entry["operator"], text)


def stored_conditions(row: Json) -> dict[int, Condition]:
    """By the id of the node that follows."""
    return {each["id"]: Condition(*map(each.get, Condition._fields)) for each in row.get("condition_edges", [])}


def edges_left_alone(stored: Collection[Edge], declared: Collection[Edge], nodes: Json, before: Json) -> set[Edge]:
    """`nodes` are the spec's, and `before` those that were managed until now. Raises if the spec leaves no room."""
    undeclared = {
        edge
        for edge in stored
        if edge.condition
        and edge.child in nodes
        and RELATION not in nodes.get(edge.parent, {})
        and RELATION not in before.get(edge.parent, {})
    }
    kept = {edge for edge in undeclared if edge.parent in nodes}
    followers = {edge.child for edge in (*declared, *kept)}
    pairs = {(edge.parent, edge.child) for edge in declared}
    for edge in sorted(undeclared):
        if (edge.parent, edge.child) in pairs:
            raise _conflict(edge, "the spec has another edge between the two")
        if edge.child not in followers:
            raise _conflict(edge, f'without "{edge.parent}", "{edge.child}" would run at once on every launch')
    graph: TopologicalSorter[str] = TopologicalSorter()
    for edge in (*declared, *kept):
        graph.add(edge.child, edge.parent)
    try:
        graph.prepare()
    except CycleError as cycle:
        loop = cycle.args[1]
        closing = min(edge for edge in kept if edge.parent in loop and edge.child in loop)
        raise _conflict(closing, "with the spec's edges it would make a loop") from None
    return kept


def described(edge: Edge, *, with_value: bool) -> str:
    """A value that only AWX has is not shown, since it could be a secret."""
    if not edge.condition:
        return edge.child
    trigger, key, operator, value = edge.condition
    return f"{edge.child} ({trigger}, if {key} {operator} {value if with_value else '…'})"


def _conflict(edge: Edge, trouble: str) -> PermanentError:
    return PermanentError(
        "InvalidSpec",
        f'In AWX, node "{edge.parent}" leads to "{edge.child}" on a condition that the spec does not declare, and '
        f'{trouble}. To remove that edge, first apply `{RELATION}: []` on node "{edge.parent}".',
    )
