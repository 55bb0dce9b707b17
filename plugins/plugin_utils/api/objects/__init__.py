"""The kinds that keep an object in AWX. Each is declared in a file of its own, so that a reconcile loads just one."""

from importlib import import_module
from typing import TYPE_CHECKING

from .index import ENDPOINTS as ENDPOINTS
from .index import NAME_FIELDS

if TYPE_CHECKING:
    from .kind import ObjectKind

KIND_NAMES = {endpoint: kind for kind, endpoint in ENDPOINTS.items()}


def object_kind(name: str) -> "ObjectKind":
    kind: ObjectKind = import_module(f"{__name__}.{ENDPOINTS[name].replace('/', '.')}").KIND
    return kind


def name_field(endpoint: str) -> str:
    return NAME_FIELDS.get(endpoint.rpartition("/")[2], "name")
