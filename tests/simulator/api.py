"""Routes a request to what serves it."""

from importlib import import_module
from urllib.parse import urlencode

from . import associations, discovery, named_urls, objects, role_api, schedules, settings
from .access import authenticate, holds, require
from .kinds import KINDS, RUNS, TEMPLATES, Kind
from .protocol import Refusal, Request, Response, html_error, not_allowed
from .registry import ACTIONS, Call
from .relations import RELATIONS
from .render import page, render
from .store import VERSION, Record, Store

# Importing a topic registers its rules and endpoints.
_TOPICS = "ad_hoc copies instances inventory_sources launch notifications webhooks workflows"
for _topic in _TOPICS.split():
    import_module(f".{_topic}", __package__)

_UNLISTED = ("job_host_summaries", "workflow_approval_templates")


def handle(store: Store, request: Request, user: Record | None = None) -> Response:
    """Answer one request, from `user` if a gateway has said who is calling. Calls must not overlap."""
    store.catch_up()
    try:
        response = _route(store, request, user)
    except Refusal as refusal:
        response = refusal.response
    if "html" not in response.content_type:
        response.headers["X-API-Product-Name"] = "AWX"
        if request.username:
            response.headers["X-API-Product-Version"] = VERSION
    return response


def _route(store: Store, request: Request, user: Record | None) -> Response:
    if not request.path.endswith("/") and request.path.startswith("/api"):
        query = f"?{urlencode(request.query)}" if request.query else ""
        return Response(301, headers={"Location": f"{request.path}/{query}"})
    if public := discovery.public_page(store, request.path):
        return public
    if not request.path.startswith(store.prefix):
        raise html_error(404)
    endpoint, *rest = request.path.removeprefix(store.prefix).removesuffix("/").split("/")
    if endpoint.endswith("_events") or endpoint not in (*KINDS, "me", "config", "settings") or len(rest) > 2:
        raise html_error(404)
    call = Call(store, request, user or authenticate(store, request))
    match endpoint, rest:
        case "me", []:
            return page(call, "users", [call.user])
        case "config", []:
            return discovery.config()
        case "settings", _:
            return settings.serve(call, rest)
        case "schedules", ["preview"]:
            return schedules.preview(call)
        case _ if endpoint in role_api.ENDPOINTS:
            return role_api.serve(call, endpoint, rest)
        case _ if endpoint in KINDS:
            return serve_records(call, endpoint, rest)
    raise html_error(404)


def serve_records(call: Call, endpoint: str, rest: list[str]) -> Response:
    """A kind's list, one of its records, or a path under that."""
    kind = call.store.kinds[endpoint]
    match rest:
        case [] if endpoint not in _UNLISTED:
            return _collection(call, kind)
        case [key]:
            return _detail(call, kind, find(call, kind, key))
        case [key, name]:
            return _under(call, find(call, kind, key), name)
    raise html_error(404)


def _visible(call: Call, records: list[Record]) -> list[Record]:
    now = call.store.now
    records = [record for record in records if record.values.get("listed_from", now) <= now]
    return records if call.user["is_superuser"] else [record for record in records if holds(call.user, "read", record)]


def _collection(call: Call, kind: Kind) -> Response:
    if call.request.method == "GET":
        records = call.store.all(kind.stored_as or kind.endpoint)
        if kind.stored_as:
            records = [record for record in records if record["kind"] == kind.fields["kind"].default]
        if kind.endpoint in (RUNS, TEMPLATES):
            records = [record for record in records if not record.endpoint.startswith("workflow_approval")]
        return page(call, kind.endpoint, _visible(call, records))
    if call.request.method == "OPTIONS":
        shown = {name: {"type": field.type} for name, field in kind.fields.items() if not field.write_only}
        return Response(200, {"actions": {"GET": shown}})
    if call.request.method != "POST" or "POST" not in kind.methods:
        raise not_allowed(call.request.method)
    return associations.created_reply(objects.create(call, kind, call.body), kind.endpoint)


def find(call: Call, kind: Kind, key: str) -> Record:
    if kind.endpoint in (RUNS, TEMPLATES):
        raise html_error(404)
    if not key.isdecimal():
        named = named_urls.find(call.store, kind, key)
        if not holds(call.user, "read", named):
            raise Refusal(404, {"detail": "Not found."})
        return named
    if record := call.store.get(kind.stored_as or kind.endpoint, int(key)):
        return record
    raise Refusal(404, {"detail": f"No {kind.model} matches the given query."})


def _detail(call: Call, kind: Kind, record: Record) -> Response:
    method = call.request.method
    if method == "POST" or method not in ("GET", *kind.methods):
        raise not_allowed(method)
    require(call.user, "read" if method == "GET" else "admin", record)
    if method == "DELETE":
        return objects.delete(call, record)
    if method != "GET":
        objects.update(call, kind, record)
    return Response(200, render(record, kind))


def _under(call: Call, record: Record, name: str) -> Response:
    method = call.request.method
    handlers, relation = ACTIONS[record.endpoint].get(name, {}), RELATIONS[record.endpoint].get(name)
    if not handlers and not relation:
        raise html_error(404)
    require(call.user, "read", record)
    if method in handlers:
        role, handler = handlers[method]
        require(call.user, role, record)
        return handler(call, record)
    if relation and method == "GET":
        return page(call, relation.target, _visible(call, relation.members(record)), relation.ordered)
    if relation and method == "POST":
        return associations.post(call, record, name, relation)
    raise not_allowed(method)
