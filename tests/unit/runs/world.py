"""The operator's and the runner's real code, between an in-memory API server and the AWX simulator."""

import base64
import json
import re
import time
import uuid
from types import SimpleNamespace
from urllib.parse import parse_qsl

from belfry.api.names import API_VERSION, FINISHED_LABEL, RUN_LABEL
from belfry.documents import timestamp
from belfry.kube.client import Kube, KubeError, path_to
from belfry.runner import main, mounts
from belfry.runs import inputs
from belfry.runs.plan import JOB_UID_LABEL
from belfry.runs.run import Run
from belfry.runs.status import retire
from belfry.runs.steps import jobs_named_for
from belfry.sweep.runs import sweep_runs

from tests.support.awx import Awx
from tests.support.fake_kube import FakeKube
from tests.support.roles import run_role
from tests.support.runs import make_workflow
from tests.support.tokens import token_of

LONG_AGO = "2020-01-01T00:00:00Z"
MAX_PAUSES = 600
real_sleep = time.sleep


class ApiServer:
    """Stands in for urllib3's pool, so that the real client and its subclasses run."""

    def __init__(self):
        self.store = FakeKube()
        self.refusals = []
        self.calls = []

    def refuse(self, method, path, status, message, *, after_acting=False):
        self.refusals.append((method, path, status, message, after_acting))

    def urlopen(self, method, url, body, **_):
        path, _, query = url.removeprefix("https://cluster.test").partition("?")
        self.calls.append((method, path))
        refusal = next((each for each in self.refusals if each[0] == method and re.search(each[1], path)), None)
        try:
            if not refusal or refusal[4]:
                status, answer = 200, self._answer(method, path, dict(parse_qsl(query)), json.loads(body or "{}"))
            if refusal:
                status, answer = refusal[2], {"message": refusal[3]}
        except KubeError as error:
            status, answer = error.status, {"message": error.message}
        return SimpleNamespace(status=status, headers={}, data=json.dumps(answer).encode())

    def _answer(self, method, path, query, body):
        if method == "DELETE":
            return self.store.objects.pop(path, {})
        if "force" in query:
            return self.add(body)
        if method == "POST" and body["kind"] != "Event":
            if f"{path}/{body['metadata']['name']}" in self.store.objects:
                raise KubeError(409, "exists")
            return self.add(body)
        answer = self.store.request(method, path, body)
        if "items" in answer:
            answer["items"] = [item for item in answer["items"] if _selects(query.get("labelSelector", ""), item)]
        if name := re.fullmatch(r"metadata\.name=(.*)", query.get("fieldSelector", "")):
            answer["items"] = [item for item in answer["items"] if item["metadata"]["name"] == name[1]]
        return answer

    def add(self, document):
        metadata = {"uid": str(uuid.uuid4()), "creationTimestamp": timestamp()} | document["metadata"]
        return self.store.add(document | {"metadata": metadata})


def _selects(selector, item):
    labels = item["metadata"].get("labels", {})
    if found := re.fullmatch(r"(\S+) in \((.*)\)", selector):
        return labels.get(found[1]) in found[2].split(",")
    terms = (term.partition("=") for term in filter(None, selector.split(",")))
    return all(
        labels.get(key) == value if value else (key.strip("!") in labels) != ("!" in key) for key, _, value in terms
    )


def _as_host(pod):
    metadata = {"labels": {}} | pod["metadata"]
    return {f"k8s_{key}": metadata[key] for key in ("name", "uid", "labels")} | {"k8s_status": pod.get("status", {})}


class World:
    def __init__(self, simulator, folder, monkeypatch):
        self.api = ApiServer()
        self.kube = Kube("https://cluster.test", self.api, lambda: None)
        self._folder = folder
        self._between_steps = lambda: None
        self._pauses = 0
        monkeypatch.setattr(mounts, "CONNECTION_FOLDER", folder)
        monkeypatch.setattr(inputs, "MOUNT", folder.parent)
        monkeypatch.setattr(main, "time", SimpleNamespace(sleep=self._pause))
        for module in ("kube", "awx"):
            monkeypatch.setattr(f"belfry.{module}.client.pause_after", lambda *_: 0)
        self.use(simulator)

    def use(self, simulator):
        self.simulator, self.awx = simulator, Awx(simulator.url, simulator.token)
        self.connect(simulator.token)

    def connect(self, token, namespace="team"):
        data = {"host": self.simulator.url, "token": token}
        for key, value in data.items():
            (self._folder / key).write_text(value)
        encoded = {key: base64.b64encode(value.encode()).decode() for key, value in data.items()}
        metadata = {"name": "awx", "namespace": namespace}
        self.api.add({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": encoded})

    def mount_secret(self, name, **data):
        folder = inputs.source_folder("Secret", name)
        folder.mkdir(parents=True)
        for key, value in data.items():
            (folder / key).write_text(value)
        encoded = {key: base64.b64encode(value.encode()).decode() for key, value in data.items()}
        self.api.add({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "data": encoded})

    def connect_as_executor_of(self, template):
        user = self.awx.post("users/", {"username": "team", "password": "made-up"})
        self.awx.post(
            f"roles/{template['summary_fields']['object_roles']['execute_role']['id']}/users/", {"id": user["id"]}
        )
        self.connect(token_of(self.awx, "team", "made-up"))

    def create(self, name="deploy", kind="AnsibleJob", namespace="team", status=None, metadata=None, **spec):
        metadata = {"name": name, "namespace": namespace, **(metadata or {})}
        document = {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata}
        status = status or {"observedGeneration": -1}
        return Run(self.kube, self.api.add(document | {"spec": {"connection_secret": "awx", **spec}, "status": status}))

    def edit(self, run, **spec):
        self.kube.patch(run.path, {"spec": spec})

    def reconcile(self, run):
        """Plays the run's role."""
        pods = {pod["metadata"]["name"]: pod for pod in self.kube.list(path_to("v1", "Pod", run.namespace))}
        hostvars = SimpleNamespace(raw_get=lambda name: _as_host(pods[name]))
        inventory = {"groups": {"cr_all_pods": list(pods)}, "hostvars": hostvars}
        run_role(self.kube, run.document, inventory=inventory, modules={"kubernetes.core.k8s": self._apply})
        run.refresh()

    def _apply(self, arguments):
        return {"result": [self.kube.apply(manifest) for manifest in arguments["definition"]]}

    def sweep(self, *runs):
        """Also reconciles those of `runs` that the sweep asked for."""
        notes = sweep_runs(self.kube)
        for run in runs:
            annotations = run.annotations
            run.refresh()
            if run.annotations != annotations and FINISHED_LABEL not in run.labels:
                self.reconcile(run)
        return notes

    def work(self, run, between_steps=lambda: None):
        """What the runner's pod does."""
        run.refresh()
        self._between_steps, self._pauses = between_steps, 0
        main.Runner(run, run.generation).work()
        if run.finished:
            retire(run)
        return run

    def run(self, between_steps=lambda: None, **spec):
        run = self.create(**spec)
        self.reconcile(run)
        return run if run.finished else self.finish(run, between_steps)

    def finish(self, run, between_steps=lambda: None):
        """The runner's work, and the reconcile that it asks for if there are artifacts to write."""
        if self.work(run, between_steps).owes_artifacts:
            self.reconcile(run)
        return run

    def _pause(self, seconds):
        self._pauses += 1
        assert self._pauses < MAX_PAUSES, "The runner does not end."
        real_sleep(min(seconds, 0.02))
        self._between_steps()

    def events(self, reason):
        return [event for event in self.api.store.events if event["reason"] == reason]

    def launches(self):
        return self.simulator.requests(method="POST", path="/launch/")

    def add_pod(self, run, phase="Running", **states):
        """`states` are those of the containers, by name."""
        (job,) = jobs_named_for(run)
        labels = job["metadata"]["labels"] | {JOB_UID_LABEL: job["metadata"]["uid"], RUN_LABEL: run.uid}
        containers = [{"name": name, "image": name, "state": state} for name, state in sorted(states.items())]
        metadata = {"name": f"{run.name}-pod", "namespace": run.namespace, "labels": labels}
        status = {"phase": phase, "startTime": LONG_AGO, "containerStatuses": containers}
        self.api.add({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": status})

    def workflow(self, name, nodes, **fields):
        return make_workflow(self.awx, name, nodes, **fields)
