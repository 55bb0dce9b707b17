"""The command's parser. A verb is a file with `add_command`, which sets `run` on its own parser."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from . import __version__

VERBS = (
    *("run", "logs", "status", "approve", "deny", "retry", "cancel", "suspend", "resume", "sync", "doctor"),
    *("lint", "diff", "review", "export", "import", "check", "completion"),
)
_HELP_WIDTH = 78
_FLAGS_WITH_VALUES = ("-n", "--namespace", "--context", "--kubeconfig")
_EXAMPLES = """
    belfry run 'Patch web' --limit web1 --check
    belfry status -A
    belfry logs --help
"""


def verb_first(words: Sequence[str]) -> list[str]:
    """As with kubectl, flags such as -n may come before the verb."""
    for index, word in enumerate(words):
        if not (word.startswith("-") or (index and words[index - 1] in _FLAGS_WITH_VALUES)):
            return [word, *words[:index], *words[index + 1 :]]
    return list(words)


def build_parser(words: Sequence[str]) -> argparse.ArgumentParser:
    """If `words` start with a verb, it loads only that one, because importing them all takes half a second."""
    program = "kubectl belfry" if Path(sys.argv[0]).name.startswith("kubectl") else "belfry"

    def with_examples(description: str, examples: str) -> dict[str, Any]:
        lines = textwrap.dedent(examples).strip().replace("belfry ", f"{program} ")
        return {
            "description": textwrap.fill(description, _HELP_WIDTH),
            "epilog": "examples:\n" + textwrap.indent(lines, "  "),
            "formatter_class": argparse.RawDescriptionHelpFormatter,
        }

    def add_parser(name: str, *, help: str, description: str, examples: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=help, **with_examples(description, examples))

    parser = argparse.ArgumentParser(program, **with_examples("Run and configure AWX from Kubernetes.", _EXAMPLES))
    parser.add_argument("--version", action="version", version=f"belfry {__version__}")
    parser.set_defaults(program=program)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for verb in words[:1] if words and words[0] in VERBS else VERBS:
        import_module(f"{__package__}.{verb}").add_command(add_parser)
    return parser
