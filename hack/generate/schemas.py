"""The JSON schemas, under the names that kubeconform looks for."""

import json
from collections.abc import Sequence

from plugins.plugin_utils.api.json_schema import DIALECT, json_schema
from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import API_VERSION, GROUP, VERSION
from plugins.plugin_utils.documents import Json

FOLDER = f"schemas/{GROUP}"


def schema_files(kinds: Sequence[Kind]) -> dict[str, str]:
    schemas = {_file(kind): json_schema(kind) for kind in kinds} | {"all.json": _any_kind(kinds)}
    return {f"{FOLDER}/{name}": json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}


def _file(kind: Kind) -> str:
    return f"{kind.role}_{VERSION}.json"


def _any_kind(kinds: Sequence[Kind]) -> Json:
    """For an editor, which has one schema for a folder. It lets the documents of other groups pass."""
    choices = [{"if": _has("kind", kind.name), "then": {"$ref": _file(kind)}} for kind in kinds]
    return {
        "$schema": DIALECT,
        "title": f"Any resource of {GROUP}",
        "if": _has("apiVersion", API_VERSION),
        "then": {"properties": {"kind": {"enum": [kind.name for kind in kinds]}}, "allOf": choices},
    }


def _has(key: str, value: str) -> Json:
    return {"required": [key], "properties": {key: {"const": value}}}
