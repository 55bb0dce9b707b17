"""`belfry suspend`: pause a trigger, a rollout, an object or a run that has not launched."""

import argparse
from collections.abc import Callable

from belfry.kube.resource import Resource
from belfry.problems import PermanentError
from belfry.runs.run import Run

from .cluster.flags import add_cluster_flags, add_resource, add_wait_flags
from .cluster.session import Session, kinds_with, reference_to
from .cluster.states import is_seen
from .cluster.waiting import Waiter, if_left, report
from .text import say

_KINDS = kinds_with("suspend")
_EXAMPLES = """
    belfry suspend trigger/patch
    belfry suspend jobtemplate/deploy
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Set a resource's `suspend`, and wait until the operator has seen it. Jobs that have started go on."
    parser = add_parser("suspend", help="pause a resource", description=description, examples=_EXAMPLES)
    add_resource(parser, "KIND/NAME", _KINDS)
    add_wait_flags(parser)
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    resource = session.find(options.resource, _KINDS)
    _check_not_launched(session, resource)
    session.edit(resource, spec={"suspend": True})
    if options.no_wait:
        print(reference_to(resource))
        return 0
    with if_left("The resource has `suspend: true`, which the operator has yet to see."):
        Waiter(session, resource, options.timeout).until(lambda: is_seen(resource))
    _check_not_launched(session, resource)
    if running := resource.status.get("objects", {}).get("running"):
        say(f"Runs that are under way go on: {running}.")
    return report(resource)


def _check_not_launched(session: Session, resource: Resource) -> None:
    if isinstance(resource, Run) and resource.intent:
        cure = "" if resource.finished else f" To stop its job: {session.command('cancel', resource.name)}"
        raise PermanentError("Launched", f"{reference_to(resource)} has launched, so `suspend` has no effect.{cure}")
