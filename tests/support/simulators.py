"""Simulators that belong to one test, so that its faults disturb no other."""

import secrets
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.rig.certificates import Authority
from tests.rig.host import free_port, is_listening
from tests.rig.paths import REPOSITORY

from .awx import Awx
from .waiting import eventually


@contextmanager
def private_simulator(
    address: str,
    folder: Path,
    *,
    tls: bool = False,
    prefix: str = "",
    token: str = "",
    port: int = 0,
    names: Sequence[str] = (),
    gateway: str = "",
    sync_seconds: float = 0.0,
) -> Iterator[Awx]:
    """With `tls`, the result's `ca_file` is a new private CA. The log is in `folder`."""
    port, token = port or free_port(address), token or secrets.token_hex(15)
    awx = Awx(f"{'https' if tls else 'http'}://{address}:{port}", token)
    command = [sys.executable, "-m", "tests.simulator", f"--bind={address}", f"--port={port}", f"--token={token}"]
    if prefix:
        command.append(f"--prefix={prefix}")
    if gateway:
        command += [f"--gateway={gateway}", f"--sync-seconds={sync_seconds}"]
    if tls:
        authority = Authority(folder)
        server = authority.issue("simulator", [address, *names])
        command += [f"--tls-cert={server.certificate}", f"--tls-key={server.key}"]
        awx.ca_file = authority.files.certificate
    log = folder / "simulator.log"
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output, cwd=REPOSITORY) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(address, port), "the simulator to start")
            assert process.poll() is None, f"The simulator has stopped:\n{log.read_text()}"
            yield awx
        finally:
            process.kill()
