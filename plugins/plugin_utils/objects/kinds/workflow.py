"""Workflows: the declared graph replaces AWX's, and a node that stays keeps its id."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ...api.objects.workflow_job_templates import APPROVAL_FIELDS, CONDITION_NODES, EDGES, NODE, WORKFLOW_PROMPTS
from ...api.shapes import Integer, Text
from ...conditions import Outcome, Phase
from ...documents import Json
from ...problems import invalid_spec
from ..plan import Change, Found, Plan, Write, listed
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation, Spec
from ..planning.child_collection import ChildCollection
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.saving import plan_record
from ..secrets.fields import fill_secrets
from .conditional_edges import RELATION, declared_condition, described, edges_left_alone, stored_conditions
from .empty_prompts import TEXT_PROMPTS, fit_empty_prompts
from .graph_edit import START, STOP, SWITCH_OFF, Edge, Graph, Operation, order_edit
from .inherited_faults import leaving_faults
from .prompt_reach import reach_problem
from .prompts import declared_answers, ignored_answers, not_prompted
from .survey import fitted_extra_data
from .survey_answers import survey_problem
from .template import Template

NODES = ChildCollection("workflow_nodes", NODE, "workflow_job_template_nodes", "workflow_job_template", "identifier")
EDGE_NAMES = [edge.name for edge in EDGES]
APPROVAL = "workflow_approval"
_APPROVALS = "workflow_approval_templates"


_SWITCHED_OFF = "The graph is half written, so until then a launch runs nothing and fails."


class _Node(NamedTuple):
    """The plan for a node's own fields. For a new node, the first write holds the fields to create it with."""

    writes: list[Write]
    managed: Json
    inherited: dict[str, str]


class _WithOrWithoutOrganization(Identity):
    fields = (*Identity.fields, "no_organization")
    is_built_as_draft = True

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        return (
            {"organization": None} if awx_object.values.get("no_organization") else super().scope(awx_object, tracked)
        )


class Workflow(Template):
    identity = _WithOrWithoutOrganization()

    def prepare(self, awx_object: AwxObject) -> Spec:
        """Adds `graph`: the nodes by identifier."""
        values = super().prepare(awx_object).values
        graph = read_graph(values.get(NODES.field, []))
        for name, node in graph.items():
            fill_secrets(NODE.fields, node, awx_object.secrets.read, (NODES.field, name))
        return Spec(values | {"graph": graph})

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        fitted, inherited = fit_empty_prompts(awx_object, WORKFLOW_PROMPTS, awx_object.values, found.row)
        awx_object = replace(awx_object, values=awx_object.values | fitted) if fitted else awx_object
        difference = self.compare(awx_object, found)
        # AWX replaces these four together.
        if any(field.name in difference.body for field in WORKFLOW_PROMPTS):
            for field in WORKFLOW_PROMPTS:
                difference.repeat(field.name)
        survey = self.plan_parts(awx_object, found)
        graph, of_nodes = _plan_graph(awx_object, found)
        parts = survey + graph + leaving_faults(inherited | of_nodes)
        return plan_record(awx_object, found, difference, parts, as_draft=True)

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        graph = awx_object.values.get("graph", {})
        for name in (field.name for field in WORKFLOW_PROMPTS if graph and row[field.name] == ""):
            if nodes := [f'"{identifier}"' for identifier, node in graph.items() if node.get(name)]:
                message = (
                    f"In AWX, the `{name}` of {awx_object} is empty text, which overrides that of node "
                    f'{listed(nodes)}. To clear it, apply an edited spec that has `{name}: ""`.'
                )
                return Observation(Outcome(Phase.STALLED, "PromptOverridden", message))
        return Observation()


def _plan_graph(awx_object: AwxObject, found: Found) -> tuple[Plan, dict[str, str]]:
    """Also returns the nodes' inherited faults."""
    is_declared, nodes = NODES.field in awx_object.values, awx_object.values["graph"]
    if not is_declared and NODES.field not in found.before:
        return Plan(), {}
    rows, before = NODES.rows(awx_object, found.row), found.before.get(NODES.field, {})
    # AWX cannot take a node's template away.
    replaced = [
        name
        for name, node in nodes.items()
        if "unified_job_template" in before.get(name, {}).keys() - node.keys()
        and rows.get(name, {}).get("unified_job_template")
    ]
    kept = {name: row for name, row in rows.items() if name not in replaced}
    planned = {name: _plan_node(awx_object, node, kept, before.get(name, {})) for name, node in nodes.items()}
    saves = {name: each.writes for name, each in planned.items()}
    now, edges = _stored_graph(rows), _declared_edges(nodes)
    wanted = Graph(frozenset(nodes), edges | edges_left_alone(now.edges, edges, nodes, before))
    operations = order_edit(now, wanted, {name: len(each) for name, each in saves.items()}, replaced)
    writes: list[Write] = []
    is_switched_off = SWITCH_OFF in now.edges
    for operation in operations:
        action, node, edge = operation
        for write in _writes_for(operation, found.record, rows if action == "delete" else kept, saves.get(node, [])):
            write.is_scaffolding = action == "create" or (action == "link" and node in (START, STOP))
            write.if_stopped = _SWITCHED_OFF if is_switched_off else ""
            writes.append(write)
        is_switched_off = (is_switched_off or edge == SWITCH_OFF) and (action, node) != ("delete", START)
    if writes and not any(write.changes for write in writes):
        writes[0].changes.append(Change((NODES.field, operations[0].node)))
    managed = {NODES.field: {name: each.managed for name, each in planned.items()}} if is_declared else {}
    inherited = {fault: warning for each in planned.values() for fault, warning in each.inherited.items()}
    return Plan(writes=writes, managed=managed), inherited


def _plan_node(awx_object: AwxObject, node: Json, rows: dict[str, Json], before: Json) -> _Node:
    name = node["identifier"]
    at, row, record = (NODES.field, name), rows.get(name), NODES.reference(name, rows)
    before, entry = dict(before), dict(node)
    inherited: dict[str, str] = {}
    awx_object.resolver.note_links(NODES.endpoint, NODE.fields, row, at)
    if _is_approval(node):
        # Its template is its own, and must not be cleared as one that has left the spec.
        before.pop("unified_job_template", None)
        del entry["unified_job_template"]
    elif node.get("extra_data") and (given := node.get("unified_job_template")):
        template = awx_object.resolver.find("unified_job_templates", given, f"spec.{'.'.join(at)}.unified_job_template")
        stored = (row or {}).get("extra_data") or {}
        entry["extra_data"] = fitted_extra_data(awx_object.reader, template, node["extra_data"], stored)
    if any(node.get(field.name) in ("", []) for field in TEXT_PROMPTS):
        runs = _template_of(awx_object, node, row) or {}
        fitted, inherited = fit_empty_prompts(awx_object, TEXT_PROMPTS, node, row, runs, at)
        entry |= fitted
    difference = awx_object.comparer.compare(NODES.endpoint, NODE.fields, entry, row, before, at)
    managed = {key: tree for key, tree in difference.managed.items() if key != NODES.key}
    if RELATION in node and awx_object.comparer.is_served(CONDITION_NODES, node, row, (*at, RELATION)):
        managed[RELATION] = {}
    approving = _approval_writes(awx_object, node, row, record, before, managed) if _is_approval(node) else []
    _check_prompts(awx_object, node, row, difference)
    save = Write(NODES.field, "PATCH", NODES.endpoint, record, "", difference.body, difference.changes, origin=at)
    links = [write for each in difference.relinkings for write in each.writes(NODES.field, NODES.endpoint, record)]
    # AWX holds a node's credentials against its new template, and takes new ones only once it has that.
    writes = [
        *(write for write in links if "disassociate" in (write.body or {})),
        *([save] if difference.body else []),
        *approving,
        *(write for write in links if "disassociate" not in (write.body or {})),
    ]
    return _Node(writes, managed, inherited)


def _approval_writes(
    awx_object: AwxObject, node: Json, row: Json | None, record: int | str, before: Json, managed: Json
) -> list[Write]:
    path = (NODES.field, node["identifier"], "unified_job_template")
    given, where = node["unified_job_template"], "spec." + ".".join(path)
    wanted = {
        "name": given["name"],
        "description": Text().read(given.get("description", ""), f"{where}.description"),
        "timeout": Integer().read(given.get("timeout", 0), f"{where}.timeout"),
    }
    stored = (row["summary_fields"].get("unified_job_template") if row else None) or {}
    approval = stored if stored.get("unified_job_type") == APPROVAL else None
    rules = awx_object.comparer.compare(_APPROVALS, APPROVAL_FIELDS, given, approval, before.get(APPROVAL, {}), path)
    if rules.managed:
        managed[APPROVAL] = rules.managed
    differs = not approval or any(stored.get(key) != value for key, value in wanted.items())
    changes = [*([Change(path, stored or None, wanted)] if differs else []), *rules.changes]
    body = wanted | rules.body
    if not approval:
        return [Write(NODES.field, "POST", NODES.endpoint, record, "create_approval_template", body, changes)]
    return [Write(NODES.field, "PATCH", _APPROVALS, stored["id"], "", body, changes)] if changes else []


def _check_prompts(awx_object: AwxObject, node: Json, row: Json | None, difference: Difference) -> None:
    where = f"spec.{NODES.field}.{node['identifier']}"
    answers = declared_answers(awx_object, node, where)
    if not answers:
        return
    template = _template_of(awx_object, node, row)
    if template is None:
        raise invalid_spec(f"{where}.{min(answers)} has no effect, because the node runs no template. Remove it.")
    holder, allow_partial = f'node "{node["identifier"]}"', bool(node.get("allow_partial_prompts"))
    if ignored := ignored_answers(awx_object.reader, template, answers):
        raise not_prompted(template, ignored, holder)
    if problem := reach_problem(awx_object.reader, template, answers, holder, allow_partial=allow_partial):
        raise problem
    # AWX checks the answers that it is sent.
    is_saved = "extra_data" in answers and not difference.body.keys() & {"extra_data", "unified_job_template"}
    if row and is_saved and (problem := survey_problem(awx_object.reader, template, row, holder)):
        raise problem


def _template_of(awx_object: AwxObject, node: Json, row: Json | None) -> Json | None:
    if _is_approval(node):
        return None
    if given := node.get("unified_job_template"):
        where = f"spec.{NODES.field}.{node['identifier']}.unified_job_template"
        return awx_object.resolver.find("unified_job_templates", given, where)
    number = (row or {}).get("unified_job_template")
    return awx_object.reader.by_id("unified_job_templates", number) if number else None


def _writes_for(operation: Operation, workflow: int | str, rows: dict[str, Json], saves: list[Write]) -> list[Write]:
    action, node, edge = operation
    if action == "save":
        return saves
    at, record = (NODES.field, node), NODES.reference(node, rows)
    parent, relation = (NODES.reference(edge.parent, rows), edge.relation) if edge else (None, "")
    if action == "create":
        body = {NODES.key: node, NODES.parent_field: workflow} | ((saves[0].body or {}) if saves else {})
        write = Write(
            NODES.field, "POST", NODES.endpoint, parent, relation, body, [Change(at, None, node)], str(record)
        )
        write.origin = at
    elif edge:
        is_link = action == "link"
        body = {"id": NODES.reference(edge.child, rows)} | ({} if is_link else {"disassociate": True})
        if is_link and edge.condition:
            body |= edge.condition._asdict()
        words = described(edge, with_value=is_link)
        change = Change((*at, relation), *((None, words) if is_link else (words, None)))
        write = Write(NODES.field, "POST", NODES.endpoint, parent, relation, body, [change])
    else:
        write = Write(NODES.field, "DELETE", NODES.endpoint, record, changes=[Change(at, node)])
    if node in (START, STOP):
        write.changes = []
    return [write, *(saves[1:] if action == "create" else [])]


def _stored_graph(rows: dict[str, Json]) -> Graph:
    names = {row["id"]: name for name, row in rows.items()}
    edges = (
        Edge(name, edge, names[child])
        for name, row in rows.items()
        for edge in EDGE_NAMES
        for child in row[edge]
        if child in names
    )
    conditional = (
        Edge(name, RELATION, names[child], condition)
        for name, row in rows.items()
        for child, condition in stored_conditions(row).items()
        if child in names
    )
    return Graph(frozenset(rows), frozenset((*edges, *conditional)))


def _declared_edges(nodes: dict[str, Json]) -> frozenset[Edge]:
    edges = (Edge(name, edge, child) for name, node in nodes.items() for edge in EDGE_NAMES for child in node[edge])
    conditional = (
        Edge(name, RELATION, entry["identifier"], declared_condition(entry))
        for name, node in nodes.items()
        for entry in node.get(RELATION, [])
    )
    return frozenset((*edges, *conditional))


def read_graph(entries: list[Json]) -> dict[str, Json]:
    """The nodes by identifier, each with its lists at the top and every edge as a list of identifiers."""
    absent = {entry["identifier"] for entry in entries if entry.get("state") == "absent"}
    nodes = NODES.by_key([entry.get("related", {}) | entry for entry in entries if entry.get("state") != "absent"])
    followers: dict[str, list[str]] = {}
    for name, node in nodes.items():
        where = f'Node "{name}" of spec.workflow_nodes'
        if name in (START, STOP):
            raise invalid_spec(f"{where} has a name that Belfry uses while it edits a graph. Remove or rename it.")
        for edge in EDGE_NAMES:
            node[edge] = list(dict.fromkeys(each["name"] for each in node.get(edge, []) if each["name"] not in absent))
        targets = followers[name] = [target for edge in EDGE_NAMES for target in node[edge]]
        if RELATION in node:
            node[RELATION] = [entry for entry in node[RELATION] if entry["identifier"] not in absent]
            targets += [entry["identifier"] for entry in node[RELATION]]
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


BEHAVIOUR = Workflow()
