"""The index of the object kinds, from which a reconcile finds its own declaration without loading the others."""

import sys
from collections.abc import Iterable
from pathlib import Path

from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.objects.kind import ObjectKind

FILE = "plugins/plugin_utils/api/objects/index.py"
HEADER = "# Made by `make generate` from the declarations in this folder. Do not edit.\n"


def index_module(kinds: Iterable[Kind], root: Path) -> str:
    objects = [kind for kind in kinds if isinstance(kind, ObjectKind)]
    for kind in objects:
        if not ((root / FILE).parent / f"{kind.endpoint}.py").exists():
            sys.exit(f'{kind.name} has the endpoint "{kind.endpoint}". Rename its declaration to {kind.endpoint}.py.')
    tables = {
        "ENDPOINTS": {kind.name: kind.endpoint for kind in objects},
        "NAME_FIELDS": {kind.endpoint: kind.name_field for kind in objects if kind.name_field != "name"},
    }
    return HEADER + "".join(
        f"\n{name} = {{\n" + "".join(f'    "{key}": "{value}",\n' for key, value in table.items()) + "}\n"
        for name, table in tables.items()
    )
