"""Ad hoc commands. `echo`, `false` and `sleep` act like the real ones; any other succeeds in silence."""

import json

from . import playbooks, runs
from .credentials import require_kind
from .fields import parse_variables
from .inventories import matching_hosts
from .playbooks import Script
from .protocol import Refusal, invalid
from .registry import Change, after_save, checks
from .store import Record

_SHELLS = ("command", "shell")


@checks("ad_hoc_commands")
def _check_command(change: Change) -> None:
    if blank := {name: ["This field cannot be blank."] for name in ("inventory", "credential") if not change[name]}:
        raise Refusal(400, blank)
    require_kind(change, "credential", "ssh", "You must provide a machine / SSH credential.")
    if change["module_name"] in _SHELLS and not change["module_args"]:
        raise invalid("module_args", f"No argument passed to {change['module_name']} module.")
    if reserved := [name for name in parse_variables(change["extra_vars"]) if name.startswith("ansible_")]:
        raise invalid("extra_vars", f"{', '.join(reserved)} are prohibited from use in ad hoc commands.")
    change.values["name"] = change["module_name"]


@after_save("ad_hoc_commands")
def _submit(command: Record, change: Change) -> None:
    runs.hide_briefly(command)
    runs.submit(command)


def _start(command: Record) -> None:
    hosts = matching_hosts(command["inventory"], command["limit"])
    if command["limit"] and not hosts:
        runs.play(command, playbooks.no_hosts(command["limit"]))
        return
    script = Script()
    script.emit("playbook_on_start")
    script.task(command["module_name"], hosts, banner=False)
    program, _, argument = command["module_args"].partition(" ")
    if program == "sleep" and argument.isdecimal():
        script.seconds += int(argument)
    for host in script.reachable(hosts):
        name = host["name"]
        if command["module_name"] not in _SHELLS:
            result = {"ping": "pong"} if command["module_name"] == "ping" else {}
            script.result(
                host, "ok", result, f"{name} | SUCCESS => {json.dumps({'changed': False} | result, indent=4)}"
            )
        elif program.endswith("false") or (program == "exit" and argument != "0"):
            message = "non-zero return code"
            script.result(
                host, "failures", {"changed": True, "rc": 1, "msg": message}, f"{name} | FAILED | rc=1 >>\n{message}"
            )
        else:
            printed = argument if program == "echo" else ""
            script.result(host, "changed", {"rc": 0, "stdout": printed}, f"{name} | CHANGED | rc=0 >>\n{printed}")
    runs.play(command, script.recap(printed=False))


runs.STARTERS["ad_hoc_commands"] = _start
