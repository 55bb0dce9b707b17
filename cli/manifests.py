"""Reading manifests from files, folders and standard input, for `belfry lint`, `diff` and `check`."""

import base64
import difflib
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from belfry.api.catalog import ALL_KINDS
from belfry.api.kubectl_values import as_applied
from belfry.api.names import API_VERSION, GROUP
from belfry.api.sweep import ANSIBLE_SWEEP
from belfry.documents import Json
from belfry.kube.client import Kube
from belfry.kube.sources import Source
from belfry.problems import PermanentError

from .kubectl_yaml import Document, FieldPath, Unreadable, odd_space_in, read_documents

KINDS = {kind.name: kind for kind in ALL_KINDS if kind is not ANSIBLE_SWEEP}
SUFFIXES = (".yaml", ".yml", ".json")
STANDARD_INPUT = Path("-")
PIPED = "(standard input)"
DEFAULT_NAMESPACE = "default"
_SOURCE_KINDS = ("Secret", "ConfigMap")
_OTHERS_KINDS = (*_SOURCE_KINDS, "SealedSecret", "ExternalSecret")
# In metadata, these may be empty text.
_NAMES = ("name", "generateName", "namespace")
# SOPS adds its part to each document that it encrypts.
_PARTS = ("apiVersion", "kind", "metadata", "spec", "status", "sops")

# A Secret's or a ConfigMap's kind, namespace and name.
SourceKey = tuple[str, str, str]


class Place(NamedTuple):
    file: str
    document: int = 0
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line} (document {self.document})" if self.document else self.file


class Manifest(NamedTuple):
    """`document` has what the API server would add."""

    place: Place
    document: Json
    # Takes the keys and indexes that lead to a field.
    line_of: Callable[..., int]


class _Misspelt(PermanentError):
    def __init__(self, message: str, *path: str) -> None:
        super().__init__("Unreadable", message)
        self.path = path


@dataclass
class Manifests:
    resources: list[Manifest] = field(default_factory=list)
    sources: dict[SourceKey, Source] = field(default_factory=dict)
    # The specs of SealedSecrets, ExternalSecrets and files of SOPS, by the Secret that each makes.
    sealed: dict[SourceKey, Json] = field(default_factory=dict)
    # The Secrets among `sources`, as they were typed.
    plain_secrets: list[Manifest] = field(default_factory=list)
    # What was passed over, and why.
    unreadable: list[tuple[Place, str]] = field(default_factory=list)

    def add(self, manifest: Manifest, namespace: str) -> None:
        """Raises PermanentError for a document that Belfry needs and cannot read."""
        document = manifest.document
        _check_spelling(document)
        if document.get("apiVersion") != API_VERSION and document.get("kind") not in _OTHERS_KINDS:
            return
        typed = _map_at(document, "metadata")
        given = {key: value for key, value in typed.items() if value is not None and (value != "" or key not in _NAMES)}
        metadata = {"name": given.get("generateName", ""), "namespace": namespace, **given}
        api_version, kind = document.get("apiVersion"), str(document.get("kind"))
        key = ("Secret", str(metadata["namespace"]), str(metadata["name"]))
        if kind == "Secret" and "sops" in document:
            self.sealed[key] = {"encryptedData": _map_at(document, "data") | _map_at(document, "stringData")}
        elif api_version == "v1" and kind in _SOURCE_KINDS:
            self.sources[kind, key[1], key[2]] = _source(kind, metadata["name"], document)
            if kind == "Secret":
                self.plain_secrets.append(manifest._replace(document=document | {"metadata": metadata}))
        elif kind in ("SealedSecret", "ExternalSecret"):
            spec = _map_at(document, "spec")
            self.sealed[key[0], key[1], str(_map_at(spec, "target").get("name") or key[2])] = spec
        elif api_version == API_VERSION and kind in KINDS:
            spec = as_applied(document.get("spec"))
            self._add_resource(manifest, kind, metadata | {"isGenerated": "name" not in given}, spec)

    def _add_resource(self, manifest: Manifest, kind: str, metadata: Json, spec: object) -> None:
        if not metadata["name"]:
            raise _Misspelt(f"Its {kind} has no name. Set metadata.name.", "metadata")
        stored = {"uid": str(len(self.resources)), "generation": 1, "creationTimestamp": "0"}
        self.resources.append(manifest._replace(document={"kind": kind, "metadata": metadata | stored, "spec": spec}))


class NoCluster(Kube):
    def __init__(self) -> None:
        pass

    def request(self, method: str, path: str, *_: Any, **__: Any) -> Json:
        raise PermanentError("NeedsCluster", "This depends on what is in the cluster. Check it there.")


def read_manifests(paths: list[Path], namespace: str) -> Manifests:
    """`namespace` is for the manifests that name none."""
    manifests = Manifests()
    for file in dict.fromkeys(file for path in paths for file in _files_in(path)):
        is_piped = file == STANDARD_INPUT
        name, text = (PIPED, sys.stdin.buffer.read()) if is_piped else (str(file), file.read_bytes())
        try:
            for document in read_documents(text):
                _add_each(manifests, Place(name, document.number, document.line), document, namespace)
        except Unreadable as problem:
            manifests.unreadable.append((Place(name, line=problem.line), problem.message))
    return manifests


def _add_each(manifests: Manifests, place: Place, document: Document, namespace: str) -> None:
    value = document.value
    if isinstance(value, list) and any(isinstance(each, dict) and _is_ours(each) for each in value):
        why = "It is a list, which kubectl refuses. Put `---` between its resources instead."
        manifests.unreadable.append((place, why))
    for path, item in _flattened(value, ()):
        line_of = partial(document.line_of, *path)
        try:
            manifests.add(Manifest(place, item, line_of), namespace)
        except _Misspelt as problem:
            manifests.unreadable.append((place._replace(line=line_of(*problem.path)), problem.message))


def _is_ours(document: Json) -> bool:
    """Whether it is meant to be one of Belfry's resources, even if it is misspelt."""
    kind, spec = str(document.get("kind")), document.get("spec")
    group = str(document.get("apiVersion")).lower().partition("/")[0]
    is_near = bool(difflib.get_close_matches(group, [GROUP], 1, 0.7))
    has_connection = isinstance(spec, dict) and bool(spec.keys() & {"connection_secret", "tower_auth_secret"})
    if kind in KINDS:
        # Argo Workflows has a WorkflowTemplate too, and Volcano a JobTemplate.
        return kind.startswith("Ansible") or "." not in group or is_near or has_connection
    return GROUP in group or (has_connection and (is_near or "kind" not in document))


def _check_spelling(document: Json) -> None:
    """A resource that is passed over would look as if it had been deleted."""
    api_version, kind = document.get("apiVersion"), str(document.get("kind", ""))
    if kind in _SOURCE_KINDS and "sops" not in document and api_version != "v1" and "." not in str(api_version):
        raise _Misspelt(f"The apiVersion of a {kind} must be v1. Correct it.", "apiVersion")
    if kind == ANSIBLE_SWEEP.name or not (api_version == API_VERSION or _is_ours(document)):
        return
    for key in document:
        if name := odd_space_in(key):
            raise _Misspelt(f"One of its lines is indented with {name}. Replace that with a plain space.", key)
    if kind in KINDS and api_version != API_VERSION:
        has = f'the apiVersion "{api_version}"' if api_version else "no apiVersion"
        raise _Misspelt(f"Its {kind} has {has}. Correct that: Belfry's apiVersion is {API_VERSION}.", "apiVersion")
    if kind not in KINDS:
        cure = f"Check the kind's spelling, and that apiVersion is {API_VERSION}."
        raise _Misspelt(f'Belfry has no kind "{kind}" in "{api_version}". {cure}', "kind")
    if unknown := [key for key, value in document.items() if key not in _PARTS and value is not None]:
        cure = "Check its spelling and its indentation."
        raise _Misspelt(f'Its {kind} has "{unknown[0]}" beside spec. {cure}', unknown[0])


def _map_at(document: Json, key: str) -> Json:
    value = document.get(key) or {}
    if not isinstance(value, dict):
        raise _Misspelt(f"Its {key} must be a map. Check the indentation, and that a space follows each colon.", key)
    return value


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file())


def _flattened(document: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Json]]:
    if not isinstance(document, dict):
        return
    if str(document.get("kind")).endswith("List") and "items" in document:
        for index, item in enumerate(document["items"] if isinstance(document["items"], list) else []):
            yield from _flattened(item, (*path, "items", index))
    else:
        yield path, document


def _source(kind: str, name: str, document: Json) -> Source:
    encoded, plain = ("data", "stringData") if kind == "Secret" else ("binaryData", "data")
    try:
        data = {key: base64.b64decode(value or "") for key, value in _map_at(document, encoded).items()}
    except (ValueError, TypeError):
        raise _Misspelt(f'{kind} "{name}" has a value in {encoded} that is not base64. Put it in {plain}.') from None
    texts = _map_at(document, plain)
    if untyped := [key for key, value in texts.items() if not isinstance(value, str | None)]:
        raise _Misspelt(f'In {kind} "{name}", {plain}.{untyped[0]} is not text. Put its value in quotes.')
    return Source(kind, name, data | {key: value.encode() for key, value in texts.items() if value is not None})
