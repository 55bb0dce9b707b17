"""Credentials, and the decision environments and event streams that rest on them."""

from uuid import UUID, uuid4

from ..protocol import ENCRYPTED, Json, invalid
from .state import Eda, conflict, part_of

_LINKS = {
    "projects": ("eda_credential_id", "signature_validation_credential_id"),
    "decision-environments": ("eda_credential_id",),
    "event-streams": ("eda_credential_id",),
}


def save_credential(eda: Eda, row: Json | None, sent: Json) -> Json:
    """An edit's inputs are laid over the old ones, and its type is ignored."""
    fields = eda.read_fields("eda-credentials", row, sent, {"description": ""}, "credential_type_id", "inputs")
    if row:
        fields["credential_type_id"] = row["credential_type_id"]
    if not (credential_type := eda.get("credential-types", fields["credential_type_id"])):
        raise invalid("credential_type_id", "There is no such type.")
    given = {name: value for name, value in fields.get("inputs", {}).items() if value != ENCRYPTED}
    inputs, schema = (row["inputs"] if row else {}) | given, credential_type["inputs"]
    if unknown := inputs.keys() - {field["id"] for field in schema["fields"]}:
        raise invalid("inputs", f"The type has no input {unknown}.")
    for field in schema["fields"]:
        name = field["id"]
        if inputs.get(name) is None and field.get("default"):
            inputs[name] = field["default"]
        if name in schema.get("required", ()) and not inputs.get(name):
            raise invalid(f"inputs.{name}", "It must not be blank.")
        if inputs.get(name) and isinstance(inputs[name], bool) != (field["type"] == "boolean"):
            raise invalid(f"inputs.{name}", "It has the wrong type.")
    return eda.save("eda-credentials", row, {"managed": False} | fields | {"inputs": inputs})


def show_credential(eda: Eda, row: Json, *, is_listed: bool = False) -> Json:
    credential_type = eda.tables["credential-types"][row["credential_type_id"]]
    secret = {field["id"] for field in credential_type["inputs"]["fields"] if field.get("secret")}
    kept = {name: value for name, value in row["inputs"].items() if value or name not in secret}
    return (part_of(row, "description", "managed", "created_at", "modified_at") or {}) | {
        "inputs": {name: ENCRYPTED if name in secret else value for name, value in kept.items()},
        "credential_type": part_of(credential_type),
        "organization": part_of(eda.get("organizations", row["organization_id"])),
    }


def delete_credential(eda: Eda, row: Json) -> None:
    is_linked = any(eda.all(table, **{field: row["id"]}) for table, fields in _LINKS.items() for field in fields)
    if is_linked or any(row["id"] in each["eda_credentials"] for each in eda.all("activations")):
        raise conflict("The credential is in use.")
    eda.remove("eda-credentials", row)


def save_environment(eda: Eda, row: Json | None, sent: Json) -> Json:
    defaults: Json = {"description": "", "eda_credential_id": None} | ({} if eda.is_old else {"pull_policy": "always"})
    fields = eda.read_fields("decision-environments", row, sent, defaults, "image_url")
    eda.require_type(fields, "eda_credential_id", "Container Registry")
    host, _, path = ((row or {}) | fields)["image_url"].partition("/")
    credential = eda.get("eda-credentials", fields.get("eda_credential_id"))
    if not (host and path) or (credential and credential["inputs"]["host"] != host):
        raise invalid("image_url", "It must have a registry, and that of the credential.")
    return eda.save("decision-environments", row, fields)


def delete_environment(eda: Eda, row: Json) -> None:
    if eda.all("activations", decision_environment_id=row["id"]):
        raise conflict("The decision environment is in use.")
    eda.remove("decision-environments", row)


def save_stream(eda: Eda, row: Json | None, sent: Json) -> Json:
    defaults: Json = {"test_mode": False, "additional_data_headers": ""} | ({} if eda.is_old else {"uuid": None})
    fields = eda.read_fields("event-streams", row, sent, defaults, "eda_credential_id")
    eda.require_type(fields, "eda_credential_id", "Event Stream")
    if row is None or "uuid" in fields:
        try:
            fields["uuid"] = str(UUID(fields["uuid"]) if fields.get("uuid") else uuid4())
        except ValueError:
            raise invalid("uuid", "It is no UUID.") from None
    return eda.save("event-streams", row, fields)


def show_stream(eda: Eda, row: Json, *, is_listed: bool = False) -> Json:
    shown = ("test_mode", "additional_data_headers", "created_at", "modified_at", *(() if eda.is_old else ("uuid",)))
    return (part_of(row, *shown) or {}) | {
        "url": f"{eda.streams_base}api/eda/v1/external_event_stream/{row['uuid']}/post/",
        "eda_credential": part_of(eda.get("eda-credentials", row["eda_credential_id"])),
        "organization": part_of(eda.get("organizations", row["organization_id"])),
    }


def delete_stream(eda: Eda, row: Json) -> None:
    if any(row["id"] in each["streams"] for each in eda.all("activations")):
        raise conflict("The event stream is in use.")
    eda.remove("event-streams", row)
