"""AWX as it would be after the writes rehearsed so far. Plans read it as they read any AWX."""

import re
from collections.abc import Sequence
from typing import Any

from belfry.api.names import plural_of
from belfry.awx.client import PAGE_SIZE, Awx, AwxRefused
from belfry.awx.server import EDA
from belfry.documents import Json
from belfry.objects.kinds.eda.rulebooks import RULEBOOKS
from belfry.objects.kinds.syncs import SYNCING
from belfry.objects.planning.references import TEMPLATE_ENDPOINTS
from belfry.objects.reading.twins import ansible_id

from .live import ReadOnlyAwx
from .new_records import NEXT_REVISION, NODES, is_new, new_record
from .overlay import Overlay

TEMPLATES = "unified_job_templates"
PATH = re.compile(r"((?:gateway/|eda/)?\w+)/(?:(\d+)/(?:([\w/]+)/)?)?")
# By field: the endpoint of the record whose id it holds. Plans read the first ones' summaries too.
_SUMMARISED = {
    "organization": "organizations",
    "inventory": "inventories",
    "project": "projects",
    "credential_type": "credential_types",
    "workflow_job_template": "workflow_job_templates",
    "unified_job_template": TEMPLATES,
}
_LINKS = _SUMMARISED | {
    "source_project": "projects",
    "execution_environment": "execution_environments",
    "default_environment": "execution_environments",
    **dict.fromkeys(("credential", "webhook_credential", "signature_validation_credential"), "credentials"),
    **dict.fromkeys(("source_credential", "target_credential"), "credentials"),
}
# A record goes when the one in this field of it does. Other fields are only cleared.
_PARENTS = {
    **dict.fromkeys(("hosts", "groups", "inventory_sources"), ("inventory",)),
    "schedules": ("unified_job_template",),
    "credential_input_sources": ("source_credential", "target_credential"),
    NODES: ("workflow_job_template",),
}
_JOB_TYPES = {"job_template": "job", "workflow_job_template": "workflow_job", "project": "project_update"}
_SUMMARY_FIELDS = ("id", "name", "description", "kind", "timeout")


class _AnyPlaybook(list[str]):
    def __contains__(self, _: object) -> bool:
        return True


class OverlaidAwx(Awx):
    """It has no connection of its own. What the overlay does not answer, `live` does."""

    def __init__(self, live: ReadOnlyAwx, overlay: Overlay) -> None:
        self.live = live
        self.overlay = overlay
        self.connection, self.redactor, self.server = live.connection, live.redactor, live.server

    @property
    def prefix(self) -> str:
        return self.live.prefix

    def get(self, path: str, query: Json | None = None, *, max_bytes: int = 0) -> Json:
        query = query or {}
        endpoint, number, relation = parts.groups() if (parts := PATH.fullmatch(path)) else ("", "", "")
        if endpoint and "page_size" in query:
            filters = {key: value for key, value in query.items() if key not in ("page_size", "order_by")}
            is_sample = query["page_size"] < PAGE_SIZE
            rows = self.related(path, query) if relation else self.rows(endpoint, filters, is_sample=is_sample)
            return {"count": len(rows), "next": None, "results": rows[: query["page_size"]] if is_sample else rows}
        if number and not relation:
            is_known = is_new(number) or int(number) in self.overlay.records[endpoint]
            if row := self.record(endpoint, int(number)) if is_known else self._current(endpoint, self.live.get(path)):
                return row
            raise AwxRefused(404, "AwxRefused", f"AWX would no longer have {path}.", "Not found.")
        if path.rpartition("gateway/")[2] == "me/" and self.live.is_borrowed:
            # The operator's own login is taken to have the rights that it needs.
            return {"results": [self.live.get(path)["results"][0] | {"is_superuser": True}]}
        if relation == "launch":
            return _launch_page(self.record(endpoint, int(number)) or {})
        if relation == "survey_spec" and (path in self.overlay.pages or is_new(number)):
            return self.overlay.pages.get(path, {})
        return self.live.get(path, query) | self.overlay.pages.get(path, {})

    def get_array(self, path: str) -> Sequence[Any]:
        is_unknown = path.endswith("/playbooks/") and ("projects", int(path.split("/")[1])) in self.overlay.refetched
        return _AnyPlaybook() if is_unknown else self.live.get_array(path)

    def record(self, endpoint: str, number: int) -> Json | None:
        return next(iter(self.rows(endpoint, {"id": number})), None)

    def rows(self, endpoint: str, filters: Json, *, is_sample: bool = False) -> list[Json]:
        found: list[Json] = []
        if is_sample and not filters:
            found = self.live.table(endpoint).rows
        elif not any(map(is_new, (value for key, value in filters.items() if key not in ("name", "username")))):
            found = self.live.rows(endpoint, filters)
        rows = {row["id"]: row for row in found}
        for each in TEMPLATE_ENDPOINTS.values() if endpoint == TEMPLATES else [endpoint]:
            rows |= {row["id"]: row for row in self.overlay.candidates(each, filters) if _is_comparable(row, filters)}
        current = filter(None, (self._current(endpoint, row) for row in rows.values()))
        matching = [row for row in current if _matches(row, filters)]
        return self._with_any_rulebook(matching, filters.get("name")) if endpoint == RULEBOOKS else matching

    def related(self, path: str, query: Json) -> list[Json]:
        """The records in a list such as `teams/7/users/`."""
        if path in self.overlay.lists:
            return list(filter(None, (self.record(*each) for each in self.overlay.lists[path])))
        if any(map(is_new, path.split("/"))):
            return []
        is_sample = query.get("page_size", PAGE_SIZE) < PAGE_SIZE
        rows = self.live.get(path, query)["results"] if is_sample else self.live.list(path, query)
        return list(filter(None, (self._current(endpoint_of(row, path), row) for row in rows)))

    def _with_any_rulebook(self, rows: list[Json], name: str | None) -> list[Json]:
        """A project that is synced may turn out to have a rulebook of this name, and with any text."""
        synced = {number for endpoint, number in self.overlay.refetched if endpoint == f"{EDA}projects"}
        for project in sorted(synced - {row["project"] for row in rows}) if name else ():
            rulebook = new_record(RULEBOOKS, {"name": name, "project": project, "hash": NEXT_REVISION})
            rows.append(self.overlay.put(RULEBOOKS, rulebook))
        return [row | {"rulesets": None} if row["project"] in synced else row for row in rows]

    def _current(self, endpoint: str, row: Json) -> Json | None:
        """The row with what was done to it and to the records that it names, or None if it would be gone."""
        endpoint = TEMPLATE_ENDPOINTS.get(row["type"], endpoint) if endpoint == TEMPLATES else endpoint
        own = self._changed(endpoint, row["id"])
        if own is None or (endpoint == "roles" and self._is_orphaned(row)):
            return None
        row = (own or row) | {"summary_fields": dict((own or row).get("summary_fields") or {})}
        if self.live.is_borrowed:
            row["summary_fields"].pop("user_capabilities", None)
        service = endpoint.removesuffix(endpoint.rpartition("/")[2])
        for field in _LINKS.keys() & row.keys():
            target = service + _LINKS[field]
            changed = self._changed(target, row[field])
            if changed is None and field in _PARENTS.get(endpoint, ()):
                return None
            if changed is None:
                row[field] = row["summary_fields"][field] = None
            elif row[field] and field in _SUMMARISED and (own or changed):
                self._summarise(row, field, target)
        if endpoint == "job_templates":
            credentials = row["summary_fields"]["credentials"]
            gone = self.overlay.records["credentials"]
            row["summary_fields"]["credentials"] = [each for each in credentials if gone.get(each["id"], True)]
        if endpoint in ("projects", "inventory_sources", "project_updates", "inventory_updates"):
            _settle(row)
        if row.get("import_state") in SYNCING:
            row["import_state"] = "completed"
        return row

    def _changed(self, endpoint: str, number: int | None) -> Json | None:
        """The overlay's record. It is None if it was deleted, and empty if it was not touched."""
        for each in TEMPLATE_ENDPOINTS.values() if endpoint == TEMPLATES else [endpoint]:
            if number in self.overlay.records[each]:
                return self.overlay.records[each][number]
        return {}

    def _is_orphaned(self, role: Json) -> bool:
        summary = role["summary_fields"]
        return not self.overlay.records[plural_of(summary.get("resource_type", ""))].get(
            summary.get("resource_id"), True
        )

    def _summarise(self, row: Json, field: str, endpoint: str) -> None:
        target, summary = self.record(endpoint, row[field]), row["summary_fields"]
        if target is None:
            return
        summary[field] = {key: target[key] for key in _SUMMARY_FIELDS if key in target}
        if endpoint == TEMPLATES:
            summary[field]["unified_job_type"] = _JOB_TYPES.get(target["type"], target["type"])
        if (row.get("type"), field) in (("job_template", "project"), ("inventory_source", "inventory")):
            summary["organization"] = target["summary_fields"].get("organization")
            row |= {"organization": target["organization"]} if field == "project" else {}


def endpoint_of(row: Json, path: str) -> str:
    """Where a row of the list at `path` has its own record."""
    service = "gateway/" if path.startswith("gateway/") else ""
    return service + plural_of(row.get("type") or path.split("/")[-2].removesuffix("s"))


def _settle(row: Json) -> None:
    """A sync that is under way is taken to succeed, since the operator would wait for it."""
    if row.get("status") in SYNCING:
        row |= {"status": "successful", "scm_revision": row.get("scm_revision") or NEXT_REVISION}


def _is_comparable(row: Json, filters: Json) -> bool:
    """Whether the row alone shows if it matches. If it does not, AWX's own answer stands."""
    return all(key in row or key == "resource__ansible_id" for key in filters)


def _matches(row: Json, filters: Json) -> bool:
    known = row | {"resource__ansible_id": ansible_id(row)} if "resource__ansible_id" in filters else row
    return all(str(known[key]) == str(value) for key, value in filters.items() if key in known)


def _launch_page(template: Json) -> Json:
    """What `launch/` says of a template, as far as the runner's checks read it."""
    summary = template["summary_fields"]
    defaults = template | {field: summary.get(field) or {} for field in ("inventory", "execution_environment")}
    defaults |= {"credentials": summary.get("credentials"), "labels": (summary.get("labels") or {}).get("results")}
    defaults["credentials"] = [{"credential_type": None} | each for each in defaults["credentials"] or []]
    needs_inventory = template["type"] == "job_template" and not template["inventory"]
    return template | {"defaults": defaults, "inventory_needed_to_start": needs_inventory}
