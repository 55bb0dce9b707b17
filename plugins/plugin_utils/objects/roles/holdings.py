"""Reading who holds which role, wherever this server keeps that."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from weakref import WeakKeyDictionary

from ...api.objects import name_field
from ...api.objects.grants import EDA_TARGETS, TARGETS, content_type
from ...awx.client import AwxRefused
from ...awx.server import EDA, GATEWAY, SHARED_ENDPOINTS, RoleApi
from ...documents import Json
from ...problems import TransientError
from ..plan import New
from ..reading.awx_reader import AwxReader
from ..reading.twins import GATEWAY_RECORD, at_controller, at_eda, eda_id, gateway_id
from .built_in import BUILT_IN, GLOBAL, built_in_role
from .grant import Assignment, Grant, Holder

TARGET_OF = {None: GLOBAL} | {content_type(target): target for target in TARGETS}
# The old API's titles that are not simply the role's name.
_TITLED = {"ad_hoc": "adhoc", "approve": "approval"}
# A sweep's reader serves all of a connection's resources, which then share these requests.
_DEFINITIONS_READ: WeakKeyDictionary[AwxReader, dict[str, dict[int, Json]]] = WeakKeyDictionary()
_LOGINS_READ: WeakKeyDictionary[AwxReader, Json] = WeakKeyDictionary()


def login_of(reader: AwxReader) -> Json:
    """The controller's record of the connection's own user."""
    if reader not in _LOGINS_READ:
        _LOGINS_READ[reader] = reader.awx.get("me/")["results"][0]
    return _LOGINS_READ[reader]


def listed_grant(holder: Holder, role: Json) -> Grant | None:
    """`role` is a record of the old API."""
    target, number = (role["summary_fields"].get(key) for key in ("resource_type", "resource_id"))
    name = role["name"].lower().replace(" ", "_")
    return Grant(holder, target, number, _TITLED.get(name, name)) if target in TARGETS else None


class Holdings:
    """A `service` is what goes before an endpoint: `gateway/`, `eda/`, or nothing for the controller."""

    def __init__(self, reader: AwxReader) -> None:
        self.reader = reader
        self.server = reader.awx.server
        self._rows: dict[tuple[str, int | str], Json | None] = {}
        self._local_ids: dict[tuple[str, int], int | None] = {}
        self._listed: dict[Holder, dict[Grant, Json]] = {}
        self._listed_members: dict[int | str, set[int]] = {}
        self._heeds_eda = False

    def heed(self, targets: Iterable[str]) -> None:
        """Event-Driven Ansible is asked only about the roles of a resource that names its objects, or once did."""
        self._heeds_eda |= not EDA_TARGETS.keys().isdisjoint(targets) and self.server.serves(EDA)

    def of(self, holder: Holder) -> list[Assignment]:
        if isinstance(holder.id, New):
            return []
        if self.has_only_lists:
            return [
                Assignment(grant, grant, role["name"], role["summary_fields"].get("resource_name", ""))
                for grant, role in self.listed(holder).items()
            ]
        found = list(self.at(GATEWAY, holder)) if self.uses_gateway else []
        originals = {each.by_definition for each in found}
        for each in self.at("", holder):
            if not (self.uses_gateway and (each.grant.is_shared or each.by_definition in originals)):
                found.append(each)
        if self._heeds_eda and (row := self.row(*holder)) and at_eda(self.reader, holder.endpoint, row):
            found += self.at(EDA, holder)
        return found

    def members(self, team: int | str) -> list[Assignment]:
        if isinstance(team, New):
            return []
        if self.has_only_lists:
            grants = (Grant(Holder("users", user), "team", team, "member") for user in sorted(self._old_members(team)))
            return [Assignment(grant, grant, "Member", "") for grant in grants]
        return [each for each in self.users_on("team", team) if each.grant.is_team_membership]

    def users_on(self, target: str, number: int | str) -> list[Assignment]:
        """Users' roles on a team or an organization, from the service that keeps its members."""
        service, found = GATEWAY if self.uses_gateway else "", []
        object_id = str(self.id_at(service, TARGETS[target], number))
        for row in self.reader.having(f"{service}role_user_assignments", "object_id", object_id):
            if row["content_type"] == content_type(target) and (user := self.local_id(service, "users", row["user"])):
                found.append(self._assignment(service, Holder("users", user), row))
        return list(filter(None, found))

    def listed(self, holder: Holder) -> dict[Grant, Json]:
        """The holder's roles as the old API lists them. With a role API, that may be more or less than is in force."""
        if holder not in self._listed:
            is_listed = self.server.has_role_lists and not isinstance(holder.id, New)
            roles = self.reader.awx.list(f"{holder.endpoint}/{holder.id}/roles/") if is_listed else ()
            self._listed[holder] = {grant: role for role in roles if (grant := listed_grant(holder, role))}
        return self._listed[holder]

    def is_listed(self, grant: Grant) -> bool:
        if grant.is_team_membership:
            return grant.holder.id in self._old_members(grant.number)
        if grant.is_auditor:
            return bool((self.row(*grant.holder) or {}).get("is_system_auditor"))
        return grant in self.listed(grant.holder)

    @cached_property
    def gateway_refusal(self) -> AwxRefused | None:
        """Set for a token that was made at the controller, which serves only for the controller's roles."""
        try:
            if self.server.home_of("users"):
                self.server.note_gateway_roles(self.definitions(GATEWAY).values())
        except AwxRefused as refusal:
            if refusal.status != 401:
                raise
            return refusal
        return None

    @property
    def uses_gateway(self) -> bool:
        return bool(self.server.home_of("users")) and not self.gateway_refusal

    def role_service(self, name: str, target: str = GLOBAL) -> str:
        """Every version of Event-Driven Ansible grants the roles on its objects, and later ones tell the gateway."""
        if target in EDA_TARGETS:
            return EDA
        return self.server.role_service(name) if self.uses_gateway else ""

    @property
    def has_only_lists(self) -> bool:
        """Such a server shows roles for one holder at a time."""
        return self.server.role_api is RoleApi.LISTS

    @property
    def login(self) -> Json:
        return login_of(self.reader)

    def definitions(self, service: str) -> dict[int, Json]:
        read = _DEFINITIONS_READ.setdefault(self.reader, {})
        if service not in read:
            rows = self.reader.awx.list(f"{service}role_definitions/", {"order_by": "id"})
            read[service] = {row["id"]: row for row in rows}
        return read[service]

    def definitions_meaning(self, grant: Grant, service: str) -> Iterator[Json]:
        """Those that stand for a built-in role, oldest first."""
        role, rows = BUILT_IN[grant.target][grant.role], self.definitions(service).values()
        return (row for row in rows if TARGET_OF.get(row["content_type"]) == grant.target and role.is_meant_by(row))

    def find_definition(self, name: str, target: str = GLOBAL) -> tuple[str, Json | None]:
        """The service that grants it, and the definition there."""
        service = self.role_service(name, target)
        return service, next((row for row in self.definitions(service).values() if row["name"] == name), None)

    def note(self, endpoint: str, row: Json) -> int:
        """Saves reading a record again that the caller has. Returns its id."""
        self._rows[endpoint, row["id"]] = (self._rows.get((endpoint, row["id"])) or {}) | row
        return int(row["id"])

    def row(self, endpoint: str, number: int | str) -> Json | None:
        if (endpoint, number) not in self._rows:
            self._rows[endpoint, number] = None if isinstance(number, str) else self.reader.by_id(endpoint, number)
        return self._rows[endpoint, number]

    def name_of(self, endpoint: str, number: int | str) -> str:
        return str((self.row(endpoint, number) or {}).get(name_field(endpoint), number))

    def id_at(self, service: str, endpoint: str, number: int | str) -> int | str:
        """Each service has ids of its own for users, teams and organizations, and uses their owner's for the rest."""
        if not service or endpoint not in SHARED_ENDPOINTS:
            return number
        if isinstance(number, New):
            return GATEWAY_RECORD
        row = self.row(endpoint, number)
        assert row
        if service == EDA:
            return eda_id(self.reader, endpoint, row)
        return int(row["gateway"]["id"]) if "gateway" in row else gateway_id(self.reader, endpoint, row)

    def local_id(self, service: str, endpoint: str, number: int) -> int | None:
        """None for a record of the gateway that has not reached the controller."""
        if not service or endpoint not in SHARED_ENDPOINTS:
            return number
        if (endpoint, number) not in self._local_ids:
            original = self.reader.by_id(service + endpoint, number)
            copy = original and at_controller(self.reader, endpoint, original)
            self._local_ids[endpoint, number] = self.note(endpoint, copy | {"gateway": original}) if copy else None
        return self._local_ids[endpoint, number]

    def _old_members(self, team: int | str) -> set[int]:
        if team not in self._listed_members:
            is_listed = self.server.has_role_lists and not isinstance(team, New)
            rows = self.reader.awx.list(f"teams/{team}/users/") if is_listed else ()
            self._listed_members[team] = {self.note("users", row) for row in rows}
        return self._listed_members[team]

    def at(self, service: str, holder: Holder) -> Iterator[Assignment]:
        """The holder's assignments as one service has them."""
        rows = self.reader.having(service + holder.assignments, holder.field, self.id_at(service, *holder))
        return filter(None, (self._assignment(service, holder, row) for row in rows))

    def _assignment(self, service: str, holder: Holder, row: Json) -> Assignment | None:
        """None for a role that is not this service's to tell of, or that is on something Belfry does not know."""
        target = TARGET_OF.get(row["content_type"])
        if (target in EDA_TARGETS) != (service == EDA):
            return None
        number = self.local_id(service, TARGETS[target], int(row["object_id"])) if target else 0
        if target is None or number is None:
            return None
        definition = self._definition(service, row["role_definition"])
        home, original = self.find_definition(definition["name"], target)
        role = f"{home}{original['id']}" if original else f"{service}{definition['id']}"
        by_definition = Grant(holder, target, number, role)
        services = {permission.partition(".")[0] for permission in definition["permissions"]}
        built_in = built_in_role(target, definition | {"name": self.server.role_name(definition)})
        is_elsewhere = "awx" not in services and bool(services - {"shared"})
        return Assignment(
            by_definition._replace(role=built_in or role),
            by_definition,
            definition["name"],
            (row.get("summary_fields", {}).get("content_object") or {}).get("name", ""),
            service + holder.assignments,
            row["id"],
            is_foreign=service == EDA or (not built_in and (is_elsewhere or bool(self.gateway_refusal))),
        )

    def _definition(self, service: str, number: int) -> Json:
        definitions = self.definitions(service)
        if number not in definitions:
            # It was made after the definitions were read.
            definitions |= {
                row["id"]: row for row in self.reader.awx.list(f"{service}role_definitions/", {"id": number})
            }
        if number not in definitions:
            raise TransientError("NotInAwx", f"Role definition {number} went from AWX while its roles were being read.")
        return definitions[number]
