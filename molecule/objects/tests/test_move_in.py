"""docs/move-in.md, with the page's own files and commands."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.moving_in import COMMANDS, PASSWORD, PRUNING, fill, write_repository
from tests.support.waiting import DEFAULT_TIMEOUT


@pytest.fixture
def shop(kube, start_simulator, name):
    """An AWX of its own, because the test deletes what it does not declare."""
    awx = start_simulator()
    kube.apply_secret(name, awx.secret_data())
    return awx


@pytest.fixture
def types(kube, shop, tmp_path):
    """Runs the page's next command, which must begin as the test expects."""
    config = json.loads(kube.run("config", "view", "--raw", "--minify", "--flatten", "--output=json"))
    config["contexts"][0]["context"]["namespace"] = kube.namespace
    (tmp_path / "kubeconfig").write_text(json.dumps(config))
    environment = {key: value for key, value in os.environ.items() if not key.startswith("AWX_")} | {
        "KUBECONFIG": str(tmp_path / "kubeconfig"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "AWX_HOST": shop.host,
        "AWX_TOKEN": shop.token,
    }

    def shell(command):
        options = {"cwd": tmp_path, "env": environment, "stdin": subprocess.DEVNULL, "timeout": 3 * DEFAULT_TIMEOUT}
        return subprocess.run(["bash", "-c", command], capture_output=True, text=True, **options)

    def run(beginning, more="", code=0):
        command = run.left.pop(0)
        assert command.startswith(beginning)
        result = shell(f"{command} {more}")
        assert result.returncode == code, f"{command}\n{result.stdout}{result.stderr}"
        return result.stdout

    run.left = list(COMMANDS)
    yield run
    if not os.environ.get("KEEP"):
        shell("kubectl delete --ignore-not-found --timeout=2m -f awx/ -f secrets.yaml")


def test_a_repository_of_the_collection_becomes_a_managed_awx(kube, shop, types, name, settled, swept, tmp_path):
    write_repository(tmp_path)
    deploy, stray = fill(shop)

    types("belfry import", f"--connection-secret={name}")
    assert not [file for file in (tmp_path / "awx").iterdir() if PASSWORD in file.read_text()]
    types("belfry lint")
    assert '~ limit: "web1" -> "web"' in types("sed '", code=3)

    types("kubectl apply -f secrets.yaml")
    settled("JobTemplate", "shop.deploy", "Differs")
    assert json.loads(types("kubectl get jobtemplate")) == [{"field": "limit", "awx": "web1", "spec": "web"}]
    assert shop.get(deploy["url"])["limit"] == "web1"

    types("sed -i")
    types("kubectl apply -f awx/")
    settled("JobTemplate", "shop.deploy")
    settled("AnsibleOrganization", "shop")
    types("kubectl wait")
    assert shop.get(deploy["url"])["limit"] == "web"

    organization = tmp_path / "awx/organization-shop.yaml"
    organization.write_text(organization.read_text() + PRUNING)
    types("kubectl apply -f awx/organization-shop.yaml")
    swept(lambda: "deleteAfter" in str(kube.get("AnsibleOrganization", "shop")["status"]), "a date for the deletion")
    (listed,) = json.loads(types("kubectl get ansibleorganization"))
    assert listed["name"] == "Quick fix"
    assert types.left == []

    # The page waits for a day.
    organization.write_text(organization.read_text().replace("86400", "1"))
    types.left.append("kubectl apply -f awx/organization-shop.yaml")
    types("kubectl apply")
    swept(lambda: shop.request("GET", stray["url"]).status_code == 404, "the undeclared template to go")
    assert shop.get(deploy["url"])["name"] == "Deploy"
