"""Authenticators, which only the platform gateway has."""

from dataclasses import replace
from typing import NamedTuple

from ...awx.server import GATEWAY
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Spec
from ..planning.child_collection import enable_last
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.references import Missing
from ..planning.saving import creating, patching
from ..secrets.digests import ENCRYPTED
from .authenticator_maps import MAPS, as_stored, can_deny, in_order, map_writes, read_maps

_PLUGINS = "ansible_base.authentication.authenticator_plugins."
# The gateway hides these. They stay exactly as their Secret has them, which is how their digests find that Secret.
_HIDDEN_KEYS = ("BIND_PASSWORD", "SP_PRIVATE_KEY", "SECRET")
# Which of these a user's record has depends on the gateway's version. Each lists authenticators by id.
_LOGIN_FIELDS = ("associated_authenticators", "authenticators", "last_login_results")
_STAYS_DISABLED = "The authenticator stays disabled until its maps are in place."


class _Edit(NamedTuple):
    """`old` and `new` are the maps. With `pause`, the authenticator is disabled while they are written."""

    old: list[Json]
    new: list[Json]
    changes_directory: bool
    pause: bool


class _AtGateway(Identity):
    def on_server(self, awx_object: AwxObject) -> AwxObject:
        endpoint = awx_object.reader.awx.server.require(
            f"{GATEWAY}authenticators",
            "authenticators",
            instead="Up to AWX 24.6.1, put the AUTH_LDAP_ or SOCIAL_AUTH_ settings in an AnsibleSettings.",
        )
        return replace(awx_object, endpoint=endpoint)


class Authenticator(Behaviour):
    identity = _AtGateway()
    modified_means_edited = True

    def prepare(self, awx_object: AwxObject) -> Spec:
        values = dict(awx_object.values)
        if not values.get("type"):
            values.pop("type", None)
        elif "." not in values["type"]:
            values["type"] = _PLUGINS + values["type"].lower()
        for key, value in values.get("configuration", {}).items():
            # The gateway trims text, such as a certificate's last line end.
            if isinstance(value, str) and key not in _HIDDEN_KEYS:
                values["configuration"][key] = value.strip()
        if "maps" in values:
            values["maps"] = read_maps(values["maps"])
            gates = _of_type(values["maps"], "allow")
            if gates and not any(map(can_deny, gates)):
                return Spec(values, ["Its `allow` maps keep nobody out. To let in only their users, set `revoke`."])
        return Spec(values)

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        row, values, difference = found.row, awx_object.values, self.compare(awx_object, found)
        if row and "type" in difference.body:
            raise invalid_spec(
                f"The {awx_object} has the type {row['type'].removeprefix(_PLUGINS)}, which the gateway cannot change. "
                "Declare the other type in a new resource, under another name."
            )
        rows = (
            in_order(awx_object.reader.children(MAPS, "authenticator", row["id"])) if row and "maps" in values else []
        )
        old, new = [as_stored(each) for each in rows], values.get("maps", [])
        writes = map_writes(found.record, rows, new)
        _check_roles(awx_object, {entry["role"] for entry in new} - {entry["role"] for entry in old})
        is_live = bool(row and row["enabled"])
        pause = bool(writes) and (not is_live or _is_mixed_edit(difference, len(writes), old, new))
        for write in writes if pause and values["enabled"] else ():
            write.if_stopped = _STAYS_DISABLED
        if pause:
            writes += enable_last(awx_object.endpoint, found.record, row, difference, (), pause=True)
        edit = _Edit(old, new, _changes_directory(difference), pause)
        return Plan(found, writes, difference.managed, basis=edit) + _plan_record(awx_object, found, difference)

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        if plan.row and plan.row["enabled"]:
            _check_own_login(awx_object, plan.row, plan.basis)
        return plan

    def for_removing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        assert plan.row
        _refuse_if_own(awx_object, plan.row, "delete it", "Use the connection of a user who signs in another way.")
        return plan


def _plan_record(awx_object: AwxObject, found: Found, difference: Difference) -> Plan:
    """Disabling goes in the same request as the configuration, so a refused one leaves the authenticator on."""
    if found.row is None:
        difference.body.setdefault("configuration", {})
        return creating(awx_object, difference)
    return Plan(writes=[patching("save", awx_object, found.record, difference)] if difference.body else [])


def _check_roles(awx_object: AwxObject, names: set[str | None]) -> None:
    # A name with `{% … %}` in it is filled in from the user's attributes when they sign in.
    for name in sorted(name for name in names if name and "{%" not in name):
        if not awx_object.reader.named(f"{GATEWAY}role_definitions", name):
            message = f'Waiting, because the gateway has no role definition "{name}". Correct spec.maps.'
            raise Missing("RoleDefinitionNotFound", message, name)


def _check_own_login(awx_object: AwxObject, row: Json, edit: _Edit) -> None:
    if not awx_object.values["enabled"]:
        _refuse_if_own(awx_object, row, "disable it", "Use the connection of a user who signs in another way.")
    elif edit.pause:
        advice = "Change its configuration, its `allow` maps and its other maps in separate edits."
        _refuse_if_own(awx_object, row, "disable it for the time of this edit", advice)
    # The configuration and the maps apply to each request that has a password, and to none that has a token.
    if awx_object.reader.awx.connection.token:
        return
    if edit.changes_directory:
        _refuse_if_own(awx_object, row, "change its configuration", "Connect with a token.")
    for map_type in ("allow", "is_superuser"):
        gates = _of_type(edit.new, map_type)
        if gates != _of_type(edit.old, map_type) and any(map(can_deny, gates)):
            _refuse_if_own(awx_object, row, f"give it an `{map_type}` map that can deny", "Connect with a token.")


def _refuse_if_own(awx_object: AwxObject, row: Json, action: str, advice: str) -> None:
    user = awx_object.reader.awx.get(f"{GATEWAY}me/")["results"][0]
    own = {str(number) for field in _LOGIN_FIELDS for number in user.get(field) or ()}
    who = f'the connection\'s user, "{user["username"]}",'
    if not own:
        raise PermanentError(
            "WouldLockOut",
            f"The gateway does not say whether {who} signs in through {awx_object}, so Belfry does not {action}. "
            "Sign in once as that user, and the gateway records how.",
        )
    if str(row["id"]) in own:
        raise PermanentError(
            "WouldLockOut", f"Belfry will not {action}, because {who} signs in through {awx_object}. {advice}"
        )


def _of_type(maps: list[Json], map_type: str) -> list[Json]:
    return [entry for entry in maps if entry["map_type"] == map_type]


def _changes_directory(difference: Difference) -> bool:
    """A new password leads to the same directory."""
    return any(change.path[0] == "configuration" and change.old != ENCRYPTED for change in difference.changes)


def _is_mixed_edit(difference: Difference, map_write_count: int, old: list[Json], new: list[Json]) -> bool:
    """Whether half of the edit could apply one directory's maps to another, or give newcomers the old roles."""
    if _changes_directory(difference):
        return True
    old_grants, new_grants = ([entry for entry in maps if entry["map_type"] != "allow"] for maps in (old, new))
    return map_write_count > 1 and _of_type(old, "allow") != _of_type(new, "allow") and old_grants != new_grants


BEHAVIOUR = Authenticator()
