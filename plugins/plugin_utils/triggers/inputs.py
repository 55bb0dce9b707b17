"""Stamps of the data that a template's runs read, by which a change is noticed.

Whoever may read only the trigger must not be able to test guesses against a Secret's stamp. So there are two, each with
a key that such a reader lacks: the Secret's UID, and the AWX login. A Secret that is made again keeps the second, and
a new login keeps the first, so neither counts as a change.
"""

import hmac

from ..documents import Json
from ..kube.client import Kube
from ..kube.sources import fetch_source

_KINDS = {"secret": "Secret", "config_map": "ConfigMap"}


def stamp_inputs(kube: Kube, namespace: str, spec: Json) -> dict[str, list[str]]:
    """`spec` is the template's. Raises Problem if a Secret, a ConfigMap or a key is missing."""
    stamps = {}
    for (kind, name), keys in keys_read(spec).items():
        source = fetch_source(kube, kind, namespace, name)
        data = {key: source.text(key) for key in sorted(source.data if "" in keys else keys)}
        secrets = [source.uid, *_login(kube, namespace, spec)] if kind == "Secret" else [""]
        stamps[str(source)] = [hmac.digest(key.encode(), ascii(data).encode(), "sha256").hex()[:24] for key in secrets]
    return stamps


def keys_read(spec: Json) -> dict[tuple[str, str], set[str]]:
    """The keys that are read of each. An empty key stands for all."""
    sources: dict[tuple[str, str], set[str]] = {}
    for entry in spec.get("extra_vars_from", []):
        for word, kind in _KINDS.items():
            reference = entry.get(f"{word}_ref")
            # What a run writes itself is no cause, or each run would bring the next.
            if reference and reference["name"] != spec.get("write_artifacts_to", {}).get(word):
                sources.setdefault((kind, reference["name"]), set()).add(reference.get("key", ""))
    return sources


def _login(kube: Kube, namespace: str, spec: Json) -> list[str]:
    data = fetch_source(kube, "Secret", namespace, spec["connection_secret"]).data
    return [data[key].hex() for key in ("token", "password") if data.get(key)]
