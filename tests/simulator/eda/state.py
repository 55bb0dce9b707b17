"""The server's records, and the checks that every write to one of them shares."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable

from ..protocol import Json, Refusal, Request, Response, invalid
from ..store import Record, Store
from .built_in import CREDENTIAL_TYPES, ROLE_DEFINITIONS, RULEBOOKS

OWNED = ("activations", "projects", "decision-environments", "eda-credentials", "event-streams")
# Far from the ids of the controller and the gateway, so that a client that mixes them up finds nothing.
_FIRST_ID = 501


class Eda:
    """With `is_old`, it lacks what came from February 2025 on."""

    def __init__(self, clock: Store, *, is_old: bool = False) -> None:
        self.clock = clock
        self.is_old = is_old
        self.tables: defaultdict[str, dict[int, Json]] = defaultdict(dict)
        # What every repository holds, by the file's name.
        self.repository = dict(RULEBOOKS)
        self.streams_base = ""
        # Where a running rulebook's requests go.
        self.platform: Callable[[Request], Response] | None = None
        self._last_ids: Counter[str] = Counter()
        for credential_type in CREDENTIAL_TYPES:
            self.add("credential-types", **credential_type, managed=True)
        for definition in ROLE_DEFINITIONS:
            self.add("role_definitions", **definition, managed=True)

    @property
    def now(self) -> str:
        return f"{self.clock.now:%Y-%m-%dT%H:%M:%S.%fZ}"

    def add(self, table: str, /, **values: object) -> Json:
        number = _FIRST_ID + self._last_ids[table]
        self._last_ids[table] += 1
        row = self.tables[table][number] = {"id": number, "created_at": self.now, "modified_at": self.now, **values}
        return row

    def get(self, table: str, number: object) -> Json | None:
        return self.tables[table].get(number) if isinstance(number, int) else None

    def all(self, table: str, **values: object) -> list[Json]:
        return [row for row in self.tables[table].values() if values.items() <= row.items()]

    def remove(self, table: str, row: Json) -> None:
        self.tables[table].pop(row["id"], None)

    def follow(self, shared: Store) -> None:
        """Has exactly that store's organizations, teams and users, and deletes what the other organizations owned."""
        for table in ("organizations", "teams", "users"):
            copies = {row["resource"]["ansible_id"]: row for row in self.all(table)}
            for record in shared.all(table):
                resource = {"ansible_id": record["ansible_id"], "resource_type": f"shared.{table[:-1]}"}
                copy = copies.pop(record["ansible_id"], None) or self.add(table, resource=resource)
                copy |= {
                    field: record[field] for field in ("name", "username", "is_superuser") if field in record.values
                }
            for row in copies.values():
                self.remove(table, row)
        for table in (*OWNED, "rulebooks"):
            for row in self.all(table):
                if not self.get("organizations", row["organization_id"]):
                    self.remove(table, row)

    def user_for(self, caller: Record) -> Json:
        """The gateway vouches for its user, who may not have been passed on yet."""
        known = next((row for row in self.all("users") if row["resource"]["ansible_id"] == caller["ansible_id"]), {})
        rights = {"is_superuser": caller["is_superuser"], "is_auditor": caller["is_system_auditor"]}
        return {"id": 0, "username": caller["username"]} | known | rights

    def read_fields(self, table: str, row: Json | None, sent: Json, defaults: Json, *required: str) -> Json:
        """What a request sets. The server ignores a field that it does not know, and trims text."""
        known = ("name", "organization_id", *required, *defaults)
        fields = {name: each.strip() if isinstance(each, str) else each for name, each in sent.items() if name in known}
        for name in ("name", "organization_id", *required):
            if fields.get(name, None if row is None else row[name]) in (None, ""):
                raise invalid(name, "This field is required.")
        if any(other is not row for other in self.all(table, name=fields.get("name"))):
            raise invalid("name", "Another record has this name.")
        if "organization_id" in fields and not self.get("organizations", fields["organization_id"]):
            raise invalid("organization_id", "There is no such organization.")
        return fields if row else defaults | fields

    def type_of(self, credential: object, field: str) -> Json:
        if not (row := self.get("eda-credentials", credential)):
            raise invalid(field, "There is no such credential.")
        return self.tables["credential-types"][row["credential_type_id"]]

    def require_type(self, fields: Json, field: str, name: str) -> None:
        if fields.get(field) is not None and not self.type_of(fields[field], field)["name"].endswith(name):
            raise invalid(field, f"The credential must have the type {name}.")

    def save(self, table: str, row: Json | None, fields: Json) -> Json:
        if row is None:
            return self.add(table, **fields)
        row |= fields | {"modified_at": self.now}
        return row


def conflict(detail: str) -> Refusal:
    return Refusal(409, {"detail": detail})


def part_of(row: Json | None, *fields: str) -> Json | None:
    return {field: row[field] for field in ("id", "name", *fields) if field in row} if row else None
