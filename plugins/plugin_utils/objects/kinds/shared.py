"""Organizations, teams and users, which a platform gateway shares with the services behind it.

There, the gateway's record says whether the object exists and what its shared fields are. A row here is the
controller's copy with those fields laid over it, and the gateway's record under `gateway`. Its id is the controller's,
or None until the copy arrives.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...awx.client import AwxRefused
from ...awx.server import GATEWAY
from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.references import Missing
from ..reading.declared import previous_names
from ..reading.twins import ansible_id, at_controller, at_gateway, find_twin, gateway_id, not_at_controller

_GATEWAY_FIELDS = {
    "organizations": ("name", "description"),
    "teams": ("name", "description", "organization"),
    "users": ("username", "first_name", "last_name", "email", "password", "is_superuser"),
}
# Behind a gateway this is a role, and no field of either record.
_GRANTED_FIELD = "is_system_auditor"


class SharedObject(AwxObject):
    # Set if a resource that only looks has found the controller's copy, and its user may not see the gateway's record.
    _sees_only_copy = False
    # Set if the gateway does not know the login, as with a token that was made at the controller.
    _refusal: AwxRefused | None = None

    @property
    def has_gateway(self) -> bool:
        return self.reader.awx.server.has_gateway and not (self._sees_only_copy or self._refusal)

    def tracked_row(self) -> Json | None:
        if self.has_gateway:
            with self._noting_refusal():
                return self._tracked_at_gateway()
        return super().tracked_row()

    def _tracked_at_gateway(self) -> Json | None:
        status = self.resource.status
        if status.get("id"):
            copy = super().tracked_row()
            original = copy and at_gateway(self.reader, self.endpoint, copy)
            return self._joined(original, copy) if original else None
        creating = status.get("creating")
        if not creating or creating["host"] != self.reader.awx.connection.host:
            return None
        if identifier := creating.get("ansible_id"):
            original = find_twin(self.reader, GATEWAY + self.endpoint, creating["name"], identifier)
            return original and self._joined(original)
        return self._named(creating["name"], creating["scope"])

    def locate(self, tracked: Json | None) -> Json | None:
        copy = super().locate(tracked)
        if self.has_gateway:
            with self._noting_refusal():
                return self._locate_at_gateway(tracked, copy)
        if self._refusal and not (copy or tracked) and self.state == "present":
            raise self._refusal
        return copy

    def locate_renamed(self) -> list[Json]:
        if not self.has_gateway:
            return super().locate_renamed()
        return list(filter(None, (self._named(name, self.scope) for name in previous_names(self.resource.document))))

    def _locate_at_gateway(self, tracked: Json | None, copy: Json | None) -> Json | None:
        self._keep_track(tracked)
        row = self._named(self.name, self.scope)
        if row or tracked or not copy or self.state == "absent":
            return row
        if not self.may_write:
            self._sees_only_copy = True
            return copy
        # The controller would refuse the copy of a new record, because the name is taken.
        raise Missing(
            "NotAtGateway",
            f"Waiting, because the controller has {self} and the platform gateway does not. If it was just "
            "deleted or renamed, this passes. Otherwise create it at the gateway, or let this user see it there.",
            self.name,
        )

    def plan(self, row: Json | None, before: Json) -> Plan:
        if not self.has_gateway:
            plan = super().plan(row, before)
            if self._refusal and self.may_write and any(map(self._is_for_gateway, plan.writes)):
                raise self._refusal
            return plan
        if row and "gateway" not in row:
            row = self._joined(self._original(row), row)
        self._keep_track(row)
        plan = self._plan_without_copy(row, before) if row and not row["id"] else super().plan(row, before)
        plan.writes = [part for write in plan.writes for part in self._divided(write, plan)]
        return plan

    def removal(self, row: Json) -> Write | None:
        if self._refusal and self.may_write:
            raise self._refusal
        write = super().removal(row)
        if write and self.has_gateway:
            return replace(write, endpoint=GATEWAY + self.endpoint, record=row["gateway"]["id"])
        return write

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        """Whatever names this object looks for it at the controller."""
        if self.has_gateway:
            copy = at_controller(self.reader, self.endpoint, row["gateway"])
            if not copy or any(copy.get(field) != row.get(field) for field in (self.kind.name_field, "organization")):
                return Outcome(Phase.WAITING, "NotAtController", not_at_controller(str(self)))
        return super().readiness(row, just_written=just_written)

    def link(self, row: Json) -> str:
        if self._sees_only_copy or self._refusal:
            return self.reader.awx.link(self.endpoint, f"access/{self.endpoint}")
        return super().link(self._original(row) if self.has_gateway else row)

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        """The controller's copy still serves for reading, and for the fields and roles that are the controller's."""
        try:
            yield
        except AwxRefused as refusal:
            if refusal.status != 401:
                raise
            self._refusal = refusal

    def _is_for_gateway(self, write: Write) -> bool:
        is_own = write.endpoint == self.endpoint and not write.relation
        return is_own and not {*_GATEWAY_FIELDS[self.endpoint], _GRANTED_FIELD}.isdisjoint(write.body or {})

    def _named(self, name: str, scope: Json) -> Json | None:
        rows = map(self._joined, self.reader.named(GATEWAY + self.endpoint, name))
        return next((row for row in rows if self.is_in_scope(row, scope)), None)

    def _original(self, row: Json) -> Json:
        original: Json | None = row.get("gateway") or at_gateway(self.reader, self.endpoint, row)
        if original is None:
            raise Missing("NotInAwx", f"The {self} went from the gateway while it was being written.", self.name)
        return original

    def _joined(self, original: Json, copy: Json | None = None) -> Json:
        copy = copy or at_controller(self.reader, self.endpoint, original)
        shared = {field: original.get(field) for field in _GATEWAY_FIELDS[self.endpoint]}
        if "organization" in shared:
            home = self.reader.by_id(f"{GATEWAY}organizations", original["organization"])
            home = home and at_controller(self.reader, "organizations", home)
            shared["organization"] = home["id"] if home else (copy or {}).get("organization")
        return (copy or original | {"id": None}) | shared | {"gateway": original}

    def _keep_track(self, row: Json | None) -> None:
        """Until there is a controller's id to put in status, only `creating` leads to the record."""
        if row and not row["id"] and self.may_write and self.state == "present":
            self.findings["creating"] = {
                "name": row[self.kind.name_field],
                "host": self.reader.awx.connection.host,
                "scope": {field: number or 0 for field, number in self.scope.items()},
                "ansible_id": ansible_id(row),
            }

    def _plan_without_copy(self, row: Json, before: Json) -> Plan:
        """Only the gateway's fields can be compared yet."""
        plan, shared = Plan(row, before), _GATEWAY_FIELDS[self.endpoint]
        fields = [field for field in self.kind.spec.fields if field.name in shared]
        difference = self.comparer.compare(self.endpoint, fields, self.values, row, before)
        for field, number in self.scope.items():
            if row[field] != number:
                difference.add((field,), number)
        plan.managed = {field: tree for field, tree in before.items() if field not in shared} | difference.managed
        if difference.body:
            plan.writes.append(Write("save", "PATCH", self.endpoint, None, "", difference.body, difference.changes))
        # The rest of the spec has yet to be applied, and writing it later is no repair of drift.
        self.findings["appliedGeneration"] = self.resource.status.get("appliedGeneration")
        return plan

    def _divided(self, write: Write, plan: Plan) -> list[Write]:
        """A write of the object's own record becomes one to the gateway, and one to the controller for the rest."""
        if write.endpoint != self.endpoint or write.relation:
            return [write]

        def part(body: Json) -> Write:
            changes = [change for change in write.changes if change.path[0] in body]
            return replace(write, body=body, changes=changes, origin=(), current=None)

        body, shared = write.body or {}, _GATEWAY_FIELDS[self.endpoint]
        for_gateway = {field: value for field, value in body.items() if field in shared}
        if "organization" in for_gateway:
            home = self.reader.by_id("organizations", for_gateway["organization"])
            assert home
            for_gateway["organization"] = gateway_id(self.reader, "organizations", home)
        rest = {field: value for field, value in body.items() if field not in (*shared, _GRANTED_FIELD)}
        parts = []
        if for_gateway:
            record = plan.row["gateway"]["id"] if plan.row else None
            parts.append(replace(part(for_gateway), step="save", endpoint=GATEWAY + self.endpoint, record=record))
        if rest:
            parts.append(replace(part(rest), step="patch", method="PATCH", record=plan.record, creates=""))
        return parts
