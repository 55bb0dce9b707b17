"""`belfry check`: what replacing the old operator would mean for the resources that exist."""

import argparse
from collections.abc import Callable
from pathlib import Path

from belfry.problems import PermanentError

from .check_input import CheckInput, read_cluster, read_files
from .checker import Checker
from .login import add_login_options
from .text import printable

# 1 is an error, and 2 is argparse's.
EXIT_FINDINGS = 3
_EXAMPLES = """
    belfry check -A
    belfry check manifests/
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    summary = "list what an upgrade from the old operator would change or refuse"
    description = (
        f"{summary.capitalize()}. It only reads, and exits with {EXIT_FINDINGS} if it finds something. "
        "The AWX login below stands in for a connection Secret that the files lack."
    )
    parser = add_parser("check", help=summary, description=description, examples=_EXAMPLES)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files or folders (default: the cluster)")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("-n", "--namespace", help="the cluster's namespace (default: the kubeconfig's)")
    scope.add_argument("-A", "--all-namespaces", action="store_true", help="the whole cluster")
    parser.add_argument("--context", default="", help="the kubeconfig's context (default: the current one)")
    parser.add_argument("--kubeconfig", default="", metavar="FILE", help="(default: KUBECONFIG, or ~/.kube/config)")
    add_login_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    check_input = _read(options)
    if not check_input.resources:
        cure = "Name the folder that has the manifests." if options.paths else "Choose a namespace with -n, or use -A."
        raise PermanentError("NothingToCheck", f"Found no resource of tower.ansible.com. {cure}")
    trusted = Path(options.ca_file).read_text(errors="replace") if options.ca_file else ""
    found = 0
    for finding in Checker(check_input, trusted, insecure=options.insecure).findings():
        print(printable(f"{finding.where}: {finding.reason}: {finding.message}"))
        found += 1
    print(f"Resources checked: {len(check_input.resources)}. Findings: {found}.")
    return EXIT_FINDINGS if found else 0


def _read(options: argparse.Namespace) -> CheckInput:
    if not options.paths:
        return read_cluster(options)
    if options.namespace or options.all_namespaces or options.context or options.kubeconfig:
        raise PermanentError(
            "InvalidOptions", "-n, -A, --context and --kubeconfig choose a cluster's resources. Give them or paths."
        )
    return read_files(options.paths, options)
