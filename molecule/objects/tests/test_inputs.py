"""Manifests as people write them, and the samples."""

import json

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support.kube import KubectlError, condition
from tests.support.object_stack import locked_key

INPUTS = REPOSITORY.parent / "shared/inputs/objects.yaml"


@pytest.mark.skipif(not INPUTS.exists(), reason="the shared inputs are not beside this checkout")
def test_awkward_manifests_give_their_results(kube, start_simulator, name, settled):
    # An AWX of its own, because one result depends on there being a single organization.
    awx = start_simulator()
    kube.apply_secret(name, awx.secret_data())
    for manifest in filter(None, yaml.safe_load_all(INPUTS.read_text().replace("awx-access", name))):
        kube.create(manifest)

    settled("JobTemplate", "mixed-spellings")
    mixed = awx.named("job_templates/", "Mixed spellings")
    assert [each["name"] for each in mixed["summary_fields"]["credentials"]] == ["Demo Credential"]
    assert (mixed["extra_vars"], mixed["ask_variables_on_launch"]) == ("", True)

    assert settled("AnsibleProject", "web-playbooks")["status"]["revision"]
    assert awx.named("projects/", "web-playbooks")["scm_type"] == "git"

    settled("AnsibleInventory", "no-description")
    variables = json.loads(awx.named("inventories/", "No description")["variables"])
    assert variables == {"ntpServers": ["ntp1", "ntp2"], "motd": "Welcome to {{ inventory_hostname }}"}

    assert settled("AnsibleInstanceGroup", "edge")["status"]["id"] == awx.named("instance_groups/", "edge")["id"]

    assert 'Secret "deploy-key"' in settled("AnsibleCredential", "locked-key", "SecretMissing")["status"]["message"]
    kube.apply_secret("deploy-key", {"ssh-privatekey": locked_key(), "passphrase": "passphrase"})
    settled("AnsibleCredential", "locked-key")
    assert awx.named("credentials/", "locked-key")["inputs"].keys() == {"username", "ssh_key_data", "ssh_key_unlock"}
    writes = awx.get("/_simulator/requests/", method="POST,PUT,PATCH,DELETE")["count"]
    kube.patch(
        "AnsibleCredential", "locked-key", {"metadata": {"annotations": {"tower.ansible.com/reconcile": "again"}}}
    )
    kube.wait_until("AnsibleCredential", "locked-key", lambda it: it["status"]["lastHandledReconcile"] == "again")
    assert awx.get("/_simulator/requests/", method="POST,PUT,PATCH,DELETE")["count"] == writes

    waiting = settled("JobTemplate", "missing-project", "ProjectNotFound")
    assert 'project "Missing" does not exist' in waiting["status"]["message"]
    assert "annotations" not in waiting["metadata"], "the sweep asked for a reconcile while there was nothing to do"
    awx.post("projects/", {"name": "Missing", "organization": 1, "scm_type": "git", "scm_url": "git://127.0.0.1/demo"})
    settled("JobTemplate", "missing-project")


def test_api_server_takes_every_sample(kube):
    samples = REPOSITORY / "config/samples"
    # The approval is admitted only from its signer.
    signer = ("--as=alice@example.com", "--as-group=system:masters")
    kube.run("create", "--dry-run=server", "--validate=strict", *signer, f"--kustomize={samples}")
    kube.run("create", "--dry-run=server", "--validate=strict", f"--filename={samples / 'credentials'}")


@pytest.mark.parametrize(
    ("kind", "spec", "words"),
    [
        ("JobTemplate", {"project": "Demo Project"}, "playbook is required"),
        ("JobTemplate", {"project": "a", "playbook": "b", "playbok": "c"}, "unknown field"),
        ("AnsibleProject", {"scm_type": "cvs"}, "Unsupported value"),
        ("AnsibleModuleCall", {"module": "license"}, "Unsupported value"),
    ],
)
def test_what_can_be_known_is_refused_at_apply(kube, name, kind, spec, words):
    with pytest.raises(KubectlError, match=words):
        kube.create_resource(kind, name, {"connection_secret": "awx-access", **spec})


def test_spec_that_awx_refuses_is_stalled_with_its_reason(kube, name, settled):
    spec = {"connection_secret": "awx-access", "unified_job_template": "Demo Job Template", "rrule": "daily"}
    kube.create_resource("AnsibleSchedule", name, spec)
    schedule = settled("AnsibleSchedule", name, "AwxRefused")
    assert "rrule: Valid DTSTART required" in schedule["status"]["message"]
    assert [condition(schedule, each)["status"] for each in ("Ready", "Successful")] == ["False", "False"]
