"""`belfry export`: an organization's objects as manifests."""

import argparse
import sys
from collections.abc import Callable

from belfry.objects.exporting.exporter import Exporter, Options

from .login import add_login_options, logged_in
from .manifest_output import add_output_options, check_output, write_manifests

_EXAMPLES = "belfry export --organization Shop --namespace shop --output teams/shop"


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    summary = "write an organization's objects as manifests"
    description = f"{summary.capitalize()}. It only reads from AWX."
    parser = add_parser("export", help=summary, description=description, examples=_EXAMPLES)
    parser.add_argument(
        "--organization", action="append", default=[], help="its name or id; may be repeated (default: the only one)"
    )
    parser.add_argument(
        "--secret-references",
        action="store_true",
        help="take passwords and keys from Secrets, as another AWX needs (default: leave them to AWX)",
    )
    add_output_options(parser)
    add_login_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    check_output(options.output)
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
    write_manifests(options.output, manifests)
    print(f"Exported {len(manifests)} resources.", *exporter.report.lines(), sep="\n", file=sys.stderr)
    return 0
