"""Reading the cluster without kubectl. Tests poll a lot, and starting kubectl costs a tenth of a CPU second."""

import os
from functools import cache
from typing import Any

from plugins.plugin_utils.kube.client import Kube, KubeError
from plugins.plugin_utils.kube.connect import connect
from plugins.plugin_utils.kube.kubeconfig import read_context

_resources: dict[str, dict[str, Any]] = {}


def api() -> Kube:
    return _client(os.environ["KUBECONFIG"])


def collection_path(kind: str, namespace: str) -> str:
    """`kind` is any name that kubectl would take."""
    if kind.lower() not in _resources:
        _discover()
    assert kind.lower() in _resources, f"The cluster has no kind {kind!r}."
    resource = _resources[kind.lower()]
    scope = f"/namespaces/{namespace}" if resource["namespaced"] else ""
    return f"{resource['root']}{scope}/{resource['name']}"


@cache
def _client(kubeconfig: str) -> Kube:
    context = read_context(kubeconfig)
    return connect(context.cluster, context.user)


def _discover() -> None:
    """The first to have a name keeps it. The core group comes first, and a group lists its preferred version first."""
    roots = [("", "/api/v1")]
    for group in (api().get("/apis") or {})["groups"]:
        # A kind need not be in its group's preferred version, and most of OLM's are not.
        roots += [(group["name"], f"/apis/{version['groupVersion']}") for version in group["versions"]]
    for group_name, root in roots:
        for resource in _resources_at(root):
            for name in (resource["name"], resource["kind"].lower(), *resource.get("shortNames", [])):
                _resources.setdefault(name, resource)
                _resources.setdefault(f"{name}.{group_name}", resource)


def _resources_at(root: str) -> list[dict[str, Any]]:
    try:
        listing = api().get(root) or {}
    except KubeError:
        # An aggregated API, such as the metrics server's, may be down.
        return []
    return [each | {"root": root} for each in listing.get("resources", []) if "/" not in each["name"]]
