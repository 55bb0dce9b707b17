"""Stages Ansible collections without Galaxy, from the `ansible` package that bundles them."""

import json
import sys
import tempfile
import zipfile
from pathlib import Path

from .cache import cached_tree, locked
from .paths import REPOSITORY
from .shell import RigError, run

ANSIBLE_PACKAGE = "ansible==11.13.0"
STAGED_VERSIONS = {"awx.awx": "24.6.1", "kubernetes.core": "5.4.1", "kubevirt.core": "2.2.3"}
CHECKOUT_COLLECTIONS = REPOSITORY / "build" / "collections"
OWN_COLLECTION_PARTS = ("galaxy.yml", "meta", "playbooks", "plugins", "roles")


def staged_collection(name: str) -> Path:
    return _collection_folder(cached_tree("collections", (ANSIBLE_PACKAGE, STAGED_VERSIONS), _extract), name)


def link_collections() -> Path:
    """Return a collections path that holds the staged collections, and this checkout as belfry.core."""
    with locked("collection-links"):
        for name in STAGED_VERSIONS:
            _link(_collection_folder(CHECKOUT_COLLECTIONS, name), staged_collection(name))
        # One link to the whole checkout would contain itself, and trap tools that follow links.
        for part in OWN_COLLECTION_PARTS:
            _link(_collection_folder(CHECKOUT_COLLECTIONS, "belfry.core") / part, REPOSITORY / part)
    return CHECKOUT_COLLECTIONS


def _collection_folder(root: Path, name: str) -> Path:
    return root.joinpath("ansible_collections", *name.split("."))


def _link(link: Path, target: Path) -> None:
    if link.is_symlink() and link.readlink() == target:
        return
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(target)


def _extract(tree: Path) -> None:
    wanted = tuple(f"{_collection_folder(Path(), name)}/" for name in STAGED_VERSIONS)
    with tempfile.TemporaryDirectory() as downloads:
        run(sys.executable, "-m", "pip", "download", "--no-deps", "--dest", downloads, ANSIBLE_PACKAGE)
        with zipfile.ZipFile(next(Path(downloads).glob("*.whl"))) as wheel:
            wheel.extractall(tree, [name for name in wheel.namelist() if name.startswith(wanted)])
    for name, version in STAGED_VERSIONS.items():
        manifest = json.loads((_collection_folder(tree, name) / "MANIFEST.json").read_text())
        if (found := manifest["collection_info"]["version"]) != version:
            raise RigError(f"{ANSIBLE_PACKAGE} bundles {name} {found}, not {version}.")
