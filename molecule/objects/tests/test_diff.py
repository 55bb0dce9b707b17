"""`belfry diff` with the cluster as its base, and the same differences in the status of an observer."""

import yaml

from tests.support.diffs import resource, run_command

DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


def test_diff_knows_from_the_cluster_what_was_declared(kube, awx, name, settled, tmp_path, monkeypatch):
    if awx.tokens:
        monkeypatch.setenv("AWX_TOKEN", awx.post(awx.tokens, {"scope": "read"})["token"])
    kube.apply_secret(name, {"key": "hunter2"})
    spec = DEMO | {"connection_secret": "awx-access", "host_config_key_from": {"name": name, "key": "key"}}
    kube.create_resource("JobTemplate", name, spec | {"limit": "web", "deletion_policy": "Delete"})
    settled("JobTemplate", name)
    observed = {"name": name, "limit": "db", "host_config_key": "other", "observe_only": True}
    kube.create_resource("JobTemplate", f"{name}-observer", DEMO | {"connection_secret": "awx-access"} | observed)

    (tmp_path / "new.yaml").write_text(yaml.safe_dump(resource("JobTemplate", name, **spec, name=f"{name}-renamed")))
    result = run_command("diff", tmp_path / "new.yaml", f"--namespace={kube.namespace}", "--output=json")
    assert result.status == 3, result.text
    (change,) = (each for each in result.json["changes"] if each["resource"]["name"] == name)
    assert (change["action"], change["fields"]) == (
        "rename",
        [{"path": ["name"], "old": name, "new": f"{name}-renamed"}, {"path": ["limit"], "old": "web", "new": ""}],
    )
    assert awx.named("job_templates/", name)["limit"] == "web"
    assert settled("JobTemplate", f"{name}-observer", "Differs")["status"]["differences"] == [
        {"field": "limit", "awx": "web", "spec": "db"},
        {"field": "host_config_key", "awx": "(secret)", "spec": "(secret)"},
    ]
