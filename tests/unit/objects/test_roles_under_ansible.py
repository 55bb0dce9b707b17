"""ansible-playbook takes the same tasks of a role as tests/support/roles.py, which plays the roles for other tests."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.galaxy import OWN_COLLECTION_PARTS, staged_collection
from tests.rig.paths import REPOSITORY
from tests.support.roles import Play
from tests.support.served_kube import served

TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
LAST_TASK = "- name: Check the result, and report it\n"


@pytest.fixture
def roles(tmp_path):
    """A copy of the roles, in a collection that has the rest of this checkout."""
    collection = tmp_path / "ansible_collections/belfry/core"
    shutil.copytree(REPOSITORY / "roles", collection / "roles")
    for part in {*OWN_COLLECTION_PARTS} - {"roles"}:
        (collection / part).symlink_to(REPOSITORY / part)
    return collection / "roles"


@pytest.fixture
def playbook(cluster, roles, tmp_path):
    """Reconciles a resource, and returns the names of the tasks that cost a fork, skipped or not."""

    def run(handle):
        document, role = handle.document, handle.document["kind"].lower()
        identity = {key: document[key] for key in ("apiVersion", "kind", "metadata")}
        variables = json.dumps({"belfry_role": role, f"_tower_ansible_com_{role}": identity})
        environment = os.environ | {
            "ANSIBLE_COLLECTIONS_PATH": f"{tmp_path}:{staged_collection('awx.awx').parents[2]}",
            "ANSIBLE_HOME": str(tmp_path / "home"),
            "ANSIBLE_NOCOLOR": "1",
            "BELFRY_KUBECONFIG": str(tmp_path / "kubeconfig"),
            "TMPDIR": str(tmp_path),
        }
        command = [Path(sys.executable).with_name("ansible-playbook"), "-clocal", "-ilocalhost,", "-e", variables]
        with served(cluster.kube, tmp_path / "kubeconfig"):
            ended = subprocess.run(
                [*command, roles.parent / "playbooks/reconcile.yml"],
                env=environment,
                cwd=tmp_path,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
            )
        assert ended.returncode == 0, ended.stdout + ended.stderr
        tasks = re.findall(r"TASK \[\S+ : (.*)\] \*+\n(?:ok|changed|skipping):", ended.stdout)
        return [name for name in tasks if not name.startswith("Stop ")]

    return run


def twins(cluster, name, kind, **spec):
    return [cluster.add({"kind": kind, "metadata": {"name": f"{name}-{each}"}, "spec": spec}) for each in "ab"]


def test_new_object_takes_three_tasks_and_an_unchanged_one_takes_one(cluster, playbook, name):
    real, played = twins(cluster, name, "AnsibleOrganization", instance_groups=["default"])
    for count in (3, 1):
        tasks = playbook(real)
        assert (len(tasks), tasks) == (count, Play(cluster.kube, played.document).run().tasks)
        assert (real.ready, played.ready) == (True, True)


def test_deletion_that_has_to_wait_asks_for_another_reconcile(cluster, awx, playbook, name):
    real, played = twins(cluster, name, "AnsibleCredentialType", deletion_policy="Delete")
    cluster.reconcile()
    for handle in (real, played):
        awx.post("credentials/", {"name": name, "credential_type": handle.id, "organization": 1})
        handle.delete(reconcile=False)
    play = Play(cluster.kube, played.document).run()
    assert playbook(real) == play.tasks
    assert (play.tasks[-1], play.wait_seconds > 0) == ("Ask for another reconcile", True)


def test_step_that_the_manual_adds_to_a_role_works(cluster, awx, playbook, roles, name):
    manual = (REPOSITORY / "docs/contributing.md").read_text().partition("## Add a step to a role")[2]
    added = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    file = roles / "jobtemplate/tasks/main.yml"
    text = re.sub(r"(- name: Save the template.*\n)", r"\1  register: __jobtemplate_saved\n", file.read_text())
    file.write_text(text.replace(LAST_TASK, f"{added}\n{LAST_TASK}"))
    team = awx.post("teams/", {"name": "Auditors", "organization": awx.named("organizations/", "Default")["id"]})

    real, played = twins(cluster, name, "JobTemplate", **TEMPLATE, labels=[name])
    assert playbook(real) == Play(cluster.kube, played.document, roles).run().tasks
    assert (real.ready, played.ready) == (True, True)
    granted = [
        (each["name"], each["summary_fields"]["resource_id"]) for each in awx.items(f"teams/{team['id']}/roles/")
    ]
    assert sorted(granted) == [("Read", real.id), ("Read", played.id)]
