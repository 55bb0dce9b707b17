"""Parses an operator's playbooks and roles in the server, where each fork would parse and copy them again."""

from pathlib import Path
from typing import Any

from ansible.parsing.dataloader import DataLoader


def parse_ahead(*patterns: str) -> None:
    """Each pattern is an absolute path to YAML files, with wildcards. A file that has changed is parsed as usual."""
    parse = DataLoader.load_from_file
    files = (file.resolve() for pattern in patterns for file in Path("/").glob(pattern.lstrip("/")))
    parsed = {file: (file.read_bytes(), parse(DataLoader(), str(file))) for file in files}

    def load_from_file(loader: Any, file_name: str, *arguments: Any, **options: Any) -> Any:
        file = Path(loader.path_dwim(file_name)).resolve()
        # Callers change what they get, so a fork hands each out once.
        text, document = parsed.pop(file, (None, None))
        if text is not None and file.is_file() and text == file.read_bytes():
            return document
        return parse(loader, file_name, *arguments, **options)

    DataLoader.load_from_file = load_from_file
