"""The entry point. A verb is a file with `add_command`, which sets `run` on its parser."""

import argparse
import io
import os
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from belfry.kube.client import KubeError
from belfry.problems import Problem

from . import __version__
from .text import say

VERBS = (
    *("run", "logs", "status", "approve", "deny", "retry", "cancel", "suspend", "resume", "sync", "doctor"),
    *("lint", "diff", "review", "export", "import", "check", "completion"),
)
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141
_HELP_WIDTH = 78
_FLAGS_WITH_VALUES = ("-n", "--namespace", "--context", "--kubeconfig")
_EXAMPLES = """
    belfry run 'Patch web' --limit web1 --check
    belfry status -A
    belfry logs --help
"""


def main(arguments: Sequence[str] | None = None) -> int:
    if "_ARGCOMPLETE" in os.environ:
        from .completion import complete_for_shell

        complete_for_shell()
    # Manifests are UTF-8 whatever the locale, and findings quote their names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    words = verb_first(sys.argv[1:] if arguments is None else arguments)
    options = build_parser(words).parse_args(words)
    try:
        return int(options.run(options))
    except (Problem, KubeError) as problem:
        say(f"belfry: {problem.message}")
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # Otherwise Python complains when it flushes at its exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_BROKEN_PIPE
    except OSError as error:
        say(f"belfry: {error.filename or 'output'}: {error.strerror}.")
    return 1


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
