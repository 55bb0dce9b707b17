"""What rehearsed writes do to role assignments, beside the record or the list that they name."""

from belfry.api.objects.grants import TARGETS, content_type
from belfry.awx.server import EDA, GATEWAY, RoleApi, service_of
from belfry.documents import Json
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.roles.built_in import BUILT_IN
from belfry.objects.roles.grant import Grant, Holder
from belfry.objects.roles.holdings import Holdings, listed_grant

from .new_records import new_record
from .overlaid_awx import OverlaidAwx

_ASSIGNMENTS = ("role_user_assignments", "role_team_assignments")
_TARGET_AT = {endpoint: target for target, endpoint in TARGETS.items()}


def as_stored(awx: OverlaidAwx, endpoint: str, body: Json) -> Json:
    """The body of a new definition or assignment, with what AWX adds to it. Any other body stays as it is."""
    name = endpoint.rpartition("/")[2]
    if name == "role_definitions":
        return {"managed": False, "content_type": None} | body
    if name not in _ASSIGNMENTS:
        return body
    definition = awx.record(f"{service_of(endpoint)}role_definitions", body["role_definition"]) or {}
    object_id = str(body["object_id"]) if "object_id" in body else None
    return body | {"content_type": definition.get("content_type"), "object_id": object_id}


def follow_old_list(awx: OverlaidAwx, endpoint: str, row: Json, relation: str, body: Json) -> None:
    """A grant through the old API makes an assignment, and its revocation removes that one."""
    if (endpoint, relation) == ("teams", "users"):
        grant: Grant | None = Grant(Holder("users", body["id"]), "team", row["id"], "member")
    elif relation == "roles":
        grant = listed_grant(Holder(endpoint, row["id"]), role) if (role := awx.record("roles", body["id"])) else None
    else:
        return
    if grant is None or awx.server.role_api is RoleApi.LISTS:
        return
    endpoint = grant.holder.assignments
    fields = {
        grant.holder.field: grant.holder.id,
        "role_definition": _definition(awx, grant),
        "object_id": grant.number,
    }
    existing = awx.rows(endpoint, as_stored(awx, endpoint, fields))
    if body.get("disassociate"):
        awx.overlay.records[endpoint] |= dict.fromkeys(each["id"] for each in existing)
    elif not existing:
        awx.overlay.put(endpoint, new_record(endpoint, as_stored(awx, endpoint, fields)))


def follow_deletion(awx: OverlaidAwx, endpoint: str, row: Json) -> None:
    """Assignments go with their object and their holder, and the controller's copy with the gateway's."""
    service, _, name = endpoint.rpartition("/")
    if endpoint.startswith(EDA):
        return
    if name in _ASSIGNMENTS and service:
        _delete_copy(awx, name, row)
    if name not in (*_TARGET_AT, "users") or awx.server.role_api is RoleApi.LISTS:
        return
    is_everywhere = awx.server.home_of("users") and not awx.server.home_of(name)
    for each_service in ("", GATEWAY) if is_everywhere else (service and GATEWAY,):
        for assignments in (each_service + each for each in _ASSIGNMENTS):
            gone = []
            if target := _TARGET_AT.get(name):
                on_id = awx.rows(assignments, {"object_id": str(row["id"])})
                gone += [each for each in on_id if each["content_type"] == content_type(target)]
            if assignments.endswith(Holder(name, row["id"]).assignments):
                gone += awx.rows(assignments, {name.removesuffix("s"): row["id"]})
            awx.overlay.records[assignments] |= dict.fromkeys(each["id"] for each in gone)


def _delete_copy(awx: OverlaidAwx, endpoint: str, original: Json) -> None:
    holdings, field = Holdings(AwxReader(awx)), endpoint.split("_")[1]
    if number := holdings.local_id(GATEWAY, f"{field}s", original[field]):
        holder = Holder(f"{field}s", number)
        meant = [each.by_definition for each in holdings.at(GATEWAY, holder) if each.id == original["id"]]
        copies = (each.id for each in holdings.at("", holder) if each.by_definition in meant)
        awx.overlay.records[endpoint] |= dict.fromkeys(copies)


def _definition(awx: OverlaidAwx, grant: Grant) -> int:
    """AWX takes the first that means the role, and makes one if there is none."""
    if found := next(Holdings(AwxReader(awx)).definitions_meaning(grant, ""), None):
        return int(found["id"])
    body = as_stored(awx, "role_definitions", BUILT_IN[grant.target][grant.role].as_definition(grant.target))
    return int(awx.overlay.put("role_definitions", new_record("role_definitions", body))["id"])
