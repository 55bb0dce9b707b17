"""`belfry logs`: a run's output."""

import argparse
from collections.abc import Callable

from belfry.api.runs import RUN_KINDS
from belfry.kube.resource import Resource
from belfry.problems import PermanentError
from belfry.runs.run import TRIGGER_KIND, Run

from .cluster.awx_output import print_from_awx
from .cluster.details import runs_of
from .cluster.flags import add_cluster_flags, add_resource, not_empty
from .cluster.output import RunOutput, how_to_stop
from .cluster.session import Session, reference_to
from .cluster.waiting import if_left

_KINDS = (*RUN_KINDS, TRIGGER_KIND)
_EXAMPLES = """
    belfry logs -f patch-web
    belfry logs trigger/patch --object web-07
    belfry logs release-42 | grep -F '[Deploy #'
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Print a run's output, or that of a trigger's newest run. In a workflow, each line starts with its job's name. "
        "After the runner's pod has gone, the output comes from AWX, with the run's connection Secret."
    )
    parser = add_parser("logs", help="print a run's output", description=description, examples=_EXAMPLES)
    add_resource(parser, "RUN", _KINDS)
    parser.add_argument("--object", type=not_empty, metavar="NAME", help="of a trigger: the newest run for this object")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("-f", "--follow", action="store_true", help="go on until the run has ended")
    source.add_argument("--from-awx", action="store_true", help="read it from AWX although the pod is there")
    parser.add_argument("--unmasked", action="store_true", help="from AWX: even if secret values cannot be masked")
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    chosen = _run_meant(session, session.find(options.resource, _KINDS), options.object)
    if options.from_awx and chosen.job_id:
        print_from_awx(chosen, unmasked=options.unmasked)
        return 0
    output = RunOutput(session, chosen)
    if options.follow:
        with if_left(how_to_stop(session, chosen.name)):
            output.follow()
    output.print_rest(unmasked=options.unmasked)
    return 0


def _run_meant(session: Session, resource: Resource, object_name: str | None) -> Run:
    if isinstance(resource, Run):
        if object_name:
            raise PermanentError("InvalidOptions", "--object chooses among a trigger's runs. Name the trigger.")
        return resource
    if runs := runs_of(session, resource, object_name):
        return runs[-1]
    which = f' for "{object_name}"' if object_name else ""
    message = f"{reference_to(resource)} has no run{which}. It has made none yet, or `history_limit` has removed it."
    raise PermanentError("NotFound", message)
