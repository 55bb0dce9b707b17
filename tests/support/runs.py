"""Making runs, and reading what became of them in the cluster and in AWX."""

import json
from collections.abc import Callable
from typing import Any

from .awx import Awx
from .kube import Kube, Resource, condition
from .waiting import DEFAULT_TIMEOUT, eventually


class Runs:
    def __init__(self, kube: Kube, awx: Awx, kind: str = "AnsibleJob", secret: str = "awx-access") -> None:
        self.kube = kube
        self.awx = awx
        self.kind = kind
        self.secret = secret

    def start(self, name: str, template: str = "", metadata: Resource | None = None, **spec: object) -> Resource:
        fields = {"connection_secret": self.secret, **({"job_template_name": template} if template else {}), **spec}
        return self.kube.create_resource(self.kind, name, fields, **(metadata or {}))

    def edit(self, name: str, **spec: object) -> Resource:
        return self.kube.patch(self.kind, name, {"spec": spec})

    def get(self, name: str) -> Resource:
        return self.kube.get(self.kind, name)

    def ended(self, name: str, reason: str = "Successful", timeout: float = DEFAULT_TIMEOUT) -> Resource:
        """Waits until the run has ended at its present generation, and is out of the watch."""
        __tracebackhide__ = True

        def is_retired(run: Resource) -> bool:
            metadata = run["metadata"]
            is_current = run["status"]["observedGeneration"] == metadata["generation"]
            return bool(is_current and metadata["labels"]["tower.ansible.com/finished"] == metadata["uid"])

        run = self.kube.wait_until(self.kind, name, is_retired, "end", timeout)
        assert condition(run, "Ready")["reason"] == reason, self.kube.explain(self.kind, name)
        return run

    def refused(self, name: str, reason: str) -> str:
        """The message, once condition, Event and result all say that the run was not launched."""
        __tracebackhide__ = True
        run = self.ended(name, reason)
        assert condition(run, "Failure")["status"] == condition(run, "Stalled")["status"] == "True"
        assert "id" not in run["status"]
        assert self.event(name, reason)["type"] == "Warning"
        return str(run["status"]["message"])

    def in_state(self, name: str, reason: str, *, sweeping: bool = False) -> Resource:
        """With `sweeping`, asks for sweeps rather than wait for the periodic one."""
        __tracebackhide__ = True
        polls = 0

        def has_reason(run: Resource) -> bool:
            nonlocal polls
            polls += 1
            if sweeping and polls % 8 == 1:
                self.kube.sweep_now()
            return bool(condition(run, "Ready")["reason"] == reason)

        return self.kube.wait_until(self.kind, name, has_reason, f"say {reason}")

    def sweep_until(self, probe: Callable[[], object], what: str) -> None:
        """A missing key counts as "not yet"."""
        __tracebackhide__ = True
        polls = 0

        def holds() -> object:
            nonlocal polls
            polls += 1
            if polls % 8 == 1:
                self.kube.sweep_now()
            try:
                return probe()
            except LookupError:
                return None

        eventually(holds, what)

    def running(self, name: str) -> Resource:
        __tracebackhide__ = True
        return self.kube.wait_until(self.kind, name, lambda run: run["status"]["state"] == "running", "run")

    def event(self, name: str, reason: str) -> Resource:
        __tracebackhide__ = True
        return eventually(
            lambda: next((event for event in self.kube.events(name) if event["reason"] == reason), None),
            f"a {reason} Event",
            explain=lambda: self.kube.explain(self.kind, name),
        )

    def job_of(self, run: Resource) -> dict[str, Any]:
        return self.awx.get(self.awx.items("unified_jobs/", id=run["status"]["id"])[0]["url"])

    def variables_of(self, run: Resource) -> dict[str, Any]:
        variables = dict(json.loads(self.job_of(run)["extra_vars"]))
        variables.pop("belfry_run_uid", None)
        return variables

    def launches_of(self, run: Resource) -> list[dict[str, Any]]:
        """Every job in AWX that carries the run's marker."""
        jobs = self.awx.items("unified_jobs/", launch_type="manual", created__gte=run["metadata"]["creationTimestamp"])
        return [job for job in jobs if run["metadata"]["uid"] in self.awx.whole(job).get("extra_vars", "")]

    def pods_of(self, run: Resource) -> list[Resource]:
        return self.kube.items("pods", f"tower.ansible.com/run={run['metadata']['uid']}")


def make_template(awx: Awx, name: str, **fields: object) -> dict[str, Any]:
    template = {
        "name": name,
        "project": awx.named("projects/", "Demo Project")["id"],
        "inventory": awx.named("inventories/", "Demo Inventory")["id"],
        "playbook": "hello.yml",
        "allow_simultaneous": True,
    }
    return awx.post("job_templates/", template | fields)


def make_workflow(awx: Awx, name: str, nodes: dict[str, str], **fields: object) -> dict[str, Any]:
    """`nodes` maps each node's identifier to its template's name."""
    workflow = awx.post(
        "workflow_job_templates/", {"name": name, "allow_simultaneous": True, **awx.confinement, **fields}
    )
    for identifier, template in nodes.items():
        template_id = awx.named("unified_job_templates/", template)["id"]
        awx.post(f"{workflow['url']}workflow_nodes/", {"identifier": identifier, "unified_job_template": template_id})
    return workflow
