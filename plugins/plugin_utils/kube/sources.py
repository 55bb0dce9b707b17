"""Reading the Secrets and ConfigMaps that a resource names."""

import base64
from pathlib import Path

from ..documents import Json, quoted
from ..problems import PermanentError, TransientError
from .client import Kube, path_to


class Origin:
    """Where some keys came from, in the words that a message uses. The command line has other words."""

    def __init__(self, kind: str, name: str) -> None:
        self._place = f'{kind} "{name}"'

    def __str__(self) -> str:
        return self._place

    @property
    def user(self) -> str:
        return f"the user of {self}"

    def names(self, *keys: str) -> str:
        return " and ".join(f'"{key}"' for key in keys)

    def key(self, key: str, lead: str = "Key ") -> str:
        return f"{lead}{self.names(key)} of {self}"

    def keys(self, *keys: str) -> str:
        return f"{self.names(*keys)} in {self}"


class Source:
    """The keys of one Secret or ConfigMap. `version` changes whenever they do."""

    def __init__(self, kind: str, name: str, data: dict[str, bytes], version: str = "", uid: str = "") -> None:
        self.kind = kind
        self.name = name
        self.data = data
        self.version = version
        self.uid = uid
        self.origin = Origin(kind, name)
        # As Kubernetes has it, if the keys were read from there.
        self.metadata: Json = {}

    def __str__(self) -> str:
        return str(self.origin)

    def text(self, key: str) -> str:
        if key not in self.data:
            has = f"It has {quoted(sorted(self.data))}." if self.data else "It is empty."
            raise PermanentError("KeyMissing", f'{self} has no key "{key}". {has} Add the key, or correct its name.')
        try:
            return self.data[key].decode("utf-8-sig")
        except UnicodeDecodeError:
            raise PermanentError(
                "InvalidSecret", f"{self.origin.key(key)} is not UTF-8 text. Save it as UTF-8."
            ) from None

    def optional_text(self, key: str) -> str:
        return self.text(key) if key in self.data else ""


def fetch_source(kube: Kube, kind: str, namespace: str, name: str) -> Source:
    if "/" in name or "%" in name or name in ("", ".", ".."):
        raise PermanentError("InvalidSpec", f'"{name}" is no name of a {kind}. Name one in namespace "{namespace}".')
    document = kube.get(path_to("v1", kind, namespace, name))
    if document is None:
        raise TransientError(f"{kind}Missing", f'{kind} "{name}" does not exist in namespace "{namespace}". Create it.')
    encoded = document.get("data" if kind == "Secret" else "binaryData") or {}
    data = {key: base64.b64decode(value or "") for key, value in encoded.items()}
    if kind == "ConfigMap":
        data |= {key: value.encode() for key, value in (document.get("data") or {}).items()}
    source = Source(kind, name, data, document["metadata"]["resourceVersion"], document["metadata"].get("uid", ""))
    source.metadata = document["metadata"]
    return source


def mounted_source(folder: Path, kind: str, name: str) -> Source:
    """The kubelet's own entries in a projected volume start with two dots, which no key may."""
    files = [file for file in folder.iterdir() if not file.name.startswith("..")]
    return Source(kind, name, {file.name: file.read_bytes() for file in files if file.is_file()})
