"""Which of an imported spec's values are secret, and so become references to a Secret."""

from collections.abc import Mapping
from typing import Any

from belfry.api.shapes import FreeForm
from belfry.documents import Json
from belfry.objects.exporting.secrets import ExportedSecrets
from belfry.objects.exporting.suspects import is_suspect
from belfry.objects.secrets.digests import ENCRYPTED

from .values import is_empty, plain, vault_keys

# The inputs of AWX's own credential types that it shows. Any other input of an unknown type is taken for a secret.
_PUBLIC_INPUTS = (
    *("username", "host", "url", "auth_url", "server_url", "become_method", "become_username", "vault_id", "project"),
    *("domain", "project_domain_name", "project_region_name", "region", "region_name", "subscription", "client"),
    *("tenant", "cloud_environment", "cloud_name", "api_version", "namespace", "default_auth_path", "request_timeout"),
    *("auth_type", "http_header_key"),
)
# These say that AWX has a value, or asks for one.
_NO_VALUES = (ENCRYPTED, "ASK")


def public_inputs(credential_type: Json | None) -> list[str]:
    """`credential_type` has the type's `inputs`, if the files declare it."""
    fields = (credential_type or {}).get("fields")
    if not isinstance(fields, list):
        return list(_PUBLIC_INPUTS)
    return [each.get("id", "") for each in fields if isinstance(each, dict) and not each.get("secret")]


def move_inputs(spec: Json, secrets: ExportedSecrets, public: list[str], *, updates_secrets: bool) -> None:
    """Without `updates_secrets`, the collection sets a secret only on a new credential, so AWX's may be newer."""
    inputs = {key: _as_input(value) for key, value in spec.get("inputs", {}).items() if not is_empty(value)}
    hidden = [key for key, value in inputs.items() if key not in public and _has_value(value)]
    if not updates_secrets:
        inputs |= dict.fromkeys(hidden, ENCRYPTED)
    spec["inputs"] = inputs
    secrets.move(spec, "inputs", [*hidden, *_secret_keys(inputs)])


def move_secrets(spec: Json, secrets: ExportedSecrets) -> None:
    """For all but a credential's inputs."""
    for field in ("password", "host_config_key"):
        if spec.get(field) == ENCRYPTED:
            spec |= secrets.hidden(field, field)
        elif spec.get(field):
            spec[f"{field}_from"] = secrets.reference(field, spec.pop(field))
    if settings := spec.get("notification_configuration"):
        if settings.get("headers"):
            headers = FreeForm().read(settings["headers"], "notification_configuration.headers")
            settings["headers"] = {str(name): value for name, value in headers.items()}
        secrets.move_notification_settings(spec, _secret_keys({**settings, "headers": None}))
    for field in spec.keys() & {"settings", "gateway_settings", "configuration", "extra_data"}:
        secrets.move(spec, field, _secret_keys(spec[field]))
    questions = spec.get("survey_spec", {}).get("spec")
    for question in (each for each in questions if isinstance(each, dict)) if isinstance(questions, list) else ():
        # To AWX these mean the same as no key, and they would make text of the whole survey.
        for key in [key for key, value in question.items() if value is None]:
            del question[key]
        variable, default = str(question.get("variable")), question.get("default")
        if default == ENCRYPTED:
            question |= secrets.hidden("default", variable)
        elif _has_value(default) and (question.get("type") == "password" or _secret_keys({variable: default})):
            question["default_from"] = secrets.reference(variable, question.pop("default"))


def _secret_keys(values: Mapping[Any, Any]) -> list[str]:
    return [
        key
        for key, value in values.items()
        if _has_value(value) and (vault_keys(value, "") or is_suspect(str(key), plain(value)))
    ]


def _has_value(value: Any) -> bool:
    return not (is_empty(value) or isinstance(value, bool) or value in _NO_VALUES)


def _as_input(value: Any) -> Any:
    """AWX's inputs are text or booleans. A number out of a vault stays one, to keep its mark."""
    return str(value) if type(value) in (int, float) else value
