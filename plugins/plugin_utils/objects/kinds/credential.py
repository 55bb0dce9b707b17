"""Credentials: one is identified by its type and owner too, and its inputs come from several places."""

from collections.abc import Collection

from ...api.objects.credentials import INPUT_SOURCE
from ...documents import Json
from ...problems import PermanentError
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Spec
from ..planning.child_collection import ChildCollection
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.references import Missing
from ..roles.holdings import login_of
from ..secrets.fields import put
from .credential_inputs import WithInputs, typed_inputs

INPUT_SOURCES = ChildCollection(
    "input_sources", INPUT_SOURCE, "credential_input_sources", "target_credential", "input_field_name"
)
# The old operator's fields: the input that each sets, and for a Secret the keys that may hold it.
_SHORTHANDS = {
    "ssh_username": ("username", ()),
    "kubernetes_api": ("host", ()),
    "ssh_secret": ("ssh_key_data", ("id_rsa", "ssh-privatekey")),
    "kubernetes_bearer_token_secret": ("bearer_token", ("token",)),
    "username_secret": ("username", ("username",)),
    "password_secret": ("password", ("password",)),
    "token_secret": ("token", ("token",)),
}


class _ByTypeAndOwner(Identity):
    fields = (*Identity.fields, "credential_type", "user", "team")
    is_built_as_draft = True

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        values = awx_object.values
        if values.get("user"):
            scope: Json = {"organization": None, "user": _owner(awx_object, "user")["id"]}
        elif values.get("team") and not values.get("organization"):
            scope = {"organization": _owner(awx_object, "team")["organization"]}
        else:
            scope = super().scope(awx_object, tracked)
        return scope | ({"credential_type": _type(awx_object)["id"]} if values.get("credential_type") else {})

    def is_in_scope(self, awx_object: AwxObject, row: Json, scope: Json) -> bool:
        record = {field: number for field, number in scope.items() if field != "user"}
        is_in_place = super().is_in_scope(awx_object, row, record)
        return is_in_place and ("user" not in scope or _may_belong_to(awx_object, row, scope["user"]))

    def tracked(self, awx_object: AwxObject) -> Found:
        """Earlier releases took another user's credential of the same name. Such a one is let go."""
        found = super().tracked(awx_object)
        row = found.row
        if row is None or row["organization"] or not awx_object.values.get("user"):
            return found
        owners = _owning_users(row)
        try:
            user = _owner(awx_object, "user")
        except Missing:
            return Found() if owners else found
        # A superuser is no recorded owner even of a credential that was shared with others.
        is_theirs = not owners or user["id"] in owners or (user["is_superuser"] and _creator(row) not in owners)
        return found if is_theirs else Found()

    def is_without_organization(self, awx_object: AwxObject, namesakes: list[Json]) -> bool:
        """Without `user`, only the connection's own personal credentials are meant."""
        if not super().is_without_organization(awx_object, namesakes):
            return False
        if awx_object.state == "exists" or awx_object.resource.spec.get("observe_only"):
            return True
        me = login_of(awx_object.reader)["id"]
        return all(_owning_users(row) == [me] or _is_ownerless_and_ours(awx_object, row) for row in namesakes)

    def check_adoptable(self, awx_object: AwxObject, row: Json, scope: Json) -> None:
        user = scope.get("user")
        if not user or _owning_users(row) == [user] or _creator(row) == user or _is_ownerless_and_ours(awx_object, row):
            return
        raise PermanentError(
            "AmbiguousObject",
            f"AWX has a {awx_object} (id {row['id']}) that may be another user's, since others administer it too. "
            "Choose another name, or take their admin role on it away.",
        )


class Credential(WithInputs):
    identity = _ByTypeAndOwner()

    def prepare(self, awx_object: AwxObject) -> Spec:
        values = dict(awx_object.values)
        for field, (name, keys) in _SHORTHANDS.items():
            if (given := values.get(field)) and name not in values.get("inputs", {}):
                put(values, ["inputs", name], _first_key(awx_object, given, keys, name) if keys else given, field)
        if values.get("credential_type"):
            credential_type = _type(awx_object)
            values["credential_type"] = credential_type["id"]
            if "inputs" in values:
                values["inputs"] = typed_inputs(values["inputs"], credential_type)
        return Spec(values)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        # The owner is no field of the record.
        difference.drop("user")
        for owner in ("user", "team"):
            if found.row is None and awx_object.values.get(owner):
                # AWX takes just one owner, and puts a team's credential into the team's organization.
                difference.drop("organization")
                difference.body[owner] = _owner(awx_object, owner)["id"]
        return difference

    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        if "input_sources" not in awx_object.values and "input_sources" not in found.before:
            return Plan()
        rows = INPUT_SOURCES.rows(awx_object, found.row)
        entries = INPUT_SOURCES.by_key(awx_object.values.get("input_sources", []))
        return INPUT_SOURCES.plan(awx_object, found, entries, rows, rows)

    def looked_up(self, awx_object: AwxObject) -> Collection[str]:
        return INPUT_SOURCES.by_key(awx_object.values.get("input_sources", []))


def _type(awx_object: AwxObject) -> Json:
    typed = str(awx_object.values["credential_type"])
    return awx_object.resolver.find("credential_types", typed, "spec.credential_type")


def _owner(awx_object: AwxObject, field: str) -> Json:
    return awx_object.resolver.find(f"{field}s", awx_object.values[field], f"spec.{field}")


def _first_key(awx_object: AwxObject, secret: str, keys: tuple[str, ...], name: str) -> str:
    present = awx_object.secrets.secret(secret).data
    return awx_object.secrets.read(secret, next((key for key in keys if key in present), keys[0]), ("inputs", name))


def _may_belong_to(awx_object: AwxObject, row: Json, user: int) -> bool:
    """AWX records no owner for a superuser's personal credential."""
    if (owners := _owning_users(row)) or row.get("managed"):
        return user in owners
    return bool((awx_object.reader.by_id("users", user) or {}).get("is_superuser"))


def _is_ownerless_and_ours(awx_object: AwxObject, row: Json) -> bool:
    return not _owning_users(row) and _creator(row) in (None, login_of(awx_object.reader)["id"])


def _creator(row: Json) -> int | None:
    return (row["summary_fields"].get("created_by") or {}).get("id")


def _owning_users(row: Json) -> list[int]:
    return [owner["id"] for owner in row["summary_fields"].get("owners", []) if owner["type"] == "user"]


BEHAVIOUR = Credential()
