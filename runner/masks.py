"""Finding the values that a run's output must not show, for a reader that has not launched its job."""

from belfry.awx.client import Awx
from belfry.documents import Json
from belfry.problems import Problem
from belfry.reasons import Trait
from belfry.redaction import Redactor
from belfry.runs.inputs import SourceReader, passwords_of, variables_of
from belfry.runs.relaunch import inherited_specs
from belfry.runs.run import Run

from .other_runs import artifacts_of


class Masks:
    def __init__(self, run: Run, read: SourceReader) -> None:
        self._run = run
        self.redactor = Redactor()
        # Why some secret values are not known.
        self.gaps: list[Problem] = []
        try:
            passwords_of(run.read_spec(), read, self.redactor)
        except Problem as problem:
            self.gaps.append(problem)
        specs = [{"extra_vars_from": run.option("extra_vars_from") or []}, *inherited_specs(run.kube, run)]
        self._entries: list[Json] = [entry for spec in specs for entry in spec["extra_vars_from"]]
        for entry in (entry for entry in self._entries if "secret_ref" in entry):
            try:
                variables_of({"extra_vars_from": [entry]}, read, self.redactor)
            except Problem as problem:
                self.gaps.append(problem)

    def add_other_runs_artifacts(self, awx: Awx) -> None:
        """Only trouble that may pass is raised."""
        for reference in (entry["run_ref"] for entry in self._entries if "run_ref" in entry):
            try:
                artifacts_of(awx, self._run, reference)
            except Problem as problem:
                if problem.has(Trait.OUTAGE):
                    raise
                self.gaps.append(problem)
