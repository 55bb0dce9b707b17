"""Runs chosen actions in the playbook's own process. A fork for each would cost more than a short action does."""

import io
import traceback
from fnmatch import fnmatchcase
from typing import Any

from ansible.executor.process.worker import WorkerProcess
from ansible.executor.task_executor import TaskExecutor


def run_without_fork(*patterns: str) -> None:
    """For the actions whose name in a task fits a pattern. They must ask for no input, and restore what they patch."""
    start_fork = WorkerProcess.start

    def start(worker: Any) -> None:
        if any(fnmatchcase(worker._task.action, pattern) for pattern in patterns):
            _run(worker)
        else:
            start_fork(worker)

    WorkerProcess.start = start


def _run(worker: Any) -> None:
    """Ansible takes a worker that was never started for one that has ended well."""
    # The executor writes to these, and counts on the fork to keep that from the next task.
    task = worker._task.copy(exclude_tasks=True)
    context, variables = worker._play_context.copy(), dict(worker._task_vars)
    shared = (worker._loader, worker._shared_loader_obj, worker._final_q, worker._variable_manager)
    try:
        result = TaskExecutor(worker._host, task, variables, context, io.StringIO(), *shared).run()
    except Exception:
        result = {"failed": True, "exception": traceback.format_exc(), "stdout": ""}
    worker._final_q.send_task_result(worker._host.name, task._uuid, result, task_fields=task.dump_attrs())
