"""The repository of docs/move-in.md, and an AWX as the collection and one person's edits have left it."""

import re

from ansible.parsing.vault import VaultLib, VaultSecret

from tests.rig.paths import REPOSITORY
from tests.support.waiting import eventually

PAGE = (REPOSITORY / "docs/move-in.md").read_text()
VARIABLES, PRUNING = re.findall(r"(?s)```yaml\n(.*?)```", PAGE)
COMMANDS = [line for block in re.findall(r"(?s)```sh\n(.*?)```", PAGE) for line in block.splitlines()]
PASSWORD = "correct-horse"
_GIT = "git://127.0.0.1/demo"


def encrypted(text, password="open sesame"):
    return VaultLib().encrypt(text, VaultSecret(password.encode())).decode()


def write_repository(folder):
    (folder / "configs").mkdir()
    variables = re.sub(r"https://\S+", _GIT, VARIABLES).replace("deploy.yml", "hello.yml")
    (folder / "configs/shop.yml").write_text(variables)
    (folder / "configs/vault.yml").write_text(encrypted(f"deploy_password: {PASSWORD}\n"))
    (folder / ".vault-password").write_text("open sesame\n")


def fill(awx):
    """Gives the template that the files declare, whose limit was edited, and one that they do not."""
    home = {"organization": awx.post("organizations/", {"name": "Shop"})["id"]}
    machine, inputs = awx.named("credential_types/", "Machine"), {"username": "deploy", "password": PASSWORD}
    key = awx.post("credentials/", {"name": "Deploy key", "credential_type": machine["id"], "inputs": inputs, **home})
    project = awx.post("projects/", {"name": "Playbooks", "scm_type": "git", "scm_url": _GIT, **home})
    eventually(lambda: awx.get(project["url"])["status"] == "successful", "the project's first sync")
    inventory = awx.post("inventories/", {"name": "Web", **home})
    shared = {"project": project["id"], "playbook": "hello.yml", "inventory": inventory["id"]}
    deploy = awx.post("job_templates/", {"name": "Deploy", "limit": "web1", **shared})
    awx.post(f"{deploy['url']}credentials/", {"id": key["id"]})
    return deploy, awx.post("job_templates/", {"name": "Quick fix", **shared})
