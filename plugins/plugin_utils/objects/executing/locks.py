"""Locks between the reconciles of one operator."""

import contextlib
import fcntl
from collections.abc import Iterator

from ...documents import digest
from ...slots import slot_released
from ..shared_folder import folder


@contextlib.contextmanager
def object_lock(kind: str, name: str) -> Iterator[None]:
    """Keeps two resources for one object from both finding it missing: AWX would make it twice.

    It holds whatever the connection, because two addresses can lead to one AWX. A process can have one at a time.
    """
    # Each name has a byte of one empty file, so the folder does not grow, and no name waits for another.
    offset = int(digest(kind, name)[:15], 16)
    with (folder("locks") / "objects").open("w") as lock:
        # Its holder may be waiting for AWX.
        with slot_released():
            fcntl.lockf(lock, fcntl.LOCK_EX, 1, offset)
        yield
