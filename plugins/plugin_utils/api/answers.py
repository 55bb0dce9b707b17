"""Fitting answers to a survey's questions.

AWX wants each answer in its question's type, and a choice exactly as listed. YAML turns an unquoted `16` or `true` into
a number or a boolean, and Secrets and ConfigMaps hold only text.
"""

import contextlib
import math
from typing import Any

from ..documents import Json, quoted
from ..problems import PermanentError
from .kubectl_values import plain_value


def fit_answers(questions: list[Json], variables: Json) -> Json:
    """The same variables, with those that answer a question in the form that it takes."""
    asked = {question["variable"]: question for question in questions}
    return {name: fit_answer(asked[name], value) if name in asked else value for name, value in variables.items()}


def fit_answer(question: Json, value: Any) -> Any:
    """What does not fit is left as it is, for AWX to refuse in its own words."""
    answer_type = question.get("type")
    if value is None:
        return None
    if answer_type == "multiplechoice":
        return _choice(question, value)
    if answer_type == "multiselect":
        return [_choice(question, item) for item in _entries(value)]
    if answer_type in ("integer", "float"):
        with contextlib.suppress(ValueError):
            if isinstance(value, str) and math.isfinite(float(value)):
                return int(value) if answer_type == "integer" else float(value)
        return value
    # A boolean or a fraction no longer shows how it was typed: `yes` or `true`, `1.10` or `1.1`.
    return str(value) if type(value) is int else value


def _entries(value: Any) -> list[Any]:
    """AWX writes a list as lines of text, too."""
    if isinstance(value, str):
        return [line for line in value.splitlines() if line.strip()]
    return value if isinstance(value, list) else [value]


def _choice(question: Json, value: Any) -> Any:
    choices = _entries(question.get("choices") or [])
    if isinstance(value, str):
        text = value.strip()
        return text if text in choices else next((each for each in choices if str(each).strip() == text), text)
    if any(_is_same(value, each) for each in choices):
        return value
    fitting = list(dict.fromkeys(each for each in choices if isinstance(each, str) and _is_unquoted(value, each)))
    if len(fitting) > 1:
        raise PermanentError(
            "SurveyAnswerInvalid",
            f'Without quotes, the answer to "{question.get("variable")}" can be any of the choices {quoted(fitting)}. '
            "Put it in quotes.",
        )
    return fitting[0] if fitting else value


def _is_same(one: Any, other: Any) -> bool:
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def _is_unquoted(value: Any, choice: str) -> bool:
    """Whether the choice gives this value if it is typed without quotes. Only kubectl rounds a long number."""
    word = choice.strip().lower()
    return value is not None and (_is_same(value, plain_value(word)) or (type(value) is int and str(value) == word))
