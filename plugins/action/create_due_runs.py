import time

from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.cleanup_binding import hold_binding
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.kube.resource import Resource
from ..plugin_utils.sweep.anchor import restore_anchor
from ..plugin_utils.triggers.steps import create_due_runs


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        hold_binding(kube, arguments["resource"]["metadata"]["namespace"])
        restore_anchor(kube)
        return create_due_runs(Resource.live(kube, arguments["resource"]), time.time())
