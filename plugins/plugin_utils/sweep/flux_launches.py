"""Completes the record of what Flux's resources have launched, for those that Flux took over after their launch."""

from collections import defaultdict
from collections.abc import Iterable

from ..api.names import JOB_ID_LABEL, STATE_LABEL
from ..kube.client import Kube, KubeError
from ..kube.recreation import CONFIG_MAP, Launches, is_from_flux
from ..kube.resource import Gone, Resource
from ..problems import Problem
from ..runs.run import Run


def record_launches(kube: Kube, resources: Iterable[Resource]) -> list[str]:
    """Takes finished runs, of which it needs only the metadata, and triggers that have run. Returns its troubles."""
    by_namespace: defaultdict[str, list[Resource]] = defaultdict(list)
    for resource in filter(is_from_flux, resources):
        by_namespace[resource.namespace].append(resource)
    notes = []
    for namespace, own in by_namespace.items():
        try:
            launches = Launches(kube, namespace)
            # A run that was refused has launched nothing, so deleting it stays a way to try again.
            doubted = (each for each in own if _shows_no_job(each) and launches.uid_under_name_of(each) == each.uid)
            launches.update((each for each in own if not _shows_no_job(each)), filter(_never_launched, doubted))
        except (KubeError, Problem) as error:
            notes.append(f"ConfigMap {namespace}/{CONFIG_MAP} was not brought up to date: {error.message}")
    return notes


def _shows_no_job(resource: Resource) -> bool:
    labels = resource.labels
    return isinstance(resource, Run) and JOB_ID_LABEL not in labels and labels.get(STATE_LABEL) != "successful"


def _never_launched(resource: Resource) -> bool:
    try:
        run = Run.live(resource.kube, resource.document)
    except Gone:
        return False
    return run.finished and not (run.intent or run.started_by_old_operator)
