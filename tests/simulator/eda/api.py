"""Routes a request under /api/eda/, and serves the lists."""

from collections.abc import Callable
from urllib.parse import urlencode

from ..access import authenticate
from ..protocol import Json, Refusal, Request, Response, forbidden, html_error, not_allowed
from ..store import Record, Store
from . import activations, credentials, processes, projects, roles
from .state import Eda, part_of

EDA_ROOT = "/api/eda/"
STREAMS_ROOT = "/eda-event-streams/"
_PREFIX = f"{EDA_ROOT}v1/"
_PAGE_SIZE = 20

_SAVE: dict[str, Callable[[Eda, Json | None, Json], Json]] = {
    "activations": activations.save_activation,
    "projects": projects.save_project,
    "decision-environments": credentials.save_environment,
    "eda-credentials": credentials.save_credential,
    "event-streams": credentials.save_stream,
}
_DELETE: dict[str, Callable[[Eda, Json], None]] = {
    "activations": processes.delete,
    "projects": projects.delete_project,
    "decision-environments": credentials.delete_environment,
    "eda-credentials": credentials.delete_credential,
    "event-streams": credentials.delete_stream,
}
_SHOW = {
    "activations": activations.show_activation,
    "eda-credentials": credentials.show_credential,
    "event-streams": credentials.show_stream,
}
_ACTIONS = {
    ("activations", "enable"): activations.enable,
    ("activations", "disable"): activations.disable,
    ("projects", "sync"): projects.sync,
}
_READ_ONLY = ("organizations", "teams", "users", "rulebooks", "credential-types", "role_definitions")
# Beside `name`, the filters that a list has. It ignores any other.
_FILTERS = {
    "activations": ("project_id", "decision_environment_id"),
    "rulebooks": ("project_id",),
    **{table: (holder, "object_id", "role_definition") for table, holder in roles.ASSIGNMENTS.items()},
}
_NESTED = {
    "organization": "organizations",
    "eda_credential": "eda-credentials",
    "signature_validation_credential": "eda-credentials",
}
_NEWER_FIELDS = {"decision-environments": "pull_policy", "event-streams": "uuid"}


def handle_alone(eda: Eda, users: Store, request: Request) -> Response:
    """For a server with nothing in front of it, which takes no token."""
    users.catch_up()
    try:
        if request.path.startswith(STREAMS_ROOT):
            return receive_event(eda, request)
        if not request.path.startswith(EDA_ROOT):
            raise html_error(404)
        if request.headers.get("authorization", "").lower().startswith("bearer"):
            request.headers = request.headers | {"authorization": ""}
        return handle(eda, request, lambda: authenticate(users, request))
    except Refusal as refusal:
        return refusal.response


def handle(eda: Eda, request: Request, caller: Callable[[], Record]) -> Response:
    table, *rest = request.path.removeprefix(_PREFIX).strip("/").split("/")
    if (table, rest) == ("status", []):
        return Response(200, {"status": "good"})
    if table not in (*_SAVE, *_READ_ONLY, *roles.ASSIGNMENTS, "activation-instances"):
        raise html_error(404)
    user = eda.user_for(caller())
    eda.streams_base = f"http://{request.headers.get('host')}{STREAMS_ROOT}"
    match request.method, table, rest:
        case "GET", "users", ["me"]:
            return Response(200, {field: user[field] for field in ("id", "username", "is_superuser")})
        case "GET", "activation-instances", [key, "logs"]:
            process = eda.get(table, int(key)) or {"activation_id": 0}
            _find(eda, user, "activations", str(process["activation_id"]))
            return _page(request, eda.all("logs", activation_instance=int(key)), _without_times)
        case "GET", _, [] if table != "activation-instances":
            rows = [row for row in _filtered(eda, request, table) if roles.may(eda, user, "view", table, row)]
            return _page(request, rows, lambda row: _show(eda, table, row, is_listed=True))
        case "OPTIONS", _, [] if table in _NEWER_FIELDS:
            return Response(
                200, {"actions": {"GET": {"name": {}} | ({} if eda.is_old else {_NEWER_FIELDS[table]: {}})}}
            )
        case "POST", _, [] if table in (*_SAVE, *roles.ASSIGNMENTS):
            if not user["is_superuser"]:
                raise forbidden()
            row = _SAVE[table](eda, None, request.body) if table in _SAVE else roles.assign(eda, table, request.body)
            return Response(201, _show(eda, table, row, is_listed=table in ("projects", "decision-environments")))
        case _, _, [key, *under]:
            return _detail(eda, request, user, table, _find(eda, user, table, key), "/".join(under))
    raise not_allowed(request.method)


def receive_event(eda: Eda, request: Request) -> Response:
    uuid = request.path.removesuffix("/post/").rpartition("/")[2]
    if not (streams := eda.all("event-streams", uuid=uuid)):
        raise Refusal(400, {"detail": "There is no such event stream."})
    inputs = eda.tables["eda-credentials"][streams[0]["eda_credential_id"]]["inputs"]
    if (given := request.headers.get(inputs["http_header_key"].lower())) is None:
        raise Refusal(400, {"detail": "The header with the token is missing."})
    if given.removeprefix("Bearer ") != inputs["token"]:
        raise forbidden("The token is wrong.")
    if not streams[0]["test_mode"]:
        processes.deliver(eda, streams[0], request.body)
    return Response(200)


def _find(eda: Eda, user: Json, table: str, key: str) -> Json:
    row = eda.get(table, int(key)) if key.isdecimal() else None
    if not (row and roles.may(eda, user, "view", table, row)):
        raise Refusal(404, {"detail": "Not found."})
    return row


def _detail(eda: Eda, request: Request, user: Json, table: str, row: Json, under: str) -> Response:
    if (request.method, table, under) == ("GET", "activations", "instances"):
        instances = eda.all("activation-instances", activation_id=row["id"])[::-1]
        return _page(request, instances, _without_times)
    if under and (table, under) not in _ACTIONS:
        raise html_error(404)
    if request.method == "GET" and not under:
        return Response(200, _show(eda, table, row))
    if not roles.may(eda, user, "change", table, row):
        raise forbidden()
    match request.method, under:
        case "POST", _ if under:
            return _ACTIONS[table, under](eda, row)
        case "PATCH", "" if table in _SAVE:
            saved = _SAVE[table](eda, row, request.body)
            return Response(200, _show(eda, table, saved, is_listed=table in ("projects", "decision-environments")))
        case "DELETE", "" if table in _DELETE:
            _DELETE[table](eda, row)
            roles.forget_roles_on(eda, table, row)
            return Response(204)
        case "DELETE", "" if table in roles.ASSIGNMENTS:
            eda.remove(table, row)
            return Response(204)
    raise not_allowed(request.method)


def _show(eda: Eda, table: str, row: Json, *, is_listed: bool = False) -> Json:
    """A project or an environment has other records' ids in a list, and those records within it by itself."""
    if table in _SHOW:
        return _SHOW[table](eda, row, is_listed=is_listed)
    if table not in _SAVE:
        return dict(row) if table in ("rulebooks", "credential-types") else _without_times(row)
    shown = projects.masked(row) if table == "projects" else dict(row)
    for field, target in () if is_listed else _NESTED.items():
        if f"{field}_id" in shown:
            shown[field] = part_of(eda.get(target, shown.pop(f"{field}_id")))
    return shown


def _without_times(row: Json) -> Json:
    return {field: value for field, value in row.items() if field not in ("created_at", "modified_at")}


def _filtered(eda: Eda, request: Request, table: str) -> list[Json]:
    """`name` matches any part of an activation's or a rulebook's name, and the start of any other, in any case."""
    rows, text = eda.all(table), request.parameter("name").lower()
    if table not in roles.ASSIGNMENTS:
        fits = str.__contains__ if table in ("activations", "rulebooks") else str.startswith
        rows = [row for row in rows if fits((row.get("username") or row["name"]).lower(), text)]
    if ansible_id := request.parameter("resource__ansible_id"):
        rows = [row for row in rows if "resource" not in row or row["resource"]["ansible_id"] == ansible_id]
    for field in filter(request.parameter, _FILTERS.get(table, ())):
        rows = [row for row in rows if str(row[field]) == request.parameter(field)]
    return rows[::-1] if table in ("activations", "event-streams") else rows


def _page(request: Request, rows: list[Json], show: Callable[[Json], Json]) -> Response:
    number, size = int(request.parameter("page", "1")), int(request.parameter("page_size") or _PAGE_SIZE)
    last = max(1, -(-len(rows) // size))
    if not 1 <= number <= last:
        raise Refusal(404, {"detail": "Invalid page."})
    links = {
        name: f"{request.path}?{urlencode(dict(request.query) | {'page': other})}" if 1 <= other <= last else None
        for name, other in (("next", number + 1), ("previous", number - 1))
    }
    results = [show(row) for row in rows[(number - 1) * size : number * size]]
    return Response(200, {"count": len(rows), **links, "page_size": size, "page": number, "results": results})
