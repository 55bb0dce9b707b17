"""A plan and how far it has got, in the file through which the tasks of one reconcile share it.

A task's result is logged, and a plan can be large and quotes what AWX holds. So the result only names this file.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path

from ...documents import Json, digest
from ..plan import Write, field_names
from .executor import Execution


@dataclass
class Progress(Execution):
    # The resource's identity, and what the plan was made from.
    resource: Json
    generation: int
    nudge: str | None
    began: float
    # Set in place of a plan, if a deletion has to wait.
    wait_seconds: int = 0
    description: str = ""
    # The connection Secret's name and version, the API's prefix, and the timeout.
    connection: Json = field(default_factory=dict)
    # By name, the versions of the Secrets that the writes refer to.
    secret_versions: dict[str, str] = field(default_factory=dict)
    is_draft: bool = False
    managed: Json = field(default_factory=dict)
    held_secrets: list[list[str]] = field(default_factory=list)
    circumstances: str = ""
    previous_retry: Json = field(default_factory=dict)
    events: list[tuple[str, str]] = field(default_factory=list)
    # What is reported in place of a look at the result: the write that failed, or what the plan waits for.
    obstacle: Json | None = None
    failure: Json | None = None

    @classmethod
    def load(cls, file: str) -> "Progress":
        document = json.loads(Path(file).read_text())
        return cls(**document | {"writes": [Write.from_json(write) for write in document["writes"]]})

    def save(self, file: str) -> None:
        Path(file).write_text(json.dumps(self, default=vars))


def attempt_digest(circumstances: str, writes: list[Write]) -> str:
    """The same for two plans that would fail in the same way."""
    return digest(circumstances, sorted(field_names(writes)))
