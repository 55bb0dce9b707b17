"""Operators that other people would write: the Operator SDK's base image, and the collection from its archive."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import yaml

from tests.rig import images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig

from .foreign_crds import wait_until_established
from .kube import Kube
from .waiting import eventually

RUNS = "/tmp/ansible-operator/runner"


def unique_name(prefix: str) -> str:
    return f"{prefix}-{uuid.uuid4().hex[:6]}"


@contextmanager
def new_namespace(prefix: str) -> Iterator[Kube]:
    kube = Kube(unique_name(prefix))
    kube.run("create", "namespace", kube.namespace)
    try:
        eventually(lambda: kube.find("serviceaccount", "default"), "the namespace's service account")
        yield kube
    finally:
        if not os.environ.get("KEEP"):
            kube.delete("namespace", kube.namespace, wait=False)


def build_operator(name: str, folder: Path) -> str:
    """Follow the steps of the examples' READMEs, and return the loaded image."""
    with tempfile.TemporaryDirectory() as scratch:
        context = Path(shutil.copytree(folder, Path(scratch, name), ignore=shutil.ignore_patterns("*.tar.gz")))
        galaxy = Path(sys.executable).with_name("ansible-galaxy")
        command = [galaxy, "collection", "build", REPOSITORY, "--output-path", context]
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL, capture_output=True)
        bases = {"BASE_IMAGE": standins.operator_base(), "KUBECTL_IMAGE": standins.kubectl()}
        return images.load(Rig.from_environment(), images.build(name, context / "Dockerfile", context, bases))


class OutsideOperator:
    """The operator in `folder`, deployed from its config/ into kube's namespace."""

    def __init__(self, kube: Kube, folder: Path) -> None:
        self.kube = kube
        manifests = {m["kind"]: m for m in yaml.safe_load_all(kube.run("kustomize", str(folder / "config")))}
        self._crd = manifests.pop("CustomResourceDefinition")
        self._name = manifests["Deployment"]["metadata"]["name"]
        manifests["Deployment"]["spec"]["template"]["spec"]["containers"][0]["image"] = build_operator(
            self._name, folder
        )
        kube.run("apply", "--server-side", "--filename=-", stdin=json.dumps(self._crd))
        wait_until_established(kube, self._crd["metadata"]["name"])
        for manifest in manifests.values():
            kube.apply(manifest)
        kube.run("rollout", "status", f"deployment/{self._name}", "--timeout=180s")

    def shell(self, script: str) -> str:
        return self.kube.run("exec", f"deployment/{self._name}", "--", "sh", "-c", script)

    def logs(self) -> str:
        return self.kube.logs(f"deployment/{self._name}")

    def finished_runs(self, name: str) -> list[str]:
        """What Ansible printed in each finished reconcile of a resource, oldest first."""
        statuses = f"{RUNS}/*/*/*/{self.kube.namespace}/{name}/artifacts/[0-9]*/rc"
        script = f'for rc in $(ls -tr {statuses} 2>/dev/null); do cat "${{rc%rc}}stdout"; printf "\\0"; done'
        return self.shell(script).split("\0")[:-1]

    def wait_for_run(self, name: str, text: str, after: int = 0) -> str:
        """The output of the first reconcile that printed `text`, leaving out the first `after`."""
        return eventually(
            lambda: next((run for run in self.finished_runs(name)[after:] if text in run), None),
            f'a reconcile of {name} that prints "{text}"',
            timeout=240,
            explain=lambda: self.logs()[-6000:],
        )

    def reconcile(self, name: str, annotations: Mapping[str, str] | None = None) -> str:
        """Ask for a reconcile of an unchanged resource, and return its output."""
        mark = uuid.uuid4().hex
        changes = {"metadata": {"annotations": {"test": mark, **(annotations or {})}}}
        self.kube.patch(self._crd["metadata"]["name"], name, changes)
        # The runtime keeps the variables of only the run that began last.
        folder = f"{RUNS}/*/*/*/{self.kube.namespace}/{name}"
        script = (
            f"cd {folder} && grep -q {mark} env/extravars && "
            "for run in artifacts/[0-9]*; do "
            '[ "$run/command" -nt env/extravars ] && [ -e "$run/rc" ] && cat "$run/stdout"; done; true'
        )
        return eventually(lambda: self.shell(script), f"a reconcile of {name}", 240, lambda: self.logs()[-6000:])

    def release(self) -> None:
        """The operator goes with its namespace, so nobody would be left to run finalizers."""
        self.kube.delete("deployment", self._name)
        self.kube.run("delete", "pods", f"--selector=app.kubernetes.io/name={self._name}", "--grace-period=1")
        kind = self._crd["metadata"]["name"]
        for resource in self.kube.items(kind):
            self.kube.patch(kind, resource["metadata"]["name"], {"metadata": {"finalizers": None}})
