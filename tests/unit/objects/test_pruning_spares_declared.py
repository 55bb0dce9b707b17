"""Whatever happens to the cluster, `unmanaged: Delete` deletes no object that Git declares.

Each mishap is played with random objects, order and timing. Each is also played without the guard that it is about,
and must then lose an object, which shows that the series can fail and that every guard is needed.
"""

import contextlib
import copy
import os
import random
import tempfile

import pytest
from belfry.api.objects import ENDPOINTS
from belfry.kube.client import KubeError
from belfry.objects.executing import pruning as executing
from belfry.objects.kinds.pruning import candidates, plan, watch
from belfry.objects.planning import planner
from belfry.objects.reading.cluster_cache import ClusterCache, PartlyHidden

from tests.support.pruning import STEP_SECONDS, Clock, confirm, storing_secrets

KINDS = ["WorkflowTemplate", "AnsibleInventory", "AnsibleTeam"]
# In sweeps: how long an object must be undeclared, and a time in which it would surely have gone.
GRACE, LONG = 3, 6
MAX_OBJECTS = 3
SEEDS = range(int(os.environ.get("PRUNING_SEEDS", "1")))


class DeclaredObjectGone(Exception):
    pass


class World:
    """An AWX, what Git declares in it, and the operator that prunes."""

    def __init__(self, cluster, awx, name, monkeypatch, seed):
        self.awx, self.name, self.monkeypatch = awx, name, monkeypatch
        self.random, self.clock = random.Random(seed), Clock(monkeypatch)
        self._new_cluster = type(cluster)
        self.cluster, self.second, self._second_folder = self.new_cluster(), None, tempfile.mkdtemp()
        prune = {"kinds": KINDS, "after_seconds": GRACE * STEP_SECONDS - 1, "max_objects": MAX_OBJECTS}
        self.spec = {"unmanaged": "Delete", "prune": prune}
        self.organization = self.cluster.declare("AnsibleOrganization", name, **self.spec)
        # By an object's address in AWX: its manifest, and its resource.
        self.git, self.resources, self._count = {}, {}, 0
        for _ in range(MAX_OBJECTS):
            self.declare()

    def new_cluster(self):
        cluster = storing_secrets(self._new_cluster())
        for namespace in ("team", "other", "far"):
            cluster.secret("awx-access", namespace, **self.awx.secret_data())
        return cluster

    def manifest(self, namespace="other"):
        self._count += 1
        metadata = {"name": f"{self.name}-{self._count}", "namespace": namespace}
        return {"kind": self.random.choice(KINDS), "metadata": metadata, "spec": {"organization": self.name}}

    def declare(self):
        manifest = self.manifest()
        resource = self.cluster.add(manifest)
        self.cluster.reconcile()
        self.git[resource.url], self.resources[resource.url] = manifest, resource
        return resource.url

    def by_hand(self, manifest):
        body = {"name": manifest["metadata"]["name"], "organization": self.organization.id}
        endpoint = ENDPOINTS[manifest["kind"]]
        return f"{endpoint}/{self.awx.post(f'{endpoint}/', body)['id']}/"

    def any_object(self):
        return self.random.choice(sorted(self.resources))

    def remove(self, url):
        self.resources.pop(url).delete()

    def apply(self, url, *, reconcile=True):
        self.resources[url] = self.cluster.add(self.git[url])
        if reconcile:
            self.cluster.reconcile()

    def exists(self, url):
        reply = self.awx.request("GET", url)
        return reply.status_code == 200 and not reply.json().get("pending_deletion")

    @contextlib.contextmanager
    def at_second_operator(self):
        self.second = self.second or self.new_cluster()
        with self.monkeypatch.context() as patch:
            patch.setenv("WATCH_NAMESPACE", "far")
            patch.setattr(tempfile, "tempdir", self._second_folder)
            yield self.second

    def wait(self, sweeps, *, with_second=True):
        for _ in range(sweeps):
            self.clock.advance()
            self.cluster.sweep()
            if gone := [url for url in self.git if not self.exists(url)]:
                raise DeclaredObjectGone(gone)
            if self.second and with_second:
                with self.at_second_operator() as second:
                    second.sweep()


def cluster_is_rebuilt(world):
    world.cluster, world.resources = world.new_cluster(), {}
    order = world.random.sample(sorted(world.git), len(world.git))
    order.insert(world.random.randrange(len(order)), None)
    for url in order:
        if url is None:
            world.organization = world.cluster.declare("AnsibleOrganization", world.name, **world.spec)
            world.wait(LONG)
        else:
            world.apply(url)
            world.wait(world.random.randrange(2))


def namespace_is_lost(world):
    world.declare()
    lost = sorted(world.resources)
    for url in lost:
        world.remove(url)
    world.wait(LONG)
    for url in lost:
        world.apply(url)


def namespace_is_rebuilt_as_the_manual_says(world):
    with world.monkeypatch.context() as patch:
        patch.setenv("BELFRY_REBUILDING", "true")
        world.remove(url := world.any_object())
        world.wait(LONG)
        world.apply(url)


def namespace_cannot_be_read(world):
    kind = world.git[world.any_object()]["kind"].lower()[:-1]
    part = world.random.choice(["/namespaces/other/", f"/namespaces/other/{kind}"])
    world.cluster.kube.refusals[part] = KubeError(403, "forbidden")
    world.wait(LONG)
    world.cluster.kube.refusals.clear()


def namespace_is_no_longer_watched(world):
    with world.monkeypatch.context() as patch:
        patch.setenv("WATCH_NAMESPACE", "team")
        world.wait(LONG)


def rename_is_under_way(world):
    world.remove(url := world.any_object())
    old = world.git[url]
    spec = old["spec"] | {"previous_names": [old["metadata"]["name"]]}
    stuck = world.random.choice([{"suspend": True}, {"connection_secret": "not-there-yet"}])
    world.git[url] = world.manifest() | {"kind": old["kind"], "spec": spec | stuck}
    world.apply(url)
    world.wait(LONG)
    world.git[url]["spec"] = spec
    world.resources[url].edit(suspend=None, connection_secret="awx-access")


def resource_moves(world, meanwhile=lambda: None):
    world.remove(url := world.any_object())
    world.wait(1)
    meanwhile()
    world.wait(world.random.randrange(1, GRACE))
    metadata = world.git[url]["metadata"]
    metadata["namespace"] = "team" if metadata["namespace"] == "other" else "other"
    world.apply(url)


def clock_jumps(world):
    def jump():
        world.clock.now += STEP_SECONDS
        world.wait(1)
        world.clock.now += STEP_SECONDS

    world.remove(url := world.any_object())
    world.wait(1)
    jump()
    world.wait(1)
    world.apply(url)
    world.wait(1)
    resource_moves(world, lambda: setattr(world.clock, "now", world.clock.now + world.random.choice([-9e5, 9e7])))


def cluster_is_restored(world):
    backup = copy.deepcopy(world.cluster.kube.objects)
    url = world.declare()
    world.wait(world.random.randrange(3, 5))
    world.cluster.kube.objects = backup
    world.cluster.restart()
    world.wait(LONG)
    world.apply(url)


def awx_is_restored(world):
    """The backup has the object under another id, and the resource is paused until someone has checked."""
    resource = world.resources.pop(url := world.any_object())
    manifest = world.git.pop(url)
    world.awx.patch(url, {"name": f"{world.name}-gone-{world.random.random()}"})
    world.awx.delete(url)
    url = world.by_hand(manifest)
    world.git[url], world.resources[url] = manifest, resource
    resource.edit(suspend=True)
    world.wait(LONG)
    resource.edit(suspend=None)


def second_operator_declares(world):
    """It adopts an object without a write, and is later away for longer than the grace."""
    manifest = world.manifest("far")
    url = world.by_hand(manifest)
    world.git[url] = manifest
    with world.at_second_operator() as second:
        resource = second.add(manifest)
        second.reconcile()
    world.wait(world.random.randrange(2, 4))
    world.wait(LONG, with_second=False)
    resource.delete()
    world.awx.delete(url)
    del world.git[url]


def resource_comes_at_the_last_moment(world):
    manifest = world.manifest()
    url, create = world.by_hand(manifest), world.cluster.kube.create

    def arrive(document):
        if document["kind"] == "Secret" and url not in world.git:
            world.git[url] = manifest
            world.apply(url, reconcile=False)
        return create(document)

    with world.monkeypatch.context() as patch:
        patch.setattr(world.cluster.kube, "create", arrive)
        world.wait(LONG)
    assert url in world.git


def _what_is_visible(cache, kind, documents=ClusterCache.documents):
    try:
        return documents(cache, kind)
    except PartlyHidden as partly:
        return partly.visible


# Each guard: the mishap that needs it, and what takes it out.
GUARDS = {
    "confirmation": (cluster_is_rebuilt, watch, "_was_just_turned_on", lambda _: True),
    "max_objects": (namespace_is_lost, plan, "_are_too_many", lambda *_: False),
    "rebuilding": (namespace_is_rebuilt_as_the_manual_says, plan, "_check_not_rebuilding", lambda: None),
    "whole lists": (namespace_cannot_be_read, ClusterCache, "documents", _what_is_visible),
    "same namespaces": (namespace_is_no_longer_watched, watch, "digest", lambda *_: "same"),
    "previous names": (rename_is_under_way, candidates, "previous_names", lambda _: []),
    "after_seconds": (resource_moves, plan, "has_passed", lambda _: True),
    "two clocks": (clock_jumps, watch, "_clocks_agree", lambda *_: True),
    "heartbeat": (cluster_is_restored, watch, "_is_short", lambda _: True),
    "namesakes": (awx_is_restored, candidates, "names_for", lambda _: set()),
    "notice is removed": (second_operator_declares, planner, "deadline_in", lambda _: None),
    "removal is heeded": (second_operator_declares, watch, "_reclaimed", lambda *_: set()),
    "last look": (resource_comes_at_the_last_moment, executing, "check_still_due", lambda *_: None),
}
MISHAPS = list(dict.fromkeys(mishap for mishap, *_ in GUARDS.values()))


@pytest.fixture
def world(cluster, awx, name, monkeypatch, no_pauses):
    return lambda seed: World(cluster, awx, name, monkeypatch, seed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mishap", MISHAPS, ids=lambda mishap: mishap.__name__)
def test_declared_objects_outlast_a_mishap(world, mishap, seed):
    mishap(world(seed))


@pytest.mark.parametrize("seed", SEEDS)
def test_declared_objects_outlast_a_series_and_a_stray_still_goes(world, seed):
    made = world(seed)
    for mishap in made.random.sample(MISHAPS, 5):
        mishap(made)
        made.wait(1)
    stray = made.by_hand(made.manifest())
    made.clock.advance(10 * STEP_SECONDS)
    made.wait(1)
    confirm(made.cluster, made.organization)
    made.wait(LONG)
    assert (made.exists(stray), made.organization.reason) == (False, "InSync")


@pytest.mark.parametrize("guard", GUARDS)
def test_declared_object_goes_without_the_guard(world, monkeypatch, guard):
    mishap, *replacement = GUARDS[guard]
    monkeypatch.setattr(*replacement)
    if guard in ("previous names", "namesakes"):
        # The last look goes by names too.
        monkeypatch.setattr(executing, "names_for", candidates.names_for)
    with pytest.raises(DeclaredObjectGone):
        mishap(world(0))
