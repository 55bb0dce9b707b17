"""The operator's part in waking a run when what it waits for changes. dependents.py has the runner's."""

import contextlib

from ..api.objects import ENDPOINTS
from ..kube.client import Kube, KubeError
from ..kube.resource import Gone
from ..objects.reading.declared import declared_name
from ..objects.reporting.wakeups import note_awaited
from ..problems import Problem
from .dependencies import find, has_verdict, readable_dependencies
from .dependents import add_dependent
from .run import Run


def ask_to_be_woken(kube: Kube, run: Run, *, annotate: bool = True) -> None:
    """Call it before planning. Then a dependency that ends meanwhile is either seen by the plan, or finds the note.

    The sweep only renews the notes that it forgets, and leaves the annotations to the run's reconcile.
    """
    if run.intent or run.deleting or has_verdict(run):
        return
    for dependency in readable_dependencies(run):
        with contextlib.suppress(Gone, KubeError, Problem):
            other = find(kube, run.namespace, dependency)
            # An object or a trigger that is Ready may still have work due.
            if isinstance(other, Run) and has_verdict(other):
                continue
            if not isinstance(other, Run):
                # An object has no runner, and a missing resource no annotations. Their reconciles hasten the sweep.
                note_awaited(declared_name(other.document) if other and other.kind in ENDPOINTS else dependency.name)
            elif annotate and other.uid != run.uid:
                add_dependent(other, run)
