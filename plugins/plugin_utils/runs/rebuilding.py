"""While a cluster is rebuilt from Git, its runs look new although they have launched before."""

from .. import settings
from ..api.names import JOB_ID_LABEL
from ..api.triggers import REQUEST_ANNOTATION, TAKEN_AS_RUN, TRIGGER_UID_ANNOTATION
from ..conditions import Outcome, Phase
from ..documents import digest
from ..kube.recreation import ANSWER_ANNOTATION
from .edits import spec_record
from .run import Run


def is_from_before(run: Run) -> bool:
    """A trigger's runs are not in Git, and the trigger makes one only for a cause that came after the rebuilding."""
    is_new = "observedGeneration" not in run.status
    return is_new and settings.is_rebuilding() and TRIGGER_UID_ANNOTATION not in run.annotations


def take_as_run(run: Run) -> None:
    """Ends the run as a success without a job, so that whatever waits for it goes on."""
    target = run.artifacts_target
    unwritten = f' {target["kind"]} "{target["name"]}" was not written.' if target else ""
    why = "it was created while BELFRY_REBUILDING was set" if is_from_before(run) else f"{ANSWER_ANNOTATION} is Skip"
    message = (
        f"Taken as having run, because {why}. Nothing was launched.{unwritten}"
        f" To launch it: kubectl annotate --overwrite -n {run.namespace} {run.kind.lower()} {run.name} "
        f'{REQUEST_ANNOTATION}="$(date)"'
    )
    fields = {
        "state": "successful",
        "templateName": run.template_name,
        # Argo CD's health check joins `url` into its message, so it is there even when empty.
        run.declaration.result_field: {"changed": False, "failed": False, "status": "successful", "url": ""},
        # A request that came from Git with the run is as old as the run.
        "launchedSpec": spec_record(run)["launchedSpec"] | {"request": digest(_request(run))},
    }
    run.report(Outcome(Phase.READY, TAKEN_AS_RUN, message), fields)


def is_taken_as_run(run: Run) -> bool:
    return run.result_reason == TAKEN_AS_RUN


def is_asked_for(run: Run) -> bool:
    """Whether someone wants a run launched that was taken as having run."""
    answered = run.status.get("launchedSpec", {}).get("request")
    return is_taken_as_run(run) and bool(_request(run)) and digest(_request(run)) != answered


def may_be_asked_for(run: Run) -> bool:
    """Needs only the run's metadata."""
    return bool(_request(run)) and JOB_ID_LABEL not in run.labels


def _request(run: Run) -> str:
    return run.annotations.get(REQUEST_ANNOTATION, "").strip()
