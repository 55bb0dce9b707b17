"""A module whose arguments come from an AnsibleModuleCall."""

from collections.abc import Iterator
from urllib.parse import unquote

from ansible.module_utils.common.arg_spec import ArgumentSpecValidator

from ...awx.client import Awx
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..planning.own_login import OwnLogin
from ..reading.awx_reader import AwxReader
from .bulk_launch import BULK_LAUNCH, check_bulk_launch
from .module_host import HostedModule

_CONSTRAINTS = ("mutually_exclusive", "required_together", "required_one_of", "required_if", "required_by")


class UserModule(HostedModule):
    def __init__(self, awx: Awx, arguments: Json) -> None:
        super().__init__(awx)
        self._arguments = arguments
        self._own_login = OwnLogin(awx)

    def check_write(self, method: str, path: str, body: Json) -> None:
        # A module puts its caller's text into paths, so one could be steered there.
        if "workflow_approvals" in unquote(path).lower():
            raise invalid_spec("spec.args leads to a workflow's approval, which only an AnsibleApproval may decide.")
        self._own_login.check(method, path, body)
        if path == BULK_LAUNCH:
            check_bulk_launch(AwxReader(self.awx), body)

    def parameters(self, argument_spec: Json, constraints: Json) -> Json:
        """The connection's arguments are not in `argument_spec`, so they are refused like any unknown one."""
        for name, option in argument_spec.items():
            if option.get("type") == "path" and self._arguments.keys() & {name, *option.get("aliases", ())}:
                raise invalid_spec(
                    f"spec.args.{name} names a file, and a module may not read the operator's. Remove it."
                )
        validator = ArgumentSpecValidator(argument_spec, **{key: constraints.get(key) for key in _CONSTRAINTS})
        result = validator.validate(self._arguments)
        # A complaint may quote a value as it was typed, or as it was converted.
        for arguments in (self._arguments, result.validated_parameters):
            self.awx.redactor.add(list(_secret_values(argument_spec, arguments)))
        if result.error_messages:
            complaints = self.awx.redactor.text(" ".join(result.error_messages))
            raise PermanentError("ModuleFailed", f"The module does not accept spec.args: {complaints}")
        return dict(result.validated_parameters)


def _secret_values(argument_spec: Json, arguments: object) -> Iterator[str]:
    """The values of the options that the module marks `no_log`, under any of their names and at any depth."""
    if isinstance(arguments, list):
        for entry in arguments:
            yield from _secret_values(argument_spec, entry)
    elif isinstance(arguments, dict):
        for name, option in argument_spec.items():
            values = [arguments[key] for key in (name, *option.get("aliases", ())) if key in arguments]
            yield from _texts_in(values) if option.get("no_log") else _secret_values(option.get("options", {}), values)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    elif not isinstance(value, bool | None):
        yield str(value)
