"""The gateway's role API.

The roles that all services share are kept here. From 2.6 on the gateway takes the controller's roles too, and passes
them on. Its records of those are copies under ids of its own, which are brought up to date for each request.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from .. import role_api
from ..access import require, role_of
from ..protocol import Json, Refusal, Response, forbidden, invalid, not_allowed
from ..registry import Call
from ..role_store import ASSIGNMENTS, SHARED_ROLES, assign, auditor, definitions, holder_of
from ..role_tables import ENDPOINT_OF
from ..store import SHARED, Record
from .routes import endpoint
from .sync import is_membership, twin

if TYPE_CHECKING:
    from .front import Gateway

_DEFINED = ("name", "description", "content_type", "permissions", "managed", "created", "modified")


@endpoint(*role_api.ENDPOINTS)
def _serve(call: Call, name: str, rest: list[str]) -> Response:
    gateway = call.store.gateway
    assert gateway
    _refresh(gateway)
    if call.request.method == "GET":
        return role_api.read(call, name, rest)
    record = role_api.find(call, name, rest) if rest else None
    if name == "role_definitions":
        if gateway.version == "2.5":
            raise Refusal(400, ["Creating custom roles is disabled"])
        _check_global(call.body)
        original = role_api.write(_relayed(call), name, record["original"] if record else None)
    elif call.request.method != ("DELETE" if record else "POST"):
        raise not_allowed(call.request.method)
    elif (record or {"role_definition": _definition(call)})["role_definition"]["name"] in SHARED_ROLES:
        return role_api.reply(call, _write_shared(call, name, record))
    elif record:
        original = role_api.write(_relayed(call), name, record["original"])
    else:
        original = role_api.write(_relayed(call, **_controller_ids(call, name)), name, None)
    _refresh(gateway)
    return role_api.reply(call, next((each for each in call.store.all(name) if each["original"] is original), original))


def _check_global(sent: Json) -> None:
    """The gateway looks only at the request, so an edit without the content type counts as a global role's."""
    foreign = [name for name in sent.get("permissions", ()) if not name.startswith("galaxy.")]
    if foreign and not sent.get("content_type"):
        complaint = "System roles can only have permissions for the 'galaxy' service. Invalid permissions: "
        raise invalid("non_field_errors", complaint + ", ".join(foreign))


def _definition(call: Call) -> Record:
    return role_api.named_by_id(call.store, call.body, "role_definition")


def _write_shared(call: Call, name: str, record: Record | None) -> Record:
    record = record or assign(*role_api.read_assignment(call, name))
    holder, target, is_given = holder_of(record), record["target"], call.request.method == "POST"
    if target:
        require(call.user, "admin", target)
        role = role_of(target, record["role_definition"]["name"].split()[1].lower())
        if holder.endpoint == "teams":
            raise Refusal(400, ["Assigning team permissions to other teams is not allowed"])
        (role.link if is_given else role.unlink)("users", holder)
    elif call.user["is_superuser"]:
        holder["is_system_auditor"] = is_given
    else:
        raise forbidden()
    return record


def _relayed(call: Call, **changes: int) -> Call:
    gateway = call.store.gateway
    assert gateway
    return Call(gateway.controller, replace(call.request, body=call.body | changes), gateway.sync.admit(call.user))


def _controller_ids(call: Call, name: str) -> dict[str, int]:
    """Users, teams and organizations go by the gateway's ids, and every other object by the controller's."""
    definition, holder = _definition(call), role_api.read_holder(call, name)
    named = {holder.kind.type: holder}
    if (on := ENDPOINT_OF.get(definition["content_type"])) in SHARED:
        named["object_id"] = role_api.named_by_id(call.store, call.body, "object_id", str(on))
    ids = {"role_definition": definition["original"].id}
    for field, record in named.items():
        if not (other := twin(record, definition["original"].store)):
            raise Refusal(400, {f"{field}_ansible_id": f'Invalid pk "{record["ansible_id"]}" - object does not exist.'})
        ids[field] = other.id
    return ids


def _refresh(gateway: Gateway) -> None:
    copies = _copy_definitions(gateway)
    store, kept = gateway.store, set()
    by_name = {copy["name"]: copy for copy in copies.values()}
    for user in store.all("users"):
        for role in filter(is_membership, user.referrers("roles", "users")):
            name = f"{role['resource'].kind.model} {role['role'].title()}"
            kept.add(assign(user, by_name[name], role["resource"]))
        if user["is_system_auditor"]:
            kept.add(assign(user, auditor(store), None))
    for name in ASSIGNMENTS.values():
        for original in gateway.controller.all(name):
            definition, target = copies.get(original["role_definition"]), original["target"]
            if definition and definition["name"] not in SHARED_ROLES and (holder := twin(holder_of(original), store)):
                copy = assign(holder, definition, twin(target, store) if target.endpoint in SHARED else target)
                copy["original"] = original
                kept.add(copy)
        for copy in set(store.all(name)) - kept:
            copy.remove()


def _copy_definitions(gateway: Gateway) -> dict[Record, Record]:
    """By the controller's definition, the gateway's."""
    store = gateway.store
    originals = [
        each for each in definitions(gateway.controller) if each["name"] in SHARED_ROLES or gateway.version != "2.5"
    ]
    for copy in store.all("role_definitions"):
        if copy["original"] is None:
            copy.remove()
    copies = {copy["original"]: copy for copy in store.all("role_definitions")}
    for original in originals:
        copy = copies[original] = copies.get(original) or store.add("role_definitions")
        copy.update(**{name: original[name] for name in _DEFINED}, original=original)
    return copies
