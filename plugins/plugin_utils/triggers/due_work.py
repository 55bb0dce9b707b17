"""Whether a trigger's verdict still holds, for a run that depends on it.

A changed input, a request, a new object and the schedule raise no generation, so status is behind until the sweep.
"""

import time

from ..conditions import condition_in
from ..kube.client import Kube
from ..kube.resource import Resource
from ..problems import PermanentError
from ..runs.dependencies import dependencies_in, find, has_verdict
from ..runs.run import TRIGGER_KIND
from .decision import decide
from .observe import Observer
from .spec import read_spec
from .verdict import Verdict


class DueWork:
    """Decides as the trigger's own reconcile would, once for each trigger. Make a new one to look again."""

    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self._answers: dict[str, bool] = {}

    def busy_trigger(self, trigger: Resource, but: str) -> Resource | None:
        """The trigger, or else the nearest one upstream that is at work or has some due. See `BusyTrigger`."""
        seen, triggers = {trigger.uid, but}, [trigger]
        for each in triggers:
            if not has_verdict(each) or self._has_work_due(each):
                return each
            for feeder in self._feeders(each):
                if feeder.uid not in seen:
                    seen.add(feeder.uid)
                    triggers.append(feeder)
        return None

    def _has_work_due(self, trigger: Resource) -> bool:
        if trigger.uid not in self._answers:
            decision = decide(Observer(self._kube, trigger.namespace, trigger.name).facts(trigger, time.time()))
            verdict = Verdict(decision).outcome().phase.value[0]
            self._answers[trigger.uid] = condition_in(trigger.status, verdict).get("status") != "True"
        return self._answers[trigger.uid]

    def _feeders(self, trigger: Resource) -> list[Resource]:
        """The triggers that it runs after, if what they write could make it run."""
        try:
            spec = read_spec(trigger.spec, trigger.name, deleting=False)
        except PermanentError:
            return []
        if not (spec.run_on_change and spec.run_template and spec.run_template.spec.get("extra_vars_from")):
            return []
        dependencies = (each for each in dependencies_in(spec.run_template.spec) if each.kind == TRIGGER_KIND)
        found = (find(self._kube, trigger.namespace, each) for each in dependencies)
        return [each for each in found if each and not each.spec.get("suspend")]
