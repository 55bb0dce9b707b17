"""What a write would do in AWX, as far as a later plan could tell. It only ever changes the overlay."""

import contextlib
from collections.abc import Callable

from belfry.api.objects import name_field
from belfry.api.objects.workflow_job_templates import CONDITION_NODES, EDGES
from belfry.awx.client import AwxRefused
from belfry.awx.naming import noun_for
from belfry.awx.server import EDA, GATEWAY, SHARED_ENDPOINTS
from belfry.documents import Json, timestamp
from belfry.objects.reading.twins import ansible_id

from . import eda_effects, role_effects
from .new_records import NEXT_REVISION, NODES, OBJECT_ROLES, new_id, new_record
from .overlaid_awx import PATH, OverlaidAwx, endpoint_of

AWX_DEFAULT = "(AWX's default)"
_SOURCE_FIELDS = {"scm_type", "scm_url", "scm_branch", "scm_refspec"}
_AT_GATEWAY = [GATEWAY + each for each in SHARED_ENDPOINTS]
# The lists whose records are not at an endpoint of the list's own name.
_MEMBERS = {
    "galaxy_credentials": "credentials",
    "input_inventories": "inventories",
    "children": "groups",
    "admins": "users",
}


class RehearsedAwx(OverlaidAwx):
    def exchange(self, method: str, path: str, body: Json | None, *, timeout: float | None = None) -> tuple[int, Json]:
        if method != "OPTIONS":
            return 200, _take_effect(self, method, path, body or {})
        # AWX tells its settings' defaults only to those who may change them.
        actions: Json = {}
        with contextlib.suppress(AwxRefused):
            actions = self.live.write(method, path, None).get("actions", {})
        unknown = {name: {"default": AWX_DEFAULT} for name in self.live.get(path)}
        return 200, {"actions": {"PUT": unknown} | actions}


def _take_effect(awx: OverlaidAwx, method: str, path: str, body: Json) -> Json:
    """Returns what AWX would answer."""
    parts = PATH.fullmatch(path)
    if not parts or parts[3] == "survey_spec":
        before = awx.overlay.pages.get(path, {}) if method == "PATCH" else {}
        awx.overlay.pages[path] = before | body
        return {}
    endpoint, number, relation = parts.groups()
    if not number:
        return _create(awx, endpoint, body)
    if endpoint == "workflow_approval_templates":
        return _edit_approval(awx, int(number), body)
    row = awx.record(endpoint, int(number))
    if row is None:
        return {"id": new_id()}
    if relation and endpoint.startswith(EDA):
        return eda_effects.act(awx, endpoint, row, relation)
    if relation:
        return _ACTIONS.get(relation, _relink)(awx, endpoint, row, relation, body)
    return _delete(awx, endpoint, row) if method == "DELETE" else _patch(awx, endpoint, row, body)


def starts_sync(endpoint: str, row: Json | None, body: Json) -> bool:
    """Whether AWX syncs a project by itself after this write."""
    return endpoint == "projects" and bool(body.keys() & _SOURCE_FIELDS and ((row or {}) | body).get("scm_type"))


def _create(awx: OverlaidAwx, endpoint: str, body: Json) -> Json:
    body = role_effects.as_stored(awx, endpoint, body)
    row = awx.overlay.put(endpoint, new_record(endpoint, body))
    summary = row["summary_fields"]
    summary["object_roles"] = {
        f"{role}_role": _new_role(awx, endpoint, row, role) for role in OBJECT_ROLES.get(endpoint, ())
    }
    if endpoint == "credentials" and body.get("user"):
        user = awx.record("users", body["user"]) or {}
        summary["owners"] = [{"id": body["user"], "type": "user", "name": user.get("username")}]
    if endpoint == "credentials" and body.get("team"):
        row["organization"] = (awx.record("teams", body["team"]) or {}).get("organization")
    if endpoint == "inventories" and row["kind"] == "constructed":
        awx.overlay.put("constructed_inventories", new_record("constructed_inventories", {}) | {"id": row["id"]})
        source = {"name": f"Auto-created source for: {row['name']}", "source": "constructed", "update_on_launch": True}
        _create(awx, "inventory_sources", source | {"inventory": row["id"]})
    if endpoint in _AT_GATEWAY:
        copy = _create(awx, endpoint.removeprefix(GATEWAY), _for_controller(awx, body))
        copy["summary_fields"]["resource"] = summary["resource"]
    return _patch(awx, endpoint, eda_effects.follow_creation(awx, endpoint, row), body)


def _new_role(awx: OverlaidAwx, endpoint: str, row: Json, role: str) -> Json:
    on = {"resource_type": row["type"], "resource_id": row["id"], "resource_name": row.get(name_field(endpoint))}
    title = "Ad Hoc" if role == "adhoc" else role.replace("_", " ").title()
    return awx.overlay.put("roles", {"id": new_id(), "type": "role", "name": title, "summary_fields": on})


def _patch(awx: OverlaidAwx, endpoint: str, row: Json, body: Json) -> Json:
    row = awx.overlay.put(endpoint, row | body)
    if starts_sync(endpoint, row, body):
        _sync(awx, endpoint, row, "update", {})
    if endpoint == "instances" and body.get("listener_port") and not _twin_address(awx, row):
        _create(awx, "receptor_addresses", {"address": row["hostname"]})
    if copy := _copy_at_controller(awx, endpoint, row):
        awx.overlay.put(endpoint.removeprefix(GATEWAY), copy | _for_controller(awx, body))
        eda_effects.follow_rename(awx, endpoint, row, body)
    return row


def _twin_address(awx: OverlaidAwx, instance: Json) -> list[Json]:
    return awx.rows("receptor_addresses", {"address": instance["hostname"]})


def _delete(awx: OverlaidAwx, endpoint: str, row: Json) -> Json:
    role_effects.follow_deletion(awx, endpoint, row)
    if copy := _copy_at_controller(awx, endpoint, row):
        _delete(awx, endpoint.removeprefix(GATEWAY), copy)
    for source in awx.rows("inventory_sources", {"inventory": row["id"]}) if endpoint == "inventories" else ():
        _delete(awx, "inventory_sources", source)
    awx.overlay.records[endpoint][row["id"]] = None
    return {}


def _copy_at_controller(awx: OverlaidAwx, endpoint: str, row: Json) -> Json | None:
    if endpoint not in _AT_GATEWAY:
        return None
    return next(iter(awx.rows(endpoint.removeprefix(GATEWAY), {"resource__ansible_id": ansible_id(row)})), None)


def _for_controller(awx: OverlaidAwx, body: Json) -> Json:
    """A team's organization has another id there."""
    original = awx.record(f"{GATEWAY}organizations", body["organization"]) if body.get("organization") else None
    copy = original and _copy_at_controller(awx, f"{GATEWAY}organizations", original)
    return body | ({"organization": copy["id"]} if copy else {})


def _sync(awx: OverlaidAwx, endpoint: str, row: Json, _relation: str, _body: Json) -> Json:
    """It is taken to succeed at once."""
    updates = "project_updates" if endpoint == "projects" else "inventory_updates"
    result = {"status": "successful", "scm_revision": NEXT_REVISION}
    sync = awx.overlay.put(updates, new_record(updates, result | {"finished": timestamp()}))
    awx.overlay.lists[f"{endpoint}/{row['id']}/{updates}/"] = [(updates, sync["id"])]
    awx.overlay.put(endpoint, _summarising(row | result, last_update={"id": sync["id"]}))
    if endpoint == "projects":
        awx.overlay.refetched.add((endpoint, row["id"]))
    return sync


def _copy_inventory(awx: OverlaidAwx, endpoint: str, row: Json, _relation: str, body: Json) -> Json:
    def fields(record: Json, **others: object) -> Json:
        return {key: value for key, value in record.items() if key != "summary_fields"} | others

    copy = _create(awx, endpoint, fields(row, **body))
    ids: dict[tuple[str, int], int] = {}
    for children in ("hosts", "groups", "inventory_sources"):
        unsynced = {"status": "never updated"} if children == "inventory_sources" else {}
        for child in awx.rows(children, {"inventory": row["id"]}):
            ids[children, child["id"]] = _create(awx, children, fields(child, inventory=copy["id"], **unsynced))["id"]
    for group in awx.rows("groups", {"inventory": row["id"]}):
        for relation, members in (("hosts", "hosts"), ("children", "groups")):
            listed = awx.related(f"groups/{group['id']}/{relation}/", {})
            path = f"groups/{ids['groups', group['id']]}/{relation}/"
            awx.overlay.lists[path] = [(members, ids[members, member["id"]]) for member in listed]
    return copy


def _link_nodes(awx: OverlaidAwx, endpoint: str, row: Json, relation: str, body: Json) -> Json:
    child = body if "id" in body else _create(awx, endpoint, body)
    others = [number for number in row[relation] if number != child["id"]]
    awx.overlay.put(endpoint, row | {relation: others if body.get("disassociate") else [*others, child["id"]]})
    return child


def _link_on_condition(awx: OverlaidAwx, endpoint: str, row: Json, _relation: str, body: Json) -> Json:
    others = [edge for edge in row.get("condition_edges", []) if edge["id"] != body["id"]]
    awx.overlay.put(endpoint, row | {"condition_edges": others if body.get("disassociate") else [*others, body]})
    return {}


def _make_approval(awx: OverlaidAwx, endpoint: str, row: Json, _relation: str, body: Json) -> Json:
    approval = body | {"id": new_id(), "unified_job_type": "workflow_approval"}
    node = _summarising(row, unified_job_template=approval) | {"unified_job_template": approval["id"]}
    awx.overlay.put(endpoint, node)
    return approval


def _edit_approval(awx: OverlaidAwx, number: int, body: Json) -> Json:
    for node in awx.rows(NODES, {"unified_job_template": number}):
        approval = node["summary_fields"]["unified_job_template"] | body
        awx.overlay.put(NODES, _summarising(node, unified_job_template=approval))
    return {}


def _relink(awx: OverlaidAwx, endpoint: str, row: Json, relation: str, body: Json) -> Json:
    # The gateway has `users/associate/` with a list of ids, where the controller has `users/` with one.
    relation, _, verb = relation.partition("/")
    is_leaving = verb == "disassociate" or bool(body.get("disassociate"))
    members = "notification_templates" if relation.startswith("notification_") else _MEMBERS.get(relation, relation)
    members = GATEWAY + members if endpoint.startswith(GATEWAY) else members
    if (endpoint, relation, is_leaving) == ("inventories", "groups", True):
        return _delete(awx, "groups", body)
    if not body.keys() & {"id", "instances"}:
        body = (awx.rows(members, body) or [_create(awx, members, body)])[0]
    role_effects.follow_old_list(awx, endpoint, row, relation, body)
    given = [(members, int(number)) for number in body.get("instances") or [body["id"]]]
    path = f"{endpoint}/{row['id']}/{relation}/"
    if path not in awx.overlay.lists:
        awx.overlay.lists[path] = [(endpoint_of(each, path), each["id"]) for each in awx.related(path, {})]
    others = [each for each in awx.overlay.lists[path] if each not in given]
    awx.overlay.lists[path] = others if is_leaving else others + given
    if relation in ("credentials", "labels") and noun_for(endpoint).endswith("job template"):
        listed = awx.related(path, {})
        summary = listed if relation == "credentials" else {"count": len(listed), "results": listed}
        awx.overlay.put(endpoint, _summarising(row, **{relation: summary}))
    return body


def _summarising(row: Json, **entries: object) -> Json:
    return row | {"summary_fields": row["summary_fields"] | entries}


_ACTIONS: dict[str, Callable[[OverlaidAwx, str, Json, str, Json], Json]] = {
    "update": _sync,
    "copy": _copy_inventory,
    "create_approval_template": _make_approval,
    CONDITION_NODES.name: _link_on_condition,
    **dict.fromkeys((edge.name for edge in EDGES), _link_nodes),
}
