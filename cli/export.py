"""`belfry export`: an organization's objects as manifests."""

import argparse
import re
import sys
from collections.abc import Callable
from pathlib import Path

from belfry.documents import Json
from belfry.objects.exporting.exporter import Exporter, Options
from belfry.objects.exporting.manifest_text import as_yaml
from belfry.problems import PermanentError

from .login import add_login_options, logged_in

_EXAMPLES = "belfry export --organization Shop --namespace shop --output teams/shop"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    summary = "write an organization's objects as manifests"
    description = f"{summary.capitalize()}. It only reads from AWX."
    parser = add_parser("export", help=summary, description=description, examples=_EXAMPLES)
    parser.add_argument(
        "--organization", action="append", default=[], help="its name or id; may be repeated (default: the only one)"
    )
    parser.add_argument(
        "--name-prefix",
        type=_prefix,
        help="what the names of resources and Secrets start with; '' for nothing (default: the organization's name)",
    )
    parser.add_argument("-o", "--output", type=Path, help="a new or empty folder (default: standard output)")
    parser.add_argument("-n", "--namespace", help="the manifests' namespace (default: none)")
    parser.add_argument("--connection-secret", default="awx-access", help="the Secret they name (default: %(default)s)")
    parser.add_argument(
        "--secret-references",
        action="store_true",
        help="take passwords and keys from Secrets, as another AWX needs (default: leave them to AWX)",
    )
    parser.add_argument(
        "--allow-variable",
        action="append",
        default=[],
        metavar="NAME",
        help="export this variable although it looks like a secret; may be repeated, and may have * in it",
    )
    add_login_options(parser)
    parser.set_defaults(run=run)


def _prefix(text: str) -> str:
    if not re.fullmatch(r"([a-z0-9]([a-z0-9-]{0,58}[a-z0-9])?)?", text):
        raise argparse.ArgumentTypeError("use up to 60 lower-case letters and digits, with hyphens only between them")
    return text


def run(options: argparse.Namespace) -> int:
    if options.output and options.output.exists() and any(options.output.iterdir()):
        raise PermanentError(
            "NotEmpty", f"{options.output} is not empty. Export into a new folder, and compare the two."
        )
    exporter = Exporter(
        logged_in(options),
        Options(
            options.connection_secret,
            options.namespace,
            options.name_prefix,
            options.secret_references,
            options.allow_variable,
        ),
    )
    manifests = exporter.export(options.organization)
    if options.output:
        _write_folder(options.output, manifests)
    else:
        sys.stdout.writelines(map(as_yaml, manifests))
    print(f"Exported {len(manifests)} resources.", *exporter.report.lines(), sep="\n", file=sys.stderr)
    return 0


def _write_folder(folder: Path, manifests: list[Json]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for manifest in manifests:
        name = f"{manifest['kind'].lower().removeprefix('ansible')}-{manifest['metadata']['name']}.yaml"
        (folder / name).write_text(as_yaml(manifest), encoding="utf-8")
