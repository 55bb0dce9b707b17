"""`belfry deny`: refuse a workflow's approval."""

import argparse
from collections.abc import Callable
from functools import partial

from belfry.api.approvals import DENY

from .cluster.deciding import add_decision_flags, decide

_EXAMPLES = "belfry deny release-42 --comment 'Not during the sale'"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Deny what a run waits for, in your own name. The workflow then takes its path for a failure."
    parser = add_parser("deny", help="deny a workflow's step", description=description, examples=_EXAMPLES)
    add_decision_flags(parser)
    parser.set_defaults(run=partial(decide, decision=DENY))
