"""Taking Secrets' values out of a plan, and putting them back into a request just before it is sent."""

import contextlib
import json
from collections.abc import Callable, Collection
from copy import deepcopy
from typing import Any, NamedTuple

from ...api.shapes import read_switch
from ...documents import Json
from ...problems import invalid_spec
from ..plan import Change, Path, Write
from .digests import ENCRYPTED

HIDDEN = "(secret)"


class SecretValue(NamedTuple):
    secret: str
    key: str
    text: str


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


# A Secret holds only text. These are the forms in which AWX may want it: for a setting, an input or a survey's answer.
_FORMS: dict[str, Callable[[str], Any]] = {
    "text": str,
    "trimmed": str.strip,
    "json": json.loads,
    "switch": read_switch,
    "integer": int,
    "float": float,
    "list": _lines,
    "lines": lambda text: "\n".join(_lines(text)),
}


def take_out_secrets(writes: list[Write], values: dict[Path, SecretValue], former: Collection[str]) -> None:
    """`former` names the fields that came from Secrets last time, whose old values are no less secret."""
    for write in writes if values or former else ():
        write.changes = [_hidden(change, values, former) for change in write.changes]
        if write.origin is None:
            continue
        write.body = deepcopy(write.body)
        for path, value in values.items():
            place = path[len(write.origin) :]
            if path[: len(write.origin)] == write.origin and (found := holder_of(write.body, place)):
                holder, key = found
                if holder[key] == ENCRYPTED:
                    continue
                form = _form_of(holder[key], value)
                holder[key] = None
                write.secrets.append({"place": place, "secret": value.secret, "key": value.key, "form": form})


def with_secrets(write: Write, read: Callable[[str, str], str]) -> Json | None:
    body = deepcopy(write.body)
    for reference in write.secrets:
        found = holder_of(body, reference["place"])
        assert found
        found[0][found[1]] = _FORMS[reference["form"]](read(reference["secret"], reference["key"]))
    return body


def _hidden(change: Change, values: Collection[Path], former: Collection[str]) -> Change:
    name, present = ".".join(change.path), [".".join(path) for path in values]
    earlier = [*former, *(_moved_defaults(change, present) if name == "survey_spec" else present)]
    return Change(change.path, _without(change.old, name, earlier), _without(change.new, name, present))


def _moved_defaults(change: Change, secrets: list[str]) -> list[str]:
    """A question whose default is secret may have another place in AWX's survey than in the spec's."""
    old, new = (
        {f"survey_spec.spec.{index}.default": each.get("variable") for index, each in enumerate(survey.get("spec", []))}
        for survey in (change.old, change.new)
    )
    variables = [variable for place, variable in new.items() if place in secrets]
    return [place for place, variable in old.items() if variable in variables]


def _without(value: Any, name: str, secrets: list[str]) -> Any:
    """`name` is the value's place in the spec, and `secrets` are the places to hide, each with dots."""
    within = [each for each in secrets if each == name or each.startswith(f"{name}.")]
    if not within or value in (None, ""):
        return value
    if name in within or not isinstance(value, dict | list):
        return HIDDEN
    if isinstance(value, dict):
        return {key: _without(item, f"{name}.{key}", within) for key, item in value.items()}
    return [_without(item, f"{name}.{index}", within) for index, item in enumerate(value)]


def holder_of(body: Any, place: Path) -> tuple[Any, str | int] | None:
    """The map or list that has the value at `place`, and its key there."""
    found = None
    for part in place:
        key: Any = int(part) if isinstance(body, list) else part
        if not isinstance(body, list) and not (isinstance(body, dict) and key in body):
            return None
        found, body = (body, key), body[key]
    return found


def _form_of(wanted: Any, value: SecretValue) -> str:
    for name, convert in _FORMS.items():
        with contextlib.suppress(ValueError):
            if repr(convert(value.text)) == repr(wanted):
                return name
    raise invalid_spec(f'Key "{value.key}" of Secret "{value.secret}" must hold the value exactly as AWX lists it.')
