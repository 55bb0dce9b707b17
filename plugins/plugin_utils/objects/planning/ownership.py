"""Which of several resources for one object gets to write it."""

from ...awx.connection import read_connection
from ...awx.naming import noun
from ...documents import Json, digest
from ...kube.resource import Resource
from ...kube.sources import Source
from ...problems import PermanentError, Problem
from ..plan import Found
from ..reading.cluster_cache import PartlyHidden
from ..reading.declared import declared_name, declared_state, inherited_generation, previous_names
from .awx_object import AwxObject
from .behaviour import behaviour_of, declare
from .policy import wants_to_own
from .previous_names import find_renamed


def claim_of(awx_object: AwxObject, scope: Json) -> str:
    return digest(awx_object.reader.awx.connection.host, awx_object.endpoint, scope, awx_object.name)


def check_ownership(awx_object: AwxObject, found: Found, claim: str) -> None:
    """Whoever has the object keeps it. Of the others, the old operator's newest goes first, and then the oldest."""
    resource, row = awx_object.resource, found.row
    is_shared = awx_object.endpoint == "settings"
    # A claim is on a name, so it gives no right to a record that has an earlier one.
    is_claimed = row is None or row.get(awx_object.kind.name_field, awx_object.name) == awx_object.name
    if resource.status.get("claim") == claim and not is_shared and (is_claimed or has_record(resource.document, row)):
        return
    try:
        others, hidden = awx_object.cluster.rivals(resource.kind, awx_object.name, claim, (row or {}).get("id")), None
    except PartlyHidden as partly:
        others, hidden = partly.visible, partly
    for other in others:
        if other["metadata"]["uid"] == resource.uid or not wants_to_own(other):
            continue
        if is_shared:
            if contested := _contested_settings(awx_object, claim, other):
                raise _conflict(resource, other, f"the setting {contested[0]}")
        elif not is_claimed and has_record(other, row):
            raise _conflict(resource, other, f"the {noun(awx_object.endpoint)} that spec.previous_names leads to")
        elif _holds(other, claim, row) or _goes_first(awx_object, other, found):
            raise _conflict(resource, other, str(awx_object))
    if hidden and _takes_over(awx_object, claim, row):
        raise hidden


def _takes_over(awx_object: AwxObject, claim: str, row: Json | None) -> bool:
    """Whether the resource would come to manage something that exists, and that it did not manage until now."""
    status = awx_object.resource.status
    if awx_object.endpoint == "settings":
        own = _managed_settings(status) if status.get("claim") == claim else set()
        return bool(_declared_settings(awx_object) - own)
    return row is not None and not _holds(awx_object.resource.document, claim, row)


def has_record(document: Json, row: Json | None) -> bool:
    """Whether the resource manages this record. A role binding has none, and so no id."""
    status = document.get("status") or {}
    is_same = row and row["id"] and (status.get("id"), status.get("created")) == (row["id"], row.get("created"))
    return bool(status.get("claim") and is_same)


def as_rival(awx_object: AwxObject, other: Json) -> AwxObject:
    """Another resource's object, as this one's login sees it."""
    resource = Resource(awx_object.resource.kube, other)
    return declare(resource, awx_object.reader, awx_object.cluster, awx_object.digests)


def connection_secret_of(awx_object: AwxObject) -> Source:
    name = awx_object.kind.spec.read_only(awx_object.resource.spec, "spec", "connection_secret")["connection_secret"]
    return awx_object.cluster.secret(awx_object.resource.namespace, name)


def would_adopt(rival: AwxObject, row: Json) -> bool:
    located = behaviour_of(rival.kind).identity.locate(rival, Found())
    found = located.row or find_renamed(rival, located)
    return found is not None and (found["id"], found.get("created")) == (row["id"], row.get("created"))


def _holds(other: Json, claim: str, row: Json | None) -> bool:
    return (other.get("status") or {}).get("claim") == claim or has_record(other, row)


def _goes_first(awx_object: AwxObject, other: Json, found: Found) -> bool:
    """Whether `other`, which has claimed nothing yet, is about to claim the same object and has the better right."""
    resource, row = awx_object.resource, found.row
    # Until AWX has accepted its login, a new resource in another namespace has shown no right to anything.
    is_near = other["metadata"]["namespace"] == resource.namespace or inherited_generation(other) is not None
    is_idle = "deletionTimestamp" in other["metadata"] or (other.get("spec") or {}).get("suspend")
    if not is_near or is_idle or (other.get("status") or {}).get("claim"):
        return False
    is_older = declared_name(other) == awx_object.name and _rank(other) < _rank(resource.document)
    # The record belongs to the resource that renames it, and not to one that uses the freed name for a new object.
    may_rename = row and awx_object.name in previous_names(other) and declared_state(other) == "present"
    if not (is_older or may_rename):
        return False
    try:
        rival = as_rival(awx_object, other)
        if read_connection(connection_secret_of(rival)).host != awx_object.reader.awx.connection.host:
            return False
        if row and may_rename:
            return would_adopt(rival, row)
        return behaviour_of(rival.kind).identity.scope(rival, None) == found.scope
    except Problem:
        return False


def _rank(document: Json) -> tuple[bool, int]:
    created = int("".join(filter(str.isdigit, document["metadata"]["creationTimestamp"])))
    return (True, created) if inherited_generation(document) is None else (False, -created)


def _contested_settings(awx_object: AwxObject, claim: str, other: Json) -> list[str]:
    status = other.get("status") or {}
    if status.get("claim") != claim:
        return []
    return sorted(_declared_settings(awx_object) & _managed_settings(status))


def _declared_settings(awx_object: AwxObject) -> set[str]:
    return _setting_names(awx_object.values)


def _managed_settings(status: Json) -> set[str]:
    return _setting_names(status.get("managed") or {})


def _setting_names(fields: Json) -> set[str]:
    """The gateway has some settings of the same name as the controller's, which are not the same settings."""
    return {
        name + place
        for field, place in (("settings", ""), ("gateway_settings", " at the gateway"))
        for name in (*fields.get(field, {}), *fields.get(f"{field}_from", {}))
    }


def _conflict(resource: Resource, other: Json, what: str) -> PermanentError:
    metadata = other["metadata"]
    is_near = metadata["namespace"] == resource.namespace
    owner = f'{resource.kind} "{metadata["name"]}"' if is_near else f"A {resource.kind} in another namespace"
    return PermanentError(
        "Conflict",
        f"{owner} already manages {what}, so this resource writes nothing. "
        "Delete one of the two, make one name something else, or set `observe_only` on one.",
    )
