"""Writing an object through its awx.awx module."""

from typing import Any

from ..api.objects.kind import ObjectKind
from ..awx.client import Awx
from ..documents import Json
from .module_host import HostedModule
from .records import Difference


class _ObjectModule(HostedModule):
    """A module that works on the record which the plan found, and is given every other object by id.

    Left to itself, it would take the object with id 7 for one named "7", and could not follow a move or a rename.
    """

    def __init__(self, awx: Awx, kind: ObjectKind, row: Json | None, arguments: Json, body: Json) -> None:
        super().__init__(awx)
        self._kind = kind
        self._row = row
        self._arguments = arguments
        self._body = body
        self._has_own_row = False
        self.relinked: set[str] = set()

    def parameters(self, argument_spec: Json, constraints: Json) -> Json:
        parameters = {}
        for name, option in argument_spec.items():
            value = self._arguments.get(name)
            if value is None and option.get("required"):
                value = (self._row or {}).get(name)
            is_text = option.get("type", "str") == "str"
            fits = value is not None and (option.get("type") != "dict" or isinstance(value, dict))
            parameters[name] = (str(value) if is_text else value) if fits else None
        return parameters

    def get_one(self, endpoint: str, name_or_id: str | None = None, **options: Any) -> Json | None:
        if endpoint == self._kind.endpoint and not self._has_own_row:
            self._has_own_row = True
            return self._row
        if "id" in self.json_output:
            return {"id": self.json_output["id"]}  # The workflow module looks its object up again after saving.
        return {"id": int(name_or_id or options["data"]["name"])}

    def objects_could_be_different(self, _old: Json, new: Json, **_options: Any) -> bool:
        """The request holds only what the plan found to differ."""
        return bool(new)

    def create_or_update_if_needed(self, existing: Json | None, _request: Json, **options: Any) -> Any:
        # A module leaves out what is to be cleared, and adds defaults of its own to fields that nobody declared.
        self.relinked = {name for name, ids in (options.get("associations") or {}).items() if ids is not None}
        return super().create_or_update_if_needed(existing, dict(self._body), **options)


def save_with_module(awx: Awx, kind: ObjectKind, row: Json | None, difference: Difference) -> int:
    """Returns the record's id."""
    # The modules attach only labels that exist already.
    lists = {each.relation: [str(number) for number in each.wanted] for each in difference.relinkings}
    arguments = {key: value for key, value in (difference.body | lists).items() if key not in ("labels", "peers")}
    module = _ObjectModule(awx, kind, row, arguments, difference.body)
    number = int(module.run(kind.module)["id"])
    for relinking in difference.relinkings:
        if relinking.relation not in module.relinked:
            for change in relinking.changes(awx, kind.endpoint, {"id": number}):
                assert change.write
                change.write()
    return number


def remove_with_module(awx: Awx, kind: ObjectKind, row: Json) -> None:
    _ObjectModule(awx, kind, row, {"state": "absent"}, {}).run(kind.module)


def save_settings_with_module(awx: Awx, kind: ObjectKind, settings: Json) -> None:
    _ObjectModule(awx, kind, None, {"settings": settings}, {}).run(kind.module)
