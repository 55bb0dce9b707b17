"""docs/day-two.md, with the page's own manifests and commands. Ready pods stand in for its virtual machines.

With `-s`, the test prints what each command has printed.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from belfry.kube.client import path_to

from tests.rig.paths import REPOSITORY
from tests.support import workloads
from tests.support.api_reads import api
from tests.support.runs import make_template
from tests.support.triggers import documented
from tests.support.waiting import DEFAULT_TIMEOUT, eventually

PAGE = "day-two.md"
COMMANDS = re.findall(r"(?m)^(?:\$ )?(kubectl .*)", (REPOSITORY / "docs" / PAGE).read_text())
MACHINES = [f"web-{number:02}" for number in range(1, 31)]
BROKEN = ["web-07", "web-19"]
FAULT = "No space left on device"
RBAC = "rbac.authorization.k8s.io"


class Person:
    """A service account with a kubeconfig of its own, who types the page's commands."""

    def __init__(self, kube, name, folder, typed):
        kube.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}})
        self.subjects = [{"kind": "ServiceAccount", "name": name, "namespace": kube.namespace}]
        self.username = f"system:serviceaccount:{kube.namespace}:{name}"
        config = json.loads(kube.run("config", "view", "--raw", "--minify", "--flatten", "--output=json"))
        config["users"][0]["user"] = {"token": kube.run("create", "token", name).strip()}
        config["contexts"][0]["context"]["namespace"] = kube.namespace
        (folder / name).write_text(json.dumps(config))
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self._environment = {key: value for key, value in os.environ.items() if not key.startswith("AWX_")}
        self._environment |= {"KUBECONFIG": str(folder / name), "PATH": path}
        self._folder, self._typed = folder, typed
        self._output = folder / f"{name}.out"

    @property
    def screen(self):
        return self._output.read_text()

    def start(self, command, *more):
        assert command in COMMANDS, f"{PAGE} no longer has this command."
        self._typed.add(command)
        print(f"$ {command}")
        with self._output.open("w") as output:
            return subprocess.Popen(
                [*shlex.split(command), *more],
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                # A test that was started in the background would hand down that Ctrl-C is ignored.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    def finish(self, process, code, timeout=DEFAULT_TIMEOUT):
        try:
            process.wait(timeout)
        finally:
            process.kill()
            print(self.screen)
        assert process.returncode == code, self.screen
        return self.screen

    def types(self, command, *more, code=0, timeout=DEFAULT_TIMEOUT):
        return self.finish(self.start(command, *more), code, timeout)


@pytest.fixture
def machines(kube):
    """No node runs them, so their status is ours to write."""
    spec, labels = workloads.pod_spec(scheduled=False), {"tier": "web"}
    for number, machine in enumerate(MACHINES, 1):
        api().create(workloads.pod(machine, spec, namespace=kube.namespace, labels=labels))
        ready = {"phase": "Running", "podIP": f"192.0.2.{number}", "conditions": [{"type": "Ready", "status": "True"}]}
        api().patch(path_to("v1", "Pod", kube.namespace, machine) + "/status", {"status": ready})
    yield
    if not os.environ.get("KEEP"):
        kube.run("delete", "ansibletrigger/patch", "ansibleworkflow/release-42", "--ignore-not-found")
        kube.run("delete", "--raw", path_to("v1", "Pod", kube.namespace) + "?labelSelector=tier%3Dweb")
        for approval in kube.items("ansibleapprovals"):
            if approval["spec"]["run"] == "release-42":
                kube.delete("ansibleapproval", approval["metadata"]["name"])


def fill(awx):
    """Gives the template "Patch"."""
    fleet = awx.post("inventories/", {"name": "Fleet", "organization": 1})
    for machine in MACHINES:
        awx.post(f"{fleet['url']}hosts/", {"name": machine})
    prompts = {"ask_variables_on_launch": True}
    release = awx.post("workflow_job_templates/", {"name": "Release", **prompts})
    build, gate, deploy = (awx.post(f"{release['url']}workflow_nodes/", {"identifier": each}) for each in "abc")
    awx.patch(build["url"], {"unified_job_template": make_template(awx, "Build", playbook="stats.yml")["id"]})
    awx.post(f"{gate['url']}create_approval_template/", {"name": "Go live?"})
    awx.patch(deploy["url"], {"unified_job_template": make_template(awx, "Deploy")["id"]})
    for earlier, later in ((build, gate), (gate, deploy)):
        awx.post(f"{earlier['url']}success_nodes/", {"id": later["id"]})
    failing = {"playbook": "fail.yml", "extra_vars": json.dumps({"fail_hosts": BROKEN, "fail_message": FAULT})}
    return make_template(awx, "Patch", inventory=fleet["id"], ask_limit_on_launch=True, **prompts, **failing)


# Thirty runs would hold up the tests beside it.
@pytest.mark.alone
@pytest.mark.usefixtures("machines")
def test_a_team_patches_its_machines_and_has_a_release_approved(kube, runs_on, start_simulator, name, tmp_path):
    runs, typed = runs_on(start_simulator()), set()
    awx, template = runs.awx, fill(runs.awx)
    team, manager = (Person(kube, f"{name}-{role}", tmp_path, typed) for role in ("team", "manager"))
    binding = {"apiVersion": f"{RBAC}/v1", "kind": "RoleBinding", "metadata": {"name": name}, "subjects": team.subjects}
    kube.create(binding | {"roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": "edit"}})
    kube.create(documented("release-approvers", page=PAGE) | {"subjects": manager.subjects})
    trigger = documented("patch", page=PAGE)
    trigger["spec"]["for_each"]["kind"] = "Pod"
    trigger["spec"]["run_template"]["spec"]["connection_secret"] = runs.secret
    (tmp_path / "patch.yaml").write_text(json.dumps(trigger))

    team.types("kubectl apply -f patch.yaml")
    assert "28/30" in team.types("kubectl belfry status trigger/patch --watch", code=1, timeout=4 * DEFAULT_TIMEOUT)
    canary, *rest = awx.items("jobs/", order_by="id")
    assert canary["limit"] == MACHINES[0]
    assert canary["finished"] < rest[0]["created"]

    assert sorted(re.findall(r"ansiblejob/patch-\S+ \((.*?)\)", team.types("kubectl belfry status"))) == BROKEN
    output = team.types("kubectl belfry logs trigger/patch --object web-07")
    assert re.search(rf"(?m)^fatal: \[web-07\].*{FAULT}", output)

    awx.patch(template["url"], {"extra_vars": "fail_hosts: []"})
    assert "30 successful" in team.types("kubectl belfry retry trigger/patch")
    assert Counter(job["limit"] for job in awx.items("jobs/")) == Counter(MACHINES + BROKEN)

    command = "kubectl belfry run Release --workflow --name release-42 -e version=1.4.0"
    release = team.start(command, f"--connection-secret={runs.secret}")
    try:
        eventually(
            lambda: "To give it: kubectl belfry approve" in team.screen, "the approval", explain=lambda: team.screen
        )
    finally:
        release.send_signal(signal.SIGINT)
    output = team.finish(release, 130)
    assert re.search(r"(?m)^\[Build #\d+\] ok: ", output)
    assert "To cancel it: kubectl belfry cancel release-42" in output

    command = 'kubectl belfry approve release-42 --comment "Change 7731"'
    assert "may not approve" in team.types(command, code=1)
    assert "Approved" in manager.types(command)
    assert re.search(r"(?m)^\[Deploy #\d+\] .*Hello World", team.types("kubectl belfry logs -f release-42"))
    assert f"Approved by {manager.username}" in team.types("kubectl belfry status release-42")

    kube.run("delete", "job", "release-42", "--cascade=foreground")
    assert re.search(r"(?m)^\[Deploy #\d+\] .*Hello World", team.types("kubectl belfry logs -f release-42"))

    # Resources that other tests have left may have faults of their own, so its exit code says nothing here.
    doctor = team.start("kubectl belfry doctor")
    checks = dict(re.findall(r"(?m)^(.+?)  +(ok|unknown|fault) ", team.finish(doctor, doctor.wait(DEFAULT_TIMEOUT))))
    assert {checks[each] for each in ("CRDs", "Your rights", "Operator", f"Connection {runs.secret}")} == {"ok"}
    assert typed == set(COMMANDS)
