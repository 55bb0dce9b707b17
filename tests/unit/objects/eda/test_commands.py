"""`belfry export` and `belfry diff`."""

import pytest

from tests.support.diffs import edited, resource, secret
from tests.support.eda import REPOSITORY_URL
from tests.support.exports import run_export

KIND = "AnsibleRulebookActivation"


@pytest.fixture
def manifests(specs, name):
    return [secret("sender", token="first-t0ken"), *(resource(kind, name, **spec) for kind, spec in specs.items())]


def test_an_export_is_applied_without_a_write(cluster, awx, eda, name, writes):
    made = eda.one_of_each(name)
    export = run_export(awx, "Default")
    spec = export.spec(KIND, name)
    assert (spec["rulebook"], spec["extra_vars"]) == ("listen.yml", {"level": 2})
    assert spec["event_streams"] == [{"source_name": "webhook", "event_stream": name}]
    assert export.spec("AnsibleEdaCredential", name)["inputs"]["token"] == "$encrypted$"
    handles = [cluster.add(each) for each in export.manifests if each["spec"].get("name") == name]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    assert (len(handles), writes, eda.starts(made["activations"]["id"])) == (5, [], 1)


@pytest.mark.parametrize("options", [{"eda_alone": True}])
def test_a_server_by_itself_is_exported(awx, eda, name):
    eda.one_of_each(name)
    assert len(run_export(awx, "Default").manifests) == 5


def test_an_export_names_another_organizations_object_in_full_and_has_roles(cluster, awx, eda, simulator, name):
    awx.post("organizations/", {"name": "Other"})
    eda.one_of_each(name, {"decision-environments": ("shared", "Other")})
    roles = [{"role": "admin", "rulebook_activation": name}]
    team = cluster.declare("AnsibleTeam", "responders", organization="Default", roles=roles)
    cluster.sweep_until(lambda: team.ready)
    export = run_export(awx, "Default")
    assert export.spec(KIND, name)["decision_environment"] == "shared++Other"
    assert 'decision environment "shared"' in export.report
    assert export.spec("AnsibleTeam", "responders")["roles"] == roles


def test_an_export_keeps_a_proxys_password_out(awx, eda, name):
    fields = {"name": name, "url": REPOSITORY_URL, "proxy": "http://ann:pr0xy-secret@127.0.0.1:9"}
    eda.post("projects/", fields | {"organization_id": eda.named("organizations/", "Default")["id"]})
    assert run_export(awx, "Default").spec("AnsibleEdaProject", name)["proxy"] == "$encrypted$"
    assert "proxy_from" in run_export(awx, "Default", "--secret-references").spec("AnsibleEdaProject", name)


def test_an_export_says_so_if_its_login_is_refused_there(awx, simulator):
    simulator.add_fault(action="status", status=403, path="/api/eda/v1/")
    export = run_export(awx, "Default")
    assert export.spec("AnsibleOrganization", "Default")
    assert "Event-Driven Ansible, which refuses this login" in export.report


def test_diff_foretells_creation_a_restart_and_no_change(simulator, manifests, diff, applied):
    first = diff(manifests, None, "--output=json")
    assert [each["action"] for each in first.json["changes"]] == ["create"] * 5, first.text
    assert not [each for each in simulator.requests() if "/eda/" in each["path"] and each["method"] == "POST"]
    applied(*manifests)
    assert diff(manifests, manifests).status == 0
    text = diff([*manifests[:-1], edited(manifests[-1], extra_vars={"level": 3})], manifests).text
    assert ("level" in text, "stopped and started again" in text) == (True, True), text
    assert "RulebookNotFound" in diff([*manifests[:-1], edited(manifests[-1], rulebook="x.yml")], manifests).text
