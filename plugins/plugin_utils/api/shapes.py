"""What a field may hold. A shape gives its CRD schema, and reads a stored value into one normal form.

Reading checks again what the schema checks, because a resource may have been stored under an older, open CRD.
"""

from collections.abc import Sequence
from typing import Any

from ..documents import Json, quoted
from ..problems import invalid_spec
from .features import Feature
from .variable_limits import counted_together
from .variables import MAX_DEPTH, read_variables

TYPELESS = {"x-kubernetes-preserve-unknown-fields": True}
MAX_INT32 = 2**31 - 1


class Shape:
    label = "any"  # The type as the reference pages name it.

    def schema(self) -> Json:
        return dict(TYPELESS)

    def read(self, value: Any, where: str) -> Any:
        _check_depth(value, where)
        return value


class Text(Shape):
    label = "string"

    def __init__(self, *choices: str, max_length: int | None = None, trim: bool = True) -> None:
        self.choices = choices
        self.max_length = max_length
        self.trim = trim

    def schema(self) -> Json:
        schema: Json = {"type": "string"}
        if self.choices:
            schema["enum"] = list(self.choices)
        if self.max_length:
            schema["maxLength"] = self.max_length
        return schema

    def read(self, value: Any, where: str) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise invalid_spec(f"{where} must be a string. Put the value in quotes.")
        text = str(value).strip() if self.trim else str(value)
        if self.choices and text not in self.choices:
            raise invalid_spec(f"{where} must be one of {quoted(self.choices)}.")
        return text


class Id(str):
    """A number that was typed without quotes where an object is named. To all but `awx.naming` it is plain text."""

    __slots__ = ()

    def __str__(self) -> str:
        return self


class NameOrId(Text):
    """An AWX object's name, or its id."""

    label = "name or id"

    def schema(self) -> Json:
        return {"x-kubernetes-int-or-string": True}

    def read(self, value: Any, where: str) -> str:
        text = super().read(value, where)
        return Id(text) if isinstance(value, int | Id) else text


class Integer(Shape):
    label = "integer"

    def __init__(self, minimum: int = 0, maximum: int = MAX_INT32) -> None:
        self.minimum = minimum
        self.maximum = maximum

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.minimum, "maximum": self.maximum}

    def read(self, value: Any, where: str) -> int:
        try:
            number = int(str(value))
        except ValueError:
            number = None
        if number is None or not self.minimum <= number <= self.maximum:
            raise invalid_spec(f"{where} must be a whole number from {self.minimum} to {self.maximum}.")
        return number


class LenientInteger(Integer):
    """For old fields that manifests also give in quotes."""

    def schema(self) -> Json:
        return {"x-kubernetes-int-or-string": True, "pattern": r"^[0-9]+$", "minimum": self.minimum}


class Boolean(Shape):
    label = "boolean"

    def schema(self) -> Json:
        return {"type": "boolean"}

    def read(self, value: Any, where: str) -> bool:
        answer = read_switch(str(value))
        if answer is None:
            raise invalid_spec(f"{where} must be true or false.")
        return answer


class Variables(Shape):
    label = "map, or YAML or JSON text"

    def read(self, value: Any, where: str) -> Json:
        return read_variables(value, where)


class Names(Shape):
    """Names in order, without blanks or repeats. Only the string form is split at commas."""

    label = "list, or comma-separated string"
    item = Text()

    def read(self, value: Any, where: str) -> list[str]:
        items = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else [value]
        if any(isinstance(item, dict | list) for item in items):
            raise invalid_spec(f"{where} must be a list of names, or one string with commas between them.")
        names = (self.item.read(item, f"{where}[{index}]") for index, item in enumerate(items) if item is not None)
        return list({(type(name), name): name for name in names if name}.values())


class NamesOrIds(Names):
    label = "list of names or ids, or comma-separated string"
    item = NameOrId()


class FreeForm(Shape):
    """A map that is passed on as it stands."""

    label = "map"

    def schema(self) -> Json:
        return {"type": "object", **TYPELESS}

    def read(self, value: Any, where: str) -> Json:
        _check_depth(value, where)
        return _read_map(value, where)


class ListOf(Shape):
    def __init__(self, item: Shape, max_items: int = 1000) -> None:
        self.item = item
        self.max_items = max_items
        self.label = f"list of {item.label}"

    def schema(self) -> Json:
        return {"type": "array", "maxItems": self.max_items, "items": self.item.schema()}

    def read(self, value: Any, where: str) -> list[Any]:
        if not isinstance(value, list) or len(value) > self.max_items:
            raise invalid_spec(f"{where} must be a list of at most {self.max_items} entries.")
        return [self.item.read(item, f"{where}[{index}]") for index, item in enumerate(value)]


class MapOf(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item
        self.label = f"map of {item.label}"

    def schema(self) -> Json:
        return {"type": "object", "additionalProperties": self.item.schema()}

    def read(self, value: Any, where: str) -> Json:
        entries = _read_map(value, where).items()
        return {key: self.item.read(item, f"{where}.{key}") for key, item in entries if item is not None}


class Field:
    """`aliases` are old spellings, most preferred first. `default` is applied on reading and never stored.

    `feature` is set if not every server has the field.
    """

    def __init__(
        self,
        name: str,
        shape: Shape,
        description: str,
        *,
        aliases: Sequence[str] = (),
        required: bool = False,
        default: Any = None,
        deprecated: bool = False,
        feature: Feature | None = None,
    ) -> None:
        self.name = name
        self.shape = shape
        self.description = description + (f" Only on {feature.servers}." if feature else "")
        self.feature = feature
        self.spellings = (name, *aliases)
        self.required = required
        self.default = default
        self.deprecated = deprecated

    def spelling_in(self, values: Json) -> str | None:
        """An empty string gives way to another spelling that says something."""
        empty = None
        for spelling in self.spellings:
            if (value := values.get(spelling)) == "":
                empty = empty or spelling
            elif value is not None:
                return spelling
        return empty


class Rule:
    """A CEL expression that the API server checks, and what it says when the expression is false."""

    def __init__(self, expression: str, message: str) -> None:
        self.expression = expression
        self.message = message


class Struct(Shape):
    """A closed set of fields. Reading gives each under its own name, and leaves out those that are not set."""

    label = "object"

    def __init__(self, *fields: Field, rules: Sequence[Rule] = ()) -> None:
        self.fields = fields
        self.rules = rules
        # By each spelling, the place of its field. A spec gives few of its kind's fields, and only those are read.
        self._places = {spelling: place for place, field in enumerate(fields) for spelling in field.spellings}
        self._always = {place for place, field in enumerate(fields) if field.required or field.default is not None}
        # What `read_only` has been asked for, which is the same for every resource of a kind.
        self._parts: dict[tuple[str, ...], Struct] = {}

    def schema(self) -> Json:
        properties: Json = {}
        for field in self.fields:
            default = "" if field.default is None else f" Default: {display(field.default)}."
            notice = "Deprecated. " if field.deprecated else ""
            properties[field.name] = {"description": notice + field.description + default, **field.shape.schema()}
            for alias in field.spellings[1:]:
                properties[alias] = {"description": f"Deprecated: use `{field.name}`.", **field.shape.schema()}
        schema: Json = {"type": "object", "properties": properties}
        if required := [field.name for field in self.fields if field.required and len(field.spellings) == 1]:
            schema["required"] = required
        if rules := [*self._spelling_rules(), *self.rules]:
            schema["x-kubernetes-validations"] = [{"rule": rule.expression, "message": rule.message} for rule in rules]
        return schema

    def _spelling_rules(self) -> list[Rule]:
        return [
            Rule(" || ".join(f"has(self.{spelling})" for spelling in field.spellings), f"{field.name} is required")
            for field in self.fields
            if field.required and len(field.spellings) > 1 and field.shape.schema() != TYPELESS
        ]

    @counted_together()
    def read(self, value: Any, where: str) -> Json:
        given = _read_map(value, where)
        if unknown := sorted(key for key in given if key not in self._places):
            raise invalid_spec(f"{where} has no field {quoted(unknown)}. Check the spelling.")
        values: Json = {}
        for place in sorted(self._always.union(map(self._places.__getitem__, given))):
            field = self.fields[place]
            if spelling := field.spelling_in(given):
                values[field.name] = field.shape.read(given[spelling], f"{where}.{spelling}")
            elif field.default is not None:
                values[field.name] = field.default
            if field.required and values.get(field.name) in (None, ""):
                raise invalid_spec(f"{where}.{field.name} is required.")
        return values

    def read_only(self, value: Json, where: str, *names: str) -> Json:
        """Reads the named fields, however wrong the others are."""
        if names not in self._parts:
            self._parts[names] = Struct(*(field for field in self.fields if field.name in names))
        part = self._parts[names]
        return part.read({key: item for key, item in value.items() if key in part._places}, where)


def _read_map(value: Any, where: str) -> Json:
    if not isinstance(value, dict):
        raise invalid_spec(f"{where} must be a map.")
    return value


def _check_depth(value: Any, where: str) -> None:
    """What is read from the cluster is cut off further down, so a deeper value must never be used."""
    level = [value]
    for _ in range(MAX_DEPTH):
        if not level:
            return
        containers = (item for item in level if isinstance(item, dict | list))
        level = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise invalid_spec(f"{where} is nested more than {MAX_DEPTH} levels deep. Flatten it.")


def read_switch(text: str) -> bool | None:
    word = text.strip().lower()
    if word in ("true", "yes", "on", "1"):
        return True
    return False if word in ("false", "no", "off", "0") else None


def display(value: object) -> str:
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"
