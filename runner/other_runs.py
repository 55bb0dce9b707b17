"""Reading another run's job and artifacts."""

import json
import re

from belfry.awx.client import Awx, AwxRefused
from belfry.documents import Json, named_keys, quoted
from belfry.problems import PermanentError
from belfry.redaction import MASK
from belfry.runs.awx_jobs import JobDeleted, fetch_job
from belfry.runs.dependencies import named_by, settled_run, title_of
from belfry.runs.job_parts import JobUnreadable, all_artifacts
from belfry.runs.run import Run

from .artifacts import mask_artifacts

_JINJA = re.compile(r"\{[{%#]")


def job_of(awx: Awx, other: Run, reason: str) -> Json:
    """Raises JobUnreadable with `reason` if this AWX does not have it."""
    host = other.intent.get("host", awx.connection.host)
    try:
        # One AWX can have two addresses. The job's time of creation tells, if it is on record.
        if other.job_id and (host == awx.connection.host or "jobCreated" in other.intent):
            return fetch_job(awx, other)
    except JobDeleted:
        pass
    except AwxRefused as refusal:
        if refusal.status != 403:
            raise
    raise JobUnreadable(
        reason,
        f"The job of {title_of(other)} cannot be read at {awx.connection.host}. It has been deleted, it ran on "
        "another AWX, or this AWX user lacks the read role on its template.",
    )


def artifacts_of(awx: Awx, run: Run, reference: Json) -> Json:
    """Those that a `run_ref` asks for, as AWX has them. What the other run's status does not show gets masked."""
    other = settled_run(run, named_by(reference))
    key = reference.get("key", "")
    shown: Json = other.status.get("artifacts") or {}
    try:
        artifacts = all_artifacts(awx, job_of(awx, other, "ArtifactsUnavailable"), key)
    except JobUnreadable:
        if not other.has_exact_artifacts(key):
            raise
        artifacts = shown
    for name, value in artifacts.items():
        if name not in shown or MASK in json.dumps(shown[name]):
            mask_artifacts(awx.redactor, value)
    if key and key not in artifacts:
        has = f"It has {named_keys(sorted(map(awx.redactor.text, artifacts)))}." if artifacts else "It published none."
        raise PermanentError("KeyMissing", f'{title_of(other)} has no artifact "{key}". {has}')
    return {key: artifacts[key]} if key else artifacts


def check_stays_text(awx: Awx, artifacts: Json) -> None:
    """AWX marks a launch's variables `!unsafe`, unless its administrator has turned that off."""
    names = sorted(name for name, value in artifacts.items() if _JINJA.search(json.dumps({name: value})[1:]))
    if not names:
        return
    try:
        setting = awx.get("settings/jobs/").get("ALLOW_JINJA_IN_EXTRA_VARS")
    except AwxRefused as refusal:
        # Only administrators and auditors may read settings.
        if refusal.status == 401:
            raise
        return
    if setting == "always":
        raise PermanentError(
            "ArtifactsUnsafe",
            f"The artifact {awx.redactor.text(quoted(names))} holds Jinja, which this AWX would evaluate. "
            "Set its ALLOW_JINJA_IN_EXTRA_VARS to `template`, or pass only other artifacts, by `key`.",
        )
