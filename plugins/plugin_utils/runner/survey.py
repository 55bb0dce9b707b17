"""Fitting variables to a template's survey."""

import contextlib
from typing import Any

from ..documents import Json, quoted
from ..problems import Refused


def answer_survey(questions: list[Json], variables: Json, template: str) -> Json:
    """Returns only the answers. AWX wants a required one even when it has a default, so defaults are filled in."""
    answers: Json = {}
    missing = []
    for question in questions:
        name = question["variable"]
        if variables.get(name) is not None:
            answers[name] = _typed(variables[name], question["type"])
        elif question.get("required") and question.get("default") not in (None, "", []):
            answers[name] = _typed(question["default"], question["type"])
        elif question.get("required"):
            missing.append(name)
    if missing:
        raise Refused(
            "SurveyAnswerMissing",
            f"{template} has a survey that requires {quoted(missing)}. Answer in spec.extra_vars or extra_vars_from.",
        )
    return answers


def _typed(value: Any, question_type: str) -> Any:
    """Secrets and ConfigMaps hold only text. What does not convert is left for AWX to refuse in its own words."""
    if not isinstance(value, str):
        return value
    with contextlib.suppress(ValueError):
        if question_type == "integer":
            return int(value)
        if question_type == "float":
            return float(value)
    if question_type == "multiselect":
        return [line.strip() for line in value.splitlines() if line.strip()]
    return value.strip() if question_type == "multiplechoice" else value
