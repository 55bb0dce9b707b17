"""A small Kubernetes client. Importing `kubernetes` costs almost as much CPU as starting Ansible."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlencode

import urllib3

from ..api.names import MANAGER, plural_of
from ..documents import Json
from ..nesting import cut_deep_json
from ..problems import TransientError, pause_after

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
PAGE_SIZE = 500
ATTEMPTS = 4


class KubeError(Exception):
    """The API server said no. `message` is its own text."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.message = message


class Conflict(KubeError):
    """The object has changed since it was read, or exists already."""


class NotFound(KubeError):
    pass


class Expired(KubeError):
    """The API server no longer has the state that a list's first page came from."""


def in_cluster() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ and (SERVICE_ACCOUNT / "token").exists()


def path_to(api_version: str, kind: str, namespace: str | None, name: str | None = None) -> str:
    """For kinds whose plural is regular. Without a namespace, the path spans the cluster."""
    root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
    scope = f"/namespaces/{quote(namespace, safe='')}" if namespace else ""
    return f"{root}{scope}/{plural_of(kind)}" + (f"/{quote(name, safe='')}" if name is not None else "")


class Kube:
    """Talks to the API server itself, not to the runtime's proxy, whose reads can be stale."""

    def __init__(self, server: str, pool: urllib3.PoolManager, authorization: Callable[[], str | None]) -> None:
        self.server = server.rstrip("/")
        self.pool = pool
        self.authorization = authorization

    @classmethod
    def from_environment(cls) -> "Kube":
        """The pod's service account, or under `make run` the kubeconfig in BELFRY_KUBECONFIG."""
        if kubeconfig := os.environ.get("BELFRY_KUBECONFIG"):
            # Imported here, because no pod needs them.
            from .kubeconfig import read_context
            from .login import log_in

            context = read_context(kubeconfig, cure="Correct BELFRY_KUBECONFIG.")
            return cls(context.cluster["server"], *log_in(context.cluster, context.user))
        host = os.environ["KUBERNETES_SERVICE_HOST"]
        address = f"[{host}]" if ":" in host else host
        return cls(
            f"https://{address}:{os.environ['KUBERNETES_SERVICE_PORT']}",
            urllib3.PoolManager(ca_certs=str(SERVICE_ACCOUNT / "ca.crt")),
            # Read each time, because the kubelet rotates it.
            lambda: "Bearer " + (SERVICE_ACCOUNT / "token").read_text().strip(),
        )

    def get(self, path: str) -> Json | None:
        try:
            return self.request("GET", path)
        except NotFound:
            return None

    def list(self, path: str, *, labels: str = "", fields: str = "", metadata_only: bool = False) -> Iterator[Json]:
        """A list that expires between two pages starts again, and still yields each name only once."""
        query = {"limit": str(PAGE_SIZE), "labelSelector": labels, "fieldSelector": fields}
        accept = METADATA_ONLY if metadata_only else "application/json"
        seen: set[tuple[str | None, str | None]] = set()
        for _ in range(ATTEMPTS):
            earlier = frozenset(seen)
            with suppress(Expired):
                for item in self._items(path, query, accept):
                    metadata = item["metadata"]
                    if (key := (metadata.get("namespace"), metadata.get("name"))) not in earlier:
                        seen.add(key)
                        yield item
                return
        raise TransientError(
            "ClusterUnavailable", f"The Kubernetes API let the list {path} expire {ATTEMPTS} times before its end."
        )

    def _items(self, path: str, query: dict[str, str], accept: str) -> Iterator[Json]:
        while True:
            page = self.request("GET", f"{path}?{urlencode({k: v for k, v in query.items() if v})}", accept=accept)
            yield from page.get("items") or []
            query = query | {"continue": page["metadata"].get("continue", "")}
            if not query["continue"]:
                return

    def create(self, manifest: Json) -> Json:
        path = path_to(manifest["apiVersion"], manifest["kind"], manifest["metadata"]["namespace"])
        # Strict, so that a misspelt key in a user's part of the manifest is refused rather than dropped.
        return self.request("POST", f"{path}?fieldManager={MANAGER}&fieldValidation=Strict", manifest)

    def apply(self, manifest: Json) -> Json:
        metadata = manifest["metadata"]
        path = path_to(manifest["apiVersion"], manifest["kind"], metadata["namespace"], metadata["name"])
        return self.request(
            "PATCH", f"{path}?fieldManager={MANAGER}&force=true", manifest, "application/apply-patch+yaml"
        )

    def patch(self, path: str, changes: Json) -> Json:
        return self.request("PATCH", f"{path}?fieldManager={MANAGER}", changes, "application/merge-patch+json")

    def delete(self, path: str, uid: str) -> None:
        options = {"propagationPolicy": "Background", "preconditions": {"uid": uid}}
        try:
            self.request("DELETE", path, options)
        except (NotFound, Conflict):
            return

    def request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        content_type: str = "application/json",
        accept: str = "application/json",
    ) -> Json:
        """Repeats a call that met passing trouble; every write of ours is safe to repeat."""
        failures = 0
        while True:
            try:
                return self._send(method, path, body, {"Content-Type": content_type, "Accept": accept})
            except TransientError as problem:
                failures += 1
                if failures == ATTEMPTS:
                    raise
                time.sleep(pause_after(failures, problem))

    def _send(self, method: str, path: str, body: Json | None, headers: dict[str, str]) -> Json:
        headers["User-Agent"] = MANAGER
        if authorization := self.authorization():
            headers["Authorization"] = authorization
        try:
            reply = self.pool.urlopen(
                method,
                self.server + path,
                body=None if body is None else json.dumps(body).encode(),
                headers=headers,
                timeout=urllib3.Timeout(connect=5, read=30),
                retries=False,
                redirect=False,
            )
        except urllib3.exceptions.HTTPError as error:
            raise TransientError("ClusterUnavailable", f"The Kubernetes API did not answer: {error}") from None
        if reply.status == 429 or reply.status >= 500:
            asked = reply.headers.get("Retry-After", "")
            message = f"The Kubernetes API answered {reply.status}: {_message_in(reply.data)}"
            raise TransientError("ClusterUnavailable", message, float(asked) if asked.isdecimal() else 0.0)
        if reply.status >= 300:
            refusal = {404: NotFound, 409: Conflict, 410: Expired}.get(reply.status, KubeError)
            raise refusal(reply.status, _message_in(reply.data))
        document: Json = json.loads(cut_deep_json(reply.data))
        return document


def _message_in(data: bytes) -> str:
    try:
        return str(json.loads(data)["message"])
    except (ValueError, KeyError, TypeError):
        return "no reason given"
