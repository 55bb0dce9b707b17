from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Kube


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        # Ansible loads the plugin of a skipped task too, and this one is nearly always skipped.
        from ..plugin_utils.runs.cancel import cancel_run
        from ..plugin_utils.runs.run import Run

        return {"changed": True, "again": cancel_run(Run.live(kube, arguments["resource"]))}
