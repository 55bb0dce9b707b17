"""The files of docs/move-in.md, imported and then reconciled by the real roles."""

import shlex

import yaml

from tests.support.diffs import run_command
from tests.support.moving_in import COMMANDS, PRUNING, fill, write_repository


def test_imported_resources_write_nothing_until_they_manage(awx, cluster, writes, tmp_path, monkeypatch):
    write_repository(tmp_path)
    deploy, stray = fill(awx)
    monkeypatch.chdir(tmp_path)
    assert run_command(*shlex.split(COMMANDS[0])[1:]).status == 0
    for secret in yaml.safe_load_all((tmp_path / "secrets.yaml").read_text()):
        cluster.secret(secret["metadata"]["name"], **secret["stringData"])
    manifests = [yaml.safe_load(file.read_text()) for file in sorted((tmp_path / "awx").iterdir())]
    handles = {
        each["kind"]: cluster.declare(each["kind"], each["metadata"]["name"], **each["spec"]) for each in manifests
    }
    template = handles["JobTemplate"]
    cluster.sweep_until(lambda: template.reason == "Differs")
    assert template.status["differences"] == [{"field": "limit", "awx": "web1", "spec": "web"}]
    assert [kind for kind, handle in handles.items() if not handle.ready] == ["JobTemplate"]
    assert writes == []

    for handle in handles.values():
        handle.edit(observe_only=None)
    cluster.sweep_until(lambda: all(handle.ready for handle in handles.values()))
    assert (template.id, awx.get(deploy["url"])["limit"]) == (deploy["id"], "web")

    organization, pruning = handles["AnsibleOrganization"], yaml.safe_load(PRUNING)
    organization.edit(**pruning)
    cluster.sweep_until(lambda: "deleteAfter" in str(organization.status))
    assert [each["name"] for each in organization.status["unmanaged"]] == ["Quick fix"]
    organization.edit(prune=pruning["prune"] | {"after_seconds": 1})
    cluster.sweep_until(lambda: awx.request("GET", stray["url"]).status_code == 404)
    assert template.ready
