"""Writes of shared records at the controller: 2.5 refuses them, and later versions pass them to the gateway."""

from ..access import role_of
from ..protocol import Refusal, Request, forbidden, invalid
from ..registry import Change, after_relink, after_save, before_delete, checks
from ..store import SHARED, Record, Store
from .kinds import SHARED_FIELDS
from .sync import copy_to, is_membership, twin

_AT_THE_GATEWAY = "must be done at the platform gateway."


def refuse_shared_writes(store: Store, request: Request) -> None:
    body = request.body if isinstance(request.body, dict) else {}
    match request.method, request.path.removeprefix(store.prefix).strip("/").split("/"):
        case ("POST", [endpoint]) | ("DELETE", [endpoint, _]) if endpoint in SHARED:
            raise forbidden(f"Creating or deleting this resource {_AT_THE_GATEWAY}")
        case "POST", ["organizations" | "teams", _, "users" | "admins" | "teams"]:
            raise forbidden(f"Creating or deleting this resource {_AT_THE_GATEWAY}")
        case "POST", ["roles", role, "users"]:
            _refuse_membership(store, role)
        case "POST", ["users", _, "roles"]:
            _refuse_membership(store, str(body.get("id")))


def _refuse_membership(store: Store, role_id: str) -> None:
    role = store.get("roles", int(role_id)) if role_id.isdecimal() else None
    if role and is_membership(role):
        raise Refusal(403, {"msg": f"Changing the members of an organization or a team {_AT_THE_GATEWAY}"})


def _upstream(store: Store) -> Store | None:
    """The gateway's store, if this is the controller behind one."""
    return store.gateway.store if store.gateway and store is store.gateway.controller else None


@checks(*SHARED)
def _check_shared_fields(change: Change) -> None:
    store = change.call.store
    if not (upstream := _upstream(store)) or not store.gateway:
        return
    endpoint = "users" if "username" in change.values else "teams" if "organization" in change.values else SHARED[0]
    touched = [name for name in SHARED_FIELDS[endpoint] if change.touches(name)]
    if touched and store.gateway.version == "2.5":
        raise Refusal(403, {touched[0]: f"Changing this field {_AT_THE_GATEWAY}"})
    key = SHARED_FIELDS[endpoint][0]
    unsynced = (record for record in upstream.all(endpoint) if not twin(record, store))
    if key in touched and any(record[key] == change[key] for record in unsynced):
        raise invalid("non_field_errors", "The platform gateway refused the change.")


@after_save(*SHARED)
def _pass_save_on(record: Record, change: Change) -> None:
    if (upstream := _upstream(record.store)) and change.touches(*SHARED_FIELDS[record.endpoint]):
        copy_to(upstream, record)


@before_delete(*SHARED)
def _pass_delete_on(record: Record) -> None:
    if (upstream := _upstream(record.store)) and (original := twin(record, upstream)):
        if original["managed"]:
            raise invalid("non_field_errors", "The platform gateway refused the change.")
        original.remove()


@after_relink("roles/users")
def _pass_membership_on(role: Record, user: Record) -> None:
    if not (upstream := _upstream(role.store)) or not is_membership(role):
        return
    if (resource := twin(role["resource"], upstream)) and (member := twin(user, upstream)):
        original = role_of(resource, role["role"])
        (original.link if user in role.links("users") else original.unlink)("users", member)
