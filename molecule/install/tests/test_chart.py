"""The packaged chart, with the real Helm and a real Prometheus."""

import shutil

import pytest

from tests.rig.deployment import POD_SELECTOR
from tests.support.chart import CHART, helm, image_values
from tests.support.monitoring import QUERIES, RULES, prometheus
from tests.support.rights import operator_may
from tests.support.runs import Runs
from tests.support.waiting import eventually

CRD = "ansiblejobs.tower.ansible.com"
KEPT = {"connection_secret": "awx-access", "name": "Kept", "deletion_policy": "Delete"}


def values_for(cluster, awx):
    trust = {"trustedCA": {"certificates": awx.ca_file.read_text()}}
    return image_values(cluster.images) | trust | {"networkPolicy": {"enabled": True}}


def earlier_chart(folder):
    """A chart whose AnsibleJob has one short name more."""
    chart = shutil.copytree(CHART, folder / "earlier")
    crd = chart / "config/crd/bases/tower.ansible.com_ansiblejobs.yaml"
    crd.write_text(crd.read_text().replace("shortNames:\n", "shortNames:\n      - earlier\n"))
    return chart


def assert_prometheus_reads_it(home, folder):
    (pod,) = home.items("pods", POD_SELECTOR)
    home.sweep_now()
    with prometheus(folder, f"{pod['status']['podIP']}:8080", home.namespace) as api:
        for query in ['belfry_runs{state="successful"} == 1', *QUERIES]:
            eventually(lambda query=query: api("query", query=query)["data"]["result"], f"a result for {query}")
        rules = api("rules")["data"]["groups"][0]["rules"]
        assert [rule["health"] for rule in rules] == ["ok"] * len(RULES["groups"][0]["rules"])


@pytest.mark.parametrize("major", [3, 4])
def test_an_upgrade_updates_the_crds_and_an_uninstall_leaves_every_resource(cluster, awx, tmp_path, major):
    home, team = cluster.new_namespace("operator"), cluster.new_namespace("team")
    release, values = ("belfry", f"--namespace={home.namespace}"), values_for(cluster, awx)
    values["watchNamespaces"] = [home.namespace, team.namespace]
    helm(major, "package", CHART, f"--destination={tmp_path}")
    (package,) = tmp_path.glob("belfry-resource-operator-*.tgz")

    helm(major, "install", *release, earlier_chart(tmp_path), "--wait", **values)

    team.apply_secret("awx-access", {"host": awx.host, "token": awx.token})
    runs = Runs(team, awx)
    runs.start("hello", "Demo Job Template")
    team.create_resource("AnsibleOrganization", "kept", KEPT)
    run = runs.ended("hello")
    team.wait_for_condition("ansibleorganization", "kept", "Ready")
    assert "earlier" in home.get("crd", CRD)["spec"]["names"]["shortNames"]

    helm(major, "upgrade", *release, package, "--wait", **values)

    assert "earlier" not in home.get("crd", CRD)["spec"]["names"]["shortNames"]
    if major == 4:
        assert_prometheus_reads_it(home, tmp_path)

    helm(major, "uninstall", *release, "--wait")

    assert not home.items("deployments")
    assert not operator_may(home, "get", "ansiblejobs", team.namespace)
    assert runs.get("hello")["status"] == run["status"]
    assert "deletionTimestamp" not in team.get("ansibleorganization", "kept")["metadata"]
    assert awx.named("organizations/", "Kept")
    assert len(runs.launches_of(run)) == 1
    helm(major, "install", *release, package, "--dry-run=server", **values)
