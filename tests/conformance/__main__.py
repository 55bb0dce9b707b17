"""Check Belfry's promises against the server in AWX_HOST, in an organization that is made for that and then removed."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import requests

from tests.rig.awx import named_in_environment
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.rig.shell import RigError, say, step
from tests.support.awx import Awx

from . import organization, own_operator, report
from .demo import add_demo
from .playbook_server import address_towards, served_playbooks
from .promises import PROMISES, Promise

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# The client of the tests reports a refusal with an assertion.
_TROUBLE = (RigError, AssertionError, requests.RequestException)


def check(admin: Awx, promises: list[Promise], junit: Path) -> None:
    rig, name = Rig.from_environment(), organization.new_name()
    with ExitStack() as undo:
        try:
            url = os.environ.get("PLAYBOOKS_URL") or undo.enter_context(served_playbooks(address_towards(admin.host)))
            undo.callback(_remove_organization, admin, name)
            with step(f"Making the organization {name}, with playbooks from {url}"):
                login = organization.create(admin, name)
                add_demo(login, url)
            own_operator.deploy(rig, login, undo)
            run_tests(promises, junit)
        finally:
            # An impatient second Ctrl-C must not leave half of it behind.
            for each in _STOP_SIGNALS:
                signal.signal(each, signal.SIG_IGN)


def run_tests(promises: list[Promise], junit: Path) -> None:
    options = ["--numprocesses=2", "--verbose", "--tb=short", f"--junitxml={junit}"]
    command = [sys.executable, "-m", "pytest", *options, *(f"{each.file}::{each.test}" for each in promises)]
    # In a session of its own, it gets one interrupt from here, whichever signal has stopped the check.
    with subprocess.Popen(command, cwd=REPOSITORY, stdout=sys.stderr, start_new_session=True) as tests:
        try:
            tests.wait()
        except KeyboardInterrupt:
            os.killpg(tests.pid, signal.SIGINT)
            tests.wait()
            raise


def _remove_organization(admin: Awx, name: str) -> None:
    try:
        with step(f"Removing the organization {name}"):
            organization.remove(admin, name)
    except _TROUBLE as error:
        raise RigError(f"{error}\nTo try again: make conformance ARGS=--remove={name}") from error


def _superuser() -> Awx:
    if not named_in_environment():
        raise RigError("Set AWX_HOST, and AWX_TOKEN or AWX_USERNAME and AWX_PASSWORD.")
    admin = Awx.from_environment()
    organization.check_login(admin)
    return admin


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="make conformance ARGS=...", description=__doc__)
    parser.add_argument("--only", default="", metavar="WORDS", help="check only the rows that have these words")
    parser.add_argument("--remove", metavar="ORGANIZATION", help="remove what a check that was killed has left in AWX")
    options = parser.parse_args(arguments)
    promises = [each for each in PROMISES if options.only.lower() in f"{each.page} {each.words}".lower()]
    if not promises:
        parser.error(f'No promise has the words "{options.only}".')
    for each in _STOP_SIGNALS:
        signal.signal(each, signal.default_int_handler)

    status, server = 0, ""
    with tempfile.TemporaryDirectory() as folder:
        junit = Path(folder, "results.xml")
        try:
            admin = _superuser()
            if options.remove:
                organization.remove(admin, options.remove)
                return 0
            server = report.server_version(admin)
            check(admin, promises, junit)
        except _TROUBLE as error:
            say(f"Error: {error}")
            status = 2
        except KeyboardInterrupt:
            status = 130
        results = report.read_results(junit)
    if results:
        print(report.table(server, promises, results))
    return status or int(any(results.get(each.test) != report.PASSED for each in promises))


if __name__ == "__main__":
    sys.exit(main())
