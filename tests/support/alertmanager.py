"""A real Alertmanager on this machine."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress

import requests

from tests.rig import peers

from .waiting import eventually

_MOUNT = "/etc/alertmanager/eda/"


@contextmanager
def alertmanager(folder, configuration, url, token):
    """Yields a function that fires an alert with some labels. `url` and `token` are what the Secrets would mount."""
    (folder / "token").write_text(token)
    # Debian's release is from before `url_file`.
    text = configuration.replace(f"url_file: {_MOUNT}url", f"url: {url}").replace(_MOUNT, f"{folder}/")
    (folder / "alertmanager.yml").write_text(text)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    flags = (f"--config.file={folder}/alertmanager.yml", f"--storage.path={folder}", f"--web.listen-address={address}")
    program = peers.alertmanager()
    # It looks for its templates only where the package would have installed them.
    mounted = (
        "unshare",
        "--mount",
        "sh",
        "-c",
        'mount --bind "$0" /usr/share && exec "$@"',
        program.parents[1] / "share",
    )
    # With no other variable, it uses no proxy.
    process = subprocess.Popen([*mounted, program, *flags, "--cluster.listen-address="], env={"PATH": os.defpath})
    session = requests.Session()
    session.trust_env = False

    def is_ready():
        with suppress(requests.ConnectionError):
            return session.get(f"http://{address}/-/ready", timeout=10).ok

    def fire(**labels):
        session.post(f"http://{address}/api/v2/alerts", json=[{"labels": labels}], timeout=30).raise_for_status()

    try:
        eventually(is_ready, "Alertmanager to start")
        yield fire
    finally:
        session.close()
        process.terminate()
        process.wait()
