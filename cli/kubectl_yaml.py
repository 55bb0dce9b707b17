"""The one reader of manifests: a file's documents as kubectl reads them.

libyaml parses the text, of which kubectl's go-yaml is a port. The values are built here from its events, because the
two differ in what scalars and merge keys mean, and because aliases must be measured before anything is copied.
"""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import yaml
from belfry.api.kubectl_values import Scalar, as_key, as_stored, plain_value, tagged_value
from belfry.problems import PermanentError

MAX_DEPTH = 200
# The API server takes no larger request.
MAX_COPIED_CHARACTERS = 3 * 2**20
# So that many small documents cannot add up to more than that.
MAX_GROWTH = 100

_MERGE_TAG = "tag:yaml.org,2002:merge"
_SEPARATOR = re.compile(r"^---(.*)\n", re.MULTILINE)
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]")
_TEMPLATING = re.compile(r"\{\{|\{%")
_SURROGATE = re.compile("[\ud800-\udfff]")
# The two parsers differ on the escapes \' and \/, and on a colon that ends a value inside brackets. So libyaml gets
# stand-ins for these, from the code points that Unicode keeps for programs' internal use.
_BACKSLASH, _COLON = "\ufdd0", "\ufdd1"
_ESCAPE = re.compile(r"\\\\|\\(?=['/])")
_FINAL_COLON = re.compile(r"""(["'\[\]{},] *)?:(?=[,\]}])""")
_JSON_SPACE = re.compile(r"[ \t\r\n]*")

# The keys and indexes that lead to a value.
FieldPath = tuple[str | int, ...]


class Unreadable(PermanentError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__("Unreadable", message)
        self.line = line


class Document(NamedTuple):
    """`number` and `line` count from 1."""

    number: int
    line: int
    value: Any
    text: str

    def line_of(self, *path: str | int) -> int:
        """The line of a key or a list's item. If the text does not spell it out, that of the nearest one around it."""
        try:
            root = _composed(self.text)
        except yaml.YAMLError:
            return self.line  # PyYAML refuses a little that kubectl takes, such as an anchor that is set twice.
        node = place = root
        for step in path:
            if isinstance(node, yaml.SequenceNode):
                found = [(item, item) for index, item in enumerate(node.value) if index == step]
            else:
                found = [pair for pair in node.value if pair[0].value == step] if node.id == "mapping" else []
            if not found:
                break
            place, node = found[-1]
        return int(self.line + place.start_mark.line - root.start_mark.line)


def read_documents(data: bytes) -> Iterator[Document]:
    """Raises Unreadable, whose message never quotes the text, because that may hold a token."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace").replace("\r\n", "\n")
    leading = list(_json_documents(text))
    end = leading[-1][1] if leading else 0
    rest = (_yaml_document(part, line) for line, part in _parts(text[end:], text.count("\n", 0, end) + 1))
    for number, document in enumerate(chain((each for each, _ in leading), filter(None, rest)), 1):
        yield document._replace(number=number)


def odd_space_in(text: str) -> str:
    """Names a character that looks like a space, or like nothing, and that YAML takes for text."""
    found = _ODD_SPACE.search(text)
    return f"a {unicodedata.name(found[0]).lower()} (U+{ord(found[0]):04X})" if found else ""


def dotted(path: FieldPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


@lru_cache(maxsize=1)
def _composed(text: str) -> Any:
    return yaml.compose(_with_stand_ins(text), yaml.CSafeLoader)


def _unreadable(line: int, complaint: str) -> Unreadable:
    return Unreadable(line, f"Line {line} {complaint}")


def _json_documents(text: str) -> Iterator[tuple[Document, int]]:
    """A file that starts with a brace is JSON for as long as it can be. Each document comes with where it ends."""
    decoder = json.JSONDecoder(
        parse_int=lambda digits: as_stored(int(digits)),
        parse_float=lambda digits: as_stored(float(digits)),
        parse_constant=lambda word: as_stored(float(word)),
    )
    end, line, counted = 0, 1, 0
    while (space := _JSON_SPACE.match(text, end)) and text.startswith("{", start := space.end()):
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, OverflowError, RecursionError):
            return
        line, counted = line + text.count("\n", counted, start), start
        yield Document(0, line, _checked_json(value, line, 0), text[start:end]), end


def _checked_json(value: Any, line: int, depth: int) -> Any:
    if isinstance(value, str):
        return _SURROGATE.sub("\ufffd", value)
    if not isinstance(value, dict | list):
        return value
    if depth >= MAX_DEPTH:
        raise _too_deep(line)
    if isinstance(value, list):
        return [_checked_json(item, line, depth + 1) for item in value]
    return {_checked_json(key, line, 0): _checked_json(item, line, depth + 1) for key, item in value.items()}


def _too_deep(line: int) -> PermanentError:
    return _unreadable(line, f"is in a value that is nested more than {MAX_DEPTH} levels deep. Flatten it.")


def _parts(text: str, line: int) -> Iterator[tuple[int, str]]:
    """kubectl cuts a file at each line that starts with `---`, before it parses anything."""
    text, start = text.removesuffix("\n") + "\n", 0
    for separator in _SEPARATOR.finditer(text):
        part = text[start : separator.start()]
        yield line, part
        line, start = line + part.count("\n") + 1, separator.end()
        if separator[1].strip()[:1] not in ("", "#"):
            raise _unreadable(line - 1, "has text after `---`, which kubectl refuses. Give it its own line.")
    yield line, text[start:]


def _yaml_document(text: str, first_line: int) -> Document | None:
    try:
        return _Builder(text, first_line).build()
    except yaml.reader.ReaderError as error:
        line = first_line + _with_stand_ins(text).encode().count(b"\n", 0, error.position)
        cure = "Remove it, or save the file as UTF-8."
        raise _unreadable(line, f"has a control character, which YAML does not allow. {cure}") from None
    except yaml.MarkedYAMLError as error:
        raise _unreadable(*_explained(error, text.split("\n")[:-1], first_line)) from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str], first_line: int) -> tuple[int, str]:
    """The parser often notices a fault a line late, so the line on which the faulty value began is looked at too."""
    assert error.problem_mark
    noticed, began = (
        min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    before = next((index for index in range(noticed - 1, -1, -1) if lines[index].strip()), noticed)
    if "\r" in lines[noticed]:
        return first_line + noticed, "has a carriage return without a line feed. Save the file with LF or CRLF."
    if re.match(r"[ -]*\t", lines[noticed]):
        return first_line + noticed, "is indented with a tab, which YAML does not allow. Use spaces."
    for index in (noticed, began, before):
        # One inside a value is text like any other.
        if name := odd_space_in("".join(re.findall(r"^[-\W]*|:\W", lines[index]))):
            return first_line + index, f"has {name} where YAML needs a plain space. Replace it."
    for index in (noticed, began, before):
        if _TEMPLATING.search(re.sub(r"\"[^\"]*\"|'[^']*'", "", lines[index])):
            cure = "If the file is a template, render it first. If the braces are for Ansible, put the value in quotes."
            return first_line + index, f"is not valid YAML. {cure}"
    index = began if "simple key" in (error.context or "") or "quoted" in (error.context or "") else noticed
    return first_line + index, f"is not valid YAML: {error.problem}. Check its indentation and quotes."


def _invalid(problem: str, event: yaml.Event) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]


@dataclass(slots=True)
class _Node:
    """A value, with its measures as if its aliases were expanded."""

    value: Any
    nodes: int = 1
    characters: int = 2
    depth: int = 0
    is_open: bool = False


class _Builder:
    def __init__(self, text: str, first_line: int) -> None:
        self._parser = yaml.CSafeLoader(_with_stand_ins(text))
        self._text = text
        self._first_line = first_line
        self._room = min(MAX_COPIED_CHARACTERS, MAX_GROWTH * len(text))
        self._anchors: dict[str, _Node] = {}
        self._nodes = self._copied_nodes = 0
        self._in_brackets = False

    def build(self) -> Document | None:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        start = self._next()
        value = self._value(start, 0).value
        end = self._next()
        try:
            is_whole = isinstance(self._next(), yaml.StreamEndEvent)
        except yaml.MarkedYAMLError:
            is_whole = False
        if not is_whole:
            raise _invalid("the document ends here, and kubectl would ignore the rest of it", end)
        return Document(0, self._line(start), value, self._text)

    def _next(self) -> Any:
        return self._parser.get_event()

    def _line(self, event: Any) -> int:
        return int(self._first_line + event.start_mark.line)

    def _value(self, event: Any, depth: int) -> _Node:
        node = self._node(event, depth)
        if type(node.value) not in (int, float):
            return node
        try:
            return _Node(as_stored(node.value), characters=node.characters)
        except ValueError:
            raise _invalid("Kubernetes takes neither .inf nor .nan as a number", event) from None

    def _node(self, event: Any, depth: int) -> _Node:
        self._nodes += 1
        if type(event) is yaml.AliasEvent:
            return self._aliased(event, depth)
        if type(event) is yaml.ScalarEvent:
            node = _Node(self._scalar(event), characters=len(event.value) + 1)
        elif depth < MAX_DEPTH:
            node = _Node({} if type(event) is yaml.MappingStartEvent else [], depth=1, is_open=True)
        else:
            raise _too_deep(self._line(event))
        if event.anchor:
            self._anchors[event.anchor] = node
        if node.is_open:
            around, self._in_brackets = self._in_brackets, bool(event.flow_style)
            self._fill(node, depth + 1)
            self._in_brackets = around
        return node

    def _scalar(self, event: Any) -> Scalar:
        if event.style == '"' and _BACKSLASH + "/" in event.value:
            raise _invalid("kubectl does not know the escape \\/", event)
        if self._in_brackets and not event.style and "?" in event.value:
            raise _invalid("inside brackets, kubectl needs quotes around a value that has a `?`", event)
        text: str = event.value.replace(_BACKSLASH, "" if event.style == '"' else "\\").replace(_COLON, ":")
        if event.tag is None:
            return text if event.style else plain_value(text)
        try:
            return tagged_value(event.tag, text)
        except ValueError:
            raise _invalid("the value does not fit its tag", event) from None

    def _fill(self, node: _Node, depth: int) -> None:
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            if type(node.value) is list:
                item = self._value(event, depth)
                node.value.append(item.value)
            elif _is_merge_key(event):
                item = self._value(self._next(), depth)
                _merge(node.value, item.value, event)
            else:
                key = _key(self._node(event, depth).value, event)
                item = self._value(self._next(), depth)
                node.value[key] = item.value
                node.nodes += 1
                node.characters += len(key) + 1
            node.nodes += item.nodes
            node.characters += item.characters
            node.depth = max(node.depth, item.depth + 1)
        node.is_open = False

    def _aliased(self, event: Any, depth: int) -> _Node:
        """The value is shared, and not copied."""
        node = self._anchors.get(event.anchor)
        if node is None or node.is_open:
            raise _invalid("an alias needs an anchor on an earlier value of the same document", event)
        if depth + node.depth > MAX_DEPTH:
            raise _too_deep(self._line(event))
        self._nodes += node.nodes
        self._copied_nodes += node.nodes
        self._room -= node.characters
        if self._room < 0 or _is_excessive(self._copied_nodes, self._nodes):
            line = self._line(event)
            raise Unreadable(line, f"By line {line}, the document's aliases copy too much. Use fewer of them.")
        return node


def _is_excessive(copied: int, total: int) -> bool:
    """kubectl lets 99% of the values be copies, and from 400,000 values on a share that falls to 10%."""
    share = 0.99 - 0.89 * min(max(total - 400_000, 0) / 3_600_000, 1)
    return total > 1000 and copied > share * total


def _with_stand_ins(text: str) -> str:
    text = _ESCAPE.sub(lambda found: _BACKSLASH if found[0] == "\\" else found[0], text)
    # After a quote or a bracket, the colon is no part of a value.
    return _FINAL_COLON.sub(lambda found: found[0] if found[1] else _COLON, text)


def _key(value: Any, event: Any) -> str:
    if isinstance(value, dict | list):
        raise _invalid("a map or a list cannot be a key", event)
    try:
        return as_key(value)
    except ValueError:
        raise _invalid("a key that is null or so large a number needs quotes", event) from None


def _is_merge_key(event: Any) -> bool:
    return type(event) is yaml.ScalarEvent and event.value == "<<" and (event.implicit[0] or event.tag == _MERGE_TAG)


def _merge(into: dict[str, Any], merged: Any, event: Any) -> None:
    """Unlike in other readers, what is merged replaces the keys that stand above `<<`."""
    for each in reversed(merged) if isinstance(merged, list) else [merged]:
        if not isinstance(each, dict):
            raise _invalid("`<<` takes a map or a list of maps", event)
        into.update(each)
