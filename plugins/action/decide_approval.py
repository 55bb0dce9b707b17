from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Kube


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        # Ansible loads the plugin of a skipped task too, as it is for every finished approval after a restart.
        from ..plugin_utils.approvals.approval import Approval
        from ..plugin_utils.approvals.decision import decide

        return {"changed": True, "wait_seconds": decide(Approval.live(kube, arguments["resource"]))}
