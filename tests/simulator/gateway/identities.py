"""The gateway's organizations, teams, users, tokens and applications, and who is a member of what."""

from .. import api, objects
from ..access import require, role_of
from ..protocol import ENCRYPTED, Json, Refusal, Response, html_error, invalid, not_allowed
from ..registry import Call, Change, after_relink, after_save, before_delete
from ..render import created, page
from ..store import Record
from .routes import endpoint
from .sync import UNUSABLE_PASSWORD

_NO_PASSWORD = "Password Disabled"
_MEMBERSHIPS = {"users": "member", "admins": "admin"}
_LISTS = {
    "organizations": ("teams", *_MEMBERSHIPS),
    "teams": tuple(_MEMBERSHIPS),
    "users": ("organizations", "teams", "tokens", "personal_tokens"),
}


@endpoint("me", "organizations", "teams", "users", "tokens", "applications")
def _serve(call: Call, name: str, rest: list[str]) -> Response:
    response = _route(call, name, rest)
    for row in (response.body or {}).get("results", [response.body] if response.body else []):
        _as_the_gateway_shows(call, row)
    return response


def _route(call: Call, name: str, rest: list[str]) -> Response:
    method = call.request.method
    if name == "users" and len(rest) < 2 and call.body.get("password") == _NO_PASSWORD:
        del call.body["password"]
    match name, rest:
        case "me", []:
            return page(call, "users", [call.user])
        case "users", [] if method == "POST":
            return _create_user(call)
        case (("organizations" | "teams"), [key, "users" | "admins" as members, *verb]):
            record = api.find(call, call.store.kinds[name], key)
            return _members(call, role_of(record, _MEMBERSHIPS[members]), verb)
        case _, [_, under] if under in _LISTS.get(name, ()):
            if method != "GET" and under != "personal_tokens":
                raise not_allowed(method)
        case ("me", _) | (_, [_, _, *_]):
            raise html_error(404)
    return api.serve_records(call, name, rest)


def _create_user(call: Call) -> Response:
    """The password is optional, and an organization's admins may make users too."""
    administers = (role for role in call.user.referrers("roles", "users") if role["role"] == "admin")
    is_organization_admin = any(role["resource"].endpoint == "organizations" for role in administers)
    # Anyone may create what is their own, so the new user is the caller's while it is being made.
    owner = call.user if is_organization_admin and call.store.settings["MANAGE_ORGANIZATION_AUTH"] else None
    password = call.body.get("password")
    sent = call.body | {"password": password if password and password != ENCRYPTED else UNUSABLE_PASSWORD}
    user = objects.create(call, call.store.kinds["users"], sent, user=owner)
    user["user"] = None
    return created(user)


def _members(call: Call, role: Record, verb: list[str]) -> Response:
    require(call.user, "read", role["resource"])
    match call.request.method, verb:
        case "GET", []:
            return page(call, "users", role.links("users"))
        case "POST", ["associate" | "disassociate"]:
            require(call.user, "admin", role["resource"])
            for user in _instances(call):
                (role.link if verb == ["associate"] else role.unlink)("users", user)
                after_relink.run("roles/users", role, user)
            return Response(204)
    raise not_allowed(call.request.method)


def _instances(call: Call) -> list[Record]:
    if not isinstance(ids := call.body.get("instances"), list):
        raise invalid("instances", "This field is required.")
    users = {str(user.id): user for user in call.store.all("users")}
    if unknown := [id for id in ids if str(id) not in users]:
        raise invalid("instances", f'Invalid pk "{unknown[0]}" - object does not exist.')
    return [users[str(id)] for id in ids]


def _as_the_gateway_shows(call: Call, row: Json) -> None:
    kind = f"{row.pop('type')}s"
    row["summary_fields"].pop("object_roles", None)
    kept = ("created_by", "modified_by", "organization", "user", *_LISTS.get(kind, ()))
    row["related"] = {name: url for name, url in row["related"].items() if name in kept}
    if kind == "users" and (user := call.store.get(kind, row["id"])):
        row["password"] = _NO_PASSWORD if user["password"] == UNUSABLE_PASSWORD else ENCRYPTED
        row["is_platform_auditor"] = bool(user["is_system_auditor"])
        row["authenticators"] = [each.id for each in user.links("authenticators")]
    if "token" in row and call.request.method != "POST":
        row["token"] = ENCRYPTED
    if "client_secret" in row and call.request.method != "POST":
        row["client_secret"] = ENCRYPTED


@after_save("users")
def _set_authenticators(user: Record, change: Change) -> None:
    """Nobody signs in through a simulated authenticator, so only this field ties a user to one."""
    if "authenticators" in user.store.kinds and (ids := change.call.body.get("authenticators")) is not None:
        for each in user.store.all("authenticators"):
            (user.link if each.id in ids else user.unlink)("authenticators", each)


@before_delete("organizations")
def _keep_managed(organization: Record) -> None:
    if organization["managed"]:
        raise Refusal(400, {"details": "Managed organizations cannot be deleted."})
