"""An AnsibleApproval, and how trouble shows in its status."""

from ..api.approvals import ANSIBLE_APPROVAL
from ..conditions import Outcome
from ..documents import Json, seconds_since
from ..kube.resource import Resource
from ..problems import MAX_PAUSE_SECONDS, PermanentError, Problem, TransientError

# A decision that arrives much later than it was made would surprise its signer.
PATIENCE_SECONDS = 600
MIN_PAUSE_SECONDS = 2


class Approval(Resource):
    def read_spec(self) -> Json:
        return ANSIBLE_APPROVAL.spec.read(self.spec, "spec")

    @property
    def number(self) -> int:
        """The approval's id in AWX."""
        return int(self.spec["approval"])

    @property
    def finished(self) -> bool:
        return bool(self.status.get("isFinished"))

    @property
    def may_have_been_sent(self) -> bool:
        return "sentAt" in self.status

    @property
    def age(self) -> float:
        return seconds_since(self.metadata["creationTimestamp"])

    def record(self, fields: Json) -> None:
        self.retry_on_conflict(lambda: self.write_status(fields))

    def conclude(self, outcome: Outcome, fields: Json | None = None) -> None:
        self.retry_on_conflict(lambda: self.report(outcome, fields))

    def report_problem(self, problem: Problem) -> int:
        """Returns the seconds after which to try again, or 0 if this is the end."""
        if isinstance(problem, TransientError) and self.age < PATIENCE_SECONDS:
            self.conclude(Outcome.of(problem))
            return round(problem.retry_after + min(MAX_PAUSE_SECONDS, max(MIN_PAUSE_SECONDS, self.age / 2)))
        if self.may_have_been_sent:
            message = f"{problem.message} AWX may or may not have taken the decision. Look there."
            self.conclude(Outcome.of(PermanentError("DecisionUnconfirmed", message)))
        else:
            message = f"{problem.message} Nothing was decided. To try again, create another AnsibleApproval."
            self.conclude(Outcome.of(PermanentError(problem.reason, message)))
        return 0
