"""The two sides of a pull request, from the Git repository in the working directory."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from belfry.problems import PermanentError


def head_commit() -> str:
    return _git("rev-parse", "HEAD")


def check_paths(paths: list[Path]) -> None:
    if _git("rev-parse", "--show-prefix") or any(path.is_absolute() or ".." in path.parts for path in paths):
        raise PermanentError("InvalidOptions", "Run this at the top of the repository, and give paths from there.")
    _check_links(Path.cwd(), paths)


@contextmanager
def paths_at(commit: str, paths: list[Path]) -> Iterator[tuple[Path, list[Path]]]:
    """A folder with the commit's files, and those of `paths` that it has. The repository stays as it is."""
    try:
        tree = _git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{tree}}")
    except PermanentError:
        cure = "Check out more history: `fetch-depth: 2` on GitHub, or `GIT_DEPTH: 0` on GitLab."
        raise PermanentError("NoBase", f'The checkout lacks the commit "{commit}". {cure}') from None
    with tempfile.TemporaryDirectory() as temporary:
        folder, index = Path(temporary, "base"), f"{temporary}/index"
        _git("read-tree", tree, GIT_INDEX_FILE=index)
        _git("checkout-index", "--all", f"--prefix={folder}/", GIT_INDEX_FILE=index)
        _check_links(folder, paths)
        yield folder, [folder / path for path in paths if (folder / path).exists()]


def _check_links(root: Path, paths: list[Path]) -> None:
    """A link could bring one of the runner's own files into the comment."""
    top = root.resolve()
    for file in (each for path in paths for each in (root / path, *(root / path).rglob("*"))):
        target = Path(os.path.realpath(file))
        if not target.is_relative_to(top) or (file.is_symlink() and target.is_relative_to(top / ".git")):
            message = f"{file.relative_to(root)} is a link to something that is not in Git. Replace it with the file."
            raise PermanentError("Unreadable", message)


def _git(*arguments: str, **variables: str) -> str:
    ended = subprocess.run(["git", *arguments], env=os.environ | variables, capture_output=True, text=True)
    if ended.returncode:
        raise PermanentError("GitFailed", f"`git {arguments[0]}` failed: {ended.stderr.strip()}")
    return ended.stdout.strip()
