"""The copy endpoint. An inventory takes its hosts, groups and sources along; a workflow, its nodes."""

from . import objects
from .protocol import Response, invalid
from .registry import Call, action
from .render import created
from .store import Record
from .workflows import copy_edges

_PARTS = {
    "inventories": ("inventory", ("hosts", "groups", "inventory_sources")),
    "workflow_job_templates": ("workflow_job_template", ("workflow_job_template_nodes",)),
    "credentials": ("target_credential", ("credential_input_sources",)),
}
_COPYABLE = (*_PARTS, "job_templates", "projects", "notification_templates", "execution_environments")


@action("POST", "copy", *_COPYABLE, role="admin")
def _copy(call: Call, original: Record) -> Response:
    name = str(call.body.get("name", "")).strip()
    if not name:
        raise invalid("name", "This field is required.")
    if name == original["name"]:
        raise invalid(
            "__all__",
            f"The original object is already named {name}, a copy from it cannot have the same name.",
        )
    twin = objects.duplicate(original, name=name, created_by=call.user, modified_by=call.user)
    if original.endpoint == "projects":
        twin.update(scm_revision=original["scm_revision"], status=original["status"])
    field, endpoints = _PARTS.get(original.endpoint, ("", ()))
    parts = {
        part: objects.duplicate(part, **{field: twin})
        for endpoint in endpoints
        for part in original.referrers(endpoint, field)
    }
    copy_edges(parts)
    for part, part_twin in parts.items():
        for link in ("hosts", "children"):
            part_twin.link(link, *(parts[member] for member in part.links(link)))
    return created(twin)
