"""The fields by which a run waits for others, takes their results, and hands on its own."""

import re
from typing import Any

from ..documents import Json
from ..problems import invalid_spec
from .shapes import Field, Rule, Shape, Struct, Text

MAX_DEPENDENCIES = 50
_RUN_KINDS = ("AnsibleJob", "AnsibleWorkflow", "AnsibleAdHocCommand")
RESOURCE_NAME = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*"
_MAX_NAME_LENGTH = 253


class ResourceName(Text):
    """The name of something in the same namespace."""

    def __init__(self) -> None:
        super().__init__(max_length=_MAX_NAME_LENGTH)

    def read(self, value: Any, where: str) -> str:
        name = super().read(value, where)
        if len(name) > _MAX_NAME_LENGTH or not re.fullmatch(RESOURCE_NAME, name):
            raise invalid_spec(
                f"{where} must be the `metadata.name` of a resource in this namespace: "
                "lower-case letters, digits, `-` and `.`."
            )
        return name


class Dependencies(Shape):
    """Reading gives each as a map with `name`, and with `kind` if that was given."""

    label = "list of names, or of `{kind, name}`"
    _entry = Struct(Field("kind", Text(), "Its kind."), Field("name", ResourceName(), "Its name.", required=True))

    def read(self, value: Any, where: str) -> list[Json]:
        items = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else [value]
        if len(items) > MAX_DEPENDENCIES:
            raise invalid_spec(f"{where} must be a list of at most {MAX_DEPENDENCIES} entries.")
        given = ((index, item) for index, item in enumerate(items) if item is not None and str(item).strip())
        return [self._read_entry(item, f"{where}[{index}]") for index, item in given]

    def _read_entry(self, item: Any, where: str) -> Json:
        if isinstance(item, dict):
            return self._entry.read(item, where)
        # kubectl writes `kind/name`.
        kind, _, name = Text().read(item, where).rpartition("/")
        return ({"kind": kind} if kind else {}) | {"name": ResourceName().read(name, where)}


RUN_REF = Struct(
    Field("name", ResourceName(), "The name of the run or trigger, in this namespace.", required=True),
    Field(
        "kind",
        Text(*_RUN_KINDS, "AnsibleTrigger"),
        "`AnsibleTrigger` for a trigger's newest run. Otherwise it picks among runs that share a name.",
    ),
    Field("key", Text(max_length=253), "One artifact to read. Without it, each artifact becomes a variable."),
)

DEPENDS_ON = Field(
    "depends_on",
    Dependencies(),
    "Runs, or resources of any of Belfry's kinds, that must be Ready first. If one fails, this run is not launched.",
)

WRITE_ARTIFACTS_TO = Field(
    "write_artifacts_to",
    Struct(
        Field("secret", ResourceName(), "A Secret's name. The values then stay out of status and the log."),
        Field("config_map", ResourceName(), "A ConfigMap's name."),
        rules=[Rule("has(self.secret) != has(self.config_map)", "set exactly one of secret and config_map")],
    ),
    "An object that gets a key for each artifact before the run is Ready. Belfry makes it, and writes no other's. "
    "It outlives the run or its trigger, unless `deletion_policy` is Delete.",
)

RELAUNCH = Field(
    "relaunch",
    Struct(
        Field("of", ResourceName(), "The run whose job to launch again, once it has ended.", required=True),
        Field("hosts", Text("all", "failed"), "`failed` means the failed and unreachable hosts.", default="all"),
    ),
    "Launches another run's job again, with the same prompts and variables. It needs no template's name.",
)
