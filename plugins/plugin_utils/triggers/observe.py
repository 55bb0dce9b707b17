"""Reading the facts about triggers from the cluster."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from .. import settings
from ..api.names import API_VERSION, FINISHED_LABEL, JOB_ID_LABEL, STATE_LABEL
from ..api.runs import RUN_KINDS
from ..api.triggers import (
    ADDRESS_ANNOTATION,
    LAUNCH_ANNOTATION,
    OBJECT_UID_ANNOTATION,
    RELAUNCH_ANNOTATION,
    REPLACED_ANNOTATION,
    REQUEST_ANNOTATION,
    RETRY_ANNOTATION,
    TRIGGER_LABEL,
    TRIGGER_UID_ANNOTATION,
    UNRECORDED_ANNOTATION,
)
from ..conditions import condition_in
from ..kube.client import Kube, KubeError, path_to
from ..kube.recreation import is_skipped, recreation_hold
from ..kube.resource import Gone, Resource
from ..kube.snapshot import Snapshot
from ..problems import Problem, TransientError
from ..runs.plan import RESTORE_LABELS
from ..runs.run import Run
from .facts import Facts, RunFacts
from .failures import awaits_trouble, listed_failures
from .for_each import ObjectLister
from .inputs import stamp_inputs
from .manifest import label_value
from .record import Record, as_moment
from .spec import TriggerSpec, read_spec


class Observer:
    """Serves any number of triggers, and reads what they share once.

    The triggers must have been read before it is made. A run is created before status names it, so a run that status
    names and that the later list lacks has really been deleted.
    """

    def __init__(self, kube: Kube, namespace: str | None, trigger_name: str = "") -> None:
        self._kube = kube
        self._sources = Snapshot(kube)
        self._lister = ObjectLister(kube)
        self._runs: defaultdict[tuple[str, str], dict[str, Run]] = defaultdict(dict)
        selector = f"{TRIGGER_LABEL}={label_value(trigger_name)}" if trigger_name else TRIGGER_LABEL
        for kind in RUN_KINDS:
            for item in kube.list(path_to(API_VERSION, kind, namespace), labels=selector, metadata_only=True):
                item["metadata"].pop("managedFields", None)
                run = Run(kube, item | {"kind": kind})
                self._runs[run.namespace, run.labels[TRIGGER_LABEL]][run.name] = run

    def facts(self, trigger: Resource, now: float) -> Facts:
        metadata, record = trigger.metadata, Record.of(trigger.status)
        facts = Facts(
            now=now,
            namespace=trigger.namespace,
            name=trigger.name,
            uid=trigger.uid,
            created=as_moment(metadata["creationTimestamp"]),
            deleted=as_moment(metadata["deletionTimestamp"]) if trigger.deleting else None,
            is_restored=any(label in trigger.labels for label in RESTORE_LABELS),
            request=trigger.annotations.get(REQUEST_ANNOTATION, "").strip(),
            retry_request=trigger.annotations.get(RETRY_ANNOTATION, "").strip(),
            is_rebuilding=settings.is_rebuilding(),
            status=trigger.status,
            still_due=frozenset(each.template_field for each in record.targets.values() if awaits_trouble(each)),
        )
        self._add_runs(facts, trigger.namespace, record)
        try:
            spec = read_spec(trigger.spec, trigger.name, deleting=trigger.deleting)
            if spec.schedule:
                spec.schedule.after(now)
            facts.spec = spec
            if not (spec.suspend or record.cause.trigger_uid or facts.is_rebuilding) and _repeats_if_recreated(spec):
                if hold := recreation_hold(self._sources, trigger):
                    raise hold
                facts.is_rebuilding = is_skipped(self._sources, trigger)
            if spec.suspend:
                # They are only counted, so trouble with them can wait.
                with contextlib.suppress(Problem, KubeError):
                    self._add_objects(facts, spec, record)
            else:
                self._add_inputs(facts, spec)
                self._add_objects(facts, spec, record)
        except Problem as problem:
            facts.trouble = problem
        except KubeError as refusal:
            facts.trouble = TransientError("ClusterRefused", f"Kubernetes refused the operator: {refusal.message}")
        self._add_messages(facts, record)
        return facts

    def _add_inputs(self, facts: Facts, spec: TriggerSpec) -> None:
        if spec.run_template and spec.run_on_change:
            facts.inputs = stamp_inputs(self._sources, facts.namespace, spec.run_template)

    def _add_objects(self, facts: Facts, spec: TriggerSpec, record: Record) -> None:
        if spec.for_each:
            recorded = {uid for uid, target in record.targets.items() if uid and not target.is_gone}
            facts.objects = self._lister.objects(facts.namespace, spec.for_each, recorded)

    def _add_runs(self, facts: Facts, namespace: str, record: Record) -> None:
        """Runs are many, so only those whose words are needed are read whole."""
        runs = self._runs[namespace, label_value(facts.name)]
        followed = {target.run for target in record.targets.values() if target.state == "running"}
        for run in runs.values():
            found = _facts_of(run)
            has_failed = run.name in followed and found.has_failed
            is_last = run.name == record.last_run.get("name")
            try:
                if (
                    has_failed
                    or (facts.deleted and run.name in followed)
                    or (is_last and (run.name in followed or found.state != record.last_run["state"]))
                ):
                    run.refresh()
                    found = _with_status(run)
            except Gone:
                continue
            facts.runs[run.name] = found
        if deleted := followed - facts.runs.keys():
            facts.succeeded = frozenset(self._successes(namespace)) & deleted

    def _add_messages(self, facts: Facts, record: Record) -> None:
        """For the failures that come to be listed now that others have been put right."""
        runs = self._runs[facts.namespace, label_value(facts.name)]
        failed = (each for each in record.targets.values() if each.state == "failed")
        still_failed = {
            each.uid: each for each in failed if (run := facts.runs.get(each.run)) is None or run.has_failed
        }
        for target in listed_failures(facts, replace(record, targets=still_failed)):
            if not target.message and target.run in facts.runs:
                with contextlib.suppress(Gone):
                    runs[target.run].refresh()
                    facts.runs[target.run] = _with_status(runs[target.run])

    def _successes(self, namespace: str) -> Iterable[str]:
        """A run's Events outlast it for a while."""
        fields = f"reason=Successful,involvedObject.apiVersion={API_VERSION}"
        events = self._sources.list(path_to("v1", "Event", namespace), fields=fields)
        return (event["involvedObject"]["name"] for event in events)


def _repeats_if_recreated(spec: TriggerSpec) -> bool:
    """A trigger's own `on_delete` has undone its work, and a schedule alone launches nothing at creation."""
    return bool(spec.for_each) or (spec.run_on_change and not spec.on_delete)


def _facts_of(run: Run) -> RunFacts:
    annotations, is_finished = run.annotations, run.labels.get(FINISHED_LABEL) == run.uid
    state = "successful" if RELAUNCH_ANNOTATION in annotations else run.labels.get(STATE_LABEL, "error")
    return RunFacts(
        kind=run.kind,
        name=run.name,
        uid=run.uid,
        trigger_uid=annotations.get(TRIGGER_UID_ANNOTATION, ""),
        object_uid=annotations.get(OBJECT_UID_ANNOTATION, ""),
        created=as_moment(run.metadata["creationTimestamp"]),
        is_finished=is_finished,
        is_unrecorded=UNRECORDED_ANNOTATION in annotations,
        is_canceled=REPLACED_ANNOTATION in annotations,
        is_deleting=run.deleting,
        state=state if is_finished else "",
        launch_digest=annotations.get(LAUNCH_ANNOTATION, ""),
        is_launched=JOB_ID_LABEL in run.labels,
        address=annotations.get(ADDRESS_ANNOTATION, ""),
    )


def _with_status(run: Run) -> RunFacts:
    found = _facts_of(run)
    if found.is_finished and (relaunch := run.annotations.get(RELAUNCH_ANNOTATION)):
        return found._replace(reason="Successful", message=f"It failed, but its relaunch {relaunch} succeeded.")
    # A job that matched no host has succeeded for RHACM, but not for a trigger.
    result = condition_in(run.status, "Ready" if run.reason == "NoHostsMatched" else "Successful")
    return found._replace(
        is_canceled=found.is_canceled or bool(run.option("cancel")),
        state=found.state or run.status.get("state", "waiting"),
        # Until the label is there, the runner has yet to say what it launched with.
        is_launched=found.is_launched or (found.is_finished and bool(run.intent or run.job_id)),
        reason=result.get("reason", ""),
        message=result.get("message", ""),
        url=run.status.get("url", ""),
        ended=condition_in(run.status, "Reconciling").get("lastTransitionTime", "") if run.finished else "",
    )
