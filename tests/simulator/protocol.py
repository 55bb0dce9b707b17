"""Requests, replies, and the refusals that AWX words the same way everywhere."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

ENCRYPTED = "$encrypted$"
JSON_TYPE = "application/json"


@dataclass
class Request:
    method: str
    path: str
    query: list[tuple[str, str]] = field(default_factory=list)
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)
    """Names are in lower case."""
    username: str | None = None
    """Filled in once the caller is known."""
    may_write: bool = True
    """False for a token with the scope `read`."""

    def parameter(self, name: str, default: str = "") -> str:
        return dict(self.query).get(name, default)


@dataclass
class Response:
    status: int = 200
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)
    content_type: str = JSON_TYPE


class Refusal(Exception):
    """Ends a request early with the given reply."""

    def __init__(self, status: int, body: Any, headers: dict[str, str] | None = None, content_type: str = JSON_TYPE):
        super().__init__(status, body)
        self.response = Response(status, body, headers or {}, content_type)


def invalid(name: str, *messages: str) -> Refusal:
    return Refusal(400, {name: list(messages)})


def unexpected(name: str) -> str:
    return f"Additional properties are not allowed ('{name}' was unexpected)"


def forbidden(detail: str = "You do not have permission to perform this action.") -> Refusal:
    return Refusal(403, {"detail": detail})


def not_allowed(method: str) -> Refusal:
    return Refusal(405, {"detail": f'Method "{method}" not allowed.'})


def html_error(status: int) -> Refusal:
    page = f"<html><head><title>{status}</title></head><body><h1>Error {status}</h1></body></html>"
    return Refusal(status, page, content_type="text/html; charset=utf-8")
