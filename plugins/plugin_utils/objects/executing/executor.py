"""The one loop that makes a plan's writes: for the roles, for an AnsibleAccess, and for `belfry diff`."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Protocol

from ...api.objects import name_field
from ...awx.server import GATEWAY, SHARED_ENDPOINTS
from ...documents import Json
from ..plan import RECORD, STEPS, Path, Write, path_of
from ..reading.twins import GATEWAY_RECORD
from ..secrets.references import with_secrets


class Target(Protocol):
    """Where the writes go: to AWX, or to the overlay in memory of `belfry diff`."""

    def read_secret(self, name: str, key: str) -> str: ...

    def send(self, write: Write, path: str, body: Json | None) -> Json:
        """Returns the reply. `path` and `body` are the write's, with the new records' ids and the Secrets' values."""

    def write_secret(self, name: str, values: dict[str, str | None]) -> None:
        """Makes one of the resource's own Secrets if need be, and sets these keys in it."""

    def address(self, path: str) -> str:
        """Where a path of the API is on AWX's host."""

    def copy_at_controller(self, endpoint: str, original: Json) -> Json | None:
        """The controller's copy of a record that was just written at the gateway, or None if it is late."""

    def back_up(self, write: Write) -> None:
        """Saves the manifest of the write's record, which a later write deletes."""

    def remember(self, path: Path, value: Json) -> None:
        """Puts a value at this place in the resource's status."""


@dataclass(kw_only=True)
class Execution:
    """A plan's writes, how many of them have been made, and the ids of the object and of the records that they made."""

    writes: list[Write] = field(default_factory=list)
    done: int = 0
    ids: dict[str, int] = field(default_factory=dict)

    @property
    def pending(self) -> list[Write]:
        return self.writes[self.done :]

    @property
    def record(self) -> int | None:
        return self.ids.get(RECORD)


def known_ids(row: Json | None) -> dict[str, int]:
    """What an execution starts with, if the plan has found this record."""
    return {RECORD: row["id"]} if row and row["id"] else {}


def execute(execution: Execution, target: Target, steps: Container[str] = STEPS) -> None:
    """Makes the writes in the plan's order, and stops before the first that is of none of `steps`.

    If a write raises, it is the first that is still pending.
    """
    # By position, because a write may take later ones out of the plan.
    while execution.done < len(execution.writes) and execution.writes[execution.done].step in steps:
        write = execution.writes[execution.done]
        whole = with_ids(write, execution.ids)
        reply = _make(write, whole, target)
        if _names_at_gateway(write):
            copy = target.copy_at_controller(write.endpoint.removeprefix(GATEWAY), reply)
            if write.creates:
                _note_both_ids(execution, reply, copy)
        elif write.creates:
            execution.ids[write.creates] = reply["id"]
        if write.output:
            target.write_secret(write.output["secret"], _output_values(whole, write.output, reply, target))
        if write.remember:
            path, value = write.remember
            target.remember(path, value | {"id": reply.get("id")})
        execution.done += 1


def put_in_status(status: Json, path: Path, value: Json) -> None:
    for key in path[:-1]:
        status = status.setdefault(key, {})
    status[path[-1]] = value


def with_ids(write: Write, ids: dict[str, int]) -> Write:
    """The write with an id in place of each name that stands for a new record."""
    record = ids[write.record] if isinstance(write.record, str) else write.record
    body = (write.body or {}) | {name: ids[new] for name, new in write.ids.items()} if write.ids else write.body
    return replace(write, record=record, body=body, ids={})


def _make(write: Write, whole: Write, target: Target) -> Json:
    if write.step == "back_up":
        target.back_up(write)
        return {}
    if write.output and write.creates:
        # The reply cannot be had again, so whatever would keep the Secret from being written has to show first.
        target.write_secret(write.output["secret"], {})
    return target.send(write, path_of(whole, whole.record), with_secrets(whole, target.read_secret))


def _output_values(write: Write, output: Json, reply: Json, target: Target) -> dict[str, str | None]:
    values = dict.fromkeys(output.get("stale", ())) | {name: reply.get(name) for name in output["fields"]}
    for key, (base, relation) in output.get("links", {}).items():
        values[key] = base + target.address(f"{write.endpoint}/{write.record}/{relation}/")
    return values


def _names_at_gateway(write: Write) -> bool:
    """Whether it creates or renames a record that the gateway will pass on to the controller."""
    is_shared = write.endpoint in (GATEWAY + each for each in SHARED_ENDPOINTS)
    return is_shared and not write.relation and name_field(write.endpoint) in (write.body or {})


def _note_both_ids(execution: Execution, original: Json, copy: Json | None) -> None:
    execution.ids[GATEWAY_RECORD] = original["id"]
    if copy:
        execution.ids[RECORD] = copy["id"]
    else:
        # The writes that need the controller's id are planned again once there is one.
        execution.writes = [each for each in execution.writes if RECORD not in (each.record, *each.ids.values())]
