"""Authenticators and their maps. They are stored and checked, and nobody logs in through them."""

from .. import api
from ..protocol import ENCRYPTED, Json, Refusal, Response, invalid
from ..registry import COMPUTED, Call, Change, before_delete, checks
from ..role_store import SHARED_ROLES
from ..store import Record, Store
from .routes import endpoint

_PLUGINS = "ansible_base.authentication.authenticator_plugins."
_SECRETS = ("BIND_PASSWORD", "SP_PRIVATE_KEY", "SECRET")
# By type: the keys that it requires, the defaults that it fills in, and the others that it takes.
_TYPES: dict[str, tuple[str, Json, str]] = {
    "local": ("", {}, ""),
    "ldap": (
        "SERVER_URI GROUP_TYPE GROUP_TYPE_PARAMS USER_ATTR_MAP",
        {"CONNECTION_OPTIONS": {}, "START_TLS": False},
        "BIND_DN BIND_PASSWORD GROUP_SEARCH USER_DN_TEMPLATE USER_SEARCH",
    ),
    "oidc": (
        "OIDC_ENDPOINT KEY SECRET",
        {"VERIFY_SSL": True, "GROUPS_CLAIM": "Group", "SCOPE": ["openid", "profile", "email"]},
        "CALLBACK_URL JWT_ALGORITHMS PUBLIC_KEY USERNAME_KEY",
    ),
}
_NEEDS = {"role": ("role",), "organization": ("role", "organization"), "team": ("role", "organization", "team")}


def install(store: Store, admin: Record) -> None:
    local = store.add("authenticators", name="Local Database Authenticator", type=f"{_PLUGINS}local", order=1)
    local["enabled"] = True
    admin.link("authenticators", local)


@endpoint("authenticators", "authenticator_maps")
def _serve(call: Call, name: str, rest: list[str]) -> Response:
    response = api.serve_records(call, name, rest)
    if name == "authenticator_maps" and response.body:
        for row in response.body.get("results", [response.body]):
            del row["type"]
    return response


def _is_last_enabled(authenticator: Record) -> bool:
    return [each for each in authenticator.store.all("authenticators") if each["enabled"]] == [authenticator]


@checks("authenticators")
def _check_authenticator(change: Change) -> None:
    if change.record:
        # A new type is ignored without a word.
        change.values["type"] = change.previous["type"]
        if not change["enabled"] and _is_last_enabled(change.record):
            raise invalid("non_field_errors", "At least one authenticator must be enabled")
    elif "order" not in change.call.body:
        change.values["order"] = max(each["order"] for each in change.call.store.all("authenticators")) + 1
    if not change["type"].startswith(_PLUGINS) or change["type"].removeprefix(_PLUGINS) not in _TYPES:
        raise invalid("type", f'"{change["type"]}" is not a valid choice.')
    if "configuration" in change.call.body:
        change.values["configuration"] = _configuration(change)


def _configuration(change: Change) -> Json:
    """It replaces the stored one whole, but for a secret that is sent as its placeholder."""
    needed, defaults, optional = _TYPES[change["type"].removeprefix(_PLUGINS)]
    sent = {key: value.strip() if isinstance(value, str) else value for key, value in change["configuration"].items()}
    for key in _SECRETS:
        if sent.get(key) == ENCRYPTED:
            if key not in change.previous["configuration"]:
                raise invalid(key, f"Can not be set to {ENCRYPTED}")
            sent[key] = change.previous["configuration"][key]
    known = {*needed.split(), *defaults, *optional.split()}
    errors = {key: ["This field is required."] for key in needed.split() if key not in sent}
    if errors := errors or {key: [f"{key} is not a supported configuration option."] for key in sent.keys() - known}:
        raise Refusal(400, errors)
    return defaults | sent


@before_delete("authenticators")
def _keep_needed(authenticator: Record) -> None:
    if _is_last_enabled(authenticator):
        raise Refusal(400, {"details": "The last enabled authenticator cannot be deleted."})
    if authenticator.referrers("users", "authenticators"):
        raise Refusal(409, {"details": "An authenticator cannot be deleted while it has users."})


@checks("authenticator_maps")
def _check_map(change: Change) -> None:
    needs = _NEEDS.get(change["map_type"], ())
    if lacking := [name for name in needs if not change[name]]:
        raise Refusal(400, {name: ["The selected map type needs this field."] for name in lacking})
    if change["role"] and not needs:
        raise invalid("role", "You cannot specify role with the selected map type")
    if change["role"] not in (None, "", *SHARED_ROLES) and "{%" not in change["role"]:
        raise invalid("role", f"RoleDefinition {change['role']} doesn't exist")
    if not change["triggers"] or change["triggers"].keys() - {"always", "never", "groups", "attributes"}:
        raise invalid("triggers", "Triggers must be a valid dict")


COMPUTED["authenticators"]["configuration"] = lambda authenticator: {
    key: ENCRYPTED if key in _SECRETS else value for key, value in authenticator["configuration"].items()
}
