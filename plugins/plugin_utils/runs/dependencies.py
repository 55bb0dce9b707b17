"""What a run waits for: `depends_on`, the runs in `extra_vars_from`, and the run that it relaunches."""

from typing import NamedTuple

from ..api.names import API_VERSION
from ..api.runs import RUN_KINDS
from ..conditions import condition_in
from ..documents import Json, quoted, shorten
from ..kube.client import Kube, path_to
from ..kube.resource import Resource
from ..problems import PermanentError, TransientError, invalid_spec
from .run import TRIGGER_KIND, Run
from .runner_health import Hindrance

MAX_QUOTED_LENGTH = 600
# A loop through more runs than this is not found, and its runs go on waiting.
MAX_WALKED_RUNS = 500
_WORKING_KINDS = (*RUN_KINDS, TRIGGER_KIND)


class Dependency(NamedTuple):
    name: str
    # Empty for a run of any kind.
    kind: str = ""
    # A relaunch needs its original to have ended, and not to have succeeded.
    any_result: bool = False

    def __str__(self) -> str:
        return f'{self.kind or "run"} "{self.name}"'


def dependencies_of(run: Run) -> list[Dependency]:
    spec = run.declaration.spec.read_only(run.spec, "spec", "depends_on", "extra_vars_from", "relaunch")
    references = [entry["run_ref"] for entry in spec.get("extra_vars_from", []) if "run_ref" in entry]
    dependencies = [named_by(reference) for reference in [*spec.get("depends_on", []), *references]]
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
    kinds = [dependency.kind] if dependency.kind else RUN_KINDS
    documents = (kube.get(path_to(API_VERSION, kind, namespace, dependency.name)) for kind in kinds)
    found = [(Run if each["kind"] in RUN_KINDS else Resource)(kube, each) for each in documents if each]
    found = [resource for resource in found if not resource.deleting]
    if len(found) > 1:
        cure = "Give one of them another name" if dependency.any_result else "Give `kind` beside its name"
        message = f'Runs of the kinds {quoted(each.kind for each in found)} are named "{dependency.name}". {cure}.'
        raise PermanentError("DependencyAmbiguous", message)
    return found[0] if found else None


def hindering_dependency(kube: Kube, run: Run) -> Hindrance | None:
    """Raises PermanentError if one has failed, or waits for this run."""
    hindrances = []
    for dependency in dependencies_of(run):
        resource = find(kube, run.namespace, dependency)
        if resource is None:
            hindrances.append(Hindrance(_missing(dependency, run.namespace)))
        elif _is_or_made(resource, run) or not is_met(dependency, resource):
            # Work that is under way takes as long as it takes. An object that does not get Ready is stuck.
            hindrances.append(Hindrance(_not_ready(dependency, resource), queued=resource.kind in _WORKING_KINDS))
    if hindrances and (loop := _loop_through(kube, run)):
        message = f"These wait for each other: {' → '.join(map(title_of, loop))}. Remove one of the dependencies."
        raise PermanentError("DependencyLoop", message)
    return min(hindrances, key=lambda hindrance: hindrance.queued, default=None)


def settled_run(run: Run, dependency: Dependency) -> Run:
    """For the runner, which may start after the other run has been deleted or made again."""
    other = find(run.kube, run.namespace, dependency)
    if not isinstance(other, Run):
        raise _missing(dependency, run.namespace)
    if not is_met(dependency, other):
        raise _not_ready(dependency, other)
    return other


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


def _is_or_made(resource: Resource, run: Run) -> bool:
    """A trigger is Ready only when its run has succeeded, so that run cannot wait for it."""
    return resource.uid in (run.uid, run.result_owner["uid"])


def _loop_through(kube: Kube, run: Run) -> list[Resource]:
    """The shortest way back to the run, through runs that still wait."""
    ways: list[tuple[list[Resource], Run]] = [([run], run)]
    seen: set[Dependency] = set()
    for way, last in ways:
        for dependency in (each for each in readable_dependencies(last) if each not in seen):
            seen.add(dependency)
            try:
                other = find(kube, run.namespace, dependency)
            except PermanentError:
                continue
            if other and _is_or_made(other, run):
                return [*way, other]
            if isinstance(other, Run) and not (other.intent or has_verdict(other)) and len(ways) < MAX_WALKED_RUNS:
                ways.append(([*way, other], other))
    return []
