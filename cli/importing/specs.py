"""Turning an entry's values into spec fields, by the same declarations that apply them."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any

import yaml
from belfry.api.objects.fields import (
    KEEP,
    Attribute,
    FromSecret,
    KeyedMap,
    Link,
    Links,
    Prompt,
    Reference,
    VariablesText,
)
from belfry.api.objects.instances import Fraction
from belfry.api.shapes import Boolean, Field, Integer, Names, Struct, Text, Variables
from belfry.documents import Json
from belfry.objects.exporting.spec_writer import attribute_form
from belfry.objects.exporting.suspects import is_allowed, suspects_in
from belfry.objects.exporting.values import is_altered, map_form
from belfry.problems import PermanentError

from .entries import Entry
from .findings import Findings, Refusal
from .references import References
from .values import as_from_vault, is_empty, plain, vault_keys, with_leaves

# Secrets are taken out of these afterwards.
_WITH_SECRETS = ("password", "host_config_key", "extra_data", "survey_spec")
# AWX shows these, and takes none of them.
_READ_ONLY = ("id", "type", "url", "created", "modified", "summary_fields", "managed", "dtstart", "dtend", "timezone")
# Without one of these, a resource would stand for another object, or its job would do more.
_INDISPENSABLE = ("name", "username", "hostname", "identifier", "organization", "limit", "job_tags", "skip_tags")
_NOT_ENFORCED = ("credentials", "instances", "input_inventories", "extra_data", "inputs", "injectors", "messages")


class Specs:
    """A `title` is what the report calls the object, and `home` is its organization."""

    def __init__(self, references: References, findings: Findings, allowed: Sequence[str]) -> None:
        self.references = references
        self.findings = findings
        self._allowed = allowed

    def fields(self, fields: Iterable[Field], entry: Entry, title: str, home: str) -> Json:
        """Takes what AWX's record has under the same name, and the survey."""
        spec: Json = {}
        for field in fields:
            if not (isinstance(field, Attribute | Link | Links) or field.name == "survey_spec"):
                continue
            if field.name not in entry.values:
                spec |= _default_of(field) if entry.enforces_defaults else {}
                continue
            given = entry.take(field.name)
            try:
                converted = self._converted(field, given, home, is_exported=entry.is_exported)
            except PermanentError as problem:
                raise Refusal(entry.place_of(field.name), problem.message) from None
            if (
                field.name in _WITH_SECRETS
                or isinstance(field, KeyedMap)
                or self.is_public(entry, field.name, given, title, plain(converted))
            ):
                spec |= converted
        return spec

    def is_public(self, entry: Entry, field: str, given: Any, title: str, converted: Json | None = None) -> bool:
        """For a field that cannot come from a Secret. If it must not go into Git, the report says so."""
        names = [*vault_keys(given, field), *(place[-1] for place in suspects_in(converted or {}))]
        if not (names := [name for name in names if not is_allowed(name, self._allowed)]):
            return True
        message = (
            f"{', '.join(dict.fromkeys(names))} came out of a vault or looks like a secret, and would end up in Git. "
            "Move it into a credential, or give its name to --allow-variable."
        )
        if field in _INDISPENSABLE:
            raise Refusal(entry.place_of(field), message)
        self.findings.unsupported.append((entry.place_of(field), f"The {field} of {title}: {message}"))
        return False

    def finish(self, entry: Entry, fields: Iterable[Field], title: str) -> None:
        """Lists what nothing has taken."""
        left = [key for key, value in entry.values.items() if key not in _READ_ONLY and not is_empty(value)]
        for key in left:
            known = [field.name for field in fields if not isinstance(field, FromSecret) and field.name != key]
            near = difflib.get_close_matches(key, known, 1, 0.8)
            hint = f" Did you mean {near[0]}?" if near else ""
            self.findings.unsupported.append((entry.place_of(key), f"The {key} of {title} has no counterpart.{hint}"))

    def _converted(self, field: Field, given: Any, home: str, *, is_exported: bool) -> Json:
        is_text = isinstance(field, VariablesText)
        if isinstance(field, Links):
            items = [each.strip() for each in given.split(",")] if isinstance(given, str) else given
            items = items if isinstance(items, list) else [items]
            value = [self.references.as_map(field.endpoint, item, home) for item in items if not is_empty(item)]
        elif isinstance(field, Link):
            form = self.references.as_map if isinstance(field.shape, Reference) else self.references.as_text
            value = form(field.endpoint, given, home)
        elif given == "":
            return {field.name: ""} if not is_exported or (isinstance(field, Prompt) and field.keeps_empty) else {}
        elif is_exported and isinstance(field, Attribute) and (isinstance(given, str) or not is_text):
            return attribute_form(field, plain(given))
        else:
            value = _typed(field, given)
        field.shape.read(plain(value), field.name)
        return {field.name: value}


def _typed(field: Field, given: Any) -> Any:
    """A module converts each argument to its type."""
    shape = field.shape
    if isinstance(shape, Boolean | Integer):
        return shape.read(given, field.name)
    if isinstance(shape, Fraction) and isinstance(given, str) and given.replace(".", "", 1).isdecimal():
        return float(given)
    if isinstance(shape, Text | Names) and not isinstance(given, str | list | dict):
        return str(given)
    if isinstance(shape, Struct) and isinstance(field, Attribute):
        return field.decode(Variables().read(given, field.name))
    if not isinstance(shape, Variables):
        return given
    if isinstance(field, VariablesText):
        return given if isinstance(given, str) else _variables_form(plain(given))
    if isinstance(given, str):
        parsed = shape.read(plain(given), field.name)
        return with_leaves(parsed, as_from_vault) if vault_keys(given, "") else parsed
    return given


def _variables_form(variables: Any) -> Any:
    """Text, if Kubernetes would alter the map. A playbook sees the order of keys only below the top."""
    if not isinstance(variables, dict):
        return variables
    if any(not isinstance(name, str) or _is_altered(value) for name, value in variables.items()):
        return yaml.dump(variables, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=1_000_000)
    return variables


def _is_altered(value: Any) -> bool:
    try:
        return is_altered(value, ordered=True)
    except TypeError:  # Its keys are not all text.
        return True


def keep_maps_whole(spec: Json, fields: Iterable[Field]) -> None:
    """For the maps that AWX keeps as JSON, once their secrets are out."""
    for field in fields:
        is_json = isinstance(field.shape, Variables) and not isinstance(field, VariablesText)
        if is_json and isinstance(spec.get(field.name), dict):
            values = field.shape.read(plain(spec[field.name]), field.name)
            is_seen_in_order = field.name == "extra_data" and any(map(_is_altered, values.values()))
            spec[field.name] = map_form(values, ordered=is_seen_in_order)


def _default_of(field: Field) -> Json:
    """What `enforce_defaults` sends for a field that an entry leaves out."""
    if field.feature or field.name in _NOT_ENFORCED or isinstance(field, KeyedMap | Prompt):
        return {}
    if isinstance(field, Links):
        return {field.name: []}
    if isinstance(field, Attribute) and field.reset is not KEEP and field.reset is not None:
        return {} if isinstance(field.shape, Fraction) else {field.name: field.reset}
    return {}
