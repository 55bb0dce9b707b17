"""The Secrets and ConfigMaps that a run reads. The operator checks them; the runner gets them as volumes."""

from collections.abc import Callable
from pathlib import Path

from ..api.variable_limits import counted_together
from ..api.variables import read_variables
from ..documents import Json
from ..kube.sources import Source
from ..problems import invalid_spec
from ..redaction import Redactor

MOUNT = Path("/var/run/belfry")
CONNECTION_FOLDER = MOUNT / "connection"
_SOURCE_KINDS = {"secret_ref": "Secret", "config_map_ref": "ConfigMap", "run_ref": "run"}

# Takes a kind and a name.
SourceReader = Callable[[str, str], Source]
# Takes a `run_ref`, and gives the artifacts that it asks for.
ArtifactReader = Callable[[Json], Json]


def source_folder(kind: str, name: str) -> Path:
    return MOUNT / kind.lower() / name


def sources_of(spec: Json) -> list[tuple[str, str]]:
    """The kind and name of each, besides the connection Secret."""
    references = map(_reference, spec.get("extra_vars_from", []))
    sources = [(kind, reference["name"]) for kind, reference in references if kind != "run"]
    if passwords := spec.get("credential_passwords_secret"):
        sources.append(("Secret", passwords))
    return list(dict.fromkeys(sources))


def variables_of(spec: Json, read: SourceReader, redactor: Redactor, artifacts: ArtifactReader = lambda _: {}) -> Json:
    """Only the runner reads other runs' artifacts, because that can take a call to AWX."""
    variables: Json = {}
    with counted_together():
        for entry in spec.get("extra_vars_from", []):
            kind, reference = _reference(entry)
            if kind == "run":
                variables |= _named_artifacts(entry, artifacts(reference))
                continue
            source, key = read(kind, reference["name"]), reference.get("key")
            if not key:
                found = {name: source.text(name) for name in sorted(source.data)}
            elif entry.get("variable"):
                found = {entry["variable"]: source.text(key)}
            else:
                found = read_variables(source.text(key), f'Key "{key}" of {source}, read without `variable`,')
            if kind == "Secret":
                redactor.add(found)
            variables |= found
    return read_variables(variables | spec.get("extra_vars", {}), "The sum of the run's variables")


def passwords_of(spec: Json, read: SourceReader, redactor: Redactor) -> dict[str, str]:
    if not spec.get("credential_passwords_secret"):
        return {}
    secret = read("Secret", spec["credential_passwords_secret"])
    passwords = {key: secret.text(key).rstrip("\r\n") for key in secret.data}
    redactor.add(passwords)
    return passwords


def _named_artifacts(entry: Json, artifacts: Json) -> Json:
    key = entry["run_ref"].get("key")
    if key not in artifacts:
        return artifacts
    if entry.get("variable"):
        return {entry["variable"]: artifacts[key]}
    return artifacts[key] if isinstance(artifacts[key], dict) else artifacts


def _reference(entry: Json) -> tuple[str, Json]:
    references = [(kind, entry[field]) for field, kind in _SOURCE_KINDS.items() if field in entry]
    if len(references) != 1:
        raise invalid_spec(
            "Each entry of spec.extra_vars_from needs exactly one of secret_ref, config_map_ref and run_ref."
        )
    return references[0]
