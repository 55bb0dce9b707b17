"""From manifests to a report."""

import argparse
from collections.abc import Callable

from belfry.api.objects import ENDPOINTS
from belfry.api.runs import RUN_KINDS
from belfry.documents import Json
from belfry.kube.client import Kube
from belfry.problems import Problem

from ..manifests import Manifests, NoCluster
from .access import foretell_access
from .logins import Logins
from .module_calls import foretell_call
from .objects import foretell_objects, report_problem
from .pairs import Base, Pair
from .report import Entry, Message, Report
from .runs import foretell_run
from .sources import Sources
from .stage import Stage, connection_name

Foreteller = Callable[[Pair, Base, Stage, Report], None]


def _foretell_trigger(pair: Pair, base: Base, stage: Stage, report: Report) -> None:
    # Triggers bring the code for schedules and for finding hosts, which most runs of a command can do without.
    from .triggers import foretell_trigger

    foretell_trigger(pair, base, stage, report)


_FORETELLERS: dict[str, Foreteller] = {
    **dict.fromkeys(RUN_KINDS, foretell_run),
    "AnsibleModuleCall": foretell_call,
    "AnsibleTrigger": _foretell_trigger,
    "AnsibleAccess": foretell_access,
}


class Comparison:
    """`earlier` is what --from has. `kube` is set if the cluster is the base instead."""

    def __init__(self, manifests: Manifests, earlier: Manifests | None, kube: Kube | None, options: argparse.Namespace):
        self._kube = kube or NoCluster()
        self._base: Base = "files" if earlier else "cluster" if kube else "none"
        self._sources = Sources(manifests, earlier, kube)
        self._logins = Logins(options, self._sources)
        self._show_values = bool(options.show_values)

    def fill(self, report: Report, pairs: list[Pair], advance: Callable[[], None]) -> None:
        """`advance` is called once for each object before the change, and once for each after it."""
        self._log_in(pairs)
        stage = foretell_objects(pairs, self._base, self._stage, advance, report, show_values=self._show_values)
        for pair in pairs:
            if pair.subject.kind not in ENDPOINTS and not pair.is_bystander:
                self._foretell(pair, stage, report)
            elif pair.subject.kind == "AnsibleTrigger":
                self._foretell_bystander(pair, stage, report)
        report.unknowns += [*self._sources.unknowns(), *self._logins.unknowns()]
        report.notes += self._sources.notes()

    def _foretell_bystander(self, pair: Pair, stage: Stage, report: Report) -> None:
        """A trigger outside the input matters if what it reads changes, or if the change breaks its runs."""
        after, before = Report(), Report()
        try:
            self._foretell(pair, stage, after)
            if after.refusals:
                self._foretell(pair, self._stage([], True), before)
        except Problem as problem:
            report.unknowns.append(Message(pair.subject, problem.reason, problem.message))
            return
        report.changes += [entry for entry in after.changes if entry.action != "unknown"]
        report.refusals += [refusal for refusal in after.refusals if refusal not in before.refusals]

    def _foretell(self, pair: Pair, stage: Stage, report: Report) -> None:
        try:
            _FORETELLERS.get(pair.subject.kind, _cannot_foretell)(pair, self._base, stage, report)
        except Problem as problem:
            report_problem(pair, problem, pair.subject.kind, report)

    def _log_in(self, pairs: list[Pair]) -> None:
        """A login that fails is an error of the command, and not a fault of each resource."""
        for pair in pairs:
            if pair.after and not pair.is_bystander and (name := connection_name(pair.after["spec"])):
                self._logins.client(pair.subject.namespace, name, before=False)

    def _stage(self, documents: list[Json], before: bool) -> Stage:
        return Stage(self._kube, documents, self._sources, self._logins, before=before)


def _cannot_foretell(pair: Pair, base: Base, _: Stage, report: Report) -> None:
    if pair.is_edited or base == "none":
        text = f"What an {pair.subject.kind} does cannot be foretold."
        report.changes.append(Entry(pair.subject, "unknown", pair.subject.kind, remarks=[text]))
        report.unknowns.append(Message(pair.subject, "UnknownKind", text))
