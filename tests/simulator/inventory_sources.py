"""Inventory sources and their syncs. A project's file gives two hosts in one group; a cloud gives nothing."""

import json

from . import runs
from .fields import parse_variables
from .inventories import matching_hosts
from .playbooks import REVISION, Script
from .projects import is_fetchable
from .protocol import Json, Refusal, invalid
from .registry import Change, after_run, checks
from .store import Record


@checks("inventory_sources")
def _check_source(change: Change) -> None:
    if change["inventory"]["kind"] and change.touches("inventory"):
        detail = "Cannot create Inventory Source for Smart or Constructed Inventories"
        raise Refusal(400, {"inventory": {"detail": detail}})
    if change["source"] == "scm" and not change["source_project"]:
        raise invalid("source_project", "Project required for scm type sources.")
    scm_only = [name for name in ("source_project", "source_path", "scm_branch") if change[name]]
    if change["source"] != "scm" and scm_only:
        raise invalid("detail", f"Cannot set {' '.join(scm_only)} if not SCM type.")
    change.values["organization"] = change["inventory"]["organization"]


def _spawn(source: Record, prompts: Json, origin: Json) -> Record:
    name = f"{source['inventory']['name']} - {source['name']}"
    update = runs.from_template("inventory_updates", source, **origin, name=name, inventory_source=source)
    update["source_project"] = None
    return runs.submit(update)


def _start(update: Record) -> None:
    project = update["source_project"] = update["inventory_source"]["source_project"]
    script = Script()
    script.seconds = 0.5
    if is_fetchable(update["source_path"], update["scm_branch"]) and not (project and project["last_job_failed"]):
        script.emit("verbose", f"Inventory import completed for {update['name']}")
    else:
        script.abort("ERROR! No inventory was parsed, please check your configuration and options.")
    runs.play(update, script)


@after_run("inventory_updates")
def _import(update: Record) -> None:
    source = update["inventory_source"]
    if update["failed"]:
        return
    if source["source"] == "scm":
        update["scm_revision"] = REVISION
        local = '{"ansible_connection": "local"}'
        hosts = [_imported(source, "hosts", name, variables=local) for name in ("web1", "web2")]
        _imported(source, "groups", "web", variables="{}").link("hosts", *hosts)
    elif source["source"] == "constructed":
        inputs = source["inventory"].links("input_inventories")
        found = [host for given in inputs for host in matching_hosts(given, source["limit"])]
        kept = [_imported(source, "hosts", host["name"], variables=host["variables"]) for host in found]
        for gone in set(source.links("hosts")) - set(kept):
            gone.remove()


def _imported(source: Record, endpoint: str, name: str, variables: str) -> Record:
    """One that is there already is taken over, and keeps the variables that the source does not have."""
    inventory: Record = source["inventory"]
    record = next((known for known in inventory.referrers(endpoint, "inventory") if known["name"] == name), None)
    if not record:
        record = source.store.add(endpoint, name=name, description="imported", inventory=inventory, variables=variables)
    own = parse_variables(record["variables"])
    if (merged := ({} if source["overwrite_vars"] else own) | parse_variables(variables)) != own:
        record["variables"] = json.dumps(merged)
    source.link(endpoint, record)
    return record


runs.SPAWNERS["inventory_sources"] = _spawn
runs.STARTERS["inventory_updates"] = _start
