"""`belfry approve`: let a workflow go past an approval."""

import argparse
from collections.abc import Callable
from functools import partial

from belfry.api.approvals import APPROVE

from .cluster.deciding import add_decision_flags, decide

_EXAMPLES = """
    belfry approve release-42 --comment 'Change 7731'
    belfry approve release-42 --approval 118
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Approve what a run waits for, in your own name, and wait until AWX has the decision."
    parser = add_parser("approve", help="approve a workflow's step", description=description, examples=_EXAMPLES)
    add_decision_flags(parser)
    parser.set_defaults(run=partial(decide, decision=APPROVE))
