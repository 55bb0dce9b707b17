"""The 25-resource stack that the object tests share."""

import random
from copy import deepcopy
from string import Template
from typing import Any

import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.rig.paths import REPOSITORY

_SERVER_WIDE = (
    *("AnsibleOrganization", "AnsibleCredentialType", "AnsibleInstance", "AnsibleInstanceGroup"),
    *("AnsibleUser", "AnsibleSettings"),
)


def shuffled_stack(name: str, seed: int, **common: str) -> list[dict[str, Any]]:
    """Every spec also gets `common`. The Secret `name` needs the keys `password` and `token`."""
    text = Template((REPOSITORY / "molecule/objects/stack.yaml").read_text()).substitute(name=name)
    manifests = [manifest | {"spec": manifest["spec"] | common} for manifest in yaml.safe_load_all(text)]
    random.Random(seed).shuffle(manifests)
    return manifests


def within(manifests: list[dict[str, Any]], name: str, organization: str, scm_url: str) -> list[dict[str, Any]]:
    """The part of the stack `name` that the admin of an existing organization may build."""
    kept = deepcopy([each for each in manifests if each["kind"] not in _SERVER_WIDE])
    kept = [each for each in kept if each["spec"].get("credential_type") != f"{name}-api"]
    for spec in (each["spec"] for each in kept):
        for field, value in {"organization": organization, "scm_url": scm_url}.items():
            if field in spec:
                spec[field] = value
        for field in ("instance_groups", "members"):
            spec.pop(field, None)
        if "credentials" in spec:
            spec["credentials"].remove(f"{name}-api")
    return kept


def locked_key() -> str:
    """A new SSH key, whose passphrase is `passphrase`."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    locking = serialization.BestAvailableEncryption(b"passphrase")
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, locking
    ).decode()
