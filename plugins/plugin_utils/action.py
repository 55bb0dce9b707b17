"""The base of our action plugins, which do their work in Ansible's own process."""

import os
from functools import cache
from typing import Any

from ansible.plugins.action import ActionBase

from .documents import Json
from .kube.client import Kube, KubeError
from .kube.resource import Gone
from .problems import Problem, describe_bug


class OperatorAction(ActionBase):  # type: ignore[misc]
    """A task's result is logged and kept on disk, so `perform` must return no secret."""

    _requires_connection = False
    _supports_check_mode = False

    def perform(self, kube: Kube, arguments: Json, task_vars: Json) -> Json:
        raise NotImplementedError

    def run(self, tmp: Any = None, task_vars: Json | None = None) -> Json:
        super().run(tmp, task_vars)
        try:
            return self.perform(_kube_of(os.getpid()), plain(self._task.args), task_vars or {})
        except Gone:
            return {"gone": True, "msg": "The resource no longer exists."}
        except (Problem, KubeError) as error:
            return {"failed": True, "msg": error.message}
        except Exception as error:
            return {"failed": True, "msg": describe_bug(error)}


@cache
def _kube_of(_pid: int) -> Kube:
    """The tasks of one process share a connection. A fork must not use its parent's."""
    return Kube.from_environment()


def plain(value: Any) -> Any:
    """Ansible's string and container subclasses as the built-in types."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return "".join(str.__iter__(value)) if isinstance(value, str) else value
