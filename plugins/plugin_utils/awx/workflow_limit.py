"""Which job nodes a workflow's `limit` reaches. AWX hands it only to templates that prompt for one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from ..api.shapes import Names
from ..documents import Json

_ENDPOINTS = {"job": "job_templates", "workflow_job": "workflow_job_templates"}

Reach = Literal["reached", "missed", "unknown"]
# Takes a workflow's id.
NodeReader = Callable[[int], Iterable[Json]]
# Takes an endpoint and ids, and leaves out the templates that the user may not read.
TemplateReader = Callable[[str, list[int]], Iterable[Json]]


def follow_limit(
    workflow_id: int, limit: str, read_nodes: NodeReader, read_templates: TemplateReader
) -> Iterator[tuple[Reach, str]]:
    """Each job node's title, also in nested workflows. Approvals and syncs have no hosts, so they are left out."""
    # Workflows can contain each other.
    seen = {(workflow_id, True)}

    def walk(workflow: int, inside: str, *, arrives: bool) -> Iterator[tuple[Reach, str]]:
        for identifier, summary, template in _with_templates(read_nodes(workflow), read_templates):
            title = f'"{identifier}" ({summary["name"]}){inside}'
            if template is None:
                yield "unknown" if arrives else "missed", title
                continue
            takes_it = (arrives and template["ask_limit_on_launch"]) or _patterns(template["limit"]) == _patterns(limit)
            if summary["unified_job_type"] == "job":
                yield "reached" if takes_it else "missed", title
            elif (template["id"], takes_it) not in seen:
                seen.add((template["id"], takes_it))
                yield from walk(template["id"], f" in {title}", arrives=takes_it)

    return walk(workflow_id, "", arrives=True)


def _with_templates(nodes: Iterable[Json], read_templates: TemplateReader) -> list[tuple[str, Json, Json | None]]:
    """Each node's identifier, its summary of its template, and that template if it can be read."""
    summaries = [
        (node["identifier"], summary)
        for node in nodes
        if (summary := node["summary_fields"].get("unified_job_template")) and summary["unified_job_type"] in _ENDPOINTS
    ]
    templates: dict[int, Json] = {}
    for job_type, endpoint in _ENDPOINTS.items():
        ids = sorted({summary["id"] for _, summary in summaries if summary["unified_job_type"] == job_type})
        templates |= {row["id"]: row for row in read_templates(endpoint, ids)}
    return [(identifier, summary, templates.get(summary["id"])) for identifier, summary in summaries]


def _patterns(limit: str | None) -> list[str]:
    return Names().read(limit or "", "limit")
