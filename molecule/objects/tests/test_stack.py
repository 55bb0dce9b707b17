"""A whole AWX from 25 resources in shuffled order: built, run, edited, drifted, rotated, exported and deleted.

The steps build on each other, so they are one test. `make conformance` builds the part that is inside an organization.
"""

import json
import os
import subprocess
import sys
import uuid

import pytest
import yaml

from tests.rig.deployment import DEPLOYMENT
from tests.rig.paths import REPOSITORY
from tests.support.kube import condition
from tests.support.object_stack import shuffled_stack, within

# Its export would otherwise read what other tests are changing in the same organization.
pytestmark = [pytest.mark.alone] if os.environ.get("TEST_ORGANIZATION") else []

VERBOSITY = {"ansible.sdk.operatorframework.io/verbosity": "4"}
# Prints the files under /tmp that hold any line of its input.
FIND_IN_FILES = """
import contextlib, pathlib, sys
values = sys.stdin.buffer.read().split()
for file in pathlib.Path("/tmp").rglob("*"):
    with contextlib.suppress(OSError):
        if file.is_file() and any(value in file.read_bytes() for value in values):
            print(file)
"""


class Stack:
    def __init__(self, kube, awx, name, swept, settled):
        self.kube, self.awx, self.name, self.swept, self.settled = kube, awx, name, swept, settled
        self.manifests = shuffled_stack(name, seed=4, connection_secret="awx-access", deletion_policy="Delete")
        self.is_whole = not awx.confinement
        if not self.is_whole:
            scm_url = awx.named("projects/", "Demo Project")["scm_url"]
            self.manifests = within(self.manifests, name, awx.organization, scm_url)
        self.secrets = {key: f"S3cret-{uuid.uuid4().hex}" for key in ("password", "token")}
        self.secret_values = [awx.token or awx.password, *self.secrets.values()]
        for manifest in self.manifests:
            manifest["metadata"] |= {"labels": {"stack": name}}
            if "_from" in json.dumps(manifest["spec"]):
                manifest["metadata"]["annotations"] = VERBOSITY

    def kubectl(self, *arguments, manifests=None):
        return self.kube.run(*arguments, "--filename=-", stdin=yaml.safe_dump_all(manifests or self.manifests))

    def resources(self):
        return json.loads(self.kubectl("get", "--ignore-not-found", "--output=json") or "{}").get("items", [])

    def unready(self):
        return {
            f"{each['kind']}/{each['metadata']['name']}": each.get("status", {}).get("message")
            for each in self.resources()
            if condition(each, "Ready").get("status") != "True"
        }

    def row(self, endpoint, suffix):
        return self.awx.named(f"{endpoint}/", f"{self.name}-{suffix}")

    def names_under(self, row, relation, key="name"):
        return sorted(item[key] for item in self.awx.items(f"{row['url']}{relation}/"))

    def event(self, suffix, reason):
        def messages():
            return [each["message"] for each in self.kube.events(f"{self.name}-{suffix}") if each["reason"] == reason]

        return self.swept(messages, f"a {reason} Event on {suffix}")[-1]

    def edit(self, kind, suffix, **spec):
        self.kube.patch(kind, f"{self.name}-{suffix}", {"spec": spec})

    def build_and_run(self):
        self.kube.apply_secret(self.name, self.secrets)
        self.kubectl("create")
        run = {"connection_secret": "awx-access", "workflow_template_name": f"{self.name}-release"}
        self.kube.create_resource("AnsibleWorkflow", self.name, run)
        self.swept(lambda: not self.unready(), "the stack to be Ready", lambda: yaml.safe_dump(self.unready()))
        self.swept(lambda: self.kube.get("AnsibleWorkflow", self.name).get("status", {}).get("isFinished"), "the run")
        self.kube.wait_for_condition("AnsibleWorkflow", self.name, "Successful", timeout=1)
        variables = json.loads(self.row("inventories", "hosts")["variables"])
        assert variables["motd"] == "Welcome to {{ inventory_hostname }}"

    def edit_the_specs(self):
        greet, release = self.row("job_templates", "greet"), self.row("workflow_job_templates", "release")
        nodes = {node["identifier"]: node["id"] for node in self.awx.items(release["url"] + "workflow_nodes/")}
        self.edit("JobTemplate", "greet", description=None, credentials=[f"{self.name}-machine"], labels=["web"])
        self.edit("JobTemplate", "batch", name=f"{self.name}-renamed", execution_environment=None)
        self.edit("AnsibleInventory", "hosts", hosts=[{"name": "localhost"}])
        self.edit(
            "WorkflowTemplate",
            "release",
            workflow_nodes=[{"identifier": "greet", "unified_job_template": greet["name"]}],
        )
        for kind, suffix in ("JobTemplate", "greet"), ("AnsibleInventory", "hosts"), ("WorkflowTemplate", "release"):
            self.settled(kind, f"{self.name}-{suffix}")
        assert (
            self.settled("JobTemplate", f"{self.name}-batch")["status"]["id"]
            == self.row("job_templates", "renamed")["id"]
        )
        assert self.awx.items("job_templates/", name=f"{self.name}-batch") == []
        assert self.awx.get(greet["url"])["description"] == ""
        assert self.names_under(greet, "credentials") + self.names_under(greet, "labels") == [
            f"{self.name}-machine",
            "web",
        ]
        assert self.names_under(self.row("inventories", "hosts"), "hosts") == ["localhost"]
        assert self.names_under(release, "workflow_nodes", "id") == [nodes["greet"]]

    def drift_and_rotate(self):
        report, team = self.row("job_templates", "report"), self.row("teams", "operators")
        self.awx.patch(report["url"], {"extra_vars": "releaseName: two"})
        for member in self.awx.items(team["url"] + "users/")[:1]:
            self.awx.post(team["url"] + "users/", {"id": member["id"], "disassociate": True})
        self.awx.delete(self.row("inventories", "smart")["url"])
        assert "extra_vars" in self.event("report", "DriftRepaired")
        assert "deleted in AWX" in self.event("smart", "DriftRepaired")
        assert json.loads(self.awx.get(report["url"])["extra_vars"]) == {"releaseName": "one"}
        if self.is_whole:
            assert "members" in self.event("operators", "DriftRepaired")
            assert len(self.names_under(team, "users", "username")) == 2

        untouched = self.row("credentials", "machine")["modified"]
        self.secrets["token"] = f"S3cret-{uuid.uuid4().hex}"
        self.secret_values.append(self.secrets["token"])
        self.kube.apply_secret(self.name, self.secrets)
        assert "inputs.bearer_token" in self.event("cluster", "SecretRotated")
        for suffix in ("registry", "nightly", *["api"] * self.is_whole):
            self.event(suffix, "SecretRotated")
        # AWX shows these two in clear.
        self.swept(lambda: self.awx.get(report["url"])["host_config_key"] == self.secrets["token"], "the new key")
        self.swept(
            lambda: self.secrets["token"] in json.dumps(self.row("notification_templates", "hook")), "the header"
        )
        assert self.row("credentials", "machine")["modified"] == untouched

    def export(self):
        """The API server takes every manifest. Returns their text."""
        organization = self.name if self.is_whole else self.awx.organization
        command = [sys.executable, "-m", "belfry.cli", "export", "--organization", organization]
        text = subprocess.run(
            command, env=os.environ | {"NO_PROXY": "*"}, cwd=REPOSITORY, capture_output=True, text=True, check=True
        ).stdout
        exported = list(yaml.safe_load_all(text))
        for manifest in exported:
            manifest["metadata"]["name"] += "-again"
        if self.is_whole:
            assert len(exported) == 23
        else:
            assert sum(each["spec"].get("name", "").startswith(self.name) for each in exported) == len(self.manifests)
        self.kubectl("create", "--dry-run=server", "--validate=strict", manifests=exported)
        return text

    def check_secrecy(self, exported):
        places = {
            "log": self.kube.operator_logs(),
            "resources": json.dumps(self.resources()),
            "events": self.kube.run("get", "events", "--output=json"),
            "export": exported,
        }
        assert [place for place, text in places.items() if any(value in text for value in self.secret_values)] == []
        search = ("exec", "--stdin", DEPLOYMENT, "--", "python3", "-c", FIND_IN_FILES)
        assert self.kube.run(*search, stdin="\n".join(self.secret_values)) == ""

    def delete(self):
        self.kubectl("delete", "--wait=false")
        self.swept(lambda: not self.resources(), "the stack to go", lambda: yaml.safe_dump(self.unready()))
        for endpoint in (
            "organizations",
            "unified_job_templates",
            "credentials",
            "credential_types",
            "instance_groups",
        ):
            assert self.awx.items(f"{endpoint}/", name__startswith=self.name) == [], endpoint


@pytest.fixture
def stack(kube, awx, swept, settled):
    made = Stack(kube, awx, f"stack-{uuid.uuid4().hex[:6]}", swept, settled)
    yield made
    if not os.environ.get("KEEP"):
        made.kubectl("delete", "--ignore-not-found", "--wait=false")


def test_stack_is_built_kept_true_and_deleted(stack):
    stack.build_and_run()
    stack.edit_the_specs()
    stack.drift_and_rotate()
    stack.check_secrecy(stack.export())
    stack.delete()
