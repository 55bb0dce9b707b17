"""Running `belfry diff` on manifests, in this process."""

import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

import yaml
from belfry.api.names import API_VERSION
from belfry.cli.main import main


def resource(kind, title, /, **spec):
    spec = {"connection_secret": "awx-access", **spec}
    return {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": title}, "spec": spec}


def secret(name, **data):
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data}


def edited(document, **spec):
    return document | {"spec": {key: value for key, value in (document["spec"] | spec).items() if value is not None}}


def log_in_to_read(awx, folder, monkeypatch):
    """With a read-only token, and with no cluster unless the test writes the folder's `kubeconfig`."""
    monkeypatch.setenv("AWX_HOST", awx.host)
    monkeypatch.setenv("AWX_TOKEN", awx.post("tokens/", {"scope": "read"})["token"])
    monkeypatch.setenv("KUBECONFIG", str(folder / "kubeconfig"))


class Result(NamedTuple):
    status: int
    text: str

    @property
    def json(self):
        return json.loads(self.text)


def run_diff(folder: Path, after, before=None, *options):
    """Without `before`, it gives no --from."""
    arguments = ["diff", "--namespace=team", *options]
    for flag, name, documents in (([], "new", after), (["--from"], "old", before)):
        if documents is not None:
            (folder / f"{name}.yaml").write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper, sort_keys=False))
            arguments += [*flag, str(folder / f"{name}.yaml")]
    return run_command(*arguments)


def run_command(*arguments):
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        return Result(main(list(map(str, arguments))), output.getvalue())
