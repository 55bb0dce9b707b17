"""A reconcile that hangs while it has an object's lock holds up only those for that name."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import sys
from belfry.objects.executing.locks import object_lock

print("started", flush=True)
for name in sys.argv[1:]:
    with object_lock("JobTemplate", name):
        if name == "hung":
            print("locked", flush=True)
            sys.stdin.read()
"""


@pytest.fixture
def reconcile(tmp_path):
    processes = []

    def start(*names, stdin=subprocess.DEVNULL):
        command, environment = [sys.executable, "-c", PROGRAM, *names], os.environ | {"TMPDIR": str(tmp_path)}
        processes.append(subprocess.Popen(command, env=environment, stdin=stdin, stdout=subprocess.PIPE, text=True))
        assert processes[-1].stdout.readline() == "started\n"
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def test_only_the_same_name_waits_and_only_while_the_holder_lives(reconcile):
    holder = reconcile("hung", stdin=subprocess.PIPE)
    assert holder.stdout.readline() == "locked\n"
    same = reconcile("hung")
    assert reconcile(*(f"other-{number}" for number in range(5000))).wait(60) == 0
    assert same.poll() is None
    holder.kill()
    assert same.wait(60) == 0
