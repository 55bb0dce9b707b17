"""What the cluster alone says of an AnsibleApproval: whether its signature holds, and whether a run waits for it."""

from ..api.names import API_VERSION
from ..api.runs import RUN_KINDS
from ..documents import Json
from ..kube.client import path_to
from ..problems import PermanentError, Problem
from ..runs.plan import RESTORE_LABELS
from ..runs.run import Run
from .approval import Approval
from .policy import policy_fault


def review_approval(approval: Approval) -> Json:
    """This happens once, and never waits for a run or its approval. So nobody can approve ahead of the question."""
    if approval.finished or approval.deleting:
        return {"goes_to_awx": False, "wait_seconds": 0}
    if "runUid" in approval.status:
        return {"goes_to_awx": True, "wait_seconds": 0}
    try:
        _check_signature(approval)
        run = _run_that_knows(approval)
    except Problem as problem:
        return {"goes_to_awx": False, "wait_seconds": approval.report_problem(problem)}
    approval.record({"runUid": run.uid})
    return {"goes_to_awx": True, "wait_seconds": 0}


def run_of(approval: Approval) -> Run:
    """The run that the review has found."""
    if run := next((each for each in _runs_named(approval) if each.uid == approval.status["runUid"]), None):
        return run
    raise PermanentError("NoSuchApproval", f'The run "{approval.spec["run"]}" has been deleted.')


def _check_signature(approval: Approval) -> None:
    if any(label in approval.labels for label in RESTORE_LABELS):
        raise PermanentError("RestoredFromBackup", "This resource comes from a backup, and not from its signer.")
    if fault := policy_fault(approval.kube, approval.metadata["creationTimestamp"]):
        raise PermanentError("PolicyNotInForce", f"Nothing vouches for spec.by. {fault}")


def _run_that_knows(approval: Approval) -> Run:
    """An approval that the run has seen decided goes to AWX too, which says what became of it."""
    name = approval.read_spec()["run"]
    runs = _runs_named(approval)
    if not runs:
        raise PermanentError("NoSuchApproval", f'Namespace "{approval.namespace}" has no run named "{name}".')
    for run in runs:
        known = [*run.status.get("approvals", []), *run.status.get("decisions", [])]
        if any(each.get("id") == approval.number for each in known):
            if run.metadata["creationTimestamp"] > approval.metadata["creationTimestamp"]:
                raise PermanentError("NoSuchApproval", f'The run "{name}" is newer than this resource.')
            return run
    pending = [f'{each.get("id")} ("{each.get("name")}")' for run in runs for each in run.status.get("approvals", [])]
    raise PermanentError(
        "NoSuchApproval",
        f'The run "{name}" does not have {approval.number} in status.approvals. '
        f"It waits for {', '.join(pending) or 'no approval'}.",
    )


def _runs_named(approval: Approval) -> list[Run]:
    name = approval.read_spec()["run"]
    if "/" in name or "%" in name or name in ("", ".", ".."):
        return []
    found = (approval.kube.get(path_to(API_VERSION, kind, approval.namespace, name)) for kind in RUN_KINDS)
    return [Run(approval.kube, document) for document in found if document]
