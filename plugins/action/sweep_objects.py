from ..plugin_utils.kube.client import Kube
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.objects import sweep_objects


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        return sweep_objects(kube)
