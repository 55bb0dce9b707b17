"""Following what a schedule or a node gives to a workflow down to that workflow's job nodes."""

from collections.abc import Iterator
from functools import partial

from ...awx.workflow_prompts import NARROWING, Reach, Readers, job_nodes, reach_of, reach_of_variable
from ...documents import Json
from ...problems import PermanentError
from ..plan import listed
from ..reading.awx_reader import AwxReader
from .prompts import NODES
from .survey_answers import questions_of


def reach_problem(
    reader: AwxReader,
    template: Json,
    answers: Json,
    holder: str,
    *,
    allow_partial: bool,
    partial_cure: str = "set `allow_partial_prompts: true`",
) -> PermanentError | None:
    """Set if an answer would reach no job node, or would leave one behind."""
    if template["type"] != "workflow_job_template":
        return None
    for subject, flag, reach in _reaches(reader, template, answers):
        if reach.misses_all:
            nodes, otherwise = reach.missed, "remove it from the spec"
        elif reach.left_behind and not allow_partial:
            nodes, otherwise = reach.left_behind, f"{partial_cure} if that is meant"
        else:
            continue
        return PermanentError(
            "FieldNotPrompted",
            f'AWX would run these nodes of workflow "{template["name"]}" without {subject} of {holder}: '
            f"{listed(nodes)}. Set {flag}, or {otherwise}.",
        )
    return None


def _reaches(reader: AwxReader, workflow: Json, answers: Json) -> Iterator[tuple[str, str, Reach]]:
    """For each answer: its name in a message, the prompt that would pass it on, and what becomes of it."""
    narrowing = {name: answers[name] for name in NARROWING if answers.get(name)}
    variables = answers.get("extra_data") or {}
    if not (narrowing or variables):
        return
    read = Readers(
        partial(reader.children, NODES, "workflow_job_template"),
        lambda endpoint, ids: filter(None, (reader.by_id(endpoint, number) for number in ids)),
        lambda number: questions_of(reader, reader.by_id("workflow_job_templates", number) or {}),
    )
    own = {name: workflow.get(name) for name in NARROWING}
    nodes = job_nodes(workflow["id"], own | narrowing | {"extra_vars": variables}, read)
    for name, value in narrowing.items():
        yield f"the `{name}`", f"`{NARROWING[name]}` on their templates", reach_of(nodes, name, value, read)
    for name in sorted(variables):
        flag = "`ask_variables_on_launch` on each nested workflow above them"
        yield f"the variable `{name}`", flag, reach_of_variable(nodes, name)
