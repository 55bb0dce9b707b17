"""The arguments that several verbs take."""

import argparse
import re
from collections.abc import Collection

from belfry.kube.client import KubeError
from belfry.kube.single_try import SingleTry
from belfry.problems import Problem

from .session import Session, kind_meant

_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600}


def add_cluster_flags(parser: argparse.ArgumentParser, *, all_namespaces: bool = False) -> None:
    group = parser.add_argument_group("cluster")
    group.add_argument("-n", "--namespace", type=not_empty, help="(default: the kubeconfig's)")
    if all_namespaces:
        group.add_argument("-A", "--all-namespaces", action="store_true", help="the whole cluster")
    group.add_argument("--context", type=not_empty, help="the kubeconfig's context (default: the current one)")
    group.add_argument("--kubeconfig", type=not_empty, metavar="FILE", help="(default: KUBECONFIG, or ~/.kube/config)")


def add_wait_flags(parser: argparse.ArgumentParser, timeout: str = "5m") -> None:
    parser.add_argument("--no-wait", action="store_true", help="do not wait for the result")
    add_timeout_flag(parser, timeout)


def add_timeout_flag(parser: argparse.ArgumentParser, default: str) -> None:
    words = "how long to wait, such as 90s or 1h30m; 0 is without limit (default: %(default)s)"
    parser.add_argument("--timeout", type=seconds, default=default, metavar="TIME", help=words)


def add_resource(
    parser: argparse.ArgumentParser, metavar: str, kinds: Collection[str], *, optional: bool = False
) -> None:
    """The positional argument `resource`, which is completed from the cluster."""

    def complete(prefix: str, parsed_args: argparse.Namespace, **_: object) -> list[str]:
        spelling, slash, _start = prefix.rpartition("/")
        try:
            session = Session(parsed_args)
            session.kube = SingleTry(session.kube)
            found = session.resources([kind_meant(spelling)] if spelling else kinds).resources
        except (Problem, KubeError):
            return []
        return sorted({f"{spelling}{slash}{each.name}" for each in found})

    words = "its name, or KIND/NAME"
    argument = parser.add_argument("resource", metavar=metavar, nargs="?" if optional else None, help=words)
    argument.completer = complete  # type: ignore[attr-defined]


def not_empty(text: str) -> str:
    """A shell variable that is not set must not turn a limit into all hosts, or one cluster into another."""
    if not text.strip(", \t\r\n"):
        raise argparse.ArgumentTypeError("it is empty. Give a value, or leave it out")
    return text


def seconds(text: str) -> int:
    if not re.fullmatch(r"\d+|(\d+[hms])+", text):
        raise argparse.ArgumentTypeError("write a time such as 90s, 5m or 1h30m")
    return sum(int(number) * _UNITS[unit] for number, unit in re.findall(r"(\d+)([hms]?)", text))
