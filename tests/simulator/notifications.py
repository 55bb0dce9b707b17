"""Notification templates. They are stored and checked; nothing is ever sent."""

from .kinds import KINDS
from .protocol import ENCRYPTED, Json, invalid
from .registry import COMPUTED, Change, checks
from .store import Record

_TEXT, _SECRET = "string", "password"
_PYTHON_TYPES = {_TEXT: str, _SECRET: str, "int": int, "bool": bool, "list": list, "object": dict}

PARAMETERS = {
    "awssns": dict.fromkeys(("aws_region", "aws_access_key_id", "sns_topic_arn"), _TEXT)
    | dict.fromkeys(("aws_secret_access_key", "aws_session_token"), _SECRET),
    "email": {"host": _TEXT, "port": "int", "username": _TEXT, "password": _SECRET, "use_tls": "bool"}
    | {"use_ssl": "bool", "sender": _TEXT, "recipients": "list", "timeout": "int"},
    "slack": {"token": _SECRET, "channels": "list"},
    "twilio": {"account_sid": _TEXT, "account_token": _SECRET, "from_number": _TEXT, "to_numbers": "list"},
    "pagerduty": {"subdomain": _TEXT, "token": _SECRET, "service_key": _TEXT, "client_name": _TEXT},
    "grafana": {"grafana_url": _TEXT, "grafana_key": _SECRET},
    "webhook": {"url": _TEXT, "http_method": _TEXT, "disable_ssl_verification": "bool", "username": _TEXT}
    | {"password": _SECRET, "headers": "object"},
    "mattermost": {"mattermost_url": _TEXT, "mattermost_no_verify_ssl": "bool"},
    "rocketchat": {"rocketchat_url": _TEXT, "rocketchat_no_verify_ssl": "bool"},
    "irc": {"server": _TEXT, "port": "int", "nickname": _TEXT, "password": _SECRET, "use_ssl": "bool"}
    | {"targets": "list"},
}
DEFAULTS: dict[str, Json] = {
    "awssns": dict.fromkeys(PARAMETERS["awssns"], ""),
    "email": {"timeout": 30},
    "webhook": {"http_method": "POST", "disable_ssl_verification": False, "username": "", "password": ""},
}


@checks("notification_templates")
def _check_configuration(change: Change) -> None:
    parameters = PARAMETERS[change["notification_type"]]
    configuration = DEFAULTS.get(change["notification_type"], {}) | change["notification_configuration"]
    errors = []
    if missing := [name for name in parameters if name not in configuration]:
        errors.append(f"Missing required fields for Notification Configuration: {missing}.")
    for name, kind in parameters.items():
        if name in configuration and not isinstance(configuration[name], _PYTHON_TYPES[kind]):
            errors.append(f"Configuration field '{name}' incorrect type, expected {kind}.")
        if kind == _SECRET and configuration.get(name) == ENCRYPTED:
            configuration[name] = change.previous["notification_configuration"].get(name, "")
    if errors:
        raise invalid("__all__", *errors)
    change.values["notification_configuration"] = configuration
    if change["messages"] is not None:
        change.values["messages"] = KINDS["notification_templates"].fields["messages"].default | change["messages"]


def _masked_configuration(template: Record) -> Json:
    parameters = PARAMETERS[template["notification_type"]]
    return {
        name: ENCRYPTED if value and parameters.get(name) == _SECRET else value
        for name, value in template["notification_configuration"].items()
    }


COMPUTED["notification_templates"]["notification_configuration"] = _masked_configuration
