"""Prometheus metrics. Reconciles are short-lived processes, so the values live in a file that bin/serve-metrics serves.

The runtime's own metrics API has no labels, cannot set a gauge to 0, and can crash under concurrent use.
"""

import fcntl
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

FOLDER = Path("/tmp/belfry-metrics")
LAUNCH_DELAY_BUCKETS = ("2", "5", "10", "30", "60", "120", "300", "600", "1800", "+Inf")
DECLARED = {
    "belfry_runs": ("gauge", "Runs in the cluster, by kind and state."),
    "belfry_objects_not_ready": ("gauge", "Object resources that are not Ready, by kind."),
    "belfry_objects_check_overdue": ("gauge", "Object resources whose comparison with AWX is overdue, by kind."),
    "belfry_triggers": ("gauge", "Triggers, by state."),
    "belfry_triggers_missed_schedule": ("gauge", "Triggers that are late, or missed a time in the last hour."),
    "belfry_unreadable_namespaces": ("gauge", "Watched namespaces in which the last sweep could not list objects."),
    "belfry_launch_delay_seconds": ("histogram", "From a run's creation until AWX has accepted its launch."),
    "belfry_awx_errors_total": ("counter", "Calls to AWX that got no reply, a 429 or a 5xx."),
    "belfry_drift_repairs_total": ("counter", "Changes made in AWX that were undone."),
    "belfry_last_sweep_timestamp_seconds": ("gauge", "When the last sweep ended."),
}


class Metrics:
    def __init__(self, values: dict[str, dict[str, float]]) -> None:
        # By metric, then by a gauge's labels or a histogram's bucket.
        self.values = values

    def add(self, name: str, amount: float, sample: str = "") -> None:
        samples = self.values.setdefault(name, {})
        samples[sample] = samples.get(sample, 0) + amount

    def replace(self, name: str, samples: Mapping[str, float]) -> None:
        self.values[name] = dict(samples)

    def observe_launch_delay(self, seconds: float) -> None:
        name = "belfry_launch_delay_seconds"
        for bound in LAUNCH_DELAY_BUCKETS:
            self.add(name, seconds <= float(bound), bound)
        self.add(name, seconds, "sum")


def labels(**values: str) -> str:
    return json.dumps(values)


def stored() -> Metrics:
    file = FOLDER / "values.json"
    return Metrics(json.loads(file.read_text()) if file.exists() else {})


@contextmanager
def updating() -> Iterator[Metrics]:
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        metrics = stored()
        yield metrics
        replace_file(FOLDER / "values.json", json.dumps(metrics.values))


def count(name: str, amount: int = 1) -> None:
    if amount:
        with updating() as metrics:
            metrics.add(name, amount)


def replace_file(path: Path, text: str) -> None:
    """A reader sees the old text or the new, never a part."""
    draft = path.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(path)
