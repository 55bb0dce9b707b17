"""Runs that wait for each other, and workflows that contain each other."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from belfry.api.runs import RUN_KINDS
from belfry.runs.dependencies import dependencies_in

from ..kubectl_yaml import FieldPath
from ..manifests import Manifest
from ..schema_faults import Fault
from .declarations import TEMPLATES, Declarations, Declared

# For each resource: those that it needs, and where it says so.
Needs = dict[Declared, dict[Declared, FieldPath]]


def loops(declarations: Declarations) -> Iterator[tuple[Manifest, Fault]]:
    yield from _loops(_waits(declarations), "These wait for each other: {}. Remove one of the dependencies.")
    yield from _loops(_nested(declarations), "These workflows contain each other: {}. Remove one of the nodes.")


def _waits(declarations: Declarations) -> Needs:
    runs = [each for each in declarations.resources if each.kind.name in RUN_KINDS]
    named: dict[tuple[str, str], list[Declared]] = defaultdict(list)
    for run in runs:
        named[run.namespace, run.name].append(run)
    return {
        run: {
            other: ("spec", field)
            for field in ("depends_on", "extra_vars_from", "relaunch")
            if field in run.spec
            for dependency in dependencies_in({field: run.spec[field]})
            for other in named[run.namespace, dependency.name]
            if dependency.kind in ("", other.kind.name)
        }
        for run in runs
    }


def _nested(declarations: Declarations) -> Needs:
    return {
        workflow: {
            inner: (*path, "unified_job_template")
            for path, node in workflow.nodes()
            if "unified_job_template" in node
            and (inner := declarations.meant(workflow, workflow.spec, TEMPLATES, node["unified_job_template"]))
        }
        for workflow in declarations.objects
    }


def _loops(needs: Needs, message: str) -> Iterator[tuple[Manifest, Fault]]:
    while True:
        try:
            TopologicalSorter(needs).prepare()
            return
        except CycleError as error:
            loop = error.args[1][::-1]
        text = message.format(" → ".join(map(str, loop)))
        yield loop[0].manifest, Fault("DependencyLoop", text, needs[loop[0]][loop[1]])
        needs = {resource: others for resource, others in needs.items() if resource not in loop}
