"""Background processes that outlive the command that starts them."""

import contextlib
import json
import os
import signal
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .paths import REPOSITORY
from .shell import RigError, last_lines, wait_for


def identity(pid: int) -> str | None:
    """What tells a living process from any other that has had, or will have, its id."""
    try:
        state, *fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return None
    boot, start_time = Path("/proc/sys/kernel/random/boot_id").read_text().strip(), fields[18]
    return None if state in "ZX" else f"{boot}/{start_time}"


@dataclass(frozen=True)
class Processes:
    records: Path
    logs: Path

    def start(self, name: str, *command: str | Path, env: Mapping[str, str] | None = None) -> int:
        self.logs.mkdir(parents=True, exist_ok=True)
        with (self.logs / f"{name}.log").open("wb") as log:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=REPOSITORY,
                env=env,
                start_new_session=True,
            )
        self.record(name, process.pid)
        return process.pid

    def record(self, name: str, pid: int) -> None:
        self.records.mkdir(parents=True, exist_ok=True)
        (self.records / name).write_text(json.dumps([pid, identity(pid)]))

    def pid(self, name: str) -> int | None:
        """None unless the very process that was recorded is still running."""
        try:
            pid, recorded = json.loads((self.records / name).read_text())
        except (FileNotFoundError, ValueError):
            return None
        return int(pid) if recorded and identity(pid) == recorded else None

    def wait_until_ready(self, name: str, ready: Callable[[], object], timeout: float = 60) -> None:
        def alive_and_ready() -> object:
            if self.pid(name) is None:
                raise RigError(f"The {name} has stopped:\n{last_lines((self.logs / f'{name}.log').read_text())}")
            return ready()

        wait_for(alive_and_ready, f"the {name} (logs are in {self.logs})", timeout)

    def stop(self, name: str) -> None:
        """Nothing here has state worth a graceful end. A process that leads a group takes the group along."""
        if pid := self.pid(name):
            with contextlib.suppress(ProcessLookupError):
                (os.killpg if os.getpgid(pid) == pid else os.kill)(pid, signal.SIGKILL)
            wait_for(lambda: self.pid(name) is None, f"the {name} to end", timeout=120, interval=0.05)
        (self.records / name).unlink(missing_ok=True)

    def stop_all(self) -> None:
        for record in sorted(self.records.glob("*")):
            self.stop(record.name)
