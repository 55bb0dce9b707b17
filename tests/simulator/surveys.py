"""Survey specifications, and the checking of answers against them."""

from typing import Any

from . import activity
from .protocol import ENCRYPTED, Json, Refusal, Response
from .registry import Call, action
from .store import Record

_SURVEYED = ("job_templates", "workflow_job_templates")
_TYPES: dict[str, tuple[type, ...]] = {
    "text": (str,),
    "textarea": (str,),
    "password": (str,),
    "multiplechoice": (str,),
    "multiselect": (str,),
    "integer": (int,),
    "float": (float, int),
}


def questions(template: Record) -> list[Json]:
    """The questions in force: none while the survey is switched off."""
    return list(template["survey"]["spec"]) if template["survey_enabled"] and template["survey"] else []


def required_variables(template: Record) -> list[str]:
    return [question["variable"] for question in questions(template) if question["required"]]


def password_variables(template: Record) -> set[str]:
    return {question["variable"] for question in questions(template) if question["type"] == "password"}


def default_answers(template: Record) -> Json:
    """AWX leaves out a multiselect's default, which it stores as text and accepts only as a list."""
    return {
        question["variable"]: default
        for question in questions(template)
        if (default := question.get("default")) not in (None, "") and question["type"] != "multiselect"
    }


def answer_errors(template: Record, answers: Json) -> list[str]:
    errors = []
    for question in questions(template):
        name = question["variable"]
        if name not in answers:
            errors += [f"'{name}' value missing"] if question["required"] else []
        elif error := _answer_error(question, name, answers[name]):
            errors.append(error)
    return errors


def _answer_error(question: Json, name: str, value: Any) -> str:
    kind, low, high = question["type"], question.get("min"), question.get("max")
    if kind.startswith("multi"):
        choices = question["choices"].splitlines() if isinstance(question["choices"], str) else question["choices"]
        if kind == "multiselect" and not isinstance(value, list):
            return f"'{name}' value is expected to be a list."
        wrong = [item for item in (value if kind == "multiselect" else [value]) if item not in choices]
        return f"Value {wrong[0]} for '{name}' expected to be one of {choices}." if wrong else ""
    if type(value) not in _TYPES[kind]:
        expected = {"integer": "an integer", "float": "a numeric type"}.get(kind, "a string")
        return f"Value {value} for '{name}' expected to be {expected}."
    if value == ENCRYPTED:
        return ""
    size = len(value) if isinstance(value, str) else value
    if low not in (None, "") and size < float(str(low)):
        limit = f"length is {size} must be" if isinstance(value, str) else "must be"
        return f"'{name}' value {value} is too small ({limit} at least {low})."
    if high not in (None, "") and size > float(str(high)):
        return f"'{name}' value {value} is too large (must be no more than {high})."
    return ""


@action("GET", "survey_spec", *_SURVEYED)
def _read_survey(call: Call, template: Record) -> Response:
    if not (survey := template["survey"]):
        return Response(200, {})
    spec = [
        question | ({"default": ENCRYPTED} if question["type"] == "password" and question.get("default") else {})
        for question in survey["spec"]
    ]
    return Response(200, survey | {"spec": spec})


@action("DELETE", "survey_spec", *_SURVEYED, role="admin")
def _delete_survey(call: Call, template: Record) -> Response:
    template.update(survey=None, modified=call.store.now)
    activity.log_survey(call, template)
    return Response(200)


@action("POST", "survey_spec", *_SURVEYED, role="admin")
def _write_survey(call: Call, template: Record) -> Response:
    survey = call.body
    for key, kind, label in (("description", str, "string"), ("spec", list, "list of items"), ("name", str, "string")):
        if key not in survey:
            raise _bad(f"Field '{key}' is missing from survey spec.")
        if not isinstance(survey[key], kind):
            raise _bad(f"Expected {label} for field '{key}', received {type(survey[key]).__name__} type.")
    if not survey["spec"]:
        raise _bad("'spec' doesn't contain any items.")
    stored = {old["variable"]: old for old in (template["survey"] or {"spec": []})["spec"]}
    seen: set[str] = set()
    for position, question in enumerate(survey["spec"]):
        _check_question(position, question, seen)
        if question.get("default") == ENCRYPTED:
            old = stored.get(question["variable"], {})
            if question["type"] != "password" or not old.get("default"):
                raise _bad(
                    f"{ENCRYPTED} is a reserved keyword, may not be used for new default in position {position}."
                )
            question["default"] = old["default"]
    # AWX saves this one field, so `modified` stays.
    template["survey"] = survey
    activity.log_survey(call, template)
    return Response(200)


def _check_question(position: int, question: Any, seen: set[str]) -> None:
    where = f"survey question {position}"
    if not isinstance(question, dict):
        raise _bad(f"Survey question {position} is not a json object.")
    for key, expected in (("type", str), ("question_name", str), ("variable", str), ("required", bool)):
        if key not in question:
            raise _bad(f"'{key}' missing from {where}")
        if not isinstance(question[key], expected):
            raise _bad(f"'{key}' in {where} expected to be {'boolean' if expected is bool else 'string'}.")
    if question["variable"] in seen:
        raise _bad(f"'variable' '{question['variable']}' duplicated in {where}.")
    seen.add(question["variable"])
    kind, default = question["type"], question.get("default", "")
    if kind not in _TYPES:
        raise _bad(f"'{kind}' in {where} is not one of '{', '.join(_TYPES)}' allowed question types.")
    if default != "" and not isinstance(default, _TYPES[kind]):
        raise _bad(
            f"Default value {default} in {where} expected to be {kind if kind in ('integer', 'float') else 'string'}."
        )
    if kind.startswith("multi") and not question.get("choices"):
        raise _bad(f"Survey question {position} of type {kind} must specify choices.")
    if kind.startswith("multi") and any(line not in question["choices"] for line in default.splitlines()):
        raise _bad("Default choice must be answered from the choices listed.")


def _bad(message: str) -> Refusal:
    return Refusal(400, {"error": message})
