"""Workflow graphs, their runs, and approvals."""

import json
from datetime import datetime
from functools import partial

from . import objects, prompts, runs
from .jobs import run_values
from .kinds import SAVED_PROMPTS
from .objects import UNFINISHED
from .protocol import Json, Refusal, Response
from .registry import COMPUTED, Call, Change, action, after_run, after_save, before_delete, checks, link_checks
from .relations import CONDITIONAL, EDGES, PROMPTED_LISTS, reachable
from .render import created
from .store import Record

_NODES = "workflow_job_template_nodes"
_ANY_EDGE = (*EDGES, CONDITIONAL)
_STEP_SECONDS = 0.1
_TEXT_PROMPTS = ("limit", "scm_branch", "job_tags", "skip_tags")
_FOLLOWED = {
    "successful": ("success_nodes", "always_nodes"),
    "failed": ("failure_nodes", "always_nodes"),
    "skipped": (),
}


@checks("workflow_job_templates")
def _replace_text_prompts(change: Change) -> None:
    """AWX keeps the four in one column, which it replaces whole if the request has any that is not null."""
    if any(change.call.body.get(name) is not None for name in _TEXT_PROMPTS):
        change.values.update({name: None for name in _TEXT_PROMPTS if name not in change.call.body})


@link_checks(*(f"{_NODES}/{edge}" for edge in _ANY_EDGE))
def _check_edge(node: Record, edge: str, child: Record) -> None:
    if any(child in node.links(other) for other in _ANY_EDGE if other != edge):
        raise Refusal(400, {"Error": "Relationship not allowed."})
    if node in reachable(child, *_ANY_EDGE):
        raise Refusal(400, {"Error": "Cycle detected."})


@action("POST", "create_approval_template", _NODES, role="admin")
def _create_approval_template(call: Call, node: Record) -> Response:
    kind = call.store.kinds["workflow_approval_templates"]
    template = objects.create(call, kind, call.body, workflow_job_template=node["workflow_job_template"])
    node["unified_job_template"] = template
    return created(template)


@before_delete(_NODES)
def _delete_approval_template(node: Record) -> None:
    template = node["unified_job_template"]
    if template and template.endpoint == "workflow_approval_templates":
        template.remove()


@before_delete("workflow_job_templates")
def _delete_approval_templates(workflow: Record) -> None:
    for node in workflow.referrers(_NODES, "workflow_job_template"):
        _delete_approval_template(node)


@after_save(_NODES)
def _delete_replaced_approval_template(node: Record, change: Change) -> None:
    template = change.previous["unified_job_template"]
    if template and template.endpoint == "workflow_approval_templates" and change.touches("unified_job_template"):
        template.remove()


def copy_edges(twins: dict[Record, Record]) -> None:
    for node, twin in twins.items():
        for edge in _ANY_EDGE:
            twin.link(edge, *(twins[child] for child in node.links(edge) if child in twins))
        twin["conditions"] = {twins.get(child): each for child, each in (node["conditions"] or {}).items()}


def _spawn(template: Record, accepted: Json, origin: Json) -> Record:
    values = run_values(template, accepted, origin)
    workflow = runs.from_template("workflow_jobs", template, **values, workflow_job_template=template)
    workflow.link("labels", *template.links("labels"), *accepted.get("labels", ()))
    twins = {}
    for node in template.referrers(_NODES, "workflow_job_template"):
        names = (*SAVED_PROMPTS, "unified_job_template", "all_parents_must_converge", "identifier")
        twins[node] = template.store.add("workflow_job_nodes", workflow_job=workflow, **{n: node[n] for n in names})
        for name in PROMPTED_LISTS:
            twins[node].link(name, *node.links(name))
    copy_edges(twins)
    return runs.submit(workflow)


def _outcome(node: Record) -> str | None:
    """successful, failed or skipped; None while that is open."""
    if node["do_not_run"]:
        return "skipped"
    if not node["job"]:
        # Its template or its job was deleted.
        return "failed" if node["reached"] else None
    if node["job"]["status"] in UNFINISHED:
        return None
    return "failed" if node["job"]["failed"] else "successful"


def _advance(workflow: Record) -> None:
    if workflow["status"] != "running" or workflow["canceled_on"]:
        return
    nodes = workflow.referrers("workflow_job_nodes", "workflow_job")
    # Skipping a node can settle its children, so go round until nothing more is decided.
    while any(_decide(node) for node in nodes if not node["reached"]):
        pass
    if all(map(_outcome, nodes)):
        failed = [node for node in nodes if _outcome(node) == "failed"]
        if any(not node.links("failure_nodes") and not node.links("always_nodes") for node in failed):
            runs.finish(workflow, "failed", "No error handling paths found, marking workflow as failed")
        else:
            runs.finish(workflow, "successful")


def _decide(node: Record) -> bool:
    """Start or skip a node whose parents have all ended. Tells whether they had."""
    parents = [(parent, edge) for edge in _ANY_EDGE for parent in node.referrers("workflow_job_nodes", edge)]
    outcomes = [_outcome(parent) for parent, _ in parents]
    if None in outcomes:
        return False
    met = [_is_followed(parent, edge, node) for parent, edge in parents]
    node["reached"] = True
    if parents and not (all(met) if node["all_parents_must_converge"] else any(met)):
        node["do_not_run"] = True
        return True
    node["artifacts"] = {}
    for parent, _ in parents:
        node["artifacts"] |= _artifacts_after(parent)
    if node["unified_job_template"]:
        node["job"] = _launch(node)
    return True


def _artifacts_after(node: Record) -> Json:
    return (node["artifacts"] or {}) | ((node["job"] and node["job"]["artifacts"]) or {})


def _is_followed(parent: Record, edge: str, child: Record) -> bool:
    followed = _FOLLOWED[str(_outcome(parent))]
    if edge != CONDITIONAL:
        return edge in followed
    condition, artifacts = parent["conditions"][child], _artifacts_after(parent)
    if f"{condition['trigger']}_nodes" not in followed or condition["artifact_key"] not in artifacts:
        return False
    value = artifacts[condition["artifact_key"]]
    return bool((condition["expected_value"] in (str(value), json.dumps(value))) == (condition["operator"] == "eq"))


def _launch(node: Record) -> Record:
    workflow, template = node["workflow_job"], node["unified_job_template"]
    origin = {"launch_type": "workflow", "source_workflow_job": workflow, "created_by": workflow["created_by"]}
    origin["secret_variables"] = workflow["secret_variables"]
    if node["slice"]:
        origin |= {"job_slice_number": node["slice"], "allow_simultaneous": True}
        return runs.SPAWNERS[template.endpoint](template, workflow["prompts"], origin)
    handed_down = {name: workflow[name] for name in ("inventory", *_TEXT_PROMPTS)}
    wanted = prompts.saved(node) | {name: value for name, value in handed_down.items() if value is not None}
    accepted = prompts.judge(template, wanted).accepted
    # Artifacts and the workflow's variables arrive whether or not the template prompts for variables.
    accepted["extra_vars"] = accepted.get("extra_vars", {}) | node["artifacts"] | workflow["variables"]
    return runs.SPAWNERS[template.endpoint](template, accepted, origin)


@after_run(*runs.RUN_ENDPOINTS)
def _wake_workflow(run: Record) -> None:
    if workflow := run["source_workflow_job"]:
        run.store.later(_STEP_SECONDS, lambda: _advance(workflow))


def _ask_for_approval(template: Record, accepted: Json, origin: Json) -> Record:
    store = template.store
    approval = runs.from_template("workflow_approvals", template, **origin, started=store.now)
    approval.update(event_processing_finished=True, workflow_job_template=template["workflow_job_template"])
    # Only Ascender's templates have these.
    approval.update(**{name: template[name] for name in ("required_approvals", "on_timeout") if template[name]})
    if template["timeout"]:
        approval["expires"] = store.after(template["timeout"])
        store.at(approval["expires"], lambda: _expire(approval, template["timeout"]))
    return approval


def _expire(approval: Record, seconds: int) -> None:
    if approval["status"] == "pending":
        approval["timed_out"] = True
        status, did = "failed", "has expired"
        if approval["on_timeout"] == "approve":
            status, did = "successful", "was automatically approved"
        explanation = f"The approval node {approval['name']} ({approval.id}) {did} after {seconds} seconds."
        runs.finish(approval, status, explanation)


def _answer(status: str, call: Call, approval: Record) -> Response:
    if approval["status"] != "pending":
        raise Refusal(400, {"error": "This workflow step has already been approved or denied."})
    if call.user in approval.links("voters"):
        raise Refusal(400, {"error": "You have already voted on this workflow step."})
    approval.link("voters", call.user)
    if status == "failed" or len(approval.links("voters")) >= (approval["required_approvals"] or 1):
        approval["approved_or_denied_by"] = call.user
        runs.finish(approval, status)
    return Response(204)


def _expiration(approval: Record) -> datetime | None:
    return approval["expires"] if approval["status"] == "pending" else None


def _edge_ids(edge: str, node: Record) -> list[int]:
    return [child.id for child in node.links(edge)]


action("POST", "approve", "workflow_approvals", role="approval")(partial(_answer, "successful"))
action("POST", "deny", "workflow_approvals", role="approval")(partial(_answer, "failed"))
runs.SPAWNERS.update(workflow_job_templates=_spawn, workflow_approval_templates=_ask_for_approval)
runs.STARTERS["workflow_jobs"] = _advance
COMPUTED["workflow_approvals"].update(
    can_approve_or_deny=lambda approval: approval["status"] == "pending", approval_expiration=_expiration
)
for _endpoint in (_NODES, "workflow_job_nodes"):
    COMPUTED[_endpoint].update({edge: partial(_edge_ids, edge) for edge in EDGES})
