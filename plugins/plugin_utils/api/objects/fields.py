"""Spec fields that stand for something in AWX, and the shapes that only objects use."""

import json
from typing import Any

from ...documents import Json, quoted
from ...problems import PermanentError, invalid_spec
from ..shapes import Boolean, Field, MapOf, NameOrId, Names, NamesOrIds, Shape, Struct, Text, Variables
from ..variables import read_variables
from .typed_variables import TypedVariables, VariablesAsTyped

MAX_REFERENCES = 5000
# The `reset` of a field that AWX has no default for: taken out of the spec, it keeps its value.
KEEP: Any = object()


class Reference(Shape):
    """Reads as a map with `name` and whatever qualifies it. Takes the natural keys of AWX's own exports too."""

    label = "name, id, or map"
    _QUALIFIERS = ("organization", "type", "credential_type", "inventory", "user")
    _OTHER_KEYS = ("name", "identifier", "description", "timeout", "kind", "workflow_job_template")

    def read(self, value: Any, where: str) -> Json:
        if not isinstance(value, dict):
            return {"name": NameOrId().read(value, where)}
        if unknown := sorted(set(value) - {*self._QUALIFIERS, *self._OTHER_KEYS}):
            raise invalid_spec(
                f"{where} has no field {quoted(unknown)}. It takes {quoted(('name', *self._QUALIFIERS))}."
            )
        name = value.get("name", value.get("identifier"))
        if name in (None, ""):
            raise invalid_spec(f"{where}.name is required.")
        reference = {key: value[key] for key in ("description", "timeout") if value.get(key) is not None}
        inventory = value.get("inventory")
        inherited = {"organization": inventory.get("organization")} if isinstance(inventory, dict) else {}
        for key, qualifier in (inherited | {key: item for key, item in value.items() if item}).items():
            text = qualifier.get("name", qualifier.get("username")) if isinstance(qualifier, dict) else qualifier
            if key in self._QUALIFIERS and text:
                reference[key] = NameOrId().read(text, f"{where}.{key}")
        return {"name": NameOrId().read(name, f"{where}.name"), **reference}


class References(Shape):
    label = "list of names, ids or maps, or comma-separated string"

    def read(self, value: Any, where: str) -> list[Json]:
        given = [value] if isinstance(value, dict) else value
        items = given if isinstance(given, list) else NamesOrIds().read(given, where)
        if len(items) > MAX_REFERENCES:
            raise invalid_spec(f"{where} may have at most {MAX_REFERENCES} entries.")
        return [
            Reference().read(item, f"{where}[{index}]") for index, item in enumerate(items) if item not in (None, "")
        ]


SECRET_KEY = Struct(
    Field("name", Text(max_length=253), "A Secret in this namespace.", required=True),
    Field("key", Text(max_length=253), "The key that holds the value.", required=True),
)


class FromSecret(Field):
    """Fills the field at `into` from a Secret; with `each`, fills that map's entries from a Secret each."""

    def __init__(self, name: str, description: str, *, into: str = "", each: bool = False) -> None:
        super().__init__(name, MapOf(SECRET_KEY) if each else SECRET_KEY, description)
        self.into = (into or name.removesuffix("_from")).split(".")
        self.each = each


class Attribute(Field):
    """A value in AWX's record under the same name. `reset` is AWX's default."""

    def __init__(self, name: str, shape: Shape, description: str, reset: Any = "", **options: Any) -> None:
        super().__init__(name, shape, description, **options)
        self.reset = reset

    def encode(self, value: Any) -> Any:
        """From the spec's form to AWX's."""
        return value

    def decode(self, stored: Any) -> Any:
        """From AWX's form to the spec's."""
        return stored

    def comparable(self, stored: Any) -> Any:
        """Equal for any two of AWX's values that mean the same."""
        return None if stored == "" else stored


class Switch(Attribute):
    def __init__(self, name: str, description: str, reset: bool | None = False, **options: Any) -> None:
        super().__init__(name, Boolean(), description, reset, **options)


class CommaText(Attribute):
    def __init__(self, name: str, description: str, **options: Any) -> None:
        super().__init__(name, Names(), description, **options)

    def encode(self, value: list[str]) -> str:
        return ",".join(value)

    def comparable(self, stored: str | None) -> list[str]:
        return Names().read(stored or "", self.name)


class Prompt(Attribute):
    """Text that a workflow, a node or a schedule hands to a template. Null hands it nothing, but "" overrides.

    Unless the field `keeps_empty`, an empty value in a spec stands for null.
    """

    def __init__(self, name: str, shape: Shape, description: str, *, keeps_empty: bool) -> None:
        super().__init__(name, shape, description, None)
        self.keeps_empty = keeps_empty

    def encode(self, value: Any) -> Any:
        text = ",".join(value) if isinstance(value, list) else value
        return None if text == "" and not self.keeps_empty else text

    def comparable(self, stored: str | None) -> Any:
        is_list = stored is not None and isinstance(self.shape, Names)
        return self.shape.read(stored, self.name) if is_list else stored


class VariablesText(Attribute):
    """A map that AWX keeps as YAML or JSON text."""

    def __init__(self, name: str, description: str, **options: Any) -> None:
        super().__init__(name, VariablesAsTyped(), description, "", **options)

    def encode(self, value: Json) -> str:
        if isinstance(value, TypedVariables) and value.text is not None:
            return value.text
        return json.dumps(value, indent=2, ensure_ascii=False) if value else ""

    def agrees(self, value: Json, stored: str | None, *, verbatim: bool) -> bool:
        """Unless `verbatim`, any text for the same variables will do."""
        if isinstance(value, TypedVariables) and value.text is not None:
            if value.text.strip() == (stored or "").strip():
                return True
            if verbatim:
                return False
        return json.dumps(value, sort_keys=True) == self.comparable(stored)

    def decode(self, stored: str | None) -> Json:
        return read_variables(stored or "", self.name, tagged=True)

    def comparable(self, stored: str | None) -> str | None:
        try:
            # As text, because Python holds 1 and true to be equal.
            return json.dumps(self.decode(stored) if stored else {}, sort_keys=True)
        except PermanentError:
            return stored


class KeyedMap(Attribute):
    """A map whose keys are managed one by one. Those that the spec never named stay, unless `schema_field` changes."""

    def __init__(self, name: str, description: str, *, schema_field: str = "", **options: Any) -> None:
        super().__init__(name, Variables(), description, {}, **options)
        self.schema_field = schema_field


class Link(Field):
    """Another object, which the spec names and AWX's record has by id."""

    def __init__(self, name: str, endpoint: str, description: str, shape: Shape | None = None, **options: Any) -> None:
        super().__init__(name, shape or NameOrId(), description, **options)
        self.endpoint = endpoint


class Links(Field):
    """Other objects, which AWX lists under the record at `relation`. With `is_inline`, the record has their ids."""

    def __init__(
        self,
        name: str,
        endpoint: str,
        description: str,
        *,
        relation: str = "",
        ordered: bool = False,
        is_inline: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(name, References(), description, **options)
        self.endpoint = endpoint
        self.relation = relation or name
        self.ordered = ordered
        self.is_inline = is_inline
