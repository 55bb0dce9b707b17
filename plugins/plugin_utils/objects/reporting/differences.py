"""A plan's changes as a person reads them: names for ids, a line for each variable, and no secret's value."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from ...api.objects import name_field
from ...api.objects.fields import Attribute, Link, Links, Prompt, VariablesText
from ...api.objects.kind import MAX_DIFFERENCES
from ...api.shapes import Field, ListOf, Struct, Variables
from ...awx.server import service_of
from ...documents import Json, shorten
from ...problems import Problem
from ...secret_names import speaks_of_secret
from ..plan import Change, Path, Plan, Write
from ..planning.awx_object import AwxObject
from ..secrets.digests import ENCRYPTED
from ..secrets.disclosure import NULL, DeclaredText, without_secrets
from ..secrets.references import HIDDEN
from .namesakes import distinct_name

MAX_STATUS_LENGTH = 200
SYNC_STEPS = ("sync", "sync_project")
# Whoever knows a chat's webhook address, or a webhook's headers, can post there.
_SECRET_SETTINGS = ("url", "headers")
_UNREADABLE = "(text that is not valid YAML or JSON)"
_NOTHING = {"None", "''", "{}"}
# Fields that hold names, where the plan has ids.
_MEMBERS = {"hosts": "hosts", "children": "groups"}
_IDS = {
    "organization": "organizations",
    "credential_type": "credential_types",
    "unified_job_template": "unified_job_templates",
    "peers": "receptor_addresses",
}


class FieldDifference(NamedTuple):
    """`old` is None for what is added, and `new` for what is removed."""

    path: Path
    old: Any
    new: Any


class Differences:
    """Ask before the plan's writes are made, because it looks up the names of what they remove.

    `earlier` is the spec before a change, whose text may be shown too. `show_values` shows all but secrets.
    """

    def __init__(
        self, awx_object: AwxObject, plan: Plan, earlier: Json | None = None, *, show_values: bool = False
    ) -> None:
        specs = [awx_object.resource.spec, *([earlier] if earlier else [])]
        self._declared = None if show_values else DeclaredText(awx_object.kind, specs)
        self._awx_object = awx_object
        self._plan = plan
        # The entries that the writes create, by what stands for their ids.
        self._new = {
            write.creates: write.changes[0].path[-1] for write in plan.writes if write.creates and write.changes
        }

    def __iter__(self) -> Iterator[FieldDifference]:
        """All that is about one field, host or node comes together."""
        grouped: dict[Path, list[FieldDifference]] = {}
        for write in self._plan.writes:
            if write.step not in (*SYNC_STEPS, "name", "resume"):
                for change in (*write.changes, *self._entry_fields(write)):
                    grouped.setdefault(change.path[:2], []).extend(self._of(self._placed(change, write)))
        return chain.from_iterable(grouped.values())

    def for_status(self) -> list[Json]:
        """The first few, with each value as short text."""
        return [
            {"field": _short(".".join(path))}
            | {side: _short(value) for side, value in (("awx", old), ("spec", new)) if value is not None}
            for path, old, new in islice(self, MAX_DIFFERENCES)
        ]

    def _of(self, change: Change) -> Iterator[FieldDifference]:
        path, old, new = change
        if path == ("name",) and new == self._awx_object.draft_name:
            new = self._awx_object.name
        field = _field_at(self._awx_object.kind.spec.fields, path)
        if endpoint := _endpoint_of(field, path):
            endpoint = self._beside(endpoint)
            yield FieldDifference(path, self._name(endpoint, old), self._name(endpoint, new))
            return
        if isinstance(field, Prompt) and (old, new) in ((None, ""), ("", None)):
            yield FieldDifference(path, old, new)
            return
        old, new = (_readable(field, path, value) for value in (old, new))
        found = (
            list(_by_key(path, old, new, isinstance(field, VariablesText))) if {repr(old), repr(new)} - _NOTHING else []
        )
        if isinstance(field, VariablesText) and not found:
            if change.old or change.new:
                yield FieldDifference(path, "(the same values)", "(in other layout, or with other comments)")
            return
        # Two hidden values look alike, so a changed one is not among what was found.
        if not found or (HIDDEN in repr(new) and isinstance(new, dict) and self._awx_object.digests.was_rotated(path)):
            found.append(FieldDifference(path, *((HIDDEN, HIDDEN) if isinstance(new, dict) and new else (old, new))))
        for each in found:
            is_secret = ENCRYPTED in (each.old, each.new) or self._is_secret(each.path, old, new)
            if each.path != path or {repr(each.old), repr(each.new)} - _NOTHING:
                yield self._as_shown(each, is_secret)

    def _beside(self, endpoint: str) -> str:
        """A record names others by the ids of its own service."""
        return endpoint if service_of(endpoint) else service_of(self._awx_object.endpoint) + endpoint

    def _as_shown(self, difference: FieldDifference, is_secret: bool) -> FieldDifference:
        path, old, new = difference.path, *(without_secrets(value, is_secret) for value in difference[1:])
        if self._declared is None or old == _UNREADABLE or not _is_free_form(self._awx_object.kind.spec.fields, path):
            return FieldDifference(path, old, new)
        # The new side is the spec's, in AWX's form, except for what it carries over from the old one.
        return FieldDifference(path, self._declared.only(old), self._declared.only(new, among=[old]))

    def _placed(self, change: Change, write: Write) -> Change:
        """A role's words end in the name of its object."""
        if not write.role_target:
            return change
        endpoint, number = write.role_target
        row = self._row(endpoint, number)
        if "name" not in row:
            return change
        name = distinct_name(self._awx_object.reader, endpoint, row)
        old, new = (words and words.removesuffix(row["name"]) + name for words in change[1:])
        return Change(change.path, old, new)

    def _entry_fields(self, write: Write) -> Iterable[Change]:
        """The plan notes a new host or node as one change, and has its fields only in the request."""
        if not (write.creates and len(write.changes) == 1 and len(at := write.changes[0].path) == 2):
            return ()
        body = write.body or {}
        is_paused = any(each.step == "enable" and each.record == write.creates for each in self._plan.writes)
        secret = {tuple(reference["place"]) for reference in write.secrets}
        return [
            Change((*at, name), None, _marked(value, (name,), secret))
            for name, value in body.items()
            if _field_at(self._awx_object.kind.spec.fields, (*at, name))
            and not (name in ("name", "identifier", "input_field_name") or (name == "enabled" and is_paused))
        ]

    def _name(self, endpoint: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self._name(endpoint, each) for each in value]
        if not isinstance(value, int):
            return self._new.get(value, value) if isinstance(value, str) else value
        row = self._row(endpoint, value)
        if not row.get(name_field(endpoint)):
            return row.get("address") or f"(id {value})"
        return distinct_name(self._awx_object.reader, endpoint, row)

    def _row(self, endpoint: str, number: int) -> Json:
        try:
            return self._awx_object.reader.by_id(endpoint, number) or {}
        except Problem:
            return {}

    def _is_secret(self, path: Path, old: Any, new: Any) -> bool:
        if path[0] == "inputs" and self._awx_object.endpoint == self._beside("credentials"):
            return path[-1] not in self._plain_inputs()
        if self._awx_object.endpoint == "credential_types":
            return False
        if path[0] == "notification_configuration":
            return any(speaks_of_secret(part) or part.endswith(_SECRET_SETTINGS) for part in path[1:])
        if path[0] == "survey_spec" and path[-1] == "default":
            questions = ((survey or {}).get(path[1]) for survey in (old, new))
            is_password = any(isinstance(each, dict) and each.get("type") == "password" for each in questions)
            return is_password or speaks_of_secret(path[1])
        # The name of a host, a node, a question or a user is no key of its values.
        is_entry = path[0] in ("survey_spec", "users", "teams") or _entries_of(
            self._awx_object.kind.fields.get(path[0])
        )
        return any(map(speaks_of_secret, path[2 if is_entry else 0 :]))

    def _plain_inputs(self) -> set[str]:
        """A change of the credential's type leaves none, since the old type's inputs are then among the changes."""
        number, row = self._awx_object.values.get("credential_type"), self._plan.row or {}
        if not isinstance(number, int) or row.get("credential_type", number) != number:
            return set()
        credential_type = self._awx_object.reader.by_id(self._beside("credential_types"), number) or {}
        fields = credential_type.get("inputs", {}).get("fields", [])
        return {field["id"] for field in fields if not field.get("secret")}


def shown_values(values: Json) -> list[FieldDifference]:
    """For values that are only ever given, such as a run's."""
    return [
        FieldDifference(path, None, without_secrets(new, any(map(speaks_of_secret, path[1:]))))
        for path, _, new in _by_key((), None, values)
        if path
    ]


def _short(value: Any) -> str:
    return shorten(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), MAX_STATUS_LENGTH)


def _entries_of(field: Field | None) -> Sequence[Field]:
    is_list = field and isinstance(field.shape, ListOf) and isinstance(field.shape.item, Struct)
    return field.shape.item.fields if is_list else ()  # type: ignore[union-attr]


def _field_at(fields: Sequence[Field], path: Path) -> Field | None:
    field = next((each for each in fields if path and each.name == path[0]), None)
    return _field_at(_entries_of(field), path[2:]) if path[1:] else field


def _is_free_form(fields: Sequence[Field], path: Path) -> bool:
    """Whether people may put anything there, so that it may be a secret under any key."""
    if path[0] == "survey_spec":
        return path[-1] in ("default", "choices")
    # A webhook's body is a map in all but its type.
    if path[0] == "messages":
        return True
    field = _field_at(fields, path[:1])
    if _entries_of(field):
        return len(path) > 2 and _is_free_form(_entries_of(field), path[2:])
    return field is not None and isinstance(field.shape, Variables)


def _endpoint_of(field: Field | None, path: Path) -> str | None:
    if isinstance(field, Link | Links):
        return field.endpoint
    if len(path) == 3 and path[0] == "groups":
        return _MEMBERS.get(path[2])
    return _IDS.get(path[0]) if len(path) == 1 else None


def _readable(field: Field | None, path: Path, value: Any) -> Any:
    if path == ("survey_spec",) and isinstance(value, dict) and value:
        questions = {each["variable"]: _without(each, "variable") for each in value["spec"] if "variable" in each}
        titles = {f"({key})": value[key] for key in ("name", "description") if value.get(key)}
        return questions | titles | ({"(order)": ", ".join(map(str, questions))} if len(questions) > 1 else {})
    if path[-1:] == ("unified_job_template",) and isinstance(value, dict):
        return {key: value.get(key) for key in ("name", "description", "timeout") if value.get(key)}
    if isinstance(field, Attribute) and value not in (None, HIDDEN):
        try:
            return field.decode(value)
        except Problem:
            return _UNREADABLE
    return value


def _without(values: Json, key: str) -> Json:
    return {name: value for name, value in values.items() if name != key}


def _by_key(path: Path, old: Any, new: Any, are_variables: bool = False) -> Iterator[FieldDifference]:
    """Under a variable such as `api_tokens`, the keys may be the secrets. So that is not taken apart."""
    sides: list[Any] = [{} if value is None else value for value in (old, new)]
    if all(isinstance(side, dict) for side in sides) and any(sides):
        for key in sides[1] | sides[0]:
            inner = FieldDifference((*path, str(key)), sides[0].get(key), sides[1].get(key))
            if are_variables and inner.old is inner.new is None and (key in sides[0]) != (key in sides[1]):
                yield FieldDifference(inner.path, *(NULL if key in side else None for side in sides))
            elif not (are_variables and speaks_of_secret(str(key))):
                yield from _by_key(*inner, are_variables)
            elif _differ(inner.old, inner.new):
                yield inner
    elif _differ(old, new):
        yield FieldDifference(path, old, new)


def _differ(old: Any, new: Any) -> bool:
    # As text, because Python holds 1 and true to be equal.
    return json.dumps(old, sort_keys=True) != json.dumps(new, sort_keys=True)


def _marked(value: Any, place: Path, secret: set[Path]) -> Any:
    if place in secret:
        return HIDDEN
    if isinstance(value, dict):
        return {key: _marked(item, (*place, key), secret) for key, item in value.items()}
    return value
