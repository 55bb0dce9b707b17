"""Syncing an inventory's sources. AWX starts no sync for a new or a changed one, and runs jobs without its hosts."""

from typing import NamedTuple

from ...api.objects.inventories import SOURCE
from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Change, Write, changed_paths
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation
from ..planning.child_collection import ChildCollection
from ..planning.references import Missing
from ..reading.declared import unsynced_among
from .syncs import (
    FAILED,
    NEVER,
    SYNCING,
    as_left_by,
    has_unknown_files,
    is_worth_another_sync,
    last_sync_id,
    may_sync,
    newest_sync,
    sync_failure,
    wait_briefly,
)

SOURCES = ChildCollection("sources", SOURCE, "inventory_sources", "inventory")
# A change of these leaves what the source imports as it is.
_INCIDENTAL = ("description", "update_on_launch", "update_cache_timeout", "verbosity", "notification_templates_")


class SourceSync(NamedTuple):
    """One source, with its entry in `status.syncs`: the sync that Belfry owes (`due`) or has started (`id`).

    The entry stays until the sync succeeds. Before a sync is asked for, `after` gets the id of the source's newest
    one. If the reply is lost, a higher id shows that the sync has started.
    """

    name: str
    # Its part of the spec, which is empty for a source that only `sync_revision` is about.
    entry: Json
    row: Json | None
    sync: Json
    # Whether it is Belfry that syncs it.
    is_managed: bool = False


def follow_syncs(
    inventory: AwxObject, entries: dict[str, Json], rows: dict[str, Json], *, is_requested: bool = False
) -> list[SourceSync]:
    """`rows` has the sources that stay, declared or not. `is_requested` means that all of them are to be synced."""
    syncs = inventory.resource.status.get("syncs") or {}
    if inventory.values.get("sync_revision"):
        # AWX cannot sync a source of the type `file`.
        others = (name for name, row in rows.items() if row["source"] != "file" and name not in entries)
        entries = entries | {name: {} for name in others if is_requested or name in syncs}
    return [SourceSync(name, entry, rows.get(name), syncs.get(name, {})) for name, entry in entries.items()]


def changed_sources(writes: list[Write]) -> set[str]:
    """Those that may import something else after these writes."""
    paths = (path[1:] for path in changed_paths(writes) if path[:1] == ("sources",))
    return {path[0] for path in paths if not (path[1:] and path[1].startswith(_INCIDENTAL))}


def sync_findings(sources: list[SourceSync]) -> Json:
    return {"syncs": {each.name: each.sync for each in sources if each.sync} or None}


def plan_sync(inventory: AwxObject, source: SourceSync, *, is_due: bool) -> tuple[SourceSync, Write | None]:
    source = _with_own_sync(inventory, source._replace(sync={"due": True} if is_due else source.sync, is_managed=True))
    name, sync, row = source.name, source.sync, source.row or {"status": NEVER}
    has_failed, generation = row["status"] in FAILED, inventory.resource.generation
    # Only an edit calls for a first sync, so that an upgrade starts none.
    if inventory.is_edited and (has_failed or row["status"] == NEVER) and sync.get("generation") != generation:
        sync = {"due": True}
        source = source._replace(sync=sync)
    if not sync or not (sync.get("due") or has_failed):
        return source, None
    project = _project(inventory, source)
    if project and _is_behind(inventory, project):
        return source, None
    revision, changes = project["scm_revision"] if project else "", [Change(("sync", name))]
    if sync.get("due") or revision != sync["revision"] or is_worth_another_sync(row, inventory.resolver):
        record = SOURCES.reference(name, {name: source.row} if source.row else {})
        write = Write("sync", "POST", SOURCES.endpoint, record, "update", {}, changes)
        cause = {"revision": revision, "generation": generation}
        write.remember = ("syncs", name), sync | cause | {"due": None, "after": None}
        if sync.get("due"):
            after = newest_sync(inventory.reader.awx, row)["id"] if source.row else 0
            source = source._replace(sync=sync | cause | {"after": after})
        return source, write
    if project and may_sync(project) and "projectSync" not in sync:
        # Its file may be in a commit that the project does not have yet.
        write = Write("sync_project", "POST", "projects", project["id"], "update", {}, changes)
        write.remember = ("syncs", name, "projectSync"), {}
        return source, write
    return source, None


def settled(inventory: AwxObject, sources: list[SourceSync]) -> list[SourceSync]:
    """The sources once AWX has had a moment for the syncs that Belfry started."""
    latest = list(sources)

    def is_syncing() -> bool:
        for at, source in enumerate(latest):
            if source.sync and source.row:
                row = inventory.reader.awx.get(f"inventory_sources/{source.row['id']}/")
                latest[at] = _with_own_sync(inventory, source._replace(row=row))
        return any(each.sync and each.row and each.row["status"] in SYNCING for each in latest)

    wait_briefly(is_syncing)
    return latest


def readiness_of(inventory: AwxObject, sources: list[SourceSync]) -> Observation:
    """The first failure is reported, or else the first source that is not ready."""
    owed, seen = {each.name: each.sync for each in sources if each.sync}, Observation()
    rows = [(each, each.row) for each in sources if each.row]
    for source, row in sorted(rows, key=lambda pair: pair[1]["status"] not in FAILED):
        seen = _unfinished_sync(inventory, source, row)
        if not seen.hindrance:
            if not source.sync.get("due"):
                owed.pop(source.name, None)
            seen = _never_synced(inventory, source, row)
        if seen.hindrance:
            break
    return Observation(seen.hindrance, {"syncId": None, "syncs": owed or None} | seen.findings)


def _with_own_sync(inventory: AwxObject, source: SourceSync) -> SourceSync:
    """Finds a sync whose id did not reach status, and shows it in a record that still shows an older one."""
    awx, sync, row = inventory.reader.awx, source.sync, source.row
    if row and "after" in sync and (newest := newest_sync(awx, row)["id"]) > sync["after"]:
        sync = {"id": newest, "revision": sync["revision"], "generation": sync["generation"]}
    if row and row["status"] not in SYNCING and (last_sync_id(row) or 0) < sync.get("id", 0):
        own = awx.find(f"inventory_updates/{sync['id']}/")
        row = as_left_by(row, own) if own else row
    return source._replace(row=row, sync=sync)


def _is_behind(inventory: AwxObject, project: Json) -> bool:
    """AWX reads a source's file at the project's last revision, so the project's own sync goes first."""
    if has_unknown_files(project) or project["status"] in FAILED:
        return True
    documents = inventory.cluster.documents_in(inventory.resource.namespace, "AnsibleProject")
    return project["name"] in unsynced_among(documents)


def _project(inventory: AwxObject, source: SourceSync) -> Json | None:
    if given := source.entry.get("source_project"):
        return inventory.resolver.find("projects", given, f"spec.sources.{source.name}.source_project")
    number = (source.row or {}).get("source_project")
    return inventory.reader.by_id("projects", number) if number else None


def _unfinished_sync(inventory: AwxObject, source: SourceSync, row: Json) -> Observation:
    what = f'source "{source.name}" of {inventory}'
    if source.sync.get("due") and source.is_managed and (project := _project(inventory, source)):
        message = f'Waiting for project "{project["name"]}" to be synced, before AWX can sync {what}.'
        return Observation(Missing("ProjectNotSynced", message, project["name"]))
    # The sync before each job must not take a working inventory's Ready away.
    if row["status"] in SYNCING and (source.sync or not inventory.was_in_sync):
        return Observation(Outcome(Phase.WORKING, "Syncing", f"Waiting for AWX to sync {what}."))
    if row["status"] in FAILED:
        return sync_failure(inventory, "inventory_updates", row, what, "Check the source and its credential.")
    return Observation()


def _never_synced(inventory: AwxObject, source: SourceSync, row: Json) -> Observation:
    if row["status"] != NEVER or row["update_on_launch"]:
        return Observation()
    cure = "Sync it in AWX, or edit the resource" if source.is_managed else "Sync it in AWX"
    message = f'AWX has never synced source "{source.name}" of {inventory}, so jobs lack its hosts. {cure}.'
    return Observation(Outcome(Phase.STALLED, "SourceNotSynced", message))
