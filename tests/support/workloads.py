"""Small manifests for pods and for what owns them."""

import os
from collections.abc import Mapping
from typing import Any

from .kube import Resource

WORKLOAD_VERSIONS = {"Deployment": "apps/v1", "StatefulSet": "apps/v1", "DaemonSet": "apps/v1"}


def owned_by(owner: Resource) -> list[dict[str, str]]:
    metadata = owner["metadata"]
    return [
        {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": metadata["name"], "uid": metadata["uid"]}
    ]


def pod_spec(*containers: str, scheduled: bool = True) -> dict[str, Any]:
    """Each container sleeps, as a user without a home, and finds its own name in $CONTAINER."""
    sleeper = {"image": os.environ["TEST_IMAGE"], "command": ["sleep", "inf"]}
    return {
        "containers": [
            sleeper | {"name": name, "env": [{"name": "CONTAINER", "value": name}]} for name in containers or ["main"]
        ],
        "securityContext": {"runAsUser": 1000650000},
        "terminationGracePeriodSeconds": 0,
        "schedulerName": "default-scheduler" if scheduled else "nobody",
    }


def pod(name: str, spec: Mapping[str, Any], **metadata: object) -> Resource:
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, **metadata}, "spec": spec}


def workload(kind: str, name: str, spec: Mapping[str, Any], **metadata: object) -> Resource:
    """A Deployment, StatefulSet, DaemonSet, Job or CronJob of one pod, which has the label app=<name>."""
    labels = {"app": name}
    body: dict[str, Any] = {"template": {"metadata": {"labels": labels}, "spec": dict(spec)}}
    if kind in WORKLOAD_VERSIONS:
        body["selector"] = {"matchLabels": labels}
    else:
        body["template"]["spec"]["restartPolicy"] = "Never"
    if kind == "CronJob":
        body = {"schedule": "@yearly", "suspend": True, "jobTemplate": {"spec": body}}
    api_version = WORKLOAD_VERSIONS.get(kind, "batch/v1")
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **metadata}, "spec": body}
