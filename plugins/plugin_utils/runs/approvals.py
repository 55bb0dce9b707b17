"""A workflow's approval as AWX has it, and the AnsibleApproval, if any, that decided it."""

from ..api.approvals import ANSIBLE_APPROVAL, APPROVE, DENY
from ..api.names import API_VERSION
from ..conditions import condition_in
from ..documents import Json
from ..kube.client import path_to
from .run import Run

APPROVED, DENIED, TIMED_OUT = "Approved", "Denied", "TimedOut"
_DECISION_FOR = {APPROVED: APPROVE, DENIED: DENY}


def result_of(approval: Json) -> str:
    """Empty while it is pending, and if it was canceled. On Ascender, one that has timed out can be successful."""
    if approval.get("timed_out"):
        return TIMED_OUT
    return {"successful": APPROVED, "failed": DENIED}.get(approval["status"], "")


def decider_of(approval: Json) -> str:
    return str(approval.get("summary_fields", {}).get("approved_or_denied_by", {}).get("username", ""))


def signed_decision(run: Run, approval: Json) -> Json | None:
    """The AnsibleApproval that has sent what AWX has on record."""
    decision = _DECISION_FOR.get(result_of(approval))
    return last_sent(run, approval["id"], decision, decider_of(approval)) if decision else None


def last_sent(run: Run, number: int, decision: str, awx_user: str) -> Json | None:
    """Of the AnsibleApprovals that may have sent this, one that is known to have, or else the last that tried."""
    candidates = [
        each
        for each in run.kube.list(path_to(API_VERSION, ANSIBLE_APPROVAL.name, run.namespace))
        if (each["spec"]["approval"], each["spec"]["decision"]) == (number, decision)
        and "sentAt" in each.get("status", {})
        and (each["status"]["runUid"], each["status"]["awxUser"]) == (run.uid, awx_user)
    ]
    return max(candidates, key=lambda each: (_is_ready(each), each["status"]["sentAt"]), default=None)


def decision_record(approval: Json, signed: Json | None) -> Json:
    """An entry of `status.decisions`."""
    spec = signed["spec"] if signed else {}
    record = {"id": approval["id"], "name": approval["name"], "result": result_of(approval)}
    who = {"by": spec.get("by"), "comment": spec.get("comment"), "awxUser": decider_of(approval)}
    return record | {field: value for field, value in who.items() if value}


def title_of(approval: Json) -> str:
    return f'The approval "{approval["name"]}" ({approval["id"]})'


def in_words(decision: Json) -> str:
    title = title_of(decision)
    if decision["result"] == TIMED_OUT:
        return f"{title} timed out before it was decided."
    if "by" in decision:
        who = f" by {decision['by']}" + (f' ("{decision["comment"]}")' if "comment" in decision else "")
    else:
        who = f" in AWX by {decision['awxUser']}" if "awxUser" in decision else " in AWX"
    return f"{title} was {decision['result'].lower()}{who}."


def _is_ready(resource: Json) -> bool:
    return condition_in(resource["status"], "Ready").get("status") == "True"
