"""The AWX that a rig uses: its simulator, or the one in AWX_HOST."""

import json
import os
import shlex
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from .host import host_ip, is_listening
from .relays import reachable_from_pods
from .rig import Rig
from .shell import RigError, step

SIMULATOR_PORT = 8052
SIMULATOR_TOKEN = "belfry-simulator-token"


@dataclass(frozen=True)
class Connection:
    host: str
    token: str
    ca_file: str = ""
    verify_ssl: str = ""
    username: str = ""
    password: str = ""

    def secret_data(self) -> dict[str, str]:
        authorities = Path(self.ca_file).read_text() if self.ca_file else ""
        keys = {"host": self.host, "token": self.token, "ca.crt": authorities, "verify_ssl": self.verify_ssl}
        keys |= {"username": self.username, "password": self.password}
        return {key: value for key, value in keys.items() if value}

    def environment(self) -> dict[str, str]:
        return {f"AWX_{field.upper()}": value for field, value in asdict(self).items() if value}


def requested() -> Connection | None:
    """The AWX that the environment names. None means the simulator, which `make env` may have put there."""
    named = named_in_environment()
    return None if named and named.host.endswith(f":{SIMULATOR_PORT}") and named.token == SIMULATOR_TOKEN else named


def named_in_environment() -> Connection | None:
    host, token, ca_file, verify_ssl = (
        os.environ.get(f"AWX_{name}", "").strip() for name in ("HOST", "TOKEN", "CA_FILE", "VERIFY_SSL")
    )
    account = ["" if token else os.environ.get(f"AWX_{name}", "") for name in ("USERNAME", "PASSWORD")]
    if bool(host) != bool(token or all(account)):
        raise RigError(
            "Set both AWX_HOST and AWX_TOKEN to use your own AWX, or neither to use the simulator. "
            "AWX_USERNAME and AWX_PASSWORD can stand in for the token."
        )
    if ca_file and not Path(ca_file).is_file():
        raise RigError(f"AWX_CA_FILE, {ca_file}, is not a file.")
    return Connection(host, token, ca_file and str(Path(ca_file).resolve()), verify_ssl, *account) if host else None


def connect(rig: Rig, wanted: Connection | None) -> Connection:
    """Start what pods need to reach this AWX, or the simulator if none is wanted."""
    if wanted is None:
        return start_simulator(rig)
    return replace(wanted, host=reachable_from_pods(rig, wanted.host))


def start_simulator(rig: Rig) -> Connection:
    address = host_ip(rig)
    if not rig.processes.pid("simulator"):
        if is_listening(address, SIMULATOR_PORT):
            raise RigError(f"The AWX simulator needs {address}:{SIMULATOR_PORT}, which is in use.")
        with step("Starting the AWX simulator"):
            options = ("--bind", address, "--port", str(SIMULATOR_PORT), "--token", SIMULATOR_TOKEN)
            extra = shlex.split(os.environ.get("SIMULATOR_ARGS", ""))
            rig.processes.start("simulator", sys.executable, "-m", "tests.simulator", *options, *extra)
            rig.processes.wait_until_ready("simulator", lambda: is_listening(address, SIMULATOR_PORT))
    return Connection(f"http://{address}:{SIMULATOR_PORT}", SIMULATOR_TOKEN)


def remember(rig: Rig, connection: Connection) -> None:
    rig.node.mkdir(parents=True, exist_ok=True, mode=0o700)
    (rig.node / "awx.json").write_text(json.dumps(asdict(connection)))


def remembered(rig: Rig) -> Connection | None:
    record = rig.node / "awx.json"
    return Connection(**json.loads(record.read_text())) if record.exists() else None
