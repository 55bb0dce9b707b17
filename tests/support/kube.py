"""kubectl, bound to one namespace."""

import json
import subprocess
import uuid
from collections.abc import Callable, Mapping
from typing import Any

import yaml

from tests.rig.deployment import DEPLOYMENT

from .api_reads import api, collection_path
from .waiting import DEFAULT_TIMEOUT, eventually

API_VERSION = "tower.ansible.com/v1alpha1"

Resource = dict[str, Any]


class KubectlError(Exception):
    """Its text is what kubectl said, for `pytest.raises(..., match=...)`."""


def condition(resource: Resource, condition_type: str) -> dict[str, Any]:
    """The condition of this type, or an empty one."""
    conditions = resource.get("status", {}).get("conditions") or []
    return next((found for found in conditions if found["type"] == condition_type), {})


class Kube:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self._made: list[Resource] = []

    def run(self, *arguments: str, stdin: str = "") -> str:
        command = ["kubectl", "--namespace", self.namespace, *arguments]
        result = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=600)
        if result.returncode:
            raise KubectlError(result.stderr.strip())
        return result.stdout

    def apply(self, manifest: Resource, *options: str) -> Resource:
        return self._submit("apply", manifest, options)

    def create(self, manifest: Resource, *options: str) -> Resource:
        return self._submit("create", manifest, options)

    def create_resource(self, kind: str, name: str, spec: Mapping[str, Any], **metadata: object) -> Resource:
        """One of Belfry's kinds."""
        return self.create(
            {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": name, **metadata}, "spec": spec}
        )

    def apply_secret(self, name: str, data: Mapping[str, str]) -> Resource:
        return self.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data})

    def apply_config_map(self, name: str, data: Mapping[str, str]) -> Resource:
        return self.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": data})

    def get(self, kind: str, name: str) -> Resource:
        resource = self.find(kind, name)
        if resource is None:
            raise KubectlError(f'NotFound: {kind} "{name}" not found')
        return resource

    def find(self, kind: str, name: str) -> Resource | None:
        return api().get(f"{collection_path(kind, self.namespace)}/{name}")

    def items(self, kind: str, selector: str = "") -> list[Resource]:
        """`kind` may be several, with commas between them, or a category."""
        if "," in kind or kind in ("all", "belfry"):
            return list(json.loads(self.run("get", kind, f"--selector={selector}", "--output=json"))["items"])
        return list(api().list(collection_path(kind, self.namespace), labels=selector))

    def patch(self, kind: str, name: str, changes: Mapping[str, Any], subresource: str = "") -> Resource:
        options = ("--type=merge", f"--subresource={subresource}", "--patch-file=/dev/stdin", "--output=json")
        return dict(json.loads(self.run("patch", kind, name, *options, stdin=json.dumps(changes))))

    def delete(self, kind: str, name: str, *, wait: bool = True) -> None:
        self.run("delete", kind, name, "--ignore-not-found", f"--wait={wait}", f"--timeout={DEFAULT_TIMEOUT}s")

    def logs(self, target: str, *options: str) -> str:
        """`target` is a pod's name, or such as job/hello."""
        return self.run("logs", target, *options)

    def operator_logs(self) -> str:
        return self.logs(DEPLOYMENT)

    def events(self, name: str) -> list[Resource]:
        """About any object of this name, oldest first."""
        events = api().list(collection_path("events", self.namespace), fields=f"involvedObject.name={name}")
        return sorted(events, key=lambda event: str(event["metadata"]["creationTimestamp"]))

    def wait_until(
        self,
        kind: str,
        name: str,
        predicate: Callable[[Resource], object],
        what: str = "reach the expected state",
        timeout: float = DEFAULT_TIMEOUT,
    ) -> Resource:
        """Return the object once the predicate holds. A missing object or key counts as "not yet"."""
        __tracebackhide__ = True

        def probe() -> Resource | None:
            resource = self.find(kind, name)
            try:
                return resource if resource and predicate(resource) else None
            except LookupError:
                return None

        return eventually(probe, f"{kind}/{name} to {what}", timeout, lambda: self.explain(kind, name))

    def wait_for_condition(
        self, kind: str, name: str, condition_type: str, reason: str = "", timeout: float = DEFAULT_TIMEOUT
    ) -> Resource:
        """Until the condition is True, and has this reason if one is given."""
        __tracebackhide__ = True

        def holds(resource: Resource) -> bool:
            found = condition(resource, condition_type)
            return found.get("status") == "True" and reason in ("", found.get("reason"))

        return self.wait_until(kind, name, holds, f"be {condition_type} {reason}".strip(), timeout)

    def wait_until_gone(self, kind: str, name: str, timeout: float = DEFAULT_TIMEOUT) -> None:
        __tracebackhide__ = True
        eventually(lambda: not self.find(kind, name), f"{kind}/{name} to go", timeout, lambda: self.explain(kind, name))

    def explain(self, kind: str, name: str) -> str:
        """What a person would look at first."""
        sections = {
            "Object": yaml.safe_dump(self.find(kind, name)),
            "Events": "\n".join(f"{event.get('reason')}: {event.get('message')}" for event in self.events(name)),
            "Runner's log": self._log_tail(f"job/{name}"),
            "Operator's log": self._log_tail(DEPLOYMENT),
        }
        return "\n".join(f"--- {title}\n{text}" for title, text in sections.items())

    def sweep_now(self) -> None:
        """Ask this namespace's operator for a sweep. It does not wait for the result."""
        self.run(
            "annotate", "--overwrite", "ansiblesweeps.tower.ansible.com/belfry", f"requested-by-test={uuid.uuid4()}"
        )

    def clean_up(self) -> None:
        """Delete what `apply` and `create` brought into being."""
        if self._made:
            everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": self._made[::-1]})
            self.run("delete", "--ignore-not-found", "--wait=false", "--filename=-", stdin=everything)
            self._made.clear()

    def _submit(self, verb: str, manifest: Resource, options: tuple[str, ...]) -> Resource:
        is_new = verb == "create" or not self.run(
            "get", "--ignore-not-found", "--filename=-", stdin=json.dumps(manifest)
        )
        stored = dict(json.loads(self.run(verb, "--filename=-", "--output=json", *options, stdin=json.dumps(manifest))))
        if is_new:
            self._made.append(stored)
        return stored

    def _log_tail(self, target: str) -> str:
        try:
            return "\n".join(
                line[:400] for line in self.logs(target, "--tail=30", "--pod-running-timeout=1s").splitlines()
            )
        except KubectlError as error:
            return str(error)
