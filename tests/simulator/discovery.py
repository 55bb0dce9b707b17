"""The pages that tell a client what it is talking to."""

from .kinds import KINDS
from .protocol import Json, Response
from .render import plain
from .store import NODE_NAME, VERSION, Store

_INDEX_NAMES = {"inventories": "inventory", "constructed_inventories": "constructed_inventory"}
_NOT_IN_INDEX = ("_events", "job_host_summaries", "workflow_approval_templates")


def public_page(store: Store, path: str) -> Response | None:
    """The reply for a path that needs no login, and so accepts a bad token."""
    root = store.prefix.removesuffix("v2/")
    if path in (root, "/api/"):
        return Response(200, _versions(store.prefix))
    if path == store.prefix:
        endpoints = ["ping", "config", "me", *(name for name in KINDS if not name.endswith(_NOT_IN_INDEX))]
        return Response(200, {_INDEX_NAMES.get(name, name): f"{store.prefix}{name}/" for name in endpoints})
    if path == f"{store.prefix}ping/":
        return Response(200, _ping(store))
    return None


def config() -> Response:
    return Response(200, {"time_zone": "UTC", "version": VERSION, "license_info": {"license_type": "open"}})


def _versions(prefix: str) -> Json:
    return {
        "description": "AWX REST API",
        "current_version": prefix,
        "available_versions": {"v2": prefix},
        "oauth2": "/api/o/",
        **dict.fromkeys(("custom_logo", "custom_login_info", "login_redirect_override"), ""),
    }


def _ping(store: Store) -> Json:
    instances = [
        {"node": node["hostname"], "heartbeat": plain(store.now)}
        | {name: node[name] for name in ("node_type", "uuid", "capacity", "version")}
        for node in store.all("instances")
    ]
    groups = [
        {
            "name": group["name"],
            "capacity": sum(node["capacity"] for node in group.links("instances")),
            "instances": [node["hostname"] for node in group.links("instances")],
        }
        for group in store.all("instance_groups")
    ]
    return {
        "ha": False,
        "version": VERSION,
        "active_node": NODE_NAME,
        "install_uuid": store.settings["INSTALL_UUID"],
        "instances": instances,
        "instance_groups": groups,
    }
