"""What an object's reconcile reads from the cluster. Each thing is read once, so make a new one to look again."""

from collections.abc import Iterator

from ... import settings
from ...api.names import API_VERSION
from ...documents import Json
from ...kube.client import Kube, KubeError, path_to
from ...kube.sources import Source, fetch_source
from ...problems import TransientError
from ...reasons import Trait

# Each failure takes seconds, and after so many it is the API server that is down.
MAX_FAILED_LISTS = 2

ListErrors = dict[str | None, KubeError | TransientError]


class PartlyHidden(TransientError):
    """Some watched namespaces could not be listed. Status may be read by tenants, so the message names none of them."""

    def __init__(self, kind: str, visible: list[Json], errors: ListErrors) -> None:
        super().__init__(
            "ClusterRefused",
            f"Waiting, because the operator cannot list {kind} resources in every namespace that it watches, and one "
            "of those may manage the same object. The operator's log names the namespace: give the operator its "
            "rights there again, or take it out of WATCH_NAMESPACE.",
        )
        self.visible = visible
        self.errors = errors


class ClusterCache:
    # Whether it has the Secrets that Belfry writes for objects. `belfry diff` does without them.
    shows_outputs = True

    def __init__(self, kube: Kube) -> None:
        self.kube = kube
        self._secrets: dict[tuple[str, str], Source] = {}
        self._documents: dict[str, list[Json]] = {}
        self._hidden: dict[str, ListErrors] = {}
        self._failed_lists = 0

    def secret(self, namespace: str, name: str) -> Source:
        if (namespace, name) not in self._secrets:
            self._secrets[namespace, name] = fetch_source(self.kube, "Secret", namespace, name)
        return self._secrets[namespace, name]

    def output(self, namespace: str, name: str) -> Source | None:
        """A Secret that Belfry makes if it is missing."""
        try:
            return self.secret(namespace, name)
        except TransientError as problem:
            if problem.has(Trait.NO_SOURCE):
                return None
            raise

    def documents(self, kind: str) -> list[Json]:
        """The resources of one kind, in every watched namespace. Raises PartlyHidden rather than return only some."""
        if kind not in self._documents:
            self._list(kind)
        if self._hidden.get(kind):
            raise PartlyHidden(kind, self._documents[kind], self._hidden[kind])
        return self._documents[kind]

    def documents_in(self, namespace: str, kind: str) -> Iterator[Json]:
        try:
            documents = self.documents(kind)
        except PartlyHidden as partly:
            if error := partly.errors.get(namespace) or partly.errors.get(None):
                raise error from None
            documents = partly.visible
        return (document for document in documents if document["metadata"]["namespace"] == namespace)

    def declarers(self, namespace: str, kind: str, name: str) -> Iterator[Json]:
        """The resources that may declare an object of this name. `belfry diff`, which asks often, narrows them down."""
        return self.documents_in(namespace, kind)

    def rivals(self, kind: str, name: str, claim: str, number: int | None) -> list[Json]:
        """As `declarers` in every namespace, with those that may have this claim or this id in their status."""
        return self.documents(kind)

    def _list(self, kind: str) -> None:
        documents: list[Json] = []
        errors: ListErrors = {}
        for namespace in settings.watched_namespaces():
            try:
                documents += list(self.kube.list(path_to(API_VERSION, kind, namespace)))
            except KubeError as refusal:
                errors[namespace] = refusal
            except TransientError as problem:
                errors[namespace] = problem
                self._failed_lists += 1
                if self._failed_lists > MAX_FAILED_LISTS:
                    raise
        self._hidden[kind], self._documents[kind] = errors, documents
