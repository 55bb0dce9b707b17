"""The entry point. A subcommand is a file with `add_command`, which sets `run` on its parser."""

import argparse
import io
import sys
from collections.abc import Sequence

from belfry.problems import Problem

from . import __version__, check, diff, export

COMMANDS = (check, diff, export)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="belfry", description="Tools for keeping AWX's configuration in Kubernetes.")
    parser.add_argument("--version", action="version", version=f"belfry {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.add_command(commands.add_parser)
    # Manifests are UTF-8 whatever the locale, and findings quote their names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except Problem as problem:
        print(f"belfry: {problem.message}", file=sys.stderr)
    except OSError as error:
        print(f"belfry: {error.filename or 'output'}: {error.strerror}.", file=sys.stderr)
    return 1
