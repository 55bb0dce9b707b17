"""Finding the objects that a spec names."""

from collections.abc import Callable

from ..api.shapes import Id
from ..awx.naming import as_typed, how_to_choose, match, noun, organization_id
from ..documents import Json, quoted
from ..problems import PermanentError, TransientError, invalid_spec
from .awx_reader import AwxReader
from .twins import is_on_its_way, not_at_controller

TEMPLATE_ENDPOINTS = {
    "job_template": "job_templates",
    "workflow_job_template": "workflow_job_templates",
    "project": "projects",
    "inventory_source": "inventory_sources",
    "system_job_template": "system_job_templates",
}


class Missing(TransientError):
    """`name` is what has to appear in AWX."""

    def __init__(self, reason: str, message: str, name: str) -> None:
        super().__init__(reason, message)
        self.name = name


class Resolver:
    """`unready` names the resource, if any, that is about to make the object of an endpoint and a name."""

    def __init__(self, reader: AwxReader, unready: Callable[[str, str], str | None]) -> None:
        self._reader = reader
        self._unready = unready
        # Of several objects with one name, the one in this organization is meant.
        self.organization: int | None = None
        # When each object found was last changed. A refused write is worth another try once one of them has been.
        self.seen: dict[str, str | None] = {}
        # The endpoint and the name of each object found.
        self.found: set[tuple[str, str]] = set()
        # What the spec's author should know, although it stops nothing.
        self.warnings: list[str] = []

    def find(self, endpoint: str, reference: Json | str, where: str) -> Json:
        reference = {"name": reference} if isinstance(reference, str) else reference
        typed = reference["name"]
        if endpoint == "unified_job_templates" and "type" in reference:
            if reference["type"] not in TEMPLATE_ENDPOINTS:
                raise invalid_spec(f"{where}.type must be one of {quoted(TEMPLATE_ENDPOINTS)}.")
            endpoint = TEMPLATE_ENDPOINTS[reference["type"]]
        rows, reading = match(self._reader, endpoint, reference)
        if not rows and is_on_its_way(self._reader, endpoint, reading["name"]):
            what = f'{noun(endpoint)} "{reading["name"]}"'
            raise Missing("NotAtController", not_at_controller(what), reading["name"])
        if not rows:
            raise _missing(endpoint, reference, where, reading["name"])
        if "name" in reading:
            if reading["name"] != typed:
                # Another reading must not stand in for an object of exactly this name that is still on its way.
                self._wait_for(endpoint, typed)
            if self.organization and "organization" not in reference | reading:
                rows = self._nearest(endpoint, reading["name"], rows)
            if isinstance(typed, Id):
                self._warn_of_number(endpoint, typed, where)
        if len(rows) > 1:
            raise PermanentError("AmbiguousReference", how_to_choose(endpoint, rows, where))
        self.seen[f"{endpoint}/{rows[0]['id']}"] = rows[0].get("modified")
        self.found.add((TEMPLATE_ENDPOINTS.get(rows[0]["type"], endpoint), rows[0].get("name", "")))
        return rows[0]

    def _nearest(self, endpoint: str, name: str, rows: list[Json]) -> list[Json]:
        if own := [row for row in rows if organization_id(row) == self.organization]:
            return own
        # Another organization's namesake must not stand in for an object that is still on its way.
        if any(map(organization_id, rows)):
            self._wait_for(endpoint, name)
        return rows

    def _wait_for(self, endpoint: str, name: str) -> None:
        if declaration := self._unready(endpoint, name):
            raise Missing("DependencyNotReady", f"Waiting for {declaration} in this namespace to be Ready.", name)

    def _warn_of_number(self, endpoint: str, number: Id, where: str) -> None:
        warning = (
            f'The {noun(endpoint)} named "{number}" is used only until one has the id {number}. '
            f"Put the number in quotes in {where}."
        )
        if warning not in self.warnings:
            self.warnings.append(warning)


def _missing(endpoint: str, reference: Json, where: str, awaited: str) -> Missing:
    what = as_typed(reference["name"])
    owner = f' of user "{reference["user"]}"' if "user" in reference else ""
    place = f' in organization "{reference["organization"]}"' if "organization" in reference else ""
    return Missing(
        noun(endpoint).title().replace(" ", "") + "NotFound",
        f"Waiting, because {noun(endpoint)} {what}{owner} does not exist{place} in AWX, or this user may not "
        f"see it. Create it, or correct {where}.",
        awaited,
    )
