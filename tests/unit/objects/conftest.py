"""The object logic and the real awx.awx modules, against the simulator and an in-memory API server.

With OBJECTS_AWX_HOST and OBJECTS_AWX_TOKEN set, the same tests use that AWX, and remove what they made.
"""

import base64
import itertools
import os
import tempfile
import time
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from belfry import metrics
from belfry.api.names import API_VERSION, FINALIZER, NUDGE_ANNOTATION
from belfry.api.objects import ENDPOINTS, name_field
from belfry.awx.client import Awx as Client
from belfry.conditions import condition_in
from belfry.documents import timestamp
from belfry.kube.client import path_to
from belfry.objects.executing import retry
from belfry.objects.executing.progress import Progress
from belfry.sweep import objects as sweep_module

from tests.simulator import SERVERS, Simulator
from tests.support import eda
from tests.support.awx import Awx
from tests.support.diffs import log_in_to_read, run_diff
from tests.support.fake_kube import FakeKube
from tests.support.platform import Platform
from tests.support.roles import run_role

REAL_HOST = os.environ.get("OBJECTS_AWX_HOST")
IS_REAL = bool(REAL_HOST or eda.REAL_HOST)


class Cluster:
    """Plays the runtime: reconciles what has changed, keeps the finalizer, and counts the Ansible runs."""

    def __init__(self):
        self.kube = FakeKube()
        self.runs = 0
        self._seen = {}
        self._seconds = itertools.count()

    def secret(self, name, namespace="team", **data):
        encoded = {key: base64.b64encode(value.encode()).decode() for key, value in data.items()}
        path = path_to("v1", "Secret", namespace, name)
        if path in self.kube.objects:
            self.kube.patch(path, {"data": encoded})
        else:
            metadata = {"name": name, "namespace": namespace, "uid": str(uuid.uuid4())}
            self.kube.add({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": encoded})

    def add(self, manifest):
        created = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._seconds))
        metadata = {"uid": str(uuid.uuid4()), "creationTimestamp": f"{created:%Y-%m-%dT%H:%M:%SZ}"}
        spec = {"connection_secret": "awx-access"} | manifest["spec"]
        document = {"apiVersion": API_VERSION, **manifest, "metadata": metadata | manifest["metadata"], "spec": spec}
        return Handle(self, self.kube.add(document))

    def declare(self, kind, title, /, **spec):
        """Adds the resource and reconciles it."""
        handle = self.add({"kind": kind, "metadata": {"name": title}, "spec": spec})
        self.reconcile()
        return handle

    def reconcile(self):
        for path, document in list(self.kube.objects.items()):
            metadata = document["metadata"]
            trigger = (metadata["uid"], metadata["generation"], metadata.get("annotations", {}).get(NUDGE_ANNOTATION))
            if document["apiVersion"] == API_VERSION and self._seen.get(path) != trigger:
                self._seen[path] = trigger
                self._run(path, document)

    def _run(self, path, document):
        self.runs += 1
        is_deleting = "deletionTimestamp" in document["metadata"]
        self.kube.patch(path, {"metadata": {"finalizers": [FINALIZER]}})
        wait_seconds = run_role(self.kube, document)
        if wait_seconds and not is_deleting:
            self._run(path, document)
        elif is_deleting and not wait_seconds:
            del self.kube.objects[path]

    def restart(self):
        self._seen.clear()
        self.reconcile()

    def sweep(self):
        done = sweep_module.sweep_objects(self.kube)
        assert not [line for line in done if "Unexpected" in line]
        self.reconcile()
        return done

    def sweep_until(self, predicate):
        self.reconcile()
        deadline = time.monotonic() + (300 if IS_REAL else 30)
        while not predicate():
            statuses = [(path, each.get("status", {})) for path, each in self.kube.objects.items()]
            unready = {at: s.get("message") for at, s in statuses if condition_in(s, "Ready").get("status") == "False"}
            assert time.monotonic() < deadline, "\n".join(map(str, unready.items()))
            assert "InternalError" not in [condition_in(s, "Ready").get("reason") for _, s in statuses], unready
            time.sleep(1 if IS_REAL else 0.05)
            self.sweep()


class Handle:
    def __init__(self, cluster, document):
        self._cluster = cluster
        self._uid = document["metadata"]["uid"]
        self.path = path_to(API_VERSION, document["kind"], *map(document["metadata"].get, ("namespace", "name")))
        self.endpoint = ENDPOINTS.get(document["kind"])

    document = property(lambda self: self._cluster.kube.objects[self.path])
    exists = property(lambda self: self.path in self._cluster.kube.objects)
    status = property(lambda self: self.document.get("status", {}))
    message = property(lambda self: self.status["message"])
    reason = property(lambda self: condition_in(self.status, "Ready")["reason"])
    ready = property(lambda self: self.holds("Ready"))
    id = property(lambda self: self.status.get("id") or pytest.fail(self.message))
    url = property(lambda self: f"{self.endpoint}/{self.id}/")

    def holds(self, condition):
        return condition_in(self.status, condition).get("status") == "True"

    def events(self, reason):
        mine = (event for event in self._cluster.kube.events if event["involvedObject"]["uid"] == self._uid)
        return [event["message"] for event in mine if event["reason"] == reason]

    def edit(self, reconcile=True, **spec):
        """Replaces these fields. None takes one out."""
        self._cluster.kube.patch(self.path, {"spec": {}})
        self.document["spec"] = {
            key: value for key, value in (self.document["spec"] | spec).items() if value is not None
        }
        if reconcile:
            self._cluster.reconcile()

    def delete(self, since=None, *, reconcile=True):
        if not self.document["metadata"].get("finalizers"):
            del self._cluster.kube.objects[self.path]
            return
        self._cluster.kube.patch(self.path, {"metadata": {"deletionTimestamp": since or timestamp()}, "spec": {}})
        if reconcile:
            self._cluster.reconcile()


@pytest.fixture
def name():
    return f"unit-{uuid.uuid4().hex[:8]}"


@pytest.fixture
def server():
    """Which server is simulated: a key of SERVERS. Parametrize it, or override it in a file."""
    return os.environ.get("OBJECTS_SERVER", "awx")


@pytest.fixture
def simulator(server):
    if REAL_HOST:
        pytest.skip("needs the simulator")
    with Simulator(speed=50, **SERVERS[server]) as running:
        yield running


@pytest.fixture
def awx(request, name):
    if not REAL_HOST:
        running = request.getfixturevalue("simulator")
        has_gateway = "gateway" in SERVERS[request.getfixturevalue("server")]
        yield (Platform if has_gateway else Awx)(running.url, running.token)
        return
    real = Awx(REAL_HOST, os.environ["OBJECTS_AWX_TOKEN"])
    yield real
    unlisted = ("settings", "authenticators", "role_bindings", *({"role_definitions"} - real.get("").keys()))
    for endpoint in reversed([each for each in ENDPOINTS.values() if each not in unlisted and "/" not in each]):
        for row in real.items(endpoint + "/", **{f"{name_field(endpoint)}__startswith": name}):
            leave = ("PATCH", {"node_state": "deprovisioning"}) if endpoint == "instances" else ("DELETE", None)
            real.request(leave[0], f"{endpoint}/{row['id']}/", leave[1])


@pytest.fixture
def org(awx, name):
    awx.post("organizations/", {"name": name})
    return name


@pytest.fixture
def cluster(awx, monkeypatch, tmp_path):
    monkeypatch.setenv("WATCH_NAMESPACE", "team,other")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(metrics, "FOLDER", tmp_path / "metrics")
    monkeypatch.setattr(sweep_module, "Snapshot", lambda kube: kube)
    fake = Cluster()
    fake.secret("awx-access", **awx.secret_data())
    return fake


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(retry, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setattr("belfry.sweep.objects_pass.MAX_PAUSE_SECONDS", 0)
    monkeypatch.setattr("belfry.awx.client.pause_after", lambda *_: 0)


@pytest.fixture
def writes(monkeypatch):
    """What the operator has sent to AWX other than reads, as (method, path, body)."""
    sent, exchange = [], Client.exchange

    def recording(self, method, path, body, **options):
        if method != "OPTIONS":
            sent.append((method, path, body))
        return exchange(self, method, path, body, **options)

    monkeypatch.setattr(Client, "exchange", recording)
    return sent


class Killed(BaseException):
    """The operator's pod has died."""


@pytest.fixture
def write_by_write(cluster, monkeypatch):
    """Reconciles, killing the operator after each write to AWX. Yields after each, and ends when none is left."""

    def reconcile():
        exchange = Client.exchange

        def dying(self, *arguments, **options):
            exchange(self, *arguments, **options)
            raise Killed

        for _ in range(300):
            with monkeypatch.context() as patch:
                patch.setattr(Client, "exchange", dying)
                try:
                    cluster.restart()
                except Killed:
                    pass
                else:
                    return
            yield
        pytest.fail("The writes never end.")

    return reconcile


@pytest.fixture
def cut_at(cluster, monkeypatch):
    """Reconciles, and kills the operator around a request to AWX or the cluster. False if it ended first."""

    def reconcile(moment):
        moments, send = itertools.count(), Client._send

        def pass_moment():
            if next(moments) == moment:
                raise Killed

        def sending(self, *arguments):
            reply = send(self, *arguments)
            pass_moment()
            return reply

        with monkeypatch.context() as patch:
            patch.setattr(Client, "_send", sending)
            patch.setattr(cluster.kube, "interfere", pass_moment)
            try:
                cluster.restart()
            except Killed:
                return True
        return False

    return reconcile


@pytest.fixture
def plan_files(monkeypatch):
    """The text of each plan's file, whenever it is saved."""
    texts, save = [], Progress.save

    def saving(self, file):
        save(self, file)
        texts.append(Path(file).read_text())

    monkeypatch.setattr(Progress, "save", saving)
    return texts


@pytest.fixture
def template(cluster, name):
    """Declares a job template on the demo project."""

    def declare(title=name, /, **spec):
        basics = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
        return cluster.declare("JobTemplate", title, **basics | spec)

    return declare


@pytest.fixture
def names_at(awx):
    return lambda path: [row.get("name") or row.get("username") or row["hostname"] for row in awx.items(path)]


@pytest.fixture
def diff(awx, tmp_path, monkeypatch):
    log_in_to_read(awx, tmp_path, monkeypatch)
    return lambda after, before=None, *options: run_diff(tmp_path, after, before, *options)


@pytest.fixture
def applied(cluster):
    """Has the operator apply these manifests, and returns them."""

    def apply(*documents):
        for each in documents:
            if each["kind"] == "Secret":
                cluster.secret(each["metadata"]["name"], **each["stringData"])
        handles = [cluster.add(each) for each in documents if each["kind"] != "Secret"]
        cluster.sweep_until(lambda: all(handle.ready for handle in handles))
        return list(documents)

    return apply
