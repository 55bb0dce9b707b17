"""AWX's settings: the commonly managed ones, by category. Only those of logins and tokens have an effect."""

import posixpath
from copy import deepcopy
from typing import Any

from .fields import FLAG, ON, Field, clean, document, integer, read_only, text
from .protocol import ENCRYPTED, Json, Refusal, Response, forbidden, html_error, not_allowed
from .registry import Call

_SECRETS = (
    "AUTH_LDAP_BIND_PASSWORD",
    "LOG_AGGREGATOR_PASSWORD",
    "SOCIAL_AUTH_OIDC_SECRET",
    "SOCIAL_AUTH_GITHUB_SECRET",
)
_UNSET = text(default=None)
CATEGORIES: dict[str, dict[str, Field]] = {
    "system": {
        "ACTIVITY_STREAM_ENABLED": ON,
        "ACTIVITY_STREAM_ENABLED_FOR_INVENTORY_SYNC": FLAG,
        "ORG_ADMINS_CAN_SEE_ALL_USERS": ON,
        "MANAGE_ORGANIZATION_AUTH": ON,
        "TOWER_URL_BASE": text(default="https://towerhost"),
        "REMOTE_HOST_HEADERS": document(["REMOTE_ADDR", "REMOTE_HOST"]),
        "PROXY_IP_ALLOWED_LIST": document([]),
        "CSRF_TRUSTED_ORIGINS": document([]),
        "INSTALL_UUID": read_only(text()),
    },
    "jobs": {
        "AWX_TASK_ENV": document({}),
        "GALAXY_TASK_ENV": document(
            {"ANSIBLE_FORCE_COLOR": "false", "GIT_SSH_COMMAND": "ssh -o StrictHostKeyChecking=no"}
        ),
        "AWX_ISOLATION_SHOW_PATHS": document([]),
        "AWX_ROLES_ENABLED": ON,
        "AWX_COLLECTIONS_ENABLED": ON,
        "GALAXY_IGNORE_CERTS": FLAG,
        "PROJECT_UPDATE_VVV": FLAG,
        "ALLOW_JINJA_IN_EXTRA_VARS": Field("choice", "template", choices=("always", "never", "template")),
        "DEFAULT_JOB_TIMEOUT": integer(),
        "DEFAULT_JOB_IDLE_TIMEOUT": integer(),
        "DEFAULT_INVENTORY_UPDATE_TIMEOUT": integer(),
        "DEFAULT_PROJECT_UPDATE_TIMEOUT": integer(),
        "ANSIBLE_FACT_CACHE_TIMEOUT": integer(),
        "MAX_FORKS": integer(200),
        "SCHEDULE_MAX_JOBS": integer(10, low=1),
    },
    "authentication": {
        "SESSION_COOKIE_AGE": integer(1800, low=60, high=30_000_000_000),
        "SESSIONS_PER_USER": integer(-1, low=-1),
        "DISABLE_LOCAL_AUTH": FLAG,
        "AUTH_BASIC_ENABLED": ON,
        "OAUTH2_PROVIDER": document(
            {
                "ACCESS_TOKEN_EXPIRE_SECONDS": 31_536_000_000,
                "AUTHORIZATION_CODE_EXPIRE_SECONDS": 600,
                "REFRESH_TOKEN_EXPIRE_SECONDS": 2_628_000,
            }
        ),
        "ALLOW_OAUTH2_FOR_EXTERNAL_USERS": FLAG,
        "LOGIN_REDIRECT_OVERRIDE": text(),
    },
    "ldap": {
        "AUTH_LDAP_SERVER_URI": text(),
        "AUTH_LDAP_BIND_DN": text(),
        "AUTH_LDAP_BIND_PASSWORD": text(),
        "AUTH_LDAP_START_TLS": FLAG,
        "AUTH_LDAP_CONNECTION_OPTIONS": document({"OPT_REFERRALS": 0, "OPT_NETWORK_TIMEOUT": 30}),
        "AUTH_LDAP_USER_SEARCH": document([]),
        "AUTH_LDAP_USER_DN_TEMPLATE": _UNSET,
        "AUTH_LDAP_USER_ATTR_MAP": document({}),
        "AUTH_LDAP_GROUP_SEARCH": document([]),
        "AUTH_LDAP_GROUP_TYPE": text(default="MemberDNGroupType"),
        "AUTH_LDAP_GROUP_TYPE_PARAMS": document({"member_attr": "member", "name_attr": "cn"}),
        "AUTH_LDAP_REQUIRE_GROUP": _UNSET,
        "AUTH_LDAP_DENY_GROUP": _UNSET,
        "AUTH_LDAP_USER_FLAGS_BY_GROUP": document({}),
        "AUTH_LDAP_ORGANIZATION_MAP": document({}),
        "AUTH_LDAP_TEAM_MAP": document({}),
    },
    "oidc": {
        "SOCIAL_AUTH_OIDC_KEY": _UNSET,
        "SOCIAL_AUTH_OIDC_SECRET": text(),
        "SOCIAL_AUTH_OIDC_OIDC_ENDPOINT": text(),
        "SOCIAL_AUTH_OIDC_VERIFY_SSL": ON,
    },
    "github": {"SOCIAL_AUTH_GITHUB_KEY": text(), "SOCIAL_AUTH_GITHUB_SECRET": text()},
    "logging": {
        "LOG_AGGREGATOR_HOST": _UNSET,
        "LOG_AGGREGATOR_PORT": integer(None),
        "LOG_AGGREGATOR_TYPE": _UNSET,
        "LOG_AGGREGATOR_USERNAME": text(),
        "LOG_AGGREGATOR_PASSWORD": text(),
        "LOG_AGGREGATOR_ENABLED": FLAG,
        "LOG_AGGREGATOR_PROTOCOL": text(default="https"),
    },
    "ui": {"CUSTOM_LOGIN_INFO": text(), "CUSTOM_LOGO": text(), "MAX_UI_JOB_EVENTS": integer(4000, low=100)},
}
_ALL = {name: field for fields in CATEGORIES.values() for name, field in fields.items()}


def defaults() -> Json:
    return {name: deepcopy(field.default) for name, field in _ALL.items()}


def serve(call: Call, path: list[str]) -> Response:
    method, stored = call.request.method, call.store.settings
    if not (call.user["is_superuser"] or (method == "GET" and call.user["is_system_auditor"])):
        raise forbidden()
    if len(path) != 1:
        raise html_error(404)
    if not (fields := _ALL if path == ["all"] else CATEGORIES.get(path[0])):
        raise Refusal(404, {"detail": "Not found."})
    if method == "OPTIONS":
        writable = {name: {"default": field.default} for name, field in fields.items() if field.writable}
        return Response(200, {"actions": {"PUT": writable} if call.request.may_write else {}})
    if method == "DELETE":
        stored |= {name: deepcopy(field.default) for name, field in fields.items() if field.writable}
        return Response(204)
    if method in ("PATCH", "PUT"):
        stored |= _read(fields, call.body)
    elif method != "GET":
        raise not_allowed(method)
    return Response(200, {name: ENCRYPTED if name in _SECRETS and stored[name] else stored[name] for name in fields})


def _read(fields: dict[str, Field], sent: Json) -> Json:
    values, errors = {}, {}
    for name, value in sent.items():
        if name in fields and fields[name].writable and not (name in _SECRETS and value == ENCRYPTED):
            try:
                values[name] = _rewritten(name, clean(fields[name], value))
            except ValueError as error:
                errors[name] = [str(error)]
    if errors:
        raise Refusal(400, errors)
    return values


def _rewritten(name: str, value: Any) -> Any:
    if name == "AWX_ISOLATION_SHOW_PATHS":
        return sorted(set(map(posixpath.normpath, value)))
    if name in ("AWX_TASK_ENV", "GALAXY_TASK_ENV"):
        return {key: clean(text(), item) for key, item in value.items()}
    if name == "AUTH_LDAP_USER_FLAGS_BY_GROUP":
        return {flag: groups if isinstance(groups, list) else [groups] for flag, groups in value.items()}
    if name in ("AUTH_LDAP_ORGANIZATION_MAP", "AUTH_LDAP_TEAM_MAP"):
        return {title: {key: _map_entry(key, item) for key, item in entry.items()} for title, entry in value.items()}
    return value


def _map_entry(key: str, value: Any) -> Any:
    if key.startswith("remove"):
        return clean(FLAG, value)
    if key == "organization" or not isinstance(value, str):
        return value
    return {"true": True, "false": False}.get(value.lower(), value.lower())
