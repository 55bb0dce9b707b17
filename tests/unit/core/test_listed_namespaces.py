"""What an operator with a list of namespaces does when one of them goes, or comes back."""

import pytest
from belfry.kube.client import KubeError, NotFound
from belfry.problems import PermanentError
from belfry.sweep.listed_namespaces import ACCESS_REVIEWS, ListedNamespaces, watchable

from tests.support.fake_kube import FakeKube

LISTED = ["shop", "blog", "wiki"]


class Cluster(FakeKube):
    """A Role goes with its namespace, and nothing can be made in one that is terminating."""

    def __init__(self):
        super().__init__()
        self.namespaces = {name: {} for name in LISTED}
        self.granted = set(LISTED)
        self.anchors = {}

    def remove(self, name, *, terminating=False):
        self.granted.discard(name)
        self.anchors.pop(name, None)
        if terminating:
            self.namespaces[name] = {"deletionTimestamp": "2026-01-01T00:00:00Z"}
        else:
            del self.namespaces[name]

    def _answer(self, method, path, body):
        if path == ACCESS_REVIEWS:
            return {"status": {"allowed": body["spec"]["resourceAttributes"]["namespace"] in self.granted}}
        name, _, inside = path.rpartition("/namespaces/")[2].partition("/")
        if inside and (name not in self.granted or (method == "PATCH" and self.namespaces.get(name) != {})):
            raise KubeError(403, "forbidden")
        if method == "PATCH":
            self.anchors[name] = body["metadata"]
        if (metadata := (self.anchors if inside else self.namespaces).get(name)) is None:
            raise NotFound(404, "not found")
        return {"metadata": metadata}


@pytest.fixture
def cluster():
    return Cluster()


@pytest.fixture
def start(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("BELFRY_NAMESPACE", "ops")
    return lambda: ListedNamespaces(cluster, LISTED, watchable(cluster, LISTED), tmp_path / "variables")


def published(operator):
    operator.publish()
    return [line.partition("=")[2] for line in operator.file.read_text().splitlines()]


@pytest.mark.parametrize("terminating", [False, True])
def test_the_anchor_moves_when_its_namespace_is_deleted(cluster, start, terminating):
    operator = start()
    assert published(operator) == ["shop,blog,wiki", "shop/belfry"]

    cluster.remove("shop", terminating=terminating)

    assert published(operator) == ["blog,wiki", "blog/belfry"]
    assert ([*cluster.anchors], operator.regained()) == (["blog"], [])


def test_the_operator_starts_without_a_deleted_namespace_and_takes_it_up_once_it_has_its_role(cluster, start):
    cluster.remove("shop")
    operator = start()
    assert (operator.watched, published(operator)) == (["blog", "wiki"], ["blog,wiki", "blog/belfry"])

    cluster.namespaces["shop"] = {}
    assert operator.regained() == []
    cluster.granted.add("shop")
    assert operator.regained() == ["shop"]

    assert published(start()) == ["shop,blog,wiki", "blog/belfry"]
    assert [*cluster.anchors] == ["blog"]


def test_a_namespace_that_is_only_forbidden_still_counts_for_reconciles(cluster, start):
    cluster.granted.remove("shop")
    operator = start()

    assert (operator.watched, published(operator)) == (["blog", "wiki"], ["shop,blog,wiki", "blog/belfry"])


def test_losing_every_namespace_does_not_turn_into_watching_the_whole_cluster(cluster, start):
    operator = start()
    before = published(operator)
    for name in LISTED:
        cluster.remove(name)

    assert published(operator) == before
    with pytest.raises(PermanentError, match="may watch none of shop, blog, wiki"):
        start()


def test_an_anchor_from_an_earlier_start_gets_the_new_period(cluster, start, monkeypatch):
    published(start())
    monkeypatch.setenv("BELFRY_SWEEP_SECONDS", "7")
    published(start())

    assert [*cluster.anchors["shop"]["annotations"].values()] == ["7s"]
