"""The runner's loop: launch, follow, and bear trouble for as long as the run allows."""

import os
import signal
import sys
import time
from types import FrameType

from belfry import settings
from belfry.awx.lookup import NotInAwx
from belfry.conditions import Outcome, Phase
from belfry.documents import seconds_since
from belfry.kube.client import Conflict, Kube, KubeError
from belfry.kube.resource import Gone
from belfry.problems import Problem, TransientError, describe_bug, pause_after
from belfry.reasons import Trait
from belfry.runs.awx_jobs import CONTACT_DEADLINE_SECONDS, JobDeleted
from belfry.runs.run import Run
from belfry.runs.runner_health import EXIT_UNSUCCESSFUL
from belfry.runs.status import gave_up, report_error, report_job_gone, report_waiting, retire

from .follower import Follower
from .launcher import Launcher, Superseded
from .mounts import Mounts

EXIT_TERMINATED = 143


class Runner:
    def __init__(self, run: Run, generation: int) -> None:
        self._run = run
        self._mounts = Mounts(run)
        self._launcher = Launcher(
            run, self._mounts.launch_request, generation=generation, settle_seconds=settings.launch_settle_seconds()
        )
        self._follower = Follower(run)
        self._launched = False
        self._failures = 0
        self._stopping = False

    def stop(self, _signal: int, _frame: FrameType | None) -> None:
        """In the middle of a launch, first puts its result on record."""
        self._stopping = True
        if not self._launcher.knows_more_than_status:
            sys.exit(EXIT_TERMINATED)

    def work(self) -> None:
        """Returns when the run's end is on record, or in the operator's hands."""
        cluster_failures = 0
        while not self._stopping or self._launcher.knows_more_than_status:
            try:
                pause = self._step()
                cluster_failures = 0
            except Conflict:
                pause = 0.1
            except TransientError as problem:
                # Nothing can be recorded without the API server, so there is no point in giving up.
                cluster_failures += 1
                pause = pause_after(cluster_failures, problem)
                say(problem.message)
            if pause is None:
                return
            time.sleep(pause)
        sys.exit(EXIT_TERMINATED)

    def _step(self) -> float | None:
        run = self._run
        try:
            pause = self._advance()
        except Problem as problem:
            if problem.reason == "ClusterUnavailable":
                raise
            pause = self._bear(problem)
        else:
            self._failures = 0
        if pause is None and (run.finished or run.owes_artifacts):
            say(run.status["message"])
        return pause

    def _advance(self) -> float | None:
        awx = self._mounts.awx()
        if self._launched:
            self._mounts.mask_other_runs_artifacts(awx)
            return self._follower.step(awx)
        pause = self._launcher.step(awx)
        self._launched = pause is None
        return pause or 0.0

    def _bear(self, problem: Problem) -> float | None:
        run = self._run
        run.refresh()
        if run.finished or run.owes_artifacts:
            raise Superseded
        if run.job_id and self._follower.seconds_left <= 0 and not isinstance(problem, JobDeleted):
            problem = self._follower.timeout()
        if isinstance(problem, NotInAwx) and not run.intent:
            self._hand_over(problem)
        elif isinstance(problem, JobDeleted):
            report_job_gone(run, problem)
        # After a launch even a 401 may pass, when the rotated token arrives.
        elif isinstance(problem, TransientError) or (run.intent and not problem.has(Trait.ENDS_LAUNCHED_RUN)):
            return self._wait_out(problem)
        else:
            report_error(run, problem)
        return None

    def _wait_out(self, problem: Problem) -> float | None:
        run = self._run
        limit = CONTACT_DEADLINE_SECONDS if run.intent else run.seconds("start_deadline")
        waited = seconds_since(run.status["waitingSince"]) if "waitingSince" in run.status else 0
        if waited >= limit:
            report_error(run, gave_up(problem, limit, "" if run.intent else "start_deadline"))
            return None
        self._failures += 1
        message = f"{problem.message} The run waits for up to {limit} s."
        say(message)
        report_waiting(run, Outcome(Phase.WAITING, problem.reason, message, warning=True), bounded=True)
        left = min(limit - waited, self._follower.seconds_left)
        return max(0.0, min(pause_after(self._failures, problem), left))

    def _hand_over(self, problem: Problem) -> None:
        """The operator decides whether to wait: a resource in this namespace may be about to create the object."""
        say(problem.message)
        run = self._run
        run.write_status(
            {"k8sJob": {**run.runner_record, "notFound": {"reason": problem.reason, "message": str(problem)}}}
        )
        run.nudge("something is not in AWX")


def say(line: str) -> None:
    print(f"[belfry] {line}")


def main() -> int:
    sys.stdout.reconfigure(line_buffering=True, errors="replace")  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(EXIT_TERMINATED))
    kind, namespace, name, uid = os.environ["BELFRY_RUN"].split("/")
    reference = {"kind": kind, "metadata": {"namespace": namespace, "name": name, "uid": uid}}
    try:
        run = Run.live(Kube.from_environment(), reference)
        runner = Runner(run, int(os.environ["BELFRY_RUN_GENERATION"]))
        signal.signal(signal.SIGTERM, runner.stop)
        runner.work()
        if run.finished:
            retire(run)
    except (Superseded, Gone):
        say("The run has ended, changed or been deleted, so there is nothing to do here.")
        return 0
    except Exception as error:
        say(error.message if isinstance(error, Problem | KubeError) else describe_bug(error))
        return 1
    return 0 if run.result_reason == "Successful" or run.owes_artifacts else EXIT_UNSUCCESSFUL
