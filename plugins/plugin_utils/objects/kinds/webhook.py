"""`write_webhook_to`: a template's webhook address and key, in a Secret."""

from ...documents import Json
from ...problems import invalid_spec
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.saving import saved_fields
from ..secrets.outputs import check_writable

FIELD = "write_webhook_to"


def plan_webhook(awx_object: AwxObject, plan: Plan) -> Plan:
    """`plan` is the template's own. The key is in no plan: the write reads it from AWX when its turn comes."""
    if not (asked := awx_object.values.get(FIELD)):
        return Plan()
    name, row, saved = asked["secret"], plan.row, saved_fields(awx_object, plan)
    service = ((row or {}) | saved).get("webhook_service")
    if not service:
        raise invalid_spec(f"spec.{FIELD} needs spec.webhook_service, because AWX has no webhook without it.")
    awx = awx_object.reader.awx
    base = asked.get("base_url") or awx.connection.host
    output = {"secret": name, "fields": ["webhook_key"], "links": {"webhook_url": [base, service]}}
    # AWX makes a new key with each change of the service.
    is_due = row is None or "webhook_service" in saved
    target = " ".join(filter(None, (name, asked.get("base_url"))))
    if not awx_object.cluster.shows_outputs:
        is_due |= bool(plan.before) and target not in plan.before.get(FIELD, {})
    elif secret := awx_object.cluster.output(awx_object.resource.namespace, name):
        check_writable(name, secret.metadata, awx_object.resource.document)
        is_due = is_due or row is None or not _webhook_of(awx_object, row, base).items() <= secret.data.items()
    else:
        is_due = True
    change = Change((FIELD,), None, name)
    write = Write("write_secret", "GET", awx_object.endpoint, plan.record, "webhook_key", None, [change], output=output)
    return Plan(writes=[write] if is_due else [], managed={FIELD: {target: {}}})


def _webhook_of(awx_object: AwxObject, row: Json, base: str) -> dict[str, bytes]:
    awx, path = awx_object.reader.awx, f"{awx_object.endpoint}/{row['id']}/"
    # A new key neither moves `modified` nor shows in the activity stream, so every sweep has to ask for it.
    key = awx.get(f"{path}webhook_key/")["webhook_key"]
    url = base + awx.server.address(f"{path}{row['webhook_service']}/")
    return {"webhook_key": key.encode(), "webhook_url": url.encode()}
