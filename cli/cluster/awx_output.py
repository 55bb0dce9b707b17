"""A job's output straight from AWX, read and masked by the runner's own code."""

import contextlib
from datetime import datetime

from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import read_connection
from belfry.kube.client import KubeError, path_to
from belfry.kube.sources import Source, fetch_source
from belfry.problems import PermanentError
from belfry.runner.follower import print_rest, progress_of
from belfry.runner.masks import Masks
from belfry.runs.awx_jobs import fetch_job
from belfry.runs.run import ENDED, Run

from .display import JobOutput

READ_ATTEMPTS = 3


def print_from_awx(run: Run, *, unmasked: bool = False) -> None:
    try:
        secret = fetch_source(run.kube, "Secret", run.namespace, run.secret_name)
    except KubeError:
        message = f'The output is in AWX, and reading it there takes the right to get Secret "{run.secret_name}".'
        raise PermanentError("Forbidden", f"{message} {run.status.get('url', '')}".strip()) from None
    masks = Masks(run, lambda kind, name: _as_launched(run, kind, name))
    awx = Awx(
        read_connection(secret), read_attempts=READ_ATTEMPTS, guard=AddressGuard(enabled=False), redactor=masks.redactor
    )
    masks.add_other_runs_artifacts(awx)
    if masks.gaps and not unmasked:
        message = f"The output may show secret values that cannot be masked. {masks.gaps[0].message}"
        raise PermanentError("CannotMask", f"{message} To print it anyway, give `logs` --unmasked.")
    job = fetch_job(awx, run)
    if run.has_secret_artifacts and job["status"] not in ENDED:
        raise PermanentError("CannotMask", "The job's secret artifacts can be masked only once it has ended.")
    with contextlib.redirect_stdout(JobOutput()):
        print_rest(awx, run, job, progress_of(run, job), lambda: None)


def _as_launched(run: Run, kind: str, name: str) -> Source:
    """The job printed the values that it was given, and a Secret that has changed since no longer has them."""
    try:
        source = fetch_source(run.kube, kind, run.namespace, name)
        metadata = run.kube.request("GET", path_to("v1", kind, run.namespace, name))["metadata"]
    except KubeError as refusal:
        raise PermanentError("Forbidden", f"{refusal.message}.") from None
    times = [metadata["creationTimestamp"], *(each.get("time") for each in metadata.get("managedFields", []))]
    launched = datetime.fromisoformat(run.intent.get("launchedAt") or run.metadata["creationTimestamp"])
    if any(datetime.fromisoformat(time) > launched for time in times if time):
        raise PermanentError("SecretChanged", f"{source} has changed since the launch.")
    return source
