"""Creating, changing, copying and deleting records of any kind."""

from copy import copy, deepcopy
from typing import Any

from . import activity
from .access import holds, organization_grants, require, role_of
from .fields import Field, clean
from .kinds import RUNS, TEMPLATES, Kind
from .protocol import Json, Refusal, Response, forbidden, invalid
from .registry import Call, Change, after_save, before_delete, checks
from .relations import RELATIONS
from .store import Record, Store

UNFINISHED = ("new", "pending", "waiting", "running")
_INVENTORY_DELETION_SECONDS = 1.0
_USED_BY_RUNS = {
    "job_templates": "unified_job_template",
    "workflow_job_templates": "unified_job_template",
    "inventory_sources": "unified_job_template",
    "projects": "project",
    "inventories": "inventory",
    "organizations": "organization",
}


def read_value(store: Store, field: Field, value: Any) -> Any:
    """Clean a sent value and turn an id into its record. Raises ValueError, or LookupError for an unknown id."""
    cleaned = clean(field, value)
    if field.type != "id" or cleaned is None:
        return cleaned
    if record := store.get(field.target, cleaned):
        return record
    raise LookupError(f'Invalid pk "{value}" - object does not exist.')


def _read_fields(store: Store, kind: Kind, sent: Json, partial: bool) -> Json:
    values, errors = {}, {}
    for name, field in kind.fields.items():
        if name in sent and field.writable:
            try:
                values[name] = read_value(store, field, sent[name])
            except ValueError as error:
                errors[name] = [str(error)]
            except LookupError as error:
                # AWX's permission check on a template fetches these two before any field is validated.
                if kind.endpoint == "job_templates" and partial and name in ("inventory", "project"):
                    raise Refusal(400, {"detail": f"{name.title()} matching query does not exist."}) from None
                errors[name] = [str(error)]
        elif field.required and not partial:
            errors[name] = ["This field is required."]
        elif field.writable and not partial:
            values[name] = copy(field.default)
    if not partial and kind.endpoint == "inventory_sources" and not sent.get("source"):
        errors["source"] = ['"" is not a valid choice.']
    if errors and not partial and kind.endpoint == "users" and not sent.get("password"):
        errors["password"] = ["Password required for new User."]
    if errors:
        raise Refusal(400, errors)
    return values


def _check_unique(kind: Kind, change: Change) -> None:
    key = [change[name] for name in kind.unique]
    # Templates are checked in Python, where two nulls are equal; the rest by the database, where they are not.
    if not key or (None in key and kind.family != TEMPLATES):
        return
    telling = "name" if "name" in kind.unique else kind.unique[0]
    value = change[telling]
    others = (other for other in change.call.store.all(kind.endpoint) if other.values.get(telling) == value)
    if not any(other is not change.record and [other[name] for name in kind.unique] == key for other in others):
        return
    if kind.family == TEMPLATES:
        raise invalid("__all__", f"{kind.model} with this ({', '.join(kind.unique)}) combination already exists.")
    if kind.endpoint == "users":
        raise invalid("username", "A user with that username already exists.")
    if kind.endpoint == "instances":
        raise invalid("hostname", "This field must be unique.")
    names = (kind.type.removeprefix("o_auth2_"), *kind.unique)
    noun, *first, last = (name.replace("_", " ").capitalize() for name in names)
    fields = f"{', '.join(first)} and {last}" if first else last
    raise invalid("__all__" if first else kind.unique[0], f"{noun} with this {fields} already exists.")


def _may_create(user: Record, kind: Kind, values: Json) -> bool:
    if user["is_superuser"] or kind.endpoint == "tokens" or values.get("user") is user:
        return True
    if kind.endpoint == "job_templates":
        return values["project"] is not None
    if not (owner := values.get(kind.owner)):
        return False
    if owner.endpoint == "organizations":
        return organization_grants(user, "admin", kind.endpoint, owner)
    return holds(user, {"schedules": "execute", "ad_hoc_commands": "adhoc"}.get(kind.endpoint, "admin"), owner)


def _validate(kind: Kind, change: Change) -> None:
    for name in ("project", "inventory", "credential", "source_project"):
        if isinstance(change[name], Record) and change.touches(name):
            require(change.call.user, "use", change[name])
    checks.run(kind.endpoint, change)
    _check_unique(kind, change)


def create(call: Call, view: Kind, sent: Json, **notes: Any) -> Record:
    kind = call.store.kinds[view.stored_as or view.endpoint]
    defaults = {name: copy(field.default) for name, field in (kind.fields | view.fields).items()}
    change = Change(call, defaults | _read_fields(call.store, view, sent, partial=False) | notes, previous=defaults)
    if not _may_create(call.user, kind, change.values):
        raise forbidden()
    _validate(kind, change)
    values = change.values | {"created": call.store.now, "modified": call.store.now}
    if kind.endpoint not in ("users", "tokens"):
        values |= {"created_by": call.user, "modified_by": call.user}
    record = call.store.add(kind.endpoint, **values)
    if kind.roles and not call.user["is_superuser"]:
        role_of(record, "admin").link("users", call.user)
    after_save.run(kind.endpoint, record, change)
    activity.log_save(record, change)
    return record


def update(call: Call, view: Kind, record: Record) -> None:
    sent = _read_fields(call.store, view, call.body, partial=call.request.method == "PATCH")
    change = Change(call, record.values | sent, record, dict(record.values))
    _validate(record.kind, change)
    record.update(**change.values | {"modified": call.store.now})
    if record["modified_by"]:
        record["modified_by"] = call.user
    after_save.run(record.endpoint, record, change)
    activity.log_save(record, change)


def duplicate(record: Record, **changes: Any) -> Record:
    """A copy of a record's writable fields and associations."""
    values = {
        name: record[name] if field.target else deepcopy(record[name])
        for name, field in record.kind.fields.items()
        if field.writable or name == "organization"
    }
    twin = record.store.add(record.endpoint, **values | {"survey": deepcopy(record["survey"])} | changes)
    for name in ("credentials", "labels", "instance_groups", "input_inventories"):
        if name in RELATIONS[record.endpoint]:
            twin.link(name, *record.links(name))
    return twin


def delete(call: Call, record: Record) -> Response:
    if record["pending_deletion"]:
        raise Refusal(400, {"error": "Inventory is already pending deletion."})
    if field := _USED_BY_RUNS.get(record.endpoint):
        active = [run for run in call.store.all(RUNS) if run[field] is record and run["status"] in UNFINISHED]
        if active:
            listed = [{"id": run.id, "type": run.kind.type} for run in active]
            raise Refusal(409, {"error": "Resource is being used by running jobs.", "active_jobs": listed})
    before_delete.run(record.endpoint, record)
    activity.log(call, "delete", record)
    if record.endpoint == "inventories":
        record["pending_deletion"] = True
        for template in record.referrers("job_templates", "inventory"):
            template["inventory"] = None
        call.store.later(_INVENTORY_DELETION_SECONDS, record.remove)
        return Response(202)
    labels = record.links("labels")
    record.remove()
    drop_unused(labels)
    return Response(204)


def drop_unused(labels: list[Record]) -> None:
    for label in labels:
        if not label.is_referred_to("labels"):
            label.remove()
