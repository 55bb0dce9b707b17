"""The demo repository: what each playbook prints and does, written down instead of run."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from .fields import parse_variables
from .protocol import Json
from .store import Record

REVISION = "5eed" * 10
PLAYBOOKS = ("fail.yml", "hello.yml", "sleep.yml", "stats.yml")
FILLER_LINES = 64
_FILLER_EVENTS_PER_MB = 256
_TASK_SECONDS = 0.3
_MOST_TICKS = 300
_COLOURS = {"ok": "0;32", "changed": "0;33", "failures": "0;31", "dark": "1;31"}
_RECAP = {"ok": "ok", "changed": "changed", "dark": "unreachable", "failures": "failed"}
_RECAP |= {name: name for name in ("skipped", "rescued", "ignored")}


@dataclass(slots=True)
class Step:
    """One event, `at` seconds into the run."""

    at: float
    event: str
    stdout: str = ""
    play: str = ""
    task: str = ""
    host: Record | None = None
    data: Json = field(default_factory=dict)
    failed: bool = False
    filler: int | None = None
    """Set on bulk output, whose text is made only when it is read."""


def filler_text(number: int) -> str:
    lines = range(number * FILLER_LINES + 1, (number + 1) * FILLER_LINES + 1)
    return "\r\n".join(f"line {line:09} ".ljust(63, ".") for line in lines)


def coloured(outcome: str, text: str) -> str:
    return "\r\n".join(f"\x1b[{_COLOURS[outcome]}m{line}\x1b[0m" for line in text.splitlines())


def _banner(title: str) -> str:
    return "\r\n" + f"{title} ".ljust(80, "*")


def _recap_line(host: str, counts: Counter[str]) -> str:
    worst = "failures" if counts["failures"] or counts["dark"] else "changed" if counts["changed"] else "ok"
    columns = [(key, f"{label}={counts[key]:<4}") for key, label in _RECAP.items()]
    shown = [coloured(key, column) if counts[key] else column for key, column in columns]
    return f"{coloured(worst, host):<37} : {' '.join(shown)}"


class Script:
    """Everything that one run will print, and how it will end."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.seconds = 0.1
        self.status = "successful"
        self.artifacts: Json = {}
        self.tally: dict[Record | None, Counter[str]] = defaultdict(Counter)
        self._play = self._task = ""

    def emit(self, event: str, stdout: str = "", **details: Any) -> None:
        self.steps.append(Step(self.seconds, event, stdout, self._play, self._task, **details))

    def abort(self, *lines: str) -> "Script":
        for line in lines:
            self.emit("verbose", line)
        self.status = "failed"
        return self

    def play(self, name: str) -> None:
        self.emit("playbook_on_start")
        self._play = name
        self.emit("playbook_on_play_start", _banner(f"PLAY [{name}]"), data={"name": name, "pattern": "all"})

    def task(self, name: str, hosts: list[Record], banner: bool = True) -> None:
        self._task = name
        if banner:
            self.emit("playbook_on_task_start", _banner(f"TASK [{name}]"), data={"name": name})
        for host in hosts:
            self.emit("runner_on_start", host=host)
        self.seconds += _TASK_SECONDS

    def result(self, host: Record | None, outcome: str, result: Json, stdout: str = "") -> None:
        """A task's end on one host. The outcome is ok, changed, failures or dark."""
        name = host["name"] if host else "localhost"
        result = {"changed": outcome == "changed"} | result
        failed = outcome in ("failures", "dark")
        if failed:
            self.status = "failed"
            verdict = "FAILED" if outcome == "failures" else "UNREACHABLE"
            stdout = stdout or f"fatal: [{name}]: {verdict}! => {json.dumps(result)}"
            # AWX marks the enclosing task as failed too.
            for step in self.steps:
                step.failed |= step.event == "playbook_on_task_start" and step.task == self._task
        event = {"failures": "runner_on_failed", "dark": "runner_on_unreachable"}.get(outcome, "runner_on_ok")
        data = {"host": name, "remote_addr": name, "res": result | {"_ansible_no_log": False}}
        data |= {"ignore_errors": None} if outcome == "failures" else {}
        self.emit(event, coloured(outcome, stdout or f"{outcome}: [{name}]"), host=host, data=data, failed=failed)
        self.tally[host].update({outcome, "processed", *(["ok"] if outcome == "changed" else [])})

    def reachable(self, hosts: list[Record]) -> list[Record]:
        """Report the hosts that cannot be reached, and return the others."""
        dark = [
            host for host in hosts if str(parse_variables(host["variables"]).get("ansible_host")).endswith(".invalid")
        ]
        for host in dark:
            self.result(host, "dark", {"msg": "Failed to connect to the host via ssh", "unreachable": True})
        return [host for host in hosts if host not in dark]

    def recap(self, printed: bool = True) -> "Script":
        self._play = self._task = ""
        self.seconds += 0.1
        tally = {host["name"] if host else "localhost": counts for host, counts in self.tally.items()}
        lines = [_recap_line(name, counts) for name, counts in tally.items()]
        data: Json = {key: {name: n[key] for name, n in tally.items() if n[key]} for key in (*_RECAP, "processed")}
        stdout = "\r\n".join([_banner("PLAY RECAP"), *lines]) if printed else ""
        self.emit(
            "playbook_on_stats", stdout, data=data | {"artifact_data": self.artifacts}, failed=self.status == "failed"
        )
        return self


def no_hosts(limit: str) -> Script:
    return Script().abort(
        f"[WARNING]: Could not match supplied host pattern, ignoring: {limit}",
        "ERROR! Specified inventory, host pattern and/or --limit leaves us with no hosts to target.",
    )


def perform(playbook: str, hosts: list[Record], variables: Json) -> Script:
    script = Script()
    if playbook not in PLAYBOOKS:
        return script.abort(f"ERROR! the playbook: {playbook} could not be found")
    script.play("all")
    if not hosts:
        script.emit("playbook_on_no_hosts_matched", "skipping: no hosts matched")
        return script.recap()
    title, body = _TASKS[playbook]
    script.task(title, hosts)
    for number in range(int(_number(variables, "output_mb", 0) * _FILLER_EVENTS_PER_MB)):
        script.emit("verbose", filler=number)
    body(script, script.reachable(hosts), variables)
    return script.recap()


def _number(variables: Json, name: str, default: float) -> float:
    try:
        return float(variables[name])
    except (KeyError, TypeError, ValueError):
        return default


def _hello(script: Script, hosts: list[Record], variables: Json) -> None:
    result = {"msg": variables.get("greeting", "Hello World!")}
    for host in hosts:
        script.result(host, "ok", result, f"ok: [{host['name']}] => {json.dumps(result, indent=4)}")


def _fail(script: Script, hosts: list[Record], variables: Json) -> None:
    for host in hosts:
        if "fail_hosts" in variables and host["name"] not in variables["fail_hosts"]:
            script.result(host, "ok", {})
        else:
            script.result(host, "failures", {"msg": variables.get("fail_message", "failed on purpose")})


def _sleep(script: Script, hosts: list[Record], variables: Json) -> None:
    seconds = max(0.0, _number(variables, "seconds", 5))
    ticks = max(1, min(int(seconds), _MOST_TICKS))
    for tick in range(1, ticks + 1):
        script.seconds += seconds / ticks
        for host in hosts:
            script.emit("runner_item_on_ok", coloured("ok", f"ok: [{host['name']}] => (item={tick})"), host=host)
    for host in hosts:
        script.result(host, "ok", {})


def _stats(script: Script, hosts: list[Record], variables: Json) -> None:
    script.artifacts = {
        "answer": 42,
        "endpoint": "db.example.invalid",
        "nested": {"list": [1, 2], "ok": True},
        "greeting_seen": variables.get("greeting", "none"),
    }
    if kilobytes := _number(variables, "artifact_kb", 0):
        script.artifacts["padding"] = "x" * int(kilobytes * 1024)
    for number in range(int(_number(variables, "artifact_keys", 0))):
        script.artifacts[f"key_{number}"] = f"value-{number}"
    script.artifacts = variables.get("publish", script.artifacts)
    for host in hosts:
        echo = f"ok: [{host['name']}] => {json.dumps(script.artifacts)}" if variables.get("print_artifacts") else ""
        script.result(host, "ok", {}, echo)
    script.seconds += _number(variables, "seconds", 0)


_TASKS = {
    "hello.yml": ("Say hello", _hello),
    "fail.yml": ("Fail on purpose", _fail),
    "sleep.yml": ("Sleep", _sleep),
    "stats.yml": ("Publish artifacts", _stats),
}
