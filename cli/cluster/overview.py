"""Everything that is not Ready, under the cause that it waits for."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from belfry.api.approvals import ANSIBLE_APPROVAL
from belfry.api.runs import RUN_KINDS
from belfry.api.triggers import OBJECT_LABEL
from belfry.kube.resource import Resource
from belfry.runs.run import TRIGGER_KIND, Run

from .states import Health, state_of
from .tree import MAX_DEPTH, Node

# Only a resource's message says what holds it up.
_AWAITED = re.compile(r'(?:Waiting for|Not launched, because) (\w+) "([^"]+)"')
_URGENCY: dict[Health, int] = {"failed": 0, "waiting": 1, "working": 2}

# A namespace, a kind and a name.
Key = tuple[str, str, str]


class Cause(NamedTuple):
    namespace: str
    health: Health
    reason: str
    message: str


def causes_among(resources: Iterable[Resource]) -> dict[Cause, list[Node]]:
    """Failures come first in each namespace."""
    every = {(each.namespace, each.kind, each.name): each for each in resources}
    unready = {
        key: each
        for key, each in sorted(every.items())
        if state_of(each).health != "ready" and not _is_history(each, every)
    }
    # A message names a project as AWX does.
    projects = {(key[0], unready[key].spec.get("name", key[2])): key for key in unready if key[1] == "AnsibleProject"}
    under: dict[Key | None, list[Key]] = {}
    for key, resource in unready.items():
        above = _above(resource, projects)
        under.setdefault(above if above in unready else None, []).append(key)
    causes: dict[Cause, list[Node]] = {}
    placed: set[Key] = set()
    # What no root leads to is part of a loop.
    for root in (*under.get(None, []), *unready):
        if root in placed:
            continue
        siblings = causes.setdefault(Cause(root[0], *state_of(unready[root])), [])
        todo = [(root, siblings, 0)]
        while todo:
            key, level, depth = todo.pop()
            if key not in placed:
                placed.add(key)
                level.append(node := _node(unready[key], is_root=key == root))
                below = node.children if depth < MAX_DEPTH else level
                todo += [(child, below, depth + 1) for child in reversed(under.get(key, []))]
    return dict(sorted(causes.items(), key=lambda item: (item[0].namespace, _URGENCY[item[0].health], item[0].reason)))


def _node(resource: Resource, *, is_root: bool) -> Node:
    """A message is left out where the heading or the place in the tree says the same."""
    node = Node.of(resource)
    node.object = resource.labels.get(OBJECT_LABEL, "")
    if is_root or _AWAITED.match(node.message):
        node.message = ""
    return node


def _trigger_of(resource: Resource) -> Key | None:
    owner = resource.result_owner if isinstance(resource, Run) else {}
    return (resource.namespace, TRIGGER_KIND, owner["name"]) if owner.get("kind") == TRIGGER_KIND else None


def _above(resource: Resource, projects: dict[tuple[str, str], Key]) -> Key | None:
    if trigger := _trigger_of(resource):
        return trigger
    if not (awaited := _AWAITED.search(state_of(resource).message)):
        return None
    kind, name = awaited.groups()
    return projects.get((resource.namespace, name)) if kind == "project" else (resource.namespace, kind, name)


def _is_history(resource: Resource, every: dict[Key, Resource]) -> bool:
    """A trigger's failed run that a later one has replaced, or a refused approval whose run has ended."""
    if not state_of(resource).has_ended:
        return False
    if resource.kind == ANSIBLE_APPROVAL.name:
        runs = (every.get((resource.namespace, kind, resource.spec["run"])) for kind in RUN_KINDS)
        return all(state_of(run).has_ended for run in runs if run)
    if not ((key := _trigger_of(resource)) and (trigger := every.get(key))):
        return False
    status = trigger.status
    current = status.get("failedObjects", []) if "for_each" in trigger.spec else []
    names = [each.get("run") for each in current] or [status.get("lastRun", {}).get("name")]
    return state_of(trigger).health == "ready" or resource.name not in names
