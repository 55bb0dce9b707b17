"""A run's events and its stdout."""

import re
from bisect import bisect_right
from uuid import UUID

from .kinds import KINDS
from .playbooks import FILLER_LINES, Script, Step, filler_text
from .protocol import JSON_TYPE, Json, Response, html_error
from .registry import COMPUTED, Call, action
from .render import page
from .store import Record

# The last events are stored after the run's final status is, as in AWX.
EVENT_LAG_SECONDS = 0.15
EVENT_STDOUT_LIMIT = 1024
STDOUT_LIMIT = 1024 * 1024
_WITH_OUTPUT = ("jobs", "ad_hoc_commands", "project_updates", "inventory_updates")
_ANSI = re.compile(r"\x1b\[[0-9;]*m")
_DISPLAY = {
    "playbook_on_start": ("Playbook Started", 0),
    "playbook_on_play_start": ("Play Started ({play})", 1),
    "playbook_on_no_hosts_matched": ("No Hosts Matched", 2),
    "playbook_on_task_start": ("Task Started ({task})", 2),
    "runner_on_start": ("Host Started", 3),
    "runner_on_ok": ("Host OK", 3),
    "runner_item_on_ok": ("Item OK", 3),
    "runner_on_failed": ("Host Failed", 3),
    "runner_on_unreachable": ("Host Unreachable", 3),
    "playbook_on_stats": ("Playbook Complete", 1),
    "verbose": ("Verbose", 0),
}


def schedule_events(run: Record, script: Script) -> None:
    kind, line = KINDS[f"{run.kind.type}_events"], 0
    run["events"] = []
    for counter, step in enumerate(script.steps, 1):
        lines = FILLER_LINES if step.filler is not None else len(step.stdout.splitlines())
        # The recap ends with a blank line that is counted but not kept.
        lines += step.event == "playbook_on_stats" and bool(step.stdout)
        moment = run.store.after(step.at + EVENT_LAG_SECONDS)
        values = {"step": step, run.kind.type: run.id, "playbook": run["playbook"] or "", "counter": counter}
        values |= {"created": moment, "modified": moment, "start_line": line, "end_line": line + lines}
        run["events"].append(Record(run.store, kind, values))
        line += lines


def stored_events(run: Record) -> list[Record]:
    events: list[Record] = run["events"] or []
    return events[: bisect_right(events, run.store.now, key=lambda event: event["created"])]


def cut_events(run: Record) -> None:
    run["events"] = stored_events(run)


def _stdout(event: Record) -> str:
    step: Step = event["step"]
    return step.stdout if step.filler is None else filler_text(step.filler)


def _event_data(event: Record) -> Json:
    step: Step = event["step"]
    context = {"playbook": event["playbook"], "play": step.play, "task": step.task, "host": _host_name(event)}
    return {name: value for name, value in context.items() if value} | step.data


def _host_name(event: Record) -> str:
    step: Step = event["step"]
    return str(step.host["name"] if step.host else step.data.get("host", ""))


def _display(event: Record) -> str:
    step: Step = event["step"]
    if event.endpoint == "ad_hoc_command_events" and step.event.endswith(("_start", "_stats")):
        return step.event
    return _DISPLAY[step.event][0].format(play=step.play, task=step.task)


_EVENT_FIELDS = {
    "event": lambda event: event["step"].event,
    "event_level": lambda event: _DISPLAY[event["step"].event][1],
    "failed": lambda event: event["step"].failed,
    "changed": lambda event: event["step"].data.get("res", {}).get("changed", False),
    "play": lambda event: event["step"].play,
    "task": lambda event: event["step"].task,
    "host": lambda event: event["step"].host and event["step"].host.id,
    "host_name": _host_name,
    "uuid": lambda event: str(UUID(int=event.id)),
    "parent_uuid": lambda event: "",
    "role": lambda event: "",
    "verbosity": lambda event: 0,
}
for _endpoint in _WITH_OUTPUT:
    _events = KINDS[f"{KINDS[_endpoint].type}_events"]
    COMPUTED[_events.endpoint].update({name: read for name, read in _EVENT_FIELDS.items() if name in _events.fields})
    COMPUTED[_events.endpoint].update(stdout=_stdout, event_data=_event_data, event_display=_display)


def _playbook_counts(run: Record) -> Json:
    names = [event["step"].event for event in stored_events(run)]
    return {"play_count": names.count("playbook_on_play_start"), "task_count": names.count("playbook_on_task_start")}


COMPUTED["jobs"]["playbook_counts"] = COMPUTED["project_updates"]["playbook_counts"] = _playbook_counts


@action("GET", "job_events", "jobs")
@action("GET", "events", "ad_hoc_commands", "project_updates", "inventory_updates")
def _list_events(call: Call, run: Record) -> Response:
    response = page(call, f"{run.kind.type}_events", stored_events(run))
    if not call.request.parameter("no_truncate"):
        for event in response.body["results"]:
            if len(event["stdout"]) >= EVENT_STDOUT_LIMIT:
                event["stdout"] = event["stdout"][: EVENT_STDOUT_LIMIT - 1] + "\u2026"
    return response


@action("GET", "stdout", *_WITH_OUTPUT)
def _read_stdout(call: Call, run: Record) -> Response:
    request = call.request
    style = request.parameter("format", "json")
    if style not in ("json", "txt", "ansi", "txt_download", "ansi_download"):
        raise html_error(404)
    if style != "json" and request.headers.get("accept") == JSON_TYPE:
        raise html_error(406)
    text = "".join(f"{stdout}\n" for event in stored_events(run) if (stdout := _stdout(event))).replace("\r\n", "\n")
    if len(text) > STDOUT_LIMIT and not style.endswith("_download"):
        text = (
            f"Standard Output too large to display ({len(text)} bytes), "
            f"only download supported for sizes over {STDOUT_LIMIT} bytes."
        )
    if style == "json":
        lines = text.splitlines(keepends=True)
        bounds = [request.parameter(name) for name in ("start_line", "end_line")]
        start, end, _ = slice(*(int(bound) if bound else None for bound in bounds)).indices(len(lines))
        shown = {"start": start, "end": end, "absolute_end": len(lines)}
        return Response(200, {"range": shown, "content": "".join(lines[start:end])})
    content_type = "text/plain" if style.endswith("_download") else "text/plain; charset=utf-8"
    return Response(200, _ANSI.sub("", text) if style.startswith("txt") else text, content_type=content_type)
