"""Role bindings. AWX has no record for one: `status.grants` tells what it declares, and which of that it granted."""

from collections.abc import Iterator
from functools import cached_property, partial

from ...api.objects.role_bindings import MAX_HOLDERS
from ...awx.naming import as_typed, noun
from ...conditions import Outcome
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Plan, Write, digest, listed
from ..planning.awx_object import AwxObject
from ..planning.references import Missing
from ..reporting.wakeups import note_awaited
from ..roles.claims import Claims
from ..roles.grant import Assignment, Grant, Holder
from ..roles.granting import Granting
from ..roles.holdings import Holdings
from ..roles.naming import find_role, is_in_force

_NO_RECORD: Json = {"id": None}
_MAX_HINTS = 3


class RoleBinding(AwxObject):
    def __str__(self) -> str:
        return f'role binding "{self.resource.name}"'

    def tracked_row(self) -> Json | None:
        return self.locate(None) if self.resource.status.get("claim") else None

    def locate(self, tracked: Json | None) -> Json | None:
        server = self.reader.awx.server
        if not server.has_role_api:
            raise server.lacks("role assignments", instead="Put the role in an AnsibleUser's or AnsibleTeam's `roles`.")
        if self.state == "exists":
            raise invalid_spec("A role binding cannot have `state: exists`. Set spec.observe_only instead.")
        # Any number of bindings may declare one role, so each claims only itself.
        self.name, self.scope = self.resource.uid, {}
        self._awaited: list[tuple[str, Missing]] = []
        return dict(_NO_RECORD)

    def plan(self, row: Json | None, before: Json) -> Plan:
        plan = Plan(row, before)
        role = find_role(self._holdings, self.resolver, self.values, "spec")
        wanted = {Grant(holder, *role) for holder in self._declared_holders(role)}
        plan.writes = self._writes("roles", wanted)
        return plan

    def removals(self, row: Json) -> list[Write]:
        return self._writes("delete", set())

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        if not self._awaited:
            return None
        for _, missing in self._awaited:
            note_awaited(missing.name)
        first = self._awaited[0][1]
        if first.reason.endswith("NotFound"):
            first.message = (
                f"Waiting for {listed([words for words, _ in self._awaited])}, which AWX does not have, or this user "
                "may not see. A user or team from LDAP or single sign-on appears at the first login. "
                "Any others have the role."
            )
            hints = [missing.hint for _, missing in self._awaited if missing.hint]
            first.message = " ".join([first.message, *hints[:_MAX_HINTS]])
        return Outcome.of(first)

    @cached_property
    def _holdings(self) -> Holdings:
        return Holdings(self.reader)

    @cached_property
    def _claims(self) -> Claims:
        return Claims(self._holdings, self.cluster, self.resource)

    def _declared_holders(self, role: tuple[str, int, str]) -> Iterator[Holder]:
        names = [(endpoint, name) for endpoint in ("users", "teams") for name in self.values.get(endpoint, [])]
        if not self.values.keys() & {"users", "teams"}:
            raise invalid_spec("Say who gets the role in spec.users or spec.teams. spec.team is a team that it is on.")
        if len(names) > MAX_HOLDERS:
            raise invalid_spec(f"spec.users and spec.teams may have at most {MAX_HOLDERS} entries. Use a team.")

        def holds(endpoint: str, row: Json) -> bool:
            return is_in_force(self._holdings, Grant(Holder(endpoint, self._holdings.note(endpoint, row)), *role))

        for endpoint, name in names:
            try:
                row = self.resolver.find(endpoint, name, f"spec.{endpoint}", partial(holds, endpoint))
            except Missing as missing:
                self._awaited.append((f"{noun(endpoint)} {as_typed(name)}", missing))
            else:
                yield Holder(endpoint, self._holdings.note(endpoint, row))

    def _check_uncontested(self, grant: Grant) -> None:
        if rival := self._claims.overruling(grant):
            advice = (
                "Take is_system_auditor out there"
                if grant.is_auditor
                else "Declare the role there, move this binding to that namespace"
            )
            raise PermanentError(
                "Conflict",
                f"An {rival['kind']} would revoke the role of {grant.holder.field} "
                f'"{self._holdings.name_of(*grant.holder)}" again, so this resource writes nothing. '
                f"{advice}, or take the {grant.holder.field} out here.",
            )

    def _writes(self, step: str, wanted: set[Grant]) -> list[Write]:
        ours = self._granted_before()
        holders = sorted({grant.holder for grant in wanted} | ours.keys())
        held = [each for holder in holders for each in self._holdings.of(holder)]
        in_force = {grant for each in held for grant in each.grants}
        granted = {grant for grant in in_force if grant.key in ours.get(grant.holder, ())} - self._ungranted(held)
        surplus = [
            each for each in held if each.grants & granted and not each.grants & wanted and not self._is_claimed(each)
        ]
        missing = wanted - in_force
        for grant in missing:
            self._check_uncontested(grant)
        if self.may_write:
            # This reaches status before the first write, so a grant whose reply is lost is still known to be ours.
            # A role that another binding granted is ours too, so that the last binding to go revokes it.
            record = {grant: grant in granted | missing or any(self._claims.bindings(grant)) for grant in wanted}
            self._record(record | {grant: True for each in surplus for grant in each.grants & granted})
        return Granting(self._holdings, step).writes(missing, surplus, held)

    def _granted_before(self) -> dict[Holder, set[str]]:
        """The keys of the roles that this resource granted, for each holder that AWX still has."""
        granted = {}
        for key, roles in (self.resource.status.get("grants") or {}).items():
            endpoint, _, number = key.partition("@")[0].partition("/")
            holder = Holder(endpoint, int(number))
            if any(roles.values()) and self._claims.holder_key(holder) == key:
                granted[holder] = {role for role, is_ours in roles.items() if is_ours}
        return granted

    def _ungranted(self, held: list[Assignment]) -> set[Grant]:
        """Those that the last attempt is known not to have granted. Someone else has, since."""
        unmade = (self.resource.status.get("retry") or {}).get("ungranted")
        change = Granting(self._holdings, "roles").change_granting
        return {
            grant
            for each in (held if unmade else ())
            for grant in each.grants
            if digest(change(grant, each.role_name)) in (unmade or ())
        }

    def _is_claimed(self, assignment: Assignment) -> bool:
        claims = self._claims
        return any(
            claims.bindings(grant) or claims.is_declared_by_holder(grant) or claims.is_up_to_the_team(grant)
            for grant in assignment.grants
        )

    def _record(self, grants: dict[Grant, bool]) -> None:
        recorded: Json = {}
        for grant, is_ours in grants.items():
            recorded.setdefault(self._claims.holder_key(grant.holder), {})[grant.key] = is_ours
        self.findings["grants"] = recorded or None
        self.findings["bySuperuser"] = self._holdings.login["is_superuser"]


AWX_OBJECT = RoleBinding
