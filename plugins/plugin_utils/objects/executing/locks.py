"""Locks between the reconciles of one operator."""

import contextlib
import fcntl
from collections.abc import Iterator

from ...documents import digest
from ...slots import slot_released
from ..shared_folder import folder


@contextlib.contextmanager
def object_lock(kind: str, name: str) -> Iterator[None]:
    """Keeps two resources for one object from both finding it missing: AWX would make it twice."""
    # Names share 256 files, so that the folder does not grow.
    with (folder("locks") / digest(kind, name)[:2]).open("w") as lock:
        # Its holder may be waiting for AWX.
        with slot_released():
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
