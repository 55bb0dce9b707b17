"""Locks and content hashes, which let several checkouts and rigs share one cache."""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from .paths import CACHE
from .shell import step


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Hold a machine-wide lock. A process may take one that it already holds."""
    (CACHE / "locks").mkdir(parents=True, exist_ok=True)
    lock = FileLock(CACHE / "locks" / name, is_singleton=True)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        with step(f"Waiting for another command to release the lock '{name}'"):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def tree_fingerprint(root: Path) -> str:
    """Covers names, contents and executable bits, but not times."""
    files = sorted(path for path in root.rglob("*") if path.is_file())
    return fingerprint(
        *((str(path.relative_to(root)), path.stat().st_mode & 0o111, path.read_bytes()) for path in files)
    )


def cached_tree(name: str, inputs: object, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` makes once for these inputs. An interrupted attempt is never mistaken for a result."""
    tree = CACHE / "trees" / f"{name}-{fingerprint(inputs)}"
    with locked(f"tree-{name}"):
        if not tree.exists():
            partial = tree.with_name(f"{name}.partial")
            if partial.exists():
                shutil.rmtree(partial)
            partial.mkdir(parents=True)
            with step(f"Preparing {name} (first use only)"):
                fill(partial)
            partial.rename(tree)
    return tree
