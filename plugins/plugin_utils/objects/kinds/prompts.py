"""Holding what a schedule or a node answers against what its template prompts for.

AWX checks an answer only when it is saved. If the template stops prompting later, AWX drops the answer at each launch
without a word, and a dry run on one host becomes a real run on all.
"""

from functools import partial
from typing import Any

from ...api.objects.fields import Attribute, Link, Links
from ...api.objects.templates import PROMPTS
from ...api.variables import read_variables
from ...awx.workflow_limit import follow_limit
from ...documents import Json
from ...problems import PermanentError
from ..awx_object import AwxObject
from ..awx_reader import AwxReader
from ..plan import listed
from ..references import Missing

NODES = "workflow_job_template_nodes"
_FIELDS = {field.name: field for field in PROMPTS if isinstance(field, Attribute | Link | Links)}
_PROMPT_NAMES = {"extra_data": "variables", "credentials": "credential", "job_tags": "tags"}
# Losing these makes a job do more than was asked.
_RESTRAINTS = ("job_type", "limit")


def prompt_flag(field: str) -> str:
    return f"ask_{_PROMPT_NAMES.get(field, field)}_on_launch"


def declared_answers(awx_object: AwxObject, values: Json, where: str) -> Json:
    """The answers among a spec's `values`, in AWX's form. Labels go by name."""
    answers: Json = {}
    for name, field in _FIELDS.items():
        value = values.get(name)
        if value in (None, "", [], {}, {"name": ""}):
            continue
        if isinstance(field, Attribute):
            answers[name] = field.encode(value)
        elif isinstance(field, Link):
            answers[name] = awx_object.resolver.find(field.endpoint, value, f"{where}.{name}")["id"]
        elif name == "labels":
            answers[name] = [label["name"] for label in value]
        else:
            answers[name] = [awx_object.resolver.find(field.endpoint, each, f"{where}.{name}")["id"] for each in value]
    return answers


def ignored_answers(reader: AwxReader, template: Json, answers: Json) -> list[str]:
    """The fields among `answers` that would have no effect on a launch of `template`."""
    given = {name: value for name, value in answers.items() if name in _FIELDS and value not in (None, "", [], {})}
    return [name for name, value in given.items() if _is_ignored(reader, template, name, value)]


def not_prompted(template: Json, fields: list[str], holder: str) -> PermanentError:
    # A workflow can prompt for a limit that none of its nodes takes.
    cures = [
        f", or set {' and '.join(flags)} on {place}"
        for place, is_on in (("that template", False), ("the templates of its nodes", True))
        if (flags := [f"`{flag}`" for flag in map(prompt_flag, fields) if template.get(flag) is is_on])
    ]
    names = ", ".join(f"`{field}`" for field in fields)
    return PermanentError(
        "FieldNotPrompted",
        f'AWX would ignore {names} of {holder}, for want of a prompt in "{template["name"]}". '
        f"Remove it from the spec{''.join(cures)}.",
    )


def check_prompts_unused(awx_object: AwxObject, template: Json, changes: Json) -> None:
    """Waits if making these `changes` to a template would take a dry run or a limit from a schedule or a node."""
    if not any(name in changes or changes.get(prompt_flag(name)) is False for name in _RESTRAINTS):
        return
    fields = [name for name in _RESTRAINTS if not (template | changes).get(prompt_flag(name))]
    reliant: dict[str, list[str]] = {}
    for endpoint in ("schedules", NODES) if fields else ():
        for row in awx_object.reader.awx.list(f"{endpoint}/", {"unified_job_template": template["id"]}):
            for name in fields:
                is_heeded = row[name] and (template.get(prompt_flag(name)) or _repeats(template, name, row[name]))
                if is_heeded and not _repeats(template | changes, name, row[name]):
                    reliant.setdefault(_describe(row), []).append(name)
    if reliant:
        names = " and ".join(f"`{name}`" for name in sorted({name for each in reliant.values() for name in each}))
        raise Missing(
            "PromptInUse",
            f"Waiting to change {awx_object}, because AWX would then ignore the {names} of {listed(list(reliant))}. "
            "Take it out there first, or let the template prompt for it.",
            "",
        )


def _describe(row: Json) -> str:
    if "identifier" not in row:
        return f'schedule "{row["name"]}"'
    workflow = row["summary_fields"]["workflow_job_template"]["name"]
    return f'node "{row["identifier"]}" of workflow "{workflow}"'


def _is_ignored(reader: AwxReader, template: Json, name: str, value: Any) -> bool:
    if template.get(prompt_flag(name)):
        is_workflow = template["type"] == "workflow_job_template"
        return name == "limit" and is_workflow and _misses_every_job(reader, template, value)
    if name == "extra_data":
        return bool(_ignored_variables(reader, template, value))
    if name == "credentials":
        return not set(value) <= {each["id"] for each in template["summary_fields"].get("credentials", [])}
    if name == "labels":
        own = template["summary_fields"].get("labels", {"count": 0, "results": []})
        return own["count"] == len(own["results"]) and not set(value) <= {each["name"] for each in own["results"]}
    if name == "scm_branch" and template.get("project") and not template["scm_branch"]:
        return bool(value != (reader.by_id("projects", template["project"]) or {name: value})[name])
    return not _repeats(template, name, value)


def _repeats(template: Json, name: str, value: Any) -> bool:
    """An answer that is the template's own value needs no prompt."""
    field = _FIELDS[name]
    if isinstance(field, Attribute):
        return bool(field.comparable(value) == field.comparable(template.get(name)))
    return bool(value == template.get(name))


def _misses_every_job(reader: AwxReader, workflow: Json, limit: str) -> bool:
    nodes = follow_limit(
        workflow["id"],
        limit,
        partial(reader.children, NODES, "workflow_job_template"),
        lambda endpoint, ids: filter(None, (reader.by_id(endpoint, number) for number in ids)),
    )
    return {reach for reach, _ in nodes} == {"missed"}


def _ignored_variables(reader: AwxReader, template: Json, variables: Json) -> list[str]:
    if template["type"] == "system_job_template":
        return []
    own = read_variables(template.get("extra_vars") or "", f'extra_vars of "{template["name"]}" in AWX')
    names = sorted(name for name, value in variables.items() if name not in own or own[name] != value)
    if not (names and template.get("survey_enabled")):
        return names
    endpoint = f"{template['type']}s"

    def read() -> tuple[str, list[str]]:
        questions = reader.awx.get(f"{endpoint}/{template['id']}/survey_spec/").get("spec", [])
        return template["modified"], sorted(set(names) - {question["variable"] for question in questions})

    all_asked: tuple[str, list[str]] = (template["modified"], [])
    return reader.detail(endpoint, template, f"answers:{','.join(names)}", all_asked, read)[1]
