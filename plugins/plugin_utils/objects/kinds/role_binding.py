"""Role bindings. AWX has no record for one: `status.grants` tells what it declares, and which of that it granted."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...api.objects.role_bindings import MAX_HOLDERS
from ...awx.naming import as_typed, noun
from ...conditions import Outcome
from ...documents import Json, digest
from ...problems import PermanentError, Problem, invalid_spec
from ...reasons import Trait
from ..plan import Found, Plan, listed
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation
from ..planning.identity import Identity
from ..planning.references import Missing
from ..roles.claims import Claims
from ..roles.grant import Assignment, Grant, Holder
from ..roles.granting import Granting
from ..roles.holdings import Holdings, login_of
from ..roles.naming import find_role, is_in_force

_MAX_HINTS = 3


class _Basis(NamedTuple):
    wanted: set[Grant]
    # The roles that are the binding's to revoke: those that it has granted or is about to, and has yet to revoke.
    ours: set[Grant]
    # The holders that AWX does not have, each in words.
    awaited: list[tuple[str, Missing]]
    claims: Claims


class _WithoutRecord(Identity):
    def on_server(self, awx_object: AwxObject) -> AwxObject:
        # Any number of bindings may declare one role, so each claims only itself.
        resource = awx_object.resource
        return replace(awx_object, name=resource.uid, description=f'role binding "{resource.name}"')

    def tracked(self, awx_object: AwxObject) -> Found:
        return self.locate(awx_object, Found()) if awx_object.resource.status.get("claim") else Found()

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        instead = "Put the role in an AnsibleUser's or AnsibleTeam's `roles`."
        awx_object.reader.awx.server.require("role_user_assignments", "role assignments", instead=instead)
        if awx_object.state == "exists":
            raise invalid_spec("A role binding cannot have `state: exists`. Set spec.observe_only instead.")
        return Found({"id": None})


class RoleBinding(Behaviour):
    identity = _WithoutRecord()

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        binding = _Binding(awx_object)
        return Plan(found) + binding.plan("roles", *binding.declared())

    def plan_removal(self, awx_object: AwxObject, found: Found, row: Json) -> Plan:
        return Plan(found) + _Binding(awx_object).plan("delete", set(), [])

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """This reaches status before the first write, so a grant whose reply is lost is still known to be ours."""
        basis: _Basis = plan.basis
        recorded: Json = {}
        for grant in basis.wanted | basis.ours:
            # A role that another binding granted is ours too, so that the last binding to go revokes it.
            is_ours = grant in basis.ours or any(basis.claims.bindings(grant))
            recorded.setdefault(basis.claims.holder_key(grant.holder), {})[grant.key] = is_ours
        by_superuser = login_of(awx_object.reader)["is_superuser"]
        return plan + Plan(findings={"grants": recorded or None, "bySuperuser": by_superuser})

    for_removing = for_writing

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        basis: _Basis = plan.basis
        if not basis.awaited:
            return Observation()
        first = basis.awaited[0][1]
        outcome = Outcome.of(first)
        if first.has(Trait.UNRESOLVED_NAME):
            message = (
                f"Waiting for {listed([words for words, _ in basis.awaited])}, which AWX does not have, or this user "
                "may not see. A user or team from LDAP or single sign-on appears at the first login. "
                "Any others have the role."
            )
            hints = [missing.hint for _, missing in basis.awaited if missing.hint]
            outcome = outcome._replace(message=" ".join([message, *hints[:_MAX_HINTS]]))
        return Observation(outcome, awaited=[missing.name for _, missing in basis.awaited])


class _Binding:
    def __init__(self, awx_object: AwxObject) -> None:
        self._object = awx_object
        self._holdings = Holdings(awx_object.reader)
        self._claims = Claims(self._holdings, awx_object.cluster, awx_object.resource)

    def declared(self) -> tuple[set[Grant], list[tuple[str, Missing]]]:
        """The grants for the holders that AWX has, and the holders that it lacks."""
        values, resolver = self._object.values, self._object.resolver
        role = find_role(self._holdings, resolver, values, "spec")
        names = [(endpoint, name) for endpoint in ("users", "teams") for name in values.get(endpoint, [])]
        if not values.keys() & {"users", "teams"}:
            raise invalid_spec("Say who gets the role in spec.users or spec.teams. spec.team is a team that it is on.")
        if len(names) > MAX_HOLDERS:
            raise invalid_spec(f"spec.users and spec.teams may have at most {MAX_HOLDERS} entries. Use a team.")

        def grant_to(endpoint: str, row: Json) -> Grant:
            return Grant(Holder(endpoint, self._holdings.note(endpoint, row)), *role)

        def holds(endpoint: str, row: Json) -> bool:
            return is_in_force(self._holdings, grant_to(endpoint, row))

        wanted, awaited = set(), []
        for endpoint, name in names:
            try:
                row = resolver.find(endpoint, name, f"spec.{endpoint}", partial(holds, endpoint))
            except Missing as missing:
                awaited.append((f"{noun(endpoint)} {as_typed(name)}", missing))
            else:
                wanted.add(grant_to(endpoint, row))
        return wanted, awaited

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

    def plan(self, step: str, wanted: set[Grant], awaited: list[tuple[str, Missing]]) -> Plan:
        ours = self._granted_before()
        self._holdings.heed(key.partition("/")[0] for keys in ours.values() for key in keys)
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
        to_revoke = {grant for each in surplus for grant in each.grants & granted}
        basis = _Basis(wanted, (wanted & granted) | missing | to_revoke, awaited, self._claims)
        try:
            return Plan(writes=Granting(self._holdings, step).writes(missing, surplus, held), basis=basis)
        except Problem as problem:
            return Plan(refusal=problem, basis=basis)

    def _granted_before(self) -> dict[Holder, set[str]]:
        """The keys of the roles that this resource granted, for each holder that AWX still has."""
        granted = {}
        for key, roles in (self._object.resource.status.get("grants") or {}).items():
            endpoint, _, number = key.partition("@")[0].partition("/")
            holder = Holder(endpoint, int(number))
            if any(roles.values()) and self._claims.holder_key(holder) == key:
                granted[holder] = {role for role, is_ours in roles.items() if is_ours}
        return granted

    def _ungranted(self, held: list[Assignment]) -> set[Grant]:
        """Those that the last attempt is known not to have granted. Someone else has, since."""
        unmade = (self._object.resource.status.get("retry") or {}).get("ungranted")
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


BEHAVIOUR = RoleBinding()
