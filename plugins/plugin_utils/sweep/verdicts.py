"""Not planning a resource again while nothing has changed that its last plan read.

A plan that ends in Ready depends only on the resource and on the answers to its questions. So the sweep notes the
questions, and a digest of the answers. While both the resource and that digest stay the same, so would the plan.
A plan that reads anything which is not noted here gets no verdict, and is made in every sweep.

Answers can quote a Secret's value, so only their digests are stored, and those are keyed with the connection's login.
"""

import contextlib
import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ..api.objects import ENDPOINTS, name_field
from ..documents import Json
from ..kube.client import Kube, KubeError
from ..kube.resource import Resource
from ..kube.sources import Source
from ..objects.reading.awx_reader import AwxReader
from ..objects.reading.cluster_cache import ClusterCache
from ..problems import Problem
from .bulk_reader import BulkAwxReader, state_of
from .cache import SweepCache
from .objects_client import SweepAwx

T = TypeVar("T")
_SERVER = "server"


class Verdicts:
    """For one connection in one sweep. A question is the JSON of a method of `_read` and its arguments."""

    def __init__(
        self, awx: SweepAwx, reader: BulkAwxReader, cluster: ClusterCache, cache: SweepCache, key: str
    ) -> None:
        self.awx = awx
        self.bulk_reader = reader
        self.cluster = cluster
        self._cache = cache
        self._key = hashlib.blake2b(key.encode()).digest()
        # By question: this sweep's answer, and its digest.
        self._answers: dict[str, tuple[Any, str]] = {}
        # The questions of the plan that is being made, or None once it has read something else.
        self._asked: dict[str, str] | None = None
        self._noting = _NotingReader(self), _NotingCluster(self)
        self._general_digests: dict[str, str] = {}

    def catch_up(self) -> None:
        """Call it first. Plans share what is general to the server, so any change of that ends every verdict."""
        cache = self._cache
        if cache.standing.is_large:
            cache.standing.follow(self.awx)
            cache.catch_up(self.awx)
        with contextlib.suppress(Problem):
            for request in cache.premises.keys() - {_SERVER}:
                self.awx.get_briefly(*json.loads(request))
        if not cache.premises.items() <= self._premises().items():
            cache.verdicts.clear()
            cache.standing.answers.clear()
            cache.standing.endpoints.clear()
            cache.premises.clear()

    def stands_for(self, resource: Resource) -> bool:
        version, digest, questions = self._cache.verdicts.get(resource.uid) or ("", "", [])
        if version != resource.version:
            return False
        try:
            return digest == self._joined(map(self._digest_now, questions))
        except (Problem, KubeError):
            # The plan meets the same trouble, and knows what it means.
            return False

    @contextlib.contextmanager
    def noting(self) -> Iterator[tuple[AwxReader, ClusterCache]]:
        """Gives what one plan has to read through."""
        self._asked, strays = {}, self.awx.stray_requests
        yield self._noting
        if self.awx.stray_requests != strays:
            self.give_up()

    def keep(self, resource: Resource) -> None:
        """Call it if the plan that was noted last has found the resource Ready, and left its status as it was."""
        if self._asked is not None and resource.kind in ENDPOINTS:
            self._cache.premises |= self._premises()
            self._cache.verdicts[resource.uid] = resource.version, self._joined(self._asked.values()), [*self._asked]

    def give_up(self) -> None:
        """The plan that is being made gets no verdict."""
        self._asked = None

    def ask(self, *words: object) -> Any:
        question = json.dumps(words)
        try:
            answer, digest = self._answer(question)
        except BaseException:
            self.give_up()
            raise
        if self._asked is not None:
            self._asked[question] = digest
        return answer

    def _digest_now(self, question: str) -> str:
        standing = self._cache.standing.answers.get(question)
        return standing[0] if standing else self._answer(question)[1]

    def _answer(self, question: str) -> tuple[Any, str]:
        if question not in self._answers:
            method, *arguments = json.loads(question)
            with self.awx.accounted_for():
                answer, essence = self._read(method, *arguments)
            self._answers[question] = answer, self._digest(essence)
            if method in ("by_id", "named", "children"):
                self._cache.standing.keep(question, arguments[0], self._answers[question][1], answer)
        return self._answers[question]

    def _read(self, method: str, *arguments: Any) -> tuple[Any, object]:
        """The answer, and something in JSON's terms that differs whenever it does."""
        reader = self.bulk_reader
        if method == "secret":
            secret = self.cluster.secret(*arguments)
            return secret, (secret.uid, secret.version)
        if method == "documents":
            documents = self.cluster.documents(*arguments)
            return documents, [(each["metadata"]["uid"], each["metadata"]["resourceVersion"]) for each in documents]
        if method == "confirms":
            return (is_confirmed := self._cache.confirms(self.awx, *arguments)), is_confirmed
        if method == "by_id":
            rows = [row] if (row := reader.by_id(arguments[0], arguments[2])) else []
        elif method == "named":
            rows = reader.named(arguments[0], arguments[2], arguments[1])
        else:
            rows = getattr(reader, method)(*arguments)
        # Rows lose their links in some reads and keep them in others.
        return rows, [{**row, "related": None} for row in rows]

    def _premises(self) -> dict[str, str]:
        digests, answers = self._general_digests, self.awx.server.answers
        digests[_SERVER] = f"{answers.get('prefix')} {answers.get('version')}"
        for request in self.awx.general.keys() - digests.keys():
            digests[request] = self._digest(self.awx.general[request])
        return digests

    def _digest(self, value: object) -> str:
        return self._joined([json.dumps(value, check_circular=False)])

    def _joined(self, texts: Iterable[str]) -> str:
        return hashlib.blake2b(" ".join(texts).encode(), key=self._key, digest_size=12).hexdigest()


class _NotingReader(AwxReader):
    def __init__(self, verdicts: Verdicts) -> None:
        super().__init__(verdicts.awx)
        self._verdicts = verdicts

    def named(self, endpoint: str, name: str, key: str = "") -> list[Json]:
        return list(self._verdicts.ask("named", endpoint, key or name_field(endpoint), name))

    def by_id(self, endpoint: str, number: int) -> Json | None:
        return next(iter(self._verdicts.ask("by_id", endpoint, "id", number)), None)

    def some(self, endpoint: str) -> list[Json]:
        return list(self._verdicts.ask("some", endpoint))

    def children(self, endpoint: str, parent_field: str, parent: int) -> list[Json]:
        return list(self._verdicts.ask("children", endpoint, parent_field, parent))

    def having(self, endpoint: str, key: str, value: int | str) -> list[Json]:
        return list(self._verdicts.ask("having", endpoint, key, value))

    def detail(self, endpoint: str, row: Json, relation: str, expected: T, read: Callable[[], T]) -> T:
        if self._verdicts.ask("confirms", endpoint, row["id"], relation, state_of(row, relation, expected)):
            return expected
        self._verdicts.give_up()
        return self._verdicts.bulk_reader.detail(endpoint, row, relation, expected, read)


class _NotingCluster(ClusterCache):
    def __init__(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts

    @property
    def kube(self) -> Kube:  # type: ignore[override]
        self._verdicts.give_up()
        return self._verdicts.cluster.kube

    def secret(self, namespace: str, name: str) -> Source:
        secret: Source = self._verdicts.ask("secret", namespace, name)
        return secret

    def documents(self, kind: str) -> list[Json]:
        documents: list[Json] = self._verdicts.ask("documents", kind)
        return documents
