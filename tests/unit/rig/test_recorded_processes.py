import json
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.rig.processes import Processes, identity
from tests.rig.shell import RigError


@pytest.fixture
def processes(tmp_path: Path) -> Iterator[Processes]:
    started = Processes(tmp_path / "records", tmp_path / "logs")
    yield started
    started.stop_all()


def test_stop_ends_the_recorded_process(processes: Processes) -> None:
    pid = processes.start("sleeper", "sleep", "60")
    assert processes.pid("sleeper") == pid

    processes.stop("sleeper")

    assert identity(pid) is None


def test_a_stale_record_spares_the_process_that_now_has_its_id(processes: Processes) -> None:
    pid = processes.start("bystander", "sleep", "60")
    (processes.records / "stale").write_text(json.dumps([pid, "an-earlier-boot/42"]))

    processes.stop("stale")

    assert processes.pid("bystander") == pid
    assert not (processes.records / "stale").exists()


def test_a_process_that_dies_at_once_is_reported_with_its_output(processes: Processes) -> None:
    processes.start("server", "sh", "-c", "echo no such option; exit 2")

    with pytest.raises(RigError, match="no such option"):
        processes.wait_until_ready("server", lambda: False)
