"""`belfry completion`, and the answers that shells and kubectl then ask for."""

import argparse
import io
import os
import shlex
import sys
from collections.abc import Callable, Sequence

import argcomplete

from .parser import build_parser, verb_first

_EXAMPLES = """
    eval "$(belfry completion bash)"
    belfry completion fish | source
    belfry completion kubectl | install /dev/stdin ~/.local/bin/kubectl_complete-belfry
"""
_KUBECTL_SCRIPT = '#!/bin/sh\nexec kubectl belfry completion kubectl --words "$@"\n'
# The last line of an answer to kubectl, which tells it to offer no file names of its own.
_NO_FILES = ":4"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Print what makes a shell complete `belfry`. kubectl completes its plugin through a program named "
        "kubectl_complete-belfry, which pip installs. After an installation by krew, `kubectl` prints one."
    )
    parser = add_parser("completion", help="set up tab completion", description=description, examples=_EXAMPLES)
    parser.add_argument("shell", choices=("bash", "zsh", "fish", "powershell", "kubectl"))
    parser.add_argument("--words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if options.shell != "kubectl":
        print(argcomplete.shellcode(["belfry"], shell=options.shell))  # type: ignore[attr-defined]
    elif options.words is None:
        print(_KUBECTL_SCRIPT, end="")
    else:
        complete_for_kubectl(options.words)
    return 0


def complete_for_shell() -> None:
    """It answers, and ends the process."""
    argcomplete.autocomplete(build_parser(os.environ["COMP_LINE"].split()[1:2]), always_complete_options=False)


def complete_for_kubectl(words: Sequence[str] | None = None) -> None:
    """The program kubectl_complete-belfry. The last word is the one that is being typed."""
    *typed, current = (sys.argv[1:] if words is None else words) or [""]
    typed = verb_first(typed)
    line = f"{shlex.join(['belfry', *typed])} {current and shlex.quote(current)}"
    os.environ.update(COMP_LINE=line, COMP_POINT=str(len(line)), _ARGCOMPLETE="1", _ARGCOMPLETE_DFS="\t")
    answer = io.StringIO()
    argcomplete.autocomplete(
        build_parser(typed),
        always_complete_options=False,
        append_space=False,
        output_stream=answer,
        exit_method=lambda _: None,
    )
    print(*(each.rstrip("\t") for each in answer.getvalue().split("\v") if each), _NO_FILES, sep="\n")
