"""Sending an AnsibleApproval's decision to AWX, and saying what became of it.

AWX takes one decision for an approval, so sending again is safe. `status.sentAt` is written first, so that after a lost
reply or a crash, reading tells this resource's decision from one that was made before it.
"""

from datetime import UTC, datetime

from ..api.approvals import APPROVE
from ..awx.client import AwxRefused
from ..awx.transport import NoReply
from ..conditions import Outcome, Phase
from ..documents import Json, timestamp
from ..objects.executing.locks import object_lock
from ..problems import PermanentError, Problem
from ..runs.approvals import TIMED_OUT, decision_record, in_words, last_sent, result_of, signed_decision, title_of
from ..runs.run import Run
from .approval import PATIENCE_SECONDS, Approval
from .login import Login, login_for
from .origin import approval_of_run
from .review import run_of


def decide(approval: Approval) -> int:
    """Returns the seconds after which to try again, or 0 if this is the end."""
    if approval.finished or approval.deleting:
        return 0
    try:
        run = run_of(approval)
        login = login_for(run)
        # AWX does not lock: it would answer 204 to both an Approve and a Deny that arrive together.
        with object_lock("workflow_approvals", str(approval.number)):
            outcome = _Decision(approval, run, login).make()
            is_ours = outcome.phase is Phase.READY
            approval.conclude(outcome, None if is_ours else {"sentAt": None, "awxUser": None})
    except Problem as problem:
        return approval.report_problem(problem)
    if is_ours:
        run.event(outcome.reason, outcome.message)
    return 0


class _Decision:
    def __init__(self, approval: Approval, run: Run, login: Login) -> None:
        self._approval = approval
        self._run = run
        self._login = login

    def make(self) -> Outcome:
        found = self._read()
        if outcome := self._settled(found):
            return outcome
        if self._approval.age >= PATIENCE_SECONDS:
            message = f"The decision did not reach AWX within {PATIENCE_SECONDS} s. Create another AnsibleApproval."
            return Outcome(Phase.STALLED, "DecisionTooOld", message)
        try:
            self._send()
        except (NoReply, AwxRefused):
            # The reply was lost, or someone was a moment faster.
            if outcome := self._settled(self._read()):
                return outcome
            raise
        if "required_approvals" in found and (outcome := self._settled(self._read())):
            return outcome
        return self._taken(found)

    def _read(self) -> Json:
        found = approval_of_run(self._login, self._run, self._approval.number)
        return found | {"name": self._login.awx.redactor.text(found["name"])}

    def _send(self) -> None:
        approval, spec = self._approval, self._approval.spec
        before = {field: approval.status.get(field) for field in ("sentAt", "awxUser")}
        approval.record({"sentAt": timestamp(), "awxUser": self._login.username})
        action = "approve" if self._is_approve else "deny"
        # Ascender keeps the comment with the vote. AWX ignores it.
        comment = ": ".join(filter(None, [spec["by"], spec.get("comment")]))
        try:
            self._login.awx.post(f"workflow_approvals/{approval.number}/{action}/", {"comment": comment})
        except NoReply:
            raise
        except Problem as problem:
            approval.record(before)
            if isinstance(problem, AwxRefused) and problem.status == 403:
                raise PermanentError(
                    "Forbidden",
                    f"The AWX user {self._login.username} may not decide this approval. Give it the `approval` role "
                    "on the workflow, or set `approvals: true` on the AnsibleAccess that made it.",
                ) from None
            raise

    def _settled(self, found: Json) -> Outcome | None:
        """None while AWX is open to this decision."""
        if found["status"] == "pending":
            return self._still_pending(found)
        if not (result := result_of(found)):
            return Outcome(Phase.STALLED, "ApprovalCanceled", f"{title_of(found)} was canceled with its workflow.")
        signed = signed_decision(self._run, found)
        if self._is_own(signed):
            return self._taken(found)
        words = f"{in_words(decision_record(found, signed))} This resource decided nothing."
        return Outcome(Phase.STALLED, "ApprovalExpired" if result == TIMED_OUT else "AlreadyDecided", words)

    def _still_pending(self, found: Json) -> Outcome | None:
        if found.get("user_has_voted"):
            votes = f"{found['approvals_received']} of {found['required_approvals']} votes"
            if self._is_own(last_sent(self._run, found["id"], APPROVE, self._login.username)):
                message = f"The vote of {self._approval.spec['by']} was counted. {title_of(found)} has {votes}."
                return Outcome(Phase.READY, "VoteCounted", message)
            message = (
                f"{title_of(found)} has {votes}, and one is from the AWX user {self._login.username} already. "
                "Each AWX user has one vote, so decide in AWX under your own name."
            )
            return Outcome(Phase.STALLED, "AlreadyVoted", message)
        # AWX ends an expired approval only when its scheduler next runs, and would take a decision until then.
        if (expiry := found.get("approval_expiration")) and datetime.fromisoformat(expiry) <= datetime.now(UTC):
            return Outcome(Phase.STALLED, "ApprovalExpired", f"{title_of(found)} timed out before it was decided.")
        return None

    def _is_own(self, resource: Json | None) -> bool:
        return resource is not None and resource["metadata"]["uid"] == self._approval.uid

    @property
    def _is_approve(self) -> bool:
        return bool(self._approval.spec["decision"] == APPROVE)

    def _taken(self, found: Json) -> Outcome:
        reason = "Approved" if self._is_approve else "Denied"
        record = decision_record(found, self._approval.document) | {"result": reason}
        return Outcome(Phase.READY, reason, in_words(record))
