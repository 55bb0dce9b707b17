"""`make quickstart`, on a real cluster that goes by kind's name. Docker and kind themselves are stand-ins."""

import os
from pathlib import Path

from tests.support.kube import Kube
from tests.support.make import attempt_make, make


def test_one_command_shows_a_job_to_its_end(docker, tmp_path, monkeypatch):
    (tmp_path / "kubeconfig").write_text(Path(os.environ["KUBECONFIG"]).read_text())
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "kubeconfig"))
    Kube("default").run("config", "rename-context", "belfry", "kind-laptop")

    output = make("quickstart")

    assert "PLAY RECAP" in output
    assert Kube("belfry-quickstart").get("ansiblejob", "hello")["status"]["ansibleJobResult"]["status"] == "successful"
    make("undeploy", NAMESPACE="belfry-quickstart")


def test_a_cluster_that_is_not_a_laptops_is_left_alone(docker):
    result = attempt_make("quickstart")

    assert result.returncode != 0
    assert "kubectl's context is 'belfry'" in result.stderr
    assert not Kube("default").find("crd", "ansiblejobs.tower.ansible.com")
