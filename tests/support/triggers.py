"""Triggers on a real cluster, and the manifests of docs/triggers.md."""

import re

import yaml

from tests.rig.paths import REPOSITORY

from .kube import Kube, Resource, condition
from .waiting import eventually

KIND = "ansibletrigger"
POLLS_BETWEEN_SWEEPS = 8


def documented(name: str, kind: str = "", page: str = "triggers.md") -> Resource:
    """The one manifest on the page that has this name, and this kind if one is given."""
    blocks = re.findall(r"(?ms)^```yaml\n(.*?)^```", (REPOSITORY / "docs" / page).read_text())
    manifests = [each for block in blocks for each in yaml.safe_load_all(block) if "apiVersion" in each]
    (found,) = (each for each in manifests if each["metadata"]["name"] == name and kind in ("", each["kind"]))
    return dict(found)


def job_template(name: str, **spec: object) -> Resource:
    """A `run_template` or `on_delete`."""
    return {"spec": {"connection_secret": "awx-access", "job_template_name": name, **spec}}


def runs_of(kube: Kube, trigger: str) -> list[Resource]:
    runs = kube.items("ansiblejobs", f"tower.ansible.com/trigger={trigger}")
    return sorted(runs, key=lambda run: str(run["metadata"]["creationTimestamp"]))


def wait_for_trigger(kube: Kube, name: str, reason: str = "Successful", after: Resource | None = None) -> Resource:
    """Asks for sweeps until the trigger has this reason, and a newer run than it had in `after`."""
    __tracebackhide__ = True
    earlier_run = after["status"]["lastRun"]["name"] if after else ""
    polls = 0

    def probe() -> Resource | None:
        nonlocal polls
        if polls % POLLS_BETWEEN_SWEEPS == 0:
            kube.sweep_now()
        polls += 1
        trigger = kube.get(KIND, name)
        ready = condition(trigger, "Ready")
        is_there = ready.get("reason") == reason and ready["observedGeneration"] == trigger["metadata"]["generation"]
        return trigger if is_there and trigger["status"].get("lastRun", {}).get("name") != earlier_run else None

    return eventually(probe, f"trigger {name} to say {reason}", explain=lambda: kube.explain(KIND, name))
