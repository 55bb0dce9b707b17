"""Finding and parsing variable files as Ansible does: as JSON, or else as YAML 1.1."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from .findings import Place, Refusal
from .values import Encrypted, Map, Unsafe, with_leaves

VAULT_HEADER = b"$ANSIBLE_VAULT;"
_SUFFIXES = (".yml", ".yaml", ".json")
_INVENTORY_FOLDERS = ("group_vars", "host_vars")
# A few lines of aliases can stand for more values than fit into memory.
MAX_VALUES = 5_000_000
MAX_DEPTH = 100


def files_in(path: Path) -> list[Path]:
    """In Ansible's order of precedence, the lowest first."""
    if not path.is_dir():
        return [path]
    found = [file for file in path.rglob("*") if _holds_variables(file, file.relative_to(path).parts)]
    return sorted(found, key=lambda file: (inventory_owner(file) != "all", "host_vars" in file.parts, file))


def inventory_owner(file: Path) -> str:
    """The group or host whose variables the file has, if it is among an inventory's."""
    parts = file.absolute().parts
    owners = [part for folder, part in pairwise(parts) if folder in _INVENTORY_FOLDERS]
    return re.sub(r"\.(ya?ml|json)$", "", owners[-1]) if owners else ""


def _holds_variables(file: Path, parts: tuple[str, ...]) -> bool:
    if any(part.startswith(".") or part == "ansible_collections" for part in parts):
        return False
    return (file.suffix.lower() in _SUFFIXES or (not file.suffix and bool(inventory_owner(file)))) and file.is_file()


def parse(content: bytes, start: Place) -> list[Any]:
    """The documents that are not empty."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(start._replace(line=line), "This is not UTF-8. Save the file as UTF-8.") from None
    try:
        try:
            documents = [_JsonDecoder(text, start).decode(text)]
        except ValueError:
            documents = list(_yaml_documents(text, start))
    except RecursionError:
        raise Refusal(start, "Its values are nested too deeply. Flatten them.") from None
    _check_size(documents, start)
    return [document for document in documents if document is not None]


class _JsonDecoder(json.JSONDecoder):
    """Notes the line on which each object begins. libyaml could, but it refuses the escapes of an emoji."""

    def __init__(self, text: str, start: Place) -> None:
        super().__init__()
        ends = [match.start() for match in re.finditer("\n", text)] if text.lstrip()[:1] == "{" else []
        parse_object = self.parse_object  # type: ignore[has-type]

        def placed(position: tuple[str, int], *rest: Any) -> tuple[Map, int]:
            found = Map(start._replace(line=bisect(ends, position[1] - 1) + 1))
            values, end = parse_object(position, *rest)
            found.update(values)
            return found, end

        self.parse_object = placed
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]


class _Loader(yaml.CSafeLoader):
    start: Place

    def placed_map(self, node: yaml.MappingNode) -> Map:
        found = Map(self.start._replace(line=node.start_mark.line + 1))
        found.update(self.construct_mapping(node, deep=True))
        found.lines.update((key.value, key.start_mark.line + 1) for key, _ in node.value)
        return found

    def unsafe(self, node: Any) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return Unsafe(node.value)
        value = self.placed_map(node) if isinstance(node, yaml.MappingNode) else self.construct_sequence(node, True)
        _check_size(value, self.start)
        return with_leaves(value, lambda leaf: Unsafe(leaf) if type(leaf) is str else leaf)

    def text(self, node: yaml.ScalarNode) -> str:
        return str(node.value)

    def encrypted(self, node: yaml.ScalarNode) -> Encrypted:
        return Encrypted(self.construct_scalar(node))


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.placed_map)
# AWX gets a date as text, and a lone `=` is text too.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.text)
_Loader.add_constructor("tag:yaml.org,2002:value", _Loader.text)
_Loader.add_constructor("!unsafe", _Loader.unsafe)
_Loader.add_constructor("!vault", _Loader.encrypted)
_Loader.add_constructor("!vault-encrypted", _Loader.encrypted)


def _yaml_documents(text: str, start: Place) -> Iterator[Any]:
    loader: Any = _Loader(text)
    loader.start = start
    try:
        _check_depth(text, start)
        while loader.check_data():
            yield loader.get_data()
    except yaml.MarkedYAMLError as error:
        mark, begun = error.problem_mark, error.context_mark
        context = f" {error.context} from line {begun.line + 1}" if error.context and begun else ""
        place = start._replace(line=mark.line + 1 if mark else 1)
        raise Refusal(place, f"This is not valid YAML: {error.problem}{context}.") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise Refusal(start._replace(line=line), "YAML allows no control character here. Remove it.") from None
    except (ValueError, KeyError):
        raise Refusal(start, "One of its values does not fit its tag, such as `!!int`. Correct it.") from None


def _check_depth(text: str, start: Place) -> None:
    """libyaml builds its tree by recursion in C, which a deep one would crash."""
    depth = 0
    for event in yaml.parse(text, Loader=yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise RecursionError


def _check_size(value: Any, start: Place) -> None:
    sizes: dict[int, int] = {}

    def size(item: Any) -> int:
        if not isinstance(item, dict | list):
            return 1
        if id(item) not in sizes:
            sizes[id(item)] = 1 + sum(map(size, item.values() if isinstance(item, dict) else item))
        return sizes[id(item)]

    if size(value) > MAX_VALUES:
        raise Refusal(start, f"With its aliases written out, it has more than {MAX_VALUES:,} values. Split it.")
