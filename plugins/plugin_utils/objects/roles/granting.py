"""The writes that grant and revoke roles, each where this server wants it.

AWX 24.6.1 has the role API, but its pages, its lists of members and its credentials' owners show only what was granted
through the old one, and only the old one gives a credential to an ordinary member. A grant through the old API makes
the assignment too. So there, a built-in role is granted that way.
"""

from collections.abc import Collection, Iterable

from ...awx.naming import noun
from ...awx.server import RoleApi, service_of
from ...documents import Json
from ..plan import Change, New, Write
from .built_in import BUILT_IN, GLOBAL, is_awxs_own
from .grant import Assignment, Grant
from .holdings import Holdings


class Granting:
    """`field` is the spec's field that the writes are put down to. Without one, it is `users` or `teams`."""

    def __init__(self, holdings: Holdings, step: str, field: str = "") -> None:
        self._holdings = holdings
        self._server = holdings.server
        self._step = step
        self._field = field
        self._new_definitions: set[str] = set()

    def writes(self, missing: Iterable[Grant], surplus: Collection[Assignment], held: list[Assignment]) -> list[Write]:
        """Revokes before it grants. Roles on organizations come first and go last, since others may need them."""
        staying = {each.grant for each in set(held) - set(surplus)}
        leaving = sorted(surplus, key=lambda each: (each.grant.target == "organization", each.id))
        coming = sorted(missing, key=lambda grant: (grant.target != "organization", str(grant.holder), grant.key))
        touched = (*coming, *(each.grant for each in leaving))
        if any(each.is_shared or not each.is_built_in for each in touched) and self._holdings.gateway_refusal:
            raise self._holdings.gateway_refusal
        return [*self._revoke(leaving, staying), *(write for grant in coming for write in self._grant(grant))]

    def change_granting(self, grant: Grant, role_name: str) -> Change:
        return self._change(grant, role_name, "", is_granted=True)

    def _grant(self, grant: Grant) -> list[Write]:
        service, definition = self._definition_of(grant)
        change = self.change_granting(grant, (definition or {}).get("name", ""))
        # Some builds of later AWX keep memberships for a gateway's role API even when they have no gateway.
        prefers_old_api = self._server.role_api is not RoleApi.ASSIGNMENTS or grant.is_shared
        if self._can_list(grant) and (prefers_old_api or not definition or self._holdings.gateway_refusal):
            # AWX does nothing for a role that it lists already, even if the assignment has been deleted.
            is_stale = not self._holdings.has_only_lists and self._holdings.is_listed(grant)
            clearing = [self._relist(grant, [], disassociate=True)] if is_stale else []
            return [*clearing, self._marked(self._relist(grant, [change]), grant)]
        if self._holdings.has_only_lists:
            raise self._server.lacks(
                f"roles on one {noun(grant.target_endpoint)}", instead="Grant one on its organization."
            )
        if service and isinstance(grant.holder.id, New) and not grant.is_shared:
            # The gateway passes it on, which fails until the controller has the holder. The next pass grants it.
            return []
        body: Json = {grant.holder.field: self._holdings.id_at(service, *grant.holder)}
        body["role_definition"] = definition["id"] if definition else New(f"{grant.target}/{grant.role}")
        if grant.target:
            body["object_id"] = self._holdings.id_at(service, grant.target_endpoint, grant.number)
        assigning = self._marked(
            Write(self._step, "POST", service + grant.holder.assignments, body=body, changes=[change]), grant
        )
        return [assigning] if definition else [*self._define(service, grant), assigning]

    def _revoke(self, leaving: list[Assignment], staying: set[Grant]) -> list[Write]:
        writes = []
        unlisted: set[Grant] = set()
        for each in leaving:
            grant = each.grant
            change = self._change(grant, each.role_name, each.object_name, is_granted=False)
            if grant not in staying and grant not in unlisted and self._would_stay_listed(grant):
                unlisted.add(grant)
                writes.append(self._marked(self._relist(grant, [change], disassociate=True), grant))
            if each.id and not (grant in unlisted and self._follows_old_list(each)):
                writes.append(
                    self._marked(Write(self._step, "DELETE", each.endpoint, each.id, changes=[change]), grant)
                )
        return writes

    def _would_stay_listed(self, grant: Grant) -> bool:
        """After 24.6.1, AWX takes a role out of the old list when its assignment is deleted."""
        is_old = self._server.role_api is not RoleApi.ASSIGNMENTS or bool(self._holdings.gateway_refusal)
        return is_old and self._can_list(grant) and self._holdings.is_listed(grant)

    def _follows_old_list(self, assignment: Assignment) -> bool:
        """Of several definitions that mean one role, the old API uses the first."""
        return bool(assignment.role_name == next(self._holdings.definitions_meaning(assignment.grant, ""))["name"])

    def _definition_of(self, grant: Grant) -> tuple[str, Json | None]:
        """The service that grants the role, and its definition there, if it has one yet."""
        if self._holdings.has_only_lists:
            return "", None
        if not grant.is_built_in:
            service = service_of(grant.role)
            return service, self._holdings.definitions(service)[int(grant.role.removeprefix(service))]
        service = self._holdings.role_service(BUILT_IN[grant.target][grant.role].names[0], grant.target)
        return service, next(filter(is_awxs_own, self._holdings.definitions_meaning(grant, service)), None)

    def _define(self, service: str, grant: Grant) -> list[Write]:
        """Makes the definition that the old API would have made."""
        role, new = BUILT_IN[grant.target][grant.role], f"{grant.target}/{grant.role}"
        if not role.permissions:
            raise self._server.lacks(
                f'role definition "{role.names[0]}"', instead="Name one that it has in `role_definition`."
            )
        if new in self._new_definitions:
            return []
        self._new_definitions.add(new)
        body = role.as_definition(grant.target)
        return [Write(self._step, "POST", f"{service}role_definitions", body=body, creates=new)]

    def _can_list(self, grant: Grant) -> bool:
        if grant.target == GLOBAL or not self._server.has_role_lists:
            return False
        if grant.is_shared and self._server.home_of("users"):
            return False
        return grant.is_team_membership or self._old_role(grant) is not None

    def _old_role(self, grant: Grant) -> Json | None:
        row = self._holdings.row(grant.target_endpoint, grant.number)
        if row is None:
            return self._holdings.listed(grant.holder).get(grant)
        role: Json | None = row["summary_fields"].get("object_roles", {}).get(f"{grant.role}_role")
        return role

    def _relist(self, grant: Grant, changes: list[Change], **leaving: bool) -> Write:
        if grant.is_team_membership:
            return Write(
                self._step, "POST", "teams", grant.number, "users", {"id": grant.holder.id, **leaving}, changes
            )
        role = self._old_role(grant)
        assert role
        return Write(self._step, "POST", *grant.holder, "roles", {"id": role["id"], **leaving}, changes)

    def _marked(self, write: Write, grant: Grant) -> Write:
        if grant.target and self._field != "members" and isinstance(grant.number, int):
            write.role_target = (grant.target_endpoint, grant.number)
        return write

    def _change(self, grant: Grant, role_name: str, object_name: str, *, is_granted: bool) -> Change:
        words = grant.role if grant.is_built_in and grant.target else role_name
        if self._field == "members":
            words = self._holdings.name_of(*grant.holder)
        elif grant.target:
            name = object_name or self._holdings.name_of(grant.target_endpoint, grant.number)
            words += f" on {noun(grant.target_endpoint)} {name}"
        path = (self._field,) if self._field else (grant.holder.endpoint, self._holdings.name_of(*grant.holder))
        return Change(path, None, words) if is_granted else Change(path, words)
