"""Which record in AWX a declared object is."""

from ...awx.naming import organization_of
from ...documents import Json, quoted
from ...problems import PermanentError, TransientError
from ..plan import Found
from ..reading.declared import previous_names
from .awx_object import AwxObject
from .references import Missing


class Identity:
    """Goes by name, and by organization if the kind has one. A kind that is identified otherwise extends this.

    One instance serves every object of its kind, so it keeps no state.
    """

    # The fields of the spec that say which object is meant.
    fields: tuple[str, ...] = ("organization", "state")
    # Whether a half-made one could be used, so that it has a working name until it is whole.
    is_built_as_draft = False
    # Whether no two can share a name, whatever their places.
    has_unique_names = False
    # Where the records' organizations are listed.
    organizations = "organizations"

    def on_server(self, awx_object: AwxObject) -> AwxObject:
        """Corrects the endpoint, name, description or state. Raises a Problem if this server has no such objects."""
        return awx_object

    def tracked(self, awx_object: AwxObject) -> Found:
        """The record that the resource owned when last seen or was creating, whatever the spec calls it now."""
        status, reader, endpoint = awx_object.resource.status, awx_object.reader, awx_object.endpoint
        rows = []
        if status.get("claim") and status.get("id"):
            row = reader.by_id(endpoint, status["id"])
            rows = [row] if row and row.get("created") == status.get("created") else []
        elif (creating := status.get("creating")) and creating["host"] == reader.awx.connection.host:
            named = reader.named(endpoint, creating["name"])
            rows = [row for row in named if self.is_in_scope(awx_object, row, creating["scope"])]
        if not rows and self.is_built_as_draft and status.get("claim"):
            rows = reader.named(endpoint, awx_object.draft_name)
        return Found(next((row for row in rows if not self.is_leaving(row)), None))

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        """The record that has the declared name, in the declared place."""
        scope = self.scope(awx_object, tracked.row)
        return Found(self.named_in(awx_object, scope, tracked.row), scope=scope)

    def named_in(self, awx_object: AwxObject, scope: Json, tracked: Json | None) -> Json | None:
        def is_meant(row: Json) -> bool:
            return self.is_in_scope(awx_object, row, scope) and row[awx_object.kind.name_field] == awx_object.name

        awx_object.resolver.organization = awx_object.resolver.organization or scope.get("organization")
        if tracked and is_meant(tracked):
            return tracked
        rows = list(filter(is_meant, awx_object.reader.named(awx_object.endpoint, awx_object.name)))
        if len(rows) > 1:
            raise PermanentError(
                "AmbiguousObject",
                f"AWX has more than one {awx_object} (ids {', '.join(str(row['id']) for row in rows)}). "
                "Delete or rename all but one there.",
            )
        if rows and self.is_leaving(rows[0]) and awx_object.state != "absent":
            raise TransientError("StillDeleting", f"Waiting for AWX to finish deleting an earlier {awx_object}.")
        return rows[0] if rows and not self.is_leaving(rows[0]) else None

    def renamed(self, awx_object: AwxObject, found: Found) -> list[Json]:
        """The records in the declared place that still have an earlier name of the object."""
        names = previous_names(awx_object.resource.document)
        rows = (row for name in names for row in awx_object.reader.named(awx_object.endpoint, name))
        return [row for row in rows if self.is_in_scope(awx_object, row, found.scope) and not self.is_leaving(row)]

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        """Beside the name, the ids that identify the record."""
        if not awx_object.kind.in_organization:
            return {}
        reader = awx_object.reader
        if given := awx_object.values.get("organization"):
            return {"organization": awx_object.resolver.find(self.organizations, given, "spec.organization")["id"]}
        if tracked:
            return {"organization": tracked.get("organization")}
        names = (awx_object.name, *previous_names(awx_object.resource.document))
        named = (reader.named(awx_object.endpoint, name) for name in names)
        if self.is_without_organization(awx_object, next(filter(None, named), [])):
            return {"organization": None}
        return {"organization": _only_organization(reader.some(self.organizations))}

    def is_without_organization(self, awx_object: AwxObject, namesakes: list[Json]) -> bool:
        return bool(namesakes) and not any(map(organization_of, namesakes))

    def is_in_scope(self, awx_object: AwxObject, row: Json, scope: Json) -> bool:
        """None and 0 both stand for no object, since status cannot hold a null."""
        return all((row.get(field) or 0) == (number or 0) for field, number in scope.items())

    def is_leaving(self, row: Json) -> bool:
        return bool(row.get("pending_deletion"))

    def check_adoptable(self, awx_object: AwxObject, row: Json, scope: Json) -> None:
        """Raises a Problem if a record of the declared name, which the resource has not had, may be another's."""

    def link(self, awx_object: AwxObject, row: Json, home: str) -> str:
        return page_of(awx_object, row)


def page_of(awx_object: AwxObject, row: Json, page_type: str = "") -> str:
    pages = (page.format(id=row.get("id"), type=page_type) for page in awx_object.kind.pages)
    return awx_object.reader.awx.link(*pages)


def _only_organization(organizations: list[Json]) -> int:
    if len(organizations) > 1:
        raise PermanentError(
            "OrganizationRequired",
            f"AWX has several organizations, among them {quoted(row['name'] for row in organizations[:2])}. "
            "Name one in spec.organization.",
        )
    if not organizations:
        raise Missing("OrganizationNotFound", "Waiting, because this user sees no organization in AWX.", "")
    return int(organizations[0]["id"])
