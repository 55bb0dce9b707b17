"""Rulebook activations. The server edits one only while it is stopped, so an edit is: disable, wait, save, resume.

Whatever the server is known to refuse is found before the first of those. If it refuses the edit all the same, the old
activation is started again. `status.stoppedForEdit` tells a later plan that this is owed.
"""

from collections.abc import Callable
from dataclasses import replace

from ....awx.server import EDA
from ....documents import Json, digest
from ....problems import PermanentError, Problem, TransientError
from ....reasons import Trait
from ...plan import Change, Found, Plan, Write
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Observation
from ...planning.records import Difference
from ...planning.saving import patching, saved_fields
from ...secrets.digests import ENCRYPTED
from .activation_checks import check_accepted
from .activation_state import BUSY, ENDED, OUT_OF_REACH, is_about_to_start, readiness_of
from .records import ENDPOINTS, EdaRecord, waiting
from .rulebooks import PROJECTS, compare_rulebook, current_mappings, find_rulebook

_VAULT = "$ANSIBLE_VAULT;"
_STALE = (
    "Its rulebook or an event stream's name has changed, and it runs on as it was started. "
    "Belfry maps its sources again when it next stops. To restart it now, set spec.restart_on_change."
)


class Activation(EdaRecord):
    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        def whole() -> Plan:
            return super(Activation, self).plan(awx_object, found) + Plan(writes=_switching(awx_object, found))

        return _or_only_the_switch(awx_object, found, whole)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, replace(found, row=_with_vaulted(awx_object, found.row)))
        if found.row:
            difference.drop("enabled")
        compare_rulebook(awx_object, found, difference)
        return difference

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        if plan.obstacle:
            return plan
        return _or_only_the_switch(awx_object, plan.found, lambda: _Edit(awx_object, plan).planned())

    def observe(self, awx_object: AwxObject, row: Json) -> Observation:
        return Observation(findings={"state": row["status"]})

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        return readiness_of(awx_object, row, just_written=just_written)


class _Edit:
    """Turns the differences into writes that the server takes."""

    def __init__(self, awx_object: AwxObject, plan: Plan) -> None:
        self._object = awx_object
        self._plan = plan
        self._row = plan.row or {}
        self._saved = saved_fields(awx_object, plan)
        self._rulebook = find_rulebook(awx_object)
        self._wanted = self._row | self._saved
        self._mappings = current_mappings(awx_object, self._wanted.get("event_streams", []), self._rulebook)

    def planned(self) -> Plan:
        awx_object, plan, row = self._object, self._plan, self._row
        sources = self._sources()
        if not row:
            self._check()
            return plan + Plan(findings={"startedWith": sources, "vaulted": _vaulted(awx_object)})
        should_run, is_enabled = awx_object.values["enabled"], row["enabled"] or is_about_to_start(row)
        # The server refuses to start an activation whose mappings are out of date.
        is_stale = self._mappings != self._wanted["event_streams"]
        noted = _noted(awx_object, row, "startedWith")
        has_changed = sources is not None and (is_stale or (noted or sources)["digest"] != sources["digest"])
        restarts = should_run and is_enabled and (has_changed or (is_stale and row["status"] in ENDED))
        remaps = should_run and (restarts or not is_enabled) and (is_stale or self._may_be_unmapped())
        is_ours = should_run and (bool(restarts or self._saved) if is_enabled else _is_stopped_by_us(awx_object, row))
        findings = {"stoppedForEdit": is_ours or None, "startedWith": (is_enabled and sources and noted) or sources}
        if not (self._saved or restarts or remaps or is_ours):
            return plan + Plan(findings=findings, warnings=[_STALE] if is_stale and should_run else [])
        saving = [self._saving(rescues=is_ours)] if self._saved or remaps else []
        if saving or restarts:
            self._check()
        switch = _switching(awx_object, plan.found)
        if is_ours:
            switch = [*([_post(awx_object, row, "disable")] if is_enabled else []), _resuming(awx_object, row)]
        wait = waiting(awx_object, plan, "status", BUSY)
        # Once it has stopped, whichever start comes next has the rulebook and the credentials as they are now.
        wait.remember = (("startedWith",), sources) if sources else None
        return replace(plan, writes=[*switch, wait, *saving]) + Plan(findings=findings)

    def _may_be_unmapped(self) -> bool:
        """A sync can overwrite the server's own copy of a mapped rulebook, and only saving makes that again."""
        row = self._row
        project = self._object.reader.by_id(PROJECTS, self._rulebook["project"])
        saved = row.get("edited_at") or row["created"]
        return bool(self._mappings and _can_edit(row) and project and project["modified"] >= saved)

    def _check(self) -> None:
        awx_object, row = self._object, self._row
        if row.get("status") in OUT_OF_REACH:
            raise TransientError("WorkersOffline", f"Waiting to edit {awx_object} until its worker answers again.")
        # Otherwise one change of several resources would restart it for each.
        awx_object.resolver.check_found_ready(ENDPOINTS)
        check_accepted(awx_object, self._wanted, self._saved, self._rulebook)

    def _saving(self, *, rescues: bool) -> Write:
        awx_object, row = self._object, self._row
        if not _can_edit(row):
            raise PermanentError(
                "NotSupported",
                f"This Event-Driven Ansible is from before February 2025, and cannot edit {awx_object}. To make it "
                "anew, which loses its history, set `state: absent` and then take that out again.",
            )
        write = next((each for each in self._plan.writes if each.step == "save"), None)
        write = write or patching("save", awx_object, row["id"], Difference())
        # Without the rulebook the server checks no mappings, and without the token it takes the rulebook to lack one.
        always = {"rulebook": self._rulebook["id"], "event_streams": self._mappings}
        always |= {"awx_token_id": row["awx_token_id"]} if row.get("awx_token_id") else {}
        vaulted = _vaulted(awx_object)
        return replace(
            write,
            body=self._saved | always,
            remember=(("vaulted",), vaulted) if vaulted and "extra_vars" in self._saved else None,
            rescue=_starting_again(awx_object, row) if rescues else [],
        )

    def _sources(self) -> Json | None:
        """What `restart_on_change` watches. The server hides secrets, so any saving of a credential counts."""
        if not self._object.values.get("restart_on_change"):
            return None
        credentials = (self._object.reader.by_id(f"{EDA}credentials", n) for n in self._wanted.get("credentials", []))
        return {"digest": digest(self._rulebook["hash"], [(each or {}).get("modified") for each in credentials])}


def _or_only_the_switch(awx_object: AwxObject, found: Found, plan: Callable[[], Plan]) -> Plan:
    """Trouble with the rest of the spec must neither keep an activation running, nor keep it stopped for an edit."""
    try:
        return plan()
    except Problem as problem:
        row = found.row
        if row is None or problem.has(Trait.OUTAGE):
            raise
        if not awx_object.values["enabled"]:
            writes = _switching(awx_object, found)
        elif not row["enabled"] and _is_stopped_by_us(awx_object, row):
            writes = [waiting(awx_object, Plan(found), "status", BUSY), *_starting_again(awx_object, row)]
        else:
            writes = []
        if not writes:
            raise
        return Plan(found, writes, found.before, obstacle=problem)


def _switching(awx_object: AwxObject, found: Found) -> list[Write]:
    row, should_run = found.row, awx_object.values["enabled"]
    if row is None or should_run == (row["enabled"] or is_about_to_start(row)):
        return []
    switch = _post(awx_object, row, "enable" if should_run else "disable")
    switch.changes = [Change(("enabled",), not should_run, should_run)]
    is_stopping = should_run and row["status"] in BUSY
    return [waiting(awx_object, Plan(found), "status", BUSY), switch] if is_stopping else [switch]


def _starting_again(awx_object: AwxObject, row: Json) -> list[Write]:
    """The writes that start the activation with the settings that the server has."""
    rulebook = awx_object.reader.by_id(f"{EDA}rulebooks", row["rulebook"]) if row["rulebook"] else None
    mappings = current_mappings(awx_object, row["event_streams"], rulebook) if rulebook else row["event_streams"]
    remap = Write("save", "PATCH", awx_object.endpoint, row["id"], body={"event_streams": mappings})
    return [*([remap] if mappings != row["event_streams"] else []), _resuming(awx_object, row)]


def _post(awx_object: AwxObject, row: Json, action: str) -> Write:
    return Write(action, "POST", awx_object.endpoint, row["id"], action, {})


def _resuming(awx_object: AwxObject, row: Json) -> Write:
    return replace(_post(awx_object, row, "enable"), step="resume", changes=[Change(("restart",))])


def _can_edit(row: Json) -> bool:
    return "edited_at" in row


def _is_stopped_by_us(awx_object: AwxObject, row: Json) -> bool:
    return bool(_noted(awx_object, row, "stoppedForEdit"))


def _noted(awx_object: AwxObject, row: Json, field: str) -> Json | None:
    """A field of status, unless it is about another record."""
    status = awx_object.resource.status
    return status.get(field) if status.get("id") in (None, row["id"]) else None


def _vault_values(awx_object: AwxObject) -> Json:
    variables = awx_object.values.get("extra_vars", {})
    return {name: value for name, value in variables.items() if isinstance(value, str) and _VAULT in value}


def _vaulted(awx_object: AwxObject) -> Json | None:
    return {"digest": digest(values)} if (values := _vault_values(awx_object)) else None


def _with_vaulted(awx_object: AwxObject, row: Json | None) -> Json | None:
    """The record with the encrypted variables that it hides, if those are the ones that Belfry sent."""
    values = _vault_values(awx_object)
    if not (row and values and isinstance(row["extra_vars"], dict)):
        return row
    if (_noted(awx_object, row, "vaulted") or {}).get("digest") != digest(values):
        return row
    shown = {name: value for name, value in values.items() if row["extra_vars"].get(name) == ENCRYPTED}
    return row | {"extra_vars": row["extra_vars"] | shown}


BEHAVIOUR = Activation()
