"""The launch and relaunch endpoints of job and workflow templates."""

from typing import Any

from . import runs, surveys
from .access import require
from .credentials import passwords_needed, playbook_objection, slot
from .fields import parse_variables, ref, required
from .inventories import hosts_of
from .jobs import credentials_for
from .kinds import JOB_PROMPTS, PROMPTS, WORKFLOW_PROMPTS
from .objects import read_value
from .prompts import judge, saved
from .protocol import ENCRYPTED, Json, Refusal, Response, forbidden, invalid
from .registry import Call, action
from .relations import PROMPTED_LISTS
from .render import created
from .store import Record

_PROMPT_ROLES = {"inventory": "use", "credentials": "use", "instance_groups": "use", "labels": "read"}


def _describe(template: Record) -> Json:
    flags = PROMPTS[template.endpoint]
    defaults = {name: template[name] for name in flags if name not in PROMPTED_LISTS}
    defaults["inventory"] = _pointer(template["inventory"]) or {"name": None, "id": None}
    if labels := template.links("labels"):
        defaults["labels"] = [_pointer(label) for label in labels]
    return {flag: template[flag] for flag in flags.values()} | {
        "survey_enabled": bool(surveys.questions(template)),
        "variables_needed_to_start": surveys.required_variables(template),
        f"{template.kind.type}_data": _pointer(template) | {"description": template["description"]},
        "defaults": defaults,
    }


def _pointer(record: Record | None) -> Json:
    return {"name": record["name"], "id": record.id} if record else {}


@action("GET", "launch", "job_templates")
def _describe_job_launch(call: Call, template: Record) -> Response:
    body, credentials = _describe(template), template.links("credentials")
    body["defaults"] |= {"execution_environment": _pointer(template["execution_environment"]), "instance_groups": []}
    if credentials:
        body["defaults"]["credentials"] = [
            _pointer(one) | {"credential_type": one["credential_type"].id, "passwords_needed": passwords_needed([one])}
            for one in credentials
        ]
    passwords = passwords_needed(credentials)
    asks = any(template[flag] for flag in JOB_PROMPTS.values())
    body |= {
        "can_start_without_user_input": not (asks or passwords or body["variables_needed_to_start"]),
        "passwords_needed_to_start": passwords,
        "credential_needed_to_start": False,
        "inventory_needed_to_start": template["inventory"] is None,
    }
    return Response(200, body)


@action("GET", "launch", "workflow_job_templates")
def _describe_workflow_launch(call: Call, template: Record) -> Response:
    body = _describe(template)
    nodes = template.referrers("workflow_job_template_nodes", "workflow_job_template")
    body |= {
        "can_start_without_user_input": not body["variables_needed_to_start"],
        "node_templates_missing": [node.id for node in nodes if not node["unified_job_template"]],
        "node_prompts_rejected": [node.id for node in nodes if _has_rejected_prompts(node)],
    }
    return Response(200, body)


def _has_rejected_prompts(node: Record) -> bool:
    template, values = node["unified_job_template"], saved(node)
    return bool(template and (judge(template, values).ignored or surveys.answer_errors(template, values["extra_vars"])))


def _read_prompt(template: Record, name: str, value: Any) -> Any:
    if value is None and template.endpoint == "job_templates":
        raise ValueError("This field may not be null.")
    if name == "extra_vars":
        return parse_variables(value)
    if name not in PROMPTED_LISTS:
        return read_value(template.store, template.kind.fields[name], value)
    if not isinstance(value, list):
        raise ValueError(f'Expected a list of items but got type "{type(value).__name__}".')
    return [read_value(template.store, required(ref(name)), item) for item in value]


def _read_prompts(call: Call, template: Record, names: dict[str, str]) -> Json:
    values, errors = {}, {}
    for name in names:
        if name in call.body:
            try:
                values[name] = _read_prompt(template, name, call.body[name])
            except (ValueError, LookupError) as error:
                errors[name] = [str(error)]
    if errors:
        raise Refusal(400, errors)
    return values


def _common_errors(template: Record, values: Json, accepted: Json) -> Json:
    errors = {}
    if wrong := surveys.answer_errors(template, values.get("extra_vars", {})):
        errors["variables_needed_to_start"] = wrong
    if (inventory := accepted.get("inventory")) and inventory["pending_deletion"]:
        errors["inventory"] = ["The inventory associated with this Job Template is being deleted."]
    return errors


def _job_errors(call: Call, template: Record, values: Json, accepted: Json) -> Json:
    errors, project = {}, template["project"]
    if not project:
        errors["project"] = ["A project is required to run a job."]
    elif project["status"] in ("failed", "error") and not project["scm_update_on_launch"]:
        errors["playbook"] = ["Missing a revision to run due to failed project update."]
    if not (accepted.get("inventory") or template["inventory"]):
        errors["resources_needed_to_start"] = ["Job Template inventory is missing or undefined."]
    if template["ask_credential_on_launch"] and (wrong := _credential_errors(template, values.get("credentials"))):
        errors["credentials"] = wrong
    given = call.body | (call.body.get("credential_passwords") or {})
    if missing := [name for name in passwords_needed(credentials_for(template, accepted)) if not given.get(name)]:
        errors["passwords_needed_to_start"] = missing
    return errors


def _credential_errors(template: Record, given: list[Record] | None) -> list[str]:
    if given is None:
        return []
    errors = [objection for index, one in enumerate(given) if (objection := playbook_objection(one, given[:index]))]
    return errors + [
        f"Removing {slot(own)} credential at launch time without replacement is not supported. "
        f"Provided list lacked credential(s): {own['name']}-{own.id}."
        for own in template.links("credentials")
        if slot(own) not in map(slot, given)
    ]


def _start(call: Call, template: Record, accepted: Json, launch_type: str = "manual") -> Record:
    for name, role in _PROMPT_ROLES.items():
        given = accepted.get(name) or []
        for record in given if isinstance(given, list) else [given]:
            if record not in template.links(name):
                require(call.user, role, record)
    origin = {"launch_type": launch_type, "created_by": call.user, "modified_by": call.user}
    run = runs.SPAWNERS[template.endpoint](template, accepted, origin)
    runs.hide_briefly(run)
    return run


def _launched(run: Record, **extra: Any) -> Response:
    response = created(run)
    response.body |= {run.kind.type: run.id, **extra}
    for name in ("host_status_counts", "playbook_counts", "custom_virtualenv"):
        response.body.pop(name, None)
    return response


@action("POST", "launch", "job_templates", role="execute")
def _launch_job(call: Call, template: Record) -> Response:
    values = _read_prompts(call, template, JOB_PROMPTS)
    verdict = judge(template, values)
    errors = _common_errors(template, values, verdict.accepted) | _job_errors(call, template, values, verdict.accepted)
    if errors:
        raise Refusal(400, errors)
    ignored = {name: value if name == "extra_vars" else call.body[name] for name, value in verdict.ignored.items()}
    return _launched(_start(call, template, verdict.accepted), ignored_fields=ignored)


@action("POST", "launch", "workflow_job_templates", role="execute")
def _launch_workflow(call: Call, template: Record) -> Response:
    values = _read_prompts(call, template, WORKFLOW_PROMPTS)
    verdict = judge(template, values)
    if errors := verdict.objections(template) | _common_errors(template, values, verdict.accepted):
        raise Refusal(400, errors)
    return _launched(_start(call, template, verdict.accepted), ignored_fields={})


def _failed_hosts(job: Record) -> list[str]:
    return [summary["host_name"] for summary in job.referrers("job_host_summaries", "job") if summary["failed"]]


@action("GET", "relaunch", "jobs")
def _describe_relaunch(call: Call, job: Record) -> Response:
    counts: Json | str = {"all": len(job.referrers("job_host_summaries", "job")), "failed": len(_failed_hosts(job))}
    if not job["finished"]:
        counts = "Relaunch by host status not available until job finishes running."
    return Response(200, {"passwords_needed_to_start": job["passwords_needed_to_start"], "retry_counts": counts})


@action("GET", "create_schedule", "jobs")
def _describe_stored_prompts(call: Call, job: Record) -> Response:
    """AWX stores only those that differed from the template at the launch."""
    prompts = dict(job["prompts"])
    for name, value in prompts.items():
        if name in PROMPTED_LISTS:
            prompts[name] = [_pointer(one) for one in value]
        elif isinstance(value, Record):
            prompts[name] = _pointer(value)
        elif name == "extra_vars":
            prompts[name] = {key: ENCRYPTED if key in job["secret_variables"] else item for key, item in value.items()}
    can_schedule = bool(job["unified_job_template"] and not job["passwords_needed_to_start"])
    return Response(200, {"can_schedule": can_schedule, "prompts": prompts})


def _relaunch_prompts(call: Call, job: Record) -> Json:
    """What a playbook job's relaunch changes. A workflow's takes no body, and ignores one."""
    given = call.body | (call.body.get("credential_passwords") or {})
    if missing := [name for name in job["passwords_needed_to_start"] if not given.get(name)]:
        raise invalid("credential_passwords", f"Missing passwords needed to start: {', '.join(missing)}")
    if call.body.get("hosts") != "failed":
        return {}
    if not job["finished"]:
        raise Refusal(400, {"hosts": "Wait until job finishes before retrying on failed hosts."})
    if job["host_status_counts"] is None:
        raise Refusal(400, {"hosts": "Cannot retry on failed hosts, playbook stats not available."})
    if not (failed := _failed_hosts(job)):
        raise Refusal(400, {"hosts": "Cannot relaunch because previous job had 0 failed hosts."})
    return {"limit": ",".join(failed)}


@action("POST", "relaunch", "jobs", "workflow_jobs", role="execute")
def _relaunch(call: Call, run: Record) -> Response:
    if not (template := run["unified_job_template"]):
        raise forbidden()
    is_job = run.endpoint == "jobs"
    if not is_job and run["is_sliced_job"]:
        # AWX compares with the template's count, also if the first launch gave another.
        slices = min(len(hosts_of(run["inventory"])), template["job_slice_count"])
        if slices != len(run.referrers("workflow_job_nodes", "workflow_job")):
            raise Refusal(400, {"detail": "Cannot relaunch sliced workflow job after slice count has changed."})
    again = _start(call, template, run["prompts"] | (_relaunch_prompts(call, run) if is_job else {}), "relaunch")
    return _launched(again) if is_job else created(again)
