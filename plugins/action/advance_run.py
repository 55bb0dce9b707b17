from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.client import Conflict, Kube
from ..plugin_utils.problems import Problem
from ..plugin_utils.runs.plan import RunPlan
from ..plugin_utils.runs.run import Run
from ..plugin_utils.runs.runner_access import failure_to_apply
from ..plugin_utils.runs.steps import carry_out


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        run = Run.live(kube, arguments["resource"])
        planned = arguments["plan"]
        if run.version != planned["version"] and planned["step"] != "leave":
            return {"again": True}
        problem = Problem(planned["reason"], planned["message"]) if planned["reason"] else None
        failure = failure_to_apply(arguments["access"]) if planned["outdated_access"] else None
        try:
            carry_out(run, RunPlan(planned["step"], problem), failure)
        except Conflict:
            return {"again": True}
        return {"changed": run.version != planned["version"]}
