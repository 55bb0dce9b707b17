"""Making and running playbook jobs, whole or in slices."""

import json

from . import playbooks, runs, surveys
from .credentials import passwords_needed, slot
from .fields import parse_variables
from .inventories import hosts_of, matching_hosts
from .projects import is_fetchable
from .protocol import ENCRYPTED, Json
from .registry import COMPUTED
from .relations import PROMPTED_LISTS
from .store import Record

_FAILED_FETCH_SECONDS = 0.3


def run_values(template: Record, prompts: Json, origin: Json) -> Json:
    """A run's own values: the prompts, and variables merged from the template, its survey and the prompts."""
    variables = parse_variables(template["extra_vars"]) | surveys.default_answers(template)
    secret = surveys.password_variables(template) | origin.get("secret_variables", set())
    given = prompts.get("extra_vars", {})
    variables |= {name: value for name, value in given.items() if value != ENCRYPTED or name not in secret}
    values = {name: value for name, value in prompts.items() if name not in PROMPTED_LISTS}
    return values | origin | {"variables": variables, "secret_variables": secret, "prompts": prompts}


def credentials_for(template: Record, prompts: Json) -> list[Record]:
    """Prompted credentials replace the template's of the same type."""
    return list({slot(one): one for one in (*template.links("credentials"), *prompts.get("credentials", ()))}.values())


def _spawn(template: Record, prompts: Json, origin: Json) -> Record:
    values = run_values(template, prompts, origin) | {"job_template": template}
    inventory = values.get("inventory") or template["inventory"]
    slices = values.get("job_slice_count", template["job_slice_count"])
    if slices > 1 and inventory:
        slices = min(slices, len(hosts_of(inventory)))
    if slices > 1 and "job_slice_number" not in origin:
        return _spawn_slices(template, values, slices)
    job = runs.from_template("jobs", template, **values | {"job_slice_count": max(slices, 1)})
    job.link("credentials", *credentials_for(template, prompts))
    job.link("labels", *template.links("labels"), *prompts.get("labels", ()))
    job.link("instance_groups", *prompts.get("instance_groups", ()), *template.links("instance_groups"))
    job["passwords_needed_to_start"] = passwords_needed(job.links("credentials"))
    return runs.submit(job)


def _spawn_slices(template: Record, values: Json, count: int) -> Record:
    workflow = runs.from_template("workflow_jobs", template, **values, is_sliced_job=True)
    workflow.link("labels", *template.links("labels"), *values["prompts"].get("labels", ()))
    for number in range(1, count + 1):
        template.store.add("workflow_job_nodes", workflow_job=workflow, unified_job_template=template, slice=number)
    return runs.submit(workflow)


def _start(job: Record) -> None:
    project = job["project"]
    if not project or not is_fetchable(project["scm_url"], job["scm_branch"] or project["scm_branch"]):
        cause = {"job_type": "project_update", "job_name": project and project["name"], "job_id": str(job.id + 1)}
        explanation = f"Previous Task Failed: {json.dumps(cause)}"
        job.store.later(_FAILED_FETCH_SECONDS, lambda: runs.finish(job, "error", explanation))
        return
    job["scm_revision"] = project["scm_revision"] or playbooks.REVISION
    hosts = matching_hosts(job["inventory"], job["limit"])
    if job["limit"] and not hosts:
        runs.play(job, playbooks.no_hosts(job["limit"]))
        return
    if job["job_slice_number"]:
        hosts = hosts[job["job_slice_number"] - 1 :: job["job_slice_count"]]
    runs.play(job, playbooks.perform(job["playbook"], hosts, job["variables"]))


def _shown_variables(run: Record) -> str:
    shown = {name: ENCRYPTED if name in run["secret_variables"] else value for name, value in run["variables"].items()}
    # YAML can give dates, which JSON has no form for.
    return json.dumps(shown, default=str)


def _shown_artifacts(job: Record) -> Json | str:
    return "$hidden due to Ansible no_log flag$" if job["artifacts"].get("_ansible_no_log") else job["artifacts"]


COMPUTED["jobs"]["artifacts"] = _shown_artifacts
runs.SPAWNERS["job_templates"] = _spawn
runs.STARTERS["jobs"] = _start
COMPUTED["jobs"]["extra_vars"] = COMPUTED["workflow_jobs"]["extra_vars"] = _shown_variables
