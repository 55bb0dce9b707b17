"""The connections and the credentials that a kubeconfig's cluster and user describe."""

import base64
import contextlib
import json
import os
import ssl
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import urllib3

from ..documents import Json, seconds_since
from ..problems import PermanentError

EXEC_TIMEOUT_SECONDS = 120
# How many requests may be under way at once without a new connection for each.
CONNECTIONS = 6


def log_in(cluster: Json, user: Json) -> tuple[urllib3.PoolManager, Callable[[], str | None]]:
    """The pool to send requests through, and what gives each its Authorization header."""
    with _explained(cluster):
        _authorization(user)
        if user.get("exec"):
            return _PluginPool(cluster, user), lambda: None

        def authorization() -> str | None:
            """Made anew for each request, because a `tokenFile` is rotated."""
            with _explained(cluster):
                return _authorization(user)

        return _pool(cluster, user), authorization


class _PluginPool(urllib3.PoolManager):
    """Logs in with the kubeconfig's credential plugin, and runs it again when its credential expires or is rejected.

    A credential can be a client certificate, so each has connections of its own.
    """

    def __init__(self, cluster: Json, user: Json) -> None:
        super().__init__()
        self._cluster, self._user = cluster, user
        self._lock = threading.Lock()
        self._login = self._log_in()

    def urlopen(self, method: str, url: str, redirect: bool = True, **options: Any) -> urllib3.BaseHTTPResponse:  # type: ignore[override]
        def send(login: _Login) -> urllib3.BaseHTTPResponse:
            headers = {**options.get("headers", {}), **login.headers}
            return login.pool.urlopen(method, url, redirect, **options | {"headers": headers})

        login = self._login
        if login.expires and seconds_since(login.expires) >= 0:
            login = self._successor_of(login)
        reply = send(login)
        if reply.status != 401:
            return reply
        reply.drain_conn()
        return send(self._successor_of(login))

    def _successor_of(self, stale: "_Login") -> "_Login":
        """Requests that notice together share one run of the plugin, which may open a browser."""
        with self._lock, _explained(self._cluster):
            if self._login is stale:
                self._login = self._log_in()
            return self._login

    def _log_in(self) -> "_Login":
        user = self._user | _exec_credentials(self._user["exec"])
        authorization = _authorization(user)
        headers = {"Authorization": authorization} if authorization else {}
        return _Login(_pool(self._cluster, user), headers, user["expires"])


class _Login(NamedTuple):
    pool: urllib3.PoolManager
    headers: dict[str, str]
    expires: str | None


@contextlib.contextmanager
def _explained(cluster: Json) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        fault = f"The token, certificate, key or proxy for {cluster['server']} is unusable: {error}."
        raise PermanentError(
            "InvalidConnection", f"{fault} Correct the connection options or the kubeconfig."
        ) from None


def _authorization(user: Json) -> str | None:
    if any(key in user for key in ("as", "as-groups", "as-uid")):
        raise ValueError("impersonation is not supported")
    provided = ((user.get("auth-provider") or {}).get("config") or {}).get("id-token")
    token = Path(user["tokenFile"]).read_text() if user.get("tokenFile") else user.get("token") or provided
    if token:
        token = str(token).strip()
        if not (token.isascii() and token.isprintable()):
            raise ValueError("the token holds a line break or another stray character")
        return f"Bearer {token}"
    if user.get("username"):
        return "Basic " + base64.b64encode(f"{user['username']}:{user.get('password', '')}".encode()).decode()
    return None


def _pool(cluster: Json, user: Json) -> urllib3.PoolManager:
    options: Json = {"ssl_context": _tls(cluster, user), "maxsize": CONNECTIONS}
    if cluster.get("insecure-skip-tls-verify"):
        options["cert_reqs"] = "CERT_NONE"
        urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)
    if cluster.get("tls-server-name"):
        options["server_hostname"] = cluster["tls-server-name"]
    if not cluster.get("proxy-url"):
        return urllib3.PoolManager(**options)
    try:
        login = urllib3.util.parse_url(cluster["proxy-url"]).auth
        headers = urllib3.make_headers(proxy_basic_auth=unquote(login)) if login else None
        return urllib3.ProxyManager(cluster["proxy-url"], proxy_headers=headers, **options)
    except ValueError:
        # urllib3's message would quote the password.
        raise ValueError("the proxy is no http:// or https:// address") from None


def _tls(cluster: Json, user: Json) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if cluster.get("insecure-skip-tls-verify"):
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    elif authority := _pem(cluster, "certificate-authority"):
        context.load_verify_locations(cadata=authority.decode("ascii", errors="ignore"))
    else:
        context.load_default_certs()
    if certificate := _pem(user, "client-certificate"):
        # The ssl module takes a key only from a file.
        with tempfile.NamedTemporaryFile() as file:
            file.write(certificate + b"\n" + _pem(user, "client-key"))
            file.flush()
            context.load_cert_chain(file.name, password="")
    return context


def _pem(entry: Json, key: str) -> bytes:
    if entry.get(f"{key}-data"):
        return base64.b64decode(entry[f"{key}-data"])
    return Path(entry[key]).read_bytes() if entry.get(key) else b""


def _exec_credentials(plugin: Json) -> Json:
    """Runs the kubeconfig's credential plugin, as managed clusters require."""
    request = {"apiVersion": plugin.get("apiVersion"), "kind": "ExecCredential", "spec": {"interactive": False}}
    environment = {entry["name"]: entry["value"] for entry in plugin.get("env") or []}
    try:
        finished = subprocess.run(
            [plugin["command"], *(plugin.get("args") or [])],
            env=os.environ | environment | {"KUBERNETES_EXEC_INFO": json.dumps(request)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            timeout=EXEC_TIMEOUT_SECONDS,
            check=True,
        )
        status = json.loads(finished.stdout)["status"]
    except (subprocess.SubprocessError, ValueError, KeyError, TypeError):
        raise ValueError(f'the credential plugin "{plugin.get("command")}" gave no credential') from None
    return {
        "token": status.get("token"),
        "expires": status.get("expirationTimestamp"),
        "client-certificate-data": base64.b64encode(status.get("clientCertificateData", "").encode()),
        "client-key-data": base64.b64encode(status.get("clientKeyData", "").encode()),
    }
