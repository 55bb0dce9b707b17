"""The table of results, in Markdown so that it can be pasted into an issue."""

from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from tests.support.awx import GATEWAY, Awx

from .promises import Promise

PASSED, FAILED, SKIPPED, NOT_RUN = "passed", "FAILED", "skipped", "not run"


def server_version(awx: Awx) -> str:
    version = awx.get("config/")["version"]
    if awx.has_gateway:
        return f"AAP with gateway {awx.get(f'{GATEWAY}ping/').get('version')} and controller {version}"
    # Ascender calls itself AWX, but only it has a title to customize.
    return f"{'Ascender' if 'custom_title' in awx.get('/api/') else 'AWX'} {version}"


def read_results(junit: Path) -> dict[str, str]:
    """By the test's name. A test whose teardown failed is in the file twice."""
    results: dict[str, str] = {}
    for case in ElementTree.parse(junit).iter("testcase") if junit.exists() else ():
        marks, name = {child.tag for child in case}, case.get("name", "")
        has_failed = marks & {"failure", "error"} or results.get(name) == FAILED
        results[name] = FAILED if has_failed else SKIPPED if "skipped" in marks else PASSED
    return results


def table(server: str, promises: list[Promise], results: dict[str, str]) -> str:
    rows = [(results.get(each.test, NOT_RUN), each.page, each.words) for each in promises]
    head = ("Result", "Manual", "Promise")
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = [
        "| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in (head, ["-" * each for each in widths], *rows)
    ]
    counts = ", ".join(f"{count} {result.lower()}" for result, count in Counter(row[0] for row in rows).items())
    return "\n".join([*lines, "", f"{server}: {counts}."])
