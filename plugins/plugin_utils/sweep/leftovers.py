"""Removing the folders that the runtime makes for each resource and never removes."""

import fcntl
import os
import shutil
import time
from pathlib import Path

# The runtime writes a folder just before it starts ansible-runner, and reads it just after.
MIN_IDLE_SECONDS = 60


def clear_leftovers(runtime_folder: Path) -> int:
    """The folders lie at group/version/kind/namespace/name. Returns how many went."""
    removed = sum(_remove_if_idle(folder) for folder in runtime_folder.glob("*/*/*/*/*"))
    for namespace in runtime_folder.glob("*/*/*/*"):
        if _idle(namespace) and not any(namespace.iterdir()):
            namespace.rmdir()
    return removed


def _remove_if_idle(folder: Path) -> bool:
    handle = os.open(folder, os.O_RDONLY)
    try:
        # bin/ansible-runner holds this lock while it waits or works.
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if not _idle(folder, *folder.glob("env/*")):
            return False
        shutil.rmtree(folder, ignore_errors=True)
    except BlockingIOError:
        return False
    finally:
        os.close(handle)
    return True


def _idle(*paths: Path) -> bool:
    return all(time.time() - path.stat().st_mtime > MIN_IDLE_SECONDS for path in paths)
