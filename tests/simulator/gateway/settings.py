"""The gateway's settings: the commonly managed ones, by category."""

from copy import deepcopy
from typing import Any

from ..fields import FLAG, ON, Field, clean, document, integer, read_only, text
from ..protocol import ENCRYPTED, Json, Refusal, Response, forbidden, html_error, not_allowed
from ..registry import Call
from .routes import endpoint

_SECRETS = ("jwt_private_key", "REDHAT_PASSWORD", "SUBSCRIPTIONS_PASSWORD")
INSTALLER_ORIGINS = ["https://aap.example.com"]
CATEGORIES: dict[str, dict[str, Field]] = {
    "proxy": {
        "gateway_access_token_expiration": integer(600),
        "gateway_token_name": text(default="X-DAB-JW-TOKEN"),
        "gateway_basic_auth_enabled": ON,
        "gateway_proxy_url": text(default="https://localhost:9080"),
        "jwt_private_key": text(default="simulated"),
        "jwt_public_key": read_only(text(default="simulated")),
        "request_timeout": integer(30),
    },
    "local_login": {
        **{f"password_min_{what}": integer(high=100) for what in ("length", "digits", "upper", "special")},
        "allow_admins_to_set_insecure": FLAG,
        **dict.fromkeys(("LOGIN_REDIRECT_OVERRIDE", "custom_login_info", "custom_logo"), text()),
    },
    "social_auth": {"SOCIAL_AUTH_USERNAME_IS_FULL_EMAIL": FLAG},
    "configuration": {
        "SESSION_COOKIE_AGE": integer(900, low=60, high=30_000_000_000),
        "CSRF_TRUSTED_ORIGINS": document([]),
        "MANAGE_ORGANIZATION_AUTH": ON,
        "ORG_ADMINS_CAN_SEE_ALL_USERS": ON,
    },
    "oauth2_provider": {"ALLOW_OAUTH2_FOR_EXTERNAL_USERS": FLAG},
    "analytics": {
        "INSIGHTS_TRACKING_STATE": ON,
        **{f"{site}_{what}": text() for site in ("REDHAT", "SUBSCRIPTIONS") for what in ("USERNAME", "PASSWORD")},
    },
}
_ALL = {name: field for fields in CATEGORIES.values() for name, field in fields.items()}


def defaults() -> Json:
    return {name: deepcopy(field.default) for name, field in _ALL.items()}


@endpoint("settings")
def _serve(call: Call, _: str, path: list[str]) -> Response:
    method, stored = call.request.method, call.store.settings
    if not (call.user["is_superuser"] or (method == "GET" and call.user["is_system_auditor"])):
        raise forbidden()
    if len(path) != 1 or not (fields := _ALL if path == ["all"] else CATEGORIES.get(path[0])):
        raise html_error(404)
    if method == "OPTIONS":
        writable = {name: {"default": field.default} for name, field in fields.items() if field.writable}
        return Response(200, {"actions": {"PUT": writable} if call.request.may_write else {}})
    if method == "DELETE":
        stored |= {name: deepcopy(field.default) for name, field in fields.items() if field.writable}
        return Response(204)
    if method == "PUT":
        stored |= _read(fields, call.body, stored)
    elif method != "GET":
        raise not_allowed(method)
    return Response(200, {name: _shown(name, stored[name]) for name in fields})


def _shown(name: str, value: Any) -> Any:
    if name == "CSRF_TRUSTED_ORIGINS":
        # The gateway keeps them as a set.
        return [*INSTALLER_ORIGINS, *sorted(set(value) - set(INSTALLER_ORIGINS))]
    return ENCRYPTED if name in _SECRETS and value else value


def _read(fields: dict[str, Field], sent: Json, stored: Json) -> Json:
    values, errors = {}, {}
    for name, value in sent.items():
        if name not in fields:
            errors[name] = "This category has no such setting."
        elif value in (stored[name], ENCRYPTED):
            continue
        elif not fields[name].writable:
            errors[name] = "This setting is read-only."
        else:
            try:
                values[name] = clean(fields[name], value)
            except ValueError as error:
                errors[name] = str(error)
    if errors:
        raise Refusal(400, errors)
    return values
