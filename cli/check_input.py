"""The resources that `belfry check` looks at, and their Secrets, from a cluster or from files."""

import argparse
from collections.abc import Container
from pathlib import Path

from belfry import settings
from belfry.api.names import API_VERSION
from belfry.documents import Json
from belfry.kube.client import Kube, KubeError, NotFound, path_to
from belfry.kube.connect import connect
from belfry.kube.kubeconfig import read_context
from belfry.kube.sources import Source
from belfry.objects.reading.cluster_cache import ClusterCache
from belfry.problems import PermanentError

from .login import login_source
from .manifests import DEFAULT_NAMESPACE, KINDS, Manifests, NoCluster, read_manifests

_LOGIN_KEYS = ("host", "token", "username", "password")


class CheckInput(ClusterCache):
    is_live = True

    def __init__(self, kube: Kube, resources: list[Json]) -> None:
        super().__init__(kube)
        self.resources = resources
        # By file or document: why it was passed over.
        self.unreadable: dict[str, str] = {}

    def documents(self, kind: str) -> list[Json]:
        return [document for document in self.resources if document["kind"] == kind]

    def connection_secret(self, namespace: str, name: str) -> Source:
        return self.secret(namespace, name)

    def describe(self, document: Json) -> str:
        return f"{document['kind']} {document['metadata']['namespace']}/{document['metadata']['name']}"


class Files(CheckInput):
    is_live = False

    def __init__(self, manifests: Manifests, login: argparse.Namespace) -> None:
        super().__init__(NoCluster(), [each.document for each in manifests.resources])
        self.unreadable = {str(place): why for place, why in manifests.unreadable}
        self._login = login
        self._files = {each.document["metadata"]["uid"]: each.place.file for each in manifests.resources}
        self._secrets = {key[1:]: source for key, source in manifests.sources.items() if key[0] == "Secret"}

    def secret(self, namespace: str, name: str) -> Source:
        if (namespace, name) not in self._secrets:
            raise PermanentError("SecretMissing", f'Secret "{name}" is not in the files. Add it, or check the cluster.')
        return self._secrets[namespace, name]

    def connection_secret(self, namespace: str, name: str) -> Source:
        if (namespace, name) not in self._secrets:
            try:
                data = login_source(self._login).data
            except PermanentError as problem:
                raise PermanentError(
                    problem.reason, f'Secret "{name}" is not in the files. {problem.message}'
                ) from None
            self._secrets[namespace, name] = Source("Secret", name, {key: data[key] for key in _LOGIN_KEYS})
        return self._secrets[namespace, name]

    def describe(self, document: Json) -> str:
        return f"{self._files[document['metadata']['uid']]}: {document['kind']} {document['metadata']['name']}"


def open_cluster(options: argparse.Namespace, cure: str) -> tuple[Kube, str]:
    """The client, and the kubeconfig's namespace."""
    paths = options.kubeconfig or settings.text("KUBECONFIG", "~/.kube/config")
    context = read_context(paths, options.context, cure=cure)
    return connect(context.cluster, context.user), context.namespace or DEFAULT_NAMESPACE


def list_resources(kube: Kube, namespace: str | None, labels: str = "", needed: Container[str] = KINDS) -> list[Json]:
    """A kind that is not `needed` is passed over if this user may not list it."""
    resources: list[Json] = []
    for kind in KINDS:
        try:
            resources += kube.list(path_to(API_VERSION, kind, namespace), labels=labels)
        except NotFound:
            continue  # The old operator has fewer kinds.
        except KubeError as refusal:
            message = f"Kubernetes refused to list {kind}: {refusal.message}. Log in as someone who may."
            # Rights are checked before existence, and the old operator's roles name only its own kinds.
            if refusal.status != 403 or (kind in needed and _is_served(kube, kind)):
                raise PermanentError("ClusterRefused", message) from None
    return resources


def read_cluster(options: argparse.Namespace) -> CheckInput:
    kube, own_namespace = open_cluster(options, "Set KUBECONFIG or --context, or name a folder.")
    return CheckInput(
        kube, list_resources(kube, None if options.all_namespaces else options.namespace or own_namespace)
    )


def read_files(paths: list[Path], login: argparse.Namespace) -> CheckInput:
    files = Files(read_manifests(paths, DEFAULT_NAMESPACE), login)
    if files.unreadable and not files.resources:
        file, why = next(iter(files.unreadable.items()))
        raise PermanentError("Unreadable", f"{file}: {why}")
    return files


def _is_served(kube: Kube, kind: str) -> bool:
    return any(resource["kind"] == kind for resource in (kube.get(f"/apis/{API_VERSION}") or {}).get("resources", []))
