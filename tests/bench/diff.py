"""`belfry diff` on 1,000 resources that AWX has, of which a pull request edits, adds and deletes some."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

from plugins.plugin_utils.api.names import API_VERSION
from plugins.plugin_utils.documents import Json
from tests.support.awx import Awx
from tests.support.simulators import private_simulator

from .bench import Figures
from .floor import children_cpu_seconds

# Each has 20 resources.
APPLICATIONS = 50
RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
QUESTION = {"variable": "version", "question_name": "Which?", "type": "text", "required": False}


def measure(floor_cpu_seconds: float) -> Figures:
    with tempfile.TemporaryDirectory() as name, private_simulator("127.0.0.1", Path(name)) as awx:
        folder = Path(name)
        before = [each for number in range(APPLICATIONS) for each in _application(awx, f"app{number}")]
        after = [_changed(each, number) for number, each in enumerate(before)]
        for side, documents in (("old", before), ("new", after)):
            (folder / f"{side}.yaml").write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper))
        login = {"AWX_HOST": awx.host, "AWX_TOKEN": awx.post("tokens/", {"scope": "read"})["token"]}
        command = [sys.executable, "-m", "belfry.cli", "diff", "new.yaml", "--from=old.yaml", "--output=json"]
        began, cpu_before = time.monotonic(), children_cpu_seconds()
        result = subprocess.run(command, cwd=folder, env=os.environ | login, capture_output=True, text=True)
        seconds, cpu_seconds = time.monotonic() - began, children_cpu_seconds() - cpu_before
    assert result.returncode == 3, result.stderr or result.stdout
    found = {action: count for action, count in json.loads(result.stdout)["summary"].items() if count}
    assert found == dict.fromkeys(("create", "change", "delete"), APPLICATIONS), found
    return {"diff_seconds_1000": seconds, "diff_cpu_floors_1000": cpu_seconds / floor_cpu_seconds}


def _changed(document: Json, number: int) -> Json:
    """In each application, one template is edited, and one workflow gives way to another."""
    name = document["metadata"]["name"]
    if name.endswith("-job0"):
        return document | {"spec": document["spec"] | {"limit": "web"}}
    return document | {"metadata": {"name": f"new-{number}"}} if name.endswith("-flow0") else document


def _application(awx: Awx, app: str) -> Iterator[Json]:
    """Puts its objects into AWX, and gives their manifests."""
    home, default = {"organization": 1}, {"organization": "Default"}
    source = {"scm_type": "git", "scm_url": "https://git.example.com/playbooks", "allow_override": True}
    project = awx.post("projects/", {"name": app, **home, **source})
    yield _manifest("AnsibleProject", app, default | source)
    machine = awx.named("credential_types/", "Machine")["id"]
    for name in (f"{app}-{stage}" for stage in ("test", "stage", "live")):
        inventory = awx.post("inventories/", {"name": name, **home})
        hosts = [{"name": host, "variables": "port: 22"} for host in ("a", "b")]
        for host in hosts:
            awx.post("hosts/", host | {"inventory": inventory["id"]})
        yield _manifest("AnsibleInventory", name, default | {"hosts": hosts})
        inputs = {"inputs": {"password": "made-up"}}
        credential = awx.post("credentials/", {"name": name, "credential_type": machine, **home, **inputs})
        from_secret = {"inputs_from": {"password": {"name": "login", "key": "password"}}}
        yield _manifest("AnsibleCredential", name, default | {"type": "Machine"} | from_secret)
    for number in range(8):
        name, live = f"{app}-job{number}", f"{app}-live"
        fields = {"name": name, "playbook": "hello.yml", "survey_enabled": number % 2 == 1}
        template = awx.post("job_templates/", fields | {"project": project["id"], "inventory": inventory["id"]})
        awx.post(f"{template['url']}credentials/", {"id": credential["id"]})
        awx.post(f"{template['url']}labels/", {"name": app, **home})
        spec = fields | {"project": app, "inventory": live, "credentials": [live], "labels": [app]}
        if fields["survey_enabled"]:
            awx.post(f"{template['url']}survey_spec/", {"name": "", "description": "", "spec": [QUESTION]})
            spec["questions"] = [QUESTION]
        yield _manifest("JobTemplate", name, spec)
    for name in (f"{app}-flow0", f"{app}-flow1"):
        workflow = awx.post("workflow_job_templates/", {"name": name, **home})
        awx.post(f"{workflow['url']}workflow_nodes/", {"identifier": "only", "unified_job_template": template["id"]})
        nodes = [{"identifier": "only", "unified_job_template": template["name"]}]
        yield _manifest("WorkflowTemplate", name, default | {"workflow_nodes": nodes})
    awx.post("schedules/", {"name": app, "unified_job_template": template["id"], "rrule": RULE})
    yield _manifest("AnsibleSchedule", app, {"unified_job_template": template["name"], "rrule": RULE})
    user = awx.post("users/", {"username": app, "password": "made-up"})
    yield _manifest("AnsibleUser", app, {"password_from": {"name": "login", "key": "password"}})
    team = awx.post("teams/", {"name": app, **home})
    awx.post(f"{team['url']}users/", {"id": user["id"]})
    awx.post(f"{team['url']}roles/", {"id": template["summary_fields"]["object_roles"]["execute_role"]["id"]})
    roles = [{"role": "execute", "job_template": template["name"]}]
    yield _manifest("AnsibleTeam", app, default | {"members": [app], "roles": roles})


def _manifest(kind: str, name: str, spec: Json) -> Json:
    spec = {"connection_secret": "awx-access", "deletion_policy": "Delete", **spec}
    return {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": name}, "spec": spec}
