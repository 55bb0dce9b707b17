"""Refusing a relaunch that would not do what the first job did.

AWX stores only the prompts that differed from the template at the first launch. It takes all else from the template as
it is now, so a check run on one host can come back as a real run on all.
"""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from belfry.awx.client import Awx
from belfry.awx.workflow_prompts import NARROWING, is_same, job_nodes, repeated_variables
from belfry.documents import Json, first_of, named_keys, shorten
from belfry.problems import PermanentError
from belfry.runs.awx_jobs import job_path
from belfry.runs.job_parts import MAX_NESTING, detail_of
from belfry.runs.relaunch import originals_of
from belfry.runs.run import Run

from .rhacm import variables_added_by_rhacm
from .workflow_prompts import check_nodes, readers_of

# What else is kept of each job. Its artifacts may be large.
_FACTS = ("id", "type", "project", "created", "finished")


def check_same_job(awx: Awx, run: Run, original: Run, job: Json, title: str) -> None:
    """`job` is AWX's record of the original's job."""
    if "ignoredFields" in original.intent:
        message = f"{title} lacked some of its run's fields, and so would a relaunch. Create a new run."
        raise PermanentError("RelaunchWouldDiffer", message)
    is_workflow = job["type"] == "workflow_job" and not job.get("is_sliced_job")
    template = awx.get(f"{'workflow_' * is_workflow}job_templates/{job['unified_job_template']}/")
    if is_workflow:
        changes = list(_workflow_changes(awx, original, job, template))
    else:
        changes = list(_playbook_changes(awx, job, template, on_failed_hosts=run.relaunch["hosts"] == "failed"))
    changes += _variable_changes(original, job, template)
    if changes:
        raise PermanentError(
            "RelaunchWouldDiffer",
            f"A relaunch of {title} takes the template as it is now, and would change {first_of(changes)}. "
            "Create a run that says what you want, or undo the template's change.",
        )
    if is_workflow:
        _check_reach(awx, run, job, template)


def _playbook_changes(awx: Awx, job: Json, template: Json, *, on_failed_hosts: bool) -> Iterator[str]:
    first = job if job["type"] == "job" else next((each for _, each in _playbook_jobs(awx, job)), None)
    if first is None:
        raise PermanentError(
            "RelaunchWouldDiffer",
            f"AWX has no slice of job {job['id']} that tells what it was launched with. Create a new run.",
        )
    stored = awx.get(job_path(first) + "create_schedule/")["prompts"]
    if "inventory" in stored:
        stored["inventory"] = stored["inventory"]["id"]
    if first is not job:
        # Each slice is launched anew, so the template has to prompt still.
        stored = {field: stored[field] for field, switch in NARROWING.items() if field in stored and template[switch]}
    values = {field: stored.get(field, template[field]) for field in NARROWING}
    if on_failed_hosts:
        del values["limit"]
    return _changes(awx, first, template, values)


def _workflow_changes(awx: Awx, original: Run, job: Json, template: Json) -> Iterator[str]:
    stored = original.intent.get("storedPrompts")
    if stored is None:
        # Without a record, a value counts as stored only if the template cannot have had it then.
        is_unedited = datetime.fromisoformat(template["modified"]) <= datetime.fromisoformat(job["created"])
        stored = list(NARROWING) if is_unedited else []
    values = {field: (job if field in stored else template)[field] for field in NARROWING if field in job}
    if changes := list(_changes(awx, job, template, values)):
        yield from changes
        return
    first_jobs = dict(_playbook_jobs(awx, job))
    for node in job_nodes(template["id"], values, readers_of(awx)):
        if node.template and (first := first_jobs.get(node.path)):
            changed = _changes(awx, first, node.template, {field: node.value(field) for field in NARROWING})
            yield from (f"{change} in node {node.title}" for change in changed)


def _check_reach(awx: Awx, run: Run, job: Json, template: Json) -> None:
    """A node that is new, or did not run the first time, has to get what the first run asked for."""
    runs = [run, *originals_of(run.kube, run)]
    first = runs[-1]
    asked = {field: job[field] for field in NARROWING if field in job and first.spec.get(field)}
    variables = first.option("extra_vars")
    if isinstance(variables, dict):
        asked["extra_vars"] = {
            name: variables[name] for name in variables.keys() - set(variables_added_by_rhacm(first))
        }
    check_nodes(awx, template, asked, allow_partial=any(each.option("allow_partial_prompts") for each in runs))


def _variable_changes(original: Run, job: Json, template: Json) -> list[str]:
    """AWX has not stored the run's variables that repeated the template's own."""
    names = original.intent.get("repeatedVariables") or []
    then = json.loads(job.get("extra_vars") or "{}") if names else {}
    kept = repeated_variables({name: then.get(name) for name in names}, template["extra_vars"])
    changed = [name for name in names if name not in kept]
    return [f"the variable {named_keys(changed)}"] if changed else []


def _changes(awx: Awx, first: Json, template: Json, values: Json) -> Iterator[str]:
    for field, now in values.items():
        then = first[field]
        if field == "scm_branch" and first["type"] == "job":
            then, now = _branches(awx, first, template, now)
        if not is_same(field, then, now):
            yield f"`{field}` from {_shown(awx, field, then)} to {_shown(awx, field, now)}"


def _branches(awx: Awx, first: Json, template: Json, branch: str) -> tuple[str, str]:
    """Then and now. A job without a branch runs its project's, which counts as none if the user may not read it."""
    then = first["scm_branch"]
    if then and branch:
        return then, branch
    project = next(awx.list("projects/", {"id": template["project"] or 0}), {})
    if project and not then:
        # Changing a project's branch starts an update, so the last one before the job has the branch of that time.
        query = {
            "project": first["project"] or 0,
            "job_type": "check",
            "created__lt": first["finished"] or first["created"],
        }
        updates = awx.get("project_updates/", query | {"order_by": "-id", "page_size": 1})["results"]
        then = (updates[0] if updates else project)["scm_branch"]
    return then, branch or project.get("scm_branch", "")


def _shown(awx: Awx, field: str, value: Any) -> str:
    if field == "inventory" and value:
        inventory = next(awx.list("inventories/", {"id": value}), None)
        return f'"{inventory["name"]}" (id {value})' if inventory else f"id {value}"
    return f'"{shorten(value, 100)}"' if value else "none"


def _playbook_jobs(awx: Awx, workflow: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Those that can be read, each with the identifiers of the nodes above it. Slices have their template's place."""
    is_sliced = next(awx.list("workflow_jobs/", {"id": workflow["id"]}), {}).get("is_sliced_job")
    if is_sliced is None or len(path) > MAX_NESTING:
        return
    for node in awx.list(job_path(workflow) + "workflow_nodes/"):
        part = node["summary_fields"].get("job") or {"type": ""}
        place = path if is_sliced else (*path, node["identifier"])
        if part["type"] == "workflow_job":
            yield from _playbook_jobs(awx, part, place)
        elif detail := detail_of(awx, part):
            yield place, {field: detail[field] for field in (*NARROWING, *_FACTS)}
            if is_sliced:
                return
