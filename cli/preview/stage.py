"""The cluster and the AWX servers of one rehearsal, all in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from belfry.api.objects import ENDPOINTS
from belfry.awx.naming import bare_name
from belfry.documents import Json
from belfry.kube.client import Kube
from belfry.kube.sources import Source
from belfry.objects.reading.cluster_cache import ClusterCache
from belfry.objects.reading.declared import declared_name, previous_names

from ..manifests import KINDS
from .effects import RehearsedAwx
from .logins import Logins
from .overlay import Overlay
from .sources import Sources


class Stage(ClusterCache):
    """With `before`, it has the Secrets as they were before the change."""

    shows_outputs = False

    def __init__(self, kube: Kube, documents: Iterable[Json], sources: Sources, logins: Logins, *, before: bool):
        super().__init__(kube)
        self.before = before
        self._sources = sources
        self._logins = logins
        self._overlays: defaultdict[str, Overlay] = defaultdict(Overlay)
        self._by_kind: defaultdict[str, list[Json]] = defaultdict(list)
        self._removed: set[str] = set()
        self._connections: set[tuple[str, str | None]] = set()
        # By a kind and a name, a claim or an id: the resources that have or have had it, by their UIDs.
        self._index: defaultdict[tuple[str, object], dict[str, Json]] = defaultdict(dict)
        for document in documents:
            self.note(document)
            self._by_kind[document["kind"]].append(document)
            self._connections.add((document["metadata"]["namespace"], connection_name(document.get("spec") or {})))

    def documents(self, kind: str) -> list[Json]:
        return self._by_kind[kind]

    def documents_in(self, namespace: str, kind: str) -> Iterator[Json]:
        return (each for each in self._by_kind[kind] if each["metadata"]["namespace"] == namespace)

    def declarers(self, namespace: str, kind: str, name: str) -> Iterator[Json]:
        return (
            each for each in self._having(kind, name, bare_name(name)) if each["metadata"]["namespace"] == namespace
        )

    def rivals(self, kind: str, name: str, claim: str, number: int | None) -> list[Json]:
        return self._having(kind, name, claim, number)

    def has_heir(self, document: Json) -> bool:
        """Whether another resource has the claim of this one."""
        claim = document["status"]["claim"]
        others = (each for each in self._having(document["kind"], claim) if each is not document)
        return any(each["status"].get("claim") == claim for each in others)

    def note(self, document: Json) -> None:
        """Call it whenever a resource's status has changed."""
        if document["kind"] in ENDPOINTS:
            status = document.get("status") or {}
            names = (declared_name(document), *previous_names(document))
            for key in filter(None, (*names, status.get("claim"), status.get("id"))):
                self._index[document["kind"], key][document["metadata"]["uid"]] = document

    def remove(self, document: Json) -> None:
        self._by_kind[document["kind"]] = [each for each in self._by_kind[document["kind"]] if each is not document]
        self._removed.add(document["metadata"]["uid"])

    def _having(self, kind: str, *keys: object) -> list[Json]:
        found = {uid: each for key in keys for uid, each in self._index[kind, key].items()}
        return [each for uid, each in found.items() if uid not in self._removed]

    def secret(self, namespace: str, name: str) -> Source:
        key = ("Secret", namespace, name)
        if (namespace, name) in self._connections and not self._sources.in_files(key, before=self.before):
            return self._logins.secret(namespace, name, before=self.before)
        return self.source(*key)

    def source(self, kind: str, namespace: str, name: str) -> Source:
        versions = self._sources[kind, namespace, name]
        return versions.before if self.before else versions.after

    def changes(self, kind: str, namespace: str, name: str, keys: set[str]) -> bool:
        """Whether the change gives one of these keys of a Secret or a ConfigMap another value. "" stands for all."""
        before, after = self._sources[kind, namespace, name]
        if "" in keys:
            return before.version != after.version
        return any(before.optional_text(key) != after.optional_text(key) for key in keys)

    def awx(self, namespace: str, connection_secret: str) -> RehearsedAwx:
        """Logins to one AWX see each other's writes."""
        live = self._logins.client(namespace, connection_secret, before=self.before)
        return RehearsedAwx(live, self._overlays[live.connection.host])


class StagedResources(Kube):
    """The stage's resources, for code that asks the API server for them."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def get(self, path: str) -> Json | None:
        collection, _, name = path.rpartition("/")
        return next((each for each in self.list(collection) if each["metadata"]["name"] == unquote(name)), None)

    def list(self, path: str, *, labels: str = "", fields: str = "", metadata_only: bool = False) -> Iterator[Json]:
        """Ignores the selectors, which callers use only to read less."""
        namespace, plural = map(unquote, path.split("/")[-2:])
        for kind in KINDS.values():
            if kind.plural == plural:
                yield from self._stage.documents_in(namespace, kind.name)


def connection_name(spec: Json) -> str:
    spec = (spec.get("run_template") or {}).get("spec") or spec
    return str(spec.get("connection_secret") or spec.get("tower_auth_secret") or "").strip()
