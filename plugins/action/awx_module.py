from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.objects.steps import call_module


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        return call_module(kube, arguments["plan"], arguments["name"], arguments["arguments"])
