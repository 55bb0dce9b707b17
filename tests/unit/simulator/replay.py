"""Sends a recording's requests to the simulator and reports where the replies differ."""

import json
import re

from tests.simulator.kinds import KINDS
from tests.unit.simulator.comparison import differences
from tests.unit.simulator.driver import TICK, login
from tests.unit.simulator.scenarios import IGNORED_FIELDS, SETUPS, SKIPPED_EXCHANGES

_PATIENCE_SECONDS = 15
_PROGRESS = ("status", "event_processing_finished", "host_status_counts", "count", "job", "do_not_run")
_ENDPOINT_OF_TYPE = {kind.type: kind.endpoint for kind in KINDS.values() if not kind.stored_as}


def replayed_exchanges(path):
    return [
        exchange
        for exchange in json.loads(path.read_text())["exchanges"]
        if not any(re.search(pattern, f"{exchange['method']} {exchange['path']}") for pattern in SKIPPED_EXCHANGES)
    ]


def replay(awx, name, exchanges):
    setups, token, found = list(SETUPS.get(name, ())), "", []
    ignored = IGNORED_FIELDS.get(name, ())
    # The recorded client had each launch's reply before it listed jobs, and by then AWX shows the job.
    awx.store.hidden_seconds = 0
    for exchange in exchanges:
        for setup in [setup for setup in setups if setup[0] in f"{exchange['path']} {exchange.get('note')}"]:
            setups.remove(setup)
            setup[1](awx)
        recorded = exchange.get("response")
        if exchange["status"] in (201, 202) and recorded:
            awx.next_id(_ENDPOINT_OF_TYPE[recorded["type"]], recorded["id"])
        response = _send_when_ready(awx, exchange, _authorization(exchange.get("as", "admin"), token), ignored)
        if response.status == 201:
            token = response.body.get("token", token)
        headers = response.headers | {"Content-Type": response.content_type}
        expected = {"status": exchange["status"], "body": recorded, **exchange.get("headers", {})}
        served = {"status": response.status, "body": response.body} | {
            key: headers.get(key) for key in exchange.get("headers", {})
        }
        found += [
            f"{exchange['method']} {exchange['path']}: {difference}"
            for difference in differences(expected, served, ignored)
        ]
    assert not setups, "a marker matches no exchange"
    return found


def _authorization(caller, token):
    special = {"anonymous": "", "bad token": "Bearer bad", "bad password": login("admin", "bad")}
    return special.get(caller, f"Bearer {token}" if caller.endswith(" token") else login(caller.split()[0]))


def _send_when_ready(awx, exchange, authorization, ignored):
    """The recordings leave out the waiting, so let time pass until things are as far along as they were."""
    request = exchange["method"], exchange["path"], exchange.get("request")
    wanted = _progress(exchange["status"], exchange.get("response"), ignored)
    for _ in range(int(_PATIENCE_SECONDS / TICK)):
        awx.wait(0.001)
        response = awx.send(*request, authorization, exchange.get("request_headers"))
        wrote = exchange["method"] != "GET" and response.status < 400
        if wrote or _progress(response.status, response.body, ignored) == wanted:
            break
        awx.wait(TICK)
    return response


def _progress(status, body, ignored):
    rows = [body, *body.get("results", [])] if isinstance(body, dict) else []
    return status, [row.get(name) for row in rows for name in _PROGRESS if "launch_type" in row or name not in ignored]
