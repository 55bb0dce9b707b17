"""An organization with awkward values, made through AWX's API alone, and an account of what its jobs would get."""

import json
import random

import yaml

from .waiting import eventually

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
# Each means something else to one reader of YAML or another.
WORDS = ["y", "n", "on", "1e3", "22:30", "0o17", "010", "1_000", "null", "~", "2001-01-01", "52:54:00:12:34:56", "7"]
TEXTS = [*WORDS, "", " a ", "a: b", "# c", "{{ d }}", "e\n  f \n", "g\r\n", "<<", "=", "é東\u2028😀", "\t", "---", "a?"]
NUMBERS = [0, -1, 2.0, 2.5, 1e3, 1e22, 1e-7, 2**53 + 1, 12345678901234567890, True, False, None]
# A real AWX never starts a sync on an instance group without instances.
ON_EVERY_NODE = {"policy_instance_percentage": 100}
PROMPTS = ("variables", "limit", "tags", "skip_tags", "credential", "labels", "instance_groups", "job_type")
NODES = "workflow_job_template_nodes"


class RandomAwx:
    """`project` has the fields of a project with the playbook hello.yml, and `source` those of a source in it."""

    def __init__(self, awx, name, seed, project, source):
        self._awx, self._name, self._random = awx, name, random.Random(seed)
        self._place = {"organization": awx.post("organizations/", {"name": name})["id"]}
        self._project = self._synced(self._make("projects", "code", **project))
        self._groups = [awx.post("instance_groups/", {"name": f"{name}-{each}"} | ON_EVERY_NODE) for each in "ab"]
        machine = awx.named("credential_types/", "Machine")["id"]
        self._login = self._make("credentials", "login", credential_type=machine, inputs={"username": self._word()})
        self._inventory = self._add_inventory(source)
        templates = [self._add_template(title) for title in self._random.sample(WORDS, 2)]
        for place in (self._place, {"organization": None}):
            templates.append(self._add_workflow(place, templates))

    def _make(self, endpoint, title, **fields):
        body = {"name": f"{self._name}-{title}", "description": self._random.choice(TEXTS), **self._place, **fields}
        return self._awx.post(f"{endpoint}/", body)

    def _synced(self, row):
        eventually(lambda: self._awx.get(row["url"])["status"] == "successful", "the sync")
        return row

    def _word(self):
        return self._random.choice(WORDS)

    def _some(self, items):
        return self._random.sample(items, self._random.randint(0, len(items)))

    def _value(self, depth=0):
        shape = self._random.random() if depth < 2 else 1
        if shape < 0.2:
            return self._map(depth + 1)
        if shape < 0.3:
            return [self._value(depth + 1) for _ in range(self._random.randint(0, 2))]
        return self._random.choice(self._random.choice([TEXTS, NUMBERS]))

    def _map(self, depth=0):
        names = self._random.sample([*WORDS, "<<", *"abcdefghij"], self._random.choice([0, 1, 1, 2, 3]))
        return {name: self._value(depth) for name in names}

    def _variables(self):
        values = self._map()
        as_yaml = yaml.safe_dump(values, sort_keys=False, allow_unicode=True) + "..."
        return self._random.choice([json.dumps(values), json.dumps(values), as_yaml, f"# Why.\n{as_yaml}", "# None."])

    def _link(self, row, relation, members):
        for member in members:
            self._awx.post(f"{row['url']}{relation}/", {"id": member["id"]})

    def _add_inventory(self, source):
        awx, inventory = self._awx, self._make("inventories", "hosts", variables=self._variables())
        self._link(inventory, "instance_groups", self._some(self._groups))
        place = {"inventory": inventory["id"]}
        body = {"name": "git", "source": "scm", "source_project": self._project["id"], **source, **place}
        importer = awx.post("inventory_sources/", body)
        awx.post(f"{importer['url']}update/")
        self._synced(importer)
        imported_hosts, [imported_group, *_] = awx.items("hosts/", **place), awx.items("groups/", **place)
        if self._random.random() < 0.5:
            awx.patch(imported_hosts[0]["url"], {"enabled": False})
        names = self._random.sample([word for word in WORDS if word.count(":") != 1], 7)
        hosts, groups = (
            [awx.post(path, {"name": name, "variables": self._variables(), **place}) for name in some]
            for path, some in (("hosts/", names[:4]), ("groups/", names[4:]))
        )
        for index, group in enumerate(groups):
            self._link(group, "hosts", self._some([*hosts, *imported_hosts]))
            self._link(group, "children", self._some([*groups[:index], imported_group]))
        return inventory

    def _add_template(self, title):
        asks = {f"ask_{prompt}_on_launch": True for prompt in PROMPTS}
        fields = {"project": self._project["id"], "inventory": self._inventory["id"], "playbook": "hello.yml"}
        fields |= {"extra_vars": self._variables(), "limit": self._word(), "job_tags": self._word()}
        template = self._make("job_templates", title, **fields, **asks)
        self._add_lists(template)
        if self._random.random() < 0.5:
            question = {"question_name": self._word(), "variable": "size", "required": False}
            default = self._random.choice([{"type": "float", "default": 2.0}, {"type": "text", "default": "y"}])
            self._awx.post(
                f"{template['url']}survey_spec/", {"name": "", "description": "", "spec": [question | default]}
            )
        answers = {"name": self._word(), "rrule": RULE, "enabled": self._random.random() < 0.8, **self._answers()}
        self._add_lists(self._awx.post(f"{template['url']}schedules/", answers))
        return template

    def _answers(self):
        texts = {name: self._random.choice(["", self._word()]) for name in self._some(["limit", "job_tags"])}
        return {"extra_data": self._map(), **texts}

    def _add_lists(self, row):
        self._link(row, "instance_groups", self._some(self._groups))
        self._link(row, "credentials", self._some([self._login]))
        for label in self._some(["y", "1e3"]):
            self._awx.post(f"{row['url']}labels/", {"name": label, **self._place})

    def _add_workflow(self, place, templates):
        title = "flow" if place["organization"] else "loose"
        workflow = self._make("workflow_job_templates", title, extra_vars=self._variables(), **place)
        self._awx.post(f"{workflow['url']}schedules/", {"name": f"{self._name}-{title}", "rrule": RULE})
        nodes = []
        for identifier, template in zip(self._random.sample(WORDS, len(templates)), templates, strict=True):
            is_job = template["type"] == "job_template"
            body = {"identifier": identifier, "unified_job_template": template["id"]}
            node = self._awx.post(f"{workflow['url']}workflow_nodes/", body | (self._answers() if is_job else {}))
            if is_job:
                self._add_lists(node)
            self._link(node, self._random.choice(["success_nodes", "always_nodes"]), self._some(nodes))
            nodes.append(node)
        return workflow


def what_jobs_get(awx, name, host_order=list):
    """By object, all that reaches a job. Variables are JSON text, in which order and the type of a number count."""

    def variables(stored):
        try:
            return json.dumps(json.loads(stored) if isinstance(stored, str) else stored)
        except ValueError:
            return json.dumps(yaml.safe_load(stored) or {})

    def launch(row):
        lists = [each for each in ("credentials", "labels", "instance_groups") if each in row["related"]]
        return (
            {key: value for key, value in row.items() if key.startswith("ask_") or key in _PLAIN}
            | {key: row["summary_fields"].get(key, {}).get("name") for key in _NAMED}
            | {each: [item["name"] for item in awx.items(f"{row['url']}{each}/")] for each in lists}
            | {"variables": variables(row.get("extra_vars", row.get("extra_data")))}
        )

    found = {}
    for row in awx.items("inventories/", name__startswith=name):
        script = awx.get(f"{row['url']}script/", hostvars=1)
        for group in script.values():
            if "hosts" in group:
                group["hosts"] = host_order(group["hosts"])
        found[row["name"]] = {key: json.dumps(value) for key, value in script.items()}
        found[row["name"], "groups"] = [each["name"] for each in awx.items(f"{row['url']}instance_groups/")]
    for endpoint in ("job_templates", "workflow_job_templates"):
        for row in awx.items(f"{endpoint}/", name__startswith=name):
            found[row["name"]] = launch(row)
            found[row["name"], "survey"] = json.dumps(awx.get(f"{row['url']}survey_spec/"), sort_keys=True)
            found |= {(row["name"], "at", each["name"]): launch(each) for each in awx.items(f"{row['url']}schedules/")}
            nodes = awx.items(f"{NODES}/", workflow_job_template=row["id"]) if "workflow" in endpoint else []
            names = {node["id"]: node["identifier"] for node in nodes}
            for node in nodes:
                edges = {edge: sorted(names[each] for each in node[edge]) for edge in ("success_nodes", "always_nodes")}
                found[row["name"], "node", node["identifier"]] = launch(node) | edges
    return found


_PLAIN = ("description", "playbook", "limit", "job_tags", "skip_tags", "scm_branch", "job_type", "rrule")
_NAMED = ("organization", "project", "inventory", "unified_job_template")
