"""The Events that say what a plan's writes did, and why."""

from dataclasses import replace

from ..plan import Plan, changed_paths, listed, names_of
from ..planning.awx_object import AwxObject
from ..planning.behaviour import behaviour_of


def write_events(awx_object: AwxObject, plan: Plan, *, is_adopted: bool) -> list[tuple[str, str]]:
    in_awx = replace(plan, writes=[write for write in plan.writes if write.step != "write_secret"])
    written = _awx_events(awx_object, in_awx, is_adopted=is_adopted)
    return written + _restart_events(awx_object, plan) + _secret_events(awx_object, plan)


def _restart_events(awx_object: AwxObject, plan: Plan) -> list[tuple[str, str]]:
    resumes = any(write.step == "resume" for write in plan.writes)
    return [("Restarted", f"Started {awx_object} again.")] if resumes else []


def _secret_events(awx_object: AwxObject, plan: Plan) -> list[tuple[str, str]]:
    name = next((write.output["secret"] for write in plan.writes if write.output), None)
    return [("SecretWritten", f'Wrote Secret "{name}" for {awx_object}.')] if name else []


def _awx_events(awx_object: AwxObject, plan: Plan, *, is_adopted: bool) -> list[tuple[str, str]]:
    steps = {write.step for write in plan.writes}
    if "delete" in steps:
        return [("Deleted", f"Deleted {awx_object} from {awx_object.place}.")]
    # A copy is announced once it has its own fields, and some writes have Events of their own.
    if plan.obstacle or "copy" in steps or any(write.event for write in plan.writes):
        return []
    if plan.row is None or awx_object.is_draft(plan.row):
        if awx_object.is_edited:
            return [("Created", f"Created {awx_object}.")]
        return [("DriftRepaired", f"Created {awx_object} again: it had been deleted in {awx_object.place}.")]
    paths = changed_paths(write for write in plan.writes if write.step not in ("sync", "sync_project", "resume"))
    if awx_object.is_edited or is_adopted:
        return [("Updated", f"Updated {listed(names_of(paths))} in {awx_object.place}.")] if paths else []
    rotated = [path for path in paths if awx_object.digests.was_rotated(path)]
    sent = f"Sent the changed Secret to {awx_object.place}: {listed(names_of(rotated))}."
    events = [("SecretRotated", sent)] if rotated else []
    if others := [path for path in paths if path not in rotated]:
        events.append(behaviour_of(awx_object.kind).repair_event(awx_object, plan, listed(names_of(others))))
    return events
