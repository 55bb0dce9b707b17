"""A credential's inputs, at the controller and in Event-Driven Ansible alike."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ...api.shapes import read_switch
from ...conditions import Outcome, Phase
from ...documents import Json, quoted
from ...problems import invalid_spec
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation
from ..secrets.digests import ENCRYPTED


class WithInputs(Behaviour):
    modified_means_edited = True

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        left_to_awx = [name for name, value in awx_object.values.get("inputs", {}).items() if value == ENCRYPTED]
        if not left_to_awx:
            return super().plan(awx_object, found)
        # Neither declared nor once declared, so that these inputs are neither written nor removed.
        awx_object = replace(awx_object, values=_without_inputs(awx_object.values, left_to_awx))
        found = replace(found, before=_without_inputs(found.before, left_to_awx))
        return replace(super().plan(awx_object, found), basis=left_to_awx)

    def looked_up(self, awx_object: AwxObject) -> Collection[str]:
        """The inputs that the server takes from a secret store."""
        return ()

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        present = {*row["inputs"], *self.looked_up(awx_object)}
        if not (lacking := [name for name in plan.basis or () if name not in present]):
            return Observation()
        message = (
            f"Waiting, because the spec leaves the input {quoted(lacking)} to {awx_object.place}, and {awx_object} has "
            f"none there. Enter it in {awx_object.place}, or give it in spec.inputs_from."
        )
        return Observation(Outcome(Phase.WAITING, "SecretNotInAwx", message))


def _without_inputs(fields: Json, names: list[str]) -> Json:
    if "inputs" not in fields:
        return fields
    return fields | {"inputs": {name: value for name, value in fields["inputs"].items() if name not in names}}


def typed_inputs(inputs: Json, credential_type: Json) -> Json:
    """AWX takes only text and booleans, each where the type says; YAML and Secrets are less particular."""
    types = {field["id"]: field.get("type") for field in credential_type["inputs"].get("fields", [])}
    if unknown := sorted(inputs.keys() - types.keys()):
        raise invalid_spec(
            f'Credential type "{credential_type["name"]}" has no input {quoted(unknown)}. It has {quoted(types)}.'
        )
    return {name: _typed(name, value, types[name]) for name, value in inputs.items() if value is not None}


def _typed(name: str, value: Any, input_type: str | None) -> str | bool:
    if input_type == "boolean":
        answer = read_switch(str(value))
        if answer is None:
            raise invalid_spec(f'The input "{name}" must be true or false.')
        return answer
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise invalid_spec(f'The input "{name}" must be a string. Put the value in quotes.')
    return str(value)
