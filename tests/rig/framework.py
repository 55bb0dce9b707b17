"""Builds the Operator Framework's programs, at the versions in hack/tools/go.mod."""

import re
import shutil
from pathlib import Path

from .cache import fingerprint, locked
from .paths import GO_BIN, REPOSITORY
from .shell import RigError, run, step

MODULE = REPOSITORY / "hack" / "tools"
HOME = "github.com/operator-framework"
PROJECTS = {
    "operator-sdk": "operator-sdk",
    "opm": "operator-registry",
    "olm": "operator-lifecycle-manager",
    "catalog": "operator-lifecycle-manager",
}
# These programs run for seconds, so optimising them would cost far more time than it saves.
FLAGS = ("-tags=json1,containers_image_openpgp", "-gcflags=all=-N -l -dwarf=false", "-gcflags=std=", "-ldflags=-s -w")


def install(name: str) -> Path:
    program, stamp = GO_BIN / name, GO_BIN / f".{name}.inputs"
    inputs = fingerprint((MODULE / "go.mod").read_text(), FLAGS)
    with locked(f"go-{name}"):
        if not (program.exists() and stamp.exists() and stamp.read_text() == inputs):
            with step(f"Building {name} {version(name)} (first use only, a few minutes)"):
                settings = {"CGO_ENABLED": "0", "GOBIN": str(GO_BIN), "GOGC": "400"}
                _go("install", *FLAGS, f"{HOME}/{PROJECTS[name]}/cmd/{name}", **settings)
            stamp.write_text(inputs)
    return program


def version(name: str) -> str:
    """The programs themselves say "unknown"."""
    return str(re.findall(rf"{HOME}/{PROJECTS[name]} (v\S+)", (MODULE / "go.mod").read_text())[0])


def source_folder(name: str) -> Path:
    module = f"{HOME}/{PROJECTS[name]}"
    _go("mod", "download", module)
    return Path(_go("list", "-m", "-f={{.Dir}}", module).strip())


def _go(*arguments: str, **settings: str) -> str:
    if not shutil.which("go"):
        raise RigError("Install Go: operator-sdk, opm and OLM are built with it.")
    return run("go", *arguments, env=settings, cwd=MODULE)
