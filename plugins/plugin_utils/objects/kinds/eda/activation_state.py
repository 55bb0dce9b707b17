"""Whether an activation that matches its spec is Ready, and the end of its log if it has failed."""

import math

from ....api.objects.eda.activations import MAX_LOG_LINES
from ....awx.client import Awx, AwxRefused
from ....awx.server import EDA
from ....conditions import Outcome, Phase
from ....documents import Json, shorten
from ....secret_names import without_secret_text
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Observation
from ..syncs import after_brief_wait

OUT_OF_REACH = ("workers offline", "unresponsive")
# In these states the server neither edits an activation nor enables it.
BUSY = ("starting", "running", "stopping", *OUT_OF_REACH)
ENDED = ("failed", "error", "completed")
MAX_LINE_LENGTH = 300


def is_about_to_start(row: Json) -> bool:
    """If its project syncs before each start, an activation counts as disabled until that sync has ended."""
    return row["status"] == "pending" and "project sync" in (row["status_message"] or "")


def readiness_of(awx_object: AwxObject, row: Json, *, just_written: bool) -> Observation:
    if just_written:
        row = after_brief_wait(awx_object, row, _is_changing)
    state, findings = row["status"], {"state": row["status"], "log": None, "logOf": None}
    said = shorten(" ".join(without_secret_text(row["status_message"] or "").split()), 600).rstrip(".")
    if state in OUT_OF_REACH:
        outcome = Outcome(Phase.WAITING, "WorkersOffline", f"The worker of {awx_object} does not answer: {said}.", True)
    elif _is_changing(row):
        reason, verb = ("Starting", "start") if row["enabled"] or is_about_to_start(row) else ("Stopping", "stop")
        outcome = Outcome(Phase.WORKING, reason, f"Waiting for {awx_object} to {verb}.")
    elif row["enabled"] and state in ENDED:
        findings |= {"log": _log(awx_object, row) or None, "logOf": row["modified"]}
        reason, what = ("ActivationEnded", "has ended") if state == "completed" else ("ActivationFailed", "has failed")
        message = f"The {awx_object} {what}: {said}." + (" status.log has the end of its log." * bool(findings["log"]))
        outcome = Outcome(Phase.STALLED, reason, message)
    else:
        return Observation(findings=findings)
    return Observation(outcome, findings)


def _is_changing(row: Json) -> bool:
    if row["enabled"]:
        return row["status"] not in ("running", *ENDED, *OUT_OF_REACH)
    return row["status"] in BUSY or is_about_to_start(row)


def _log(awx_object: AwxObject, row: Json) -> list[str]:
    """It is read once for each failure."""
    status, awx = awx_object.resource.status, awx_object.reader.awx
    if status.get("logOf") == row["modified"]:
        return list(status.get("log") or [])
    try:
        instances = _last(awx, f"{awx_object.endpoint}/{row['id']}/instances/", 1)
        entries = (
            _last(awx, f"{EDA}activation_instances/{instances[0]['id']}/logs/", MAX_LOG_LINES) if instances else []
        )
    except AwxRefused:
        return []
    text = without_secret_text(awx.redactor.text("\n".join(entry["log"] for entry in entries)))
    return [shorten(line.rstrip(), MAX_LINE_LENGTH) for line in text.splitlines() if line.strip()][-MAX_LOG_LINES:]


def _last(awx: Awx, path: str, count: int) -> list[Json]:
    """The rows with the highest ids, oldest first. Versions order these lists differently, so both ends are read."""
    first = awx.get(path, {"page_size": count})
    last = math.ceil(first["count"] / count)
    pages = (awx.get(path, {"page_size": count, "page": page}) for page in (last - 1, last) if page > 1)
    rows = [row for page in (first, *pages) for row in page["results"]]
    return sorted(rows, key=lambda row: row["id"])[-count:]
