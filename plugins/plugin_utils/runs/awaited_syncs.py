"""A run waits for the `sync_revision` of each project and inventory that its template uses, and for each of its
credentials whose Secret has changed.

The template stays Ready meanwhile, and need not be declared at all. So AWX is asked what it uses, but only while the
namespace has such a thing to wait for.
"""

from collections.abc import Iterator

from ..awx.client import Awx
from ..awx.connection import Connection
from ..awx.lookup import find_named
from ..documents import Json
from ..kube.client import Kube
from ..objects.reading.declared import unsynced_declarations
from ..objects.reading.outages import OUTAGE_SECONDS, PING_SECONDS, WaryAwx, unless_recently_silent
from ..problems import PermanentError, TransientError
from .due_objects import due_declarations

_TEMPLATES = {"job_template_name": "job_templates", "workflow_template_name": "workflow_job_templates"}
_NODE_TEMPLATES = {
    "job": "job_templates",
    "workflow_job": "workflow_job_templates",
    "inventory_update": "inventory_sources",
}
_SYNCED = {"project": "projects", "inventory": "inventories"}


def await_syncs(kube: Kube, namespace: str, spec: Json, connection: Connection) -> None:
    """Raises TransientError while the run has to wait."""
    unsynced = {endpoint: unsynced_declarations(kube, namespace, endpoint) for endpoint in _SYNCED.values()}
    unsynced["credentials"] = due_declarations(kube, namespace, "credentials")
    if not any(unsynced.values()):
        return
    awx = WaryAwx(namespace, connection, PING_SECONDS)
    with unless_recently_silent(namespace, connection, seconds=OUTAGE_SECONDS):
        awx.greet(PING_SECONDS)
    try:
        used = list(_used_by_run(awx, spec))
    except PermanentError:
        # The runner meets the same refusal, and knows what to make of it.
        return
    for endpoint, name in used:
        if declaration := unsynced[endpoint].get(name):
            message = f"Waiting for {declaration} in this namespace to be synced and Ready."
            raise TransientError("DependencyNotReady", message)


def _used_by_run(awx: Awx, spec: Json) -> Iterator[tuple[str, str]]:
    inventory = spec.get("inventory")
    # An inventory that is given by its name has been waited for already.
    if inventory and inventory.isdecimal():
        yield "inventories", find_named(awx, "inventories", inventory)["name"]
    for field, endpoint in _TEMPLATES.items():
        if spec.get(field):
            template = find_named(awx, endpoint, spec[field], spec.get("organization", ""), strict=True)
            if inventory:
                template["summary_fields"].pop("inventory", None)
            yield from _used_by(awx, endpoint, template, set())


def _used_by(awx: Awx, endpoint: str, row: Json, visited: set[int]) -> Iterator[tuple[str, str]]:
    """What it uses, by endpoint and name. `visited` has the templates seen, since workflows can loop."""
    yield from _named_in(row)
    if endpoint != "workflow_job_templates":
        return
    for node in list(awx.list(f"{endpoint}/{row['id']}/workflow_nodes/")):
        yield from _named_in(node)
        template = node["summary_fields"].get("unified_job_template") or {}
        inner = _NODE_TEMPLATES.get(template.get("unified_job_type", ""))
        if inner and template["id"] not in visited:
            visited.add(template["id"])
            # A list, because a template that this user may not see would answer 403 by itself.
            for each in list(awx.list(f"{inner}/", {"id": template["id"]})):
                yield from _used_by(awx, inner, each, visited)


def _named_in(row: Json) -> list[tuple[str, str]]:
    summary = row["summary_fields"]
    synced = [(endpoint, summary[field]["name"]) for field, endpoint in _SYNCED.items() if field in summary]
    return synced + [("credentials", each["name"]) for each in summary.get("credentials", [])]
