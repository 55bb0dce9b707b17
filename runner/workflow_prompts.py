"""Refusing a workflow whose job nodes would not do what the run says."""

from collections.abc import Iterator
from functools import partial

from belfry.awx.client import PAGE_SIZE, Awx
from belfry.awx.workflow_prompts import NARROWING, Reach, Readers, job_nodes, reach_of, reach_of_variable
from belfry.documents import Json, first_of, named_keys
from belfry.problems import PermanentError

# What AWX does with the nodes that each prompt misses.
_CONSEQUENCES = {
    "inventory": "on their own inventories",
    "limit": "on all of their hosts",
    "job_tags": "without these tags",
    "skip_tags": "with the tasks meant to be skipped",
    "scm_branch": "from their own branches",
    "extra_vars": "without that",
}


def readers_of(awx: Awx) -> Readers:
    return Readers(
        lambda workflow: awx.list("workflow_job_template_nodes/", {"workflow_job_template": workflow}),
        partial(_records, awx),
        lambda workflow: awx.get(f"workflow_job_templates/{workflow}/survey_spec/").get("spec", []),
    )


def check_nodes(awx: Awx, workflow: Json, asked: Json, *, allow_partial: bool) -> dict[str, str]:
    """`asked` has the run's prompts in AWX's form, and its `extra_vars`. Returns warnings by their reason.

    Raises PermanentError if one would reach no job node, or would leave some behind.
    """
    asked = {field: asked[field] for field in _CONSEQUENCES if asked.get(field)}
    if not asked:
        return {}
    read = readers_of(awx)
    nodes = job_nodes(workflow["id"], {field: workflow.get(field) for field in NARROWING} | asked, read)
    reaches = [
        (field, f"`{field}`", reach_of(nodes, field, asked[field], read)) for field in NARROWING if field in asked
    ]
    # Variables that fare alike are named together.
    groups: dict[str, tuple[Reach, list[str]]] = {}
    for name in sorted(asked.get("extra_vars", {})):
        reach = reach_of_variable(nodes, name)
        groups.setdefault(repr(reach), (reach, []))[1].append(name)
    reaches += [("extra_vars", f"The variable {named_keys(names)}", reach) for reach, names in groups.values()]

    title = f'workflow "{workflow["name"]}"'
    if refusals := [words for each in reaches if (words := _refusal(*each, title, allow_partial=allow_partial))]:
        raise PermanentError("FieldNotPrompted", " ".join(refusals))
    warnings: dict[str, list[str]] = {}
    for field, subject, reach in reaches:
        for words in _doubts(field, subject, reach, title, allow_partial=allow_partial):
            warnings.setdefault("LimitIgnored" if field == "limit" else "PromptIgnored", []).append(words)
    return {reason: " ".join(sentences) for reason, sentences in warnings.items()}


def _refusal(field: str, subject: str, reach: Reach, title: str, *, allow_partial: bool) -> str:
    consequence = _CONSEQUENCES[field]
    if reach.misses_all:
        return (
            f"{subject} would reach no job node of {title}, so AWX would run these {consequence}: "
            f"{first_of(reach.missed)}. {_cure(field)}, or remove it from the spec."
        )
    if reach.left_behind and not allow_partial:
        which = {"extra_vars": "", "scm_branch": " that share one project"}.get(field, " that share one inventory")
        return (
            f"{subject} would reach only some of the nodes of {title}{which}, so AWX would run these "
            f"{consequence}: {first_of(reach.left_behind)}. {_cure(field)}. If that is meant, "
            "set `allow_partial_prompts: true`."
        )
    return ""


def _doubts(field: str, subject: str, reach: Reach, title: str, *, allow_partial: bool) -> Iterator[str]:
    if reach.missed and not allow_partial:
        yield (
            f"{subject} does not reach these nodes of {title}, which run {_CONSEQUENCES[field]}: "
            f"{first_of(reach.missed)}. {_cure(field)}."
        )
    if reach.unknown:
        yield (
            f"{subject} may not reach these nodes of {title}: {first_of(reach.unknown)}. "
            "The AWX user may not read their templates. Give it the read role on them, so that Belfry can check."
        )


def _cure(field: str) -> str:
    if field == "extra_vars":
        return "Set `ask_variables_on_launch` on each nested workflow above them"
    return f"Set `{NARROWING[field]}` on their templates, and on any nested workflow above them"


def _records(awx: Awx, endpoint: str, ids: list[int]) -> Iterator[Json]:
    """A list leaves out what the user may not read, where asking for each would give 403."""
    for start in range(0, len(ids), PAGE_SIZE):
        yield from awx.list(f"{endpoint}/", {"id__in": ",".join(map(str, ids[start : start + PAGE_SIZE]))})
