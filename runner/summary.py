"""What an ended job leaves in the status: host counts, the first failure, and artifacts."""

from typing import NamedTuple

from belfry.awx.client import Awx, AwxRefused
from belfry.awx.transport import ReplyTooLarge
from belfry.conditions import Outcome, Phase
from belfry.documents import Json, shorten
from belfry.runs.job_parts import detail_of, is_unread, parts_of
from belfry.runs.status import duration

from .artifacts import ArtifactCopy
from .hosts import FAILURE_EVENTS, HostTally
from .output import MAX_PAGE_BYTES, events_path, plain_text

MAX_FAILURE_LENGTH = 500


class Summary(NamedTuple):
    outcome: Outcome
    fields: Json
    # What to say about jobs that matched no host, if any.
    no_hosts: str
    artifacts: ArtifactCopy


def summarise(awx: Awx, job: Json, *, secret_artifacts: bool = False, may_quote: bool = True) -> Summary:
    """For a workflow, hosts are added up over its jobs. Without `may_quote`, failures stay in AWX."""
    parts = parts_of(awx, job)
    hosts = HostTally()
    artifacts = ArtifactCopy(awx.redactor, are_secret=secret_artifacts)
    failure: Json | None = None
    for part in parts:
        detail = job if part is job else detail_of(awx, part)
        if detail:
            hosts.add(awx, detail)
            artifacts.add(detail)
            if may_quote:
                hosts.name_failed(awx, detail)
        elif is_unread(part, detail):
            hosts.add_unread(part["name"])
            artifacts.add_unread()
        if may_quote and failure is None and job["status"] != "successful" and detail.get("status") == "failed":
            failure = _first_failure(awx, detail)
    outcome = _outcome(awx, job, parts, failure)
    no_hosts, *notes = map(awx.redactor.text, (hosts.no_hosts_note, hosts.unread_note, artifacts.hidden_note))
    message = " ".join(filter(None, [outcome.message, *notes, no_hosts]))
    fields = {"hosts": hosts.counts, "failedHosts": hosts.failed, "failedTask": failure, **artifacts.fields}
    return Summary(outcome._replace(message=message), fields, no_hosts, artifacts)


def _first_failure(awx: Awx, job: Json) -> Json | None:
    try:
        events = awx.get(events_path(job), {**FAILURE_EVENTS, "page_size": 1}, max_bytes=MAX_PAGE_BYTES)["results"]
    except (AwxRefused, ReplyTooLarge):
        return None
    if not events:
        return None
    data = events[0].get("event_data", {})
    result = data["res"] if isinstance(data.get("res"), dict) else {}
    words = [result.get("msg") or result.get("censored"), result.get("stderr")]
    message = ": ".join(str(word).strip() for word in words if word) or plain_text(events[0].get("stdout", ""))
    found = {
        "task": data.get("task", ""),
        "host": events[0].get("host_name") or data.get("host", ""),
        "message": message,
    }
    return {name: shorten(awx.redactor.text(str(text)), MAX_FAILURE_LENGTH) for name, text in found.items()}


def _outcome(awx: Awx, job: Json, parts: list[Json], failure: Json | None) -> Outcome:
    name = f"AWX job {job['id']}"
    if job["status"] == "successful":
        return Outcome(Phase.READY, "Successful", f"{name} succeeded in {duration(job.get('elapsed') or 0)}.")
    if job["status"] == "canceled":
        return Outcome(Phase.STALLED, "Canceled", f"{name} was canceled.")
    nodes = [part for part in parts if part is not job and part["status"] in ("failed", "error", "canceled")]
    place = f' in "{nodes[0]["name"]}" ({nodes[0]["type"].replace("_", " ")} {nodes[0]["id"]})' if nodes else ""
    if failure:
        cause = f'Task "{failure["task"]}" failed on {failure["host"]}: {failure["message"]}'
    else:
        cause = awx.redactor.text(job.get("job_explanation") or "") or "Its output in AWX says why."
    return Outcome(Phase.STALLED, "JobFailed", f"{name} failed{place}. {cause}")
