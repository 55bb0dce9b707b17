"""What `belfry diff` says of roles, and that it foresees their effect on the plans that follow."""

import pytest

from tests.support.diffs import resource, run_diff

RUN = {"role": "execute", "job_template": "Demo Job Template"}
READ = {"role": "read", "project": "Demo Project"}


@pytest.mark.parametrize("server", ["awx", "2.5", "2.6"])
def test_diff_names_each_role_that_would_come_or_go_once(simulator, cluster, monkeypatch, tmp_path):
    login = {"AWX_HOST": simulator.url, "AWX_TOKEN": simulator.token, "KUBECONFIG": str(tmp_path / "none")}
    for variable, value in login.items():
        monkeypatch.setenv(variable, value)
    before = [resource("AnsibleTeam", "ops", members=["admin"], roles=[RUN])]
    cluster.add(before[0])
    cluster.reconcile()
    syncing = {"role_definition": "syncer", "inventory": "Demo Inventory"}
    after = [
        resource("AnsibleTeam", "ops", members=["ann"], roles=[READ]),
        resource("AnsibleUser", "ann", password="Passw0rd-inline", roles=[RUN], exclusive=True),
        resource("AnsibleRoleDefinition", "syncer", content_type="inventory", permissions=["view_inventory"]),
        resource("AnsibleRoleBinding", "sync", users=["ann"], teams=["ops"], **syncing),
    ]
    status, text = run_diff(tmp_path, after, before)
    lines = [line.strip() for line in text.splitlines()]
    assert status == 3, text
    assert sorted(line for line in lines if line[2:].startswith(("roles", "members", "users", "teams"))) == [
        '+ members: "ann"',
        '+ roles: "execute on job template Demo Job Template"',
        '+ roles: "read on project Demo Project"',
        '+ teams.ops: "syncer on inventory Demo Inventory"',
        '+ users.ann: "syncer on inventory Demo Inventory"',
        '- members: "admin"',
        '- roles: "execute on job template Demo Job Template"',
    ], text
