"""Refusing, or warning of, a workflow's `limit` that misses its job nodes."""

from collections.abc import Iterator
from functools import partial

from belfry.awx.client import PAGE_SIZE, Awx
from belfry.awx.workflow_limit import Reach, follow_limit
from belfry.documents import Json
from belfry.problems import PermanentError

MAX_NAMED_NODES = 10


def check_limit(awx: Awx, workflow_id: int, name: str, limit: str) -> str:
    """Raises PermanentError if the limit reaches no job node. Returns a warning if it misses some, or may."""
    nodes: dict[Reach, list[str]] = {"reached": [], "missed": [], "unknown": []}
    for reach, node in follow_limit(workflow_id, limit, partial(_nodes, awx), partial(_templates, awx)):
        nodes[reach].append(node)
    cure = "Set `ask_limit_on_launch` on their templates, and on any nested workflow above them"
    if nodes["missed"] and not (nodes["reached"] or nodes["unknown"]):
        raise PermanentError(
            "FieldNotPrompted",
            f'`limit` would reach no job node of workflow "{name}", so AWX would run each on all of its hosts: '
            f"{_listed(nodes['missed'])}. {cure}, or remove `spec.limit`.",
        )
    sentences = []
    if nodes["missed"]:
        sentences.append(
            f'`limit` does not reach these nodes of workflow "{name}", which run on all of their hosts: '
            f"{_listed(nodes['missed'])}. {cure}."
        )
    if nodes["unknown"]:
        sentences.append(
            f'`limit` may not reach these nodes of workflow "{name}": {_listed(nodes["unknown"])}. '
            "The AWX user may not read their templates. Give it the read role on them, so that Belfry can check."
        )
    return " ".join(sentences)


def _nodes(awx: Awx, workflow_id: int) -> Iterator[Json]:
    return awx.list(f"workflow_job_templates/{workflow_id}/workflow_nodes/")


def _templates(awx: Awx, endpoint: str, ids: list[int]) -> Iterator[Json]:
    """A list leaves out what the user may not read, where asking for each would give 403."""
    for start in range(0, len(ids), PAGE_SIZE):
        yield from awx.list(f"{endpoint}/", {"id__in": ",".join(map(str, ids[start : start + PAGE_SIZE]))})


def _listed(nodes: list[str]) -> str:
    more = len(nodes) - MAX_NAMED_NODES
    return ", ".join(nodes[:MAX_NAMED_NODES]) + (f" and {more} more" if more > 0 else "")
