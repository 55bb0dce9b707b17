"""What AWX would put into a record beside the fields that it is sent, as far as plans look at it."""

import itertools
from functools import cache

from belfry.api.objects import KIND_NAMES, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.fields import KEEP, Attribute, Link
from belfry.api.objects.inventories import CONSTRUCTED, GROUP, HOST, SOURCE
from belfry.api.objects.workflow_job_templates import EDGES, NODE
from belfry.awx.naming import noun_for
from belfry.documents import Json, timestamp

# Far above any id that an AWX has reached, and still one that it could give.
FIRST_NEW_ID = 2_000_000_000
# Stands for the revision that a project's next sync will fetch.
NEXT_REVISION = "(next)"
NODES = "workflow_job_template_nodes"

_ids = itertools.count(FIRST_NEW_ID)
_ENTRIES = {
    "hosts": HOST.fields,
    "groups": GROUP.fields,
    "inventory_sources": SOURCE.fields,
    "constructed_inventories": CONSTRUCTED,
    "credential_input_sources": INPUT_SOURCE.fields,
    NODES: NODE.fields,
}
_OWN_FIELDS: dict[str, Json] = {
    "projects": {"status": "ok", "scm_revision": ""},
    "inventory_sources": {"status": "never updated"},
    "hosts": {"has_inventory_sources": False},
    "instances": {"node_state": "installed", "node_type": "execution"},
    NODES: {edge.name: [] for edge in EDGES},
}
_ORGANIZATION_ADMINS = (
    *("project", "inventory", "credential", "workflow", "notification", "job_template", "execution_environment"),
)
OBJECT_ROLES = {
    "job_templates": ("admin", "execute", "read"),
    "workflow_job_templates": ("admin", "execute", "read", "approval"),
    "projects": ("admin", "use", "update", "read"),
    "inventories": ("admin", "update", "adhoc", "use", "read"),
    "credentials": ("admin", "use", "read"),
    "instance_groups": ("admin", "use", "read"),
    "teams": ("admin", "member", "read"),
    "organizations": (
        *("admin", "execute", "auditor", "member", "read", "approval"),
        *(f"{each}_admin" for each in _ORGANIZATION_ADMINS),
    ),
}


def new_id() -> int:
    return next(_ids)


def is_new(value: object) -> bool:
    """Whether this is the id of a record that AWX does not have yet."""
    text = str(value)
    return len(text) == len(str(FIRST_NEW_ID)) and text.isdecimal() and int(text) >= FIRST_NEW_ID


def new_record(endpoint: str, body: Json) -> Json:
    now, number = timestamp(), new_id()
    summary: Json = {"resource": {"ansible_id": f"new-{number}"}}
    if endpoint == "job_templates":
        summary["credentials"] = []
    own = {"id": number, "type": noun_for(endpoint).replace(" ", "_"), "created": now, "modified": now}
    return _defaults(endpoint.rpartition("/")[2]) | {"summary_fields": summary} | body | own


@cache
def _defaults(endpoint: str) -> Json:
    fields = object_kind(KIND_NAMES[endpoint]).spec.fields if endpoint in KIND_NAMES else _ENTRIES.get(endpoint, ())
    # A record shows such a field only if it was sent, since the server may not have it.
    fields = tuple(each for each in fields if not each.feature)
    attributes = {each.name: "" if each.reset is KEEP else each.reset for each in fields if isinstance(each, Attribute)}
    links = dict.fromkeys(each.name for each in fields if isinstance(each, Link) or each.name == "organization")
    return attributes | links | _OWN_FIELDS.get(endpoint, {})
