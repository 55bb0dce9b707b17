"""Finds the differences between a recorded reply and the simulator's."""

import json
import re

_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z")
# Present in both, but different on any two servers, or redacted in the recordings.
_UNREPEATABLE = {"elapsed", "job_args", "job_cwd", "job_env", "result_traceback", "token", "scm_url", "ansible_id"}
_UNREPEATABLE |= {"uuid", "parent_uuid", "install_uuid", "created", "modified", "timestamp", "heartbeat", "expires"}
_UNREPEATABLE |= {"client_id", "client_secret"}
# Maps of which the simulator serves a part. What it does serve must be right.
_PARTLY_SERVED = {"related", "summary_fields", "event_data", "res", "changes"}
# These depend on how far a run has got at the moment of asking.
_RACING = {"execution_environment", "scm_revision", "host_status_counts", "playbook_counts", "source_project"}
# AWX recounts these in the background.
_COUNTED_LATER = {"total_hosts", "total_groups", "has_active_failures", "hosts_with_active_failures"}
_ROWS_WITH_OWN_IDS = ("job_event", "ad_hoc_command_event", "job_host_summary", "activity_stream")


def differences(recorded, served, ignored=(), where="", partly=False):
    if isinstance(recorded, dict) and isinstance(served, dict):
        yield from _map_differences(recorded, served, ignored, where, partly)
    elif isinstance(recorded, list) and isinstance(served, list) and len(recorded) == len(served):
        for index, pair in enumerate(zip(recorded, served, strict=True)):
            yield from differences(*pair, ignored, f"{where}[{index}]", partly)
    elif _normal(recorded, where) != _normal(served, where):
        yield f"{where or 'body'}: recorded {recorded!r:.300}, served {served!r:.300}"


def _map_differences(recorded, served, ignored, where, partly):
    skipped = {"_trimmed", *ignored}
    if "launch_type" in recorded or not where:
        skipped.discard("status")
    if recorded.get("_trimmed"):
        skipped |= {"related", "summary_fields"}
    if recorded.get("type") in _ROWS_WITH_OWN_IDS:
        skipped |= {"id", "url"}
    if where.endswith("summary_fields.inventory"):
        skipped |= _COUNTED_LATER
    if where.endswith("_role"):
        skipped |= {"id", "description"}
    if "launch_type" in recorded and not recorded.get("event_processing_finished"):
        skipped |= _RACING
    for key in sorted((recorded.keys() | served.keys()) - skipped):
        if key in recorded and key in served:
            if key not in _UNREPEATABLE:
                inner = partly or key in _PARTLY_SERVED
                yield from differences(recorded[key], served[key], ignored, f"{where}.{key}", inner)
        elif not partly:
            yield f"{where}.{key}: only {'recorded' if key in recorded else 'served'}"


def _normal(value, where):
    if not isinstance(value, str):
        return value
    if _TIMESTAMP.fullmatch(value):
        return "a moment"
    if re.fullmatch(r"[0-9a-f]{40}", value):
        return "a revision"
    if value.startswith("<html>"):
        return "an HTML page"
    if "TASK [Update project" in value:
        return re.sub(r"=> .*", "git's own words", value, flags=re.DOTALL)
    if where.endswith(".extra_vars") and value.startswith("{"):
        return json.loads(value)
    return value
