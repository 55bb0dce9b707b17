"""HTTP to one AWX: TLS, the proxy and the address guard. It follows no redirect and repeats nothing."""

import re
import socket
import ssl
import time
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import urllib3
from urllib3.connection import HTTPConnection, HTTPSConnection

from ..problems import PermanentError, Problem, TransientError
from ..slots import slot_released
from .address_guard import AddressGuard
from .connection import Connection
from .job_replies import shows_jobs, trimmed
from .system_cas import context_with_system_cas

MAX_CONNECT_SECONDS = 10


class NotSent(TransientError):
    """AWX surely did not act on the request."""


class NoReply(TransientError):
    """AWX may have acted on the request."""


class ReplyTooLarge(PermanentError):
    pass


class Reply(NamedTuple):
    status: int
    body: bytes
    retry_after: str


class Transport:
    def __init__(self, connection: Connection, guard: AddressGuard) -> None:
        self._connection = connection
        if connection.proxy:
            guard.check(connection)  # The proxy connects to the host, so our own connect never sees it.
        self._pool = _pool_for(connection)
        self._pool.pool_classes_by_scheme = {
            "http": _guarded(urllib3.HTTPConnectionPool, HTTPConnection, connection, guard),
            "https": _guarded(urllib3.HTTPSConnectionPool, HTTPSConnection, connection, guard),
        }

    @slot_released()
    def send(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None, timeout: float, max_bytes: int
    ) -> Reply:
        host = self._connection.host
        deadline = time.monotonic() + timeout
        try:
            reply = self._pool.urlopen(
                method,
                host + path,
                body=body,
                headers=headers,
                timeout=urllib3.Timeout(connect=min(timeout, MAX_CONNECT_SECONDS), read=timeout),
                retries=False,
                redirect=False,
                preload_content=False,
            )
            data = bytearray()
            chunks = _chunks_of(reply, deadline)
            for chunk in trimmed(chunks) if shows_jobs(path) else chunks:
                data += chunk
                if len(data) > max_bytes:
                    reply.close()
                    raise ReplyTooLarge("ReplyTooLarge", f"A reply from {host} is over {max_bytes // 2**20} MiB.")
            reply.release_conn()
        except (urllib3.exceptions.TimeoutError, TimeoutError):
            message = f"AWX at {host} did not answer within {timeout:g} s. If it is just slow, raise `request_timeout`."
            raise NoReply("AwxUnreachable", message) from None
        except (urllib3.exceptions.HTTPError, OSError):
            raise NoReply("AwxUnreachable", f"The connection to AWX at {host} broke before its reply came.") from None
        return Reply(reply.status, bytes(data), reply.headers.get("Retry-After", ""))


def _chunks_of(reply: urllib3.BaseHTTPResponse, deadline: float) -> Iterator[bytes]:
    while chunk := reply.read1(65536):
        if time.monotonic() > deadline:
            reply.close()
            raise TimeoutError
        yield chunk


def _pool_for(connection: Connection) -> urllib3.PoolManager:
    options: dict[str, Any] = {}
    if connection.host.startswith("https:") or connection.proxy.startswith("https:"):
        context = _tls_context(connection)
        options = {"ssl_context": context, "cert_reqs": context.verify_mode}
    if not connection.proxy:
        return urllib3.PoolManager(**options)
    proxy = urlsplit(connection.proxy)
    login = f"{unquote(proxy.username)}:{unquote(proxy.password or '')}" if proxy.username else None
    return urllib3.ProxyManager(
        f"{proxy.scheme}://{proxy.netloc.rpartition('@')[2]}",
        proxy_headers=urllib3.make_headers(proxy_basic_auth=login),
        proxy_ssl_context=options.get("ssl_context"),
        **options,
    )


def _tls_context(connection: Connection) -> ssl.SSLContext:
    if not connection.verify_ssl:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)
        return context
    context = context_with_system_cas()
    # So that `ca.crt` may also be an intermediate CA, or AWX's own certificate.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        if connection.extra_cas:
            context.load_verify_locations(cadata=connection.extra_cas)
    except ssl.SSLError:
        raise PermanentError(
            "InvalidSecret",
            f"A certificate in {connection.origin.key('ca.crt', lead='')}, or in the operator's trusted CA bundle, "
            "is damaged. Copy it again.",
        ) from None
    return context


def _guarded(pool_class: Any, connection_class: Any, connection: Connection, guard: AddressGuard) -> Any:
    """A pool class whose connections go only to checked addresses, and tell a failure to connect from a later one."""

    class GuardedConnection(connection_class):  # type: ignore[misc]
        # urllib3 has no public way to choose the address and keep the name for TLS, through a proxy too.
        # Hence the ceiling on its version, and tests/unit/core/test_private_interfaces.py.
        def _new_conn(self) -> socket.socket:
            failure = OSError("no address")
            for address in guard.addresses_of(self.host):
                try:
                    return urllib3.util.connection.create_connection(
                        (address, self.port), self.timeout, socket_options=self.socket_options
                    )
                except OSError as error:
                    failure = error
            raise failure

        def connect(self) -> None:
            try:
                super().connect()
            except Problem:
                raise
            except Exception as error:
                raise _cannot_connect(connection, error) from None

    return type(pool_class.__name__, (pool_class,), {"ConnectionCls": GuardedConnection})


def _cannot_connect(connection: Connection, error: Exception) -> Problem:
    if isinstance(error, ssl.SSLCertVerificationError):
        return PermanentError(
            "UntrustedCertificate",
            f"The certificate of {connection.host} is not trusted: {error.verify_message.rstrip('.')}. "
            f"Put the CA that signed it in {connection.origin.key('ca.crt', lead='the key ')}, "
            "and check that it is made out to that name. If AWX has a route on OpenShift, that is the router's CA, "
            "from the ConfigMap default-ingress-cert in openshift-config-managed.",
        )
    if refusal := re.match(r"Tunnel connection failed: (\d{3})", str(error)):
        cause = f"the proxy answered {refusal[1]}"
    elif isinstance(error, ssl.SSLError):
        cause = "the TLS handshake failed (if AWX serves plain HTTP, start the host with http://)"
    elif isinstance(error, TimeoutError):
        cause = "timed out"
    else:
        cause = (getattr(error, "strerror", None) or "the connection failed").lower()
    route = f" through proxy {connection.proxy.rpartition('@')[2]}" if connection.proxy else ""
    return NotSent(
        "AwxUnreachable",
        f"Cannot reach AWX at {connection.host}{route}: {cause}. Check {connection.origin.keys('host', 'proxy')}.",
    )
