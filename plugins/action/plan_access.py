from ansible import constants

from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.cleanup_binding import hold_binding
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.objects.access.steps import compare
from ..plugin_utils.sweep.anchor import restore_anchor


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        hold_binding(kube, arguments["resource"]["metadata"]["namespace"])
        restore_anchor(kube)
        return compare(kube, arguments["resource"], constants.DEFAULT_LOCAL_TMP)
