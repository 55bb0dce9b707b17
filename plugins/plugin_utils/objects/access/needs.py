"""Which steps each namespace needs, and which of them are due. One namespace's trouble hides no other's needs."""

from ...documents import Json
from ...kube.client import KubeError
from ...problems import Problem
from ..executing.retry import standing_failure
from .failures import Failures
from .login import DELETING_STEPS, STEPS, Login

# Each costs a wait. After so many, only the steps that need no further read of AWX are looked for.
MAX_FAILED_READS = 3


class Needs:
    """Making one adds each failure that still stands to its login's `problems`."""

    def __init__(self, logins: list[Login], failures: Failures) -> None:
        self._failures = failures
        # By username: the steps that are due, and what status keeps.
        self.steps: dict[str, list[str]] = {}
        self.records: dict[str, Json] = {}
        # The namespaces that have access which they should not, whether its revocation is due or pausing.
        self.unrevoked: list[str] = []
        self.failed_reads: list[Problem] = []
        # Whether a step that is due has failed before.
        self.is_retry = False
        for login in logins:
            self._weigh(login)
        self.steps = {username: self.steps[username] for username in sorted(self.steps, key=self._urgency)}

    def _weigh(self, login: Login) -> None:
        due, failed = [], {}
        for step in STEPS:
            previous = login.record.get("failed", {}).get(step, {})
            is_needed = self._is_needed(login, step)
            if is_needed is None and previous:
                failed[step] = previous
            if not is_needed:
                continue
            if login.revokes(step) and login.namespace not in self.unrevoked:
                self.unrevoked.append(login.namespace)
            if record := self._failures.record(login.username, step, previous):
                failed[step] = record
            if problem := standing_failure(record, login.state.circumstances):
                login.problems.append(problem)
            else:
                due.append(step)
                self.is_retry |= bool(record)
        if "save_users" in due and not login.user:
            # A new user needs these next, which cannot be seen before it exists.
            due += ["set_roles", "issue_tokens"]
        if due:
            self.steps[login.username] = due
        if record := self._new_record(login):
            self.records[login.username] = record | ({"failed": failed} if failed else {})

    def _is_needed(self, login: Login, step: str) -> bool | None:
        """None if that cannot be found out."""
        if len(self.failed_reads) >= MAX_FAILED_READS and step not in DELETING_STEPS:
            return None
        try:
            return login.needs(step)
        except KubeError as refusal:
            login.problems.append(login.state.context.as_problem(refusal))
        except Problem as problem:
            self._note_failed_read(login, problem)
        return None

    def _new_record(self, login: Login) -> Json:
        try:
            return login.new_record() or {}
        except Problem as problem:
            self._note_failed_read(login, problem)
            return {key: value for key, value in login.record.items() if key != "failed"}

    def _note_failed_read(self, login: Login, problem: Problem) -> None:
        login.problems.append(problem)
        if problem not in self.failed_reads:
            self.failed_reads.append(problem)

    def _urgency(self, username: str) -> tuple[int, int]:
        """Of those that need one step, the least tried go first, so that those that always fail starve nobody."""
        step = self.steps[username][0]
        return STEPS.index(step), self.records.get(username, {}).get("failed", {}).get(step, {}).get("tries", 0)
