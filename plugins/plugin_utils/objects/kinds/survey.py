"""The survey of a job template or a workflow."""

from ...api.answers import fit_answer, fit_answers
from ...api.objects.fields import SECRET_KEY
from ...documents import Json, digest
from ...problems import invalid_spec
from ..plan import Change, Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..reading.awx_reader import AwxReader
from ..secrets.digests import ENCRYPTED
from ..secrets.fields import ReadSecret
from .survey_answers import questions_of


def prepare_survey(values: Json, read_secret: ReadSecret) -> Json:
    """The values with the survey in `survey_spec`, in AWX's format, whichever way it was given."""
    values = dict(values)
    if "questions" in values:
        if values.get("survey_spec"):
            raise invalid_spec("spec.questions and spec.survey_spec both give the survey. Remove one of them.")
        questions = [_complete(question) for question in values.pop("questions")]
        values["survey_spec"] = {"spec": questions} if questions else {}
        values.setdefault("survey_enabled", bool(questions))
    survey = values.get("survey_spec")
    if not survey:
        return values
    if "spec" not in survey and "questions" in survey:
        survey["spec"] = _completed(survey.pop("questions"))
    if not isinstance(survey.get("spec"), list) or not all(isinstance(question, dict) for question in survey["spec"]):
        raise invalid_spec(
            "spec.survey_spec.spec must be a list of questions. `questions` is a simpler way to give one."
        )
    for index, question in enumerate(survey["spec"]):
        if "default_from" in question:
            source = SECRET_KEY.read(question.pop("default_from"), f"default_from of survey question {index}")
            question["default"] = read_secret(
                source["name"], source["key"], ("survey_spec", "spec", str(index), "default")
            )
        _fit_default(question)
    return values | {"survey_spec": {"name": "", "description": "", **survey} if survey["spec"] else {}}


def plan_survey(awx_object: AwxObject, found: Found) -> Plan:
    path, row, awx = ("survey_spec",), found.row, awx_object.reader.awx
    managed: Json = {"survey_spec": {}} if "survey_spec" in awx_object.values else {}
    if not managed and "survey_spec" not in found.before:
        return Plan()
    wanted = awx_object.values.get("survey_spec", {})
    stored: Json = {}
    if row:
        target, expected = f"{awx_object.endpoint}/{row['id']}/survey_spec/", _as_shown(comparable(wanted))
        stored = awx_object.reader.detail(
            awx_object.endpoint, row, "survey_spec", expected, lambda: comparable(awx.get(target))
        )
    if awx_object.digests.agrees(path, comparable(wanted), stored):
        return Plan(managed=managed)
    method, changes = "POST" if wanted else "DELETE", [Change(path, stored, comparable(wanted))]
    write = Write(
        "survey", method, awx_object.endpoint, found.record, "survey_spec", wanted or None, changes, origin=path
    )
    return Plan(writes=[write], managed=managed)


def fitted_extra_data(reader: AwxReader, template: Json, given: Json, stored: Json) -> Json:
    """A schedule's or a node's `extra_data` as its template's survey takes it. `stored` is what AWX has now."""
    unsettled = {
        name: value
        for name, value in given.items()
        if repr(value) != repr(stored.get(name)) and not (isinstance(value, str) and stored.get(name) == ENCRYPTED)
    }
    if not unsettled or not template.get("survey_enabled"):
        return given
    endpoint = f"{template['type']}s"

    def read() -> tuple[str, Json]:
        return template["modified"], fit_answers(questions_of(reader, template), unsettled)

    # Text may come from a Secret, and the sweep must remember none.
    if any(isinstance(value, str) for value in unsettled.values()):
        return given | read()[1]
    expected = (template["modified"], {name: stored.get(name) for name in unsettled})
    return given | reader.detail(endpoint, template, f"fitted:{digest(unsettled)}", expected, read)[1]


def comparable(survey: Json) -> Json:
    """AWX tidies choices and their defaults, which may be lists or lines of text."""
    if not survey.get("spec"):
        return {}
    questions = []
    for question in survey["spec"]:
        lists = ("choices", "default") if question.get("type") in ("multiplechoice", "multiselect") else ()
        tidy = question | {key: _lines(question[key]) for key in lists if key in question}
        questions.append({key: value for key, value in tidy.items() if value not in (None, "", [])})
    return {"name": survey.get("name") or "", "description": survey.get("description") or "", "spec": questions}


def _lines(value: object) -> object:
    items = value.splitlines() if isinstance(value, str) else value
    return [str(item).strip() for item in items if str(item).strip()] if isinstance(items, list) else value


def _as_shown(survey: Json) -> Json:
    hidden = {"default": ENCRYPTED}
    questions = survey.get("spec", [])
    shown = [each | hidden if each.get("type") == "password" and "default" in each else each for each in questions]
    return survey | {"spec": shown} if survey else {}


def _fit_default(question: Json) -> None:
    """AWX takes a default only in its question's type, and a multiselect's as lines of text."""
    if question.get("default") in (None, ""):
        return
    if isinstance(question.get("choices"), list):
        # AWX looks for the default, which is text, among the choices as they are.
        question["choices"] = [str(choice) if type(choice) is int else choice for choice in question["choices"]]
    default = fit_answer(question, question["default"])
    question["default"] = "\n".join(map(str, default)) if question.get("type") == "multiselect" else default


def _completed(questions: object) -> list[Json]:
    if not isinstance(questions, list) or not all(isinstance(each, dict) and "variable" in each for each in questions):
        raise invalid_spec("spec.survey_spec.questions must be a list of questions, each with a `variable`.")
    return [_complete(question) for question in questions]


def _complete(question: Json) -> Json:
    answer_type = "multiplechoice" if "choices" in question else "text"
    return {"question_name": question["variable"], "type": answer_type, "required": False, **question}
