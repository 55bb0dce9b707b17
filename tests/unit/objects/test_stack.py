"""A whole AWX: built in any order, left alone when unchanged, exported, and taken down."""

import json

import pytest
import yaml
from belfry.api.objects import object_kind
from belfry.cli.main import main

from tests.simulator import Simulator
from tests.support.awx import Awx
from tests.support.exports import forget, start_schedules
from tests.support.object_stack import shuffled_stack

SECRETS = {"password": "first-Passw0rd-xyzzy", "token": "first-t0ken-plugh"}


@pytest.fixture
def build(cluster, name, no_pauses):
    handles = []

    def apply(seed=1, without=""):
        cluster.secret(name, **SECRETS)
        manifests = shuffled_stack(name, seed, deletion_policy="Delete")
        handles.extend(cluster.add(manifest) for manifest in manifests if manifest["kind"] != without)
        cluster.sweep_until(lambda: all(handle.ready for handle in handles))
        return handles

    yield apply
    for handle in handles:
        if handle.exists and handle.endpoint == "settings":
            handle.delete()


@pytest.fixture
def export(monkeypatch, capsys, name):
    def run(host, token, *options):
        monkeypatch.setenv("AWX_HOST", host)
        monkeypatch.setenv("AWX_TOKEN", token)
        assert main(["export", "--organization", name, *options]) == 0
        return capsys.readouterr()

    return run


def apply_export(cluster, output):
    for line in output.err.splitlines():
        if line.startswith("  "):
            secret, keys = line.strip().split(": ")
            cluster.secret(secret, **dict.fromkeys(keys.split(", "), SECRETS["token"]))
    handles = [cluster.add(manifest) for manifest in yaml.safe_load_all(output.out)]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))


@pytest.mark.parametrize("seed", [1, 2])
def test_stack_comes_up_in_any_order_stays_quiet_and_goes_again(cluster, awx, name, build, writes, seed):
    handles = build(seed)
    assert not [
        value for value in SECRETS.values() if value in json.dumps([*cluster.kube.events, *(h.status for h in handles)])
    ]

    writes.clear()
    assert cluster.sweep() == cluster.sweep() == []
    cluster.restart()
    assert writes == []

    for handle in handles:
        handle.delete(reconcile=False)
    cluster.sweep_until(lambda: not any(handle.exists for handle in handles))
    assert [event["message"] for event in cluster.kube.events if event["reason"] == "LeftInAwx"] == []
    assert awx.items("organizations/", name=name) == awx.items("unified_job_templates/", name__startswith=name) == []
    assert awx.get("settings/all/")["CUSTOM_LOGIN_INFO"] == ""


def test_export_holds_no_secret_and_changes_nothing_where_it_came_from(cluster, awx, build, export, writes):
    build(without="AnsibleSettings")
    output = export(awx.host, awx.token)
    assert not [value for value in SECRETS.values() if value in output.out + output.err]
    for manifest in yaml.safe_load_all(output.out):
        object_kind(manifest["kind"]).spec.read(manifest["spec"], "spec")

    forget(cluster)
    writes.clear()
    apply_export(cluster, output)
    assert writes == []


def test_export_rebuilds_the_organization_in_an_empty_awx(cluster, awx, build, export):
    def specs(output):
        return {(each["kind"], each["metadata"]["name"]): each["spec"] for each in yaml.safe_load_all(output.out)}

    build(without="AnsibleSettings")
    original = export(awx.host, awx.token, "--secret-references")
    # All but the mesh node and the settings, which belong to no organization.
    assert len(specs(original)) == 23
    forget(cluster)
    with Simulator(speed=50) as empty:
        cluster.secret("empty", host=empty.url, token=empty.token)
        apply_export(cluster, original._replace(out=original.out.replace("awx-access", "empty")))
        start_schedules(Awx(empty.url, empty.token))
        assert specs(export(empty.url, empty.token, "--secret-references")) == specs(original)
        forget(cluster)
