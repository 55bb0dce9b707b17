"""How organizations, teams, users and memberships get from the gateway to the other services."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from ..access import role_of
from ..registry import after_relink
from ..store import Record, Store
from .kinds import SHARED_FIELDS

if TYPE_CHECKING:
    from .front import Gateway

UNUSABLE_PASSWORD = f"!{secrets.token_hex(15)}"


def twin(record: Record, store: Store) -> Record | None:
    """The same organization, team or user in the other store."""
    return store.shared(record.endpoint, record["ansible_id"])


def copy_to(store: Store, record: Record) -> Record:
    """Make or update a record's twin. Only the shared fields are copied, and so never a password."""
    values = {name: record[name] for name in SHARED_FIELDS[record.endpoint]}
    if organization := values.get("organization"):
        values["organization"] = twin(organization, store) or copy_to(store, organization)
    if not (other := twin(record, store)):
        unusable = {"password": UNUSABLE_PASSWORD} if record.endpoint == "users" else {}
        other = store.add(record.endpoint, ansible_id=record["ansible_id"], **values, **unusable)
    elif any(other[name] != value for name, value in values.items()):
        other.update(**values, modified=store.now)
    return other


def is_membership(role: Record) -> bool:
    return role["resource"].endpoint in ("organizations", "teams") and role["role"] in ("member", "admin")


class Sync:
    """A write reaches the other services after `seconds`, unless a test holds it back."""

    def __init__(self, gateway: Gateway, seconds: float) -> None:
        self._gateway = gateway
        self._seconds = seconds
        self._is_held = False

    def hold(self) -> None:
        self._is_held = True

    def release(self) -> None:
        self._is_held = False
        self.push()

    def push_later(self) -> None:
        if self._seconds:
            self._gateway.controller.later(self._seconds, self.push)
        else:
            self.push()

    def push(self) -> None:
        if self._is_held:
            return
        source, controller = self._gateway.store, self._gateway.controller
        for endpoint in SHARED_FIELDS:
            kept = {copy_to(controller, record) for record in source.all(endpoint)}
            for record in set(controller.all(endpoint)) - kept:
                record.remove()
        if self._gateway.version != "2.5":
            for user in source.all("users"):
                self.admit(user)
        if self._gateway.eda:
            self._gateway.eda.follow(source)

    def admit(self, user: Record) -> Record:
        """The controller's user for one of the gateway's, made if need be, with the memberships that it has there."""
        controller = self._gateway.controller
        local = copy_to(controller, user)
        local["is_system_auditor"] = bool(user["is_system_auditor"])
        wanted = [
            role_of(twin(role["resource"], controller) or copy_to(controller, role["resource"]), role["role"])
            for role in filter(is_membership, user.referrers("roles", "users"))
        ]
        held = list(filter(is_membership, local.referrers("roles", "users")))
        for role in (*wanted, *held):
            if (role in wanted) != (role in held):
                (role.link if role in wanted else role.unlink)("users", local)
                after_relink.run("roles/users", role, local)
        return local
