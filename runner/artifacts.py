"""The copy of a job's artifacts that goes into the run's status, and keeping secret ones out of all else."""

import json
from collections.abc import Iterable

from belfry.api.kubectl_values import is_stored_exactly
from belfry.awx.client import Awx
from belfry.awx.job_replies import LEFT_OUT
from belfry.documents import Json, first_of, shorten
from belfry.redaction import Redactor
from belfry.runs.job_parts import are_hidden, detail_of, is_unread, parts_of, published

MAX_ARTIFACT_BYTES = 64 * 1024
MAX_OMITTED_NAMES = 100


class ArtifactCopy:
    """Gathers those of a workflow's jobs, oldest first. A later job's win."""

    def __init__(self, redactor: Redactor, *, are_secret: bool) -> None:
        self._redactor = redactor
        self._are_secret = are_secret
        self._shown: Json = {}
        self._omitted: list[str] = []
        # For each name, whether it holds a secret value.
        self._masked: dict[str, bool] = {}
        self._hiding_jobs: list[str] = []
        # Whether some artifacts are not even known by name.
        self._has_gaps = False

    def add(self, job: Json) -> None:
        if are_hidden(job):
            self._hiding_jobs.append(job["name"])
            self._has_gaps = True
            return
        omitted = [self._redactor.text(name) for name in job.get(LEFT_OUT, [])]
        self._has_gaps |= bool(omitted)
        shown: Json = {}
        for name, value in published(job).items():
            shown_name = self._redactor.text(name)
            self._masked[shown_name] = self._are_secret or self._redactor.finds_in([name, value])
            if self._are_secret or len(json.dumps(value)) > MAX_ARTIFACT_BYTES:
                omitted.append(shown_name)
            else:
                shown[shown_name] = self._redactor.value(value) if self._masked[shown_name] else value
        for name in omitted:
            self._shown.pop(name, None)
        self._shown, left_out = cap_artifacts(self._shown | shown)
        self._omitted += sorted(omitted + left_out)

    def add_unread(self) -> None:
        self._has_gaps = True

    @property
    def fields(self) -> Json:
        return {"artifacts": self._shown or None, "artifactsOmitted": _for_status(self._omitted) or None}

    @property
    def record(self) -> Json:
        """For `status.launch`. It tells a `run_ref` how far the copy can stand in for a job that it cannot read."""
        altered = [name for name, value in self._shown.items() if self._masked[name] or not is_stored_exactly(value)]
        return {"altered": altered, "hasGaps": self._has_gaps}

    @property
    def masked(self) -> list[str]:
        return _for_status(filter(self._masked.get, self._masked))

    @property
    def hidden_note(self) -> str:
        names = first_of(f'"{name}"' for name in dict.fromkeys(self._hiding_jobs))
        return names and f"AWX hides the artifacts of {names}, because `_ansible_no_log` was set among them."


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


def mask_artifacts(redactor: Redactor, artifacts: object) -> None:
    """Numbers too, because a PIN is as secret as a password."""
    if isinstance(artifacts, dict | list):
        for item in artifacts.values() if isinstance(artifacts, dict) else artifacts:
            mask_artifacts(redactor, item)
    else:
        redactor.add(json.dumps(artifacts) if type(artifacts) in (int, float) else artifacts)


def mask_own_artifacts(awx: Awx, job: Json) -> bool:
    """Keeps their values out of all that is printed or reported from now on. False if some are not known."""
    are_known = True
    for part in parts_of(awx, job):
        detail = job if part is job else detail_of(awx, part)
        are_known &= not (is_unread(part, detail) or are_hidden(detail) or LEFT_OUT in detail)
        mask_artifacts(awx.redactor, published(detail) if are_known else None)
    return are_known


def _for_status(names: Iterable[str]) -> list[str]:
    return [shorten(name, 100) for name in list(dict.fromkeys(names))[:MAX_OMITTED_NAMES]]
