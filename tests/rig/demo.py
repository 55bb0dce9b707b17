"""One AnsibleJob, shown from its manifest to its result."""

import json
import os
import subprocess
from typing import Any

from .kubectl import kubectl
from .paths import REPOSITORY
from .rig import Rig
from .shell import RigError, wait_for

SAMPLE = REPOSITORY / "config" / "samples" / "ansiblejob.yaml"


def show(rig: Rig, namespace: str) -> None:
    here, sample = f"--namespace={namespace}", f"--filename={SAMPLE}"

    def narrate(*arguments: str) -> None:
        print(f"\n$ kubectl {' '.join(arguments)}".replace(f"{REPOSITORY}/", ""), flush=True)
        subprocess.run(["kubectl", here, *arguments], env={**os.environ, **rig.kubectl_environment()}, check=False)

    def status() -> dict[str, Any]:
        return dict(json.loads(kubectl(rig, here, "get", sample, "--output=json")).get("status", {}))

    def runner() -> str:
        return str(status().get("k8sJob", {}).get("namespacedName", "")).rpartition("/")[2]

    def has_output() -> bool:
        started = ("--field-selector=status.phase!=Pending", "--output=name")
        return bool((job := runner()) and kubectl(rig, here, "get", "pods", f"--selector=job-name={job}", *started))

    # One resource launches only once, so a second demo needs a new one.
    kubectl(rig, here, "delete", sample, "--ignore-not-found", "--cascade=foreground")
    print(SAMPLE.read_text(), end="")
    narrate("apply", sample)
    wait_for(lambda: status().get("isFinished") or has_output(), "the runner to start", timeout=300, interval=1)
    if has_output():
        narrate("logs", "--follow", f"job/{runner()}")
    wait_for(lambda: status().get("isFinished"), "the job to end", timeout=300, interval=1)
    narrate("get", sample)
    if status().get("ansibleJobResult", {}).get("status") != "successful":
        raise RigError(f"The job did not succeed: {status().get('message')}")
