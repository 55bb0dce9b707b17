"""Authenticators, which only the platform gateway has."""

from typing import Any

from ...awx.server import GATEWAY
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.child_collection import enable_last
from ..planning.records import Difference
from ..planning.references import Missing
from ..secrets.digests import ENCRYPTED
from .authenticator_maps import MAPS, as_stored, can_deny, in_order, map_writes, read_maps

_PLUGINS = "ansible_base.authentication.authenticator_plugins."
# The gateway hides these. They stay exactly as their Secret has them, which is how their digests find that Secret.
_HIDDEN_KEYS = ("BIND_PASSWORD", "SP_PRIVATE_KEY", "SECRET")
# Which of these a user's record has depends on the gateway's version. Each lists authenticators by id.
_LOGIN_FIELDS = ("associated_authenticators", "authenticators", "last_login_results")
_STAYS_DISABLED = "The authenticator stays disabled until its maps are in place."


class Authenticator(AwxObject):
    modified_means_edited = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.endpoint = f"{GATEWAY}authenticators"
        server = self.reader.awx.server
        if not server.has_gateway:
            raise server.lacks(
                "authenticators",
                instead="Up to AWX 24.6.1, put the AUTH_LDAP_ or SOCIAL_AUTH_ settings in an AnsibleSettings.",
            )

    def prepare(self) -> None:
        super().prepare()
        values = self.values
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
                self.warnings.append("Its `allow` maps keep nobody out. To let in only their users, set `revoke`.")

    def plan(self, row: Json | None, before: Json) -> Plan:
        plan = Plan(row, before)
        difference = self.compare_record(plan)
        plan.managed = difference.managed
        if row and "type" in difference.body:
            raise invalid_spec(
                f"The {self} has the type {row['type'].removeprefix(_PLUGINS)}, which the gateway cannot change. "
                "Declare the other type in a new resource, under another name."
            )
        rows = in_order(self.reader.children(MAPS, "authenticator", row["id"])) if row and "maps" in self.values else []
        old, new = [as_stored(each) for each in rows], self.values.get("maps", [])
        plan.writes = map_writes(plan.record, rows, new)
        self._check_roles({entry["role"] for entry in new} - {entry["role"] for entry in old})
        is_live = bool(row and row["enabled"])
        pause = bool(plan.writes) and (not is_live or _is_mixed_edit(difference, len(plan.writes), old, new))
        if row and is_live and self.may_write:
            self._check_own_login(row, difference, old, new, pause=pause)
        for write in plan.writes if pause and self.values["enabled"] else ():
            write.if_stopped = _STAYS_DISABLED
        if pause:
            plan.writes += enable_last(self.endpoint, plan.record, row, difference, (), pause=True)
        self._plan_record(plan, difference)
        return plan

    def _plan_record(self, plan: Plan, difference: Difference) -> None:
        """Disabling goes in the same request as the configuration, so a refused one leaves the authenticator on."""
        if plan.row is None:
            difference.body.setdefault("configuration", {})
            self.plan_creation(plan, difference)
        elif difference.body:
            plan.writes.append(self.patching("save", plan, difference))

    def _beyond_module(self, difference: Difference) -> list[str]:
        """No module saves it, so one request takes every field."""
        return []

    def check_removable(self, row: Json) -> None:
        if self.may_write:
            self._refuse_if_own(row, "delete it", "Use the connection of a user who signs in another way.")

    def _check_roles(self, names: set[str | None]) -> None:
        # A name with `{% … %}` in it is filled in from the user's attributes when they sign in.
        for name in sorted(name for name in names if name and "{%" not in name):
            if not self.reader.named(f"{GATEWAY}role_definitions", name):
                message = f'Waiting, because the gateway has no role definition "{name}". Correct spec.maps.'
                raise Missing("RoleDefinitionNotFound", message, name)

    def _check_own_login(
        self, row: Json, difference: Difference, old: list[Json], new: list[Json], *, pause: bool
    ) -> None:
        if not self.values["enabled"]:
            self._refuse_if_own(row, "disable it", "Use the connection of a user who signs in another way.")
        elif pause:
            self._refuse_if_own(
                row,
                "disable it for the time of this edit",
                "Change its configuration, its `allow` maps and its other maps in separate edits.",
            )
        # The configuration and the maps apply to each request that has a password, and to none that has a token.
        if self.reader.awx.connection.token:
            return
        if _changes_directory(difference):
            self._refuse_if_own(row, "change its configuration", "Connect with a token.")
        for map_type in ("allow", "is_superuser"):
            gates = _of_type(new, map_type)
            if gates != _of_type(old, map_type) and any(map(can_deny, gates)):
                self._refuse_if_own(row, f"give it an `{map_type}` map that can deny", "Connect with a token.")

    def _refuse_if_own(self, row: Json, action: str, advice: str) -> None:
        user = self.reader.awx.get(f"{GATEWAY}me/")["results"][0]
        own = {str(number) for field in _LOGIN_FIELDS for number in user.get(field) or ()}
        who = f'the connection\'s user, "{user["username"]}",'
        if not own:
            raise PermanentError(
                "WouldLockOut",
                f"The gateway does not say whether {who} signs in through {self}, so Belfry does not {action}. "
                "Sign in once as that user, and the gateway records how.",
            )
        if str(row["id"]) in own:
            raise PermanentError(
                "WouldLockOut", f"Belfry will not {action}, because {who} signs in through {self}. {advice}"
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


AWX_OBJECT = Authenticator
