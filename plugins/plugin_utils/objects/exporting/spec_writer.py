"""Turning AWX's records back into spec fields, by the same declarations that apply them."""

from collections.abc import Iterable
from typing import Any

from ...api.objects import name_field
from ...api.objects.fields import KEEP, Attribute, Link, Links, Prompt, Reference, VariablesText
from ...api.shapes import Field
from ...awx.naming import named_url, noun, organization_id, organization_of, owners_of
from ...documents import Json
from ...problems import PermanentError, Problem
from ...reasons import Trait
from ..planning.references import TEMPLATE_ENDPOINTS, Resolver
from .reader import ExportReader
from .report import Report
from .values import variables_form


class SpecWriter:
    def __init__(self, reader: ExportReader, report: Report) -> None:
        self._reader = reader
        self._report = report
        self._resolver = Resolver(reader, lambda _endpoint, _name: None)
        # The organization whose objects a name alone may mean.
        self._home: Json = {}
        # Every record that a field has named, by endpoint and id.
        self.referenced: dict[tuple[str, int], Json] = {}

    def enter(self, organization: Json | None, *, is_stated: bool) -> None:
        """What follows is written for a resource in this organization. The operator heeds only one that is stated."""
        self._home = organization or {}
        self._resolver.home = organization["name"] if organization and is_stated else None

    def fields(self, endpoint: str, fields: Iterable[Field], row: Json, title: str) -> Json:
        """Leaves out what has AWX's default. `title` is what the report calls the record."""
        spec: Json = {}
        for field in fields:
            stored = row.get(field.name)
            if isinstance(field, Prompt) and stored == "":
                if field.keeps_empty:
                    spec[field.name] = ""
                elif endpoint == "workflow_job_templates":
                    self._report.losses.append(f"The empty {field.name} of {title}, which overrides that of its nodes.")
            elif isinstance(field, Attribute) and stored not in (None, ""):
                try:
                    spec |= attribute_form(field, stored)
                except PermanentError as problem:
                    self._report.losses.append(f"The {field.name} of {title}: {problem.message}")
            elif isinstance(field, Link) and stored:
                spec[field.name] = self.reference(field.endpoint, stored, as_map=isinstance(field.shape, Reference))
            elif isinstance(field, Links) and (not field.feature or field.relation in row["related"]):
                numbers = self._reader.linked(endpoint, row, field)
                if numbers is None:
                    self._report.losses.append(f"The {field.name} of {title}, which this user may not see.")
                elif numbers:
                    spec[field.name] = self._list(field, numbers)
        return spec

    def row(self, endpoint: str, number: int) -> Json | None:
        if (endpoint, number) not in self.referenced and (row := self._reader.by_id(endpoint, number)):
            self.referenced[endpoint, number] = row
        return self.referenced.get((endpoint, number))

    def reference(self, endpoint: str, number: int, *, as_map: bool, **place: str) -> Any:
        """The shortest form that finds the record again. `place` holds the qualifiers that stand beside it."""
        row = self.row(endpoint, number)
        if row is None:
            self._report.losses.append(f"This user may not see {noun(endpoint)} {number}, so it is given by id.")
            return number
        name = row[name_field(endpoint)]
        forms: list[Any] = [name, *(self._qualified(endpoint, row, name) if as_map else [])]
        if not as_map and (organization_of(row) or row.get("type") == "workflow_job_template"):
            forms.append(named_url(row))
        if organization_id(row) and not self._is_at_home(row) and "organization" not in place:
            # Another organization's object takes its full name, even while it has no namesake.
            forms = forms[-1:]
        for form in forms:
            try:
                reference = form if isinstance(form, dict) else {"name": form}
                if self._resolver.find(endpoint, place | reference, "")["id"] == number:
                    return form
            except Problem as problem:
                if not problem.has(Trait.UNRESOLVED_NAME):
                    raise
        self._report.losses.append(f'Several objects are named like {noun(endpoint)} "{name}", so it is given by id.')
        return number

    def _is_at_home(self, row: Json) -> bool:
        """Each service has its own id for an organization."""
        if row.get("service"):
            return organization_of(row) == self._home.get("name")
        return organization_id(row) == self._home.get("id")

    def _qualified(self, endpoint: str, row: Json, name: str) -> list[Json]:
        form: Json = {"name": name}
        if row["type"] in TEMPLATE_ENDPOINTS and endpoint == "unified_job_templates":
            form["type"] = row["type"]
        for key in ("credential_type", "inventory") if row["type"] in ("credential", "inventory_source") else ():
            if qualifier := row["summary_fields"].get(key):
                form[key] = qualifier["name"]
        if organization := organization_of(row):
            return [form, form | {"organization": organization}]
        if row["type"] == "workflow_job_template":
            return [form, form | {"name": named_url(row)}]
        # The owner comes first, so that the form stays right when another user makes a namesake.
        return [form | {"user": owner} for owner in owners_of(row)] or [form]

    def _list(self, field: Links, numbers: list[int]) -> list[Any]:
        rows = [self._reader.by_id(field.endpoint, number) or {"id": number} for number in numbers]
        if not field.ordered:
            rows.sort(key=lambda row: (row.get(name_field(field.endpoint), ""), row["id"]))
        if field.endpoint == "labels":
            return [self._label(row) for row in rows if "name" in row]
        return [self.reference(field.endpoint, row["id"], as_map=True) for row in rows]

    def _label(self, row: Json) -> Any:
        is_plain = "++" not in row["name"] and self._is_at_home(row)
        return row["name"] if is_plain else {"name": row["name"], "organization": organization_of(row)}


def attribute_form(field: Attribute, stored: Any) -> Json:
    if isinstance(field, VariablesText):
        form = variables_form(stored, dict(field.shape.read(stored, field.name)))
        return {field.name: form} if form else {}
    is_default = field.reset is not KEEP and field.comparable(stored) == field.comparable(field.reset)
    return {} if is_default else {field.name: field.decode(stored)}
