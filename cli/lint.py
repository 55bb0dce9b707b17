"""`belfry lint`: what is wrong with manifests, as far as the files alone can tell."""

import argparse
from collections.abc import Callable
from pathlib import Path

from belfry.gc_tuning import collect_rarely
from belfry.problems import PermanentError

from .linting.findings import find_all
from .linting.output import FORMS
from .manifests import DEFAULT_NAMESPACE, read_manifests

_EXAMPLES = """
    belfry lint manifests/
    kustomize build overlays/live | belfry lint -
    belfry lint manifests/ --output sarif > belfry.sarif
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Find what the API server would refuse in manifests, and the mistakes that the files alone show. It needs "
        "neither a cluster nor AWX, and exits with 1 if it finds something."
    )
    parser = add_parser("lint", help="find mistakes in manifests", description=description, examples=_EXAMPLES)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files, folders, or - for standard input")
    parser.add_argument("-o", "--output", choices=FORMS, default="text")
    parser.add_argument("-n", "--namespace", default=DEFAULT_NAMESPACE, help="for manifests that name none")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    collect_rarely()
    manifests = read_manifests(options.paths, options.namespace)
    findings = find_all(manifests)
    # A failed `kustomize build` leaves an empty pipe. But pre-commit names files that may all be of other kinds.
    if not (findings or manifests.resources or all(path.is_file() for path in options.paths)):
        cure = "Name the folder that has the manifests, or check the command that prints them."
        raise PermanentError("NothingToLint", f"Found no resource of tower.ansible.com. {cure}")
    print(FORMS[options.output](findings, len(manifests.resources)))
    return 1 if findings else 0
