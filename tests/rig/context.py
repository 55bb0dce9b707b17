"""A copy of a build context, so that an image's tag describes its content even while files are being edited."""

import os
import shutil
from pathlib import Path

from wcmatch import glob


def snapshot(context: Path, destination: Path) -> None:
    """Copy what the context's .dockerignore lets through."""
    rules = _read_rules(context / ".dockerignore")
    destination.mkdir(parents=True, exist_ok=True)
    for folder, subfolders, files in os.walk(context):
        relative = Path(folder).relative_to(context)
        links = [name for name in subfolders if Path(folder, name).is_symlink()]
        subfolders[:] = [name for name in subfolders if _may_hold_files(relative / name, rules)]
        for path in (relative / name for name in [*files, *links]):
            if not _ignored(path, rules):
                (destination / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(context / path, destination / path, follow_symlinks=False)


def _read_rules(file: Path) -> list[str]:
    lines = map(str.strip, file.read_text().splitlines()) if file.exists() else []
    return [line for line in lines if line and not line.startswith("#")]


def _ignored(path: Path, rules: list[str]) -> bool:
    """The last rule that matches the path, or a folder above it, decides."""
    candidates = [path, *path.parents[:-1]]
    for rule in reversed(rules):
        if any(glob.globmatch(str(name), _pattern(rule), flags=glob.GLOBSTAR | glob.DOTGLOB) for name in candidates):
            return not rule.startswith("!")
    return False


def _may_hold_files(folder: Path, rules: list[str]) -> bool:
    exceptions = [_pattern(rule) for rule in rules if rule.startswith("!")]
    return not _ignored(folder, rules) or any("*" in rule or rule.startswith(f"{folder}/") for rule in exceptions)


def _pattern(rule: str) -> str:
    return rule.removeprefix("!").strip("/")
