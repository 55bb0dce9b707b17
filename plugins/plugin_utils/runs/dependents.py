"""Telling a run's dependents that it has ended, so that they need not wait for the sweep.

A runner may not list runs, so each dependent leaves its name in an annotation of the run that it waits for.
All of this only saves time: the sweep finds whatever is missed here.
"""

import contextlib

from ..api.names import API_VERSION, GROUP
from ..api.runs import RUN_KINDS
from ..kube.client import KubeError, path_to
from ..kube.resource import Gone
from ..kube.single_try import SingleTry
from ..problems import Problem
from .run import Run

# Followed by the dependent's UID, with its kind and name as the value.
DEPENDENT_ANNOTATION = f"{GROUP}/dependent-"
# Annotations have a size limit. Further dependents are left to the sweep.
MAX_DEPENDENTS = 200


def dependents_of(run: Run) -> dict[str, str]:
    return {key: value for key, value in run.annotations.items() if key.startswith(DEPENDENT_ANNOTATION)}


def add_dependent(run: Run, dependent: Run) -> None:
    if len(dependents_of(run)) < MAX_DEPENDENTS:
        run.mark(annotations={DEPENDENT_ANNOTATION + dependent.uid: f"{dependent.kind}/{dependent.name}"})


def wake_dependents(run: Run) -> list[str]:
    """Returns the annotations that have served their purpose."""
    dependents = dependents_of(run)
    for value in dependents.values():
        kube = SingleTry(run.kube)
        kind, _, name = value.partition("/")
        with contextlib.suppress(Gone, KubeError, Problem):
            document = kube.get(path_to(API_VERSION, kind, run.namespace, name)) if kind in RUN_KINDS and name else None
            if document and not (dependent := Run(kube, document)).intent:
                dependent.nudge(f"{run.name} has ended")
    return list(dependents)
