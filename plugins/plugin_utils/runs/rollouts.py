"""What a run that has ended tells the trigger of its object."""

import contextlib

from ..api.names import API_VERSION, NUDGE_ANNOTATION
from ..api.triggers import OBJECT_UID_ANNOTATION, RELAUNCH_ANNOTATION, TRIGGER_LABEL
from ..documents import timestamp
from ..kube.client import KubeError, path_to
from ..kube.resource import Gone
from ..kube.single_try import SingleTry
from ..problems import Problem
from .relaunch import originals_of
from .run import TRIGGER_KIND, Run


def credit_relaunch(run: Run) -> None:
    """For a run that has succeeded. A trigger lists only its own runs, so the news is left on the one that failed."""
    originals = originals_of(run.kube, run) if "relaunchOf" in run.intent else []
    # An original may have been deleted, and another run given its name.
    for relaunch, original in zip([run, *originals], originals, strict=False):
        if relaunch.intent.get("relaunchOf", {}).get("jobId") != original.job_id:
            return
        if OBJECT_UID_ANNOTATION in original.annotations and original.reason != "Successful":
            with contextlib.suppress(Gone, KubeError):
                original.mark(annotations={RELAUNCH_ANNOTATION: run.name})
                wake_trigger(original)


def wake_trigger(run: Run) -> None:
    """Has the next object's run start now. This only saves time: the sweep finds whatever is missed here."""
    if OBJECT_UID_ANNOTATION not in run.annotations:
        return
    owner = run.result_owner
    # A run that was made during its trigger's deletion has no owner.
    name = owner["name"] if owner["kind"] == TRIGGER_KIND else run.labels.get(TRIGGER_LABEL)
    nudge = {"metadata": {"annotations": {NUDGE_ANNOTATION: f"{run.name} has ended ({timestamp()})"}}}
    if name:
        with contextlib.suppress(KubeError, Problem):
            SingleTry(run.kube).patch(path_to(API_VERSION, TRIGGER_KIND, run.namespace, name), nudge)
