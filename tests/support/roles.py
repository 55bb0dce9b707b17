"""Plays a kind's real role in this process: its task files, its conditions and its action plugins.

Ansible would cost each reconcile a second. This stand-in for it knows only the keywords below, and refuses any other.
tests/unit/objects/test_roles_under_ansible.py holds it against ansible-playbook.
"""

from collections import ChainMap
from functools import cache

import jinja2
import yaml
from belfry.api.names import GROUP
from belfry.objects.executing.awx_target import modules_for
from belfry.objects.plan import STEPS
from jinja2.nativetypes import NativeEnvironment

from tests.rig.paths import REPOSITORY

_KEYWORDS = {"name", "when", "register", "vars", "changed_when", "notify", "listen"}
# These concern a module's own process, so they are passed over on a task whose module has a stand-in.
_MODULE_KEYWORDS = {"environment", "failed_when"}
_OWN = "belfry.core."


class _Undefined(jinja2.ChainableUndefined, jinja2.StrictUndefined):
    """As in Ansible, `a.b.c | default(1)` needs no `a`, and any other use of what is undefined is an error."""


class _EndRole(Exception):
    pass


_JINJA = NativeEnvironment(undefined=_Undefined)
_template = cache(_JINJA.from_string)


@cache
def _expression(text):
    return _JINJA.compile_expression(text, undefined_to_none=False)


@cache
def _read(path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


@cache
def _plugin_code(name):
    """Under the library's other name, so that a plugin meets the same modules as the test that runs it."""
    file = REPOSITORY / f"plugins/action/{name}.py"
    return compile(file.read_text().replace("from ..plugin_utils", "from belfry"), file, "exec")


def _rendered(value, variables):
    if isinstance(value, dict):
        return {key: _rendered(item, variables) for key, item in value.items()}
    if isinstance(value, list):
        return [_rendered(item, variables) for item in value]
    if not (isinstance(value, str) and "{{" in value):
        return value
    result = _template(value).render(variables)
    assert not isinstance(result, jinja2.Undefined), f"{value} is undefined"
    return result


def _holds(conditions, variables):
    return all(_expression(each)(variables) for each in ([conditions] if isinstance(conditions, str) else conditions))


class Play:
    """One reconcile.

    `inventory` has the variables that the inventory plugin would give, and `modules` a function for each module of
    another collection. `overrides` replace names in the action plugins' files, such as `time`.
    """

    def __init__(self, kube, document, roles=REPOSITORY / "roles", *, inventory=None, modules=None, **overrides):
        self._modules = modules or {}
        self._kube = kube
        self._roles = roles
        # A test starts each sweep itself.
        self._overrides = {"restore_anchor": lambda kube: None} | overrides
        self._role = document["kind"].lower()
        # This is all that bin/ansible-runner leaves of a resource.
        identity = {key: document[key] for key in ("apiVersion", "kind")}
        identity["metadata"] = {key: document["metadata"][key] for key in ("name", "namespace", "uid")}
        self._variables = {f"_{GROUP.replace('.', '_')}_{self._role}": identity} | (inventory or {})
        # The names of the tasks that were not skipped, without those that only import others or end the role.
        self.tasks = []
        self.wait_seconds = 0
        self._notified = set()

    def run(self):
        self._run_role(self._role, "main", ChainMap(self._variables))
        return self

    def _run_role(self, role, tasks_from, variables):
        defaults = self._roles / role / "defaults/main.yml"
        for name, value in _read(defaults).items() if defaults.exists() else ():
            if name not in variables:
                variables = variables.new_child({name: _rendered(value, variables)})
        try:
            self._run_file(role, f"{tasks_from}.yml", variables)
        except _EndRole:
            return

    def _run_file(self, role, file, variables):
        self._run_tasks(role, _read(self._roles / role / "tasks" / file), variables)

    def _flush_handlers(self, role, variables):
        notified, self._notified = self._notified, set()
        handlers = _read(self._roles / role / "handlers/main.yml")
        self._run_tasks(role, [each for each in handlers if each["listen"] in notified], variables)

    def _run_tasks(self, role, tasks, variables):
        for task in tasks:
            (action,) = task.keys() - _KEYWORDS - (_MODULE_KEYWORDS if task.keys() & self._modules.keys() else set())
            if _holds(task.get("when", []), variables):
                own = variables.new_child(_rendered(task.get("vars", {}), variables))
                result = self._run_task(role, task["name"], action, _rendered(task[action], own), own)
            else:
                result = {"changed": False, "skipped": True}
            if "register" in task:
                self._variables[task["register"]] = result
            if "notify" in task and not result.get("skipped") and _holds(task["changed_when"], variables):
                self._notified.add(task["notify"])

    def _run_task(self, role, name, action, arguments, variables):
        if action in ("ansible.builtin.import_role", "ansible.builtin.include_role"):
            return self._run_role(arguments["name"].removeprefix(_OWN), arguments.get("tasks_from", "main"), variables)
        if action == "ansible.builtin.import_tasks":
            return self._run_file(role, arguments, variables)
        if (action, arguments) == ("ansible.builtin.meta", "end_role"):
            raise _EndRole
        if (action, arguments) == ("ansible.builtin.meta", "flush_handlers"):
            return self._flush_handlers(role, variables)
        self.tasks.append(name)
        if action == "requeue_after":
            self.wait_seconds = int(arguments["seconds"])
            return {}
        if action in self._modules:
            return self._modules[action](arguments)
        assert action.startswith(_OWN), f"Only Ansible itself can run {action}."
        # Anew each time, so that it finds what a test has patched.
        namespace = {}
        exec(_plugin_code(action.removeprefix(_OWN)), namespace)
        namespace |= self._overrides
        return object.__new__(namespace["ActionModule"]).perform(self._kube, arguments, variables)


def run_role(kube, document, **options):
    """Returns the seconds after which the role asks for another reconcile, or 0."""
    return Play(kube, document, **options).run().wait_seconds


def writing_tasks(kind):
    """The steps that an object's role lists, each with the awx.awx module that takes it, if one does."""
    tasks = _read(REPOSITORY / f"roles/{kind.lower()}/tasks/main.yml")
    variables = {"common_module": tasks[0].get("vars", {}).get("common_module")}
    if variables["common_module"]:
        tasks = _read(REPOSITORY / "roles/common/tasks/record.yml")
    calls = (task[f"{_OWN}write_object"] for task in tasks if f"{_OWN}write_object" in task)
    return [each for call in calls for each in modules_for(_rendered(call["steps"], variables), STEPS).items()]
