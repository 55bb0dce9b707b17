"""Holding what a schedule or a node answers against what its template prompts for.

AWX checks an answer only when it is saved. If the template stops prompting later, AWX drops the answer at each launch
without a word, and a dry run on one host becomes a real run on all.
"""

from typing import Any

from ...api.objects.fields import Attribute, Link, Links
from ...api.objects.templates import PROMPTS
from ...api.variables import read_variables
from ...awx.workflow_prompts import NARROWING
from ...documents import Json
from ...problems import PermanentError
from ..plan import listed
from ..planning.awx_object import AwxObject
from ..planning.references import Missing
from ..reading.awx_reader import AwxReader
from .survey_answers import questions_of

NODES = "workflow_job_template_nodes"
_FIELDS = {field.name: field for field in PROMPTS if isinstance(field, Attribute | Link | Links)}
_PROMPT_NAMES = {"extra_data": "variables", "credentials": "credential", "job_tags": "tags"}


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
    flags = " and ".join(f"`{flag}`" for flag in map(prompt_flag, fields) if flag in template)
    names = ", ".join(f"`{field}`" for field in fields)
    return PermanentError(
        "FieldNotPrompted",
        f'AWX would ignore {names} of {holder}, for want of a prompt in "{template["name"]}". '
        f"Remove it from the spec{f', or set {flags} on that template' if flags else ''}.",
    )


def check_prompts_unused(awx_object: AwxObject, template: Json, changes: Json) -> None:
    """Waits if making these `changes` to a template would take what narrows its job from a schedule or a node."""
    reader, changed = awx_object.reader, template | changes
    fields = [name for name in NARROWING if name in changes or changes.get(prompt_flag(name)) is False]
    # A change of the survey is not held: its schedules could not be edited before it.
    if changes.get(prompt_flag("extra_data")) is False:
        fields.append("extra_data")
    fields = [name for name in fields if not changed.get(prompt_flag(name))]
    asked = _asked_after(awx_object, changed) if "extra_data" in fields else set()
    reliant: dict[str, list[str]] = {}
    for endpoint in ("schedules", NODES) if fields else ():
        for row in reader.awx.list(f"{endpoint}/", {"unified_job_template": template["id"]}):
            answers = {name: row[name] for name in fields}
            answers["extra_data"] = {
                key: item for key, item in answers.get("extra_data", {}).items() if key not in asked
            }
            lost = set(ignored_answers(reader, changed | {"survey_enabled": False}, answers))
            if lost := lost - set(ignored_answers(reader, template, answers)):
                reliant.setdefault(_describe(row), []).extend(lost)
    if reliant:
        names = " and ".join(f"`{name}`" for name in sorted({name for each in reliant.values() for name in each}))
        raise Missing(
            "PromptInUse",
            f"Waiting to change {awx_object}, because AWX would then ignore the {names} of {listed(list(reliant))}. "
            "Take it out there first, or let the template prompt for it.",
            "",
        )


def _asked_after(awx_object: AwxObject, changed: Json) -> set[str]:
    """The variables that the template's survey will ask for, once its spec is applied."""
    if "survey_spec" in awx_object.values and changed["survey_enabled"]:
        return {each.get("variable") for each in awx_object.values["survey_spec"].get("spec", [])}
    return {each["variable"] for each in questions_of(awx_object.reader, changed)}


def _describe(row: Json) -> str:
    if "identifier" not in row:
        return f'schedule "{row["name"]}"'
    workflow = row["summary_fields"]["workflow_job_template"]["name"]
    return f'node "{row["identifier"]}" of workflow "{workflow}"'


def _is_ignored(reader: AwxReader, template: Json, name: str, value: Any) -> bool:
    if template.get(prompt_flag(name)):
        return False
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


def _ignored_variables(reader: AwxReader, template: Json, variables: Json) -> list[str]:
    if template["type"] == "system_job_template":
        return []
    own = read_variables(template.get("extra_vars") or "", f'extra_vars of "{template["name"]}" in AWX')
    names = sorted(name for name, value in variables.items() if name not in own or own[name] != value)
    if not (names and template.get("survey_enabled")):
        return names

    def read() -> tuple[str, list[str]]:
        return template["modified"], sorted(set(names) - {each["variable"] for each in questions_of(reader, template)})

    all_asked: tuple[str, list[str]] = (template["modified"], [])
    return reader.detail(f"{template['type']}s", template, f"answers:{','.join(names)}", all_asked, read)[1]
