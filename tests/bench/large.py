"""Figures for an operator with thousands of objects: at rest, repairing drift, and through a restart."""

import time
from concurrent.futures import ThreadPoolExecutor

from plugins.plugin_utils.api.names import NUDGE_ANNOTATION
from plugins.plugin_utils.documents import Json
from tests.rig.deployment import DEPLOYMENT, POD_SELECTOR
from tests.support.operators import wait_until_working
from tests.support.waiting import eventually

from . import objects
from .bench import Bench, Figures, own_bench
from .copies import PASSWORD, make_copies
from .meters import Peaks
from .runs import launch_seconds

PATIENCE_SECONDS = 1800


def measure(count: int, idle_seconds: int) -> Figures:
    with own_bench() as bench:
        _fill(bench, count)
        templates = [each for each in objects.all_objects(bench) if each["kind"] == "JobTemplate"]
        # From the beginning, the middle and the end of the sweep's work.
        edited = [templates[0], templates[len(templates) // 2], templates[-1]]
        figures = _restart(bench, edited)
        figures["large_idle_core_fraction"] = objects.idle(bench, idle_seconds)["idle_core_fraction"]
        _check_that_the_copies_were_at_rest(bench, edited)
        return figures | {"large_objects": count}


def _fill(bench: Bench, count: int) -> None:
    """Leaves the operator stopped."""
    bench.kube.apply_secret("pw", {"pw": PASSWORD})
    specs = [*objects.SINGLETONS, *objects.MIX]
    resources = [(kind, f"original-{number}", spec) for number, (kind, spec) in enumerate(specs)]
    bench.create_all(resources)
    objects.wait_until_ready(bench, len(resources))
    bench.kube.run("scale", DEPLOYMENT, "--replicas=0")
    eventually(lambda: not bench.kube.items("pods", POD_SELECTOR), "the operator to stop")
    originals = [bench.kube.get(kind, name) for kind, name, _ in resources[len(objects.SINGLETONS) :]]
    make_copies(bench, originals, count - len(resources))


def _restart(bench: Bench, edited: list[Json]) -> Figures:
    """It lasts until the new operator has undone what was edited in AWX while it was down, and then once more."""

    def repair_twice() -> tuple[float, float]:
        first = _seconds_until_repaired(bench, edited)
        # The sweep has only just looked at these, which makes it the worst moment.
        _edit(bench, edited)
        return first, _seconds_until_repaired(bench, edited)

    _edit(bench, edited)
    with Peaks(bench.kube.namespace).watching() as peaks, ThreadPoolExecutor() as pool:
        bench.kube.run("scale", DEPLOYMENT, "--replicas=1")
        wait_until_working(bench.kube)
        objects.wait_until_watching(bench)
        repairs, began = pool.submit(repair_twice), time.monotonic()
        bench.create("JobTemplate", "new", objects.TEMPLATE | {"ask_variables_on_launch": True})
        bench.kube.wait_for_condition("jobtemplate", "new", "Ready", timeout=PATIENCE_SECONDS)
        new_object = time.monotonic() - began
        launch = launch_seconds(bench, "of-new", "new")
        bench.wait_for_runs()
        after_restart, at_rest = repairs.result()
    return {
        "large_new_object_seconds": new_object,
        "large_new_launch_seconds": launch,
        "large_restart_drift_seconds": after_restart,
        "large_drift_seconds": at_rest,
        "large_peak_mb": peaks.operator_mb,
    }


def _edit(bench: Bench, templates: list[Json]) -> None:
    for template in templates:
        bench.awx.patch(f"job_templates/{template['status']['id']}/", {"playbook": "fail.yml"})


def _seconds_until_repaired(bench: Bench, templates: list[Json]) -> float:
    def are_repaired() -> bool:
        records = (bench.awx.get(f"job_templates/{template['status']['id']}/") for template in templates)
        return all(record["playbook"] == objects.TEMPLATE["playbook"] for record in records)

    began = time.monotonic()
    eventually(are_repaired, "the edits to be undone", PATIENCE_SECONDS)
    return time.monotonic() - began


def _check_that_the_copies_were_at_rest(bench: Bench, edited: list[Json]) -> None:
    """A copy that the sweep found fault with would have made the figures those of other work."""
    expected = {template["metadata"]["name"] for template in edited}
    for each in objects.all_objects(bench):
        name, nudge = each["metadata"]["name"], each["metadata"].get("annotations", {}).get(NUDGE_ANNOTATION)
        assert objects.is_ready(each), f"{each['kind']} {name}: {each['status'].get('message')}"
        assert not nudge or name in expected or name.startswith("original-"), f"{each['kind']} {name}: {nudge}"
