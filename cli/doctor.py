"""`belfry doctor`: check an installation, and name the fix."""

import argparse
import sys
from collections.abc import Callable

from rich.table import Table

from .cluster.checkup import Checkup
from .cluster.display import console_for, words
from .cluster.flags import add_cluster_flags
from .cluster.session import Session

_STYLES = {"ok": "green", "unknown": "yellow", "fault": "red"}
_EXAMPLES = """
    belfry doctor -n shop
    belfry doctor -A
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Check Kubernetes, the CRDs, the operator, its rights, yours, and each connection. It changes nothing, "
        "and exits with 1 if it finds a fault. What you have no right to look at is `unknown`."
    )
    parser = add_parser("doctor", help="check the installation", description=description, examples=_EXAMPLES)
    add_cluster_flags(parser, all_namespaces=True)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    findings = list(Checkup(Session(options)).findings())
    table = Table("CHECK", "RESULT", "DETAIL", box=None, pad_edge=False)
    for finding in findings:
        table.add_row(words(finding.check), words(finding.result, _STYLES[finding.result]), words(finding.text))
    console = console_for(sys.stdout)
    with console.capture() as drawn:
        console.print(table)
    # Rich fills the last column with spaces.
    print(*(line.rstrip() for line in drawn.get().splitlines()), sep="\n")
    return int(any(finding.result == "fault" for finding in findings))
