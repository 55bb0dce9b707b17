"""An organization that a test sets up by hand."""

import json
from functools import cached_property

from .waiting import eventually


class Organization:
    """Its projects and templates have its name in front of their own."""

    def __init__(self, awx, name):
        self.awx, self.name = awx, name
        self.id = awx.post("organizations/", {"name": name})["id"]

    def add(self, endpoint, name, **fields):
        return self.awx.post(f"{endpoint}/", {"name": name, "organization": self.id, **fields})

    def inventory(self, name, *hosts, **fields):
        inventory = self.add("inventories", name, **fields)
        for host in hosts:
            self.awx.post(f"{inventory['url']}hosts/", {"name": host, "variables": "ansible_connection: local"})
        return inventory

    def project(self):
        demo = self.awx.named("projects/", "Demo Project")
        project = self.add("projects", self.name, scm_type="git", scm_url=demo["scm_url"], allow_override=True)
        eventually(lambda: self.awx.get(project["url"])["status"] == "successful", "the project's sync")
        return project

    @cached_property
    def hosts(self):
        return self.inventory("Hosts", "a", "b")

    def template(self, name, **fields):
        """On the demo project, unless `project` is given."""
        usual = {"playbook": "hello.yml", "allow_simultaneous": True, "inventory": self.hosts["id"]}
        usual["project"] = self.awx.named("projects/", "Demo Project")["id"]
        return self.awx.post("job_templates/", {"name": f"{self.name}-{name}"} | usual | fields)

    def workflow(self, name, nodes, **fields):
        workflow = self.add("workflow_job_templates", f"{self.name}-{name}", **fields)
        for identifier, template in nodes.items():
            node = {"identifier": identifier, "unified_job_template": template["id"]}
            self.awx.post(f"{workflow['url']}workflow_nodes/", node)
        return workflow

    def jobs(self, template):
        endpoint = "workflow_jobs/" if template["type"] == "workflow_job_template" else "jobs/"
        return self.awx.items(endpoint, order_by="id", **{template["type"]: template["id"]})

    def variables(self, template):
        """Of each of its jobs, oldest first."""
        return [json.loads(self.awx.get(job["url"])["extra_vars"]) for job in self.jobs(template)]

    def activity(self, *records):
        """Grows with each write to one of the records."""
        return [
            (record["name" if "name" in record else "username"], entry["id"], entry["operation"], entry["changes"])
            for record in records
            for entry in self.awx.items(f"{record['url']}activity_stream/", order_by="id")
        ]
