"""Records and lists as AWX serves them."""

from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from . import named_urls
from .applications import shown_secret
from .kinds import RUNS, Kind
from .protocol import Json, Refusal, Response
from .query import order, select
from .registry import ACTIONS, COMPUTED, Call, value_of
from .relations import RELATIONS
from .store import Record

MAX_PAGE_SIZE = 200

_BRIEFS = {
    endpoint: names.split()
    for endpoint, names in {
        "users": "username first_name last_name",
        "inventories": """name description has_active_failures total_hosts hosts_with_active_failures total_groups
            has_inventory_sources total_inventory_sources inventory_sources_with_failures organization_id kind""",
        "projects": "name description status scm_type allow_override",
        "credentials": "name description kind cloud kubernetes credential_type_id",
        "execution_environments": "name description image",
        "instance_groups": "name is_container_group",
        "instances": "hostname",
        "inventory_sources": "name source status",
        "workflow_approval_templates": "name description timeout",
        "job_host_summaries": "failed",
        RUNS: "name description status failed elapsed type",
    }.items()
}
_RUN_TYPES = {
    "job_templates": "job",
    "workflow_job_templates": "workflow_job",
    "projects": "project_update",
    "inventory_sources": "inventory_update",
    "workflow_approval_templates": "workflow_approval",
}
# References that AWX shows under related and summary_fields although they are not fields of every kind.
_UNLISTED_REFERENCES = (
    "created_by",
    "modified_by",
    "organization",
    "workflow_job_template",
    "source_workflow_job",
    "schedule",
    "current_job",
    "current_update",
    "last_job",
    "last_update",
    "actor",
    "approved_or_denied_by",
)
_RUN_DETAIL_ONLY = frozenset(
    {"job_args", "job_cwd", "job_env", "result_traceback", "event_processing_finished", "custom_virtualenv"}
    | {"host_status_counts", "playbook_counts"}
)


def plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.id
    return value.isoformat().replace("+00:00", "Z") if isinstance(value, datetime) else value


def brief(record: Record) -> Json:
    names = _BRIEFS.get(record.endpoint) or _BRIEFS.get(record.kind.family) or ("name", "description")
    return {"id": record.id} | {name: plain(value_of(record, name.removesuffix("_id"))) for name in names}


def render(record: Record, view: Kind | None = None, detail: bool = True) -> Json:
    kind = view if view and view.stored_as else record.kind
    url = f"{record.store.prefix}{kind.endpoint}/{record.id}/"
    references = {
        name: record[name]
        for name in (*kind.fields, *_UNLISTED_REFERENCES)
        if isinstance(record.values.get(name), Record)
    }
    related = {name: f"{record.url}{name}/" for name in (*RELATIONS[record.endpoint], *ACTIONS[record.endpoint])}
    related |= {name: target.url for name, target in references.items()}
    if detail and kind.named:
        related["named_url"] = f"{record.store.prefix}{kind.endpoint}/{named_urls.identifier(record)}/"
    body = {"id": record.id, "type": kind.type, "url": url, "related": related}
    body["summary_fields"] = _summary(record, references)
    body |= {name: plain(record.values.get(name)) for name, field in kind.fields.items() if not field.write_only}
    omitted = _RUN_DETAIL_ONLY if kind.family == RUNS and not detail else frozenset()
    for name, compute in (COMPUTED[record.endpoint] | COMPUTED[kind.endpoint]).items():
        if name not in omitted:
            body[name] = plain(compute(record))
    for name in omitted:
        body.pop(name, None)
    return body | shown_secret(record) if kind.endpoint == "applications" else body


def _summary(record: Record, references: dict[str, Record]) -> Json:
    summary: Json = {name: brief(target) for name, target in references.items()}
    if template := references.get("unified_job_template"):
        summary["unified_job_template"] = {
            "id": template.id,
            "name": template["name"],
            "description": template["description"],
            "unified_job_type": _RUN_TYPES[template.endpoint],
        } | ({"timeout": template["timeout"]} if template.endpoint == "workflow_approval_templates" else {})
    if record.kind.roles:
        summary["object_roles"] = {
            f"{role['role']}_role": {"id": role.id, "name": role["name"], "description": role["description"]}
            for role in record.referrers("roles", "resource")
        }
    if record.endpoint in ("jobs", "job_templates"):
        summary["credentials"] = [
            {name: value_of(credential, name) for name in ("id", "name", "description", "kind", "cloud")}
            for credential in record.links("credentials")
        ]
    for name in ("labels", "groups"):
        if name in RELATIONS[record.endpoint] and (name == "labels" or record.endpoint == "hosts"):
            members = RELATIONS[record.endpoint][name].members(record)
            # AWX cuts these short, so a client that wants them all has to read the list itself.
            shown = members[: 10 if name == "labels" else 5]
            summary[name] = {"count": len(members), "results": [{"id": m.id, "name": m["name"]} for m in shown]}
    if record.endpoint == "credentials":
        admins = next((role for role in record.referrers("roles", "resource") if role["role"] == "admin"), None)
        holders = [*admins.links("users"), *admins.links("teams")] if admins else []
        owners = [*holders, *filter(None, [record["organization"]])]
        summary["owners"] = [
            {"id": owner.id, "type": owner.kind.type, "name": owner["name"] or owner["username"], "url": owner.url}
            for owner in owners
        ]
    if record["survey"] and record.kind.family != RUNS:
        summary["survey"] = {"title": record["survey"]["name"], "description": record["survey"]["description"]}
    if record.endpoint == "activity_stream" and record["subject"]:
        summary[record["object1"]] = [{"id": record["subject"].id}]
    if record["ansible_id"]:
        summary["resource"] = {"ansible_id": record["ansible_id"], "resource_type": f"shared.{record.kind.type}"}
    if resource := record["resource"]:
        name = resource["name"]
        summary |= {"resource_name": name, "resource_type": resource.kind.type, "resource_id": resource.id}
    return summary


def created(record: Record, view: Kind | None = None, status: int = 201, **extra: Any) -> Response:
    body = render(record, view) | extra
    return Response(status, body, {"Location": body["url"]})


def page(call: Call, endpoint: str, records: list[Record], ordered: bool = False) -> Response:
    """Filter, sort and cut a list as the request's query asks."""
    kind, request = call.store.kinds[endpoint], call.request
    records = select(kind, records, request.query)
    order_by = request.parameter("order_by") or request.parameter("order") or ("" if ordered else kind.ordering)
    if order_by:
        records = order(kind, records, order_by)
    query = list(request.query)
    asked = request.parameter("page_size")
    size = (int(asked) if asked.isdecimal() else 0) or call.store.page_size
    if size > MAX_PAGE_SIZE:
        size = MAX_PAGE_SIZE
        query = [(key, str(size) if key == "page_size" else value) for key, value in query]
    last = max(1, -(-len(records) // size))
    asked = request.parameter("page", "1")
    if not asked.isdecimal() or not 1 <= (number := int(asked)) <= last:
        raise Refusal(404, {"detail": "Invalid page."})

    def address(number: int) -> str | None:
        pairs = sorted([*(pair for pair in query if pair[0] != "page"), ("page", str(number))])
        return f"{request.path}?{urlencode(pairs)}" if 1 <= number <= last else None

    results = [render(record, kind, detail=False) for record in records[(number - 1) * size : number * size]]
    return Response(
        200, {"count": len(records), "next": address(number + 1), "previous": address(number - 1), "results": results}
    )
