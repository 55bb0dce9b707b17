from collections.abc import Iterator

from ..plugin_utils import settings
from ..plugin_utils.kube.client import Kube, KubeError
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.old_rights import remove_old_rights
from ..plugin_utils.sweep.run_metrics import RunTally
from ..plugin_utils.sweep.runs import list_runs, sweep_finished, sweep_open


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        done: list[str] = []
        tally = RunTally()
        for namespace in settings.watched_namespaces():
            try:
                done += _sweep_namespace(kube, namespace, tally)
                done += remove_old_rights(kube, namespace)
            except KubeError as refusal:
                done.append(f"The runs in namespace {namespace} were not swept: {refusal.message}")
        tally.publish()
        return done


def _sweep_namespace(kube: Kube, namespace: str | None, tally: RunTally) -> Iterator[str]:
    open_runs = {run.uid: run for run in list_runs(kube, namespace, finished=False)}
    for run in open_runs.values():
        tally.note(run, finished=False)
    yield from sweep_open(kube, namespace, list(open_runs.values()))
    for run in list_runs(kube, namespace, finished=True):
        # One that finished between the two lists is left for the next sweep.
        if run.uid not in open_runs:
            tally.note(run, finished=True)
            yield from filter(None, [sweep_finished(run)])
