"""Credentials: one is identified by its type and owner too, and its inputs come from several places."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ...api.objects.credentials import INPUT_SOURCE
from ...api.shapes import read_switch
from ...conditions import Outcome, Phase
from ...documents import Json, quoted
from ...problems import PermanentError, invalid_spec
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.child_collection import ChildCollection
from ..planning.records import Difference
from ..planning.references import Missing
from ..secrets.digests import ENCRYPTED
from ..secrets.fields import put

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


class Credential(AwxObject):
    modified_means_edited = True
    is_built_as_draft = True
    identifying = (*AwxObject.identifying, "credential_type", "user", "team")
    _left_to_awx: Sequence[str] = ()

    def find_scope(self, tracked: Json | None) -> Json:
        if self.values.get("user"):
            scope: Json = {"organization": None, "user": self._owner("user")["id"]}
        elif self.values.get("team") and not self.values.get("organization"):
            scope = {"organization": self._owner("team")["organization"]}
        else:
            scope = super().find_scope(tracked)
        return scope | ({"credential_type": self._type()["id"]} if self.values.get("credential_type") else {})

    def is_in_scope(self, row: Json, scope: Json) -> bool:
        record = {field: number for field, number in scope.items() if field != "user"}
        return super().is_in_scope(row, record) and ("user" not in scope or self._may_belong_to(row, scope["user"]))

    def _may_belong_to(self, row: Json, user: int) -> bool:
        """AWX records no owner for a superuser's personal credential."""
        if (owners := _owning_users(row)) or row.get("managed"):
            return user in owners
        return bool((self.reader.by_id("users", user) or {}).get("is_superuser"))

    def tracked_row(self) -> Json | None:
        """Earlier releases took another user's credential of the same name. Such a one is let go."""
        row = super().tracked_row()
        if row is None or row["organization"] or not self.values.get("user"):
            return row
        owners = _owning_users(row)
        try:
            user = self._owner("user")
        except Missing:
            return None if owners else row
        # A superuser is no recorded owner even of a credential that was shared with others.
        is_theirs = not owners or user["id"] in owners or (user["is_superuser"] and _creator(row) not in owners)
        return row if is_theirs else None

    def is_without_organization(self, namesakes: list[Json]) -> bool:
        """Without `user`, only the connection's own personal credentials are meant."""
        if not super().is_without_organization(namesakes):
            return False
        if self.state == "exists" or self.resource.spec.get("observe_only"):
            return True
        return all(_owning_users(row) == [self._me] or self._is_ownerless_and_ours(row) for row in namesakes)

    def check_adoptable(self, row: Json) -> None:
        user = self.scope.get("user")
        if user and _owning_users(row) != [user] and _creator(row) != user and not self._is_ownerless_and_ours(row):
            raise PermanentError(
                "AmbiguousObject",
                f"AWX has a {self} (id {row['id']}) that may be another user's, since others administer it too. "
                "Choose another name, or take their admin role on it away.",
            )

    @cached_property
    def _me(self) -> int:
        return int(self.reader.awx.get("me/")["results"][0]["id"])

    def _is_ownerless_and_ours(self, row: Json) -> bool:
        return not _owning_users(row) and _creator(row) in (None, self._me)

    def prepare(self) -> None:
        super().prepare()
        for field, (name, keys) in _SHORTHANDS.items():
            if (given := self.values.get(field)) and name not in self.values.get("inputs", {}):
                put(self.values, ["inputs", name], self._first_key(given, keys, name) if keys else given, field)
        if self.values.get("credential_type"):
            credential_type = self._type()
            self.values["credential_type"] = credential_type["id"]
            if "inputs" in self.values:
                self.values["inputs"] = typed_inputs(self.values["inputs"], credential_type)
        self._left_to_awx = [name for name, value in self.values.get("inputs", {}).items() if value == ENCRYPTED]

    def compare_record(self, plan: Plan) -> Difference:
        # Neither declared nor once declared, so that these inputs are neither written nor removed.
        for name in self._left_to_awx:
            self.values["inputs"].pop(name, None)
            plan.before.get("inputs", {}).pop(name, None)
        difference = super().compare_record(plan)
        # The owner is no field of the record.
        difference.drop("user")
        for owner in ("user", "team"):
            if plan.row is None and self.values.get(owner):
                # AWX takes just one owner, and puts a team's credential into the team's organization.
                difference.drop("organization")
                difference.body[owner] = self._owner(owner)["id"]
        return difference

    def plan_parts(self, plan: Plan) -> None:
        if "input_sources" in self.values or "input_sources" in plan.before:
            rows = INPUT_SOURCES.rows(self, plan.row)
            INPUT_SOURCES.plan(self, plan, INPUT_SOURCES.by_key(self.values.get("input_sources", [])), rows, rows)

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        looked_up = INPUT_SOURCES.by_key(self.values.get("input_sources", []))
        if lacking := [name for name in self._left_to_awx if name not in row["inputs"] | looked_up]:
            return Outcome(
                Phase.WAITING,
                "SecretNotInAwx",
                f"Waiting, because the spec leaves the input {quoted(lacking)} to AWX, and {self} has none there. "
                "Enter it in AWX, or give it in spec.inputs_from.",
            )
        return None

    def _type(self) -> Json:
        return self.resolver.find("credential_types", str(self.values["credential_type"]), "spec.credential_type")

    def _owner(self, field: str) -> Json:
        return self.resolver.find(f"{field}s", self.values[field], f"spec.{field}")

    def _first_key(self, secret: str, keys: tuple[str, ...], name: str) -> str:
        present = self.cluster.secret(self.resource.namespace, secret).data
        return self.read_secret(secret, next((key for key in keys if key in present), keys[0]), ("inputs", name))


def _creator(row: Json) -> int | None:
    return (row["summary_fields"].get("created_by") or {}).get("id")


def _owning_users(row: Json) -> list[int]:
    return [owner["id"] for owner in row["summary_fields"].get("owners", []) if owner["type"] == "user"]


def typed_inputs(inputs: Json, credential_type: Json) -> Json:
    """AWX takes only text and booleans, each where the type says; YAML and Secrets are less particular."""
    types = {field["id"]: field.get("type") for field in credential_type["inputs"].get("fields", [])}
    if unknown := sorted(inputs.keys() - types.keys()):
        raise invalid_spec(
            f'Credential type "{credential_type["name"]}" has no input {quoted(unknown)}. It has {quoted(types)}.'
        )
    return {name: _typed(name, value, types[name]) for name, value in inputs.items() if value is not None}


def _typed(name: str, value: Any, input_type: str | None) -> str | bool:
    if input_type == "boolean":
        answer = read_switch(str(value))
        if answer is None:
            raise invalid_spec(f'The input "{name}" must be true or false.')
        return answer
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise invalid_spec(f'The input "{name}" must be a string. Put the value in quotes.')
    return str(value)


AWX_OBJECT = Credential
