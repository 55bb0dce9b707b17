"""One run, one launch. AWX has no idempotency key, so the run's status records the intent before the POST.

Each step is one move of the protocol, and the process may die between or inside any of them.
"""

import os
import time
from collections.abc import Callable

from belfry.api.names import JOB_ID_LABEL
from belfry.api.triggers import LAUNCH_ANNOTATION
from belfry.awx.client import Awx, AwxRefused
from belfry.awx.transport import NoReply, ReplyTooLarge
from belfry.conditions import Outcome, Phase, status_for
from belfry.documents import Json, timestamp
from belfry.problems import PermanentError, Problem
from belfry.runs.awx_jobs import MARKER, Markers, identity_of, job_url, newest_job_id, own_user_id, search_for_launch
from belfry.runs.edits import spec_record
from belfry.runs.run import Run
from belfry.runs.status import NOT_LAUNCHED_CANCEL, report_unlaunched

from .request import LaunchRequest, explain_refusal

# An intent older than this is withdrawn unsent, so that a successor knows how late a POST can begin.
MAX_SEND_DELAY_SECONDS = 10
# A launch is the slowest call, and giving up on it costs the most.
MIN_LAUNCH_TIMEOUT_SECONDS = 60
# AWX lists a new job only after about half a second.
FIRST_LOOK_SECONDS = 2
MAX_LOOK_SECONDS = 10


class Superseded(Exception):
    """The run has changed or ended, and this runner has nothing more to do."""


class Launcher:
    def __init__(
        self,
        run: Run,
        prepare: Callable[[Awx], LaunchRequest],
        *,
        generation: int,
        settle_seconds: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._run = run
        self._prepare = prepare
        self._generation = generation
        self._settle_seconds = settle_seconds
        self._clock = clock
        # The request whose intent is on record and which has not been sent, with the time of that record.
        self._armed: tuple[LaunchRequest, float] | None = None
        # The job that AWX has and the status does not have yet.
        self._launched: Json | None = None
        # An attempt that surely launched nothing, whose intent is still to be withdrawn.
        self._void: str | None = None
        # For each attempt in doubt, when we noticed it and when it is surely over.
        self._doubts: dict[str, tuple[float, float]] = {}
        self._markers: Markers = {}

    @property
    def knows_more_than_status(self) -> bool:
        """While true, stopping would leave the next runner in doubt."""
        return bool(self._armed or self._launched or self._void)

    def step(self, awx: Awx) -> float | None:
        """Returns the seconds to pause before the next step, or None once the job's id is on record."""
        if self._armed:
            return self._send(awx, *self._armed)
        self._run.refresh()
        if self._launched:
            self._record(awx, self._launched)
        if self._void:
            self._withdraw()
        if self._run.job_id:
            return None
        if self._run.finished:
            raise Superseded
        return self._resolve_doubt(awx) if self._run.intent else self._arm(awx)

    def _arm(self, awx: Awx) -> float:
        run = self._run
        self._check_still_wanted()
        request = self._prepare(awx)
        spec = spec_record(run)
        intent = {
            "attempt": os.urandom(8).hex(),
            "path": request.path,
            "templateId": request.template_id,
            "marked": request.marked,
            "host": awx.connection.host,
            "userId": own_user_id(awx),
            "afterJobId": newest_job_id(awx, request.template_id),
            "connectionSecret": run.secret_name,
            "waitTimeout": run.seconds("job_wait_timeout"),
            "requestedAt": timestamp(),
            "artifactsTo": run.artifacts_target or None,
            **(request.facts or {}),
        }
        run.refresh()
        if run.intent:
            return 0
        self._check_still_wanted()
        began = self._clock()
        # If this write lands but its reply is lost, the next step withdraws it.
        self._void = str(intent["attempt"])
        # The Event follows the POST, so that nothing comes between the intent and the launch.
        launching = status_for(self._launching(), run.generation, run.status)
        run.write_status({**launching, **spec, "state": "starting", "launch": intent, "waitingSince": None})
        self._armed, self._void = (request, began), None
        return 0

    def _launching(self) -> Outcome:
        return Outcome(Phase.WORKING, "Launching", f'Asking AWX to launch "{self._run.template_name}".')

    def _check_still_wanted(self) -> None:
        if self._run.finished or self._run.deleting:
            raise Superseded
        if self._run.wants_cancel:
            raise NOT_LAUNCHED_CANCEL
        # This pod's volumes were made for its generation; the operator starts another for a new one.
        if self._run.generation != self._generation:
            raise Superseded

    def _send(self, awx: Awx, request: LaunchRequest, began: float) -> float:
        attempt = self._run.intent["attempt"]
        try:
            if self._clock() - began > MAX_SEND_DELAY_SECONDS or awx.connection.host != self._run.intent["host"]:
                self._void = attempt
                return 0
            job = awx.post(request.path, request.body, timeout=max(awx.timeout, MIN_LAUNCH_TIMEOUT_SECONDS))
            self._launched = job
        except (NoReply, ReplyTooLarge):
            self._doubts[attempt] = (self._clock(), self._clock() + self._settle_seconds)
            return FIRST_LOOK_SECONDS
        except Problem as problem:
            self._void = attempt
            self._withdraw()
            raise explain_refusal(problem) if isinstance(problem, AwxRefused) else problem from None
        finally:
            self._armed = None
        self._run.event("Launching", self._launching().message)
        for reason, message in request.warnings.items():
            self._run.event(reason, message, warning=True)
        return 0

    def _record(self, awx: Awx, job: Json) -> None:
        run = self._run
        url = job_url(awx, job)

        def write() -> None:
            if run.job_id in (None, job["id"]):
                facts = identity_of(job) | {"launchedAt": timestamp(), "ignoredFields": _ignored_in(job) or None}
                run.write_status({"id": job["id"], "url": url, "launch": run.intent | facts, "waitingSince": None})
            else:
                message = f"AWX took longer than the settle time to accept a launch, and also runs {url}."
                run.event("LaunchedTwice", message, warning=True)

        run.retry_on_conflict(write)
        self._launched = None
        run.mark(labels={JOB_ID_LABEL: str(run.job_id)}, annotations={LAUNCH_ANNOTATION: run.intent.get("digest")})

    def _withdraw(self) -> None:
        run = self._run

        def write() -> None:
            if run.intent.get("attempt") == self._void and not run.job_id:
                run.write_status({"launch": None})

        run.retry_on_conflict(write)
        self._void = None

    def _resolve_doubt(self, awx: Awx) -> float:
        """There is an intent and no id: adopt the job by its marker, prove that there is none, or give up."""
        run = self._run
        now = self._clock()
        attempt = run.intent["attempt"]
        noticed, over = self._doubts.setdefault(attempt, (now, now + MAX_SEND_DELAY_SECONDS + self._settle_seconds))
        search = search_for_launch(awx, run, self._markers)
        if search.ours:
            self._launched = search.ours
            return 0
        if search.candidates:
            links = ", ".join(job_url(awx, job) for job in search.candidates[:10])
            cure = (
                "AWX gives a relaunch no variables of its own, so look at the job there."
                if "relaunchOf" in run.intent
                else "Set `ask_variables_on_launch` to avoid this."
            )
            raise PermanentError(
                "LaunchUnconfirmed",
                "The reply to the launch was lost, and no variable tells which job is this run's. "
                f"It was not launched again; it may be: {links}. {cure}",
            )
        # Only a search that began after the attempt was over proves anything.
        if now >= over:
            self._void = attempt
            return 0
        message = "AWX did not confirm the launch. Looking for the job, and launching only if there is surely none."
        report_unlaunched(run, Outcome(Phase.WORKING, "ConfirmingLaunch", message))
        return min(over - now, max(FIRST_LOOK_SECONDS, min(now - noticed, MAX_LOOK_SECONDS)))


def _ignored_in(reply: Json) -> list[str]:
    """The fields that AWX has dropped, because the template changed after it was checked."""
    ignored: Json = reply.get("ignored_fields") or {}
    return sorted(name for name, value in ignored.items() if name != "extra_vars" or set(value) != {MARKER})
