"""Finding the objects that a spec names."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from ...api.objects import KIND_NAMES, name_field
from ...api.objects.fields import Link, Links
from ...api.shapes import Field, Id
from ...awx.naming import (
    as_typed,
    found_elsewhere,
    how_to_choose,
    is_bare,
    match,
    noun,
    organization_id,
    place_of,
    qualified,
    within,
)
from ...awx.server import service_of
from ...documents import Json, quoted
from ...kube.resource import Resource
from ...problems import PermanentError, TransientError, invalid_spec
from ...reasons import Trait
from ..plan import Path
from ..reading.awx_reader import AwxReader
from ..reading.cluster_cache import ClusterCache
from ..reading.declared import first_unready
from ..reading.twins import is_on_its_way, not_at_controller

TEMPLATE_ENDPOINTS = {
    "job_template": "job_templates",
    "workflow_job_template": "workflow_job_templates",
    "project": "projects",
    "inventory_source": "inventory_sources",
    "system_job_template": "system_job_templates",
}

_NEEDED_BY_JOBS = ("inventories", "projects", "credentials", "job_templates", "workflow_job_templates")
_LINKS = (Link, Links)
# Awaited, in place of a name, by a deletion that needs others to go first.
ANY_DELETION = ""

# Says whether the field that is being read leads to this record in AWX already.
IsLinked = Callable[[Json], bool]


class Missing(TransientError):
    """`name` is what has to appear in AWX. `hint` tells of something there that may be meant instead."""

    def __init__(self, reason: str, message: str, name: str, hint: str = "") -> None:
        super().__init__(reason, f"{message} {hint}".rstrip())
        self.name = name
        self.hint = hint


class _NotFound(Missing):
    traits = (Trait.UNRESOLVED_NAME,)


class Resolver:
    """`unready` names the resource, if any, that is about to make the object of an endpoint and a name."""

    def __init__(self, reader: AwxReader, unready: Callable[[str, str], str | None]) -> None:
        self._reader = reader
        self._unready = unready
        # The organization that the spec states, as typed. A bare name means no other organization's object.
        self.home: str | None = None
        # The object's own organization. Without `home`, it settles a tie between objects of one name.
        self.organization: int | None = None
        # When each object found was last changed. A refused write is worth another try once one of them has been.
        self.seen: dict[str, str | None] = {}
        # The endpoint and the name of each object found.
        self.found: set[tuple[str, str]] = set()
        # What the spec's author should know, although it stops nothing.
        self.warnings: list[str] = []
        # Whether someone has just edited the spec, and may mean by a number what it says.
        self.is_edited = False
        # By the field's place in the spec.
        self._links: dict[str, IsLinked] = {}

    def note_links(self, endpoint: str, fields: Iterable[Field], row: Json | None, at: Path = ()) -> None:
        """Tells the later lookups for these fields which record has them in AWX."""
        for field in fields:
            if row and isinstance(field, _LINKS):
                self._links[".".join(("spec", *at, field.name))] = partial(self._leads_to, endpoint, row, field)

    def find(self, endpoint: str, reference: Json | str, where: str, is_linked: IsLinked | None = None) -> Json:
        is_linked = is_linked or self._links.get(where, lambda _: False)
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
            raise _missing(endpoint, reference, where, reading["name"], self._spelling(endpoint, reference, reading))
        if "name" in reading:
            if reading["name"] != typed:
                # Another reading must not stand in for an object of exactly this name that is still on its way.
                self._wait_for(endpoint, typed)
            if is_bare(reference | reading):
                namesakes, rows = rows, self._nearest(endpoint, reading["name"], rows, is_linked)
                if not rows:
                    at_home = reference | {"organization": self.home}
                    raise _missing(endpoint, at_home, where, reading["name"], found_elsewhere(namesakes, where))
            if isinstance(typed, Id):
                self._warn_of_number(endpoint, typed, where)
        elif isinstance(typed, Id) and not self.is_edited:
            self._check_number(endpoint, rows[0], where, is_linked)
        if len(rows) > 1:
            raise PermanentError("AmbiguousReference", how_to_choose(endpoint, rows, where))
        self.seen[f"{endpoint}/{rows[0]['id']}"] = rows[0].get("modified")
        self.found.add((TEMPLATE_ENDPOINTS.get(rows[0]["type"], endpoint), rows[0].get("name", "")))
        return rows[0]

    def place_for(self, endpoint: str, typed: str) -> Json:
        """The qualifier for a project or a template whose organization is the declared object's too."""
        is_named_url = "++" in typed and "organization" in match(self._reader, endpoint, {"name": typed}).reading
        return {"organization": self.home} if self.home and not is_named_url else {}

    def check_found_ready(self, endpoints: Collection[str] = _NEEDED_BY_JOBS) -> None:
        """Waits for the resources of the objects that were found at these endpoints."""
        for endpoint, name in sorted(self.found):
            if endpoint in endpoints:
                self._wait_for(endpoint, name)

    def _leads_to(self, endpoint: str, row: Json, field: Link | Links, other: Json) -> bool:
        if isinstance(field, Link):
            return bool(row.get(field.name) == other["id"])
        if field.is_inline:
            return other["id"] in row[field.name]
        path = f"{endpoint}/{row['id']}/{field.relation}/"

        def read() -> bool:
            return any(each["id"] == other["id"] for each in self._reader.awx.list(path))

        return self._reader.detail(endpoint, row, f"{field.relation}:{other['id']}", True, read)

    def _nearest(self, endpoint: str, name: str, rows: list[Json], is_linked: IsLinked) -> list[Json]:
        if not (self.home or self.organization) or not any(map(organization_id, rows)):
            return rows
        if self.home:
            own = qualified(self._reader, rows, {"organization": self.home})
        else:
            own = [row for row in rows if organization_id(row) == self.organization]
        if own:
            return own
        # No namesake may stand in for an object that is still on its way.
        self._wait_for(endpoint, name)
        return within(self._reader, rows, self.home, is_linked) if self.home else rows

    def _spelling(self, endpoint: str, reference: Json, reading: Json) -> str:
        """A hint if the name or its organization differs only in case from one that AWX has."""
        organization = reference.get("organization")
        hint = case_hint(self._reader, endpoint, reading["name"])
        organizations = f"{service_of(endpoint)}organizations"
        return hint or (case_hint(self._reader, organizations, organization) if organization else "")

    def _check_number(self, endpoint: str, by_id: Json, where: str, is_linked: IsLinked) -> None:
        """A field that leads to the object named "7" must not move on the day that another gets the id 7."""
        number = str(by_id["id"])
        if any(map(is_linked, self._reader.named(endpoint, number))) and not is_linked(by_id):
            raise PermanentError(
                "AmbiguousReference",
                f'In AWX, {where} is the {noun(endpoint)} named "{number}", but another has the id {number}. '
                f'Put the number in quotes to keep it, or write "{by_id[name_field(endpoint)]}" for the other.',
            )

    def _wait_for(self, endpoint: str, name: str) -> None:
        if declaration := self._unready(endpoint, name):
            raise Missing("DependencyNotReady", f"Waiting for {declaration} in this namespace to be Ready.", name)

    def _warn_of_number(self, endpoint: str, number: Id, where: str) -> None:
        warning = (
            f'The {noun(endpoint)} named "{number}" is found only until one has the id {number}. '
            f"Put the number in quotes in {where}."
        )
        if warning not in self.warnings:
            self.warnings.append(warning)


def unready_declarer(cluster: ClusterCache, asking: Resource, endpoint: str, name: str) -> str | None:
    """A phrase for another resource in the namespace that has yet to bring the named object up to date."""
    endpoints = ("job_templates", "workflow_job_templates") if endpoint == "unified_job_templates" else (endpoint,)
    kinds = (KIND_NAMES[each] for each in endpoints if each in KIND_NAMES)
    documents = (each for kind in kinds for each in cluster.declarers(asking.namespace, kind, name))
    return first_unready((each for each in documents if each["metadata"]["uid"] != asking.uid), name)


def case_hint(reader: AwxReader, endpoint: str, name: str) -> str:
    field = name_field(endpoint)
    return spelling_hint(endpoint, name, (row[field] for row in reader.having(endpoint, f"{field}__iexact", name)))


def spelling_hint(endpoint: str, name: str, known: Iterable[str]) -> str:
    """A sentence if the `known` names lack this one, and have it in another case."""
    spellings = {each for each in known if each.lower() == name.lower()}
    if not spellings or name in spellings:
        return ""
    return f"{place_of(endpoint)} has {noun(endpoint)} {quoted(sorted(spellings))}, which differs only in case."


def _missing(endpoint: str, reference: Json, where: str, awaited: str, hint: str) -> Missing:
    what = as_typed(reference["name"])
    owner = f' of user "{reference["user"]}"' if "user" in reference else ""
    place = f' in organization "{reference["organization"]}"' if "organization" in reference else ""
    cure = f"Create it, give this user a role on it, or correct {where}."
    if endpoint == "notification_templates":
        cure = (
            "Only the role notification_admin in its organization lets a user attach one. "
            f"Grant that, or correct {where}."
        )
    return _NotFound(
        noun(endpoint).title().replace(" ", "") + "NotFound",
        f"Waiting, because {noun(endpoint)} {what}{owner} does not exist{place} in {place_of(endpoint)}, or this "
        f"user may not see it. {cure}",
        awaited,
        hint,
    )
