"""What a run waits for: `depends_on`, the runs in `extra_vars_from`, and the run that it relaunches."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..api.names import API_VERSION, FINISHED_LABEL
from ..api.runs import RUN_KINDS
from ..api.triggers import REQUEST_ANNOTATION, TAKEN_AS_RUN, TRIGGER_LABEL
from ..conditions import condition_in
from ..documents import Json, quoted, shorten
from ..kube.client import Kube, path_to
from ..kube.resource import Resource
from ..problems import PermanentError, TransientError, invalid_spec
from .due_objects import has_write_due
from .rebuilding import is_asked_for
from .run import TRIGGER_KIND, Run
from .runner_health import Hindrance

MAX_QUOTED_LENGTH = 600
_WORKING_KINDS = (*RUN_KINDS, TRIGGER_KIND)

# Takes a trigger, and the UID of one to leave out. Gives the trigger itself if it has work due that its status does
# not show, or else one that is at work and whose results it reads. Only the layer above can tell.
BusyTrigger = Callable[[Resource, str], Resource | None]


def none_busy(_trigger: Resource, _but: str) -> None:
    """For a caller that can go only by status."""


class Dependency(NamedTuple):
    name: str
    # Empty for a run of any kind.
    kind: str = ""
    # A relaunch needs its original to have ended, and not to have succeeded.
    any_result: bool = False
    gives_artifacts: bool = False

    def __str__(self) -> str:
        return f'{self.kind or "run"} "{self.name}"'


class Wait(NamedTuple):
    """What a dependency names, and what has to do some work first: the same, or a trigger that it reads from."""

    named: Resource
    busy: Resource


def dependencies_of(run: Run) -> list[Dependency]:
    fields = ("depends_on", "extra_vars_from", "relaunch")
    return dependencies_in(run.declaration.spec.read_only(run.spec, "spec", *fields))


def dependencies_in(spec: Json) -> list[Dependency]:
    references = [entry["run_ref"] for entry in spec.get("extra_vars_from", []) if "run_ref" in entry]
    dependencies = [named_by(reference) for reference in spec.get("depends_on", [])]
    dependencies += [named_by(reference)._replace(gives_artifacts=True) for reference in references]
    if "relaunch" in spec:
        dependencies.append(Dependency(spec["relaunch"]["of"], any_result=True))
    return list(dict.fromkeys(dependencies))


def readable_dependencies(run: Run) -> list[Dependency]:
    """Empty if the fields that name them are wrong, which the run's own plan reports."""
    try:
        return dependencies_of(run)
    except PermanentError:
        return []


def named_by(reference: Json) -> Dependency:
    return Dependency(reference["name"], _kind_meant(reference.get("kind", "")))


def find(kube: Kube, namespace: str, dependency: Dependency) -> Resource | None:
    """One that is being deleted counts as missing: another may be about to take its name."""
    documents = (kube.get(path_to(API_VERSION, kind, namespace, dependency.name)) for kind in _kinds_of(dependency))
    found = _staying(kube, filter(None, documents))
    if len(found) > 1:
        cure = "Give one of them another name" if dependency.any_result else "Give `kind` beside its name"
        message = f'Runs of the kinds {quoted(each.kind for each in found)} are named "{dependency.name}". {cure}.'
        raise PermanentError("DependencyAmbiguous", message)
    return found[0] if found else None


def hindering_dependency(
    kube: Kube, run: Run, busy_trigger: BusyTrigger = none_busy, waits: "Waits | None" = None
) -> Hindrance | None:
    """Raises PermanentError if one has failed, or waits for this run. A pass over many runs shares its `waits`."""
    hindrances, own_waits = [], []
    for dependency in dependencies_of(run):
        resource = find(kube, run.namespace, dependency)
        # Work that is under way takes as long as it takes. An object that does not get Ready is stuck.
        if resource and (busy := _busy(kube, resource, run, busy_trigger)):
            hindrances.append(Hindrance(_not_ready(dependency, busy), queued=resource.kind in _WORKING_KINDS))
            own_waits.append(Wait(resource, busy))
        elif problem := unmet(kube, run.namespace, dependency, resource):
            hindrances.append(Hindrance(problem))
    if loop := (waits or Waits(kube, busy_trigger)).loop_through(run, own_waits):
        message = f"These wait for each other: {' → '.join(map(title_of, loop))}. Remove one of the dependencies."
        raise PermanentError("DependencyLoop", message)
    return min(hindrances, key=lambda hindrance: hindrance.queued, default=None)


def unmet(kube: Kube, namespace: str, dependency: Dependency, resource: Resource | None) -> TransientError | None:
    """By the status of `resource`, which is what `dependency` names. Raises PermanentError if it has failed."""
    if resource is None:
        return _missing(dependency, namespace)
    if not is_met(dependency, resource):
        return _not_ready(dependency, resource)
    if dependency.gives_artifacts and not _run_with_artifacts(kube, resource):
        return _no_artifacts(resource)
    return None


def settled_run(run: Run, dependency: Dependency) -> Run:
    """For the runner, which may start after the other run has been deleted or made again."""
    # A trigger may have run again since this run launched.
    if dependency.kind == TRIGGER_KIND and (meant := run.intent.get("triggerRuns", {}).get(dependency.name)):
        dependency = named_by(meant)
    return run_meant(run.kube, run.namespace, dependency)


def run_meant(kube: Kube, namespace: str, dependency: Dependency) -> Run:
    """The run that `dependency` names, or the newest of the trigger that it names. Raises Problem unless it is met."""
    resource = find(kube, namespace, dependency)
    if resource is None:
        raise _missing(dependency, namespace)
    if not is_met(dependency, resource):
        raise _not_ready(dependency, resource)
    if other := _run_with_artifacts(kube, resource):
        return other
    raise _no_artifacts(resource)


def is_met(dependency: Dependency, resource: Resource) -> bool:
    """Raises PermanentError if it has failed."""
    if not has_verdict(resource):
        return False
    if isinstance(resource, Run) and dependency.any_result:
        if resource.job_id:
            return True
        raise _failed(resource, "has no job to launch again")
    if isinstance(resource, Run) and resource.started_by_old_operator:
        is_ready = resource.result.get("status") == "successful"
    else:
        is_ready = condition_in(resource.status, "Ready").get("status") == "True"
    if not is_ready:
        raise _failed(resource, "did not succeed")
    return True


def has_verdict(resource: Resource) -> bool:
    """Whether it is Ready or has failed, as it now stands. A verdict from before an edit does not count."""
    if isinstance(resource, Run) and resource.started_by_old_operator:
        return resource.finished
    has_ended = any(condition_in(resource.status, name).get("status") == "True" for name in ("Ready", "Stalled"))
    return has_ended and resource.status.get("observedGeneration") == resource.generation


def title_of(resource: Resource) -> str:
    return f'{resource.kind} "{resource.name}"'


def _kinds_of(dependency: Dependency) -> Iterable[str]:
    return [dependency.kind] if dependency.kind else RUN_KINDS


def _staying(kube: Kube, documents: Iterable[Json]) -> list[Resource]:
    resources = ((Run if each["kind"] in RUN_KINDS else Resource)(kube, each) for each in documents)
    return [each for each in resources if not each.deleting]


def _kind_meant(typed: str) -> str:
    """Takes a kind by any name that kubectl knows it by."""
    if not typed or typed in _WORKING_KINDS:
        return typed
    # This loads every kind's declaration, which most runs can do without.
    from ..api.catalog import ALL_KINDS

    kinds = [kind for kind in ALL_KINDS if any(field.name == "conditions" for field in kind.status)]
    for kind in kinds:
        if typed.lower().removesuffix(".tower.ansible.com") in (kind.name.lower(), kind.plural, kind.short_name):
            return kind.name
    names = ", ".join(sorted(kind.name for kind in kinds))
    raise invalid_spec(f'spec.depends_on names the kind "{shorten(typed, 100)}". It must be one of: {names}.')


def _missing(dependency: Dependency, namespace: str) -> TransientError:
    hint = "" if dependency.kind or dependency.any_result else " If it is no run, give its `kind` too."
    message = (
        f'There is no {dependency} in namespace "{namespace}". Create it, or correct its name. '
        f"If it was deleted after its end, its result has gone with it.{hint}"
    )
    return TransientError("DependencyMissing", message)


def _not_ready(dependency: Dependency, resource: Resource) -> TransientError:
    goal = "end" if dependency.any_result else "be Ready"
    return TransientError("DependencyNotReady", f"Waiting for {title_of(resource)} to {goal}.")


def _failed(resource: Resource, how: str) -> PermanentError:
    words = resource.status.get("message") or resource.status.get("error_message") or ""
    message = f"Not launched, because {title_of(resource)} {how}. {shorten(str(words), MAX_QUOTED_LENGTH)}"
    return PermanentError("DependencyFailed", message.strip())


def _run_with_artifacts(kube: Kube, resource: Resource) -> Run | None:
    if isinstance(resource, Run):
        return None if resource.result_reason == TAKEN_AS_RUN else resource
    if "for_each" in resource.spec:
        raise invalid_spec(
            f"A run_ref names {title_of(resource)}, which has a result for each object of its for_each. "
            "Name a trigger without for_each, or read one object's result from write_artifacts_to."
        )
    last = resource.status.get("lastRun")
    run = find(kube, resource.namespace, named_by(last)) if last else None
    return run if isinstance(run, Run) and run.result_reason == "Successful" else None


def _no_artifacts(resource: Resource) -> TransientError:
    if resource.status.get("lastRun"):
        why = "its last run has been deleted. Keep its history_limit above 0"
    else:
        why = "it has launched no job in this cluster"
    message = (
        f"{title_of(resource)} has no artifacts to read, because {why}. To run it: kubectl annotate --overwrite "
        f'-n {resource.namespace} {resource.kind.lower()} {resource.name} {REQUEST_ANNOTATION}="$(date)"'
    )
    return TransientError("DependencyMissing", message)


def _busy(kube: Kube, resource: Resource, run: Run, busy_trigger: BusyTrigger) -> Resource | None:
    """What has to do some work before the resource's verdict counts for this run."""
    if _is_or_made(resource, run) or not has_verdict(resource):
        return resource
    if resource.kind == TRIGGER_KIND:
        return busy_trigger(resource, run.result_owner["uid"])
    if isinstance(resource, Run):
        return resource if is_asked_for(resource) else None
    return resource if has_write_due(kube, resource) else None


def _is_or_made(resource: Resource, run: Run) -> bool:
    """A trigger is Ready only when its run has succeeded, so that run cannot wait for it."""
    return resource.uid in (run.uid, run.result_owner["uid"])


class Waits:
    """Who waits for whom. Each kind is listed once, however long a chain is, so make a new one to look again."""

    def __init__(self, kube: Kube, busy_trigger: BusyTrigger) -> None:
        self._kube = kube
        self._busy_trigger = busy_trigger
        self._open = cache(self._list_open)
        # The UIDs of the runs from which no way leads into a loop.
        self._cleared: set[str] = set()

    def loop_through(self, run: Run, waits: list[Wait]) -> list[Resource]:
        """The shortest way back to the run, through runs that still wait and the triggers that made them."""
        ways: list[tuple[list[Resource], Run]] = [([run], run)]
        awaited: dict[str, list[str]] = {run.uid: []}
        for way, last in ways:
            for named, busy in waits if last is run else self._waits_of(last):
                further = [*way, named] if busy is named else [*way, named, busy]
                if _is_or_made(busy, run):
                    return further if busy.uid == run.uid else [busy, *further[1:]]
                for other in self._waiting_runs(busy):
                    awaited[last.uid].append(other.uid)
                    if other.uid not in awaited:
                        awaited[other.uid] = []
                        ways.append((further, other))
        # A loop further on has yet to be found by its own runs.
        with suppress(CycleError):
            self._cleared.update(TopologicalSorter(awaited).static_order())
        return []

    def _waits_of(self, run: Run) -> Iterator[Wait]:
        for dependency in readable_dependencies(run):
            # An object waits for no run.
            kinds = [each for each in _kinds_of(dependency) if each in _WORKING_KINDS]
            found = [each for kind in kinds if (each := self._open(run.namespace, kind).get(dependency.name))]
            if len(found) == 1 and (busy := _busy(self._kube, found[0], run, self._busy_trigger)):
                yield Wait(found[0], busy)

    def _waiting_runs(self, resource: Resource) -> Iterator[Run]:
        """The run itself, or those of the trigger."""
        runs = [resource] if isinstance(resource, Run) else []
        for kind in RUN_KINDS if resource.kind == TRIGGER_KIND else ():
            made = (each for each in self._open(resource.namespace, kind).values() if TRIGGER_LABEL in each.labels)
            runs += [each for each in made if isinstance(each, Run) and each.result_owner["uid"] == resource.uid]
        return (each for each in runs if not each.intent and each.uid not in self._cleared)

    def _list_open(self, namespace: str, kind: str) -> dict[str, Resource]:
        documents = self._kube.list(path_to(API_VERSION, kind, namespace), labels=f"!{FINISHED_LABEL}")
        return {each.name: each for each in _staying(self._kube, documents)}
