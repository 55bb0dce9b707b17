import os
from pathlib import Path

import pytest

from tests.rig.cache import tree_fingerprint
from tests.rig.context import snapshot

FILES = {"README.md", "bin/start", "plugins/a.py", "plugins/README.md", "plugins/__pycache__/a.pyc", ".venv/bin/start"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", FILES),
        ("README.md", FILES - {"README.md"}),
        ("**/*.md", FILES - {"README.md", "plugins/README.md"}),
        ("*\n!bin", {"bin/start"}),
        ("*\n!plugins/a.py", {"plugins/a.py"}),
        ("# Only the library\n*\n!plugins/\n**/__pycache__", {"plugins/a.py", "plugins/README.md"}),
    ],
)
def test_a_snapshot_holds_what_dockerignore_lets_through(tmp_path: Path, rules: str, expected: set[str]) -> None:
    context, copy = tmp_path / "context", tmp_path / "copy"
    for name in FILES:
        (context / name).parent.mkdir(parents=True, exist_ok=True)
        (context / name).touch()
    (context / ".dockerignore").write_text(rules)

    snapshot(context, copy)

    assert {str(file.relative_to(copy)) for file in copy.rglob("*") if file.is_file()} - {".dockerignore"} == expected


def test_a_tag_follows_content_name_and_mode_but_not_time(tmp_path: Path) -> None:
    file = tmp_path / "start"
    file.write_text("one")
    tags = [tree_fingerprint(tmp_path)]

    os.utime(file, (0, 0))
    assert tree_fingerprint(tmp_path) == tags[0]

    for change in (lambda: file.write_text("two"), lambda: file.chmod(0o755), lambda: file.rename(tmp_path / "stop")):
        change()
        tags.append(tree_fingerprint(tmp_path))
    assert len(set(tags)) == 4
