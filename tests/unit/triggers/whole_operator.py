"""Triggers together with the runs' real reconciles, the real runner and the AWX simulator."""

import json
import shutil
import time

from belfry.api.names import API_VERSION, FINISHED_LABEL, NUDGE_ANNOTATION
from belfry.api.triggers import TRIGGER_LABEL
from belfry.kube.client import path_to
from belfry.kube.resource import Resource
from belfry.kube.sources import fetch_source
from belfry.runs import inputs
from belfry.runs.run import Run
from belfry.runs.steps import jobs_named_for
from belfry.sweep.runs import sweep_runs
from belfry.sweep.triggers import sweep_triggers

from tests.unit.runs import world as runs
from tests.unit.triggers.world import run_role

MAX_ROUNDS = 30


class Operator(runs.World):
    """Reconciles what has changed, newest first, which is the worst order for whatever depends on an older one."""

    def __init__(self, simulator, folder, monkeypatch):
        super().__init__(simulator, folder, monkeypatch)
        # Each launch, by the name of its trigger, or else of its run.
        self.order = []
        self._reconciled = {}

    def trigger(self, name, fields=None, **spec):
        spec = {"run_template": {"spec": {"connection_secret": "awx", **spec}}, **(fields or {})}
        document = {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "metadata": {"name": name}, "spec": spec}
        return Resource(self.kube, self.api.add(document))

    def release(self, trigger, **spec):
        self.edit(trigger, run_template={"spec": spec})

    def config_map(self, name, **data):
        self.api.add({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": data})

    def variables(self, template):
        jobs = self.awx.items("jobs/", name=template, order_by="id")
        return [json.loads(job["extra_vars"]) for job in jobs]

    def settle(self):
        """The sweep comes only when nothing else is left to do."""
        for _ in range(MAX_ROUNDS):
            if not (self._reconcile_changed() or sweep_runs(self.kube) + sweep_triggers(self.kube)):
                return self
        raise AssertionError("The operator does not come to rest.")

    def _reconcile_changed(self):
        triggers = [each for each in self._list("AnsibleTrigger", Resource) if self._has_changed(each)]
        for trigger in triggers:
            run_role(self.kube, trigger.document, time.time())
        open_runs = (each for each in self._list("AnsibleJob", Run) if FINISHED_LABEL not in each.labels)
        changed = [each for each in open_runs if self._has_changed(each)]
        for run in changed:
            self.reconcile(run)
            if not run.finished and jobs_named_for(run):
                self._mount(run)
                if self.finish(run).job_id:
                    self.order.append(run.labels.get(TRIGGER_LABEL, run.name))
        return triggers or changed

    def _list(self, kind, sort):
        return [sort(self.kube, each) for each in self.kube.list(path_to(API_VERSION, kind, "team"))][::-1]

    def _has_changed(self, resource):
        state = (resource.generation, resource.annotations.get(NUDGE_ANNOTATION))
        before, self._reconciled[resource.uid] = self._reconciled.get(resource.uid), state
        return state != before

    def _mount(self, run):
        for kind, name in inputs.sources_of(run.read_spec()):
            folder = inputs.source_folder(kind, name)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            for key, value in fetch_source(self.kube, kind, "team", name).data.items():
                (folder / key).write_bytes(value)
