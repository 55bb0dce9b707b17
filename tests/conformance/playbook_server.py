"""Serving the playbooks to AWX from this machine, as a Git repository over plain HTTP."""

import os
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.rig.shell import run

PLAYBOOKS = Path(__file__).parent / "playbooks"
# The user's own settings could ask for a signature or run a hook.
_PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """AWX's own output says whether it could fetch them."""


def address_towards(url: str) -> str:
    """This machine's address on the way to that host. Connecting a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((urlsplit(url).hostname, 443))
        return str(probe.getsockname()[0])


@contextmanager
def served_playbooks(address: str) -> Iterator[str]:
    """Gives the repository's URL."""
    with tempfile.TemporaryDirectory() as folder:
        repository = Path(folder, "playbooks.git")
        run("git", "init", "--bare", "--initial-branch=main", repository, env=_PLAIN_GIT)
        git = (
            "git",
            f"--git-dir={repository}",
            f"--work-tree={PLAYBOOKS}",
            "-c",
            "user.name=Belfry",
            "-c",
            "user.email=",
        )
        for command in (("add", "."), ("commit", "--message=Playbooks"), ("update-server-info",)):
            run(*git, *command, env=_PLAIN_GIT, cwd=PLAYBOOKS)
        with ThreadingHTTPServer((address, 0), partial(_QuietHandler, directory=folder)) as server:
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            try:
                yield f"http://{address}:{server.server_address[1]}/{repository.name}"
            finally:
                server.shutdown()
