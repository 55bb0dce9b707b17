"""Rollouts with the operator killed, objects coming and going, and edits in the middle.

What is allowed is worked out from what happens in the cluster, and from what status has promised.
"""

import contextlib
import os
import random
from collections import Counter, defaultdict

import pytest
from belfry.api.names import FINISHED_LABEL
from belfry.api.triggers import OBJECT_UID_ANNOTATION, RETRY_ANNOTATION
from belfry.kube.client import KubeError
from belfry.triggers.record import Record

from tests.unit.triggers.world import WEB, Crash, job

SEEDS = int(os.environ.get("FAULT_SEEDS", "8"))
STEPS = 70


def version_of(run):
    """None for a run of `on_delete`."""
    return run["spec"]["extra_vars"].get("version")


def object_of(run):
    return run["metadata"]["annotations"][OBJECT_UID_ANNOTATION]


class Series:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.max_parallel, self.canary, self.max_failures = 2 + seed % 3, seed % 2 * 2, seed % 4 // 2
        self.serial = self.version = self.retries = self.checked = 0
        self.pods = set()
        self.has_faults = True
        # By version, the objects whose run has succeeded. By version and object, how often its run has failed.
        self.succeeded, self.failures = defaultdict(set), Counter()
        # Since status said that it has stopped: the runs that it had by then, and the cause and the retry it had seen.
        self.allowed = self.stopped_at = None
        for _ in range(9):
            self.add_pod()
        for_each = {"max_parallel": self.max_parallel, "canary": self.canary, "max_failures": self.max_failures}
        world.create(
            for_each=WEB | for_each,
            run_template=job(extra_vars={"version": 0}),
            on_delete=job("Unregister"),
            concurrency_policy=["Queue", "Replace", "Allow"][seed % 3],
            history_limit=self.random.choice([0, 5]),
        )
        world.api.interfere = self.interfere

    def add_pod(self):
        self.serial += 1
        self.pods.add(name := f"{self.random.choice('abcxyz')}-{self.serial}")
        self.world.pod(name)

    def replace_pod(self):
        self.pods.remove(name := self.random.choice(sorted(self.pods)))
        self.world.remove("Pod", name)
        self.add_pod()

    def edit(self):
        self.version += 1
        self.world.edit(run_template={"spec": {"extra_vars": {"version": self.version}}})

    def retry(self):
        self.retries += 1
        self.world.request(str(self.retries), RETRY_ANNOTATION)

    def pause(self):
        self.world.edit(suspend=True)
        before = self.recorded()
        self.end_run()
        self.work()
        assert self.recorded() <= before, "A run was made while the trigger was suspended."
        self.world.edit(suspend=False)

    def end_run(self):
        if self.world.open_runs:
            run = self.random.choice(self.world.open_runs)
            fails = self.has_faults and version_of(run) is not None and self.random.random() < 0.3
            self.world.end(run, "JobFailed" if fails else "Successful")
            self.failures[version_of(run), object_of(run)] += fails
            if not fails:
                self.succeeded[version_of(run)].add(object_of(run))

    def recorded(self):
        return {target.run for target in Record.of(self.world.document.get("status", {})).targets.values()} - {""}

    def interfere(self, method):
        try:
            self.check()
        except AssertionError as breach:
            # The operator would take an AssertionError for trouble of its own, and only report it in status.
            pytest.fail(str(breach))
        chance = self.random.random() * (1 if method != "GET" else 12) if self.has_faults else 1
        if chance < 0.05:
            raise Crash
        if chance < 0.1:
            raise KubeError(self.random.choice([403, 409, 500]), "refused")

    def check(self):
        world = self.world
        world.launch_runs()
        released = [run for run in world.runs if not run["spec"].get("suspend")]
        assert sum(FINISHED_LABEL not in run["metadata"]["labels"] for run in released) <= self.max_parallel
        self._follow_the_stop()
        fresh, self.checked = world.launches[self.checked :], len(world.launches)
        for run in fresh:
            if (version := version_of(run)) is None:
                continue
            assert self.allowed is None or run["metadata"]["name"] in self.allowed, "A run started after the stop."
            reached = [object_of(each) for each in world.launches if version_of(each) == version]
            assert reached.count(object_of(run)) <= 1 + min(self.retries, self.failures[version, object_of(run)])
            # Only a canary that has gone is replaced.
            if len(self.succeeded[version]) < self.canary:
                present = {each["metadata"]["uid"] for each in world.objects.values()}
                assert len({*reached} & present) <= self.canary, "A run started before the canaries had succeeded."

    def _follow_the_stop(self):
        """A stop holds until an edit or a retry has been seen, whatever status says in between."""
        status = self.world.document.get("status", {})
        seen = [status.get("cause", {}).get(field) for field in ("number", "last_retry_request")]
        if seen != self.stopped_at:
            self.allowed = None
        if self.allowed is None and status and self.world.verdict == ("Stalled", "TooManyFailures"):
            self.allowed, self.stopped_at = self.recorded(), seen

    def work(self):
        with contextlib.suppress(Crash):
            self.world.settle(3)
            return
        self.world.restart()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_rollout_keeps_its_limits_and_reaches_each_object_once(world, seed):
    series = Series(world, seed)
    events = {series.end_run: 14, series.replace_pod: 2, series.edit: 1, series.retry: 2, series.pause: 1}
    for event in series.random.choices(list(events), list(events.values()), k=STEPS):
        series.work()
        event()
    series.has_faults = False
    for _ in range(2):
        series.retry()
        while world.settle(10).open_runs:
            series.end_run()
    pods = {world.objects[f"/api/v1/namespaces/team/pods/{name}"]["metadata"]["uid"] for name in series.pods}
    assert (world.verdict, world.status["progress"]) == (("Ready", "Successful"), "9/9")
    assert pods <= series.succeeded[series.version]
    unregistered = [object_of(run) for run in world.launches if version_of(run) is None]
    configured = {object_of(run) for run in world.launches if version_of(run) is not None}
    assert len(unregistered) == len({*unregistered})
    assert configured - pods <= {*unregistered}
