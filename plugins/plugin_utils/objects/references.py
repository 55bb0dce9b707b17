"""Finding the objects that a spec names."""

from collections.abc import Callable

from ..api.objects import name_field
from ..awx.lookup import noun_for, organization_of
from ..documents import Json, quoted
from ..problems import Passing, Refused, invalid_spec
from .view import View

TEMPLATE_ENDPOINTS = {
    "job_template": "job_templates",
    "workflow_job_template": "workflow_job_templates",
    "project": "projects",
    "inventory_source": "inventory_sources",
    "system_job_template": "system_job_templates",
}


class Missing(Passing):
    """`name` is what has to appear in AWX."""

    def __init__(self, reason: str, message: str, name: str) -> None:
        super().__init__(reason, message)
        self.name = name


class Resolver:
    """`unready` names the resource, if any, that is about to make the object of an endpoint and a name."""

    def __init__(self, view: View, unready: Callable[[str, str], str | None]) -> None:
        self._view = view
        self._unready = unready
        # Of several objects with one name, the one in this organization is meant.
        self.organization: int | None = None
        # When each object found was last changed. A refused write is worth another try once one of them has been.
        self.seen: dict[str, str | None] = {}

    def find(self, endpoint: str, reference: Json | str, where: str) -> Json:
        reference = {"name": reference} if isinstance(reference, str) else reference
        name = reference["name"]
        if endpoint == "unified_job_templates" and "type" in reference:
            if reference["type"] not in TEMPLATE_ENDPOINTS:
                raise invalid_spec(f"{where}.type must be one of {quoted(TEMPLATE_ENDPOINTS)}.")
            endpoint = TEMPLATE_ENDPOINTS[reference["type"]]
        rows = self._view.named(endpoint, name)
        if not rows and name.isascii() and name.isdecimal() and len(name) < 10:
            rows = list(filter(None, [self._view.by_id(endpoint, int(name))]))
        rows = [row for row in rows if not row.get("pending_deletion") and _is_qualified(row, reference)]
        if not rows:
            raise _missing(endpoint, reference, where)
        if self.organization and "organization" not in reference:
            rows = self._nearest(endpoint, name, rows)
        if len(rows) > 1:
            raise _ambiguous(endpoint, name, rows, where)
        self.seen[f"{endpoint}/{rows[0]['id']}"] = rows[0].get("modified")
        return rows[0]

    def _nearest(self, endpoint: str, name: str, rows: list[Json]) -> list[Json]:
        if own := [row for row in rows if organization_id(row) == self.organization]:
            return own
        # Another organization's namesake must not stand in for an object that is still on its way.
        if any(map(organization_id, rows)) and (declaration := self._unready(endpoint, name)):
            raise Missing("DependencyNotReady", f"Waiting for {declaration} in this namespace to be Ready.", name)
        return rows


def organization_id(row: Json) -> int | None:
    return row.get("organization") or (row.get("summary_fields", {}).get("organization") or {}).get("id")


def noun(endpoint: str) -> str:
    return "template" if endpoint == "unified_job_templates" else noun_for(endpoint)


def _is_qualified(row: Json, reference: Json) -> bool:
    summary = row.get("summary_fields", {})
    qualifiers = (key for key in ("organization", "credential_type", "inventory") if key in reference)
    # AWX's own exports also give a template the inventory of its source, so only what the row has can disqualify it.
    relevant = (key for key in qualifiers if key != "inventory" or row.get("type") == "inventory_source")
    return all(
        reference[key] in (str((summary.get(key) or {}).get(part)) for part in ("name", "id")) for key in relevant
    )


def _missing(endpoint: str, reference: Json, where: str) -> Missing:
    place = f' in organization "{reference["organization"]}"' if "organization" in reference else ""
    return Missing(
        noun(endpoint).title().replace(" ", "") + "NotFound",
        f'Waiting, because {noun(endpoint)} "{reference["name"]}" does not exist{place} in AWX, or this user may not '
        f"see it. Create it, or correct {where}.",
        reference["name"],
    )


def _ambiguous(endpoint: str, name: str, rows: list[Json], where: str) -> Refused:
    choices = "; ".join(
        f'{row["id"]} ({row["type"]} in "{organization_of(row) or "no organization"}")' for row in rows[:10]
    )
    return Refused(
        "AmbiguousReference",
        f'More than one {noun(endpoint)} has the {name_field(endpoint)} "{name}": {choices}. Give the id in {where}.',
    )
