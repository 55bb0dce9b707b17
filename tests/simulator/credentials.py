"""Credentials: their inputs, their secrets, and where each type may be used."""

import base64
import re
from typing import Any

from .access import role_of
from .protocol import ENCRYPTED, Json, Refusal, html_error, invalid, unexpected
from .registry import COMPUTED, Change, after_relink, after_save, checks, link_checks
from .store import Record

ASK = "ASK"
_FOR_PLAYBOOKS = ("ssh", "vault", "cloud", "net", "kubernetes")
_PEM = re.compile(r"-----BEGIN ([A-Z ]*)PRIVATE KEY-----(.+?)-----END", re.DOTALL)


def _inputs_of(credential_type: Record, section: str = "fields") -> dict[str, Json]:
    return {field["id"]: field for field in credential_type["inputs"].get(section, [])}


def _masked_inputs(credential: Record) -> Json:
    fields = _inputs_of(credential["credential_type"])
    return {
        name: ENCRYPTED if fields[name].get("secret") and value != ASK else value
        for name, value in credential["inputs"].items()
    }


COMPUTED["credentials"].update(
    inputs=_masked_inputs,
    kind=lambda credential: credential["credential_type"]["namespace"],
    cloud=lambda credential: credential["credential_type"]["kind"] == "cloud",
    kubernetes=lambda credential: credential["credential_type"]["kind"] == "kubernetes",
)


def slot(credential: Record) -> str:
    """What a job can have only one of: a type, or for vaults an id."""
    name: str = credential["credential_type"]["name"]
    vault_id = credential["inputs"].get("vault_id")
    return f"{name} (id={vault_id})" if vault_id else name


def passwords_needed(credentials: list[Record]) -> list[str]:
    needed = []
    for credential in credentials:
        inputs = credential["inputs"]
        vault = f"vault_password.{inputs['vault_id']}" if inputs.get("vault_id") else "vault_password"
        launch_names = {"password": "ssh_password", "vault_password": vault}
        fields = _inputs_of(credential["credential_type"])
        asked = [name for name, field in fields.items() if field.get("ask_at_runtime") and inputs.get(name) == ASK]
        needed += [launch_names.get(name, name) for name in asked]
    return needed


def playbook_objection(credential: Record, others: list[Record]) -> str:
    """Why a job cannot take this credential beside the others, if it cannot."""
    if slot(credential) in map(slot, others):
        return f"Cannot assign multiple {slot(credential)} credentials."
    kind = credential["credential_type"]["kind"]
    return "" if kind in _FOR_PLAYBOOKS else f"Cannot assign a Credential of kind `{kind}`."


def require_kind(change: Change, name: str, kind: str, message: str) -> None:
    if change[name] and change[name]["credential_type"]["kind"] != kind:
        raise invalid(name, message)


@checks("credentials")
def _check_credential(change: Change) -> None:
    owners = [name for name in ("user", "team", "organization") if change[name]]
    if not change.record and not owners:
        raise invalid("detail", "Missing 'user', 'team', or 'organization'.")
    if not change.record and len(owners) > 1:
        received = ", ".join(sorted(owners))
        message = f"Only one of 'user', 'team', or 'organization' should be provided, received {received} fields."
        raise invalid("detail", message)
    if change["team"]:
        change.values["organization"] = change["team"]["organization"]
    if change.record and change.touches("credential_type") and change.record.is_referred_to("credentials"):
        raise invalid(
            "credential_type",
            "You cannot change the credential type of the credential, as it may break the functionality of the "
            "resources using it.",
        )
    fields = _inputs_of(change["credential_type"])
    inputs = {
        name: value for name, value in change["inputs"].items() if value != "" or not fields.get(name, {}).get("secret")
    }
    secrets = [name for name in inputs if fields.get(name, {}).get("secret")]
    change.values["secret_sent"] = "inputs" in change.call.body and any(inputs[name] != ENCRYPTED for name in secrets)
    for name in secrets:
        if inputs[name] == ENCRYPTED:
            if name not in change.previous["inputs"]:
                raise html_error(500)
            inputs[name] = change.previous["inputs"][name]
    _check_inputs("inputs", fields, inputs)
    _check_passphrase(inputs)
    change.values["inputs"] = inputs


def _check_inputs(section: str, fields: dict[str, Json], inputs: Json) -> None:
    for name in inputs.keys() - fields.keys():
        raise invalid(section, unexpected(name))
    errors = {name: [error] for name, value in inputs.items() if (error := _input_error(fields[name], value))}
    if errors:
        raise Refusal(400, {section: errors})


def _input_error(field: Json, value: Any) -> str:
    if not isinstance(value, bool if field["type"] == "boolean" else str):
        return f"{value!r} is not of type '{field['type']}'"
    if "choices" in field and value not in field["choices"]:
        return f"{value!r} is not one of {field['choices']}"
    if field.get("format") == "ssh_private_key" and value and not _PEM.search(str(value)):
        return f"Invalid certificate or key: {str(value)[:100]}..."
    return ""


def _check_passphrase(inputs: Json) -> None:
    key = _PEM.search(inputs.get("ssh_key_data", ""))
    locked = key is not None and _is_locked(key)
    if locked and not inputs.get("ssh_key_unlock"):
        raise Refusal(400, {"inputs": {"ssh_key_unlock": ["must be set when SSH key is encrypted."]}})
    if key and not locked and inputs.get("ssh_key_unlock"):
        raise Refusal(400, {"inputs": {"ssh_key_unlock": ["should not be set when SSH key is not encrypted."]}})


def _is_locked(key: re.Match[str]) -> bool:
    if key[1] != "OPENSSH ":
        return "ENCRYPTED" in key[0]
    try:
        return b"bcrypt" in base64.b64decode(key[2])
    except ValueError:
        return False


@after_save("credentials")
def _give_to_owner(credential: Record, change: Change) -> None:
    for owner in ("user", "team"):
        if credential[owner]:
            # A superuser needs no role, and gets none.
            if not credential[owner]["is_superuser"]:
                role_of(credential, "admin").link(f"{owner}s", credential[owner])
                after_relink.run(f"roles/{owner}s", role_of(credential, "admin"), credential[owner])
            credential[owner] = None


@checks("credential_input_sources")
def _check_input_source(change: Change) -> None:
    source, target = change["source_credential"]["credential_type"], change["target_credential"]["credential_type"]
    if target["kind"] == "external":
        raise invalid("target_credential", "Target must be a non-external credential")
    if source["kind"] != "external":
        raise invalid("source_credential", "Source must be an external credential")
    if change["input_field_name"] not in _inputs_of(target):
        options = ", ".join(sorted(_inputs_of(target)))
        raise invalid("input_field_name", f"Input field must be defined on target credential (options are {options}).")
    _check_inputs("metadata", _inputs_of(source, "metadata"), change["metadata"])


@checks("execution_environments")
def _check_environment(change: Change) -> None:
    message = "Only Container Registry credentials can be associated with an Execution Environment"
    require_kind(change, "credential", "registry", message)
    if not re.fullmatch(r"[\w][\w.:/@-]*", change["image"]):
        raise invalid("image", f"The container image name {change['image']} is not valid")


@link_checks("job_templates/credentials", "schedules/credentials", "workflow_job_template_nodes/credentials")
def _check_playbook_credential(holder: Record, name: str, credential: Record) -> None:
    if objection := playbook_objection(credential, holder.links(name)):
        raise Refusal(400, {"error" if holder.endpoint == "job_templates" else "msg": objection})


@link_checks("organizations/galaxy_credentials")
def _check_galaxy_credential(organization: Record, name: str, credential: Record) -> None:
    if credential["credential_type"]["kind"] != "galaxy":
        raise Refusal(
            400, {"msg": f"Credential must be a Galaxy credential, not {credential['credential_type']['name']}."}
        )
