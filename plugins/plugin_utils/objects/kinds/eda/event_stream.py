"""Event streams, and `write_url_to`."""

from ....documents import Json, first_of
from ....problems import PermanentError
from ...plan import Change, Plan, Write
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Observation
from ...planning.saving import saved_fields
from ...secrets.outputs import check_writable
from .records import EdaRecord, users_of

FIELD = "write_url_to"


class EventStream(EdaRecord):
    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        saved = saved_fields(awx_object, plan)
        if plan.row and "uuid" in saved and (users := list(users_of(awx_object, plan.row))):
            raise PermanentError(
                "InUse",
                f"With another uuid, the events of {awx_object} would no longer reach {first_of(users)}. "
                "Put the uuid back, or declare a second stream and map that one.",
            )
        # A credential for mutual TLS has an address of its own.
        return plan + _plan_secret(awx_object, plan, may_move=bool(saved.keys() & {"uuid", "credential"}))

    def observe(self, awx_object: AwxObject, row: Json) -> Observation:
        warnings = ["It is in test mode, so no activation gets its events."] if row["test_mode"] else []
        return Observation(findings={"streamUrl": row.get("url")}, warnings=warnings)


def _plan_secret(awx_object: AwxObject, plan: Plan, *, may_move: bool) -> Plan:
    if not (name := awx_object.values.get(FIELD, {}).get("secret")):
        return Plan()
    is_due = plan.row is None or may_move
    if not awx_object.cluster.shows_outputs:
        is_due |= bool(plan.before) and name not in plan.before.get(FIELD, {})
    elif secret := awx_object.cluster.output(awx_object.resource.namespace, name):
        check_writable(name, secret.metadata, awx_object.resource.document)
        is_due |= secret.data.get("url") != (plan.row or {}).get("url", "").encode()
    else:
        is_due = True
    changes, output = [Change((FIELD,), None, name)], {"secret": name, "fields": ["url"]}
    write = Write("write_secret", "GET", awx_object.endpoint, plan.record, changes=changes, output=output)
    return Plan(writes=[write] if is_due else [], managed={FIELD: {name: {}}})


BEHAVIOUR = EventStream()
