"""`belfry retry`: run again what has failed."""

import argparse
import os
from collections.abc import Callable

from belfry.api.names import API_VERSION
from belfry.api.runs import ANSIBLE_JOB, RUN_KINDS
from belfry.api.triggers import RETRY_ANNOTATION
from belfry.documents import Json, timestamp
from belfry.kube.resource import Resource
from belfry.problems import PermanentError
from belfry.runs.run import TRIGGER_KIND, Run

from .cluster.flags import add_cluster_flags, add_resource, add_wait_flags
from .cluster.output import start
from .cluster.session import Session, new_name, reference_to
from .cluster.states import state_of
from .cluster.waiting import Waiter, if_left, report

_KINDS = (TRIGGER_KIND, *RUN_KINDS)
# A relaunch does not get these from the first job, and needs them as that run did.
_COPIED_FIELDS = ("credential_passwords_secret", "request_timeout", "runner", "job_ttl")
_EXAMPLES = """
    belfry retry trigger/patch
    belfry retry patch-web
    belfry retry release-42 --all-hosts
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Have a trigger run again for its failed objects, and go on with a rollout that they have stopped. "
        "For a run, relaunch its job on the hosts that failed, as a new run."
    )
    parser = add_parser("retry", help="run again what has failed", description=description, examples=_EXAMPLES)
    add_resource(parser, "NAME", _KINDS)
    parser.add_argument("--all-hosts", action="store_true", help="relaunch a run on every host, as a workflow needs")
    add_wait_flags(parser, "0")
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    session = Session(options)
    resource = session.find(options.resource, _KINDS)
    if isinstance(resource, Run):
        manifest = _relaunch_of(resource, all_hosts=options.all_hosts)
        return start(session, manifest, wait=not options.no_wait, timeout=options.timeout)
    return _retry_trigger(session, resource, options)


def _retry_trigger(session: Session, trigger: Resource, options: argparse.Namespace) -> int:
    name = reference_to(trigger)
    if options.all_hosts:
        raise PermanentError("InvalidOptions", "--all-hosts is for a run. A trigger retries its failed objects.")
    if trigger.spec.get("suspend"):
        raise PermanentError("Suspended", f"{name} is suspended. First: {session.command('resume', name)}")
    if state_of(trigger).health == "ready":
        print(f"{name} has nothing that failed.")
        return 0
    session.edit(trigger, annotations={RETRY_ANNOTATION: f"{timestamp()} {os.urandom(3).hex()}"})
    if options.no_wait:
        print(name)
        return 0
    before = _last_request(trigger)
    with if_left(f"The retry goes on. To pause it: {session.command('suspend', name)}"):
        waiter = Waiter(session, trigger, options.timeout)
        waiter.until(lambda: _last_request(trigger) != before and state_of(trigger).has_ended)
    return report(trigger)


def _last_request(trigger: Resource) -> object:
    return trigger.status.get("cause", {}).get("last_retry_request")


def _relaunch_of(run: Run, *, all_hosts: bool) -> Json:
    if refusal := _why_not(run, all_hosts=all_hosts):
        raise PermanentError("CannotRetry", f"{reference_to(run)} {refusal}")
    spec = {
        "connection_secret": run.secret_name,
        "relaunch": {"of": run.name, "hosts": "all" if all_hosts else "failed"},
    }
    spec |= {field: run.spec[field] for field in _COPIED_FIELDS if field in run.spec}
    metadata = {"name": new_name(run.name)}
    return {"apiVersion": API_VERSION, "kind": ANSIBLE_JOB.name, "metadata": metadata, "spec": spec}


def _why_not(run: Run, *, all_hosts: bool) -> str:
    if run.is_command:
        return "is an ad hoc command, which cannot be relaunched. Create another."
    if not run.finished or run.may_be_running:
        return f"has a job that may not have ended. {state_of(run).message}"
    if not run.job_id:
        return f"launched no job. {state_of(run).message} Put that right, and edit the run or create another."
    if not all_hosts and run.intent.get("jobType") == "workflow_job":
        return "is a workflow or a sliced job, which AWX relaunches only as a whole. For that, give --all-hosts."
    return ""
