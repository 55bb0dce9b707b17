"""Deploys the shipped operator, with images of the working tree."""

import base64
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import images, standins
from .awx import Connection
from .cache import locked
from .kubectl import kubectl, kubectl_succeeds
from .paths import REPOSITORY
from .rig import Rig
from .shell import RigError, run, step, wait_for

DEPLOYMENT = "deployment/resource-operator-controller-manager"
POD_SELECTOR = "control-plane=controller-manager"
LEASE = "lease/awx-resource-operator"
SECRET = "awx-access"


@dataclass(frozen=True)
class Images:
    operator: str
    runner: str


def current_images(rig: Rig) -> Images:
    if not rig.existing_cluster:
        return Images(images.load(rig, images.build_operator()), images.load(rig, images.build_runner()))
    if not (os.environ.get("IMG") and os.environ.get("RUNNER_IMG")):
        raise RigError("With CLUSTER=existing, set IMG and RUNNER_IMG to images from `make docker-build docker-push`.")
    return Images(os.environ["IMG"], os.environ["RUNNER_IMG"])


def deployed_images(rig: Rig, namespace: str) -> Images:
    deployment = json.loads(kubectl(rig, "--namespace", namespace, "get", DEPLOYMENT, "--output=json"))
    container = deployment["spec"]["template"]["spec"]["containers"][0]
    variables = {variable["name"]: variable.get("value", "") for variable in container["env"]}
    return Images(container["image"], variables["RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE"])


def shell_image(rig: Rig) -> str:
    """An image with sh and Python, for tests' own pods."""
    if rig.existing_cluster:
        return os.environ.get("TEST_IMAGE") or "docker.io/library/python:3.12-slim"
    return images.load(rig, standins.python_base())


def deploy(rig: Rig, namespace: str, built: Images, awx: Connection, env: Mapping[str, str] | None = None) -> None:
    """Returns when the operator is at work. `env` adds to its Deployment's variables."""
    with step(f"Deploying the operator into namespace {namespace}"):
        with locked(f"deploy-{rig.name}"):
            _make(rig, "deploy", f"NAMESPACE={namespace}", f"IMG={built.operator}", f"RUNNER_IMG={built.runner}")
        write_secret(rig, namespace, awx)
        if env:
            assignments = (f"{name}={value}" for name, value in env.items())
            kubectl(rig, "--namespace", namespace, "set", "env", DEPLOYMENT, *assignments)
        wait_until_working(rig, namespace)


def undeploy(rig: Rig, namespace: str) -> None:
    with locked(f"deploy-{rig.name}"):
        _make(rig, "undeploy", f"NAMESPACE={namespace}")


def uninstall(rig: Rig) -> None:
    with locked(f"deploy-{rig.name}"):
        _make(rig, "uninstall")


def write_secret(rig: Rig, namespace: str, awx: Connection) -> None:
    data = {key: base64.b64encode(value.encode()).decode() for key, value in awx.secret_data().items()}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": SECRET}, "data": data}
    apply = ("apply", "--server-side", "--force-conflicts", "--filename=-")
    kubectl(rig, "--namespace", namespace, *apply, stdin=json.dumps(secret))


def wait_until_working(rig: Rig, namespace: str) -> None:
    """A ready pod does nothing until it also holds the lease."""
    here = ("--namespace", namespace)

    def leads() -> bool:
        pods = json.loads(kubectl(rig, *here, "get", "pods", "--selector", POD_SELECTOR, "--output=json"))["items"]
        if len(pods) != 1 or not kubectl_succeeds(rig, *here, "rollout", "status", DEPLOYMENT, "--timeout=1s"):
            _fail_if_crashing(rig, namespace, pods)
            return False
        holder = kubectl(rig, *here, "get", LEASE, "--ignore-not-found", "--output=jsonpath={.spec.holderIdentity}")
        if holder.startswith(pods[0]["metadata"]["name"]):
            return True
        if holder:
            # Its holder is gone, and waiting for it to expire would add 15 seconds to every change.
            kubectl(rig, *here, "delete", LEASE, "--ignore-not-found")
        return False

    wait_for(leads, f"the operator; see `kubectl -n {namespace} describe pods`", timeout=300, interval=1)


def _fail_if_crashing(rig: Rig, namespace: str, pods: list[dict[str, Any]]) -> None:
    if not pods:
        return
    newest = max(pods, key=lambda pod: str(pod["metadata"]["creationTimestamp"]))
    if newest["spec"]["containers"][0]["image"] != deployed_images(rig, namespace).operator:
        return
    for container in newest["status"].get("containerStatuses", []):
        waiting = container["state"].get("waiting", {})
        if waiting.get("reason") == "CrashLoopBackOff":
            log = kubectl(rig, "--namespace", namespace, "logs", newest["metadata"]["name"], "--tail=30")
            raise RigError(f"The operator in namespace {namespace} keeps stopping:\n{log}")
        if waiting.get("reason") in ("ImagePullBackOff", "InvalidImageName"):
            raise RigError(f"The operator in namespace {namespace} cannot start: {waiting.get('message')}")


def _make(rig: Rig, *arguments: str) -> None:
    # The variables given to an outer make must not beat these.
    run("make", *arguments, env={**rig.kubectl_environment(), "MAKEFLAGS": ""}, cwd=REPOSITORY)
