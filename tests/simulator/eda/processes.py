"""What the workers do: starting and stopping an activation's process, and playing its rulebook on an event."""

import base64
import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from ..protocol import Json, Request, Response
from .built_in import PLATFORM
from .state import Eda

START_SECONDS, STOP_SECONDS, RESTART_SECONDS = 5, 2, 60
MAX_RESTARTS = 5
_COMPARISON = re.compile(r'event\.([\w.]+) == "([^"]*)"')
_CONTROLLER = "/api/controller/v2/"


def set_status(eda: Eda, row: Json, status: str, message: str) -> None:
    row.update(status=status, status_message=message, modified_at=eda.now)


def start(eda: Eda, row: Json, objection: Callable[[], str]) -> None:
    set_status(eda, row, "pending", "It waits for a worker.")

    def begin() -> None:
        if complaint := objection():
            set_status(eda, row, "error", complaint)
            return
        set_status(eda, row, "starting", "A worker is starting it.")
        process = eda.add("activation-instances", name=row["name"], activation_id=row["id"])
        # A process keeps what it was started with.
        credentials = (eda.tables["eda-credentials"][number] for number in row["eda_credentials"])
        logins = [dict(each["inputs"]) for each in credentials if eda.type_of(each["id"], "")["name"] == PLATFORM]
        streams = [eda.tables["event-streams"][number]["uuid"] for number in row["streams"] if row["is_mapped"]]
        row["process"] = {"id": process["id"], "rulesets": row["rulesets"], "logins": logins, "streams": streams}
        _log(eda, row, "Starting the rulebook.")
        _later(eda, row, START_SECONDS, lambda: _run(eda, row, objection))

    _later(eda, row, 1, begin)


def stop(eda: Eda, row: Json) -> None:
    if row["status"] in ("starting", "running"):
        set_status(eda, row, "stopping", "It is being disabled.")
    has_ended = row["status"] in ("failed", "error", "completed")
    _later(eda, row, STOP_SECONDS, lambda: None if has_ended else set_status(eda, row, "stopped", "It has stopped."))


def delete(eda: Eda, row: Json) -> None:
    row["status"] = "deleting"
    _later(eda, row, STOP_SECONDS, lambda: eda.remove("activations", row))


def launches(rulesets: str) -> bool:
    return any("run_job_template" in rule.get("action", {}) for rule in _rules(rulesets))


def deliver(eda: Eda, stream: Json, payload: Json) -> None:
    for row in eda.all("activations", status="running"):
        for rule in _rules(row["process"]["rulesets"]) if stream["uuid"] in row["process"]["streams"] else ():
            event = {"payload": payload, "meta": {"eda_event_stream_name": stream["name"]}}
            if all(_value_at(event, path) == wanted for path, wanted in _COMPARISON.findall(rule["condition"])):
                _log(eda, row, f"Rule {rule['name']} has fired.")
                if template := rule["action"].get("run_job_template"):
                    _launch(eda, row, template, event)


def _later(eda: Eda, row: Json, seconds: float, action: Callable[[], object]) -> None:
    """A newer request takes the place of one that is still waiting."""
    turn = row["turn"] = object()
    eda.clock.later(seconds, lambda: row["turn"] is turn and action())


def _run(eda: Eda, row: Json, objection: Callable[[], str]) -> None:
    if failure := _failure(eda, row):
        _log(eda, row, failure)
        set_status(eda, row, "failed", "Its process has failed.")
        row["failures"] += 1
        if row["restart_policy"] != "never" and row["failures"] <= MAX_RESTARTS:
            _later(eda, row, RESTART_SECONDS, lambda: start(eda, row, objection))
    elif "eda.builtin.range" in row["process"]["rulesets"] and not row["process"]["streams"]:
        set_status(eda, row, "completed", "Its process has ended.")
        if row["restart_policy"] == "always":
            start(eda, row, objection)
    else:
        set_status(eda, row, "running", "It is running.")


def _failure(eda: Eda, row: Json) -> str:
    image, rulesets = eda.tables["decision-environments"][row["decision_environment_id"]], row["process"]["rulesets"]
    if "missing" in image["image_url"]:
        return f"Image {image['image_url']} not found"
    for rule in _rules(rulesets):
        if not all(map(_COMPARISON.fullmatch, " ".join(rule["condition"].split()).split(" and "))):
            return 'The simulator knows only conditions such as `event.a.b == "c" and event.d == "e"`.'
    if launches(rulesets) and _ask_controller(eda, row, "GET", "config/").status != 200:
        return "The controller cannot be reached with this credential."
    return ""


def _launch(eda: Eda, row: Json, template: Json, event: Json) -> None:
    query = [("name", template["name"]), ("organization__name", template["organization"])]
    found = _ask_controller(eda, row, "GET", "job_templates/", query).body.get("results")
    if not found:
        _log(eda, row, f"There is no job template {template['name']}.")
        return
    variables = (template.get("job_args") or {}).get("extra_vars", {}) | {"ansible_eda": {"event": event}}
    _ask_controller(eda, row, "POST", f"job_templates/{found[0]['id']}/launch/", body={"extra_vars": variables})


def _ask_controller(
    eda: Eda, row: Json, method: str, path: str, query: list[tuple[str, str]] | None = None, body: Json | None = None
) -> Response:
    """Without a path in the credential's host, the request goes to /api/v2/, which a gateway does not serve."""
    [login] = row["process"]["logins"]
    if not (eda.platform and login["host"].rstrip("/").endswith("/api/controller")):
        return Response(404, {})
    basic = base64.b64encode(f"{login.get('username')}:{login.get('password')}".encode()).decode()
    authorization = f"Bearer {login['oauth_token']}" if login.get("oauth_token") else f"Basic {basic}"
    return eda.platform(Request(method, _CONTROLLER + path, query or [], body, {"authorization": authorization}))


def _rules(rulesets: str) -> Iterator[Json]:
    return (rule for ruleset in yaml.safe_load(rulesets) for rule in ruleset["rules"])


def _value_at(value: Any, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _log(eda: Eda, row: Json, line: str) -> None:
    eda.add("logs", activation_instance=row["process"]["id"], log=line)
