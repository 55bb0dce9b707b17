"""The roles of a team or a user, and a team's members."""

from collections.abc import Callable
from functools import cache

from ...documents import Json
from ...problems import invalid_spec
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..roles.built_in import GLOBAL
from ..roles.claims import Claims
from ..roles.grant import Assignment, Grant, Holder
from ..roles.granting import Granting
from ..roles.holdings import Holdings
from ..roles.naming import find_role

# In `status.managed`, by field: the differences that were there at the upgrade, and that the old API did not show.
_INHERITED = "inherited_roles"
# In `status.managed`: the organization that a new user has yet to join.
_JOINING = "joining"
_OWN_LOGIN = "It is the connection's own login, so spec.exclusive revokes nothing."


def plan_grants(awx_object: AwxObject, found: Found, *, exclusive: bool) -> Plan:
    """Unless `exclusive`, or the spec says so, only the roles that the spec once had are revoked."""
    values = awx_object.values
    prunes = bool(values.get("exclusive")) or (exclusive and "roles" in values)
    if not (prunes or "roles" in values or "roles" in found.before):
        return Plan()
    return _Planner(awx_object, found).roles(prunes=prunes)


def plan_members(team: AwxObject, found: Found) -> Plan:
    if not ("members" in team.values or (found.row and "members" in found.before)):
        return Plan()
    return _Planner(team, found).members()


def plan_platform_roles(user: AwxObject, found: Found, grants: Plan) -> Plan:
    """Behind a gateway, being an auditor and a new user's first membership are roles like those in `grants`."""
    planner = _Planner(user, found)
    organization = next(iter(found.before.get(_JOINING, {})), None) if found.row else None
    plan = planner.join(int(organization), grants.managed) + grants if organization else grants
    is_declared = "is_system_auditor" in user.values or "is_system_auditor" in found.before
    return plan + planner.auditor() if is_declared else plan


def plan_joining(user: AwxObject, creation: Plan, organization: int) -> Plan:
    """A new user's first membership, behind a gateway. It has to come before the user's other roles."""
    return _Planner(user, creation.found).join(organization, creation.managed)


class _Planner:
    def __init__(self, awx_object: AwxObject, found: Found) -> None:
        self._object = awx_object
        self._found = found
        self._holdings = Holdings(awx_object.reader)
        self._claims = Claims(self._holdings, awx_object.cluster, awx_object.resource)
        self._holder = Holder(awx_object.endpoint, found.record)
        if found.row:
            self._holdings.note(awx_object.endpoint, found.row)

    def roles(self, *, prunes: bool) -> Plan:
        entries = enumerate(self._object.values.get("roles", []))
        wanted = {self._declared(entry, f"spec.roles[{index}]") for index, entry in entries}
        keys: Json = {key: {} for key in sorted(grant.key for grant in wanted)}
        ours = set(self._found.before.get("roles", {}))
        self._holdings.heed(key.partition("/")[0] for key in ours)
        if any(map(str.isdecimal, ours)):
            # Earlier releases recorded the ids that the old API gives roles.
            ours |= {
                grant.key for grant, role in self._holdings.listed(self._holder).items() if str(role["id"]) in ours
            }

        spared: list[Assignment] = []

        def goes(assignment: Assignment) -> bool:
            was_ours = any(grant.key in ours for grant in assignment.grants)
            if not (was_ours or prunes) or self._is_bound(assignment):
                return False
            if was_ours or self._is_spared(assignment):
                return was_ours
            if self._holder.endpoint == "users" and self._holdings.login["id"] == self._holder.id:
                spared.append(assignment)
                return False
            return True

        plan = self._compare("roles", "roles", wanted, lambda: self._holdings.of(self._holder), goes, prunes=prunes)
        managed = {"roles": keys} if "roles" in self._object.values else {}
        return Plan(managed=managed, warnings=[_OWN_LOGIN] if spared else []) + plan

    def members(self) -> Plan:
        team, find = self._found.record, self._object.resolver.find
        users = (find("users", reference, "spec.members") for reference in self._object.values.get("members", []))
        wanted = {Grant(Holder("users", self._holdings.note("users", row)), "team", team, "member") for row in users}
        plan = self._compare("members", "attach", wanted, lambda: self._holdings.members(team), self._is_unbound)
        return Plan(managed={"members": {}} if "members" in self._object.values else {}) + plan

    def auditor(self) -> Plan:
        grant = Grant(self._holder, GLOBAL, 0, "auditor")
        wanted = {grant} if self._object.values.get("is_system_auditor") else set()

        def held() -> list[Assignment]:
            return [each for each in self._holdings.of(self._holder) if each.grant == grant]

        return self._compare("is_system_auditor", "roles", wanted, held, self._is_unbound)

    def join(self, organization: int, managed: Json) -> Plan:
        """`managed` tells whether the spec's own roles grant the membership already."""
        if not self._holdings.row("organizations", organization):
            return Plan()
        grant = Grant(self._holder, "organization", organization, "member")
        if any(each.grant == grant for each in self._holdings.of(self._holder)):
            return Plan()
        missing = [] if grant.key in managed.get("roles", {}) else [grant]
        writes = Granting(self._holdings, "roles", "organization").writes(missing, [], [])
        return Plan(writes=writes, managed={_JOINING: {str(organization): {}}})

    def _declared(self, entry: Json, where: str) -> Grant:
        grant = Grant(self._holder, *find_role(self._holdings, self._object.resolver, entry, where, self._holder))
        if grant.is_team_membership:
            raise invalid_spec(
                f"{where} would compete with the team's own list. Put the user in the AnsibleTeam's `members`."
            )
        if grant.is_auditor and self._holder.endpoint == "users":
            raise invalid_spec(f"{where} would compete with spec.is_system_auditor. Set that instead.")
        return grant

    def _compare(
        self,
        field: str,
        step: str,
        wanted: set[Grant],
        read: Callable[[], list[Assignment]],
        goes: Callable[[Assignment], bool],
        *,
        prunes: bool = True,
    ) -> Plan:
        """Plans the writes that give what is `wanted`, and take away whatever else `goes`."""

        @cache
        def differences() -> tuple[set[Grant], list[Assignment], list[Assignment]]:
            held = read()
            missing = wanted - {grant for each in held for grant in each.grants}
            return missing, [each for each in held if not each.grants & wanted and goes(each)], held

        if self._found.row and self._holdings.has_only_lists:
            # That takes a request for each holder, so the sweep remembers that they were right.
            right = [str(prunes), *sorted(map(_key, wanted))]
            about = (self._object.endpoint, self._found.row, field)
            if self._object.reader.detail(*about, right, lambda: [] if any(differences()[:2]) else right):
                return Plan()
        missing, surplus, held = differences()
        left = self._inherited(field, missing, surplus)
        missing = {grant for grant in missing if _key(grant) not in left}
        surplus = [each for each in surplus if _key(each.by_definition) not in left]
        managed: Json = {_INHERITED: {field: {key: {} for key in sorted(left)}}} if field in self._object.values else {}
        warning = (
            f"However, AWX's role assignments differ from spec.{field} in {len(left)} that the earlier release of "
            "Belfry could not see. They are put right when the spec is next edited."
        )
        writes = Granting(self._holdings, step, field).writes(missing, surplus, held)
        return Plan(writes=writes, managed=managed, warnings=[warning] if left else [])

    def _inherited(self, field: str, missing: set[Grant], surplus: list[Assignment]) -> set[str]:
        """An upgrade grants and revokes nothing, so what the earlier release could not see waits for an edit."""
        before, is_listed = self._found.before, self._holdings.is_listed
        if self._object.is_edited or field not in before:
            left = set()
        elif field in before.get(_INHERITED, {}):
            differing = (*missing, *(each.by_definition for each in surplus))
            left = set(map(_key, differing)) & before[_INHERITED][field].keys()
        else:
            left = {_key(grant) for grant in missing if is_listed(grant)}
            left |= {_key(each.by_definition) for each in surplus if not is_listed(each.grant)}
        return left

    def _is_bound(self, assignment: Assignment) -> bool:
        return any(self._claims.bindings(grant) for grant in assignment.grants)

    def _is_unbound(self, assignment: Assignment) -> bool:
        return not self._is_bound(assignment)

    def _is_spared(self, assignment: Assignment) -> bool:
        """Whether it stays although no list has it."""
        grant = assignment.grant
        if assignment.is_foreign or self._holder.endpoint != "users":
            return assignment.is_foreign
        if grant.is_auditor or self._claims.is_up_to_the_team(grant) or self._claims.is_ownership(grant):
            return True
        return (grant.target, grant.role) == ("organization", "member") and self._is_home(grant.number)

    def _is_home(self, organization: int | str) -> bool:
        if home := self._object.values.get("organization"):
            return bool(self._object.resolver.find("organizations", home, "spec.organization")["id"] == organization)
        # An organization's admin made the user in that organization, and could not manage it outside.
        return not self._holdings.login["is_superuser"]


def _key(grant: Grant) -> str:
    return f"{grant.holder.id}:{grant.key}"
