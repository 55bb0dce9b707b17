from ..plugin_utils.kube.client import Kube
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.artifact_owners import release_artifact_objects
from ..plugin_utils.sweep.runs import sweep_runs


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        return sweep_runs(kube) + release_artifact_objects(kube)
