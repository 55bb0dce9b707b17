"""Keeping a run's `status.approvals` and `status.decisions`."""

import contextlib

from belfry.api.approvals import MAX_DECISIONS
from belfry.awx.client import Awx, AwxRefused
from belfry.documents import Json
from belfry.kube.client import KubeError
from belfry.runs.approvals import APPROVED, decision_record, in_words, result_of, signed_decision
from belfry.runs.awx_jobs import job_url
from belfry.runs.run import Run


class Approvals:
    """It starts from the run's status, so a new pod loses nothing. AWX is asked once for each change of an approval."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._pending: dict[int, Json] = {each["id"]: each for each in run.status.get("approvals", [])}
        self._decided: dict[int, Json] = {each["id"]: each for each in run.status.get("decisions", [])}
        self._seen: dict[int, str] = {}

    @property
    def pending(self) -> list[Json]:
        return [self._pending[number] for number in sorted(self._pending)]

    @property
    def decisions(self) -> list[Json]:
        return [self._decided[number] for number in sorted(self._decided)[-MAX_DECISIONS:]]

    @property
    def refusals(self) -> list[str]:
        """A sentence for each approval that was denied or timed out."""
        return [in_words(each) for each in self.decisions if each["result"] != APPROVED]

    def update(self, awx: Awx, summaries: list[Json]) -> None:
        for summary in summaries:
            number = summary["id"]
            if number not in self._decided and self._seen.get(number) != summary["status"]:
                self._note(awx, number)
                self._seen[number] = summary["status"]

    def _note(self, awx: Awx, number: int) -> None:
        try:
            approval = awx.get(f"workflow_approvals/{number}/")
        except AwxRefused as refusal:
            if refusal.status == 401:
                raise
            self._pending.pop(number, None)
            return
        approval["name"] = awx.redactor.text(approval["name"])
        if approval["status"] == "pending":
            expiry = {"expires": approval["approval_expiration"]} if approval.get("approval_expiration") else {}
            self._pending[number] = {"id": number, "name": approval["name"], "url": job_url(awx, approval), **expiry}
            return
        if result_of(approval):
            signed = None
            # The run must end even if someone has narrowed the runners' role.
            with contextlib.suppress(KubeError):
                signed = signed_decision(self._run, approval)
            self._decided[number] = decision_record(approval, signed)
            print(f"[belfry] {in_words(self._decided[number])}")
        self._pending.pop(number, None)
