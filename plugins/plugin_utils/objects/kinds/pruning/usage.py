"""What keeps an undeclared object in AWX: another object, a resource that names it, or a job."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ....api.objects import ENDPOINTS
from ....awx.naming import bare_name, noun
from ....documents import Json
from ...planning.awx_object import AwxObject
from ..syncs import SYNCING
from .candidates import Record

_NODES, _SOURCES = "workflow_job_template_nodes", "inventory_sources"
_RUN_BY = ((_NODES, "unified_job_template"), ("schedules", "unified_job_template"))
_NOTIFYING = ("organizations", "projects", _SOURCES, "job_templates", "workflow_job_templates")
# By endpoint: the lists whose records can refer to one of its records, each with the filter that finds those.
REFERRERS: dict[str, tuple[tuple[str, str], ...]] = {
    "job_templates": _RUN_BY,
    "workflow_job_templates": _RUN_BY,
    "projects": (("job_templates", "project"), (_SOURCES, "source_project"), *_RUN_BY),
    "inventories": (
        *((each, "inventory") for each in ("job_templates", "workflow_job_templates", _NODES, "schedules")),
        ("inventories", "input_inventories__id"),
    ),
    "credentials": (
        *((each, "credentials__id") for each in ("job_templates", _SOURCES, _NODES, "schedules")),
        *((each, "credential") for each in ("projects", "execution_environments", "instance_groups")),
        *((each, "webhook_credential") for each in ("job_templates", "workflow_job_templates")),
        ("projects", "signature_validation_credential"),
        ("organizations", "galaxy_credentials__id"),
        ("credential_input_sources", "source_credential"),
    ),
    "execution_environments": (
        *((each, "execution_environment") for each in ("job_templates", _SOURCES, _NODES, "schedules")),
        *((each, "default_environment") for each in ("projects", "organizations")),
    ),
    "notification_templates": (
        *((each, f"notification_templates_{on}__id") for each in _NOTIFYING for on in ("started", "success", "error")),
        *((each, "notification_templates_approvals__id") for each in ("organizations", "workflow_job_templates")),
    ),
}
# The records that are part of another: that one's field, and its endpoint.
_PARTS = {
    _NODES: ("workflow_job_template", "workflow_job_templates"),
    _SOURCES: ("inventory", "inventories"),
    "credential_input_sources": ("target_credential", "credentials"),
}
# By endpoint: the lists of jobs that can use one of its records, each with its filter.
_JOBS = {
    **dict.fromkeys(("job_templates", "workflow_job_templates"), (("unified_jobs", "unified_job_template"),)),
    "projects": (("unified_jobs", "unified_job_template"), ("jobs", "project")),
    "inventories": tuple(
        (each, "inventory") for each in ("jobs", "workflow_jobs", "ad_hoc_commands", "inventory_updates")
    ),
    "credentials": (("unified_jobs", "credentials__id"), ("ad_hoc_commands", "credential")),
    "execution_environments": (("unified_jobs", "execution_environment"),),
    "schedules": (("unified_jobs", "schedule"),),
}
# By endpoint: the words of which one is in the name of every spec field that can name such an object.
_FIELD_WORDS = {
    "job_templates": ("job_template",),
    "workflow_job_templates": ("workflow", "unified_job_template"),
    "projects": ("project", "unified_job_template"),
    "inventories": ("inventor", "copy_from"),
    "credentials": ("credential",),
    "execution_environments": ("environment",),
    "notification_templates": ("notification_templates",),
    "teams": ("team",),
}
_LASTING_KINDS = (*ENDPOINTS, "AnsibleTrigger", "AnsibleAccess")
_RUN_KINDS = ("AnsibleJob", "AnsibleWorkflow", "AnsibleAdHocCommand")


class Referrer(NamedTuple):
    place: tuple[str, int]
    description: str


class Usage:
    """`unasked` are the keys of the records for which AWX is not asked what refers to them."""

    def __init__(self, organization: AwxObject, unasked: Iterable[str]) -> None:
        self._reader = organization.reader
        self._cluster = organization.cluster
        self._referrers: dict[str, list[Referrer]] = {key: [] for key in unasked}
        self._names: dict[tuple[str, tuple[str, ...]], set[str]] = {}

    def held_by_others(self, leaving: Iterable[Record]) -> dict[str, str]:
        """By key, why some of these have to stay. One that stays keeps what it refers to, in turn."""
        left = {record.place: record for record in leaving}
        reasons: dict[str, str] = {}
        while True:
            staying = {
                place: referrer
                for place, record in left.items()
                if (referrer := next((each for each in self._referring_to(record) if each.place not in left), None))
            }
            if not staying:
                return reasons
            for place, referrer in staying.items():
                reasons[left.pop(place).key] = f"The {referrer.description} needs it, and stays."

    def named_by_resource(self, record: Record) -> str:
        """Such a resource may be waiting for something else, so that AWX does not have the link yet."""
        return "A resource names it." if self._is_named(record, _LASTING_KINDS) else ""

    def used_by_job(self, record: Record) -> str:
        for jobs, field in _JOBS.get(record.endpoint, ()):
            query = {field: record.row["id"], "status__in": ",".join(sorted(SYNCING))}
            if any(self._reader.awx.list(f"{jobs}/", query)):
                return "A job is using it."
        return "A run that has not ended names it." if self._is_named(record, _RUN_KINDS) else ""

    def _is_named(self, record: Record, kinds: tuple[str, ...]) -> bool:
        if (record.endpoint, kinds) not in self._names:
            words = _FIELD_WORDS.get(record.endpoint, ())
            documents = (each for kind in kinds for each in self._cluster.documents(kind) if not _has_ended(each))
            names = {name for each in documents for name in _names_in(each.get("spec"), words)}
            self._names[record.endpoint, kinds] = names | set(map(bare_name, names))
        return not self._names[record.endpoint, kinds].isdisjoint((record.row["name"], str(record.row["id"])))

    def _referring_to(self, record: Record) -> list[Referrer]:
        if record.key not in self._referrers:
            number = record.row["id"]
            asked = [(endpoint, {field: number}) for endpoint, field in REFERRERS.get(record.endpoint, ())]
            # An inventory's sources go with it.
            sources = self._reader.children(_SOURCES, "inventory", number) if record.endpoint == "inventories" else []
            for source in sources:
                asked += [(endpoint, {field: source["id"]}) for endpoint, field in _RUN_BY]
            self._referrers[record.key] = [
                _referrer(endpoint, row)
                for endpoint, query in asked
                for row in self._reader.awx.list(f"{endpoint}/", query)
            ]
        return self._referrers[record.key]


def _referrer(endpoint: str, row: Json) -> Referrer:
    if endpoint in _PARTS:
        field, endpoint = _PARTS[endpoint]
        row = row["summary_fields"].get(field) or {"id": row[field], "name": row[field]}
    return Referrer((endpoint, row["id"]), f'{noun(endpoint)} "{row["name"]}"')


def _has_ended(document: Json) -> bool:
    return document["kind"] in _RUN_KINDS and bool((document.get("status") or {}).get("isFinished"))


def _names_in(value: object, words: tuple[str, ...], field: str = "") -> Iterator[str]:
    """The names and ids in those parts of a spec whose field has one of the words."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _names_in(item, words, field if key in ("name", "id") else key)
    elif isinstance(value, list):
        for item in value:
            yield from _names_in(item, words, field)
    elif any(word in field for word in words):
        yield str(value).strip()
