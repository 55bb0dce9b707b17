"""What AWX would put into a record beside the fields that it is sent, as far as plans look at it."""

import itertools
from functools import cache

from belfry.api.objects import KIND_NAMES, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.fields import KEEP, Attribute, Link
from belfry.api.objects.grants import TARGETS
from belfry.api.objects.inventories import CONSTRUCTED, GROUP, HOST, SOURCE
from belfry.api.objects.workflow_job_templates import EDGES, NODE
from belfry.awx.naming import noun_for
from belfry.awx.server import EDA, GATEWAY
from belfry.documents import Json, timestamp
from belfry.objects.roles.built_in import BUILT_IN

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
    f"{EDA}projects": {"import_state": "completed", "git_hash": NEXT_REVISION},
    f"{EDA}activations": {"status_message": "", "edited_at": None, "credentials": [], "event_streams": []},
}
# By endpoint: the roles that the old API makes with each record. It has none for the targets that have no `read`.
OBJECT_ROLES = {endpoint: tuple(BUILT_IN[target]) for target, endpoint in TARGETS.items() if "read" in BUILT_IN[target]}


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
    own |= {"service": EDA} if endpoint.startswith(EDA) else {}
    return _defaults(endpoint.removeprefix(GATEWAY)) | {"summary_fields": summary} | body | own


@cache
def _defaults(endpoint: str) -> Json:
    fields = object_kind(KIND_NAMES[endpoint]).spec.fields if endpoint in KIND_NAMES else _ENTRIES.get(endpoint, ())
    # A record shows such a field only if it was sent, since the server may not have it.
    fields = tuple(each for each in fields if not each.feature)
    attributes = {each.name: "" if each.reset is KEEP else each.reset for each in fields if isinstance(each, Attribute)}
    links = dict.fromkeys(each.name for each in fields if isinstance(each, Link) or each.name == "organization")
    return attributes | links | _OWN_FIELDS.get(endpoint, {})
