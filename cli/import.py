"""`belfry import`: variable files of infra.aap_configuration, or the JSON of `awx export`, as manifests."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from belfry.documents import Json
from belfry.objects.exporting.manifest_text import as_yaml
from belfry.problems import PermanentError

from .cluster.variables import read_argument
from .importing.findings import Findings, listing
from .importing.gathering import Gathering
from .importing.importer import Importer, Options
from .importing.variables import Variables
from .manifest_output import add_output_options, check_output, write_manifests
from .text import one_line, say

_EXAMPLES = """
    belfry import configs/ --output awx/ --secrets-to secrets.yaml
    belfry import group_vars/all group_vars/prod -e env=prod --vault-password-file .vault -o awx/
    belfry import export.json --skip-unsupported
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    summary = "turn infra.aap_configuration's variables, or `awx export` JSON, into manifests"
    description = f"{summary[0].upper()}{summary[1:]}. It needs neither AWX nor a cluster."
    parser = add_parser("import", help=summary, description=description, examples=_EXAMPLES)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder; later ones win")
    parser.add_argument(
        "-e",
        "--extra-vars",
        action="append",
        default=[],
        metavar="VARIABLES",
        help="NAME=VALUE, YAML or JSON, or @FILE, as in Ansible; may be repeated",
    )
    parser.add_argument(
        "--vault-password-file", action="append", default=[], type=Path, metavar="FILE", help="as in Ansible"
    )
    parser.add_argument(
        "--allow-lookups", action="store_true", help="run lookups, which can read files and run programs"
    )
    parser.add_argument(
        "--secrets-to", type=Path, metavar="FILE", help="a new file for the Secrets, which is not for Git"
    )
    parser.add_argument(
        "--skip-unsupported", action="store_true", help="import the rest if something has no counterpart"
    )
    parser.add_argument("--manage", action="store_true", help="let the resources write to AWX (default: observe_only)")
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    check_output(options.output)
    _check_secrets_file(options.secrets_to, options.output)
    findings = Findings()
    importer = _imported(options, findings)
    lines = listing("Notes:", findings.notes) + listing("These are not imported:", findings.unsupported)
    if findings.errors or not importer:
        return _fail([*listing("Nothing was imported, because the files cannot be read:", findings.errors)])
    if findings.unsupported and not options.skip_unsupported:
        return _fail([*lines, "Nothing was written. Correct these, or add --skip-unsupported to import the rest."])
    if not importer.manifests:
        return _fail([*lines, "The files declare no objects, such as controller_templates. Check the paths."])
    _write(importer, options.output, options.secrets_to)
    mode = "" if options.manage else " They only observe AWX until you remove `observe_only`."
    lines += _secret_lines(importer, options.secrets_to)
    say("\n".join(map(one_line, [f"Imported {len(importer.manifests)} resources.{mode}", *lines])))
    return 0


def _imported(options: argparse.Namespace, findings: Findings) -> Importer | None:
    """None if the files cannot be read."""
    variables = Variables(findings, options.vault_password_file, allows_lookups=options.allow_lookups)
    extras: list[Path | Json] = [
        Path(each[1:]).expanduser() if each.startswith("@") else read_argument(each) for each in options.extra_vars
    ]
    variables.read(options.paths, extras)
    # With a file missing, every variable in it would be reported as undefined.
    entries = {} if findings.errors else Gathering(variables, findings).entries()
    if findings.errors:
        return None
    chosen = options.connection_secret, options.namespace, options.name_prefix, options.manage, options.allow_variable
    importer = Importer(entries, Options(*chosen), findings)
    importer.run()
    return importer


def _fail(lines: list[str]) -> int:
    say("\n".join(map(one_line, lines)))
    return 1


def _check_secrets_file(file: Path | None, folder: Path | None) -> None:
    if file and file.exists():
        raise PermanentError("NotEmpty", f"{file} exists. Name a new file in --secrets-to.")
    if file and folder and file.resolve().is_relative_to(folder.resolve()):
        raise PermanentError("InvalidOptions", f"{folder} is meant for Git. Name a file outside it in --secrets-to.")


def _write(importer: Importer, folder: Path | None, secrets_file: Path | None) -> None:
    if secrets_file:
        with open(secrets_file, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.writelines(map(as_yaml, importer.secrets))
    try:
        write_manifests(folder, importer.manifests)
    except BaseException:
        if secrets_file:
            secrets_file.unlink()
        raise


def _secret_lines(importer: Importer, secrets_file: Path | None) -> list[str]:
    lines = []
    if left := importer.report.left_to_awx:
        lines += ["These secrets are left to AWX, so another AWX would lack them:"]
        lines += [f"- {title}: {', '.join(keys)}" for title, keys in left.items()]
    if secrets_file:
        lines += [f"Wrote {len(importer.secrets)} Secrets to {secrets_file}. Keep that file out of Git."]
    elif importer.secrets:
        lines += ["Create these Secrets with these keys, or have --secrets-to write them:"]
        lines += [f"- {each['metadata']['name']}: {', '.join(each['stringData'])}" for each in importer.secrets]
    return lines
