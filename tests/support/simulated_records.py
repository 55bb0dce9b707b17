"""Telling from a simulator's own records and request log what a program has touched."""

import re

from tests.conformance.organization import PREFIX
from tests.simulator import Simulator

_SETTINGS = ("settings", 0)
_OWN_USER = re.compile(f"{PREFIX}.*")


def records(simulator: Simulator) -> dict[tuple[str, int], str]:
    """By endpoint and id. Left out are the activity stream, and the built-in roles that are installed at first use."""
    store, found = simulator.store, {_SETTINGS: repr(simulator.store.settings)}
    for prefix, each in (("", store), *([("gateway/", store.gateway.store)] if store.gateway else [])):
        for endpoint in each.kinds.keys() - {"activity_stream", "role_definitions"}:
            found |= {(prefix + endpoint, row.id): repr(row.values) for row in each.all(endpoint)}
    return found


def writes_outside_conformance(simulator: Simulator, before: dict[tuple[str, int], str]) -> list[str]:
    """The writes that reached settings or an earlier record, or by which the superuser made anything else."""
    strays = []
    for entry in simulator.requests(method="POST,PUT,PATCH,DELETE"):
        service, endpoint, number = re.search(r"(gateway/)?v\d/(\w+)/(\d*)", entry["path"]).groups("")
        is_earlier = (service + endpoint, int(number or 0)) in before or endpoint == "settings"
        body = entry["body"] or {}
        is_made_by_admin = not number and not _OWN_USER.match(entry["user"] or "")
        is_misnamed = is_made_by_admin and not _OWN_USER.match(body.get("name") or body.get("username") or "")
        if (entry["status"] or 0) < 400 and (is_earlier or is_misnamed):
            strays.append(f"{entry['method']} {entry['path']}")
    return strays
