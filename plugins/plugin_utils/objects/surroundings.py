"""What an object's reconcile reads from the cluster. Each thing is read once, so make a new one to look again."""

from collections.abc import Iterator

from .. import settings
from ..api.names import API_VERSION
from ..documents import Json
from ..kube.client import Kube, path_to
from ..kube.sources import Source, fetch_source


class Surroundings:
    def __init__(self, kube: Kube) -> None:
        self.kube = kube
        self._secrets: dict[tuple[str, str], Source] = {}
        self._documents: dict[str, list[Json]] = {}

    def secret(self, namespace: str, name: str) -> Source:
        if (namespace, name) not in self._secrets:
            self._secrets[namespace, name] = fetch_source(self.kube, "Secret", namespace, name)
        return self._secrets[namespace, name]

    def documents(self, kind: str) -> list[Json]:
        """The resources of one kind, in every watched namespace."""
        if kind not in self._documents:
            paths = (path_to(API_VERSION, kind, namespace) for namespace in settings.watched_namespaces())
            self._documents[kind] = [document for path in paths for document in self.kube.list(path)]
        return self._documents[kind]

    def documents_in(self, namespace: str, kind: str) -> Iterator[Json]:
        return (document for document in self.documents(kind) if document["metadata"]["namespace"] == namespace)
