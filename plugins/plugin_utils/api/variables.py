"""Reading Ansible variables that were given as a map, or as YAML or JSON text."""

import json

from ..documents import Json
from .variable_limits import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    InvalidVariables,
    Totals,
    check_limits,
    counted_together,
    too_deep,
    too_large,
)

__all__ = ["MAX_CHARACTERS", "MAX_DEPTH", "read_variables"]


def read_variables(value: object, where: str, *, tagged: bool = False) -> Json:
    """With `tagged`, text may have Ansible's !vault and !unsafe.

    Messages give positions but never content, because the text may come from a Secret.
    """
    # The round trip makes keys text, as AWX would, and unshares YAML aliases.
    variables: Json = json.loads(json.dumps(_checked(value, where, tagged)))
    return variables


def _checked(value: object, where: str, tagged: bool) -> Json:
    with counted_together() as totals:
        if isinstance(value, str):
            value = _parse(value.removeprefix("\ufeff"), where, totals, tagged)
        if value is None:
            return {}
        if not isinstance(value, dict):
            raise InvalidVariables(
                f"{where} must be a map of variables, or YAML or JSON text that holds one (`name: value`)."
            )
        check_limits(value, where, totals)
        return value


def _parse(text: str, where: str, totals: Totals, tagged: bool) -> object:
    if len(text) > MAX_CHARACTERS:
        raise too_large(where)
    try:
        try:
            return json.loads(text)
        except ValueError:
            from .yaml_text import parse_yaml  # Only YAML needs PyYAML, and most reconciles have none.

            return parse_yaml(text, where, totals, tagged=tagged)
    except RecursionError:
        raise too_deep(where) from None
