"""Where each topic plugs its endpoints under /api/gateway/v1/ in."""

from collections.abc import Callable

from ..protocol import Response
from ..registry import Call

Handler = Callable[[Call, str, list[str]], Response]
"""Takes the call, the endpoint's name, and the rest of the path."""

ENDPOINTS: dict[str, Handler] = {}


def endpoint(*names: str) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        ENDPOINTS.update(dict.fromkeys(names, handler))
        return handler

    return add
