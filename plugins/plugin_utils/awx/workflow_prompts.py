"""Which job nodes a workflow's prompts reach. AWX hands each only to the templates that prompt for it.

Variables are the exception: every job template gets them, and only a nested workflow has to prompt for them.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from ..api.shapes import Names
from ..api.variables import read_variables
from ..documents import Json
from ..problems import PermanentError

# What narrows a job, and the template's switch for each. A workflow takes all but the first.
NARROWING = {
    "job_type": "ask_job_type_on_launch",
    "inventory": "ask_inventory_on_launch",
    "limit": "ask_limit_on_launch",
    "job_tags": "ask_tags_on_launch",
    "skip_tags": "ask_skip_tags_on_launch",
    "scm_branch": "ask_scm_branch_on_launch",
}
_LISTS = ("limit", "job_tags", "skip_tags")
_ENDPOINTS = {"job": "job_templates", "workflow_job": "workflow_job_templates"}


class Readers(NamedTuple):
    # Takes a workflow's id.
    nodes: Callable[[int], Iterable[Json]]
    # Takes an endpoint and ids, and leaves out the records that the user may not read.
    records: Callable[[str, list[int]], Iterable[Json]]
    # Takes a workflow's id, and gives its survey's questions. It is called only to follow variables.
    questions: Callable[[int], Iterable[Json]] = lambda _: ()


class JobNode(NamedTuple):
    """A node that runs a playbook, or a nested workflow that cannot be read."""

    # The identifiers of the nested workflows' nodes above it, and its own.
    path: tuple[str, ...]
    title: str
    node: Json
    # None if the user may not read it.
    template: Json | None
    # What the workflow right above it hands down.
    handed: Json

    def value(self, field: str, *, handed_down: bool = True) -> Any:
        """What its job would run with."""
        assert self.template
        offers = (self.handed.get(field) if handed_down else None, self.node.get(field))
        taken = [offer for offer in offers if offer is not None and self.template.get(NARROWING[field])]
        return taken[0] if taken else self.template.get(field)


class Reach(NamedTuple):
    """The titles of the job nodes, by what becomes of one prompt."""

    reached: list[str]
    # These do not take the prompt, but have that value anyway.
    alike: list[str]
    missed: list[str]
    # Those of `missed` that work on the inventory of a node that gets the value, or for a branch on its project.
    # For a variable, all of them.
    left_behind: list[str]
    # The user may not read their templates.
    unknown: list[str]

    @property
    def misses_all(self) -> bool:
        return bool(self.missed) and not (self.reached or self.unknown)


def job_nodes(workflow_id: int, prompts: Json, read: Readers) -> list[JobNode]:
    """Also those of nested workflows. Approvals and syncs have no hosts, so they are left out.

    `prompts` has the workflow job's values in AWX's form, where None is no value and "" is one, and its `extra_vars`.
    """

    @cache
    def members(workflow: int) -> list[tuple[Json, Json | None]]:
        return _with_templates(read.nodes(workflow), read)

    def walk(above: tuple[int, ...], path: tuple[str, ...], inside: str, handed: Json) -> Iterator[JobNode]:
        for node, template in members(above[-1]):
            title = f'"{node["identifier"]}" ({_summary(node)["name"]}){inside}'
            member = JobNode((*path, node["identifier"]), title, node, template, handed)
            if template is None or _summary(node)["unified_job_type"] == "job":
                yield member
            # Workflows can contain each other, and AWX then fails the node that would repeat one.
            elif template["id"] not in above:
                inner = {field: member.value(field) for field in NARROWING}
                inner["extra_vars"] = _variables_taken(template, handed.get("extra_vars") or {}, read)
                yield from walk((*above, template["id"]), member.path, f" in {title}", inner)

    return list(walk((workflow_id,), (), "", prompts))


def reach_of(nodes: list[JobNode], field: str, value: Any, read: Readers) -> Reach:
    branches = _default_branches(nodes, read) if field == "scm_branch" else {}

    def fate(node: JobNode) -> str:
        arrives = is_same(field, node.handed.get(field), value)
        if node.template is None:
            return "unknown" if arrives else "missed"
        if arrives and node.template.get(NARROWING[field]):
            return "reached"
        own = node.value(field) or branches.get(node.template["project"])
        return "alike" if is_same(field, own, value) else "missed"

    def ground(node: JobNode) -> Any:
        if node.template is None:
            return None
        if field == "scm_branch":
            return node.template["project"]
        # For an inventory, the one that it takes the place of.
        return node.value("inventory", handed_down=field != "inventory")

    return _sorted_out(nodes, fate, ground)


def reach_of_variable(nodes: list[JobNode], name: str) -> Reach:
    def fate(node: JobNode) -> str:
        if name not in node.handed["extra_vars"]:
            return "missed"
        return "reached" if _summary(node.node)["unified_job_type"] == "job" else "unknown"

    # A variable such as `dry_run` is meant for the whole workflow, whichever hosts a node works on.
    reach = _sorted_out(nodes, fate, lambda _: None)
    return reach._replace(left_behind=reach.missed)


def is_same(field: str, one: Any, other: Any) -> bool:
    if field in _LISTS:
        return Names().read(one or "", field) == Names().read(other or "", field)
    return bool((one or None) == (other or None))


def repeated_variables(variables: Json, own_text: str | None) -> list[str]:
    """The names of those that a template has anyway, with the same value. They need no prompt."""
    try:
        own = read_variables(own_text or "", "The template's variables")
    except PermanentError:
        return []
    # As text, because Python takes 1, 1.0 and true for equal.
    return [name for name in variables if name in own and _as_text(own[name]) == _as_text(variables[name])]


def _as_text(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _sorted_out(nodes: list[JobNode], fate: Callable[[JobNode], str], ground: Callable[[JobNode], Any]) -> Reach:
    """`ground` gives what a node works on, or None if that is unknown."""
    fates = [(node, fate(node)) for node in nodes]
    served = {ground(node) for node, its in fates if its in ("reached", "alike")} - {None}
    left_behind = [node.title for node, its in fates if its == "missed" and ground(node) in served]
    titles = {name: [node.title for node, its in fates if its == name] for name in Reach._fields}
    return Reach(**titles | {"left_behind": left_behind})


def _variables_taken(workflow: Json, variables: Json, read: Readers) -> Json:
    if not variables or workflow["ask_variables_on_launch"]:
        return variables
    questions = read.questions(workflow["id"]) if workflow["survey_enabled"] else ()
    taken = {question["variable"] for question in questions}
    taken.update(repeated_variables(variables, workflow["extra_vars"]))
    return {name: value for name, value in variables.items() if name in taken}


def _default_branches(nodes: list[JobNode], read: Readers) -> dict[int, str]:
    """By project. A template without a branch runs its project's."""
    ids = sorted({node.template["project"] for node in nodes if node.template} - {None})
    return {project["id"]: project["scm_branch"] for project in read.records("projects", ids)}


def _summary(node: Json) -> Json:
    return node["summary_fields"].get("unified_job_template") or {}


def _with_templates(nodes: Iterable[Json], read: Readers) -> list[tuple[Json, Json | None]]:
    members = [node for node in nodes if _summary(node).get("unified_job_type") in _ENDPOINTS]
    templates: dict[int, Json] = {}
    for job_type, endpoint in _ENDPOINTS.items():
        ids = sorted({_summary(node)["id"] for node in members if _summary(node)["unified_job_type"] == job_type})
        templates |= {row["id"]: row for row in read.records(endpoint, ids)}
    return [(node, templates.get(_summary(node)["id"])) for node in members]
