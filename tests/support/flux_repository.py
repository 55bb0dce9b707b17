"""A Git repository as Flux's source, and the Kustomizations of docs/gitops.md over its folders."""

import json
import uuid
from pathlib import Path

from tests.rig.shell import run

from .kube import Kube, Resource, condition
from .triggers import documented


class FluxRepository:
    """`kube` is in the namespace that Flux watches, and `target` is where it applies the manifests."""

    def __init__(self, kube: Kube, name: str, folder: Path, url: str, target: str) -> None:
        self.kube, self._name, self._folder, self._target = kube, name, folder, target
        self._git("init", "--initial-branch=main")
        self._commit()
        spec = {"url": url, "ref": {"branch": "main"}, "interval": "1h"}
        source = {"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "GitRepository", "spec": spec}
        kube.create(source | {"metadata": {"name": name}})

    def push(self, **folders: list[Resource]) -> None:
        """Replaces what these folders hold, and returns once Flux has fetched the commit."""
        for name, manifests in folders.items():
            (self._folder / name).mkdir(exist_ok=True)
            (self._folder / name / "all.yaml").write_text("\n---\n".join(map(json.dumps, manifests)))
        self._commit()
        self._request("gitrepository", self._name)
        self.kube.wait_until(
            "gitrepository", self._name, lambda it: it["status"]["artifact"]["revision"] == self._head, "fetch"
        )

    def kustomize(self, folder: str, **changes: object) -> None:
        manifest = documented(folder, "Kustomization", page="gitops.md")
        spec = manifest["spec"] | {"targetNamespace": self._target, **changes}
        spec["sourceRef"]["name"] = self._name
        for dependency in spec.get("dependsOn", []):
            dependency["name"] = self.name_of(dependency["name"])
        self.kube.create(manifest | {"metadata": {"name": self.name_of(folder)}, "spec": spec})

    def name_of(self, folder: str) -> str:
        return f"{self._name}-{folder}"

    def ready(self, folder: str = "awx") -> Resource:
        """The Kustomization's condition as it is now."""
        return condition(self.kube.get("kustomization", self.name_of(folder)), "Ready")

    def reconcile(self, folder: str = "awx") -> Resource:
        """As `flux reconcile` does, or the interval. Returns the Ready condition that a whole pass has ended with."""
        __tracebackhide__ = True
        mark = self._request("kustomization", self.name_of(folder))

        def has_ended(kustomization: Resource) -> bool:
            is_handled = kustomization["status"]["lastHandledReconcileAt"] == mark
            return bool(is_handled and condition(kustomization, "Ready")["status"] != "Unknown")

        return condition(self.kube.wait_until("kustomization", self.name_of(folder), has_ended, "end a pass"), "Ready")

    def start_pass(self, folder: str = "awx") -> None:
        self._request("kustomization", self.name_of(folder))

    @property
    def _head(self) -> str:
        return f"main@sha1:{self._git('rev-parse', 'HEAD').strip()}"

    def _request(self, kind: str, name: str) -> str:
        mark = uuid.uuid4().hex
        self.kube.patch(kind, name, {"metadata": {"annotations": {"reconcile.fluxcd.io/requestedAt": mark}}})
        return mark

    def _commit(self) -> None:
        self._git("add", "--all")
        self._git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-mChange")

    def _git(self, *arguments: str) -> str:
        return run("git", *arguments, cwd=self._folder, env={"GIT_CONFIG_GLOBAL": "/dev/null"})
