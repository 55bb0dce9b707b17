"""Random sets of manifests that AWX accepts, and random edits of them."""

import random
from copy import deepcopy
from typing import NamedTuple

from belfry.api.objects import object_kind

from .diffs import resource, secret

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL={}"
PASSWORD = {"name": "login", "key": "password"}
# Each kind refers only to those before it.
PREFIXES = {
    "AnsibleOrganization": "org",
    "AnsibleCredentialType": "type",
    "AnsibleCredential": "cred",
    "AnsibleExecutionEnvironment": "ee",
    "AnsibleInstanceGroup": "group",
    "AnsibleNotificationTemplate": "hook",
    "AnsibleProject": "project",
    "AnsibleInventory": "inv",
    "JobTemplate": "jt",
    "WorkflowTemplate": "flow",
    "AnsibleSchedule": "cron",
    "AnsibleUser": "user",
    "AnsibleTeam": "team",
}


class Ref(NamedTuple):
    """Another resource, which a manifest gives by whatever AWX then calls its object."""

    title: str


class Estate:
    def __init__(self, seed, prefix="e"):
        self._random = random.Random(seed)
        self._prefix = prefix
        self._count = 0
        self.password = "hunter2-0"
        # By title: the kind, and the spec with a Ref for each reference.
        self.specs = {}
        for kind in PREFIXES:
            for _ in range(1 if kind == "AnsibleOrganization" else self._random.choice([1, 1, 2])):
                self._add(kind)

    def manifests(self):
        def rendered(value):
            if isinstance(value, Ref):
                kind, spec = self.specs[value.title]
                return spec[object_kind(kind).name_field]
            if isinstance(value, dict):
                return {key: rendered(item) for key, item in value.items()}
            return list(map(rendered, value)) if isinstance(value, list) else value

        documents = [resource(kind, title, **rendered(spec)) for title, (kind, spec) in self.specs.items()]
        self._random.shuffle(documents)
        return [secret("login", password=self.password), *documents]

    def edit(self):
        """Deletes, adds, renames and changes some of everything."""
        for title in list(self.specs):
            if title in self.specs and self.specs[title][0] != "AnsibleOrganization" and self._chance(0.1):
                self._delete(title)
        for kind in PREFIXES:
            if self._chance(0.25) or not self._all(kind):
                self._add(kind)
        for kind, spec in self.specs.values():
            if self._chance(0.15):
                spec[object_kind(kind).name_field] += "-r"
            optional = self._fields(kind)[1]
            for field, value in optional.items() if self._chance(0.6) else ():
                if self._chance(0.4):
                    spec.pop(field, None)
                    spec |= {field: value} if self._chance(0.7) else {}
        if self._chance(0.3):
            self.password += "1"

    def _add(self, kind):
        self._count += 1
        title = f"{self._prefix}-{PREFIXES[kind]}-{self._count}"
        required, optional = self._fields(kind)
        spec = {object_kind(kind).name_field: title, "deletion_policy": self._one("Delete", "Delete", "Orphan")}
        self.specs[title] = kind, spec | required | {key: item for key, item in optional.items() if self._chance(0.6)}

    def _delete(self, title):
        """With what cannot do without it, and what merely names it no longer does."""
        del self.specs[title]
        for other, (kind, spec) in list(self.specs.items()):
            for field in [field for field, value in spec.items() if repr(Ref(title)) in repr(value)]:
                is_needed = field in ("project", "credential_type", "unified_job_template")
                if other in self.specs and (is_needed or (kind, field) == ("JobTemplate", "inventory")):
                    self._delete(other)
                else:
                    del spec[field]

    def _fields(self, kind):
        """The fields that it must have, and random values for the others."""
        required, optional = getattr(self, f"_{PREFIXES[kind]}")()
        described = {"description": self._word()} if "description" in object_kind(kind).fields else {}
        in_organization = object_kind(kind).in_organization
        home = {"organization": self._all("AnsibleOrganization")[0]} if in_organization else {}
        return required | home, deepcopy(optional) | described

    def _org(self):
        return {}, {"max_hosts": self._one(0, 500, 900)}

    def _type(self):
        fields = [{"id": "username", "label": "User"}, {"id": "password", "label": "Password", "secret": True}]
        return {"inputs": {"fields": fields}}, {}

    def _cred(self):
        required = {"credential_type": self._one("Machine", *self._all("AnsibleCredentialType"))}
        return required, {"inputs": {"username": self._word()}, "inputs_from": {"password": PASSWORD}}

    def _ee(self):
        return {"image": "registry.invalid/ee:1"}, {"pull": self._one("always", "never")}

    def _group(self):
        return {}, {"max_forks": self._one(0, 5, 9)}

    def _hook(self):
        required = {"notification_type": "webhook", "notification_configuration": {"url": "https://a.invalid/"}}
        return required | {"headers_from": {"X-Key": PASSWORD}}, {"messages": {"error": {"body": '{"a": 1}'}}}

    def _project(self):
        optional = {"scm_branch": "main", "scm_clean": True, "sync_revision": self._word()}
        return {"scm_url": "git://127.0.0.1/demo"}, optional | self._hooks()

    def _inv(self):
        hosts = [
            {"name": name, "variables": self._variables(), "groups": self._some(["web", "db"])}
            for name in self._some(["a", "b", "c"])
        ]
        groups = [{"name": name, "children": self._some(["web", "db"])} for name in self._some(["east", "west"])]
        source = {
            "source": "scm",
            "source_project": self._one(*self._all("AnsibleProject")),
            "source_path": "hosts.ini",
        }
        sources = [source | {"name": "git", "overwrite_vars": self._chance(0.5), "description": self._word()}]
        optional = {"variables": self._variables(), "hosts": hosts, "groups": groups, "sources": sources}
        groups_to_run_on = self._some(self._all("AnsibleInstanceGroup"))
        return {}, optional | {"exclusive": True, "sync_revision": self._word(), "instance_groups": groups_to_run_on}

    def _jt(self):
        required = {
            "project": self._one(*self._all("AnsibleProject")),
            "playbook": "hello.yml",
            "inventory": self._one(*self._all("AnsibleInventory")),
            "ask_limit_on_launch": True,
        }
        questions = [{"variable": name, "default": self._word()} for name in self._some(["colour", "size"])]
        questions += self._some([{"variable": "pin", "type": "password", "default_from": PASSWORD}])
        return required, self._hooks() | {
            "limit": self._word(),
            "forks": self._one(0, 3, 7),
            "extra_vars": self._variables(),
            "credentials": self._some(self._all("AnsibleCredential"))[:1],
            "labels": self._some(["red", "green"]),
            "questions": questions,
            "execution_environment": self._one(*self._all("AnsibleExecutionEnvironment")),
            "instance_groups": self._some(self._all("AnsibleInstanceGroup")),
            "host_config_key_from": PASSWORD,
        }

    def _flow(self):
        names, nodes = self._some(["a", "b", "c", "d"]), []
        for index, name in enumerate(names):
            job = {"unified_job_template": self._one(*self._all("JobTemplate"))} | self._one(
                {}, {"limit": self._word()}
            )
            approval = {"unified_job_template": {"type": "workflow_approval", "name": self._word()}}
            edges = {self._one("success_nodes", "failure_nodes"): self._some(names[index + 1 :])}
            nodes.append({"identifier": name} | self._one(job, job, approval) | edges)
        return {}, {"workflow_nodes": nodes, "extra_vars": self._variables(), "labels": self._some(["blue"])}

    def _cron(self):
        required = {"unified_job_template": self._one(*self._all("JobTemplate")), "rrule": RULE.format(1)}
        return required, {"limit": self._word(), "enabled": self._chance(0.5)}

    def _user(self):
        optional = {"email": f"{self._word()}@example.com", "roles": self._roles(), "exclusive": True}
        return {"password_from": PASSWORD}, optional

    def _team(self):
        return {}, {"members": self._some(self._all("AnsibleUser")), "roles": self._roles()}

    def _roles(self):
        choices = [
            *({"role": self._one("execute", "read"), "job_template": each} for each in self._all("JobTemplate")),
            *({"role": self._one("use", "adhoc"), "inventory": each} for each in self._all("AnsibleInventory")),
        ]
        return self._some(choices)

    def _hooks(self):
        return {"notification_templates_error": self._some(self._all("AnsibleNotificationTemplate"))}

    def _variables(self):
        return {name: self._one(1, True, "text", [1, 2], {"deep": 1}) for name in self._some(["x", "y"])}

    def _all(self, kind):
        return [Ref(title) for title, (each, _) in self.specs.items() if each == kind]

    def _some(self, choices):
        return self._random.sample(choices, self._random.randint(0, len(choices)))

    def _one(self, *choices):
        return self._random.choice(choices)

    def _word(self):
        return self._one("one", "two", "three")

    def _chance(self, probability):
        return self._random.random() < probability
