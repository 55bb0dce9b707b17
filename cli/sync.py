"""`belfry sync`: have AWX fetch a project's playbooks or an inventory's hosts."""

import argparse
import os
from collections.abc import Callable

from belfry.documents import timestamp
from belfry.problems import PermanentError

from .cluster.flags import add_cluster_flags, add_resource, add_wait_flags, not_empty
from .cluster.session import Session, kinds_with, reference_to
from .cluster.waiting import Waiter, if_left, report

_KINDS = kinds_with("sync_revision")
_EXAMPLES = """
    belfry sync project/site
    belfry sync inventory/cloud --revision "$(git rev-parse HEAD)"
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Give a project or an inventory a new `sync_revision`, and wait until AWX has synced it."
    parser = add_parser("sync", help="sync a project or an inventory", description=description, examples=_EXAMPLES)
    add_resource(parser, "KIND/NAME", _KINDS)
    parser.add_argument("--revision", type=not_empty, help="each value syncs only once (default: a new one)")
    add_wait_flags(parser, "30m")
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    resource = session.find(options.resource, _KINDS)
    name, spec = reference_to(resource), resource.spec
    holds = [f"{field}: true" for field in ("suspend", "observe_only") if spec.get(field)]
    holds += [f"state: {spec['state']}"] if spec.get("state", "present") != "present" else []
    if holds:
        raise PermanentError("CannotSync", f"{name} has `{holds[0]}`, so Belfry starts no sync for it.")
    session.edit(resource, spec={"sync_revision": options.revision or f"{timestamp()}-{os.urandom(3).hex()}"})
    if options.no_wait:
        print(name)
        return 0
    with if_left(f"The sync goes on. For its result: {session.command('status', name)}"):
        Waiter(session, resource, options.timeout).until_ended()
    return report(resource)
