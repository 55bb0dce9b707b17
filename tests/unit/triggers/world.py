"""A trigger's real steps and sweep on an in-memory API server, with a clock that the test moves.

The runtime, the garbage collector and the runs' own reconciles are imitated, and so is AWX's answer to whether a
template could launch. whole_operator.py has the real ones.
"""

import base64
import itertools
import re
from datetime import datetime
from types import SimpleNamespace

from belfry.api.names import API_VERSION, FINALIZER, FINISHED_LABEL, JOB_ID_LABEL, STATE_LABEL
from belfry.api.triggers import LAUNCH_ANNOTATION, REQUEST_ANNOTATION, TRIGGER_LABEL
from belfry.awx.connection import read_connection
from belfry.conditions import Outcome, Phase, condition_in, status_for
from belfry.kube.client import Kube, KubeError, path_to
from belfry.kube.resource import Gone
from belfry.kube.sources import fetch_source
from belfry.problems import Problem
from belfry.runs.launch_digest import launch_facts
from belfry.runs.rollouts import wake_trigger
from belfry.runs.run import Run
from belfry.sweep import triggers as sweep
from belfry.triggers import obstacles, steps
from belfry.triggers.record import as_timestamp

from tests.support import roles
from tests.unit.runs.world import ApiServer

RESTORED = {"velero.io/restore-name": "monday"}
WEB = {"kind": "Pod", "selector": {"app": "web"}}


def job(template="Deploy", **spec):
    return {"spec": {"connection_secret": "awx", "job_template_name": template, **spec}}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def run_role(kube, trigger, now):
    """Plays the trigger's role at that time. Returns the seconds after which to come back."""
    return roles.run_role(kube, trigger, time=SimpleNamespace(time=lambda: now))


class Crash(BaseException):
    """The operator's pod dies."""


class Server(ApiServer):
    def __init__(self, world):
        super().__init__()
        self._world = world
        self._uids = itertools.count(1)
        # Called before and after each of the operator's requests takes effect.
        self.interfere = lambda method: None

    def _answer(self, method, path, query, body):
        self.interfere(method)
        if method == "GET" and path.endswith("/events"):
            answer = {"metadata": {}, "items": [each for each in self.store.events if each["reason"] == "Successful"]}
        elif path == "/api/v1":
            answer = {"resources": [{"name": "secrets", "kind": "Secret", "namespaced": True}]}
        elif path == "/apis/example.com/v1":
            answer = {"resources": [{"name": "pods", "kind": "Pod", "namespaced": True}]}
        else:
            answer = super()._answer(method, path, query, body)
        self.interfere(method)
        return answer

    def add(self, document):
        own = {"uid": f"uid-{next(self._uids)}", "creationTimestamp": as_timestamp(self._world.now)}
        return super().add(document | {"metadata": own | document["metadata"]})


class World:
    """It has one trigger, which is reconciled only when the runtime would: on a change, or when it asked to be."""

    def __init__(self, monkeypatch):
        self.now = moment("2026-06-01T12:00:10Z")
        self.api = Server(self)
        self.objects = self.api.store.objects
        self.kube = Kube("https://cluster.test", self.api, lambda: None)
        # The same cluster, without the faults that a test gives the operator.
        runners_api = ApiServer()
        runners_api.store = self.api.store
        self._runners_kube = Kube("https://cluster.test", runners_api, lambda: None)
        self.name = "deploy"
        self.launches = []
        self.reconciles = 0
        # While AWX has this Problem, runs end unlaunched. While runs are held, they neither launch nor end.
        self.awx_trouble = None
        self.holds_runs = False
        self._launched = set()
        self._reconciled = self._comes_back = None
        monkeypatch.setattr(sweep, "time", SimpleNamespace(time=lambda: self.now))
        monkeypatch.setattr(steps, "seconds_since", lambda text: self.now - moment(text))
        monkeypatch.setattr(obstacles, "ask_awx", lambda _, __, wanted, ___: dict.fromkeys(wanted, self.awx_trouble))
        self.connect("first")

    # What people and other controllers do

    def create(self, metadata=None, **spec):
        metadata = {"name": self.name, **(metadata or {})}
        spec = {"run_template": job(), **spec}
        self.api.add({"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "metadata": metadata, "spec": spec})

    def edit(self, **spec):
        self.api.store.request("PATCH", self.path, {"spec": spec})

    def request(self, value, annotation=REQUEST_ANNOTATION):
        self.api.store.request("PATCH", self.path, {"metadata": {"annotations": {annotation: value}}})

    def connect(self, token, name="awx", host="https://awx.test"):
        self.secret(name, host=host, token=token)

    def delete(self):
        self.document["metadata"]["deletionTimestamp"] = as_timestamp(self.now)
        self._collect_garbage()

    def secret(self, name, **data):
        encoded = {key: base64.b64encode(value.encode()).decode() for key, value in data.items()}
        self._put("Secret", name, {"data": encoded})

    def config_map(self, name, **data):
        self._put("ConfigMap", name, {"data": data})

    def pod(self, name, ready=True, labels=None, address="192.0.2.7"):
        status = {"podIP": address, "conditions": [{"type": "Ready", "status": str(ready)}]}
        self._put("Pod", name, {"status": status})["metadata"]["labels"] = {"app": "web"} if labels is None else labels

    def remove(self, kind, name):
        del self.objects[path_to(API_VERSION if kind.startswith("Ansible") else "v1", kind, "team", name)]

    def restore(self, *, with_status):
        """As Velero does: everything gets a new UID and a label, and owners are dropped."""
        backup = list(self.objects.values())
        self.objects.clear()
        self.api.store.events.clear()
        for document in backup:
            metadata = {key: document["metadata"].get(key, {}) for key in ("name", "labels", "annotations")}
            metadata["labels"] |= RESTORED
            if not with_status and document["kind"].startswith("Ansible"):
                document.pop("status", None)
            self.api.add(document | {"metadata": metadata})

    def launch_runs(self):
        for run in self.runs:
            metadata = run["metadata"]
            if run["spec"].get("cancel") and FINISHED_LABEL not in metadata["labels"]:
                self.end(run, "Canceled")
            elif not (
                run["spec"].get("suspend") or metadata["uid"] in self._launched or RESTORED.keys() & metadata["labels"]
            ):
                self._launch(run)

    def _launch(self, run):
        metadata, store = run["metadata"], self.api.store
        if self.holds_runs or FINISHED_LABEL in metadata["labels"]:
            return
        if self.awx_trouble:
            self.end(run, self.awx_trouble.reason)
            return

        def read(kind, name):
            return fetch_source(store, kind, "team", name)

        spec = Run(store, run).read_spec()
        facts = launch_facts(Run(store, run), spec, read, read_connection(read("Secret", spec["connection_secret"])))
        metadata["labels"][JOB_ID_LABEL], metadata["annotations"][LAUNCH_ANNOTATION] = "7", facts["digest"]
        self._launched.add(metadata["uid"])
        self.launches.append(run)

    def end(self, run, reason="Successful"):
        run = self.objects[path_to(API_VERSION, run["kind"], "team", run["metadata"]["name"])]
        state = {"Successful": "successful", "JobFailed": "failed", "Canceled": "canceled"}.get(reason, "error")
        outcome = Outcome(Phase.READY if reason == "Successful" else Phase.STALLED, reason, f"The job says {reason}.")
        run["status"] = status_for(outcome, 1, {}) | {"state": state}
        run["metadata"]["labels"] |= {FINISHED_LABEL: run["metadata"]["uid"], STATE_LABEL: state}
        named = {"name": run["metadata"]["name"]}
        self.api.store.events.append({"metadata": named, "reason": reason, "message": "", "involvedObject": named})
        wake_trigger(Run(self._runners_kube, run))

    def end_all(self, reason="Successful"):
        for run in self.open_runs:
            self.end(run, reason)

    # What the operator does

    def settle(self, seconds=0):
        """After so many seconds: a sweep, and the reconciles that are due."""
        self.now += seconds
        sweep.sweep_triggers(self.kube)
        self.run_due_reconciles()
        return self

    def finish(self, reason="Successful"):
        """Lets what is due run to its end."""
        self.settle().end_all(reason)
        return self.settle()

    def run_due_reconciles(self):
        while self.path in self.objects and (
            self._state() != self._reconciled or (self._comes_back or 1e99) <= self.now
        ):
            self._reconcile()
            self.launch_runs()

    def restart(self):
        self._reconciled = self._comes_back = None

    def _reconcile(self):
        self.reconciles += 1
        metadata = self.document["metadata"]
        metadata["finalizers"] = [FINALIZER]
        self._reconciled, self._comes_back = self._state(), None
        try:
            wait = run_role(self.kube, self.document, self.now)
        except (KubeError, Problem, Gone):
            self.restart()
            return
        if wait:
            self._comes_back = self.now + wait
        elif "deletionTimestamp" in metadata:
            self.document["metadata"]["finalizers"] = []
            self._collect_garbage()

    def _state(self):
        metadata = self.document["metadata"]
        return (
            metadata["uid"],
            metadata["generation"],
            str(metadata.get("annotations")),
            "deletionTimestamp" in metadata,
        )

    def _collect_garbage(self):
        if not self.document["metadata"].get("finalizers"):
            uid = self.objects.pop(self.path)["metadata"]["uid"]
            for run in self.runs:
                if any(owner["uid"] == uid for owner in run["metadata"].get("ownerReferences", [])):
                    self.remove(run["kind"], run["metadata"]["name"])

    def _put(self, kind, name, fields):
        path = path_to("v1", kind, "team", name)
        if path not in self.objects:
            self.api.add({"apiVersion": "v1", "kind": kind, "metadata": {"name": name}})
        self.objects[path] |= fields
        return self.objects[path]

    # What a test looks at

    @property
    def path(self):
        return path_to(API_VERSION, "AnsibleTrigger", "team", self.name)

    @property
    def document(self):
        return self.objects[self.path]

    @property
    def exists(self):
        return self.path in self.objects

    @property
    def status(self):
        return self.document["status"]

    @property
    def verdict(self):
        """The true one of Ready, Reconciling and Stalled, and its reason."""
        conditions = (condition_in(self.status, name) for name in ("Ready", "Reconciling", "Stalled"))
        return next((each["type"], each["reason"]) for each in conditions if each["status"] == "True")

    @property
    def runs(self):
        labelled = (each for each in self.objects.values() if TRIGGER_LABEL in each["metadata"].get("labels", {}))
        return [each for each in labelled if each["kind"].startswith("Ansible")]

    @property
    def open_runs(self):
        launched = (run for run in self.runs if run["metadata"]["uid"] in self._launched)
        return [run for run in launched if FINISHED_LABEL not in run["metadata"]["labels"]]

    @property
    def launched(self):
        """Each launch as its template's name, and its object's if it has one."""
        specs = (run["spec"] for run in self.launches)
        names = ((each["job_template_name"], each.get("extra_vars", {}).get("belfry_object")) for each in specs)
        return [f"{template} {target['name']}" if target else template for template, target in names]

    def events(self, reason):
        own = (each for each in self.api.store.events if each["involvedObject"]["name"] == self.name)
        return [event["message"] for event in own if re.fullmatch(reason, event["reason"])]
