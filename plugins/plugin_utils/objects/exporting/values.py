"""Whether a map can stand in a manifest as a map, or has to be text to reach AWX as it is."""

import json
import re

from ...api.kubectl_values import is_stored_exactly
from ...documents import Json

# A comment, an anchor or a tag.
_ONLY_IN_TEXT = re.compile(r"(^|[\s\[{,])[#&!]")
# In AWX's text such a key may be a number, a boolean or null. In a map it would be text.
_TYPED_KEY = re.compile(r"-?[\d.]+(e[-+]?\d+)?|true|false|null")
_SURROGATE = re.compile("[\ud800-\udfff]")


def variables_form(text: str, variables: Json) -> Json | str:
    """For variables that AWX keeps as text."""
    return text if _ONLY_IN_TEXT.search(text) or is_altered(variables, ordered=True) else variables


def map_form(values: Json, *, ordered: bool) -> Json | str:
    """For what AWX keeps as JSON. With `ordered`, a playbook can see the order of the keys."""
    if not is_altered(values, ordered=ordered):
        return values
    text = json.dumps(values, indent=2, ensure_ascii=False)
    return json.dumps(values, indent=2) if _SURROGATE.search(text) else text


def is_altered(value: object, *, ordered: bool) -> bool:
    """Besides what it does to single values, Kubernetes sorts keys and makes them text."""
    if isinstance(value, dict):
        if ordered and (list(value) != sorted(value) or any(map(_TYPED_KEY.fullmatch, value))):
            return True
        return any(is_altered(each, ordered=ordered) for each in (*value, *value.values()))
    if isinstance(value, list):
        return any(is_altered(each, ordered=ordered) for each in value)
    if isinstance(value, str):
        return bool(_SURROGATE.search(value))
    return not is_stored_exactly(value)
