"""A report as text for a terminal, as Markdown for a pull request, and as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from belfry.documents import Json, shorten
from belfry.objects.reporting.differences import FieldDifference
from belfry.objects.secrets.disclosure import DIFFERS, NULL
from belfry.objects.secrets.references import HIDDEN

from ..text import one_line
from .report import Entry, Message, Report, Subject

MAX_VALUE_LENGTH = 300
# GitHub takes 65,536 characters in a comment.
MAX_MARKDOWN_LENGTH = 60_000
_SIGNS = {"create": "+", "launch": "+", "call": "+", "delete": "-", "cancel": "-", "unknown": "?"}
_COLOURS = {"+": 32, "-": 31, "~": 33, "?": 35, "!": 31}
_ORDER = ("create", "change", "rename", "delete", "sync", "launch", "cancel", "call", "unknown")


def as_text(report: Report, *, colour: bool = False) -> str:
    def coloured(line: str) -> str:
        code = _COLOURS.get(line.lstrip()[:1])
        return f"\x1b[{code}m{line}\x1b[0m" if colour and code else line

    blocks = [list(_entry_lines(entry)) for entry in report.changes]
    blocks += [[f"{title}:", *lines] for title, lines in _sections(report)]
    return "\n\n".join([*("\n".join(map(coloured, block)) for block in blocks), summary(report)]) + "\n"


def as_markdown(report: Report) -> str:
    """All that users or AWX wrote is inside code blocks, where nothing is a link, a mention or HTML."""
    changes = [_sign_first(line) for entry in report.changes for line in (*_entry_lines(entry), "")][:-1]
    sections = [(title, "text", [line.removeprefix("  ") for line in lines]) for title, lines in _sections(report)]
    sections.insert(1 if report.refusals else 0, ("Changes", "diff", changes))
    sections = [section for section in sections if section[2]]
    parts, room = [f"### What this would do in AWX\n\n**{summary(report)}**"], MAX_MARKDOWN_LENGTH
    for left, (title, language, lines) in zip(range(len(sections) - 1, -1, -1), sections, strict=True):
        body = fitted(lines, room - left * MAX_MARKDOWN_LENGTH // 10)
        room -= len(body)
        parts.append(f"#### {title}\n\n{code_block(body, language)}")
    return "\n\n".join(parts) + "\n"


def code_block(body: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}"


def as_json(report: Report) -> str:
    def message(each: Message) -> Json:
        return {"resource": each.subject and _subject_json(each.subject), "reason": each.reason, "message": each.text}

    changes = [
        {
            "resource": _subject_json(entry.subject),
            "action": entry.action,
            "object": entry.object,
            "fields": [each._asdict() for each in entry.fields],
            "syncs": entry.syncs,
            "remarks": entry.remarks,
            "requests": entry.requests,
        }
        for entry in report.changes
    ]
    counts = {action: report.counts[action] for action in _ORDER} | {"left": report.left_in_awx}
    document = {"summary": counts, "changes": changes}
    messages = {name: list(map(message, getattr(report, name))) for name in ("refusals", "unknowns", "notes")}
    return json.dumps(document | messages, indent=2) + "\n"


def summary(report: Report) -> str:
    counts = report.counts
    found = ", ".join(
        f"{counts[action]} {'unknown' if action == 'unknown' else f'to {action}'}"
        for action in _ORDER
        if counts[action]
    )
    if not found:
        found = "Nothing found to change" if report.unknowns or report.refusals else "No change"
    left = f" Left in AWX: {report.left_in_awx}." if report.left_in_awx else ""
    refused = f" Refused: {len(report.refusals)}." if report.refusals else ""
    unknown = " Not everything could be known." if report.unknowns else ""
    return f"Resources: {report.resources}. {found}.{left}{refused}{unknown}"


def _sections(report: Report) -> Iterator[tuple[str, list[str]]]:
    for title, sign, messages in (
        ("Refused", "!", report.refusals),
        ("Not known", "?", report.unknowns),
        ("Notes", "*", report.notes),
    ):
        if messages:
            yield title, [one_line(f"  {sign} {_where(each.subject)}{each.reason}: {each.text}") for each in messages]


def _where(subject: Subject | None) -> str:
    return "".join(f"{part}: " for part in (subject.place, str(subject)) if part) if subject else ""


def _entry_lines(entry: Entry) -> Iterator[str]:
    place = f", {entry.subject.place}" if entry.subject.place else ""
    yield one_line(f"{_SIGNS.get(entry.action, '~')} {entry.action} {entry.object}  [{entry.subject}{place}]")
    yield from (one_line(f"    {_field_line(each)}") for each in entry.fields)
    yield from (
        one_line(f"    ~ sync {each}") for each in entry.syncs if (entry.action, each) != ("sync", entry.object)
    )
    yield from (one_line(f"    {remark}") for remark in entry.remarks)


def _field_line(difference: FieldDifference) -> str:
    path, old, new = difference
    name = ".".join(path)
    if old is None or new is None:
        sign, value = ("+", new) if old is None else ("-", old)
        return f"{sign} {name}" if len(path) == 2 and value == path[1] else f"{sign} {name}: {_value(value)}"
    if old == new == HIDDEN:
        return f"~ {name}: (secret, changed)"
    start = _start_of_difference(old, new)
    return f"~ {name}: {_value(old, start)} -> {_value(new, start)}"


def _start_of_difference(old: Any, new: Any) -> int:
    """Where to begin showing two long values, so that what differs is not cut off."""
    pairs = enumerate(zip(_json(old), _json(new) + " ", strict=False))
    first = next((index for index, (one, other) in pairs if one != other), 0)
    return first - 20 if first > MAX_VALUE_LENGTH - 40 else 0


def _value(value: Any, start: int = 0) -> str:
    if value in (HIDDEN, DIFFERS, NULL):
        return str(value)
    return "…" * bool(start) + shorten(_json(value)[start:], MAX_VALUE_LENGTH)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _sign_first(line: str) -> str:
    """Markdown colours a diff's line by its first character, and knows `!` for a changed one."""
    parts = re.fullmatch(r"( *)([-+~?]) (.*)", line)
    return f"{parts[2].replace('~', '!')} {parts[1]}{parts[3]}" if parts else f"  {line}".rstrip()


def fitted(lines: list[str], room: int) -> str:
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return "\n".join([*lines[:count], f"… and {len(lines) - count} more lines, which --output text shows."])
    return "\n".join(lines)


def _subject_json(subject: Subject) -> Json:
    identity = {"kind": subject.kind, "namespace": subject.namespace, "name": subject.name}
    return identity | (subject.place._asdict() if subject.place else {})
