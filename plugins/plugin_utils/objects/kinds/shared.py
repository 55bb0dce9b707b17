"""Organizations, teams and users, which a platform gateway shares with the services behind it.

There, the gateway's record says whether the object exists and what its shared fields are. A row here is the
controller's copy with those fields laid over it, and the gateway's record under `gateway`. Its id is the controller's,
or None until the copy arrives.
"""

from dataclasses import replace

from ...awx.client import AwxRefused
from ...awx.server import GATEWAY
from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation
from ..planning.identity import Identity, page_of
from ..planning.references import Missing
from ..planning.saving import deleting
from ..reading.declared import previous_names
from ..reading.twins import ansible_id, at_controller, at_gateway, find_twin, gateway_id, not_at_controller

_GATEWAY_FIELDS = {
    "organizations": ("name", "description"),
    "teams": ("name", "description", "organization"),
    "users": ("username", "first_name", "last_name", "email", "password", "is_superuser"),
}
# Behind a gateway this is a role, and no field of either record.
_GRANTED_FIELD = "is_system_auditor"


class _AtHome(Identity):
    """If the gateway does not know the login, the copy still serves for reading, and for what is the controller's."""

    def tracked(self, awx_object: AwxObject) -> Found:
        if not (home := awx_object.reader.awx.server.home_of(awx_object.endpoint)):
            return super().tracked(awx_object)
        try:
            return Found(self._tracked_at_gateway(awx_object), home=home)
        except AwxRefused as refusal:
            if refusal.status != 401:
                raise
            return replace(super().tracked(awx_object), home_refusal=refusal)

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        copy, refusal = super().locate(awx_object, tracked), tracked.home_refusal
        if not refusal and awx_object.reader.awx.server.home_of(awx_object.endpoint):
            try:
                return self._locate_at_gateway(awx_object, tracked.row, copy)
            except AwxRefused as error:
                if error.status != 401:
                    raise
                refusal = error
        if refusal and not (copy.row or tracked.row) and awx_object.state == "present":
            raise refusal
        return replace(copy, home_refusal=refusal) if refusal else copy

    def renamed(self, awx_object: AwxObject, found: Found) -> list[Json]:
        if not found.home:
            return super().renamed(awx_object, found)
        names = previous_names(awx_object.resource.document)
        return list(filter(None, (self._named(awx_object, name, found.scope) for name in names)))

    def link(self, awx_object: AwxObject, row: Json, home: str) -> str:
        if home:
            return page_of(awx_object, _original(awx_object, row))
        awx, endpoint = awx_object.reader.awx, awx_object.endpoint
        # A page at the gateway goes by an id that this login cannot learn, so the link leads to the list.
        return awx.link(endpoint, f"access/{endpoint}") if awx.server.home_of(endpoint) else page_of(awx_object, row)

    def _tracked_at_gateway(self, awx_object: AwxObject) -> Json | None:
        status, reader = awx_object.resource.status, awx_object.reader
        if status.get("id"):
            copy = super().tracked(awx_object).row
            original = copy and at_gateway(reader, awx_object.endpoint, copy)
            return _joined(awx_object, original, copy) if original else None
        creating = status.get("creating")
        if not creating or creating["host"] != reader.awx.connection.host:
            return None
        if identifier := creating.get("ansible_id"):
            original = find_twin(reader, GATEWAY + awx_object.endpoint, creating["name"], identifier)
            return original and _joined(awx_object, original)
        return self._named(awx_object, creating["name"], creating["scope"])

    def _locate_at_gateway(self, awx_object: AwxObject, tracked: Json | None, copy: Found) -> Found:
        row = self._named(awx_object, awx_object.name, copy.scope)
        if row or tracked or not copy.row or awx_object.state == "absent":
            return Found(row, scope=copy.scope, home=GATEWAY, creating=_way_back(awx_object, tracked, copy.scope))
        # The controller would refuse the copy of a new record, because the name is taken.
        waiting = Missing(
            "NotAtGateway",
            f"Waiting, because the controller has {awx_object} and the platform gateway does not. If it was just "
            "deleted or renamed, this passes. Otherwise create it at the gateway, or let this user see it there.",
            awx_object.name,
        )
        return replace(copy, unmanageable=waiting)

    def _named(self, awx_object: AwxObject, name: str, scope: Json) -> Json | None:
        rows = (_joined(awx_object, each) for each in awx_object.reader.named(GATEWAY + awx_object.endpoint, name))
        return next((row for row in rows if self.is_in_scope(awx_object, row, scope)), None)


class SharedObject(Behaviour):
    identity = _AtHome()

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        if not found.home:
            return super().plan(awx_object, found)
        if found.row and "gateway" not in found.row:
            found = replace(found, row=_joined(awx_object, _original(awx_object, found.row), found.row))
        if found.row and not found.row["id"]:
            plan = _plan_without_copy(awx_object, found, found.row)
        else:
            plan = super().plan(awx_object, found)
        return replace(plan, writes=[part for write in plan.writes for part in _divided(awx_object, write, found)])

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        if plan.found.home_refusal and any(_is_for_gateway(awx_object, write) for write in plan.writes):
            raise plan.found.home_refusal
        creating = _way_back(awx_object, plan.row, plan.found.scope)
        return plan + Plan(findings={"creating": creating}) if creating else plan

    def plan_removal(self, awx_object: AwxObject, found: Found, row: Json) -> Plan:
        write = deleting(awx_object, row)
        if found.home:
            write = replace(write, endpoint=found.home + awx_object.endpoint, record=row["gateway"]["id"])
        return Plan(found, [write])

    def for_removing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        if plan.found.home_refusal:
            raise plan.found.home_refusal
        return plan

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        """Whatever names this object looks for it at the controller."""
        if not plan.found.home:
            return Observation()
        copy = at_controller(awx_object.reader, awx_object.endpoint, row["gateway"])
        if copy and all(copy.get(field) == row.get(field) for field in (awx_object.kind.name_field, "organization")):
            return Observation()
        return Observation(Outcome(Phase.WAITING, "NotAtController", not_at_controller(str(awx_object))))


def _is_for_gateway(awx_object: AwxObject, write: Write) -> bool:
    is_own = write.endpoint == awx_object.endpoint and not write.relation
    return is_own and not {*_GATEWAY_FIELDS[awx_object.endpoint], _GRANTED_FIELD}.isdisjoint(write.body or {})


def _original(awx_object: AwxObject, row: Json) -> Json:
    original: Json | None = row.get("gateway") or at_gateway(awx_object.reader, awx_object.endpoint, row)
    if original is None:
        message = f"The {awx_object} went from the gateway while it was being written."
        raise Missing("NotInAwx", message, awx_object.name)
    return original


def _joined(awx_object: AwxObject, original: Json, copy: Json | None = None) -> Json:
    reader = awx_object.reader
    copy = copy or at_controller(reader, awx_object.endpoint, original)
    shared = {field: original.get(field) for field in _GATEWAY_FIELDS[awx_object.endpoint]}
    if "organization" in shared:
        home = reader.by_id(f"{GATEWAY}organizations", original["organization"])
        home = home and at_controller(reader, "organizations", home)
        shared["organization"] = home["id"] if home else (copy or {}).get("organization")
    return (copy or original | {"id": None}) | shared | {"gateway": original}


def _way_back(awx_object: AwxObject, row: Json | None, scope: Json) -> Json | None:
    """Until there is a controller's id to put in status, only `status.creating` leads to the record."""
    if not row or row["id"] or awx_object.state != "present":
        return None
    return {
        "name": row[awx_object.kind.name_field],
        "host": awx_object.reader.awx.connection.host,
        "scope": {field: number or 0 for field, number in scope.items()},
        "ansible_id": ansible_id(row),
    }


def _plan_without_copy(awx_object: AwxObject, found: Found, row: Json) -> Plan:
    """Only the gateway's fields can be compared yet."""
    endpoint, shared = awx_object.endpoint, _GATEWAY_FIELDS[awx_object.endpoint]
    fields = [field for field in awx_object.kind.spec.fields if field.name in shared]
    difference = awx_object.comparer.compare(endpoint, fields, awx_object.values, row, found.before)
    for field, number in found.scope.items():
        if row[field] != number:
            difference.add((field,), number)
    managed = {field: tree for field, tree in found.before.items() if field not in shared} | difference.managed
    saving = Write("save", "PATCH", endpoint, None, "", difference.body, difference.changes)
    # The rest of the spec has yet to be applied, and writing it later is no repair of drift.
    findings = {"appliedGeneration": awx_object.resource.status.get("appliedGeneration")}
    return Plan(found, [saving] if difference.body else [], managed, findings)


def _divided(awx_object: AwxObject, write: Write, found: Found) -> list[Write]:
    """A write of the object's own record becomes one to the gateway, and one to the controller for the rest."""
    if write.endpoint != awx_object.endpoint or write.relation:
        return [write]

    def part(body: Json) -> Write:
        changes = [change for change in write.changes if change.path[0] in body]
        return replace(write, body=body, changes=changes, origin=(), current=None)

    body, shared = write.body or {}, _GATEWAY_FIELDS[awx_object.endpoint]
    for_gateway = {field: value for field, value in body.items() if field in shared}
    if "organization" in for_gateway:
        home = awx_object.reader.by_id("organizations", for_gateway["organization"])
        assert home
        for_gateway["organization"] = gateway_id(awx_object.reader, "organizations", home)
    rest = {field: value for field, value in body.items() if field not in (*shared, _GRANTED_FIELD)}
    parts = []
    if for_gateway:
        record = found.row["gateway"]["id"] if found.row else None
        parts.append(replace(part(for_gateway), step="save", endpoint=GATEWAY + awx_object.endpoint, record=record))
    if rest:
        parts.append(replace(part(rest), step="patch", method="PATCH", record=found.record, creates=""))
    return parts
