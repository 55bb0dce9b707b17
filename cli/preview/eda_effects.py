"""What rehearsed writes do in Event-Driven Ansible, beside the fields that they send."""

from belfry.awx.server import EDA, GATEWAY, SHARED_ENDPOINTS
from belfry.documents import Json
from belfry.objects.reading.twins import ansible_id

from .new_records import NEXT_REVISION, new_record
from .overlaid_awx import OverlaidAwx

_STATES = {True: "running", False: "stopped"}


def follow_creation(awx: OverlaidAwx, endpoint: str, row: Json) -> Json:
    """Returns the new record as the server would then have it."""
    shared = endpoint.removeprefix(GATEWAY)
    if endpoint.startswith(GATEWAY) and shared in SHARED_ENDPOINTS and awx.server.serves(EDA):
        names: Json = {field: row[field] for field in ("name", "username") if field in row}
        copy = awx.overlay.put(EDA + shared, new_record(EDA + shared, names))
        copy["summary_fields"]["resource"] = row["summary_fields"]["resource"]
    if endpoint == f"{EDA}projects":
        awx.overlay.refetched.add((endpoint, row["id"]))
    return row | {"status": _STATES[row["enabled"]]} if endpoint == f"{EDA}activations" else row


def follow_rename(awx: OverlaidAwx, endpoint: str, original: Json, body: Json) -> None:
    if endpoint == f"{GATEWAY}organizations" and "name" in body and awx.server.serves(EDA):
        known = awx.overlay.candidates(f"{EDA}organizations", {})
        same = [each for each in known if ansible_id(each) == ansible_id(original)]
        for copy in same or awx.rows(f"{EDA}organizations", {"resource__ansible_id": ansible_id(original)}):
            awx.overlay.put(f"{EDA}organizations", copy | {"name": body["name"]})


def act(awx: OverlaidAwx, endpoint: str, row: Json, action: str) -> Json:
    """A sync, a start and a stop are taken to succeed at once."""
    if action == "sync":
        awx.overlay.refetched.add((endpoint, row["id"]))
        result = {"import_state": "completed", "import_error": None, "git_hash": NEXT_REVISION}
        return awx.overlay.put(endpoint, row | result)
    return awx.overlay.put(endpoint, row | {"enabled": action == "enable", "status": _STATES[action == "enable"]})
