"""The roles that a user keeps although its own list does not have them."""

from ...api.objects import KIND_NAMES
from ...api.objects.grants import TARGETS
from ...documents import Json
from ..awx_object import AwxObject


def is_own_login(awx_object: AwxObject, holder: Json) -> bool:
    if awx_object.endpoint != "users" or awx_object.reader.awx.get("me/")["results"][0]["id"] != holder["id"]:
        return False
    awx_object.warnings.append("It is the connection's own login, so spec.exclusive revokes nothing.")
    return True


def is_spared(awx_object: AwxObject, holder: Json, target: str, number: int, role: str) -> bool:
    if awx_object.endpoint != "users" or role not in ("admin", "member"):
        return False
    row = awx_object.reader.by_id(TARGETS[target], number)
    if row is None:
        return False
    if role == "member" and target == "organization":
        home = awx_object.values.get("organization")
        return bool(home) and awx_object.resolver.find("organizations", home, "spec.organization")["id"] == number
    if role == "member":
        return any("members" in spec for spec in _specs_managing(awx_object, target, row))
    if target == "credential" and not row["organization"]:
        return True
    # A resource that logs in as this user would lose the object that it has made.
    is_creator = (row["summary_fields"].get("created_by") or {}).get("id") == holder["id"]
    return is_creator and bool(_specs_managing(awx_object, target, row))


def _specs_managing(awx_object: AwxObject, target: str, row: Json) -> list[Json]:
    return [
        document["spec"]
        for document in awx_object.cluster.documents(KIND_NAMES[TARGETS[target]])
        if (status := document.get("status") or {}).get("claim")
        and (status.get("id"), status.get("created")) == (row["id"], row["created"])
    ]
