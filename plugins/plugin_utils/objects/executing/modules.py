"""Having an awx.awx module save or delete the record that a plan names."""

import json
from typing import Any

from ...api.objects import name_field
from ...awx.client import Awx
from ...documents import Json
from ..plan import Write
from .module_host import HostedModule


class _ObjectModule(HostedModule):
    """A module that works on the record which the plan found, and is given every other object by id.

    Left to itself, it would take the object with id 7 for one named "7", and could not follow a move or a rename.
    """

    def __init__(self, awx: Awx, endpoint: str, row: Json | None, arguments: Json) -> None:
        super().__init__(awx)
        self._endpoint = endpoint
        self._row = row
        self._arguments = arguments

    def parameters(self, argument_spec: Json, constraints: Json) -> Json:
        """Without the module's defaults, which would overwrite fields that nobody declared."""
        return {name: _as_declared(self._arguments.get(name), option) for name, option in argument_spec.items()}

    def get_one(self, endpoint: str, name_or_id: str | None = None, **options: Any) -> Json | None:
        if endpoint != self._endpoint:
            return {"id": int(name_or_id or options["data"]["name"])}
        # The workflow module looks its object up again after saving.
        return {"id": self.json_output["id"]} if "id" in self.json_output else self._row

    def objects_could_be_different(self, *_records: Json, **_options: Any) -> bool:
        """The plan has compared them, and unlike the module it can tell a rotated secret, and 1 from true."""
        return True


def write_with_module(awx: Awx, module: str, write: Write, body: Json | None) -> Json:
    """Returns the module's result."""
    assert write.current is not None
    name = name_field(write.endpoint)
    row = None
    arguments: Json
    if write.record:
        row = {"id": write.record, "url": f"{write.endpoint}/{write.record}/", "type": module, **write.current}
    if write.endpoint == "settings":
        arguments = {"settings": body}
    elif write.method == "DELETE":
        arguments = write.current | {"state": "absent"}
    else:
        arguments = write.current | (body or {})
        if row:
            arguments |= {name: row[name], f"new_{name}": (body or {}).get(name)}
    return _ObjectModule(awx, write.endpoint, row, arguments).run(module)


def _as_declared(value: Any, option: Json) -> Any:
    """AWX's record has ids where a module takes names, and variables as text where it takes a map."""
    if value is None:
        return None
    if option.get("type", "str") == "str":
        return str(value)
    if option["type"] == "list":
        return [str(item) for item in value]
    return json.loads(value or "{}") if option["type"] == "dict" and isinstance(value, str) else value
