"""Workflows: the declared graph replaces AWX's, and a node that stays keeps its id."""

from functools import partial
from graphlib import CycleError, TopologicalSorter

from ...api.objects.workflow_job_templates import EDGES, NODE
from ...api.shapes import Integer, Text
from ...documents import Json
from ...problems import invalid_spec
from ..changes import ATTACHING, Change
from ..children import Family
from ..records import Relinking
from ..secret_fields import fill_secrets
from ..subject import Plan, Subject
from .survey import plan_survey, prepare_survey

NODES = Family("workflow_nodes", NODE, "workflow_job_template_nodes", "workflow_job_template", "identifier")
EDGE_NAMES = [edge.name for edge in EDGES]
APPROVAL = "workflow_approval"


class Workflow(Subject):
    def prepare(self) -> None:
        super().prepare()
        prepare_survey(self.values, self.read_secret)
        self._nodes = read_graph(self.values.get("workflow_nodes", []))
        for node in self._nodes.values():
            fill_secrets(NODE.fields, node, self.read_secret)

    def plan_parts(self, plan: Plan) -> None:
        plan_survey(self, plan)
        if NODES.field not in self.values and NODES.field not in plan.before:
            return
        rows = NODES.rows(self, plan.row)
        approvals = {name: node for name, node in self._nodes.items() if _is_approval(node)}
        for name in approvals:
            # Its template is its own, and must not be cleared as one that has left the spec.
            plan.before.get(NODES.field, {}).get(name, {}).pop("unified_job_template", None)
        entries = {
            name: {key: value for key, value in node.items() if key != "unified_job_template" or name not in approvals}
            for name, node in self._nodes.items()
        }
        NODES.plan(self, plan, entries, rows, rows)
        for name, node in self._nodes.items():
            if name in rows:
                self._plan_edges(plan, node, rows)
                if name in approvals:
                    self._plan_approval(plan, node, rows[name])

    def _plan_edges(self, plan: Plan, node: Json, rows: dict[str, Json]) -> None:
        row = rows[node["identifier"]]
        staying = {other["id"] for name, other in rows.items() if name in self._nodes}
        for edge in EDGE_NAMES:
            wanted = [rows[target]["id"] for target in node[edge] if target in rows]
            now = [number for number in row[edge] if number in staying]
            relinking = Relinking.between((NODES.field, node["identifier"], edge), edge, now, wanted)
            plan.changes += relinking.changes(self.view.awx, NODES.endpoint, row)

    def _plan_approval(self, plan: Plan, node: Json, row: Json) -> None:
        path = (NODES.field, node["identifier"], "unified_job_template")
        given, where = node["unified_job_template"], "spec." + ".".join(path)
        wanted = {
            "name": given["name"],
            "description": Text().read(given.get("description", ""), f"{where}.description"),
            "timeout": Integer().read(given.get("timeout", 0), f"{where}.timeout"),
        }
        stored, awx = row["summary_fields"].get("unified_job_template") or {}, self.view.awx
        if stored.get("unified_job_type") != APPROVAL:
            create = partial(awx.post, f"{NODES.endpoint}/{row['id']}/create_approval_template/", wanted)
            plan.changes.append(Change([path], create, ATTACHING))
        elif any(stored.get(key) != value for key, value in wanted.items()):
            plan.changes.append(
                Change([path], partial(awx.patch, f"workflow_approval_templates/{stored['id']}/", wanted))
            )


def read_graph(entries: list[Json]) -> dict[str, Json]:
    """The nodes by identifier, each with its lists at the top and every edge as a list of identifiers."""
    absent = {entry["identifier"] for entry in entries if entry.get("state") == "absent"}
    nodes = NODES.by_key([entry.get("related", {}) | entry for entry in entries if entry.get("state") != "absent"])
    followers: dict[str, list[str]] = {}
    for name, node in nodes.items():
        where = f'Node "{name}" of spec.workflow_nodes'
        for edge in EDGE_NAMES:
            node[edge] = list(dict.fromkeys(each["name"] for each in node.get(edge, []) if each["name"] not in absent))
        targets = followers[name] = [target for edge in EDGE_NAMES for target in node[edge]]
        if unknown := [target for target in targets if target not in nodes]:
            raise invalid_spec(f'{where} leads to "{unknown[0]}", which is no node\'s identifier. Correct the edge.')
        if len(set(targets)) < len(targets):
            raise invalid_spec(
                f"{where} has two edges to the same node. Keep one; `always_nodes` covers both outcomes."
            )
    try:
        TopologicalSorter(followers).prepare()
    except CycleError as cycle:
        raise invalid_spec(
            f"spec.workflow_nodes has a loop: {' > '.join(cycle.args[1][::-1])}. Remove an edge."
        ) from None
    return nodes


def _is_approval(node: Json) -> bool:
    return bool(node.get("unified_job_template", {}).get("type") == APPROVAL)


SUBJECT = Workflow
