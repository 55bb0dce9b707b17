"""A workflow's nodes, from `simplified_workflow_nodes`, from `workflow_nodes` and from `awx export`."""

from typing import Any

from belfry.api.objects.workflow_job_templates import EDGES, NODE
from belfry.documents import Json
from belfry.objects.exporting.secrets import ExportedSecrets

from . import collection
from .entries import Entry, name_in
from .findings import Refusal
from .secrets import move_secrets
from .specs import Specs, keep_maps_whole
from .values import is_empty


def nodes_of(workflow: Entry, specs: Specs, secrets: ExportedSecrets, title: str, home: str) -> list[Json]:
    entries = workflow.take_entries("workflow_nodes", collection.NODE)
    # The collection may name a node twice: once to make it, and once to link it.
    nodes: dict[str, Json] = {}
    for entry in entries:
        identifier = entry.name_of("identifier")
        if not identifier:
            raise Refusal(entry.place, "Each node needs an identifier.")
        if entry.take("state") == "absent":
            nodes.pop(identifier, None)
        else:
            node = _node(entry, specs, secrets, f'node "{identifier}" of {title}', home)
            nodes[identifier] = nodes.get(identifier, {}) | node
    return list(nodes.values())


def _node(entry: Entry, specs: Specs, secrets: ExportedSecrets, title: str, home: str) -> Json:
    template, organization = entry.values.get("unified_job_template"), entry.take("lookup_organization")
    approval = entry.take("approval_node") or entry.take("create_approval_template")
    if isinstance(template, dict) and template.get("type") == "workflow_approval":
        approval = template
    specs.is_public(entry, "name", [approval, organization], title)
    if approval:
        entry.take("unified_job_template")
    elif organization and template and not isinstance(template, dict):
        entry.values["unified_job_template"] = {"name": template, "organization": organization}
    node = specs.fields(NODE.fields, entry, title, home)
    if approval:
        node["unified_job_template"] = _approval(approval, entry)
    for edge in EDGES:
        if followers := entry.take_list(edge.name):
            node[edge.name] = [str(name_in(follower)) for follower in followers]
    move_secrets(node, secrets)
    keep_maps_whole(node, NODE.fields)
    specs.finish(entry, NODE.fields, title)
    return node


def _approval(given: Any, entry: Entry) -> Json:
    if not isinstance(given, dict) or is_empty(given.get("name")):
        raise Refusal(entry.place, "An approval must be a map with a name.")
    approval = {"type": "workflow_approval"} | {key: given[key] for key in ("name", "description") if given.get(key)}
    timeout = given.get("timeout")
    return approval | ({"timeout": int(timeout) if str(timeout).isdecimal() else timeout} if timeout else {})
