"""Findings as text, as JSON, as GitHub's annotations and as SARIF."""

import json
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from belfry.documents import Json

from .. import __version__
from ..text import one_line
from .findings import Finding


def as_text(findings: list[Finding], resources: int) -> str:
    return "\n".join([*map(text_line, findings), summary(findings, resources)])


def text_line(finding: Finding) -> str:
    return one_line(f"{finding.file}:{finding.line}: {finding.reason}: {_said(finding)}")


def summary(findings: list[Finding], resources: int) -> str:
    return f"Resources: {resources}. Findings: {len(findings)}."


def as_json(findings: list[Finding], resources: int) -> str:
    return json.dumps({"resources": resources, "findings": [each._asdict() for each in findings]}, indent=2)


def as_github(findings: list[Finding], resources: int) -> str:
    commands = (github_error(_said(each), file=each.file, line=each.line, title=each.reason) for each in findings)
    return "\n".join([*commands, summary(findings, resources)])


def github_error(message: str, **properties: object) -> str:
    """A workflow command. No text from a manifest can end it, or begin another."""

    def escaped(value: object) -> str:
        return one_line(str(value)).replace("%", "%25")

    listed = (f"{key}={escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items())
    return f"::error {','.join(listed)}::{escaped(message)}"


def as_sarif(findings: list[Finding], _resources: int) -> str:
    rules = [{"id": reason} for reason in sorted({each.reason for each in findings})]
    tool = {"driver": {"name": "belfry lint", "version": __version__, "rules": rules}}
    return json.dumps({"version": "2.1.0", "runs": [{"tool": tool, "results": list(map(_result, findings))}]}, indent=2)


def _result(finding: Finding) -> Json:
    file = Path(finding.file)
    uri = file.as_uri() if file.is_absolute() else quote(file.as_posix(), errors="surrogateescape")
    # In SARIF's plain text, square brackets make a link.
    text = one_line(_said(finding)).translate({ord(each): f"\\{each}" for each in "\\[]"})
    return {
        "ruleId": finding.reason,
        "level": "error",
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line}}}],
    }


def _said(finding: Finding) -> str:
    return f"{finding.kind} {finding.name}: {finding.message}" if finding.kind else finding.message


FORMS: dict[str, Callable[[list[Finding], int], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_github,
    "sarif": as_sarif,
}
