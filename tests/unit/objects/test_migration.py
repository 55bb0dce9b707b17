"""The whole stack, exported from a simulated AWX and applied to each of the other servers."""

import pytest
import yaml
from belfry.cli.main import main

from tests.simulator import SERVERS, Simulator
from tests.support.awx import GATEWAY, Awx
from tests.support.exports import start_schedules
from tests.support.object_stack import shuffled_stack

NAME = "moving"
# The export from AWX, which is the same for every test and costs as much to make as the rest of one.
_exports = []


@pytest.fixture
def export(monkeypatch, capsys):
    def run(awx, organization=NAME):
        for key in ("host", "token", "username", "password"):
            monkeypatch.setenv(f"AWX_{key.upper()}", awx.secret_data().get(key, ""))
        assert main(["export", "--organization", organization, "--secret-references"]) == 0
        return capsys.readouterr()

    return run


@pytest.fixture
def from_awx(cluster, export, no_pauses):
    if not _exports:
        with Simulator(speed=50) as source:
            cluster.secret("source", host=source.url, token=source.token)
            cluster.secret(NAME, password="made-up-Passw0rd", token="made-up-t0ken")
            stack = shuffled_stack(NAME, 1, connection_secret="source")
            handles = [cluster.add(manifest) for manifest in stack if manifest["kind"] != "AnsibleSettings"]
            cluster.sweep_until(lambda: all(handle.ready for handle in handles))
            _exports.append(export(Awx(source.url, source.token)))
            for handle in handles:
                handle.delete()
    return _exports[0]


def specs(output):
    return {(each["kind"], each["metadata"]["name"]): each["spec"] for each in yaml.safe_load_all(output.out)}


@pytest.mark.parametrize("server", [each for each in SERVERS if each not in ("awx", "ascender")])
def test_an_export_from_awx_builds_the_same_organization(cluster, awx, simulator, from_awx, export):
    for line in from_awx.err.splitlines():
        if line.startswith("  "):
            secret, keys = line.strip().split(": ")
            cluster.secret(secret, **dict.fromkeys(keys.split(", "), "made-up-t0ken"))
    handles = [cluster.add(manifest) for manifest in yaml.safe_load_all(from_awx.out)]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    start_schedules(awx)
    assert specs(export(awx)) == specs(from_awx)
    assert cluster.sweep() == []


@pytest.mark.parametrize("server", ["2.5"])
def test_an_export_takes_passwords_and_auditors_from_the_gateway(cluster, awx, simulator, export):
    member = {"roles": [{"role": "member", "organization": "Default"}]}
    cluster.declare("AnsibleUser", "local", password="made-up-Passw0rd", is_system_auditor=True, **member)
    awx.post(f"{GATEWAY}users/", {"username": "external"})
    cluster.declare("AnsibleUser", "external", **member)
    exported = specs(export(awx, "Default"))
    local, external = (exported["AnsibleUser", f"default.{each}"] for each in ("local", "external"))
    assert ("password_from" in local, local["is_system_auditor"]) == (True, True)
    assert {"password_from", "is_system_auditor"} & external.keys() == set()
