"""The base of the action plugins that make up a sweep."""

from ..action import OperatorAction
from ..documents import Json
from ..kube.client import Kube


class SweepAction(OperatorAction):
    """A failed sweep would be retried at once and in a loop, so trouble is only returned, for the role to log."""

    def sweep(self, kube: Kube) -> list[str]:
        """Returns a line for each thing that it did."""
        raise NotImplementedError

    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        done = self.sweep(kube)
        return {"changed": bool(done), "done": done}

    def run(self, tmp: object = None, task_vars: Json | None = None) -> Json:
        result = super().run(tmp, task_vars)
        return {"done": [f"{self._task.action} was cut short: {result['msg']}"]} if result.get("failed") else result
