"""What a build installs from, in place of PyPI and Galaxy."""

import hashlib
import json
import shutil
import tarfile
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from . import galaxy, layers
from .cache import cached_tree

WHEELS = "/mnt/wheels"
ARCHIVE = "collection.tar.gz"


@contextmanager
def mounts(context: Path) -> Iterator[dict[str, Path]]:
    """By their path in the build: wheels for the context's requirements, and settings for pip and ansible-galaxy."""
    with tempfile.TemporaryDirectory() as scratch, _serving(Path(scratch)) as address:
        _write_galaxy(Path(scratch), address)
        pip, ansible = Path(scratch, "pip.conf"), Path(scratch, "ansible.cfg")
        pip.write_text(f"[global]\nno-index = true\nfind-links = {WHEELS}\n")
        ansible.write_text(f"[galaxy]\nserver = {address}/api/\n")
        yield {WHEELS: _wheels(context), "/etc/pip.conf": pip, "/etc/ansible/ansible.cfg": ansible}


def _wheels(context: Path) -> Path:
    files = sorted(context.glob("requirements*.txt"))

    def fill(tree: Path) -> None:
        for file in files:
            # The real images have no compiler.
            layers.pip("download", "--only-binary=:all:", f"--dest={tree}", f"--requirement={file}")

    return cached_tree("wheels", (layers.PYTHON_VERSION, [file.read_text() for file in files]), fill)


def _write_galaxy(root: Path, address: str) -> None:
    """As much of Galaxy's API as an installation asks for, as files."""
    _reply(root / "api", {"available_versions": {"v3": "v3/"}})
    for source in galaxy.every_staged_collection():
        about = json.loads((source / "MANIFEST.json").read_text())["collection_info"]
        namespace, name, version = about["namespace"], about["name"], about["version"]
        archive = root / f"{namespace}-{name}-{version}.tar.gz"
        archive.symlink_to(cached_tree("collection-archive", source, partial(_pack, source)) / ARCHIVE)
        folder = root / "api/v3/collections" / namespace / name
        release = {
            "namespace": {"name": namespace},
            "collection": {"name": name},
            "version": version,
            "href": "",
            "download_url": f"{address}/{archive.name}",
            "artifact": {"sha256": hashlib.sha256(archive.read_bytes()).hexdigest()},
            "metadata": {"dependencies": about["dependencies"]},
        }
        _reply(folder / "versions" / version, release)
        versions = [{"version": each.name} for each in (folder / "versions").iterdir() if each.is_dir()]
        _reply(folder / "versions", {"data": versions, "links": {"next": None}})
        _reply(folder, {})


def _pack(source: Path, folder: Path) -> None:
    """The `ansible` package leaves out a collection's tests and docs, which its list of files still names."""
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(folder / ARCHIVE, "w:gz") as tar:
        copy = Path(shutil.copytree(source, Path(scratch, "copy"), ignore=shutil.ignore_patterns("__pycache__")))
        files, manifest = (json.loads((copy / name).read_text()) for name in ("FILES.json", "MANIFEST.json"))
        files["files"] = [file for file in files["files"] if (copy / file["name"]).exists()]
        (copy / "FILES.json").write_text(json.dumps(files))
        manifest["file_manifest_file"]["chksum_sha256"] = hashlib.sha256(json.dumps(files).encode()).hexdigest()
        (copy / "MANIFEST.json").write_text(json.dumps(manifest))
        for entry in copy.iterdir():
            tar.add(entry, entry.name)


def _reply(folder: Path, content: object) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text(json.dumps(content))


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
