"""`belfry cancel`: stop a run's job, or keep it from being launched."""

import argparse
from collections.abc import Callable

from belfry.api.runs import RUN_KINDS

from .cluster.flags import add_cluster_flags, add_resource, add_wait_flags
from .cluster.session import Session, reference_to
from .cluster.states import state_of
from .cluster.waiting import Waiter, if_left, report
from .text import say

_EXAMPLES = "belfry cancel patch-web"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Set a run's `cancel`, and wait until it has ended. To stop a trigger's further runs, use `suspend`."
    parser = add_parser("cancel", help="cancel a run", description=description, examples=_EXAMPLES)
    add_resource(parser, "RUN", RUN_KINDS)
    add_wait_flags(parser)
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    chosen = session.find_run(options.resource)
    name = reference_to(chosen)
    if state_of(chosen).has_ended and not chosen.may_be_running:
        print(f"{name} has ended already.")
        return 0
    session.edit(chosen, spec={"cancel": True})
    if options.no_wait:
        print(name)
        return 0
    with if_left(f"Belfry goes on trying to cancel. For the result: {session.command('status', name)}"):
        Waiter(session, chosen, options.timeout).until(lambda: state_of(chosen).has_ended and not chosen.owes_cancel)
    report(chosen)
    if chosen.status.get("state") == "canceled":
        return 0
    say("The job was not canceled: it had ended first, or AWX refused. The run's Events say which.")
    return 1
