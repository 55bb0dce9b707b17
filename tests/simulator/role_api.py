"""role_definitions/, role_user_assignments/ and role_team_assignments/."""

from dataclasses import replace

from .access import holds, require
from .fields import clean
from .protocol import Json, Refusal, Response, forbidden, html_error, invalid, not_allowed
from .registry import Call, link_checks
from .render import page, render
from .role_store import (
    ASSIGNMENTS,
    SHARED_ROLES,
    assign,
    definitions,
    follow_auditors,
    is_later,
    show_in_old_api,
)
from .role_tables import ENDPOINT_OF, PERMISSIONS, allowed_on, permission
from .store import Record, Store

ENDPOINTS = ("role_definitions", *ASSIGNMENTS.values())


def serve(call: Call, endpoint: str, rest: list[str]) -> Response:
    follow_auditors(call.store)
    if call.request.method == "GET":
        return read(call, endpoint, rest)
    record = write(call, endpoint, find(call, endpoint, rest) if rest else None)
    return reply(call, record)


def read(call: Call, endpoint: str, rest: list[str]) -> Response:
    if rest:
        return reply(call, find(call, endpoint, rest))
    # A content type is text here, and no record that a filter could follow.
    query = [
        ("content_type__endswith", f".{value}") if key == "content_type__model" else (key, value)
        for key, value in call.request.query
    ]
    visible = [record for record in call.store.all(endpoint) if _is_visible(call.user, record)]
    response = page(replace(call, request=replace(call.request, query=query)), endpoint, visible)
    response.body["results"] = list(map(_as_served, response.body["results"]))
    return response


def find(call: Call, endpoint: str, rest: list[str]) -> Record:
    if len(rest) > 1 or not rest[0].isdecimal():
        raise html_error(404)
    record = call.store.get(endpoint, int(rest[0]))
    if not (record and _is_visible(call.user, record)):
        raise Refusal(404, {"detail": f"No {call.store.kinds[endpoint].model} matches the given query."})
    return record


def write(call: Call, endpoint: str, record: Record | None) -> Record:
    match call.request.method, endpoint, record:
        case ("POST", "role_definitions", None) | ("PATCH" | "PUT" | "DELETE", "role_definitions", Record()):
            return _write_definition(call, record)
        case "POST", _, None:
            holder, definition, target = read_assignment(call, endpoint)
            _check_assignable(call, definition, target)
            if target and target.endpoint == "credentials":
                _check_credential_holder(holder, target)
            record = assign(holder, definition, target)
        case "DELETE", _, Record():
            _check_assignable(call, record["role_definition"], record["target"])
            record.remove()
        case _:
            raise not_allowed(call.request.method)
    show_in_old_api(record)
    return record


def reply(call: Call, record: Record) -> Response:
    if call.request.method == "DELETE":
        return Response(204)
    return Response(201 if call.request.method == "POST" else 200, _as_served(render(record)))


def _as_served(row: Json) -> Json:
    del row["type"]
    for part in (row["related"], row["summary_fields"]):
        if "target" in part:
            part["content_object"] = part.pop("target")
    return row


def _is_visible(user: Record, record: Record) -> bool:
    if record.endpoint == "role_definitions" or user["is_superuser"] or user["is_system_auditor"]:
        return True
    target = record["target"]
    if target and user.store.gateway and target.store is not user.store:
        user = user.store.gateway.sync.admit(user)
    return bool(target) and holds(user, "read", target)


def read_assignment(call: Call, endpoint: str) -> tuple[Record, Record, Record | None]:
    """Whom a POST names, with which definition, and on what."""
    holder, definition = read_holder(call, endpoint), named_by_id(call.store, call.body, "role_definition")
    if not definition["content_type"]:
        if call.body.get("object_id"):
            raise Refusal(400, {"object_id": "System role does not allow for object assignment"})
        if holder.endpoint == "teams":
            raise Refusal(400, ["Global roles are not enabled for teams"])
        return holder, definition, None
    if not call.body.get("object_id"):
        raise Refusal(400, {"object_id": "Object must be specified for this role assignment"})
    target = named_by_id(call.store, call.body, "object_id", ENDPOINT_OF[definition["content_type"]], call.user)
    if holder.endpoint == "teams" and permission("member", "organizations") in definition["permissions"]:
        raise Refusal(400, ["Assigning organization member permission to teams is not allowed"])
    return holder, definition, target


def read_holder(call: Call, endpoint: str) -> Record:
    field = endpoint.split("_")[1]
    if not call.body.get(field):
        complaint = f"Provide exactly one of {field} or {field}_ansible_id"
        raise Refusal(400, {field: complaint, f"{field}_ansible_id": complaint})
    return named_by_id(call.store, call.body, field, user=call.user)


def named_by_id(store: Store, body: Json, field: str, endpoint: str = "", user: Record | None = None) -> Record:
    if field not in body:
        raise invalid(field, "This field is required.")
    record = store.get(endpoint or f"{field}s", int(body[field])) if str(body[field]).isdecimal() else None
    if record is None or (user and not holds(user, "read", record)):
        raise invalid(field, f'Invalid pk "{body[field]}" - object does not exist.')
    return record


def _check_assignable(call: Call, definition: Record, target: Record | None) -> None:
    if target:
        require(call.user, "admin", target)
    elif not call.user["is_superuser"]:
        raise forbidden()
    if call.store.gateway and call.store.gateway.version == "2.5" and definition["name"] in SHARED_ROLES:
        raise Refusal(400, ["Not managed locally, use the resource server instead"])


def _check_credential_holder(holder: Record, credential: Record) -> None:
    """Of an organization's users, AWX 24.6.1 lets only its admins through here. The old API takes any member."""
    if is_later(holder.store) and not credential["organization"]:
        return
    needed = "member" if is_later(holder.store) else "admin"
    if not _is_within(holder, credential["organization"], needed):
        noun = holder.kind.model
        raise Refusal(
            400, {"detail": f"You cannot grant credential access to a {noun} not in the credentials' organization"}
        )


@link_checks("roles/users", "roles/teams")
def _check_old_grant(role: Record, _: str, holder: Record) -> None:
    credential = role["resource"]
    if credential.endpoint != "credentials" or (holder.endpoint == "users" and not credential["organization"]):
        return
    if not _is_within(holder, credential["organization"], "member"):
        whom = "a user not in the credentials' organization"
        if holder.endpoint == "teams":
            whom = "a team when the Organization field isn't set, or belongs to a different organization"
        raise Refusal(400, {"msg": f"You cannot grant credential access to {whom}"})


def _is_within(holder: Record, organization: Record | None, role: str) -> bool:
    if holder.endpoint == "teams":
        return holder["organization"] is organization
    # On AAP 2.5 the controller asks the gateway, since it may not have heard of the membership yet.
    gateway = holder.store.gateway
    if gateway and (original := gateway.store.shared("users", holder["ansible_id"])):
        gateway.sync.admit(original)
    return holder["is_superuser"] or (organization is not None and holds(holder, role, organization))


def _write_definition(call: Call, record: Record | None) -> Record:
    if not call.user["is_superuser"]:
        raise forbidden()
    if record and record["managed"]:
        raise Refusal(400, ["Role is managed by the system"])
    if record and call.request.method == "DELETE":
        record.remove()
        return record
    values = _read_definition(call, record.values if record else {})
    _check_permissions(ENDPOINT_OF.get(values["content_type"]), set(values["permissions"]))
    if any(other["name"] == values["name"] and other is not record for other in definitions(call.store)):
        raise invalid("name", "role definition with this name already exists.")
    record = record or call.store.add("role_definitions", created_by=call.user)
    record.update(**values, modified=call.store.now)
    return record


def _read_definition(call: Call, stored: Json) -> Json:
    values = {}
    for name, field in call.store.kinds["role_definitions"].fields.items():
        if field.required and name not in call.body | stored:
            raise invalid(name, "This field is required.")
        try:
            if field.writable:
                values[name] = clean(field, (stored | call.body).get(name, field.default))
        except ValueError as error:
            raise invalid(name, str(error)) from None
    if values["content_type"]:
        values["content_type"] = _in_full("content_type", values["content_type"], ENDPOINT_OF)
    values["permissions"] = sorted({_in_full("permissions", each, PERMISSIONS) for each in values["permissions"]})
    return values


def _in_full(field: str, sent: str, known: dict[str, str]) -> str:
    """AWX takes a name with any prefix or none."""
    for name in known:
        if name.partition(".")[2] == sent.rpartition(".")[2]:
            return name
    raise invalid(field, f'Invalid pk "{sent}" - object does not exist.')


def _check_permissions(endpoint: str | None, permissions: set[str]) -> None:
    if endpoint is None:
        raise invalid("content_type", "System-wide roles are not enabled")
    if endpoint == "teams":
        raise invalid("__all__", "Creating custom roles for teams is disabled")
    if any(PERMISSIONS[name] == "teams" for name in permissions):
        raise invalid("__all__", "Creating custom roles that include team permissions is disabled")
    model = permission("view", endpoint).rpartition("_")[2]
    if foreign := sorted(permissions - allowed_on(endpoint)):
        raise invalid("permissions", f'Permissions "{foreign[0].partition(".")[2]}" are not valid for {model} roles')
    for name in sorted(permissions):
        view = permission("view", PERMISSIONS[name])
        if view in PERMISSIONS and view not in permissions and ".add_" not in name:
            got = name.partition(".")[2]
            raise invalid("permissions", f"Permissions for model {model} needs to include view, got: {got}")
