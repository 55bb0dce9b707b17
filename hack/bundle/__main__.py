"""The commands behind `make bundle`, `make bundle-check` and `make catalog`."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from tests.rig.paths import REPOSITORY
from tests.rig.shell import RigError

from . import catalog, manifests
from .release import Release, current_version


def write(image: str, runner_image: str, scratch: Path) -> None:
    manifests.generate(Release(current_version(), image, runner_image), scratch)
    manifests.validate(scratch)
    # Otherwise only the time stamp would change.
    if manifests.differences(scratch, REPOSITORY):
        shutil.rmtree(REPOSITORY / "bundle", ignore_errors=True)
        shutil.copytree(scratch / "bundle", REPOSITORY / "bundle")
        shutil.copy(scratch / "bundle.Dockerfile", REPOSITORY)


def check(scratch: Path) -> None:
    manifests.generate(Release(current_version(), *manifests.images_in(REPOSITORY)), scratch)
    if stale := manifests.differences(scratch, REPOSITORY):
        raise RigError(f"Stale: {', '.join(stale)}. Run `make bundle`.")
    manifests.validate(REPOSITORY)
    catalog.generate([REPOSITORY / "bundle"], scratch)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m hack.bundle", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write").add_argument("images", nargs=2)
    commands.add_parser("check")
    commands.add_parser("catalog").add_argument("sources")
    arguments = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="belfry-bundle-") as scratch:
            if arguments.command == "write":
                write(arguments.images[0], arguments.images[1], Path(scratch))
            elif arguments.command == "check":
                check(Path(scratch))
            else:
                catalog.generate(arguments.sources.replace(",", " ").split(), REPOSITORY / "dist")
    except RigError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
