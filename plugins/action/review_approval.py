from ..plugin_utils.action import OperatorAction
from ..plugin_utils.approvals.approval import Approval
from ..plugin_utils.approvals.review import review_approval
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Kube


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        return review_approval(Approval.live(kube, arguments["resource"]))
