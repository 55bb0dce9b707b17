"""Syncing an inventory's sources. AWX starts no sync for a new or a changed one, and runs jobs without its hosts."""

from copy import deepcopy

from ...api.objects.inventories import SOURCE
from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Change, Plan, Write, changed_paths
from ..planning.awx_object import AwxObject
from ..planning.child_collection import ChildCollection
from ..planning.references import Missing
from ..reading.declared import unsynced_among
from .syncs import (
    FAILED,
    NEVER,
    SYNCING,
    as_left_by,
    has_unknown_files,
    is_new_revision,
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


class SourceSyncs:
    """`status.syncs` has, by source, the sync that Belfry owes (`due`) or has started (`id`), until it succeeds.

    Before a sync is asked for, `after` gets the id of the source's newest one. If the reply is lost, a higher id shows
    that the sync has started.
    """

    def __init__(self, awx_object: AwxObject) -> None:
        self._awx_object = awx_object
        self._syncs: Json = deepcopy(awx_object.resource.status.get("syncs") or {})
        self._entries: dict[str, Json] = {}
        self._rows: dict[str, Json] = {}

    def plan(self, plan: Plan, entries: dict[str, Json], rows: dict[str, Json]) -> None:
        """Call it once the sources' own writes are in `plan`. `rows` has the sources that stay, declared or not."""
        is_requested = self._awx_object.may_write and is_new_revision(self._awx_object, plan.row)
        if self._awx_object.values.get("sync_revision"):
            # AWX cannot sync a source of the type `file`.
            others = (name for name, row in rows.items() if row["source"] != "file" and name not in entries)
            entries = entries | {name: {} for name in others if is_requested or name in self._syncs}
        self._rows = {name: rows[name] for name in entries if name in rows}
        self._entries = entries
        self._syncs = {name: sync for name, sync in self._syncs.items() if name in entries}
        paths = [path[1:] for path in changed_paths(plan.writes) if path[:1] == ("sources",)]
        for name in entries if self._awx_object.may_write else ():
            is_changed = any(path[0] == name and not (path[1:] and path[1].startswith(_INCIDENTAL)) for path in paths)
            if is_requested or is_changed:
                self._syncs[name] = {"due": True}
            self._find_own_sync(name)
            self._plan_sync(plan, name)
        self._publish()

    def settle(self) -> None:
        def is_syncing() -> bool:
            for name in self._syncs:
                self._rows[name] = self._awx_object.reader.awx.get(f"inventory_sources/{self._rows[name]['id']}/")
                self._find_own_sync(name)
            return any(self._rows[name]["status"] in SYNCING for name in self._syncs)

        wait_briefly(is_syncing)

    def readiness(self) -> Outcome | None:
        self._awx_object.findings["syncId"] = None
        # The first failure is reported, or else the first source that is not ready.
        by_urgency = sorted(self._rows.items(), key=lambda entry: entry[1]["status"] not in FAILED)
        outcome = next(filter(None, (self._outcome(name, row) for name, row in by_urgency)), None)
        self._publish()
        return outcome

    def _publish(self) -> None:
        self._awx_object.findings["syncs"] = self._syncs or None

    def _find_own_sync(self, name: str) -> None:
        """Finds a sync whose id did not reach status, and shows it in a record that still shows an older one."""
        awx, sync, row = self._awx_object.reader.awx, self._syncs.get(name, {}), self._rows.get(name)
        if row and "after" in sync and (newest := newest_sync(awx, row)["id"]) > sync["after"]:
            sync = self._syncs[name] = {"id": newest, "revision": sync["revision"], "generation": sync["generation"]}
        if row and row["status"] not in SYNCING and (last_sync_id(row) or 0) < sync.get("id", 0):
            own = awx.find(f"inventory_updates/{sync['id']}/")
            self._rows[name] = as_left_by(row, own) if own else row

    def _plan_sync(self, plan: Plan, name: str) -> None:
        awx_object, sync, row = self._awx_object, self._syncs.get(name, {}), self._rows.get(name, {"status": NEVER})
        has_failed = row["status"] in FAILED
        generation = awx_object.resource.generation
        # Only an edit calls for a first sync, so that an upgrade starts none.
        if awx_object.is_edited and (has_failed or row["status"] == NEVER) and sync.get("generation") != generation:
            sync = self._syncs[name] = {"due": True}
        if not sync or not (sync.get("due") or has_failed):
            return
        project = self._project(name)
        if project and self._is_behind(project):
            return
        revision, changes = project["scm_revision"] if project else "", [Change(("sync", name))]
        if sync.get("due") or revision != sync["revision"] or is_worth_another_sync(row, awx_object.resolver):
            write = Write("sync", "POST", SOURCES.endpoint, SOURCES.reference(name, self._rows), "update", {}, changes)
            cause = {"revision": revision, "generation": generation}
            write.remember = ("syncs", name), sync | cause | {"due": None, "after": None}
            if sync.get("due"):
                sync |= cause | {"after": newest_sync(awx_object.reader.awx, row)["id"] if "id" in row else 0}
            plan.writes.append(write)
        elif project and may_sync(project) and "projectSync" not in sync:
            # Its file may be in a commit that the project does not have yet.
            write = Write("sync_project", "POST", "projects", project["id"], "update", {}, changes)
            write.remember = ("syncs", name, "projectSync"), {}
            plan.writes.append(write)

    def _is_behind(self, project: Json) -> bool:
        """AWX reads a source's file at the project's last revision, so the project's own sync goes first."""
        if has_unknown_files(project) or project["status"] in FAILED:
            return True
        documents = self._awx_object.cluster.documents_in(self._awx_object.resource.namespace, "AnsibleProject")
        return project["name"] in unsynced_among(documents)

    def _project(self, name: str) -> Json | None:
        if given := self._entries[name].get("source_project"):
            return self._awx_object.resolver.find("projects", given, f"spec.sources.{name}.source_project")
        number = self._rows.get(name, {}).get("source_project")
        return self._awx_object.reader.by_id("projects", number) if number else None

    def _outcome(self, name: str, row: Json) -> Outcome | None:
        awx_object, sync = self._awx_object, self._syncs.get(name, {})
        source = f'source "{name}" of {awx_object}'
        if sync.get("due") and awx_object.may_write and (project := self._project(name)):
            message = f'Waiting for project "{project["name"]}" to be synced, before AWX can sync {source}.'
            raise Missing("ProjectNotSynced", message, project["name"])
        # The sync before each job must not take a working inventory's Ready away.
        if row["status"] in SYNCING and (sync or not awx_object.was_in_sync):
            return Outcome(Phase.WORKING, "Syncing", f"Waiting for AWX to sync {source}.")
        if row["status"] in FAILED:
            advice = "Check the source and its credential."
            return sync_failure(awx_object, "inventory_updates", row, source, advice)
        if not sync.get("due"):
            self._syncs.pop(name, None)
        if row["status"] == NEVER and not row["update_on_launch"]:
            cure = "Sync it in AWX, or edit the resource" if awx_object.may_write else "Sync it in AWX"
            return Outcome(
                Phase.STALLED, "SourceNotSynced", f"AWX has never synced {source}, so jobs lack its hosts. {cure}."
            )
        return None
