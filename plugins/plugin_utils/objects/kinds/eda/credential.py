"""Credentials of Event-Driven Ansible. The server lays an edit's inputs over the old ones, and removes none."""

from ....awx.server import EDA
from ....documents import Json
from ....problems import PermanentError, invalid_spec
from ...plan import Found
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Spec
from ...planning.records import Difference
from ..credential_inputs import WithInputs, typed_inputs
from .records import EdaRecord

TYPES = f"{EDA}credential_types"


class EdaCredential(WithInputs, EdaRecord):
    def prepare(self, awx_object: AwxObject) -> Spec:
        values = dict(awx_object.values)
        if values.get("credential_type"):
            credential_type = awx_object.resolver.find(TYPES, values["credential_type"], "spec.credential_type")
            values["credential_type"] = credential_type["id"]
            values["inputs"] = typed_inputs(values.get("inputs", {}), credential_type)
        return Spec(values)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference, row = super().compare(awx_object, found), found.row
        wanted = awx_object.values.get("credential_type")
        if row is None:
            difference.add(("credential_type",), wanted)
            difference.body.setdefault("inputs", {})
        elif wanted and wanted != row["credential_type"]:
            # The server would answer as if it had saved this.
            raise invalid_spec(
                f'The {awx_object} has the type "{_type_of(awx_object, row)["name"]}", which cannot be changed. '
                "Declare the other type in a new resource, under another name."
            )
        elif "inputs" in difference.body:
            for field in _type_of(awx_object, row)["inputs"]["fields"]:
                if field["id"] in row["inputs"]:
                    nothing = False if field.get("type") == "boolean" else ""
                    difference.body["inputs"].setdefault(field["id"], field.get("default", nothing))
        return difference

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        if row.get("managed"):
            raise PermanentError("BuiltIn", f"The {awx_object} is the server's own, and cannot be deleted.")
        super().check_removable(awx_object, found, row)


def _type_of(awx_object: AwxObject, row: Json) -> Json:
    return awx_object.reader.by_id(TYPES, row["credential_type"]) or {"name": "", "inputs": {"fields": []}}


BEHAVIOUR = EdaCredential()
