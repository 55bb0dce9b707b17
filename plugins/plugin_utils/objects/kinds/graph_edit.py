"""The order in which one workflow graph becomes another, so that a launch in between is safe.

AWX starts every node without a parent at once, so most edits pass through graphs that skip an approval. Two nodes
without a template prevent that. Such a node runs nothing and counts as failed:

    STOP ─success─▶ START ─always──▶ the first nodes of the old graph
                          └success─▶ nodes that have no other parent yet

The edge from STOP switches the whole old graph off in one write. Deleting START switches the new one on in one write.
"""

from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Literal, NamedTuple

START, STOP = "belfry-edit-start", "belfry-edit-stop"


class Condition(NamedTuple):
    trigger: str
    artifact_key: str
    operator: str
    expected_value: str


class Edge(NamedTuple):
    """Only an edge in `condition_nodes` has a condition. With another condition, it is another edge."""

    parent: str
    relation: str
    child: str
    condition: Condition | None = None


class Graph(NamedTuple):
    nodes: frozenset[str]
    edges: frozenset[Edge]


class Operation(NamedTuple):
    """A node that is created with an `edge` gets it in the same write."""

    action: Literal["create", "save", "link", "unlink", "delete"]
    node: str
    edge: Edge | None = None


SWITCH_OFF = Edge(STOP, "success_nodes", START)


def order_edit(now: Graph, wanted: Graph, saves: Mapping[str, int], replaced: Iterable[str] = ()) -> list[Operation]:
    """`saves` counts the writes that each node's own fields take. `replaced` nodes are deleted and made again."""
    new = sorted(wanted.nodes - now.nodes)
    kept = now.nodes & wanted.nodes - set(replaced)
    between_kept = {edge for edge in now.edges if edge.parent in kept and edge.child in kept}
    saving = [Operation("save", node) for node in sorted(kept) if saves.get(node)]
    rewiring = [
        *(Operation("unlink", edge.parent, edge) for edge in sorted(between_kept - wanted.edges)),
        *(Operation("delete", node) for node in _children_first(now) if node not in {*kept, START, STOP}),
        *map(_create_unreachable, sorted(replaced)),
        *map(_link, sorted(wanted.edges - between_kept)),
    ]
    leftovers = [Operation("delete", node) for node in (START, STOP) if node in now.nodes]
    if not (new or saving or rewiring):
        return leftovers
    if not (new or leftovers) and len(rewiring) + sum(saves[each.node] for each in saving) == 1:
        return saving + rewiring

    roots = sorted(now.nodes - {edge.child for edge in now.edges} - {START, STOP})
    from_start = {edge for edge in now.edges if edge.parent == START}
    needs_stop = bool(roots) or any(edge.relation != "success_nodes" for edge in from_start)
    # Without a parent, these would start at once in the middle of the edit.
    orphans = kept - {edge.child for edge in from_start | (between_kept & wanted.edges)} - set(roots)
    return [
        *([] if START in now.nodes else [Operation("create", START)]),
        *(_link(Edge(START, "always_nodes", root)) for root in roots),
        # AWX may refuse a new node, so they are made while the old graph still works.
        *map(_create_unreachable, new),
        *([Operation("create", STOP)] if needs_stop and STOP not in now.nodes else []),
        *([_link(SWITCH_OFF)] if needs_stop and SWITCH_OFF not in now.edges else []),
        *saving,
        *(_link(Edge(START, "success_nodes", node)) for node in sorted(orphans)),
        *rewiring,
        Operation("delete", START),
        *([Operation("delete", STOP)] if needs_stop or STOP in now.nodes else []),
    ]


def _link(edge: Edge) -> Operation:
    return Operation("link", edge.parent, edge)


def _create_unreachable(node: str) -> Operation:
    return Operation("create", node, Edge(START, "success_nodes", node))


def _children_first(graph: Graph) -> list[str]:
    children: dict[str, list[str]] = {node: [] for node in sorted(graph.nodes)}
    for edge in sorted(graph.edges):
        children[edge.parent].append(edge.child)
    return list(TopologicalSorter(children).static_order())
