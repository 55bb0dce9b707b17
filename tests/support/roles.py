"""Takes an object's reconcile through the tasks that its role lists, in this process and without Ansible."""

import tempfile
from functools import cache

import yaml
from belfry.objects import steps
from belfry.objects.access import steps as access_steps
from belfry.objects.module_call import make_call

from tests.rig.paths import REPOSITORY


@cache
def writing_tasks(kind):
    """The role's steps in order, each with the awx.awx module that takes it, if one does."""
    tasks = yaml.safe_load((REPOSITORY / f"roles/{kind.lower()}/tasks/main.yml").read_text())
    if module := tasks[0].get("vars", {}).get("common_module"):
        tasks = yaml.safe_load((REPOSITORY / "roles/common/tasks/record.yml").read_text())
    calls = (task.get("belfry.core.awx_module") or task.get("belfry.core.awx_requests") for task in tasks)
    return [(call["step"], "name" in call and (module or call["name"])) for call in calls if call and "step" in call]


def run_role(kube, document):
    """Returns the seconds after which the role asks for another reconcile, or 0."""
    if document["kind"] == "AnsibleModuleCall":
        return make_call(kube, document)["wait_seconds"]
    if document["kind"] == "AnsibleAccess":
        return _run_access_role(kube, document)
    plan = steps.compare(kube, document, tempfile.gettempdir())
    if plan["done"]:
        return 0
    for step, module in writing_tasks(document["kind"]):
        if step in plan["steps"]:
            steps.perform(kube, plan, step, module or "")
    return steps.report(kube, plan)["wait_seconds"]


@cache
def access_tasks():
    tasks = yaml.safe_load((REPOSITORY / "roles/ansibleaccess/tasks/main.yml").read_text())
    return [task["belfry.core.access_step"] for task in tasks if "belfry.core.access_step" in task]


def _run_access_role(kube, document):
    plan = access_steps.compare(kube, document, tempfile.gettempdir())
    if plan["done"]:
        return 0
    for task in access_tasks():
        if task["step"] in plan["steps"]:
            access_steps.perform(kube, plan, task["step"], task.get("module", ""))
    return access_steps.report(kube, plan)["wait_seconds"]
