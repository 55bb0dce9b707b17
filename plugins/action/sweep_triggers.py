from ..plugin_utils.kube.client import Kube
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.triggers import sweep_triggers


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        return sweep_triggers(kube)
