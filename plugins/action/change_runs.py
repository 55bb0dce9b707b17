from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.kube.resource import Resource
from ..plugin_utils.triggers.steps import change_runs


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        return change_runs(Resource(kube, arguments["resource"]), arguments)
