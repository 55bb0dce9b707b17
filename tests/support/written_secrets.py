"""Reading the Secrets that Belfry writes for objects, in the in-memory cluster."""

import base64
import json
from pathlib import Path

from belfry.kube.client import path_to


def secret_path(name):
    return path_to("v1", "Secret", "team", name)


def keys_of(cluster, name):
    """None if there is no such Secret."""
    secret = cluster.kube.objects.get(secret_path(name))
    return secret and {key: base64.b64decode(value).decode() for key, value in secret.get("data", {}).items()}


def all_but_secrets(cluster, folder):
    """The resources, the Events and the operator's files, as one text."""
    resources = [each for each in cluster.kube.objects.values() if each["kind"] != "Secret"]
    files = [file.read_text(errors="replace") for file in Path(folder).rglob("*") if file.is_file()]
    return json.dumps([resources, cluster.kube.events, files])
