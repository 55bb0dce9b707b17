"""Imports Ansible once, and forks for each client. It never reads from one, so it knows nothing of any reconcile."""

import contextlib
import gc
import os
import select
import signal
import socket
from pathlib import Path

SECONDS_BETWEEN_LOOKS = 1
# The client hands the lock over as standard input.
LOCK = 0


def serve(listener: socket.socket, operator: int, modules: list[str]) -> None:
    """Until the operator's process has ended, or the folder is gone."""
    listener.set_inheritable(False)
    address = Path(listener.getsockname()).absolute()
    folder = address.parent
    # An empty folder, where Ansible finds no configuration that a reconcile would not find.
    (folder / "empty").mkdir(exist_ok=True)
    os.chdir(folder / "empty")
    from .preload import preload

    start_playbooks_warm = preload(modules)
    from .reconcile import reconcile

    # The collector would otherwise write to every object, and each fork would get a copy of its page.
    gc.collect()
    gc.freeze()
    signal.signal(signal.SIGCHLD, _reap)
    with listener:
        os.ftruncate(LOCK, 0)
        while Path(f"/proc/{operator}").exists() and address.exists():
            if not select.select([listener], [], [], SECONDS_BETWEEN_LOOKS)[0]:
                continue
            with listener.accept()[0] as connection:
                if os.fork() == 0:
                    listener.close()
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    start_playbooks_warm()
                    reconcile(connection)


def _reap(*_signal: object) -> None:
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
