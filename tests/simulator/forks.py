"""Ascender 25.5, a fork of AWX: what it has in addition, what it lacks, and where it answers differently.

It follows conditional edges and counts votes. Retries, pinned hosts and federated inventories are only stored.
"""

import json
from dataclasses import replace

from . import api, associations, role_api
from .access import authenticate, require
from .fields import choice, integer, text
from .kinds import KINDS, with_fields
from .protocol import Json, Refusal, Request, Response, html_error, invalid
from .registry import Call, after_run
from .relations import CONDITIONAL, RELATIONS
from .render import page
from .store import Record, Store

_VERSION = "25.5.1"
_NODES = "workflow_job_template_nodes"
_APPROVAL_RULES = {"required_approvals": integer(1), "on_timeout": choice("deny", "deny", "approve")}
ASCENDER_KINDS = with_fields(
    {
        _NODES: {"max_retries": integer(high=100)},
        "workflow_approval_templates": _APPROVAL_RULES | {"context_template": text()},
        "workflow_approvals": _APPROVAL_RULES,
        "job_templates": {"job_slice_pinned_hosts": text()},
        "projects": {
            "webhook_service": KINDS["job_templates"].fields["webhook_service"],
            "webhook_ref_filter": text(1024),
        },
        "inventories": {"kind": choice("", "", "smart", "constructed", "federated")},
        "users": {"preferred_language": text(8)},
    }
)
_LISTS = {
    (_NODES, CONDITIONAL): replace(RELATIONS[_NODES]["success_nodes"], link=lambda a, b: (a, CONDITIONAL, b)),
    ("inventory_sources", "instance_groups"): RELATIONS["inventories"]["instance_groups"],
}


def handle(store: Store, request: Request) -> Response:
    store.catch_up()
    try:
        response = _route(store, request)
    except Refusal as refusal:
        return refusal.response
    if isinstance(body := response.body, dict):
        for row in (body, *body.get("results", [])):
            _complete(store, row, is_listed=row is not body)
            _count_votes(store, row, request.username)
        _describe(request.path.removeprefix(store.prefix), body, store.prefix)
    return response


def _route(store: Store, request: Request) -> Response:
    match request.path.removeprefix(store.prefix).strip("/").split("/"):
        case [endpoint, *_] if endpoint in role_api.ENDPOINTS:
            raise html_error(404)
        case ["ad_hoc_commands"] if isinstance(request.body, dict) and request.parameter("include") != "extra_vars":
            # The field that its lists leave out cannot be written there either.
            request.body.pop("extra_vars", None)
        case [endpoint, key, name] if (endpoint, name) in _LISTS:
            call = Call(store, request, authenticate(store, request))
            return _serve_list(call, api.find(call, store.kinds[endpoint], key), name)
    return api.handle(store, request)


def _serve_list(call: Call, record: Record, name: str) -> Response:
    require(call.user, "read", record)
    relation = replace(_LISTS[record.endpoint, name], members=lambda holder: holder.links(name))
    if call.request.method == "GET":
        return page(call, relation.target, record.links(name), relation.ordered)
    if name != CONDITIONAL or "disassociate" in call.body:
        return associations.post(call, record, name, relation)
    condition = _condition_in(call.body)
    response = associations.post(call, record, name, relation)
    child = call.store.get(_NODES, int(call.body.get("id") or response.body["id"]))
    record["conditions"] = (record["conditions"] or {}) | {child: condition}
    return response


def _condition_in(body: Json) -> Json:
    if not body.get("artifact_key"):
        raise invalid("artifact_key", "A conditional link needs one.")
    value = body.get("expected_value", "")
    return {
        "trigger": body.get("trigger") or "success",
        "artifact_key": body["artifact_key"],
        "operator": body.get("operator") or "eq",
        "expected_value": value if isinstance(value, str) else json.dumps(value),
    }


def _complete(store: Store, row: Json, *, is_listed: bool) -> None:
    if is_listed and row.get("type") in ("job", "workflow_job", "ad_hoc_command"):
        row.pop("extra_vars", None)
        row.pop("artifacts", None)
    if row.get("type") == "inventory_source":
        row["related"]["instance_groups"] = f"{row['url']}instance_groups/"
    if row.get("type") == "workflow_job_template_node" and (node := store.get(_NODES, row["id"])):
        children = node.links(CONDITIONAL)
        row[CONDITIONAL] = [child.id for child in children]
        row["condition_edges"] = [{"id": child.id, **node["conditions"][child]} for child in children]
        template = node["unified_job_template"]
        if template and template.endpoint == "workflow_approval_templates":
            rules = {name: template[name] for name in (*_APPROVAL_RULES, "context_template")}
            row["summary_fields"]["unified_job_template"] |= rules


def _count_votes(store: Store, row: Json, username: str | None) -> None:
    if row.get("type") == "workflow_approval" and (approval := store.get("workflow_approvals", row["id"])):
        voters = [user["username"] for user in approval.links("voters")]
        # A denial is the last vote, and does not count.
        is_denied = approval["failed"] and approval["approved_or_denied_by"]
        row |= {"approvals_received": len(voters) - bool(is_denied), "user_has_voted": username in voters}


def _describe(path: str, body: Json, prefix: str) -> None:
    if path == "":
        for endpoint in role_api.ENDPOINTS:
            body.pop(endpoint, None)
        body["workflow_approval_votes"] = f"{prefix}workflow_approval_votes/"
    elif "available_versions" in body:
        body["custom_title"] = ""
    elif path in ("ping/", "config/") and "version" in body:
        body["version"] = _VERSION
    elif path == f"{_NODES}/" and "actions" in body:
        body["actions"]["GET"] |= {name: {"type": "field"} for name in (CONDITIONAL, "condition_edges")}


@after_run("jobs")
def _add_own_artifacts(job: Record) -> None:
    """Every job that reaches its recap gets these, whatever its playbook has published."""
    if job.store.kinds is not ASCENDER_KINDS or not job["script"]:
        return
    tally = {host["name"]: counts for host, counts in job["script"].tally.items()}
    own: Json = {"hosts_truncated": False}
    for word, outcomes in (("changed", ["changed"]), ("failed", ["failures", "dark"])):
        hosts = sorted(name for name, counts in tally.items() if any(counts[each] for each in outcomes))
        own |= {word: bool(hosts), f"{word}_hosts": hosts, f"non_{word}_hosts": sorted(tally.keys() - set(hosts))}
    job["artifacts"] = {f"ascender_stats_{name}": value for name, value in own.items()} | job["artifacts"]
