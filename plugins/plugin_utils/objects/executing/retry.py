"""When a write that failed is worth another Ansible run."""

from datetime import UTC, datetime, timedelta

from ...awx.client import AwxRefused
from ...documents import Json, seconds_since
from ...problems import PermanentError, Problem, TransientError, pause_after
from ..planning.references import Missing

FIRST_PAUSE_SECONDS = 15
MAX_PAUSE_SECONDS = 1800


def retry_record(problem: Problem, circumstances: str, previous: Json) -> Json:
    """A refusal stands until the circumstances change. Roles and running jobs are not among those, so time is."""
    failures = previous.get("failures", 0) + 1
    record = problem_record(problem) | {"circumstances": circumstances, "failures": failures}
    if isinstance(problem, TransientError) or (isinstance(problem, AwxRefused) and problem.status in (401, 403, 404)):
        pause = pause_after(failures, problem, first=FIRST_PAUSE_SECONDS, longest=MAX_PAUSE_SECONDS)
        record["after"] = f"{datetime.now(UTC) + timedelta(seconds=pause):%Y-%m-%dT%H:%M:%SZ}"
    return record


def asked_pause(problem: Problem) -> float:
    """The seconds in the server's Retry-After."""
    return problem.retry_after if isinstance(problem, TransientError) else 0


def problem_record(problem: Problem) -> Json:
    awaited = {"awaits": problem.name} if isinstance(problem, Missing) else {}
    asked = {"retryAfter": seconds} if (seconds := asked_pause(problem)) else {}
    return {
        "reason": problem.reason,
        "message": problem.message,
        "passing": isinstance(problem, TransientError),
        **awaited,
        **asked,
    }


def problem_in(record: Json) -> Problem:
    if "awaits" in record:
        return Missing(record["reason"], record["message"], record["awaits"])
    if record["passing"]:
        return TransientError(record["reason"], record["message"], record.get("retryAfter", 0))
    return PermanentError(record["reason"], record["message"])


def standing_failure(record: Json, circumstances: str) -> Problem | None:
    """The last failure, if trying again now would only repeat it."""
    if record.get("circumstances") != circumstances or ("after" in record and seconds_since(record["after"]) >= 0):
        return None
    return problem_in(record)
