"""The sweep's pass over runs: dead runners, arrived Secrets, passed deadlines, and finished runs that changed."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from .. import settings
from ..api.names import (
    API_VERSION,
    EXPIRY_ANNOTATION,
    FINISHED_LABEL,
    GENERATION_ANNOTATION,
    RUN_LABEL,
    STATE_LABEL,
)
from ..api.runs import RUN_KINDS
from ..conditions import Outcome, Phase
from ..documents import Json, seconds_since
from ..kube.client import Kube, KubeError, path_to
from ..kube.recreation import is_from_flux
from ..kube.resource import Gone
from ..kube.single_try import SingleTry
from ..kube.snapshot import Snapshot
from ..objects.reporting.wakeups import forget_awaited
from ..problems import Problem, describe_bug
from ..reasons import Trait
from ..runs.awaiting import ask_to_be_woken
from ..runs.dependencies import Waits, readable_dependencies
from ..runs.expiry import is_managed
from ..runs.plan import Runners, RunPlan, plan_for
from ..runs.rebuilding import is_asked_for, may_be_asked_for
from ..runs.run import Run
from ..runs.runner_health import is_stranded
from ..runs.runner_job import COMPONENT, COMPONENT_LABEL
from ..runs.steps import jobs_named_for
from ..triggers.due_work import DueWork
from .flux_launches import record_launches
from .old_rights import remove_old_rights
from .run_metrics import RunTally

# Runs whose Job Kubernetes would not create are retried this many at a time, oldest first: each try costs a reconcile.
RETRIES_PER_SWEEP = 10
UIDS_PER_LIST = 200


class RunSweep:
    """One namespace's, or the cluster's. Trouble with one list or one run becomes a note, and the rest goes on."""

    def __init__(self, kube: Kube, namespace: str | None, tally: RunTally) -> None:
        self._kube = kube
        self._namespace = namespace
        self._tally = tally
        self._place = f"namespace {namespace}" if namespace else "the cluster"
        # A webhook that fails for many runs must not cost each of them the pauses between tries.
        self._single_try = SingleTry(kube)
        self._retries: Counter[str] = Counter()
        self._notes: list[str] = []

    def sweep(self) -> list[str]:
        """Returns a line for each thing that it did, or could not do."""
        open_runs = {run.uid: run for run in self._list(finished=False)}
        with self._on_its_own(f"The open runs in {self._place} were not swept"):
            self._sweep_open(list(open_runs.values()))
        needed = {(run.namespace, each.name) for run in open_runs.values() for each in readable_dependencies(run)}
        runner_pods: dict[str, str] | None = None
        from_flux = []
        for run in self._list(finished=True):
            # One that finished between the two lists is left for the next sweep.
            if run.uid in open_runs:
                continue
            if runner_pods is None:
                runner_pods = self._unended_runner_pods()
            self._count(run, finished=True)
            if is_from_flux(run) and run.labels[FINISHED_LABEL] == run.uid:
                from_flux.append(run)
            if run.uid in runner_pods:
                self._tend(run, partial(remove_stranded_runner, pod_name=runner_pods[run.uid]))
            self._tend(run, partial(sweep_finished, is_needed=(run.namespace, run.name) in needed))
        with self._on_its_own(f"The launches of Flux's runs in {self._place} were not recorded"):
            self._notes.extend(record_launches(self._kube, from_flux))
        with self._on_its_own(f"The old operator's rights in {self._place} were not checked"):
            self._notes.extend(remove_old_rights(self._kube, self._namespace))
        return self._notes

    def _list(self, *, finished: bool) -> Iterator[Run]:
        """Finished runs are many, so only their metadata is read."""
        selector = FINISHED_LABEL if finished else f"!{FINISHED_LABEL}"
        for kind in RUN_KINDS:
            path = path_to(API_VERSION, kind, self._namespace)
            try:
                for item in self._kube.list(path, labels=selector, metadata_only=finished):
                    yield Run(self._single_try, {**item, "kind": kind})
            except (KubeError, Problem) as error:
                self._tally.is_complete = False
                self._notes.append(f"The {kind}s in {self._place} were not swept: {error.message}")

    def _unended_runner_pods(self) -> dict[str, str]:
        """Their names, by the UID of the run."""
        with self._on_its_own(f"The runner pods in {self._place} were not checked"):
            pods = self._kube.list(
                path_to("v1", "Pod", self._namespace),
                labels=f"{RUN_LABEL},{COMPONENT_LABEL}={COMPONENT}",
                fields="status.phase!=Succeeded,status.phase!=Failed",
                metadata_only=True,
            )
            return {pod["metadata"]["labels"][RUN_LABEL]: pod["metadata"]["name"] for pod in pods}
        return {}

    def _sweep_open(self, runs: list[Run]) -> None:
        for run in runs:
            self._count(run, finished=False)
        # A run without a status is still in the runtime's queue.
        runs = sorted((run for run in runs if run.status), key=lambda run: run.metadata["creationTimestamp"])
        jobs = _by_run(self._kube, path_to("batch/v1", "Job", self._namespace), runs)
        pods = _by_run(self._kube, path_to("v1", "Pod", self._namespace), runs)
        snapshot = Snapshot(self._kube)
        due_work = DueWork(snapshot)
        waits = Waits(snapshot, due_work.busy_trigger)
        nudge_if_due = partial(self._nudge_if_due, snapshot=snapshot, due_work=due_work, waits=waits)
        for run in runs:
            self._tend(run, partial(nudge_if_due, jobs=jobs[run.uid], pods=pods[run.uid]))

    def _nudge_if_due(
        self, run: Run, snapshot: Kube, due_work: DueWork, waits: Waits, jobs: list[Json], pods: list[Json]
    ) -> str | None:
        # The old operator's Jobs have no label of ours.
        jobs = jobs_named_for(run) if run.intent.get("byOldRunner") else jobs
        ask_to_be_woken(snapshot, run, annotate=False)
        plan = plan_for(snapshot, run, Runners.among(run, jobs, pods), due_work.busy_trigger, waits)
        if plan.step == "start" and Trait.HOLDS_UP_RUNNER.is_of(run.reason):
            self._retries[run.namespace] += 1
            if self._retries[run.namespace] > RETRIES_PER_SWEEP:
                return None
        # A runner that works cancels its job itself.
        if run.owes_cancel and plan.step != "leave":
            return _nudge(run, "its job is still to be canceled")
        return _nudge(run, _why(plan)) if is_news(run, plan, has_job=bool(jobs)) else None

    def _count(self, run: Run, *, finished: bool) -> None:
        with self._on_its_own(f"{_title(run)} was not counted"):
            self._tally.note(run, finished=finished)

    def _tend(self, run: Run, work: Callable[[Run], str | None]) -> None:
        with self._on_its_own(f"{_title(run)} was not swept"):
            if did := work(run):
                self._notes.append(f"{_title(run)}: {did}")

    @contextlib.contextmanager
    def _on_its_own(self, failure: str) -> Iterator[None]:
        try:
            yield
        except Gone:
            pass
        except (KubeError, Problem) as error:
            self._notes.append(f"{failure}: {error.message}")
        # Tenants may write status, and one that is mangled must not stop the sweep for everyone.
        except Exception as error:
            self._notes.append(f"{failure}: {describe_bug(error)}")


def sweep_finished(run: Run, *, is_needed: bool = False) -> str | None:
    """The watch's selector hides these runs, deletions and edits included, so some must be brought back into it.

    One that an open run depends on is needed, and outlives its `ttl_after_finished`.
    """
    if run.labels.get(FINISHED_LABEL, run.uid) != run.uid:
        why = "its finished label was copied from another run"
    elif run.deleting:
        why = "it is being deleted" if run.has_finalizer else ""
    elif run.annotations.get(GENERATION_ANNOTATION) != str(run.generation):
        why = "it was edited"
    elif may_be_asked_for(run) and is_asked_for(Run.live(run.kube, run.document)):
        why = "its launch was asked for"
    else:
        return None if is_needed else _delete_if_expired(run)
    return _nudge(run, why, {FINISHED_LABEL: None, STATE_LABEL: None}) if why else None


def remove_stranded_runner(run: Run, pod_name: str) -> str | None:
    """The operator may not stop a container or delete a pod, so the Job goes, and its log with it."""
    pod = run.kube.get(path_to("v1", "Pod", run.namespace, pod_name))
    if pod is None or not is_stranded(pod):
        return None
    runners = Runners.among(run, jobs_named_for(run), [pod])
    job = runners.job or runners.old_job
    if job is None or not runners.pods:
        return None
    run.kube.delete(path_to("batch/v1", "Job", run.namespace, job["metadata"]["name"]), job["metadata"]["uid"])
    message = (
        f"Deleted the runner Job {job['metadata']['name']}, because a sidecar kept its pod from ending. "
        "To keep the log, turn off sidecar injection in spec.runner, or use native sidecars."
    )
    run.event("RunnerRemoved", message)
    return "deleted its runner Job, which a sidecar kept from ending"


def is_news(run: Run, plan: RunPlan, *, has_job: bool) -> bool:
    if plan.step in ("wait", "queue", "hold") and plan.problem:
        # What Kubernetes says about a pod changes its wording all the time.
        if has_job:
            return run.reason != plan.problem.reason
        return not run.says(Outcome(Phase.WAITING, plan.problem.reason, plan.problem.message))
    return plan.step != "leave"


def _why(plan: RunPlan) -> str:
    return plan.problem.reason if plan.problem else f"it is ready to {plan.step}"


def _by_run(kube: Kube, path: str, runs: list[Run]) -> defaultdict[str, list[Json]]:
    """Asks by UID, so that the Jobs and pods that finished runs left behind are not read."""
    found: defaultdict[str, list[Json]] = defaultdict(list)
    for start in range(0, len(runs), UIDS_PER_LIST):
        uids = ",".join(run.uid for run in runs[start : start + UIDS_PER_LIST])
        for item in kube.list(path, labels=f"{RUN_LABEL} in ({uids})"):
            item["metadata"].pop("managedFields", None)
            found[item["metadata"]["labels"][RUN_LABEL]].append(item)
    return found


def _title(run: Run) -> str:
    return f"{run.kind} {run.namespace}/{run.name}"


def _nudge(run: Run, why: str, labels: Json | None = None) -> str:
    run.nudge(why, labels=labels)
    return why


def _delete_if_expired(run: Run) -> str | None:
    try:
        expired = seconds_since(run.annotations[EXPIRY_ANNOTATION]) >= 0
    except (KeyError, ValueError, TypeError):
        return None
    if not expired or is_managed(run):
        return None
    run.kube.delete(run.path, run.uid)
    return "deleted after ttl_after_finished"


def sweep_runs(kube: Kube) -> list[str]:
    # This is the first pass of a sweep. Whatever still waits says so again, in this pass or a later one.
    forget_awaited()
    tally = RunTally()
    notes = [note for namespace in settings.watched_namespaces() for note in RunSweep(kube, namespace, tally).sweep()]
    tally.publish()
    return notes
