"""One cause, one run. Each round brings one cause or disturbance, under faults, and knows what must be launched."""

import contextlib
import os
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from belfry.kube.client import KubeError

from tests.unit.triggers.world import WEB, Crash, job, moment

ROUNDS = 16
SEEDS = int(os.environ.get("FAULT_SEEDS", "8"))
BERLIN = ZoneInfo("Europe/Berlin")
# 02:30 does not occur on the first Sunday's night, and occurs twice on the second's.
STARTS = ("2026-03-27T12:00:00Z", "2026-10-23T12:00:00Z")


class Series:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.has_objects = seed % 4 < 2
        self.pods = {"web-a", "web-b"}
        self.serial = 0
        world.now = moment(STARTS[seed % 2])
        self.day = datetime.fromtimestamp(world.now, BERLIN).date()
        self.spec = {
            "run_template": job(extra_vars_from=[{"secret_ref": {"name": "input"}}]),
            "run_on_change": True,
            "schedule": "30 2 * * *",
            "time_zone": "Europe/Berlin",
            "concurrency_policy": ["Queue", "Forbid", "Replace", "Allow"][(seed + seed // 4) % 4],
            "history_limit": self.random.choice([0, 1, 5]),
            "retries": 1,
        } | ({"for_each": WEB, "on_delete": job("Unregister")} if self.has_objects else {})

    def everywhere(self):
        return [f"Deploy {pod}" for pod in self.pods] if self.has_objects else ["Deploy"]

    def fresh(self):
        self.serial += 1
        return str(self.serial)

    # Each of these returns the launches that must follow.

    def begin(self):
        self.world.secret("input", password="0")
        for pod in self.pods:
            self.world.pod(pod)
        self.world.create(**self.spec)
        return self.everywhere()

    def edit(self):
        """Among few values, so that the template often returns to an earlier one."""
        limit = self.world.document["spec"]["run_template"]["spec"].get("limit")
        self.world.edit(run_template={"spec": {"limit": self.random.choice(sorted({"a", "b", "c"} - {limit}))}})
        return self.everywhere()

    def change_secret(self):
        self.world.secret("input", password=self.fresh())
        return self.everywhere()

    def request(self):
        self.world.request(self.fresh())
        return self.everywhere()

    def night(self):
        """From 23:30 to 03:00 UTC in half hours, which takes in the change of the clocks."""
        self.day += timedelta(days=1)
        midnight = datetime(self.day.year, self.day.month, self.day.day, tzinfo=UTC).timestamp()
        for half_hours in range(-1, 7):
            self.world.now = midnight + 1800 * half_hours
            self.work(turns=1)
        return self.everywhere()

    def set_clock_back(self):
        """To before last night's run, and forward again."""
        self.world.now -= 86400
        self.work(turns=1)
        self.world.now += 86400
        return []

    def add_pod(self):
        self.pods.add(name := f"web-{self.fresh()}")
        self.world.pod(name)
        return [f"Deploy {name}"] if self.has_objects else []

    def remove_pod(self):
        self.pods.remove(name := self.random.choice(sorted(self.pods)))
        self.world.remove("Pod", name)
        return ([f"Unregister {name}"] if self.has_objects else []) + self.add_pod()

    def make_pod_again(self):
        self.world.remove("Pod", name := self.random.choice(sorted(self.pods)))
        self.world.pod(name)
        return [f"Unregister {name}", f"Deploy {name}"] if self.has_objects else []

    def make_trigger_again(self):
        self.world.delete()
        self.work(turns=3)
        assert not self.world.exists
        self.world.create(**self.spec)
        return self.everywhere()

    def restore(self):
        self.world.restore(with_status=self.random.random() < 0.5)
        return []

    def interfere(self, method):
        """Runs go on meanwhile, and someone deletes some. A fault after a write has taken effect loses its reply."""
        world, chance = self.world, self.random.random()
        world.launch_runs()
        if chance < 0.1 and world.open_runs:
            world.end(run := self.random.choice(world.open_runs))
            if chance < 0.05:
                world.remove(run["kind"], run["metadata"]["name"])
        chance = self.random.random() * (1 if method != "GET" else 12)
        if chance < 0.08:
            raise Crash
        if chance < 0.2:
            raise KubeError(self.random.choice([403, 409, 500]), "refused")

    def work(self, turns):
        """So many turns with faults, and then as many without."""
        world = self.world
        world.api.interfere = self.interfere
        for _ in range(turns):
            with contextlib.suppress(Crash):
                world.settle(3)
                continue
            world.restart()
        world.api.interfere = lambda method: None
        for _ in range(turns):
            world.settle(10).end_all()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_cause_is_lost_or_repeated(world, seed):
    series = Series(world, seed)
    others = [series.edit, series.change_secret, series.request, series.set_clock_back, series.add_pod]
    others += [series.remove_pod, series.make_pod_again, series.make_trigger_again, series.restore]
    rounds = [series.night] * 3 + others + series.random.choices(others, k=ROUNDS - 3 - len(others))
    series.random.shuffle(rounds)
    for number, begin_round in enumerate([series.begin, *rounds]):
        before = len(world.launches)
        expected = begin_round()
        series.work(turns=3)
        where = f"round {number}, {begin_round.__name__}"
        assert Counter(world.launched[before:]) == Counter(expected), where
        if begin_round == series.make_pod_again:
            assert world.launched[before:] == expected, where
        if begin_round in (series.edit, series.request):
            assert world.settle().verdict == ("Ready", "Successful"), where
