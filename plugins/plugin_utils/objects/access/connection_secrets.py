"""The connection Secret that a namespace gets."""

import base64
import re

from ...api.names import GROUP
from ...awx.client import Awx
from ...awx.connection import certificates_in, read_connection
from ...documents import Json
from ...kube.client import Kube, path_to
from ...kube.resource import Resource
from ...kube.sources import Source
from ...kube.written_objects import put_object
from ...problems import PermanentError, Problem
from ..reading.context import ReconcileContext
from ..reading.outages import PING_SECONDS

# The AnsibleAccess that made the Secret, as namespace/name. A UID would not outlast a restore from backup.
ACCESS_ANNOTATION = f"{GROUP}/access"
STAMP_ANNOTATION = f"{GROUP}/token-stamp"
_COPIED_KEYS = ("verify_ssl", "proxy", "no_proxy", "api_prefix")
_PROXY_LOGIN = re.compile(r"^(\s*https?://)?.*@", re.DOTALL | re.IGNORECASE)


def shared_keys(context: ReconcileContext, *, share_proxy_login: bool) -> dict[str, str]:
    """What the namespaces get of the administrator's Secret. A key that is not named here never reaches them."""
    admin = context.connection_secret
    keys = {"host": context.connection.host} | {key: admin.text(key) for key in _COPIED_KEYS if key in admin.data}
    # A PEM file often has a private key as well.
    if certificates := certificates_in(admin.optional_text("ca.crt")):
        keys["ca.crt"] = certificates
    if "proxy" in keys and not share_proxy_login:
        keys["proxy"] = _PROXY_LOGIN.sub(r"\1", keys["proxy"])
    return keys


def check_proxy(context: ReconcileContext, keys: dict[str, str]) -> None:
    """Raises a Problem if the namespaces cannot reach AWX without the proxy's login."""
    admin = context.connection_secret
    if keys.get("proxy", "") == admin.optional_text("proxy"):
        return
    # No login is sent with a ping.
    data = {key: value.encode() for key, value in (keys | {"token": "unused"}).items()}
    try:
        Awx(read_connection(Source("Secret", admin.name, data))).greet(PING_SECONDS)
    except Problem:
        raise PermanentError(
            "ProxyLoginNeeded",
            f"The namespaces' Secrets have the proxy of {admin} without its login, and AWX does not answer that way. "
            "Set spec.share_proxy_login if they may have that login, or use a proxy that needs none.",
        ) from None


def maker_of(secret: Json) -> str:
    return str(_annotations(secret).get(ACCESS_ANNOTATION, ""))


def maker_name(access: Resource) -> str:
    return f"{access.namespace}/{access.name}"


def token_in(secret: Json) -> tuple[str, str]:
    """The token's value, and its stamp."""
    value = base64.b64decode((secret.get("data") or {}).get("token") or "").decode(errors="replace")
    return value, _annotations(secret).get(STAMP_ANNOTATION, "")


def has_keys(secret: Json, access: Resource, keys: dict[str, str]) -> bool:
    """Whether all but the token is as it should be."""
    wanted = _encoded(keys | {"token": token_in(secret)[0]})
    return maker_of(secret) == maker_name(access) and {k: v or "" for k, v in secret["data"].items()} == wanted


def write_secret(
    access: Resource, namespace: str, name: str, present: Json | None, keys: dict[str, str], stamp: str
) -> None:
    """Raises Conflict if the Secret is no longer as it was read, so that nobody else's is overwritten."""
    changes = {
        "metadata": {"annotations": {ACCESS_ANNOTATION: maker_name(access), STAMP_ANNOTATION: stamp}},
        "data": dict.fromkeys((present or {}).get("data") or {}) | _encoded(keys),
    }
    put_object(access.kube, "Secret", namespace, name, present=present, changes=changes)


def delete_secret(kube: Kube, secret: Json) -> None:
    metadata = secret["metadata"]
    kube.delete(path_to("v1", "Secret", metadata["namespace"], metadata["name"]), metadata["uid"])


def _annotations(secret: Json) -> Json:
    return secret["metadata"].get("annotations") or {}


def _encoded(keys: dict[str, str]) -> dict[str, str]:
    return {key: base64.b64encode(value.encode()).decode() for key, value in keys.items()}
