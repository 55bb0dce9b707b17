"""Printing a run's output: from its runner's log while there is one, and otherwise from AWX."""

from belfry.documents import Json
from belfry.kube.client import KubeError
from belfry.problems import PermanentError, Problem, TransientError
from belfry.runs.run import Run

from ..text import say
from .awx_output import print_from_awx
from .display import JobOutput
from .pod_log import SILENCE_SECONDS, PodLog, newest_pod
from .session import Session, reference_to
from .states import state_of
from .waiting import Waiter, if_left, report

_RUNNERS_OWN = "[belfry] "


class RunOutput:
    def __init__(self, session: Session, run: Run, timeout: int = 0) -> None:
        self._session, self._run = session, run
        self._waiter = Waiter(session, run, timeout)
        self._log: PodLog | None = None
        self._has_printed = False

    def follow(self) -> None:
        """Until the run has ended. `print_rest` has the last lines."""
        while not self._has_ended():
            self._waiter.until(lambda: self._has_ended() or self._pod())
            if pod := not self._has_ended() and self._pod():
                try:
                    self._print_new(pod, follow=True)
                except KubeError as refusal:
                    self._waiter.say_once(refusal.message)
                self._waiter.pause()
                self._waiter.tell_obstacles()

    def print_rest(self, *, unmasked: bool = False) -> None:
        try:
            if pod := newest_pod(self._run):
                self._print_new(pod, follow=False)
                return
        except (KubeError, TransientError) as trouble:
            say(trouble.message)
        if self._has_printed:
            command = self._session.command("logs", self._run.name, "--from-awx")
            say(f"The runner's log may have had more. For the whole output: {command}")
        elif self._run.job_id:
            print_from_awx(self._run, unmasked=unmasked)
        else:
            raise PermanentError("NoOutput", f"{reference_to(self._run)} has no job. {state_of(self._run).message}")

    def _has_ended(self) -> bool:
        return state_of(self._run).has_ended

    def _pod(self) -> Json | None:
        try:
            return newest_pod(self._run)
        except (KubeError, TransientError) as trouble:
            self._waiter.say_once(trouble.message)
            return None

    def _print_new(self, pod: Json, *, follow: bool) -> None:
        if self._log is None or self._log.uid != pod["metadata"]["uid"]:
            if self._has_printed:
                say("Another runner has taken over, and prints the same job's output from its beginning.")
            self._log = PodLog(self._run, pod)
        output = JobOutput()
        for line in self._log.new_lines(follow=follow, silence=max(1, min(SILENCE_SECONDS, self._waiter.seconds_left))):
            if not (self._has_printed or line.startswith(_RUNNERS_OWN) or "byOldRunner" in self._run.intent):
                command = self._session.command("logs", self._run.name, "--from-awx")
                say(f"Kubernetes has kept only the end of this log. For the whole output: {command}")
            self._has_printed = True
            output.write(line)
            if follow and self._waiter.seconds_left <= 0:
                return


def follow_to_result(session: Session, run: Run, timeout: int) -> int:
    """The exit code is the run's result, also if its output cannot be had."""
    output = RunOutput(session, run, timeout)
    with if_left(how_to_stop(session, run.name)):
        output.follow()
    try:
        if run.job_id:
            output.print_rest()
    except Problem as problem:
        say(problem.message)
    return report(run, is_result=False) or int(not run.job_id)


def how_to_stop(session: Session, name: str) -> str:
    return (
        f"The run was not canceled.\n  To follow it: {session.command('logs', '-f', name)}"
        f"\n  To cancel it: {session.command('cancel', name)}"
    )


def start(session: Session, manifest: Json, *, wait: bool, timeout: int) -> int:
    """Creates a run."""
    name = manifest["metadata"]["name"]
    try:
        run = Run(session.kube, session.create(manifest).document)
    except (KeyboardInterrupt, TransientError):
        say(f"The run may have been created. To see: {session.command('status', name)}")
        raise
    if not wait:
        print(reference_to(run))
        return 0
    say(f"{reference_to(run)} created")
    return follow_to_result(session, run, timeout)
