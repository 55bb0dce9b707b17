"""The writes that create, update or delete an object's own record."""

from ...documents import Json
from ..plan import RECORD, Change, Found, Plan, Write
from .awx_object import AwxObject
from .records import Difference


def plan_record(awx_object: AwxObject, found: Found, difference: Difference, parts: Plan, *, as_draft: bool) -> Plan:
    """`parts` is the plan for what AWX keeps outside the record. `as_draft` gives a new one a working name."""
    links = [
        write for each in difference.relinkings for write in each.writes("attach", awx_object.endpoint, found.record)
    ]
    plan = Plan(found, links, difference.managed) + parts
    if found.row is None:
        plan += _creation(awx_object, difference, as_draft=as_draft, has_parts=bool(plan.writes))
    else:
        if awx_object.is_draft(found.row):
            difference.drop("name")
        if difference.body:
            plan += _update(awx_object, found.row, difference, plan.writes)
    if awx_object.is_draft(found.row) or (plan.first_name == awx_object.draft_name and len(plan.writes) > 1):
        naming = Change(("name",), awx_object.draft_name, awx_object.name)
        body = {"name": awx_object.name}
        plan += Plan(writes=[Write("name", "PATCH", awx_object.endpoint, found.record, "", body, [naming])])
    return plan


def creating(awx_object: AwxObject, difference: Difference) -> Plan:
    body, changes = difference.body, difference.changes
    write = Write("save", "POST", awx_object.endpoint, None, "", body, changes, RECORD, origin=(), current={})
    return Plan(writes=[write], first_name=body[awx_object.kind.name_field])


def patching(step: str, awx_object: AwxObject, record: int | str, difference: Difference) -> Write:
    return Write(step, "PATCH", awx_object.endpoint, record, "", difference.body, difference.changes, origin=())


def deleting(awx_object: AwxObject, row: Json) -> Write:
    gone, current = Change(("state",), "present", "absent"), _fields_for_module(awx_object, row)
    return Write("delete", "DELETE", awx_object.endpoint, row["id"], changes=[gone], current=current)


def saved_fields(awx_object: AwxObject, plan: Plan) -> Json:
    """What a finished plan sends to the object's own record."""
    own = (write for write in plan.writes if write.step in ("save", "patch") and write.endpoint == awx_object.endpoint)
    return {field: value for write in own for field, value in (write.body or {}).items()}


def _creation(awx_object: AwxObject, difference: Difference, *, as_draft: bool, has_parts: bool) -> Plan:
    later = [field for field in _beyond_module(awx_object, difference) if difference.body[field]]
    patches = [patching("patch", awx_object, RECORD, difference.drop(field)) for field in later]
    if as_draft and (has_parts or patches):
        difference.add(("name",), awx_object.draft_name)
    return Plan(writes=patches) + creating(awx_object, difference)


def _update(awx_object: AwxObject, row: Json, difference: Difference, others: list[Write]) -> Plan:
    """Always one request, so that no job runs with half of an edit."""
    # If AWX refuses a survey, the template must not have been changed to rely on it. So that goes first.
    has_new_survey = any(write.step == "survey" and write.body for write in others)
    write = patching("patch", awx_object, int(row["id"]), difference)
    if not (has_new_survey or _beyond_module(awx_object, difference)):
        write.step, write.current = "save", _fields_for_module(awx_object, row)
    return Plan(writes=[write])


def _beyond_module(awx_object: AwxObject, difference: Difference) -> list[str]:
    """The modules leave out most empty values, and turn variables into JSON, which loses their comments.

    They also drop the fields that AWX 24.6.1 lacks.
    """
    if not awx_object.kind.module:
        return []
    later = [field.name for field in awx_object.kind.spec.fields if field.feature]
    return [
        field
        for field, value in difference.body.items()
        if value in (None, "", {}, [])
        or field in later
        or getattr(awx_object.values.get(field), "text", None) is not None
    ]


def _fields_for_module(awx_object: AwxObject, row: Json) -> Json:
    return {field: row[field] for field in (awx_object.kind.name_field, *awx_object.kind.module_needs)}
