"""The HTTP server, and the object that tests start and stop."""

from __future__ import annotations

import json
import socket
import ssl
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler
from os import PathLike
from socketserver import ThreadingTCPServer
from typing import Any, Self
from urllib.parse import parse_qsl

from . import api, control, forks, later, members  # noqa: F401 (importing `members` registers its endpoint)
from .eda import Eda, handle_alone
from .faults import Fault
from .gateway import CONTROLLER_PREFIX, Gateway
from .kinds import KINDS
from .protocol import JSON_TYPE, Json, Request, Response, html_error
from .seed import seed
from .store import Store

DEFAULT_PREFIX = "/api/v2/"
DEFAULT_TOKEN = "simulator-token"
_POLL_SECONDS = 0.02


class Simulator:
    """A running simulator, as a context manager. `url` has no path; `api_url` ends with the prefix."""

    def __init__(
        self,
        *,
        bind: str = "127.0.0.1",
        port: int = 0,
        token: str = DEFAULT_TOKEN,
        tls_cert: str | PathLike[str] | None = None,
        tls_key: str | PathLike[str] | None = None,
        prefix: str = DEFAULT_PREFIX,
        speed: float = 1.0,
        ascender: bool = False,
        later_awx: bool = False,
        gateway: str | None = None,
        sync_seconds: float = 0.0,
        eda: bool = True,
        eda_alone: bool = False,
        old_eda: bool = False,
    ) -> None:
        if bool(gateway) + later_awx + ascender + eda_alone > 1:
            raise ValueError("The simulator is only one of a later AWX, Ascender, a platform, and EDA by itself.")
        self.token = "" if later_awx or eda_alone else token
        self.prefix = CONTROLLER_PREFIX if gateway else f"/{prefix.strip('/')}/"
        tls = None
        if tls_cert:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(tls_cert, tls_key)
        kinds = forks.ASCENDER_KINDS if ascender else later.LATER_KINDS if later_awx else KINDS
        self.store = store = seed(Store(self.prefix, speed, kinds=kinds), token)
        self._server = _Server((bind, port), store, tls)
        self.eda = self._server.control.eda = Eda(store, is_old=old_eda) if (gateway and eda) or eda_alone else None
        if gateway:
            self._server.answer = Gateway(store, gateway, sync_seconds=sync_seconds, eda=self.eda).handle
        elif self.eda:
            self.eda.follow(store)
            self._server.answer = partial(handle_alone, self.eda, store)
        if later_awx:
            store.is_later = True
            self._server.answer = partial(later.handle, store)
        if ascender:
            self._server.answer = partial(forks.handle, store)
        self.port = self._server.server_address[1]
        self.url = f"{'https' if tls else 'http'}://{'127.0.0.1' if bind == '0.0.0.0' else bind}:{self.port}"
        self.api_url = self.url + self.prefix

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(_POLL_SECONDS,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._server.stop()

    def add_fault(self, **rule: Any) -> Fault:
        with self._server.lock:
            return self._server.control.add_fault(rule)

    def clear_faults(self) -> None:
        with self._server.lock:
            self._server.control.faults.clear()

    def requests(self, **filters: Any) -> list[Json]:
        with self._server.lock:
            return self._server.control.requests(**filters)


class _Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 1024

    def __init__(self, address: tuple[str, int], store: Store, tls: ssl.SSLContext | None) -> None:
        super().__init__(address, _Handler)
        self.store = store
        self.answer: Callable[[Request], Response] = partial(api.handle, store)
        self.control = control.Control(store)
        self.lock = threading.Lock()
        self._tls = tls
        self._connections: set[socket.socket] = set()

    def finish_request(self, request: Any, client_address: Any) -> None:
        # The handshake runs on the connection's thread, so that a stalled client holds up nobody else.
        with self._tls.wrap_socket(request, server_side=True) if self._tls else request as connection:
            self._connections.add(connection)
            try:
                super().finish_request(connection, client_address)
            finally:
                self._connections.discard(connection)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Clients that hang up or distrust the certificate are what many tests are about.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        with self.lock:
            self.control.faults.clear()


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = 1 << 16

    def _serve(self) -> None:
        text = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        path, _, query = self.path.partition("?")
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, path, parse_qsl(query, keep_blank_values=True), headers=headers)
        unreadable = None
        try:
            request.body = json.loads(text) if text else None
        except ValueError as error:
            request.body, unreadable = text, Response(400, {"detail": f"JSON parse error - {error}"})
        if path.startswith(control.PREFIX):
            with self.server.lock:
                response: Response | None = unreadable or self.server.control.handle(request)
        else:
            if text and not headers.get("content-type", "").startswith(JSON_TYPE):
                detail = f'Unsupported media type "{headers.get("content-type", "")}" in request.'
                unreadable = Response(415, {"detail": detail})
            response = self._answer(request, text, unreadable)
        if response:
            self._send(response)
        else:
            self.close_connection = True

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _serve

    def _answer(self, request: Request, text: str, unreadable: Response | None) -> Response | None:
        with self.server.lock:
            entry = self.server.control.record(request, self.path)
            faults = self.server.control.faults_for(request, self.path, text)
        entry["fault"] = faults[-1].action if faults else None
        response = None
        for fault in faults:
            if fault.action == "lose_reply":
                unreadable or self._act(request, entry)
            self._hold(fault)
        if faults and faults[-1].action != "delay":
            response = faults[-1].reply()
        else:
            response = unreadable or self._act(request, entry)
        entry["status"] = response.status if response else None
        return response

    def _act(self, request: Request, entry: Json) -> Response:
        # Handlers keep and change parts of the body, and the log must show what was sent.
        request = replace(request, body=deepcopy(request.body))
        with self.server.lock:
            try:
                response = self.server.answer(request)
            except Exception:
                traceback.print_exc()
                response = html_error(500).response
            entry.update(user=request.username, acted=True)
        return response

    def _hold(self, fault: Fault) -> None:
        seconds = fault.pause()
        if seconds is not None:
            time.sleep(seconds)
            return
        while fault.id in self.server.control.faults:
            time.sleep(_POLL_SECONDS)

    def _send(self, response: Response) -> None:
        payload = b""
        self.send_response_only(response.status)
        if response.body is not None:
            is_json = response.content_type == JSON_TYPE
            payload = (json.dumps(response.body, separators=(",", ":")) if is_json else response.body).encode()
            self.send_header("Content-Type", response.content_type)
        for name, value in (response.headers | {"Content-Length": str(len(payload))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are in the control API's log."""
