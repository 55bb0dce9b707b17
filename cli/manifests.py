"""Reading manifests from files, folders and standard input, for `belfry check` and `belfry diff`."""

import base64
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION, GROUP
from belfry.api.sweep import ANSIBLE_SWEEP
from belfry.documents import Json
from belfry.kube.client import Kube
from belfry.kube.sources import Source
from belfry.problems import PermanentError
from yaml.composer import Composer

KINDS = {kind.name: kind for kind in ALL_KINDS if kind is not ANSIBLE_SWEEP}
SUFFIXES = (".yaml", ".yml", ".json")
STANDARD_INPUT = Path("-")
DEFAULT_NAMESPACE = "default"
# The API server takes no request over 3 MiB, so no manifest has more values than this.
MAX_VALUES = 1_500_000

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


@dataclass
class Manifests:
    resources: list[Manifest] = field(default_factory=list)
    sources: dict[SourceKey, Source] = field(default_factory=dict)
    # The specs of SealedSecrets, ExternalSecrets and files of SOPS, by the Secret that each makes.
    sealed: dict[SourceKey, Json] = field(default_factory=dict)
    # What was passed over, and why.
    unreadable: list[tuple[Place, str]] = field(default_factory=list)

    def add(self, place: Place, document: Json, namespace: str) -> None:
        given = {key: value for key, value in (document.get("metadata") or {}).items() if value or key == "name"}
        metadata = {"name": given.get("generateName", ""), "namespace": namespace, **given}
        api_version, kind = document.get("apiVersion"), document.get("kind")
        key = ("Secret", metadata["namespace"], metadata["name"])
        if kind == "Secret" and "sops" in document:
            self.sealed[key] = {"encryptedData": (document.get("data") or {}) | (document.get("stringData") or {})}
        elif api_version == "v1" and kind in ("Secret", "ConfigMap"):
            self.sources[kind, key[1], key[2]] = _source(kind, metadata["name"], document)
        elif kind in ("SealedSecret", "ExternalSecret"):
            spec = document.get("spec") or {}
            self.sealed[key[0], key[1], (spec.get("target") or {}).get("name") or key[2]] = spec
        elif api_version == API_VERSION and kind in KINDS:
            self._add_resource(place, kind, metadata | {"isGenerated": "name" not in given}, document.get("spec"))
        elif GROUP in str(api_version).lower() and kind != ANSIBLE_SWEEP.name:
            cure = f"Check the kind's spelling, and that apiVersion is {API_VERSION}."
            self.unreadable.append((place, f'Belfry has no kind "{kind}" in "{api_version}". {cure}'))

    def _add_resource(self, place: Place, kind: str, metadata: Json, spec: object) -> None:
        if not metadata["name"]:
            self.unreadable.append((place, f"Its {kind} has no name. Set metadata.name."))
            return
        stored = {"uid": str(len(self.resources)), "generation": 1, "creationTimestamp": "0"}
        self.resources.append(Manifest(place, {"kind": kind, "metadata": metadata | stored, "spec": spec}))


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
        name, text = ("(standard input)", sys.stdin.buffer.read()) if is_piped else (str(file), file.read_bytes())
        try:
            for place, document in _documents(name, text):
                for item in _flattened([document]):
                    manifests.add(place, item, namespace)
        except (yaml.YAMLError, ValueError, TypeError, AttributeError, RecursionError) as error:
            # The parser's own message would quote a line, which may hold a token.
            mark = getattr(error, "problem_mark", None)
            line = mark and min(mark.line + 1, len(text.splitlines()))
            fault = f"Line {line} is not valid YAML" if line else "It is not a well-formed manifest"
            manifests.unreadable.append((Place(name), f"{fault}. If the file is a template, render it first."))
        except PermanentError as problem:
            manifests.unreadable.append((Place(name), problem.message))
    return manifests


class _Loader(Composer, yaml.CSafeLoader):
    """As kubectl does, this leaves dates as text. It composes in Python, because deep nesting would crash libyaml."""

    def __init__(self, text: bytes) -> None:
        yaml.CSafeLoader.__init__(self, text)
        Composer.__init__(self)


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
_Loader.add_constructor("tag:yaml.org,2002:value", lambda _, node: node.value)
# Ansible's and other tools' tags, such as !vault, are no reason to pass over a whole file.
_Loader.add_multi_constructor("!", lambda _, __, node: node.value if isinstance(node, yaml.ScalarNode) else None)


def _documents(file: str, text: bytes) -> Iterator[tuple[Place, Any]]:
    loader, number = _Loader(text), 0
    while loader.check_node():
        node = loader.get_node()
        assert node
        number += 1
        if _count_values(node, {}) > MAX_VALUES:
            message = (
                f"Document {number} has over {MAX_VALUES:,} values once its aliases are expanded. Make it smaller."
            )
            raise PermanentError("Unreadable", message)
        # As for kubectl, keys become text and aliases become copies.
        yield Place(file, number, node.start_mark.line + 1), json.loads(json.dumps(loader.construct_document(node)))


def _count_values(node: yaml.Node, counted: dict[int, int]) -> int:
    if isinstance(node, yaml.ScalarNode):
        return 1 + len(node.value) // 100
    if id(node) not in counted:
        inner = node.value if isinstance(node, yaml.SequenceNode) else (each for pair in node.value for each in pair)
        counted[id(node)] = 1 + sum(_count_values(each, counted) for each in inner)
    return counted[id(node)]


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file())


def _flattened(documents: list[Any]) -> Iterator[Json]:
    for document in documents:
        if isinstance(document, dict) and str(document.get("kind")).endswith("List"):
            yield from _flattened(document.get("items") or [])
        elif isinstance(document, dict):
            yield document


def _source(kind: str, name: str, document: Json) -> Source:
    encoded, plain = ("data", "stringData") if kind == "Secret" else ("binaryData", "data")
    data = {key: base64.b64decode(value or "") for key, value in (document.get(encoded) or {}).items()}
    text = {key: str(value).encode() for key, value in (document.get(plain) or {}).items()}
    return Source(kind, name, data | text)
