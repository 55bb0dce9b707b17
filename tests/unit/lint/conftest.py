import pytest
import yaml

from tests.support.diffs import run_command


@pytest.fixture
def lint(tmp_path, monkeypatch):
    """Takes documents or a file's text, and gives the findings."""
    monkeypatch.chdir(tmp_path)

    def run(*documents):
        text = documents[0] if isinstance(documents[0], str) else yaml.safe_dump_all(documents, sort_keys=False)
        (tmp_path / "awx.yaml").write_bytes(text.encode())
        result = run_command("lint", "--output=json", "awx.yaml")
        assert result.status == bool(result.json["findings"])
        return result.json["findings"]

    return run
