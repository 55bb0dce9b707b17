"""What `belfry status` shows, as plain data, and how that is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from belfry.conditions import condition_in
from belfry.documents import Json, seconds_since
from belfry.kube.resource import Resource
from belfry.runs.run import Run
from belfry.runs.status import duration
from rich.text import Text
from rich.tree import Tree

from .display import STYLES, words
from .states import Health, state_of

# Deeper than this, a chain goes on as a list.
MAX_DEPTH = 12
_INDENT = 4
_DAY = 86400


@dataclass
class Node:
    """A resource, or with a `kind` in lower case a job, a host or an approval in AWX."""

    kind: str
    name: str
    health: Health
    state: str
    message: str = ""
    since: str = ""
    duration: str = ""
    # The object of `for_each` that a run is for.
    object: str = ""
    children: list["Node"] = field(default_factory=list)

    @classmethod
    def of(cls, resource: Resource) -> "Node":
        state, status = state_of(resource), resource.status
        since = None if isinstance(resource, Run) else condition_in(status, "Ready").get("lastTransitionTime")
        since = since or resource.metadata["creationTimestamp"]
        return cls(resource.kind, resource.name, *state, since, status.get("duration", ""))

    @property
    def title(self) -> str:
        title = f"{self.kind.lower()}/{self.name}" if self.kind[0].isupper() else f"{self.kind} {self.name}"
        return f"{title} ({self.object})" if self.object else title

    @property
    def time(self) -> str:
        """How long a job took, and otherwise for how long it has been so."""
        if self.duration or not self.since:
            return self.duration
        seconds = max(0.0, seconds_since(self.since))
        return f"{seconds // _DAY:.0f}d" if seconds > 2 * _DAY else duration(seconds)

    def as_json(self) -> Json:
        fields = vars(self) | {"children": [child.as_json() for child in self.children]}
        return {name: value for name, value in fields.items() if value}

    def walk(self, depth: int = 0) -> Iterator[tuple["Node", int]]:
        yield self, depth
        for child in self.children:
            yield from child.walk(depth + 1)


def draw(heading: Text, nodes: list[Node]) -> Tree:
    """Names, states and times line up as columns."""
    every = [each for node in nodes for each in node.walk()]
    names = max((words(node.title).cell_len + depth * _INDENT for node, depth in every), default=0)
    states = max((len(node.state) for node, _ in every), default=0)
    times = max((len(node.time) for node, _ in every), default=0)

    def add(parent: Tree, node: Node, depth: int) -> None:
        cells = [words(node.title), words(node.state, STYLES[node.health]), words(node.time)]
        for cell, width in zip(cells, (names - depth * _INDENT, states, times), strict=True):
            cell.align("left", max(width, cell.cell_len))
        label = Text("  ").join([*cells, words(node.message, "dim")])
        label.rstrip()
        branch = parent.add(label)
        for child in node.children:
            add(branch, child, depth + 1)

    tree = Tree(heading, guide_style="dim")
    for node in nodes:
        add(tree, node, 0)
    return tree
