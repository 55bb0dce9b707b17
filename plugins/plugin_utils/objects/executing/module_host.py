"""Running an awx.awx module in this process, with our client as its connection to AWX.

As a process of its own, a module would need the login in its arguments or environment, follow redirects past the
address guard, make a token for a password login, and reduce AWX's reasons to "see response".
"""

import time
from importlib import import_module
from typing import Any, NoReturn
from urllib.parse import parse_qsl, quote, urlparse, urlsplit

from ansible_collections.awx.awx.plugins.module_utils.controller_api import ControllerAPIModule

from ...awx.client import Awx, AwxRefused
from ...documents import Json
from ...problems import PermanentError

# Under the limit on a whole reconcile, so that the outcome is still reported.
MAX_MODULE_SECONDS = 480


class _Exit(BaseException):
    """Ends the module as sys.exit would, past any `except Exception` in it."""

    def __init__(self, result: Json) -> None:
        self.result = result


class HostedModule(ControllerAPIModule):  # type: ignore[misc]
    """Stands where the module's code makes its ControllerAPIModule. A subclass supplies the parameters."""

    def __init__(self, awx: Awx) -> None:
        # The base classes' constructors would read stdin and the local tower_cli.cfg files.
        self.awx = awx
        self.check_mode = self._diff = False
        self.host, self.url, self.url_prefix = "", urlparse(""), ""
        self.json_output: Json = {"changed": False}
        self.has_written = False
        self._deadline = time.monotonic() + MAX_MODULE_SECONDS

    def parameters(self, argument_spec: Json, constraints: Json) -> Json:
        raise NotImplementedError

    def check_write(self, method: str, path: str, body: Json) -> None:
        """Raises a Problem if the request must not be sent."""

    def run(self, name: str) -> Json:
        code: Any = import_module(f"ansible_collections.awx.awx.plugins.modules.{name}")
        code.ControllerAPIModule = self._start
        try:
            code.main()
        except _Exit as ending:
            return ending.result
        finally:
            code.ControllerAPIModule = ControllerAPIModule
        return self.json_output

    def _start(self, argument_spec: Json, **constraints: Any) -> "HostedModule":
        self.argument_spec = argument_spec
        self.params = self.parameters(argument_spec, constraints)
        self.update_secrets = self.params.pop("update_secrets", None) is not False
        return self

    def make_request(self, method: str, endpoint: str, **options: Any) -> Json | None:
        if time.monotonic() > self._deadline:
            raise PermanentError(
                "ModuleFailed", f"The module did not end within {MAX_MODULE_SECONDS} s. Set `wait: false`."
            )
        # Modules pass both paths under the API and AWX's own links, which start with the prefix.
        address = urlsplit(endpoint)
        relative = address.path.partition("/v2/")[2] or address.path
        path, data = quote(relative.strip("/"), safe="/+%") + "/", options.get("data") or {}
        try:
            if method == "GET":
                return {"status_code": 200, "json": self.awx.get(path, dict(parse_qsl(address.query)) | data)}
            self.check_write(method, path, data)
            self.has_written = True
            status, document = self.awx.exchange(method, path, None if method == "DELETE" else data)
        except AwxRefused as refusal:
            if refusal.status == 404 and options.get("return_none_on_404"):
                return None
            raise
        return {"status_code": status, "json": document}

    def exit_json(self, **result: Any) -> NoReturn:
        raise _Exit(result)

    def fail_json(self, **result: Any) -> NoReturn:
        raise PermanentError(
            "ModuleFailed", f"The awx.awx module failed: {self.awx.redactor.text(str(result.get('msg')))}"
        )

    def warn(self, warning: str) -> None:
        """They are about versions, and about secrets that the module cannot compare."""

    def deprecate(self, *_arguments: Any, **_options: Any) -> None:
        """There is no play to show it in."""
