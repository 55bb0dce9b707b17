"""The activity stream, for configuration objects."""

from typing import Any

from .protocol import Json
from .registry import Call, Change
from .relations import RELATIONS
from .store import NODE_NAME, Record

_HIDDEN = ("inputs", "password", "notification_configuration", "extra_data")


def log(call: Call, operation: str, subject: Record, changes: Json | None = None, other: Record | None = None) -> None:
    is_logged = "activity_stream" in RELATIONS[subject.endpoint] or subject.endpoint == "workflow_approval_templates"
    if is_logged and call.store.settings.get("ACTIVITY_STREAM_ENABLED", True):
        call.store.add(
            "activity_stream",
            timestamp=call.store.now,
            operation=operation,
            changes=changes or {"id": subject.id, "name": subject["name"]},
            object1=subject.kind.type,
            object2=other.kind.type if other else "",
            action_node=NODE_NAME,
            subject=subject,
            actor=call.user,
        )


def log_link(call: Call, operation: str, record: Record, member: Record) -> None:
    log(call, operation, record, {"object1_pk": record.id, "object2_pk": member.id}, member)


def log_survey(call: Call, template: Record) -> None:
    log(call, "update", template, {"survey_spec": ["hidden", "hidden"]})


def log_save(record: Record, change: Change) -> None:
    names = [name for name, field in record.kind.fields.items() if field.writable and not field.write_only]
    if not change.record:
        log(change.call, "create", record, {name: _shown(name, record[name]) for name in names} | {"id": record.id})
    elif changes := {
        name: [_shown(name, change.previous[name]), _shown(name, record[name])]
        for name in names
        if change.touches(name) or (name == "inputs" and change["secret_sent"])
    }:
        log(change.call, "update", record, changes)


def _shown(name: str, value: Any) -> Any:
    if name in _HIDDEN:
        return "hidden"
    return f"{value['name']}-{value.id}" if isinstance(value, Record) else value
