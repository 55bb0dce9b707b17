"""The roles and memberships of an export, however they were granted."""

from collections.abc import Collection, Iterator

from ...api.objects.grants import EDA_TARGETS
from ...awx.naming import organization_of
from ...documents import Json
from ..reading.awx_reader import AwxReader
from ..roles.built_in import is_awxs_own
from ..roles.grant import Assignment, Holder
from ..roles.holdings import Holdings
from .spec_writer import SpecWriter


class ExportedRoles:
    """What these name, a custom role definition included, ends up in `writer.referenced`."""

    def __init__(self, reader: AwxReader, writer: SpecWriter, notes: list[str]) -> None:
        self._holdings = Holdings(reader)
        self._writer = writer
        self._notes = notes

    def heed_eda(self) -> None:
        self._holdings.heed(EDA_TARGETS)

    def users_of(self, organization: Json) -> list[Json]:
        """Its members and admins."""
        if not self._holdings.has_only_lists:
            held = self._holdings.users_on("organization", organization["id"])
            return self._users([each for each in held if each.grant.is_shared])
        paths = (f"organizations/{organization['id']}/{relation}/" for relation in ("users", "admins"))
        return [user for path in paths for user in self._holdings.reader.awx.list(path)]

    def members(self, team: Json) -> list[object]:
        users = self._users(self._holdings.members(team["id"]))
        self._writer.referenced |= {("users", user["id"]): user for user in users}
        return [self._writer.reference("users", user["id"], as_map=True) for user in users]

    def of_team(self, team: Json, organization: str) -> list[Json]:
        """All of them, because a team's list is exclusive."""
        return [self._entry(each, home if home != organization else "") for each, home in self._held("teams", team)]

    def of_user(self, user: Json, organizations: Collection[str]) -> list[Json]:
        """Those in the exported organizations."""
        entries = []
        for each, home in self._held("users", user):
            if home in organizations and not each.grant.is_team_membership:
                entries.append(self._entry(each, home))
            elif home and home not in organizations:
                self._notes.append(
                    f'User "{user["username"]}" has roles in "{home}" too, and only one resource can manage a user. '
                    "To apply both organizations, export them together by repeating --organization."
                )
        return entries

    def _users(self, held: list[Assignment]) -> list[Json]:
        rows = filter(None, (self._holdings.row(*holder) for holder in {each.grant.holder for each in held}))
        return sorted(rows, key=lambda row: row["username"])

    def _held(self, endpoint: str, holder: Json) -> Iterator[tuple[Assignment, str]]:
        """Each role, with the name of the organization that it is in."""
        held = self._holdings.of(Holder(endpoint, self._holdings.note(endpoint, holder)))
        for each in sorted(held, key=lambda each: (each.grant.target, each.grant.number, each.role_name)):
            target = each.grant.target
            if not target:
                yield each, ""
            elif each.is_foreign and target not in EDA_TARGETS:
                continue
            elif row := self._holdings.row(each.grant.target_endpoint, each.grant.number):
                yield each, row["name"] if target == "organization" else organization_of(row)

    def _entry(self, assignment: Assignment, organization: str) -> Json:
        grant = assignment.grant
        entry = {"role": grant.role}
        definition = self._holdings.find_definition(assignment.role_name)[1] if assignment.id else None
        if definition and not (grant.target and grant.is_built_in and is_awxs_own(definition)):
            entry = {"role_definition": definition["name"]}
            self._writer.referenced["role_definitions", definition["id"]] = definition
        if not grant.target:
            return entry
        place = {"organization": organization} if organization and grant.target != "organization" else {}
        name = self._writer.reference(grant.target_endpoint, int(grant.number), as_map=False, **place)
        return entry | {grant.target: name} | place
