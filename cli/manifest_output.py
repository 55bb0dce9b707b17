"""Where `belfry export` and `belfry import` put their manifests, and the options that they share."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from belfry.documents import Json
from belfry.objects.exporting.manifest_text import as_yaml
from belfry.problems import PermanentError


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name-prefix",
        type=_prefix,
        help="what the names of resources and Secrets start with; '' for nothing (default: the organization's name)",
    )
    parser.add_argument("-o", "--output", type=Path, help="a new or empty folder (default: standard output)")
    parser.add_argument("-n", "--namespace", help="the manifests' namespace (default: none)")
    parser.add_argument("--connection-secret", default="awx-access", help="the Secret they name (default: %(default)s)")
    parser.add_argument(
        "--allow-variable",
        action="append",
        default=[],
        metavar="NAME",
        help="write this variable although it looks like a secret; may be repeated, and may have * in it",
    )


def _prefix(text: str) -> str:
    if not re.fullmatch(r"([a-z0-9]([a-z0-9-]{0,58}[a-z0-9])?)?", text):
        raise argparse.ArgumentTypeError("use up to 60 lower-case letters and digits, with hyphens only between them")
    return text


def check_output(folder: Path | None) -> None:
    if folder and folder.exists() and any(folder.iterdir()):
        raise PermanentError("NotEmpty", f"{folder} is not empty. Write into a new folder, and compare the two.")


def write_manifests(folder: Path | None, manifests: list[Json]) -> None:
    """Half of the files would pass for all of them, so after a failure the folder is as it was."""
    if folder is None:
        sys.stdout.writelines(map(as_yaml, manifests))
        return
    exists = folder.exists()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".belfry-", dir=folder if exists else folder.parent) as temporary:
        staged = Path(temporary, "manifests")
        staged.mkdir()
        for manifest in manifests:
            name = f"{manifest['kind'].lower().removeprefix('ansible')}-{manifest['metadata']['name']}.yaml"
            (staged / name).write_text(as_yaml(manifest), encoding="utf-8")
        if exists:
            # It may be a mount, or the shell's own folder, so it is not replaced.
            for file in staged.iterdir():
                file.rename(folder / file.name)
        else:
            staged.rename(folder)
