"""The demo objects that the scenarios expect, under the names that the simulator gives them."""

import json

from tests.rig.shell import RigError, last_lines, wait_for
from tests.simulator.kinds import JOB_PROMPTS
from tests.support.awx import Awx
from tests.support.runs import make_template

SYNC_SECONDS = 600
POLL_SECONDS = 1
_PLAYBOOKS = {
    "Demo Job Template": "hello.yml",
    "Demo Fail": "fail.yml",
    "Demo Sleep": "sleep.yml",
    "Demo Stats": "stats.yml",
}
_LOCAL = {"ansible_connection": "local", "ansible_python_interpreter": "{{ ansible_playbook_python }}"}


def add_demo(awx: Awx, playbooks_url: str) -> None:
    home = awx.confinement
    # With no branch of its own, because AWX takes a prompt for the same branch as none.
    source = {"scm_type": "git", "scm_url": playbooks_url, "allow_override": True}
    project = awx.post("projects/", {"name": "Demo Project", **source, **home})
    machine = awx.named("credential_types/", "Machine")["id"]
    awx.post(
        "credentials/", {"name": "Demo Credential", "credential_type": machine, "inputs": {"username": "admin"}, **home}
    )
    inventory = awx.post("inventories/", {"name": "Demo Inventory", **home})
    awx.post("hosts/", {"name": "localhost", "inventory": inventory["id"], "variables": json.dumps(_LOCAL)})
    _await_playbooks(awx, project["url"], playbooks_url)
    for name, playbook in _PLAYBOOKS.items():
        make_template(awx, name, playbook=playbook, **dict.fromkeys(JOB_PROMPTS.values(), True))
    make_template(awx, "Demo No Prompts", allow_simultaneous=False)


def _await_playbooks(awx: Awx, project: str, url: str) -> None:
    ended = ("successful", "failed", "error", "canceled")
    wait_for(lambda: awx.get(project)["status"] in ended, f"AWX to fetch {url}", SYNC_SECONDS, POLL_SECONDS)
    advice = "Put tests/conformance/playbooks in the default branch `main` of a repository, and set PLAYBOOKS_URL."
    if awx.get(project)["status"] != "successful":
        sync = awx.items(f"{project}project_updates/")[0]
        output = awx.request("GET", f"{sync['url']}stdout/", format="txt").text
        raise RigError(f"AWX could not fetch {url}. {advice}\n{sync['job_explanation']}{last_lines(output, 8)}")
    if lacking := sorted({*_PLAYBOOKS.values()} - {*awx.request("GET", f"{project}playbooks/").json()}):
        raise RigError(f"{url} has no {lacking[0]}. {advice}")
