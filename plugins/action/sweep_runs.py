from ..plugin_utils import settings
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.runs import list_runs, sweep_finished, sweep_open


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        done: list[str] = []
        for namespace in settings.watched_namespaces():
            done += sweep_open(kube, namespace, list(list_runs(kube, namespace, finished=False)))
            done += filter(None, map(sweep_finished, list_runs(kube, namespace, finished=True)))
        return done
