import contextlib
import io
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from belfry.cli.main import main


class Imported(NamedTuple):
    status: int
    text: str
    report: str

    @property
    def specs(self):
        """By the kind's short name and the resource's, without the fields that all have."""
        assert self.status == 0, self.report
        return {
            f"{each['kind'].lower().removeprefix('ansible')}/{each['metadata']['name']}": {
                key: value for key, value in each["spec"].items() if key not in ("connection_secret", "observe_only")
            }
            for each in yaml.safe_load_all(self.text)
        }

    @property
    def spec(self):
        (spec,) = self.specs.values()
        return spec


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """Imports one text as `in/a.yml`, or a map of texts by their paths under `in`."""
    monkeypatch.chdir(tmp_path)

    def run(files, *options, paths=("in",)):
        for name, text in (files if isinstance(files, dict) else {"a.yml": files}).items():
            Path("in", name).parent.mkdir(parents=True, exist_ok=True)
            Path("in", name).write_bytes(
                text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
            )
        output, report = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(report):
            return Imported(main(["import", *paths, *options]), output.getvalue(), report.getvalue())

    return run
