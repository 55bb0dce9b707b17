"""YAML text as the values that `yaml.safe_load` gives, in bounded time and memory.

`safe_load` keeps a node for every value and expands merge keys before anything can be counted, which for a megabyte
takes a minute and a gigabyte. So values are built here from the parser's events. PyYAML still says what each scalar
and each merge key means.
"""

import json
import math
import re
from typing import Any

import yaml
from yaml.constructor import SafeConstructor
from yaml.resolver import Resolver

from . import variable_limits as limits
from .variable_limits import InvalidVariables, Totals

_TAG = "tag:yaml.org,2002:"
_STR, _MAP, _SEQ, _MERGE, _VALUE = (_TAG + name for name in ("str", "map", "seq", "merge", "value"))
# The densest text within the limits, a list of maps with one empty key, has four events for three values.
MAX_EVENTS = limits.MAX_CHARACTERS * 4 // 3 + 10
# In characters scanned, of which an event costs as much as EVENT_COST and one more for each level that it is in.
PYTHON_PARSER_BUDGET = 1_500_000
EVENT_COST = 16
# Python's own patterns for base 60 need 100 bytes for each place, so longer scalars than this are not shown to them.
MAX_PLACES = 2500
_BASE_60 = re.compile(r"[-+]?(?:[1-9][0-9_]*+(?::[0-5]?[0-9])++|[0-9][0-9_]*+(?::[0-5]?[0-9])++\.[0-9_]*+)")
# libyaml drops a byte order mark at the start of any line, and compares each %TAG with every other.
_TRIPS_LIBYAML = re.compile("[\n\r\x85\u2028\u2029](?:\ufeff|%TAG)")
_NO_KEY = object()
# With the keys that stand for them in JSON.
_ANSIBLE_TAGS = {"!vault": "__ansible_vault", "!unsafe": "__ansible_unsafe"}


def parse_yaml(text: str, where: str, totals: Totals, *, tagged: bool = False) -> object:
    """With `tagged`, it takes Ansible's tags too."""
    try:
        return _parse(text, where, totals, tagged)
    except (yaml.YAMLError, ValueError, LookupError, OverflowError) as error:
        tags = "other tags than !vault and !unsafe" if tagged else "tags such as !vault"
        raise InvalidVariables(
            f"{where} is not valid YAML or JSON{_place_of(error)}. Check its indentation and quotes; "
            f"{tags} and a second document are not accepted."
        ) from None


def _parse(text: str, where: str, totals: Totals, tagged: bool) -> object:
    """libyaml is twenty times as fast as PyYAML's own parser, which is AWX's, but refuses some valid YAML (`{a:}`)."""
    builder = _Builder(where, totals, tagged)
    refusal: Exception = yaml.YAMLError()
    if not _TRIPS_LIBYAML.search(text):
        try:
            return builder.build(yaml.CSafeLoader(text), MAX_EVENTS)
        except _OverBudget:
            raise limits.too_large(where) from None
        except (yaml.scanner.ScannerError, yaml.parser.ParserError) as error:
            refusal = error.with_traceback(None)
    budget = PYTHON_PARSER_BUDGET - len(text)
    if builder.events * EVENT_COST > budget:
        raise refusal
    try:
        return _Builder(where, totals, tagged).build(yaml.SafeLoader(text), budget, EVENT_COST)
    except _OverBudget:
        raise InvalidVariables(
            f"{where} is too long for the rare YAML in it{_place_of(refusal)}, such as a colon with no space after it "
            "or a %TAG line. Rewrite that, or give the variables as a map or as JSON."
        ) from None


def _place_of(error: Exception) -> str:
    mark = getattr(error, "problem_mark", None)
    return f" (line {mark.line + 1}, column {mark.column + 1})" if mark else ""


class _OverBudget(Exception):
    pass


def _invalid(event: Any) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem_mark=event.start_mark)


class _Builder(SafeConstructor, Resolver):
    def __init__(self, where: str, totals: Totals, tagged: bool) -> None:
        SafeConstructor.__init__(self)
        Resolver.__init__(self)
        self.events = 0
        self._where = where
        self._totals = totals
        self._tagged = tagged
        self._anchors: dict[str, Any] = {}
        self._plain: dict[str, Any] = {}
        # By a map's id: the map, and then each of its merge keys followed by that key's value.
        self._merges: dict[int, list[Any]] = {}
        self._anchored: set[int] = set()
        self._sources: dict[int, yaml.Node] = {}

    def build(self, parser: Any, budget: int, event_cost: int = 0) -> object:
        documents: list[Any] = []
        # The collection that is being filled, the key that awaits its value, and the same for those around it.
        inner: Any = documents
        key: Any = _NO_KEY
        outer: list[Any] = []
        while event := parser.get_event():
            self.events += 1
            budget -= event_cost + len(outer) if event_cost else 1
            if budget < 0:
                raise _OverBudget
            kind = type(event)
            if kind is yaml.ScalarEvent:
                value = self._scalar(event)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                inner = outer.pop()
                continue
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                value = self._collection(event)
            elif kind is yaml.AliasEvent and event.anchor in self._anchors:
                value = self._anchors[event.anchor]
            elif kind is yaml.AliasEvent or (kind is yaml.DocumentStartEvent and documents):
                raise _invalid(event)
            else:
                continue
            if event.anchor is not None and kind is not yaml.AliasEvent:
                if event.anchor in self._anchors:
                    raise _invalid(event)
                self._anchors[event.anchor] = value
            if key is _NO_KEY and type(inner) is dict:
                key = value if type(value) is str else self._key(value, event)
                continue
            if type(value) is yaml.ScalarNode:
                raise _invalid(event)
            if key is _NO_KEY:
                inner.append(value)
            elif type(key) is yaml.ScalarNode:
                self._merges.setdefault(id(inner), [inner]).extend((key, value))
            else:
                inner[key] = value
            key = _NO_KEY
            if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                outer.append(inner)
                inner = value
                # A merge key's value is a level in the text but none in the result, which is measured later.
                if len(outer) > 3 * limits.MAX_DEPTH:
                    raise limits.too_deep(self._where)
        self._merge()
        return documents[0] if documents else None

    def _collection(self, event: Any) -> object:
        is_map = type(event) is yaml.MappingStartEvent
        if event.tag in (None, "!", _MAP if is_map else _SEQ) or (self._tagged and event.tag == "!unsafe"):
            return {} if is_map else []
        if event.tag in (_TAG + "set", _TAG + "omap", _TAG + "pairs"):
            raise limits.not_for_json(self._where)
        raise _invalid(event)

    def _scalar(self, event: Any) -> object:
        text = event.value
        if self._tagged and event.tag in _ANSIBLE_TAGS:
            return {_ANSIBLE_TAGS[event.tag]: text}
        if event.tag not in (None, "!"):
            return self._construct(event.tag, event)
        if event.tag is None and not event.implicit[0]:
            return text
        if text not in self._plain:
            if text.count(":") < MAX_PLACES:
                tag = self.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
            else:
                tag = _TAG + "int" if _BASE_60.fullmatch(text) else _STR
            self._plain[text] = self._construct(tag, event)
        return self._plain[text]

    def _construct(self, tag: str, event: Any) -> object:
        """`<<` and `=` stay nodes, because they mean something only as keys."""
        text = event.value
        # JSON has no dates, so they stay as they were typed.
        if tag in (_STR, _TAG + "timestamp"):
            return text
        node = yaml.ScalarNode(tag, text, event.start_mark)
        if tag in (_MERGE, _VALUE):
            return node
        if tag in (_TAG + "int", _TAG + "float") and text.count(":") >= MAX_PLACES:
            raise limits.too_long_a_number(self._where)
        try:
            return self.construct_document(node)
        except (ValueError, OverflowError):
            if event.tag is None and len(text) > 100:
                raise limits.too_long_a_number(self._where) from None
            raise _invalid(event) from None

    def _key(self, value: Any, event: Any) -> object:
        """Numbers become text at once, because they can be chosen to collide in a dict. 1 and true are one key."""
        if isinstance(value, dict | list):
            raise _invalid(event)
        if isinstance(value, yaml.ScalarNode):
            return value if value.tag == _MERGE else value.value
        if value is None:
            return "null"
        if value in (0, 1) or not (isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
            return value
        if isinstance(value, int) and value.bit_length() > 64:
            # Printing a long number is slow, and an alias can ask for it again and again.
            self._count_merged(value.bit_length())
        return json.dumps(value)

    def _merge(self) -> None:
        """Only once all is read, because a map may merge one that it is in."""
        # Only what has an anchor can be merged twice, so no other node is kept.
        self._anchored = set(map(id, self._anchors.values()))
        entries = 0
        for mapping, *_ in self._merges.values():
            node = self._node_for(mapping)
            self.flatten_mapping(node)  # type: ignore[arg-type]
            mapping.clear()
            mapping.update({key.value: value for key, value in node.value})
            entries += len(mapping)
            if entries > limits.MAX_CHARACTERS:
                raise limits.too_large(self._where)

    def _node_for(self, value: Any) -> yaml.Node:
        """As much of a node as PyYAML looks at when it merges. It tells keys apart by their nodes."""
        if id(value) in self._sources:
            return self._sources[id(value)]
        if not isinstance(value, dict | list):
            return yaml.ScalarNode(_STR, "")
        # Making a node costs several times as much as copying an entry.
        self._count_merged(3 + 2 * len(value))
        node = yaml.MappingNode(_MAP, []) if isinstance(value, dict) else yaml.SequenceNode(_SEQ, [])
        if id(value) in self._anchored:
            self._sources[id(value)] = node
        if isinstance(value, list):
            # These nodes are all in memory at once.
            self._count_merged(20 * sum(1 for item in value if item and id(item) not in self._anchored))
            node.value = [self._node_for(item) for item in value]
            return node
        node.value = [(yaml.ScalarNode(_STR, key), item) for key, item in value.items()]
        if merges := self._merges.get(id(value)):
            node.value += zip(merges[1::2], map(self._node_for, merges[2::2]), strict=True)
        return node

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """PyYAML calls this for each map that it is about to copy, too."""
        if node.value:
            super().flatten_mapping(node)
        self._count_merged(len(node.value) + 3)

    def _count_merged(self, entries: int) -> None:
        self._totals.merged_entries += entries
        if self._totals.merged_entries > limits.MAX_MERGED_ENTRIES:
            raise InvalidVariables(
                f"{self._where} is larger than can be read: its aliases and merge keys (<<) copy too much. "
                "Keep bulk data in the project instead."
            )
