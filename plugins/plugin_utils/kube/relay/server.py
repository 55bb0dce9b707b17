"""Answers the runtime's lists of our resources, and redirects its other calls to the API server.

It has no login of its own: it passes on the caller's.
"""

import re
import socket
import ssl
import sys
import threading
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, urlencode

import urllib3

from ...api.names import API_VERSION
from .lists import marked

# Small pages keep this process small.
PAGE_SIZE = 100
# The API server gives up after a minute itself.
TIMEOUT = urllib3.Timeout(connect=5, read=65)
_LIST = re.compile(f"/apis/{re.escape(API_VERSION)}/(namespaces/[^/]+/)?[^/]+")
_REPLY_HEADERS = ("Content-Type", "Retry-After", "Warning")


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, listener: socket.socket, tls: ssl.SSLContext, api_server: str, pool: urllib3.PoolManager):
        super().__init__(listener.getsockname(), _Handler, bind_and_activate=False)
        self.socket.close()
        # Each handshake then happens in its connection's own thread.
        self.socket = tls.wrap_socket(listener, server_side=True, do_handshake_on_connect=False)
        self.api_server, self.pool = api_server, pool
        self.one_page_at_a_time = threading.Lock()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # The runtime drops the connections that it does not need.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Relay
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, _, query_text = self.path.partition("?")
        query = dict(parse_qsl(query_text))
        try:
            # A task's call through the runtime's own proxy. The task has no login with which to follow a redirect.
            if "X-Forwarded-For" in self.headers:
                self._pass_back(self._ask(self.path, body))
            elif self.command == "GET" and _LIST.fullmatch(path) and "watch" not in query:
                self._list(path, query)
            else:
                self._reply(HTTPStatus.TEMPORARY_REDIRECT, {"Location": self.server.api_server + self.path})
        except urllib3.exceptions.HTTPError as error:
            self._reply(HTTPStatus.BAD_GATEWAY, {"Content-Type": "text/plain"}, str(error).encode())

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, format: str, *args: Any) -> None:
        """The runtime logs the calls that fail."""

    def _list(self, path: str, query: dict[str, str]) -> None:
        if "limit" in query:
            query["limit"] = str(PAGE_SIZE)
            # With this version, the API server would ignore the limit.
            if query.get("resourceVersion") == "0":
                del query["resourceVersion"]
        reply = self._ask(f"{path}?{urlencode(query)}")
        if reply.status != HTTPStatus.OK:
            self._pass_back(reply)
            return
        with self.server.one_page_at_a_time:
            page = marked(reply.data)
        self._reply(reply.status, {"Content-Type": "application/json"}, page)

    def _ask(self, target: str, body: bytes = b"") -> urllib3.BaseHTTPResponse:
        headers = {
            name: value for name, value in self.headers.items() if name.lower() not in ("host", "accept-encoding")
        }
        url = self.server.api_server + target
        return self.server.pool.urlopen(
            self.command, url, body=body or None, headers=headers, timeout=TIMEOUT, retries=False, redirect=False
        )

    def _pass_back(self, reply: urllib3.BaseHTTPResponse) -> None:
        headers = {name: reply.headers[name] for name in _REPLY_HEADERS if name in reply.headers}
        self._reply(reply.status, headers, reply.data)

    def _reply(self, status: int, headers: Mapping[str, str], body: bytes = b"") -> None:
        self.send_response_only(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
