"""Event-Driven Ansible's API in the controller's terms, so that one planner, sweep and diff serve both.

The server spells its paths and fields differently, shapes a record in one way in a list and in another by itself,
matches names loosely, and ignores the filters that it does not know. None of that gets past this file.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from ..api.variables import read_variables
from ..documents import Json
from ..problems import PermanentError

EDA = "eda/"
ENCRYPTED = "$encrypted$"

# Each has our word first, and the server's second.
_PATHS = {
    "activation_instances": "activation-instances",
    "credential_types": "credential-types",
    "credentials": "eda-credentials",
    "decision_environments": "decision-environments",
    "event_streams": "event-streams",
    "me": "users/me",
}
_FIELDS = {"created": "created_at", "modified": "modified_at", "enabled": "is_enabled"}
_LINKS = {"credential": "eda_credential"} | {
    name: name
    for name in (
        *("organization", "credential_type", "signature_validation_credential"),
        *("project", "rulebook", "decision_environment"),
    )
}
# These narrow a list down on the server. Every filter is applied again here, and exactly.
_SENT_FILTERS = {"name": "name", "username": "name", "project": "project_id"} | {
    name: name for name in ("user", "team", "object_id", "role_definition")
}
_PAGING = ("page", "page_size")
# No plan reads these. They change with every event, and can hold what a sender has posted.
_DROPPED = ("instances", "ruleset_stats", "test_content", "test_headers", "events_received", "last_event_received_at")


def path_at_eda(path: str) -> str:
    """For a path without `eda/`."""
    endpoint, slash, rest = path.partition("/")
    return _PATHS.get(endpoint, endpoint) + slash + rest


class Eda:
    """`get` and `find` read a path as the server answers it, and `list_rows` reads every page of one as records."""

    def __init__(
        self,
        get: Callable[[str, Json], Json],
        find: Callable[[str], Json | None],
        list_rows: Callable[[str], Iterable[Json]],
    ) -> None:
        self._get = get
        self._find = find
        self._list = list_rows

    def read(self, path: str, query: Json) -> Json:
        """A page of records, or one record."""
        filters = {key: value for key, value in query.items() if key not in (*_PAGING, "order_by")}
        if "id" in filters:
            page: Json = {"results": list(filter(None, [self._find(f"{path}{filters['id']}/")]))}
        else:
            page = self._get(path, {key: query[key] for key in _PAGING if key in query} | _narrowing(filters))
        if path.removeprefix(EDA) == "me/":
            page = {"results": [page | {"is_system_auditor": False}]}
        if "results" not in page:
            return self._record(path, page)
        records = [self._record(path, row) for row in page["results"]]
        results = [record for record in records if all(_matches(record, *each) for each in filters.items())]
        return {"count": page.get("count", len(results)), "next": page.get("next"), "results": results}

    def _record(self, path: str, row: Json) -> Json:
        record = {field: value for field, value in row.items() if field not in _DROPPED}
        record |= {ours: record.pop(theirs) for ours, theirs in _FIELDS.items() if theirs in row}
        for ours, theirs in _LINKS.items():
            if theirs in row or f"{theirs}_id" in row:
                nested, number = record.pop(theirs, None), record.pop(f"{theirs}_id", None)
                record[ours] = nested["id"] if nested else number
        summary = {"resource": row.get("resource"), "organization": self._organization(row, record)}
        record["summary_fields"] = row.get("summary_fields", {}) | {key: each for key, each in summary.items() if each}
        endpoint = path.removeprefix(EDA).partition("/")[0]
        if "extra_var" in row:
            record = _activation(record)
        if "rulesets" in row:
            record["hash"] = hashlib.sha256((row["rulesets"] or "").encode()).hexdigest()
        if ENCRYPTED in (row.get("proxy") or ""):
            record["proxy"] = ENCRYPTED
        return record | {"service": EDA, "type": f"eda_{endpoint.removesuffix('s')}"}

    def _organization(self, row: Json, record: Json) -> Json | None:
        if not (number := record.get("organization")):
            return None
        return {"id": number, "name": (row.get("organization") or {}).get("name") or self._names.get(number, "")}

    @cached_property
    def _names(self) -> dict[int, str]:
        return {row["id"]: row["name"] for row in self._list(f"{EDA}organizations/")}


def as_request(body: Json) -> Json:
    names = _FIELDS | {ours: f"{theirs}_id" for ours, theirs in _LINKS.items()} | {"credentials": "eda_credentials"}
    request = {names.get(field, field): value for field, value in body.items()}
    if "extra_vars" in request:
        request["extra_var"] = _as_yaml(request.pop("extra_vars"))
    if "event_streams" in request:
        request["source_mappings"] = _as_yaml(request.pop("event_streams"))
    return request


def _activation(record: Json) -> Json:
    """It keeps its variables and its mappings as YAML text."""
    mappings = _parsed(re.sub("(?m)^", " ", record.pop("source_mappings", "").removeprefix("---")), "mappings:\n")
    return record | {
        "extra_vars": _parsed(record.pop("extra_var") or ""),
        "event_streams": (mappings.get("mappings") or []) if isinstance(mappings, dict) else [],
        "credentials": sorted(each["id"] for each in record.get("eda_credentials") or []),
        "eda_credentials": None,
        "pending_deletion": record["status"] == "deleting",
    }


def _parsed(text: str, lead: str = "") -> Any:
    """Text that is past the limits on variables stays text, and so differs from every spec."""
    try:
        return read_variables(lead + text, "")
    except PermanentError:
        return text


def _as_yaml(value: Json | list[Json]) -> str:
    import yaml

    return yaml.safe_dump(json.loads(json.dumps(value)), sort_keys=False) if value else ""


def _narrowing(filters: Json) -> Json:
    sent = {key.removesuffix("__iexact"): value for key, value in filters.items()}
    narrowing = {theirs: sent[ours] for ours, theirs in _SENT_FILTERS.items() if ours in sent}
    return narrowing | {key: filters[key] for key in ("resource__ansible_id",) if key in filters}


def _matches(record: Json, key: str, value: object) -> bool:
    if key == "resource__ansible_id":
        return bool(record.get("resource", {}).get("ansible_id") == value)
    field, _, lookup = key.partition("__")
    stored, wanted = str(record.get(field)), str(value)
    if lookup == "icontains":
        return wanted.lower() in stored.lower()
    return stored.lower() == wanted.lower() if lookup == "iexact" else stored == wanted
