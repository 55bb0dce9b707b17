"""Credentials, projects, decision environments and event streams, and what all five kinds share."""

import base64
import json

import pytest
import yaml
from belfry.api.objects import ENDPOINTS
from belfry.kube.client import path_to

from tests.rig.paths import REPOSITORY
from tests.simulator.eda.built_in import RULEBOOKS
from tests.support.eda import IMAGE, PREFIX, path_of, post_event

KINDS = [kind for kind, endpoint in ENDPOINTS.items() if endpoint.startswith("eda/")]


def test_the_samples_become_ready(cluster, simulator):
    cluster.secret("alert-token", token="t0ken")
    files = (REPOSITORY / f"config/samples/{kind.lower()}.yaml" for kind in KINDS)
    handles = [cluster.add(yaml.safe_load(file.read_text())) for file in files]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    assert len(handles) == 5


def test_they_are_applied_in_any_order_and_then_left_alone(cluster, eda, specs, name, writes):
    handles = [cluster.declare(kind, name, **specs[kind]) for kind in reversed(specs)]
    assert not handles[0].ready
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    assert (handles[0].status["state"], eda.starts(handles[0].id)) == ("running", 1)
    cluster.sweep()
    writes.clear()
    runs = cluster.runs
    cluster.sweep()
    assert cluster.runs == runs
    cluster.restart()
    assert (writes, eda.starts(handles[0].id)) == ([], 1)
    assert "first-t0ken" not in json.dumps([handle.status for handle in handles] + cluster.kube.events)


@pytest.mark.parametrize(
    ("kind", "field", "edit"),
    [
        ("AnsibleEdaCredential", "description", "by hand"),
        ("AnsibleEdaProject", "description", "by hand"),
        ("AnsibleDecisionEnvironment", "image_url", f"{IMAGE}0"),
        ("AnsibleEventStream", "test_mode", True),
    ],
)
def test_an_edit_by_hand_is_undone(cluster, eda, parts, kind, field, edit):
    handle = parts[kind]
    handle.edit(**{field: False if edit is True else IMAGE if field == "image_url" else "declared"})
    declared = eda.get(path_of(handle))[field]
    eda.patch(path_of(handle), {field: edit})
    cluster.sweep_until(lambda: eda.get(path_of(handle))[field] == declared)
    assert declared != edit


def test_names_are_matched_exactly(eda, ready, name):
    home = eda.named("organizations/", "Default")["id"]
    others = [
        eda.post("decision-environments/", {"name": each, "image_url": f"{IMAGE}0", "organization_id": home})
        for each in (f"{name} too", name[:-8] + name[-8:].upper() + "X")
    ]
    made = ready("AnsibleDecisionEnvironment")
    assert made.id not in [each["id"] for each in others]
    assert [eda.get(f"decision-environments/{each['id']}/")["image_url"] for each in others] == [f"{IMAGE}0"] * 2


def test_a_reference_is_not_met_by_a_longer_name(cluster, ready, specs, name):
    ready("AnsibleEdaCredential", f"{name}-longer")
    assert cluster.declare("AnsibleEventStream", name, **specs["AnsibleEventStream"]).reason == "EdaCredentialNotFound"


def test_a_namesake_in_another_organization_is_left_alone(cluster, awx, eda, simulator, specs, name, writes):
    awx.post("organizations/", {"name": "Other"})
    body = {"name": name, "image_url": f"{IMAGE}0", "organization_id": eda.named("organizations/", "Other")["id"]}
    eda.post("decision-environments/", body)
    ours = cluster.declare("AnsibleDecisionEnvironment", name, **specs["AnsibleDecisionEnvironment"])
    assert (ours.reason, writes) == ("Conflict", [])
    assert 'Organization "Other"' in ours.message


def test_a_new_secret_reaches_the_credential_and_the_address_reaches_a_secret(cluster, parts):
    stream = parts["AnsibleEventStream"]
    stream.edit(write_url_to={"secret": "address"})
    url = base64.b64decode(cluster.kube.objects[path_to("v1", "Secret", "team", "address")]["data"]["url"]).decode()
    assert (url, post_event(url, "first-t0ken")) == (stream.status["streamUrl"], 200)
    cluster.secret("sender", token="second-t0ken")
    cluster.sweep()
    assert [post_event(url, token) for token in ("first-t0ken", "second-t0ken")] == [403, 200]


def test_an_input_that_leaves_the_spec_is_cleared(eda, ready):
    made = ready("AnsibleEdaCredential", credential_type="Source Control", inputs={"username": "git"}, inputs_from=None)
    made.edit(inputs={})
    assert made.ready
    assert not eda.get(path_of(made))["inputs"].get("username")


def test_a_credentials_type_cannot_be_changed(ready, writes):
    made = ready("AnsibleEdaCredential")
    writes.clear()
    made.edit(credential_type="Source Control", inputs_from=None)
    assert (made.reason, writes) == ("InvalidSpec", [])


def test_a_project_syncs_once_for_each_revision(cluster, eda, ready, writes):
    project = ready("AnsibleEdaProject", sync_revision="1")
    first = project.status["revision"]
    eda.push(**{"listen.yml": RULEBOOKS["listen.yml"] + "# Changed.\n"})
    project.edit(sync_revision="2")
    cluster.sweep_until(lambda: project.ready and project.status["revision"] != first)
    cluster.restart()
    assert [path for _, path, _ in writes if path.endswith("sync/")] == [f"{project.url}sync/"]


def test_a_project_is_ready_only_once_its_source_has_been_synced(cluster, ready):
    project = ready("AnsibleEdaProject")
    project.edit(scm_branch="missing")
    assert not project.ready
    cluster.sweep_until(lambda: project.reason == "SyncFailed")
    project.edit(scm_branch=None)
    cluster.sweep_until(lambda: project.ready)


def test_a_proxys_password_stays_out_of_status_and_is_not_sent_again(cluster, specs, name, writes):
    cluster.secret("proxy", url="http://ann:pr0xy-secret@127.0.0.1:9")
    spec = specs["AnsibleEdaProject"] | {"proxy_from": {"name": "proxy", "key": "url"}}
    project = cluster.declare("AnsibleEdaProject", name, **spec)
    cluster.sweep_until(lambda: project.ready)
    cluster.restart()
    assert [method for method, _, _ in writes] == ["POST"]
    assert "pr0xy-secret" not in json.dumps([project.status, cluster.kube.events])


@pytest.mark.parametrize("kind", KINDS[:-1])
def test_what_is_in_use_is_deleted_only_after_its_user(cluster, eda, parts, activation, kind):
    used, path = parts[kind], path_of(parts[kind])
    used.edit(deletion_policy="Delete")
    used.delete()
    assert (used.reason, eda.request("GET", path).status_code) == ("InUse", 200)
    for user in (activation, *([parts["AnsibleEventStream"]] if kind == "AnsibleEdaCredential" else [])):
        user.edit(deletion_policy="Delete")
        user.delete()
    cluster.sweep_until(lambda: not used.exists)
    assert eda.request("GET", path).status_code == 404


def test_a_credential_that_an_activation_uses_is_not_deleted(eda, parts, ready, name):
    login = {"credential_type": "Vault", "inputs_from": {"vault_password": {"name": "sender", "key": "token"}}}
    vault = ready("AnsibleEdaCredential", f"{name}-vault", **login)
    ready("AnsibleRulebookActivation", credentials=[f"{name}-vault"], enabled=False)
    path = path_of(vault)
    vault.edit(state="absent")
    assert (vault.reason, eda.request("GET", path).status_code) == ("InUse", 200)
    assert f'activation "{name}"' in vault.message


@pytest.mark.parametrize("options", [{"prefix": "/api/v2/"}, {"gateway": "2.5", "eda": False}])
def test_a_server_without_it_says_so(cluster, specs, name, writes):
    handles = [cluster.declare(kind, name, **spec) for kind, spec in specs.items()]
    cluster.sweep()
    assert ({handle.reason for handle in handles}, writes) == ({"NotSupported"}, [])
    assert "Event-Driven Ansible" in handles[0].message


@pytest.mark.parametrize("options", [{"eda_alone": True}])
def test_a_server_by_itself_takes_these_kinds_and_no_other(cluster, activation):
    inventory = cluster.declare("AnsibleInventory", "hosts", organization="Default")
    assert (activation.ready, inventory.reason) == (True, "NotSupported")


@pytest.mark.parametrize("options", [{"gateway": "2.5", "old_eda": True}])
def test_a_field_that_an_older_server_would_ignore_is_refused(cluster, specs, name, writes):
    spec = specs["AnsibleDecisionEnvironment"] | {"pull_policy": "never"}
    assert (cluster.declare("AnsibleDecisionEnvironment", name, **spec).reason, writes) == ("NotSupported", [])


@pytest.mark.parametrize("options", [{"gateway": "2.5"}, {"gateway": "2.6"}])
def test_roles_on_them_are_granted_and_revoked(cluster, eda, activation, parts, name):
    roles = [{"role": "admin", "rulebook_activation": name}, {"role": "use", "eda_project": name}]
    team = cluster.declare("AnsibleTeam", "responders", organization="Default", roles=roles)
    cluster.sweep_until(lambda: team.ready)

    def held():
        rows = eda.items("role_team_assignments/")
        return {(eda.get(f"role_definitions/{row['role_definition']}/")["name"], int(row["object_id"])) for row in rows}

    assert held() == {("Activation Admin", activation.id), ("EDA Project Use", parts["AnsibleEdaProject"].id)}
    for row in eda.items("role_team_assignments/"):
        eda.delete(f"role_team_assignments/{row['id']}/")
    cluster.sweep_until(lambda: len(held()) == 2)
    team.edit(roles=roles[:1])
    assert (team.ready, held()) == (True, {("Activation Admin", activation.id)})


def test_a_cluster_without_them_asks_that_service_nothing(cluster, simulator, template, name):
    roles = [{"role": "execute", "job_template": name}]
    handles = [template(), cluster.declare("AnsibleTeam", name, organization="Default", roles=roles)]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))
    cluster.restart()
    cluster.sweep()
    assert [each["path"] for each in simulator.requests() if each["path"].startswith(PREFIX)] == []


def test_a_hundred_activations_at_rest_cost_no_run_and_only_pages(cluster, simulator, activation, specs, name):
    def requests_of_a_sweep():
        cluster.sweep()
        before = len(simulator.requests())
        cluster.sweep()
        return [each["path"] for each in simulator.requests()[before:] if each["path"].startswith(PREFIX)]

    few = requests_of_a_sweep()
    spec = specs["AnsibleRulebookActivation"]
    many = [
        cluster.add({"kind": "AnsibleRulebookActivation", "metadata": {"name": f"{name}-{n}"}, "spec": spec})
        for n in range(99)
    ]
    cluster.sweep_until(lambda: all(handle.ready for handle in many))
    cluster.sweep()
    runs = cluster.runs
    assert len(requests_of_a_sweep()) == len(few) < 20
    assert cluster.runs == runs
