"""Stamps of what a template's runs would launch with, by which a change is noticed.

Whoever may read only the trigger must not be able to test guesses against a Secret's stamp. So each is made with a key
that such a reader lacks. A key can be replaced, so there are stamps under several, and any one of them decides.
"""

import base64
import contextlib
import secrets
from functools import partial

from ..api.names import MANAGER
from ..awx.connection import read_connection
from ..documents import Json, digest
from ..kube.client import Conflict, Kube
from ..kube.sources import Source, fetch_source
from ..problems import Problem, TransientError
from ..runs.dependencies import named_by, run_meant
from ..runs.launch_digest import launch_digest, launch_text, result_stamp, stamp, trigger_references, watched_entries
from .facts import Inputs
from .spec import Template

# Holds a random key, which outlasts both a Secret that is made again and a new login.
KEY_SECRET = "belfry-trigger-key"
_KINDS = {"secret_ref": "Secret", "config_map_ref": "ConfigMap"}


class KeyNotMade(TransientError):
    def __init__(self) -> None:
        super().__init__("SecretMissing", f'Secret "{KEY_SECRET}" is missing. The operator makes it again.')


def stamp_inputs(kube: Kube, namespace: str, template: Template) -> Inputs:
    """Raises Problem if a Secret, a ConfigMap or a key is missing, or does not hold what the template needs."""
    spec, read = template.spec, partial(read_source, kube, namespace)
    sources = {source: read(*source) for source in keys_read(spec)}
    login = read("Secret", spec["connection_secret"])
    connection, text = read_connection(login), launch_text(template.kind, spec, read)
    uids = " ".join(sorted(source.uid for source in sources.values() if source.kind == "Secret"))
    keys = [_own_key(kube, namespace), uids] if uids else [""]
    results = _stamp_results(kube, namespace, spec)
    return Inputs(
        launch={digest(key): stamp(key, text) for key in keys},
        awx=[digest(login.name), digest(connection.host)],
        sources={str(sources[at]): _stamp_source(sources[at], names, login) for at, names in keys_read(spec).items()},
        results=results,
        digest=launch_digest(spec, text, results, connection),
    )


def keys_read(spec: Json) -> dict[tuple[str, str], set[str]]:
    """The keys that are read of each Secret and ConfigMap. An empty key stands for all."""
    sources: dict[tuple[str, str], set[str]] = {}
    for entry in watched_entries(spec):
        for field, kind in _KINDS.items():
            if reference := entry.get(field):
                sources.setdefault((kind, reference["name"]), set()).add(reference.get("key", ""))
    return sources


def read_source(kube: Kube, namespace: str, kind: str, name: str) -> Source:
    return fetch_source(kube, kind, namespace, name)


def make_key(kube: Kube, namespace: str) -> None:
    """The namespace's triggers share it, so another's reconcile may be first."""
    metadata = {"name": KEY_SECRET, "namespace": namespace, "labels": {"app.kubernetes.io/managed-by": MANAGER}}
    data = {"key": base64.b64encode(secrets.token_hex().encode()).decode()}
    with contextlib.suppress(Conflict):
        kube.create({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data})


def _own_key(kube: Kube, namespace: str) -> str:
    try:
        return fetch_source(kube, "Secret", namespace, KEY_SECRET).text("key")
    except TransientError as problem:
        raise KeyNotMade() if problem.reason == "SecretMissing" else problem from None


def _stamp_source(source: Source, names: set[str], login: Source) -> list[str]:
    data = {name: source.text(name) for name in sorted(source.data if "" in names else names)}
    logins = [login.data[name].hex() for name in ("token", "password") if login.data.get(name)]
    return [stamp(key, ascii(data)) for key in ([source.uid, *logins] if source.kind == "Secret" else [""])]


def _stamp_results(kube: Kube, namespace: str, spec: Json) -> dict[str, str]:
    """Leaves out a trigger that has no result just now. A run would wait for it, and say why."""
    results = {}
    for title, reference in trigger_references(spec):
        with contextlib.suppress(Problem):
            results[title] = result_stamp(run_meant(kube, namespace, named_by(reference)), reference)
    return results
