from ..plugin_utils.action import OperatorAction
from ..plugin_utils.documents import Json
from ..plugin_utils.kube.cleanup_binding import hold_binding
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.objects.reporting.wakeups import hasten_sweep_if_awaited
from ..plugin_utils.runs.awaiting import ask_to_be_woken
from ..plugin_utils.runs.plan import Runners, plan_for
from ..plugin_utils.runs.run import Run
from ..plugin_utils.runs.runner_access import outdated_access
from ..plugin_utils.runs.steps import jobs_named_for
from ..plugin_utils.sweep.anchor import restore_anchor
from ..plugin_utils.triggers.due_work import DueWork


class ActionModule(OperatorAction):
    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        hold_binding(kube, arguments["resource"]["metadata"]["namespace"])
        restore_anchor(kube)
        run = Run.live(kube, arguments["resource"])
        if not run.status:
            hasten_sweep_if_awaited(kube, run.name)
        ask_to_be_woken(kube, run)
        hosts = (task_vars["hostvars"].raw_get(name) for name in arguments["pods"])
        runners = Runners.among(run, jobs_named_for(run), [_pod(host) for host in hosts])
        plan = plan_for(kube, run, runners, DueWork(kube).busy_trigger)
        return {
            "step": plan.step,
            "reason": plan.problem and plan.problem.reason,
            "message": plan.problem and plan.problem.message,
            "outdated_access": outdated_access(kube, run.namespace) if plan.step in ("start", "adopt") else [],
            "version": run.version,
            "cancel": (run.wants_cancel and run.may_be_running) if run.deleting else run.owes_cancel,
        }


def _pod(host: Json) -> Json:
    metadata = {"name": host["k8s_name"], "uid": host["k8s_uid"], "labels": host["k8s_labels"]}
    return {"metadata": metadata, "status": host["k8s_status"]}
