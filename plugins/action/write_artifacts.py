from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Conflict, Kube


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        # Ansible loads the plugin of a skipped task too.
        from ..plugin_utils.runs.run import Run
        from ..plugin_utils.runs.write_artifacts import write_artifacts

        try:
            write_artifacts(Run.live(kube, arguments["resource"]))
        except Conflict:
            return {"again": True}
        return {"changed": True}
