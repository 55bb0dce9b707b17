"""What an ended job leaves in the status: host counts, the first failure, and artifacts."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from belfry.awx.client import Awx, AwxRefused
from belfry.awx.transport import ReplyTooLarge
from belfry.conditions import Outcome, Phase
from belfry.documents import Json, shorten
from belfry.redaction import MASK
from belfry.runs.job_parts import detail_of, is_unread, parts_of
from belfry.runs.status import duration

from .hosts import HostTally
from .other_runs import mask_artifacts
from .output import MAX_PAGE_BYTES, events_path, plain_text

MAX_ARTIFACT_BYTES = 64 * 1024
MAX_OMITTED_NAMES = 100
MAX_FAILURE_LENGTH = 500


class Summary(NamedTuple):
    outcome: Outcome
    fields: Json
    # The warning about jobs that matched no host, if any.
    no_hosts: str
    # The names of the artifacts that hold a secret value.
    masked: list[str]


def mask_own_artifacts(awx: Awx, job: Json) -> None:
    """Keeps their values out of all that is printed or reported from now on."""
    for part in parts_of(awx, job):
        mask_artifacts(awx.redactor, (job if part is job else detail_of(awx, part)).get("artifacts"))


def summarise(awx: Awx, job: Json, *, secret_artifacts: bool = False) -> Summary:
    """For a workflow, hosts are added up over its jobs, and a later job's artifacts win."""
    parts = parts_of(awx, job)
    hosts = HostTally()
    artifacts: Json = {}
    omitted: list[str] = []
    masked: dict[str, bool] = {}
    failure: Json | None = None
    for part in parts:
        detail = job if part is job else detail_of(awx, part)
        if detail:
            hosts.add(awx, detail)
        elif is_unread(part, detail):
            hosts.add_unread(part["name"])
        published = detail["artifacts"] if isinstance(detail.get("artifacts"), dict) else {}
        shown = awx.redactor.value(dict.fromkeys(published, MASK) if secret_artifacts else published)
        masked |= {awx.redactor.text(name): (name, value) not in shown.items() for name, value in published.items()}
        artifacts, left_out = ({}, sorted(shown)) if secret_artifacts else cap_artifacts(artifacts | shown)
        omitted += left_out
        if detail and failure is None and job["status"] != "successful" and detail["status"] == "failed":
            failure = _first_failure(awx, detail)
    fields = {
        "hosts": hosts.counts,
        "failedTask": failure,
        "artifacts": artifacts or None,
        "artifactsOmitted": _for_status(omitted) or None,
    }
    outcome = _outcome(awx, job, parts, failure)
    no_hosts = awx.redactor.text(hosts.no_hosts_note)
    message = " ".join(filter(None, [outcome.message, no_hosts, awx.redactor.text(hosts.unread_note)]))
    return Summary(outcome._replace(message=message), fields, no_hosts, _for_status(filter(masked.get, masked)))


def _for_status(names: Iterable[str]) -> list[str]:
    return [shorten(name, 100) for name in dict.fromkeys(names)][:MAX_OMITTED_NAMES]


def cap_artifacts(artifacts: Json) -> tuple[Json, list[str]]:
    """Keeps whole values, smallest first, so that one large artifact does not push out the rest."""
    sizes = {name: len(json.dumps({name: value})) for name, value in artifacts.items()}
    kept: Json = {}
    room = MAX_ARTIFACT_BYTES
    for name in sorted(sizes, key=sizes.__getitem__):
        room -= sizes[name]
        if room >= 0:
            kept[name] = artifacts[name]
    return kept, sorted(artifacts.keys() - kept.keys())


def _first_failure(awx: Awx, job: Json) -> Json | None:
    query = {"event__in": "runner_on_failed,runner_on_unreachable", "failed": "true", "order_by": "counter"}
    try:
        events = awx.get(events_path(job), {**query, "page_size": 1}, max_bytes=MAX_PAGE_BYTES)["results"]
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
