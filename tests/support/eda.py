"""A test's own view of Event-Driven Ansible. With EDA_HOST set, it is a real server.

Its projects must then be able to fetch EDA_REPOSITORY_URL, which serves the Git work tree at EDA_REPOSITORY. The tests
overwrite that. The login is admin's, with the password EDA_PASSWORD.
"""

import hashlib
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import requests
from belfry.awx.eda import EDA, path_at_eda

from tests.simulator.eda.built_in import RULEBOOKS

from .awx import Awx
from .waiting import eventually

PREFIX = "/api/eda/v1/"
REAL_HOST = os.environ.get("EDA_HOST")
REPOSITORY_URL = os.environ.get("EDA_REPOSITORY_URL", "https://git.example.com/rulebooks.git")
IMAGE = "registry.example.com/ansible-rulebook:1"


def path_of(handle):
    """Where the server has a resource's record."""
    return path_at_eda(handle.url.removeprefix(EDA))


def post_event(url, token, **payload):
    with requests.Session() as session:
        session.trust_env = False
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return session.post(url, json=payload, headers=headers, timeout=30).status_code


@dataclass
class Eda(Awx):
    """Paths are relative to its API."""

    prefix = PREFIX

    @classmethod
    def real(cls):
        eda = cls(REAL_HOST, "", password=os.environ.get("EDA_PASSWORD", "password"))
        eda.push(**RULEBOOKS)
        return eda

    def named(self, path, name):
        [row] = (row for row in self.items(path, name=name) if row["name"] == name)
        return row

    def one_of_each(self, name="by hand", name_in=None):
        """`name_in` gives an endpoint's record another name and organization. Returns the records, by endpoint."""
        made = {}

        def add(endpoint, **fields):
            title, organization = (name_in or {}).get(endpoint, (name, "Default"))
            fields |= {"name": title, "organization_id": self.named("organizations/", organization)["id"]}
            made[endpoint] = self.post(f"{endpoint}/", fields)
            return made[endpoint]["id"]

        sort = self.named("credential-types/", "Token Event Stream")["id"]
        credential = add("eda-credentials", credential_type_id=sort, inputs={"token": "t0ken"})
        stream = add("event-streams", eda_credential_id=credential)
        project = add("projects", url=REPOSITORY_URL)
        self.wait_for(f"projects/{project}/", import_state="completed")
        [rulebook] = self.items("rulebooks/", project_id=project, name="listen.yml")
        mapping = {"source_name": "webhook", "event_stream_id": stream}
        mapping["event_stream_name"] = made["event-streams"]["name"]
        mapping["rulebook_hash"] = hashlib.sha256(rulebook["rulesets"].encode()).hexdigest()
        fields = {"rulebook_id": rulebook["id"], "source_mappings": json.dumps([mapping]), "extra_var": "level: 2"}
        add("activations", decision_environment_id=add("decision-environments", image_url=IMAGE), **fields)
        return made

    def starts(self, activation):
        """How many processes it has had."""
        return self.get(f"activations/{activation}/instances/")["count"]

    def wait_for(self, path, **values):
        def matching():
            row = self.get(path)
            return row if values.items() <= row.items() else None

        return eventually(matching, f"{path} to have {values}", 120, lambda: str(self.get(path)))

    def push(self, **rulebooks):
        """Changes the repository's rulebooks. None deletes one."""
        if self.is_simulator:
            self.patch("/_simulator/rulebooks/", rulebooks)
            return
        tree = Path(os.environ["EDA_REPOSITORY"])
        (tree / "rulebooks").mkdir(exist_ok=True)
        for name, text in rulebooks.items():
            file = tree / "rulebooks" / name
            file.write_text(text) if text else file.unlink(missing_ok=True)
        author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        for command in (("add", "."), (*author, "commit", "--quiet", "--allow-empty", "--message=Change rulebooks")):
            subprocess.run(["git", "-C", tree, *command], check=True)

    def remove_all(self, prefix):
        """For a real server, which outlives the test."""

        def is_empty(path):
            rows = self.items(path, name=prefix)
            for row in (row for row in rows if row.get("status") != "deleting"):
                self.request("DELETE", f"{path}{row['id']}/")
            return not rows

        for path in ("activations/", "event-streams/", "projects/", "decision-environments/", "eda-credentials/"):
            eventually(lambda path=path: is_empty(path), f"{path} to empty", 120)
