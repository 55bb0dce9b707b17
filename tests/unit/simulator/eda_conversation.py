"""One series of requests, for a real Event-Driven Ansible and for the simulator.

To record a real server's replies in eda_replies.json, set the variables of tests/support/eda.py and run:

    python -m tests.unit.simulator.eda_conversation

The record has each reply's status and fields, with the values that say how the server behaves, and none of its words.
"""

import hashlib
import json
from pathlib import Path

import yaml

from tests.simulator.eda.built_in import PLATFORM, RULEBOOKS
from tests.support.eda import IMAGE, REPOSITORY_URL, Eda, post_event
from tests.support.waiting import eventually

FILE = Path(__file__).with_name("eda_replies.json")
NAME = "conversation"
_VALUES = {"name", "status", "import_state", "restart_policy", "log_level", "pull_policy", "extra_var", "proxy"}
_VALUES |= {"content_type", "rulebook_name", "additional_data_headers", "count", "page_size", "rulesets", "required"}
_VALUES |= {"token", "password", "username", "host", "auth_type", "http_header_key", "request_timeout", "default"}


def outline(value, key=""):
    if isinstance(value, dict):
        return {name: outline(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [outline(item, key) for item in value]
    return value if key in _VALUES or value is None or isinstance(value, bool) else type(value).__name__


class Conversation:
    def __init__(self, eda):
        self.eda = eda
        self.replies = {}

    def ask(self, label, method, path, body=None, without=(), **query):
        """`without` are the fields that depend on the moment."""
        reply = self.eda.request(method, path, body, **query)
        content = reply.json() if "json" in reply.headers.get("Content-Type", "") and reply.content else None
        self.note(label, reply.status_code, content, without)
        return content

    def note(self, label, status, content, without=()):
        assert label not in self.replies
        if status >= 400:
            content = sorted(content) if isinstance(content, dict) else type(content).__name__
            self.replies[label] = {"status": status, "keys": content}
        else:
            body = outline(content)
            self.replies[label] = {"status": status, "body": body and {k: body[k] for k in body.keys() - set(without)}}

    def hold(self):
        self._general()
        self._credentials()
        self._project()
        self._environment_and_stream()
        self._activation()
        self._stale_mapping()
        self._roles()
        self._failure()
        self._deletions()
        return self.replies

    def _create(self, label, path, without=(), **fields):
        return self.ask(label, "POST", path, {"name": NAME, "organization_id": self.home} | fields, without)

    def _general(self):
        self.ask("health", "GET", "status/")
        self.ask("no controller", "GET", "/api/v2/ping/")
        self.ask("own user", "GET", "users/me/")
        self.note("a token", Eda(self.eda.host, "token").request("GET", "projects/").status_code, {})
        self.home = self.ask("organizations", "GET", "organizations/", name="def")["results"][0]["id"]
        self.ask("a page past the end", "GET", "organizations/", page=9)
        self.ask("a missing record", "GET", "projects/99999/")

    def _credentials(self):
        def create(label, sort, suffix, **inputs):
            number = self.eda.named("credential-types/", sort)["id"]
            return self._create(label, "eda-credentials/", name=NAME + suffix, credential_type_id=number, inputs=inputs)

        for sort in ("Token Event Stream", "Source Control", "Container Registry", "Vault", PLATFORM):
            self.ask(f"type {sort}", "GET", f"credential-types/{self.eda.named('credential-types/', sort)['id']}/")
        create("a blank input", "Token Event Stream", "")
        create("an unknown input", "Token Event Stream", "", token="t", other="x")
        self.token = create("credential", "Token Event Stream", "", token="first")["id"]
        create("a taken name", "Token Event Stream", "", token="t")
        self.scm = create("Git credential", "Source Control", " git", username="git", password="p")["id"]
        self.login = create("platform credential", PLATFORM, " aap", host="https://aap.example.com", oauth_token="t")[
            "id"
        ]
        path = f"eda-credentials/{self.scm}/"
        self.ask("inputs are merged", "PATCH", path, {"inputs": {"password": "$encrypted$"}})
        self.ask("blank inputs", "PATCH", path, {"inputs": {"username": "", "password": ""}})
        other = self.eda.named("credential-types/", "Vault")["id"]
        self.ask("the type is ignored", "PATCH", path, {"credential_type_id": other})
        self.ask("names by prefix", "GET", "eda-credentials/", name=NAME.upper() + " G")
        self.ask("no filter by id", "GET", "eda-credentials/", name=NAME, id=self.scm, without=["results"])

    def _project(self):
        self._create("no Git address", "projects/", url="ftp://example.com/x")
        self._create("a wrong credential", "projects/", url=REPOSITORY_URL, eda_credential_id=self.token)
        self.project = self._create("project", "projects/", url=REPOSITORY_URL)["id"]
        path = f"projects/{self.project}/"
        self.eda.wait_for(path, import_state="completed")
        self.ask("synced project", "GET", path)
        self.ask("projects", "GET", "projects/", name=NAME)
        self.ask("a proxy's password", "PATCH", path, {"proxy": "http://ann:secret@proxy.example.com"})
        self.ask("an edit syncs", "PATCH", path, {"proxy": "", "scm_branch": "missing"})
        self.eda.wait_for(path, import_state="failed")
        self.ask("failed project", "GET", path)
        self.eda.patch(path, {"scm_branch": ""})
        self.eda.wait_for(path, import_state="completed")
        self.ask("rulebooks by any part", "GET", "rulebooks/", project_id=self.project, name="ISTEN")
        self.rulebooks = {row["name"]: row["id"] for row in self.eda.items("rulebooks/", project_id=self.project)}
        self.ask("rulebook", "GET", f"rulebooks/{self.rulebooks['end.yml']}/")

    def _environment_and_stream(self):
        self._create("no registry", "decision-environments/", image_url="image")
        self.image = self._create("environment", "decision-environments/", image_url=IMAGE)["id"]
        self.ask("environment by itself", "GET", f"decision-environments/{self.image}/")
        self._create("no stream's credential", "event-streams/", eda_credential_id=self.scm)
        self.stream = self._create("stream", "event-streams/", eda_credential_id=self.token)
        self.ask("stream edit", "PATCH", f"event-streams/{self.stream['id']}/", {"additional_data_headers": "A,B"})
        for path, field in (("decision-environments/", "pull_policy"), ("event-streams/", "uuid")):
            described = self.eda.request("OPTIONS", path).json()["actions"]["GET"]
            self.note(f"{field} is described", 200, {"found": field in described})

    def _mappings(self, text, **changes):
        mapping = {"source_name": "webhook", "event_stream_id": self.stream["id"], "event_stream_name": NAME}
        return yaml.safe_dump([mapping | {"rulebook_hash": hashlib.sha256(text.encode()).hexdigest()} | changes])

    def _fires(self, label):
        """Whether an event reaches the newest process. A second event would come too late to tell."""
        process = self.eda.get(f"{self.path}instances/")["results"][0]["id"]

        def has_fired():
            logs = self.eda.items(f"activation-instances/{process}/logs/")
            return any("hello" in each["log"] or "fired" in each["log"] for each in logs)

        self.note(label, self._post("first"), {"fired": bool(eventually(has_fired, "the rule to fire", 60))})

    def _post(self, token):
        return post_event(self.stream["url"], token, say="hello")

    def _activation(self):
        def create(label, rulebook="listen.yml", **fields):
            links = {"rulebook_id": self.rulebooks[rulebook], "decision_environment_id": self.image}
            return self._create(label, "activations/", **links, **fields)

        text = RULEBOOKS["listen.yml"]
        create("a reserved variable", extra_var="eda: 1")
        create("a Git credential", eda_credentials=[self.scm])
        create("no platform credential", "launch.yml")
        create("an injected variable", eda_credentials=[self.login], extra_var="aap_token: x")
        create("an unknown source", source_mappings=self._mappings(text, source_name="other"))
        create("another stream's name", source_mappings=self._mappings(text, event_stream_name="other"))
        create("another hash", source_mappings=self._mappings("other"))
        variables = "b: 1 # note\na: '$ANSIBLE_VAULT;1.1;AES256'"
        number = create("activation", source_mappings=self._mappings(text), extra_var=variables, is_enabled=False)["id"]
        self.activation, self.path = number, f"activations/{number}/"
        self.ask("an edit of a new one", "PATCH", self.path, {"extra_var": ""})
        self.ask("enable", "POST", f"{self.path}enable/")
        self.eda.wait_for(self.path, status="running")
        self.ask("activations by any part", "GET", "activations/", name="VERSAT")
        self.ask("enable again", "POST", f"{self.path}enable/")
        self.ask("an edit of a running one", "PATCH", self.path, {"description": "x"})
        self.note("an event without a token", self._post(""), {})
        self.note("an event with a wrong token", self._post("wrong"), {})
        self._fires("an event")

    def _stale_mapping(self):
        text = RULEBOOKS["listen.yml"] + "# Changed.\n"
        self.eda.push(**{"listen.yml": text})
        self.ask("sync", "POST", f"projects/{self.project}/sync/")
        self.eda.wait_for(f"projects/{self.project}/", import_state="completed")
        self.ask("it runs on", "GET", self.path)
        self.ask("disable", "POST", f"{self.path}disable/")
        self.ask("an edit of a stopping one", "PATCH", self.path, {"description": "x"})
        self.ask("enable a stopping one", "POST", f"{self.path}enable/")
        self.eda.wait_for(self.path, status="stopped")
        self.ask("enable with a stale hash", "POST", f"{self.path}enable/")
        self.ask("after that", "GET", self.path)
        self.ask("a new hash", "PATCH", self.path, {"source_mappings": self._mappings(text)})
        self.ask("enable with the new hash", "POST", f"{self.path}enable/")
        self.eda.wait_for(self.path, status="running")
        self._fires("an event for the new process")
        self.ask("its processes", "GET", f"{self.path}instances/")
        self.eda.push(**RULEBOOKS)

    def _roles(self):
        definition = self.ask("definitions", "GET", "role_definitions/", name="Activation Use")["results"][0]["id"]
        user = self.ask("users", "GET", "users/", name="ADM")["results"][0]["id"]
        grant = {"user": user, "role_definition": definition, "object_id": self.activation}
        number = self.ask("grant", "POST", "role_user_assignments/", grant)["id"]
        self.ask("grant again", "POST", "role_user_assignments/", grant)
        self.ask("grants", "GET", "role_user_assignments/", **grant)
        self.ask("revoke", "DELETE", f"role_user_assignments/{number}/")
        names = [row["name"] for row in self.eda.items("role_definitions/") if row["content_type"].startswith("eda.")]
        self.note("roles on objects", 200, {"name": sorted(name for name in names if "Input Source" not in name)})

    def _failure(self):
        image = self._create(
            "a missing image", "decision-environments/", name=f"{NAME} 2", image_url=f"{IMAGE}-missing"
        )
        for label, state, rulebook, environment in (
            ("failed", "failed", "listen.yml", image["id"]),
            ("ended", "completed", "end.yml", self.image),
        ):
            fields = {"name": f"{NAME} {label}", "organization_id": self.home, "restart_policy": "never"}
            fields |= {"rulebook_id": self.rulebooks[rulebook], "decision_environment_id": environment}
            path = f"activations/{self.eda.post('activations/', fields)['id']}/"
            self.eda.wait_for(path, status=state)
            self.eda.post(f"{path}disable/")
            self.ask(f"{label} and disabled", "GET", path)

    def _deletions(self):
        self.ask("a used environment", "DELETE", f"decision-environments/{self.image}/")
        self.ask("a used stream", "DELETE", f"event-streams/{self.stream['id']}/")
        self.ask("a used credential", "DELETE", f"eda-credentials/{self.token}/")
        self.ask("a used project", "DELETE", f"projects/{self.project}/")
        self.ask("the orphan", "GET", self.path)
        self.ask("delete", "DELETE", self.path)
        self.ask("it is still there", "GET", self.path)


if __name__ == "__main__":
    real = Eda.real()
    try:
        replies = Conversation(real).hold()
    finally:
        real.remove_all(NAME)
    lines = (f"  {json.dumps(label)}: {json.dumps(reply, sort_keys=True)}" for label, reply in replies.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
