"""The entry point: it runs a verb, and turns trouble into a message and an exit code."""

import io
import os
import sys
from collections.abc import Sequence

from belfry.kube.client import KubeError
from belfry.problems import Problem

from .parser import build_parser, verb_first
from .text import say

EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141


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
