"""Activations: what the server takes, and when it lets one be edited, enabled and disabled."""

import hashlib
import re

import yaml

from ..protocol import ENCRYPTED, Json, Refusal, Response, invalid, not_allowed
from . import processes
from .built_in import PLATFORM
from .credentials import show_credential
from .state import Eda, part_of

_BUSY = ("starting", "running", "stopping", "deleting")
_DEFAULTS: Json = {
    "description": "",
    "is_enabled": True,
    "extra_var": None,
    "restart_policy": "on-failure",
    "log_level": "error",
    "eda_credentials": [],
    "source_mappings": "",
    "skip_audit_events": False,
    "k8s_service_name": None,
}
_SHOWN = (*_DEFAULTS, "status", "status_message", "rulebook_name", "created_at", "modified_at")
_LINKS = {
    "organization": "organizations",
    "project": "projects",
    "rulebook": "rulebooks",
    "decision_environment": "decision-environments",
}


def save_activation(eda: Eda, row: Json | None, sent: Json) -> Json:
    if row and eda.is_old:
        raise not_allowed("PATCH")
    if row and (row["is_enabled"] or row["status"] in _BUSY):
        raise Refusal(409, "The activation has not been disabled, or has not stopped.")
    fields = eda.read_fields("activations", row, sent, _DEFAULTS, "rulebook_id", "decision_environment_id")
    # A server that runs its activations on Kubernetes checks this.
    if not re.fullmatch(r"([a-z]([-a-z0-9]*[a-z0-9])?)?", fields.get("k8s_service_name") or ""):
        raise invalid("k8s_service_name", "It is no name for a Service.")
    whole = (row or {}) | fields
    fields["streams"] = _check(eda, whole, checks_rulebook="rulebook_id" in fields)
    if rulebook := eda.get("rulebooks", whole["rulebook_id"]):
        fields |= {"rulebook_name": rulebook["name"], "project_id": rulebook["project_id"]}
        fields |= {"rulesets": rulebook["rulesets"], "is_mapped": True}
    starts = fields.pop("is_enabled", False)
    if row is None:
        fields |= {"is_enabled": False, "status": "pending", "status_message": "It is disabled.", "edited_at": None}
        row = eda.add("activations", **fields)
    else:
        row |= fields | {"edited_at": eda.now}
    if starts:
        enable(eda, row)
    return row


def show_activation(eda: Eda, row: Json, *, is_listed: bool = False) -> Json:
    shown = part_of(row, *_SHOWN, *(() if eda.is_old else ("edited_at",))) or {}
    variables = yaml.safe_load(row["extra_var"] or "") or {}
    hidden = {name: ENCRYPTED for name, value in variables.items() if "$ANSIBLE_VAULT;" in str(value)}
    shown["extra_var"] = yaml.safe_dump(variables | hidden) if row["extra_var"] is not None else None
    shown["eda_credentials"] = [show_credential(eda, eda.tables["eda-credentials"][n]) for n in row["eda_credentials"]]
    if is_listed:
        return shown | {f"{link}_id": row[f"{link}_id"] for link in _LINKS}
    return shown | {link: part_of(eda.get(table, row[f"{link}_id"])) for link, table in _LINKS.items()}


def enable(eda: Eda, row: Json) -> Response:
    if row["is_enabled"]:
        return Response(204)
    if row["status"] in _BUSY:
        raise Refusal(409, "The activation has not stopped.")
    if complaint := objection(eda, row):
        processes.set_status(eda, row, "error", complaint)
        raise Refusal(400, {"errors": complaint})
    row.update(is_enabled=True, failures=0)
    processes.start(eda, row, lambda: objection(eda, row))
    return Response(204)


def disable(eda: Eda, row: Json) -> Response:
    if row["is_enabled"]:
        row.update(is_enabled=False, modified_at=eda.now)
        processes.stop(eda, row)
    return Response(204)


def objection(eda: Eda, row: Json) -> str:
    """The server checks an activation again before every start."""
    try:
        _check(eda, row, checks_rulebook=True)
    except Refusal as refusal:
        return str(refusal.response.body)
    return ""


def _check(eda: Eda, whole: Json, *, checks_rulebook: bool) -> list[int]:
    """Returns the ids of the event streams."""
    rulebook = eda.get("rulebooks", whole["rulebook_id"])
    if checks_rulebook and not rulebook:
        raise invalid("rulebook_id", "There is no such rulebook.")
    if not eda.get("decision-environments", whole["decision_environment_id"]):
        raise invalid("decision_environment_id", "There is no such decision environment.")
    if whole["restart_policy"] not in ("always", "on-failure", "never"):
        raise invalid("restart_policy", "It is not one of the choices.")
    variables = yaml.safe_load(whole["extra_var"] or "{}")
    if not isinstance(variables, dict) or variables.keys() & {"ansible", "eda"}:
        raise invalid("extra_var", "It must be a map without a reserved key.")
    types = [eda.type_of(number, "eda_credentials") for number in whole["eda_credentials"]]
    names = [each["name"] for each in types]
    if names.count(PLATFORM) > 1 or {"Container Registry", "Source Control"}.intersection(names):
        raise invalid("eda_credentials", "An activation cannot have these types.")
    if any(name in variables for each in types for name in each["injectors"].get("extra_vars", ())):
        raise invalid("non_field_errors", "A credential sets one of the variables.")
    mappings = yaml.safe_load(whole["source_mappings"]) or []
    if not (checks_rulebook and rulebook):
        return [mapping["event_stream_id"] for mapping in mappings]
    if processes.launches(rulebook["rulesets"]) and PLATFORM not in names:
        raise invalid("non_field_errors", "The rulebook needs a credential for the platform.")
    return [_check_mapping(eda, mapping, mappings, rulebook["rulesets"]) for mapping in mappings]


def _check_mapping(eda: Eda, mapping: Json, mappings: list[Json], rulesets: str) -> int:
    sources = [source for ruleset in yaml.safe_load(rulesets) for source in ruleset.get("sources", [])]
    names = [source.get("name", f"__SOURCE_{place}") for place, source in enumerate(sources, 1)]
    stream = eda.get("event-streams", mapping.get("event_stream_id"))
    if mapping.get("rulebook_hash") != hashlib.sha256(rulesets.encode()).hexdigest():
        raise invalid("source_mappings", "The rulebook has changed since its sources were mapped.")
    if mapping.get("source_name") not in names or not stream or stream["name"] != mapping.get("event_stream_name"):
        raise invalid("source_mappings", "There is no such source or event stream.")
    if any(sum(other[key] == mapping[key] for other in mappings) > 1 for key in ("source_name", "event_stream_name")):
        raise invalid("source_mappings", "A source or an event stream is mapped twice.")
    return int(stream["id"])
