"""The cache's image store: one OCI layout that buildah reads and writes, and containerd imports from."""

import hashlib
import io
import json
import platform
import tarfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from .cache import locked
from .paths import CACHE
from .shell import run

LAYOUT = CACHE / "images"
BLOBS = LAYOUT / "blobs" / "sha256"
MEDIA_TYPE = "application/vnd.oci.image"
NAME_ANNOTATION = "org.opencontainers.image.ref.name"
LAYOUT_MARKER = json.dumps({"imageLayoutVersion": "1.0.0"})

Descriptor = dict[str, Any]


def find(image: str) -> Descriptor | None:
    return next((entry for entry in _index() if entry.get("annotations", {}).get(NAME_ANNOTATION) == image), None)


def manifest(image: str) -> dict[str, Any]:
    descriptor = find(image)
    if descriptor is None:
        raise KeyError(image)
    return dict(json.loads(_blob(descriptor).read_text()))


def assemble(image: str, trees: Sequence[Path], config: Mapping[str, object]) -> None:
    """Store an image with one layer for each folder."""
    with locked("images"):
        BLOBS.mkdir(parents=True, exist_ok=True)
        layers = [_store_layer(tree) for tree in trees]
        description = {
            "os": "linux",
            "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
            "config": config,
            "rootfs": {"type": "layers", "diff_ids": [layer["digest"] for layer in layers]},
            "history": [{"created": "1970-01-01T00:00:00Z", "created_by": tree.name} for tree in trees],
        }
        entry = _store_json(
            "manifest", {"schemaVersion": 2, "config": _store_json("config", description), "layers": layers}
        )
        entry["annotations"] = {NAME_ANNOTATION: image}
        (LAYOUT / "oci-layout").write_text(LAYOUT_MARKER)
        (LAYOUT / "index.json").write_text(json.dumps({"schemaVersion": 2, "manifests": [*_index(), entry]}))


def export(image: str, archive: Path, without: Collection[str]) -> None:
    """Write an image as an archive. Leaving out the digests that the reader has is what makes a reload quick."""
    content = manifest(image)
    entry = {**(find(image) or {}), "annotations": {"io.containerd.image.name": image}}
    index = json.dumps({"schemaVersion": 2, "manifests": [entry]})
    with tarfile.open(archive, "w") as tar:
        for name, text in (("oci-layout", LAYOUT_MARKER), ("index.json", index)):
            member = tarfile.TarInfo(name)
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text.encode()))
        new_layers = [layer for layer in content["layers"] if layer["digest"] not in without]
        for blob in map(_blob, [entry, content["config"], *new_layers]):
            tar.add(blob, str(blob.relative_to(LAYOUT)))


def _index() -> list[Descriptor]:
    index = LAYOUT / "index.json"
    if not index.exists():
        return []
    try:
        content = json.loads(index.read_text())
    except json.JSONDecodeError:
        # It is being rewritten. Readers wait only then, so that `make env` does not queue behind builds.
        with locked("images"):
            content = json.loads(index.read_text())
    return list(content["manifests"])


def _blob(descriptor: Descriptor) -> Path:
    return BLOBS / str(descriptor["digest"]).removeprefix("sha256:")


def _store_layer(tree: Path) -> Descriptor:
    # Uncompressed, a layer has the digest by which buildah knows it, so buildah never writes it out again.
    archive = LAYOUT / "incoming"
    run("tar", "--create", "--sort=name", "--numeric-owner", "--file", archive, "--directory", tree, ".")
    return _store(archive, f"{MEDIA_TYPE}.layer.v1.tar")


def _store_json(kind: str, content: object) -> Descriptor:
    file = LAYOUT / "incoming"
    file.write_text(json.dumps(content))
    return _store(file, f"{MEDIA_TYPE}.{kind}.v1+json")


def _store(file: Path, media_type: str) -> Descriptor:
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    size = file.stat().st_size
    file.replace(BLOBS / digest)
    return {"mediaType": media_type, "digest": f"sha256:{digest}", "size": size}
