"""Every reason that the source can put in a condition or an Event is on the troubleshooting page."""

import ast
import re
from fnmatch import fnmatchcase

from belfry.reasons import TRAITS

from tests.rig.paths import REPOSITORY

SOURCES = [REPOSITORY / "plugins", REPOSITORY / "runner"]
TREES = [ast.parse(file.read_text()) for folder in SOURCES for file in folder.rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]
PAGE = (REPOSITORY / "docs/troubleshooting.md").read_text()
LISTED = {name for cell in re.findall(r"(?m)^\| (.*?) \|", PAGE) for name in re.findall(r"`([\w*]+)`", cell)}


def problem_classes():
    names = {"Problem"}
    classes = [node for node in NODES if isinstance(node, ast.ClassDef)]
    while more := {each.name for each in classes if names & set(map(ast.unparse, each.bases))} - names:
        names |= more
    return names


def spellings(node):
    """A part that is worked out when the code runs becomes a `*`."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    if isinstance(node, ast.BinOp):
        return [f"*{end}" for end in spellings(node.right)]
    if isinstance(node, ast.List):
        return [spelling for item in node.elts for spelling in spellings(item)]
    return spellings(node.elts[0]) if isinstance(node, ast.Tuple) and node.elts else []


def places_of_reasons():
    takers = problem_classes() | {"Outcome", "event"}
    for node in NODES:
        if isinstance(node, ast.Call) and takers & set(re.findall(r"\w+", ast.unparse(node.func))):
            yield from node.args[:2]
        elif isinstance(node, ast.Assign) and re.match(
            r"\(?(reason|events?|TAKEN_AS_RUN)\b", ast.unparse(node.targets[0])
        ):
            yield node.value
        elif isinstance(node, ast.Subscript) and ast.unparse(node.value) == "warnings":
            yield node.slice
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "warnings.setdefault":
            yield node.args[0]
        elif isinstance(node, ast.FunctionDef) and node.name.endswith(("_event", "_events")):
            yield from (each.value for each in ast.walk(node) if isinstance(each, ast.Return))


REASONS = {text for node in places_of_reasons() for text in spellings(node) if re.fullmatch(r"\*?[A-Z][A-Za-z]+", text)}


def test_the_search_finds_each_way_of_giving_a_reason():
    assert {"InvalidSpec", "InSync", "Unauthorized", "DriftRepaired", "LeftInAwx", "*NotFound"} <= REASONS
    assert {"VariablesIgnored", "PromptIgnored", "TakenAsRun"} <= REASONS


def test_every_reason_is_explained():
    unlisted = {reason for reason in REASONS if not any(fnmatchcase(reason, name) for name in LISTED)}
    # This one is completed by the kind of what is missing.
    assert unlisted == {"*Missing"}
    assert {"SecretMissing", "ConfigMapMissing"} <= LISTED


def test_only_reasons_that_can_occur_have_traits():
    # These two are the command's own, which no resource shows.
    unknown = {reason for reason in TRAITS if not any(fnmatchcase(reason, name) for name in REASONS)}
    assert unknown == {"NeedsCluster", "ValuesNotSeen"}


def test_no_reason_is_explained_that_cannot_occur():
    assert not sorted(name for name in LISTED if not any(fnmatchcase(name, reason) for reason in REASONS))
