"""Builds a Kubernetes that is newer than conda-forge's, from its Go module."""

import json
import re
import tempfile
from pathlib import Path

from .shell import run, step

MODULE = "k8s.io/kubernetes"
PROGRAMS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "kubectl")


def build(version: str, folder: Path) -> None:
    if all((folder / program).exists() for program in PROGRAMS):
        return
    major, minor, patch = version.split(".")
    stamps = [
        f"-X k8s.io/{package}/version.{name}={value}"
        for package in ("component-base", "client-go/pkg")
        for name, value in {"gitVersion": f"v{version}", "gitMajor": major, "gitMinor": minor}.items()
    ]
    with step(f"Building Kubernetes {version} (first use only)"), tempfile.TemporaryDirectory() as scratch:
        module = json.loads(run("go", "mod", "download", "-json", f"{MODULE}@v{version}", cwd=Path(scratch)))
        own = Path(module["GoMod"]).read_text()
        lines = ["module kubernetes", *re.findall(r"(?m)^go(?:debug)? .*", own), f"require {MODULE} v{version}"]
        # The module lacks its staging folders, each of which is published as a module of its own.
        lines += [f"replace {name} => {name} v0.{minor}.{patch}" for name in re.findall(r"(\S+) => \./staging", own)]
        Path(scratch, "go.mod").write_text("\n".join(lines) + "\n")
        run(
            # Inlining and debugging data would only make the build longer.
            *("go", "build", "-mod=mod", "-gcflags=all=-l -dwarf=false", f"-ldflags=-s -w {' '.join(stamps)}"),
            *("-o", f"{folder}/", *(f"{MODULE}/cmd/{program}" for program in PROGRAMS)),
            env={"CGO_ENABLED": "0"},
            cwd=Path(scratch),
        )
