"""Reading Ansible variables that were given as a map, or as YAML or JSON text."""

import json
import math

from ..documents import Json
from ..problems import invalid_spec

MAX_DEPTH = 64
MAX_CHARACTERS = 1_000_000


def read_variables(value: object, where: str) -> Json:
    """Messages give positions but never content, because the text may come from a Secret."""
    if isinstance(value, str):
        value = _parse(value.removeprefix("\ufeff"), where)
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise invalid_spec(f"{where} must be a map of variables, or YAML or JSON text that holds one (`name: value`).")
    _check_bounds(value, where)
    # The round trip makes keys text, as AWX would, and unshares YAML aliases.
    variables: Json = json.loads(json.dumps(value))
    return variables


def _parse(text: str, where: str) -> object:
    if len(text) > MAX_CHARACTERS:
        raise _too_large(where)
    try:
        try:
            return json.loads(text)
        except ValueError:
            return _parse_yaml(text, where)
    except RecursionError:
        raise _too_deep(where) from None


def _parse_yaml(text: str, where: str) -> object:
    import yaml  # Only text needs it, and most reconciles have none.

    class Loader(yaml.SafeLoader):
        def flatten_mapping(self, node: yaml.MappingNode) -> None:
            super().flatten_mapping(node)
            # Merge keys copy their entries while loading, so nested ones can multiply.
            if len(node.value) > MAX_CHARACTERS // 10:
                raise _too_large(where)

    # JSON has no dates, so they stay as they were typed.
    Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
    try:
        return yaml.load(text, Loader)
    except (yaml.YAMLError, ValueError, KeyError, IndexError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" (line {mark.line + 1}, column {mark.column + 1})" if mark else ""
        raise invalid_spec(
            f"{where} is not valid YAML or JSON{place}. Check its indentation and quotes; "
            "tags such as !vault and a second document are not accepted."
        ) from None


def _check_bounds(variables: Json, where: str) -> None:
    size = 0
    pending: list[tuple[object, int]] = [(variables, 1)]
    while pending:
        value, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise _too_deep(where)
        if isinstance(value, dict | list):
            children = [*value, *value.values()] if isinstance(value, dict) else value
            size += len(children)
            pending.extend((child, depth + 1) for child in children)
        elif isinstance(value, str):
            size += len(value)
        elif not (value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
            raise invalid_spec(f"{where} holds a value that JSON cannot carry (a set, binary, .inf or .nan). Quote it.")
        if size > MAX_CHARACTERS:
            raise _too_large(where)


def _too_large(where: str) -> Exception:
    return invalid_spec(f"{where} is larger than {MAX_CHARACTERS:,} characters. Keep bulk data in the project instead.")


def _too_deep(where: str) -> Exception:
    return invalid_spec(f"{where} is nested more than {MAX_DEPTH} levels deep. Flatten it.")
