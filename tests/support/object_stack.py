"""The 25-resource stack that the object tests share."""

import random
from string import Template
from typing import Any

import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.rig.paths import REPOSITORY


def shuffled_stack(name: str, seed: int, **common: str) -> list[dict[str, Any]]:
    """Every spec also gets `common`. The Secret `name` needs the keys `password` and `token`."""
    text = Template((REPOSITORY / "molecule/objects/stack.yaml").read_text()).substitute(name=name)
    manifests = [manifest | {"spec": manifest["spec"] | common} for manifest in yaml.safe_load_all(text)]
    random.Random(seed).shuffle(manifests)
    return manifests


def locked_key() -> str:
    """A new SSH key, whose passphrase is `passphrase`."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    locking = serialization.BestAvailableEncryption(b"passphrase")
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, locking
    ).decode()
