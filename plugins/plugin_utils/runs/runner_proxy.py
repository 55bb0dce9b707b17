"""The operator's proxy for its runners. A URL with a login reaches them in a Secret, since many may read a pod."""

import base64

from .. import settings
from ..api.names import MANAGER
from ..documents import Json
from ..kube.client import Kube
from .runner_access import SHARED_NAME

SECRET_NAME = f"{SHARED_NAME}-proxy"


def proxy_variables() -> list[Json]:
    """For the container's `env`."""
    if not (urls := _urls()):
        return []
    return [
        {"name": name, "valueFrom": {"secretKeyRef": {"name": SECRET_NAME, "key": name}}}
        if _has_login(value)
        else {"name": name, "value": value}
        for name, value in urls.items()
    ] + [{"name": "NO_PROXY", "value": settings.no_proxy_with_cluster()}]


def share_proxy_logins(kube: Kube, namespace: str) -> None:
    """Not by the task that applies the runners' other objects, because the runtime logs what passes between tasks."""
    if data := {name: base64.b64encode(url.encode()).decode() for name, url in _urls().items() if _has_login(url)}:
        metadata = {"name": SECRET_NAME, "namespace": namespace, "labels": {"app.kubernetes.io/managed-by": MANAGER}}
        kube.apply({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data})


def _urls() -> dict[str, str]:
    return {name: url for name in ("HTTP_PROXY", "HTTPS_PROXY") if (url := settings.proxy_variable(name))}


def _has_login(url: str) -> bool:
    return "@" in url
