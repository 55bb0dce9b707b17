"""Passing an object from a resource that is being deleted to another that declares it, in place of deleting it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ...api.common import COMMON_SPEC
from ...documents import Json, seconds_since
from ...kube.client import Conflict
from ...kube.resource import Gone, Resource
from ...problems import PermanentError, Problem, TransientError
from ..plan import Plan
from ..reading.cluster_cache import PartlyHidden
from ..reading.context import ReconcileContext
from ..reading.declared import declared_name, declared_state, previous_names
from .awx_object import AwxObject
from .behaviour import behaviour_of, declare, prepared_spec, with_whole_spec
from .ownership import as_rival, has_record, would_adopt
from .policy import wants_to_own
from .references import Missing

# For this long, a deletion waits for the connection Secret of a resource in another namespace to arrive.
ARRIVAL_SECONDS = 120
# What status knows of the object, and not of the resource.
_PASSED_ON = ("id", "created", "url", "claim", "creating", "managed", "syncRevision", "syncs")
_NOT_ABOUT_THE_OBJECT = {spelling for field in COMMON_SPEC for spelling in field.spellings}


class Handover(NamedTuple):
    """`status` holds the fields that the successor gets."""

    successor: Json
    status: Json
    description: str

    def carry_out(self, leaving: Resource) -> bool:
        """False if the successor has changed since it was chosen. It may be on its way out too."""
        successor = Resource(leaving.kube, self.successor)
        try:
            successor.write_status(self.status)
            successor.nudge("its object was handed over")
        except (Conflict, Gone):
            return False
        successor.event("Adopted", f"Took over {self.description} from {_phrase(leaving, successor)}.")
        leaving.event("HandedOver", f"Left {self.description} to {_phrase(successor, leaving)}.")
        return True


def find_handover(leaving: AwxObject) -> Handover | None:
    """Raises a Problem while it cannot be known whether there is a successor."""
    if leaving.endpoint == "settings":
        return None
    if leaving.endpoint == "role_bindings":
        # A binding has no record. All that passes is which roles it has to revoke.
        twins = (other for other in _others(leaving) if _has_same_spec(leaving, other))
        heir = next((other for other in twins if _shares_login(leaving, other)), None)
        return Handover(heir, {"grants": leaving.resource.status.get("grants")}, str(leaving)) if heir else None
    row = behaviour_of(leaving.kind).identity.tracked(leaving).row
    heir = row and next((other for other in _others(leaving) if _is_successor(leaving, other, row)), None)
    if not heir:
        return None
    return Handover(heir, {} if has_record(heir, row) else _status_for(leaving, heir), str(leaving))


def spare_settings(leaving: AwxObject, plan: Plan) -> Plan:
    """Settings pass one by one: those that another resource declares are not reset."""
    if leaving.endpoint != "settings" or not plan.writes:
        return plan
    for other, write in product(_others(leaving), plan.writes):
        spec = other.get("spec") or {}
        wanted = [
            change
            for change in write.changes
            if any(change.path[1] in (spec.get(field) or {}) for field in (change.path[0], f"{change.path[0]}_from"))
        ]
        for change in wanted if wanted and _shares_login(leaving, other) else ():
            write.changes.remove(change)
            del (write.body or {})[change.path[1]]
    return replace(plan, writes=[write for write in plan.writes if write.changes])


def _others(leaving: AwxObject) -> Iterator[Json]:
    """The resources that could manage an object, those in the same namespace first, and then the oldest."""
    resource = leaving.resource
    try:
        documents, hidden = leaving.cluster.documents(resource.kind), None
    except PartlyHidden as partly:
        documents, hidden = partly.visible, partly
    for other in sorted(
        documents, key=lambda each: (not _is_near(leaving, each), each["metadata"]["creationTimestamp"])
    ):
        if "deletionTimestamp" not in other["metadata"] and wants_to_own(other) and declared_state(other) == "present":
            yield other
    if hidden:
        raise hidden


def _is_successor(leaving: AwxObject, other: Json, row: Json) -> bool:
    names = {declared_name(other), *previous_names(other)}
    if names.isdisjoint({leaving.name, row[leaving.kind.name_field]}):
        return False
    status = other.get("status") or {}
    if status.get("claim") and status.get("id"):
        return has_record(other, row)
    if not _shares_login(leaving, other):
        return False
    try:
        return would_adopt(as_rival(leaving, other), row)
    except (Missing, PermanentError) as problem:
        raise _undecided(leaving, other, problem) from None


def _shares_login(leaving: AwxObject, other: Json) -> bool:
    """In another namespace it takes the same AWX user, or any tenant could keep an object from being deleted."""
    theirs, ours = _context(leaving, other), leaving.reader.awx.connection
    try:
        if theirs.connection.host != ours.host:
            return False
        if _is_near(leaving, other) or theirs.connection.authorization == ours.authorization:
            return True
        their_user = theirs.reader.awx.get("me/")["results"][0]["id"]
    except Problem as problem:
        is_early = seconds_since(leaving.resource.metadata["deletionTimestamp"]) < ARRIVAL_SECONDS
        if _is_near(leaving, other) or is_early:
            raise _undecided(leaving, other, problem) from None
        return False
    return bool(their_user == leaving.reader.awx.get("me/")["results"][0]["id"])


def _status_for(leaving: AwxObject, other: Json) -> Json:
    resource = leaving.resource
    fields = {name: resource.status.get(name) for name in _PASSED_ON}
    fields["secrets"] = resource.status.get("secrets") and _secrets(leaving, other)
    # The deletion itself has raised the generation.
    if _has_same_spec(leaving, other) and resource.status.get("appliedGeneration", -1) >= resource.generation - 1:
        fields["appliedGeneration"] = other["metadata"]["generation"]
    return fields


def _secrets(leaving: AwxObject, other: Json) -> Json:
    """In another namespace the digests have another key, so those of equal values are made anew."""
    digests = leaving.digests.with_key(_context(leaving, other).digest_key)
    heir = declare(Resource(leaving.resource.kube, other), leaving.reader, leaving.cluster, digests)
    for each in (leaving, heir):
        # A value that cannot be read, as when its Secret went first, counts as one that may have changed.
        with suppress(Problem):
            prepared_spec(with_whole_spec(each))
    ours = {path: value.text for path, value in leaving.secrets.taken.items()}
    shared = {path: value.text for path, value in heir.secrets.taken.items() if value.text == ours.get(path)}
    return leaving.digests.record_for(digests, shared)


def _has_same_spec(leaving: AwxObject, other: Json) -> bool:
    ours, theirs = leaving.resource.spec, other.get("spec") or {}
    return all(ours.get(name) == theirs.get(name) for name in (ours.keys() | theirs.keys()) - _NOT_ABOUT_THE_OBJECT)


def _context(leaving: AwxObject, other: Json) -> ReconcileContext:
    return ReconcileContext(Resource(leaving.resource.kube, other), leaving.cluster)


def _is_near(leaving: AwxObject, other: Json) -> bool:
    return bool(other["metadata"]["namespace"] == leaving.resource.namespace)


def _undecided(leaving: AwxObject, other: Json, problem: Problem) -> Problem:
    # What another namespace lacks is not for this one to read.
    cause = f" {problem.message}" if _is_near(leaving, other) else ""
    who = _phrase(Resource(leaving.resource.kube, other), leaving.resource)
    return TransientError(
        "HandoverPending", f"Waiting to delete {leaving}, because {who} may be meant to take it over.{cause}"
    )


def _phrase(resource: Resource, reader: Resource) -> str:
    is_near = resource.namespace == reader.namespace
    return f'{resource.kind} "{resource.name}"' if is_near else "a resource in another namespace"
