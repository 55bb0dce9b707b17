"""Holding a schedule's or a node's saved answers against a survey, which may have changed since they were saved.

At a launch, AWX drops an answer that no longer fits, and runs the job without it or with the question's default.
"""

from typing import Any

from ...api.variables import read_variables
from ...documents import Json
from ...problems import PermanentError
from ..reading.awx_reader import AwxReader
from ..secrets.digests import ENCRYPTED

_TYPES: dict[str, tuple[type, ...]] = {"integer": (int,), "float": (int, float)}


def questions_of(reader: AwxReader, template: Json) -> list[Json]:
    if not template.get("survey_enabled"):
        return []
    return list(reader.awx.get(f"{template['type']}s/{template['id']}/survey_spec/").get("spec", []))


def survey_problem(reader: AwxReader, template: Json, row: Json, holder: str) -> PermanentError | None:
    """`row` is the schedule or the node. A node may get a required answer from its workflow."""
    if not template.get("survey_enabled"):
        return None
    answers, versions = row["extra_data"] or {}, [template["modified"], row["modified"]]

    def read() -> tuple[list[str], list[str], list[str]]:
        asked = {question["variable"]: question for question in questions_of(reader, template)}
        own = read_variables(template.get("extra_vars") or "", f'extra_vars of "{template["name"]}" in AWX')
        needed = [name for name, each in asked.items() if row["type"] == "schedule" and _needs_answer(each)]
        unfit = [name for name, value in answers.items() if name in asked and not _fits(asked[name], value)]
        return versions, [name for name in needed if name not in answers and name not in own], unfit

    sound: tuple[list[str], list[str], list[str]] = (versions, [], [])
    _, missing, unfit = reader.detail(f"{template['type']}s", template, f"{row['type']}:{row['id']}", sound, read)
    survey = f'the survey of "{template["name"]}"'
    if missing:
        return PermanentError(
            "SurveyAnswerMissing",
            f"AWX would run {holder} without {_names(missing)}, which {survey} requires. Add it to `extra_data`.",
        )
    if unfit:
        return PermanentError(
            "SurveyAnswerInvalid",
            f"AWX would drop {_names(unfit)} of {holder}, because {survey} does not take that answer. "
            "Correct it in `extra_data`.",
        )
    return None


def _names(variables: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in variables)


def _needs_answer(question: Json) -> bool:
    """AWX never applies a multiselect's default."""
    return bool(question["required"]) and (question.get("default") in (None, "") or question["type"] == "multiselect")


def _fits(question: Json, value: Any) -> bool:
    if value == ENCRYPTED:
        return True
    if question["type"] in ("multiplechoice", "multiselect"):
        choices = question["choices"].splitlines() if isinstance(question["choices"], str) else question["choices"]
        picked = value if question["type"] == "multiselect" else [value]
        return isinstance(picked, list) and all(each in choices for each in picked)
    if type(value) not in _TYPES.get(question["type"], (str,)):
        return False
    size = len(value) if isinstance(value, str) else value
    low, high = question.get("min"), question.get("max")
    return (low in (None, "") or size >= float(str(low))) and (high in (None, "") or size <= float(str(high)))
