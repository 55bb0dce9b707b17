"""Reading a connection Secret as people really fill it in."""

import base64
import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from .. import settings
from ..api.shapes import read_switch
from ..kube.sources import Origin, Source
from ..problems import PermanentError

# Where a pasted API or browser address stops being the host.
_PASTED_PATH = re.compile(r"/(api|execution|overview)(/.*)?$")
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----")


@dataclass(frozen=True)
class Connection:
    secret_name: str
    host: str
    token: str = field(default="", repr=False)
    username: str = ""
    password: str = field(default="", repr=False)
    verify_ssl: bool = True
    # The Secret's CAs and the cluster's, as PEM. The system's are trusted as well.
    extra_cas: str = field(default="", repr=False)
    # The proxy that serves `host`, after no_proxy has had its say; empty for a direct connection.
    proxy: str = field(default="", repr=False)
    api_prefix: str = ""
    read_from: Origin | None = field(default=None, repr=False, compare=False)

    @property
    def origin(self) -> Origin:
        return self.read_from or Origin("Secret", self.secret_name)

    @property
    def authorization(self) -> str:
        if self.token:
            return f"Bearer {self.token}"
        return "Basic " + base64.b64encode(f"{self.username}:{self.password}".encode()).decode()

    @property
    def secret_values(self) -> list[str]:
        return [value for value in (self.token, self.password, self.authorization.split()[1]) if value]


def read_connection(secret: Source) -> Connection:
    origin = secret.origin
    host = normalise_host(secret.text("host"), origin.key("host"), origin.names("username", "password"))
    token = re.sub(r"(?i)^bearer\s+", "", secret.optional_text("token").strip())
    username = secret.optional_text("username").strip()
    password = secret.optional_text("password").rstrip("\r\n")
    if not token and not (username and password):
        raise PermanentError("KeyMissing", f'{secret} has no login. Add the key "token", or "username" and "password".')
    if not re.fullmatch(r"[!-~]*", token):
        raise _invalid(secret, "token", "holds white space or characters that no token has. Paste it again.")
    return Connection(
        secret_name=secret.name,
        host=host,
        token=token,
        username=username,
        password=password,
        verify_ssl=_verify_ssl(secret),
        extra_cas=_extra_cas(secret),
        proxy=_proxy(secret, urlsplit(host)),
        api_prefix=_api_prefix(secret),
        read_from=origin,
    )


def normalise_host(text: str, where: str, login_keys: str = '"username" and "password"') -> str:
    address = _split(text, "https", where)
    if address.username is not None:
        raise PermanentError("InvalidSecret", f"{where} has a login in it. Put that in {login_keys}.")
    path = _PASTED_PATH.sub("", re.sub("/+", "/", address.path)).rstrip("/")
    return f"{address.scheme}://{address.netloc.lower()}{path}"


def bypasses_proxy(address: SplitResult, no_proxy: str) -> bool:
    """Entries are `*`, domains (with their subdomains), addresses or CIDR ranges, each with an optional port."""
    hostname = address.hostname or ""
    port = address.port or (443 if address.scheme == "https" else 80)
    for entry in no_proxy.lower().replace(",", " ").split():
        name = entry.removesuffix(f":{port}").lstrip("*.").strip("[]")
        if entry == "*" or hostname == name or hostname.endswith(f".{name}"):
            return True
        try:
            if ipaddress.ip_address(hostname) in ipaddress.ip_network(name, strict=False):
                return True
        except ValueError:
            continue
    return False


def certificates_in(text: str) -> str:
    """As PEM, without whatever else the text holds."""
    certificates = _CERTIFICATE.findall(text)
    return "".join(line.strip() + "\n" for pem in certificates for line in pem.splitlines() if line.strip())


def _split(text: str, default_scheme: str, where: str) -> SplitResult:
    text = text.strip()
    try:
        address = urlsplit(text if "://" in text else f"{default_scheme}://{text}")
        well_formed = address.port != 0 and re.fullmatch(r"[\w.:-]+", address.hostname or "")
        if well_formed and address.scheme in ("http", "https") and re.fullmatch(r"[!-~]+", text):
            return address
    except ValueError:
        pass
    # Not echoed: what sits in the wrong key is often the token.
    raise PermanentError(
        "InvalidSecret", f"{where} is not an http or https address. Write it as {default_scheme}://name:port."
    )


def _verify_ssl(secret: Source) -> bool:
    text = secret.optional_text("verify_ssl").strip()
    answer = read_switch(text) if text else settings.verify_ssl_by_default()
    if answer is None:
        raise _invalid(secret, "verify_ssl", "must be true or false.")
    return answer


def _extra_cas(secret: Source) -> str:
    own = secret.optional_text("ca.crt")
    if own.strip() and not _CERTIFICATE.search(own):
        raise _invalid(secret, "ca.crt", "holds no PEM certificate. It must have a BEGIN CERTIFICATE line.")
    return certificates_in(f"{own}\n{settings.trusted_ca_bundle()}")


def _proxy(secret: Source, host: SplitResult) -> str:
    own = secret.optional_text("proxy").strip()
    proxy = own if "proxy" in secret.data else settings.proxy_variable(f"{host.scheme}_proxy")
    # A proxy named for this one host is meant for it, whatever the operator's NO_PROXY says.
    inherited = "" if own else settings.proxy_variable("no_proxy")
    no_proxy = secret.text("no_proxy") if "no_proxy" in secret.data else inherited
    if not proxy or bypasses_proxy(host, no_proxy):
        return ""
    address = _split(proxy, "http", secret.origin.key("proxy") if own else f"{host.scheme.upper()}_PROXY")
    return f"{address.scheme}://{address.netloc}"


def _api_prefix(secret: Source) -> str:
    path = secret.optional_text("api_prefix").strip().strip("/")
    if not path:
        return ""
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*", path, re.ASCII):
        raise _invalid(secret, "api_prefix", "must be a path such as /api/v2/.")
    return f"/{path.removesuffix('/v2')}/v2/"


def _invalid(secret: Source, key: str, complaint: str) -> PermanentError:
    return PermanentError("InvalidSecret", f"{secret.origin.key(key)} {complaint}")
