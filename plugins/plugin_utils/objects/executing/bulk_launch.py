"""Holding a module call's bulk launch to its templates' prompts. AWX checks none of them, and drops what it must."""

from ...awx.workflow_prompts import NARROWING
from ...documents import Json
from ...problems import invalid_spec
from ..kinds.prompt_reach import reach_problem
from ..kinds.prompts import ignored_answers, not_prompted
from ..reading.awx_reader import AwxReader

BULK_LAUNCH = "bulk/job_launch/"
_PARTIAL_CURE = "launch it as an AnsibleWorkflow with `allow_partial_prompts: true`"


def check_bulk_launch(reader: AwxReader, body: Json) -> None:
    """Raises PermanentError if a job would run without something that narrows it."""
    shared = {name: body[name] for name in NARROWING if body.get(name)}
    for index, job in enumerate(body["jobs"]):
        where = f"spec.args.jobs[{index}]"
        if not (template := _template_of(reader, job, where)):
            continue
        variables = job.get("extra_data") or {}
        if not isinstance(variables, dict):
            raise invalid_spec(f"{where}.extra_data must be a map.")
        # The launch's own variables reach a job template whatever it prompts for, but not a workflow.
        if template["type"] == "workflow_job_template":
            variables = variables | (body.get("extra_vars") or {})
        answers = {name: job[name] for name in NARROWING if name in job} | shared | {"extra_data": variables}
        if ignored := ignored_answers(reader, template, answers):
            raise not_prompted(template, ignored, where)
        if problem := reach_problem(reader, template, answers, where, allow_partial=False, partial_cure=_PARTIAL_CURE):
            raise problem


def _template_of(reader: AwxReader, job: Json, where: str) -> Json | None:
    """None for a sync, which takes no prompts, and for what AWX will refuse by itself."""
    number = str(job.get("unified_job_template"))
    if not (number.isascii() and number.isdigit()):
        raise invalid_spec(f"{where}.unified_job_template must be a template's id.")
    return reader.by_id("job_templates", int(number)) or reader.by_id("workflow_job_templates", int(number))
