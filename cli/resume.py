"""`belfry resume`: let a suspended resource go on."""

import argparse
from collections.abc import Callable

from belfry.api.triggers import UNRECORDED_ANNOTATION
from belfry.problems import PermanentError

from .cluster.flags import add_cluster_flags, add_resource, add_wait_flags
from .cluster.session import Session, kinds_with, reference_to
from .cluster.waiting import Waiter, if_left, report

_KINDS = kinds_with("suspend")
_EXAMPLES = "belfry resume trigger/patch --timeout 1h"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Remove a resource's `suspend`, and wait until it is Ready or has failed."
    parser = add_parser("resume", help="let a paused resource go on", description=description, examples=_EXAMPLES)
    add_resource(parser, "KIND/NAME", _KINDS)
    add_wait_flags(parser, "0")
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    resource = session.find(options.resource, _KINDS)
    name = reference_to(resource)
    if not resource.spec.get("suspend"):
        print(f"{name} is not suspended.")
        return 0
    if UNRECORDED_ANNOTATION in resource.annotations:
        # A trigger makes such a run again, so it would launch twice.
        raise PermanentError("Unrecorded", f"{name} is held until its trigger has recorded it, and then starts.")
    session.edit(resource, spec={"suspend": None})
    if options.no_wait:
        print(name)
        return 0
    with if_left(f"It has been resumed. To pause it again: {session.command('suspend', name)}"):
        Waiter(session, resource, options.timeout).until_ended()
    return report(resource)
