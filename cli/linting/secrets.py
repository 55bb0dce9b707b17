"""Secrets that stand in the files as plain text. A finding names the place, and never the value."""

import re
from collections.abc import Iterator
from typing import Any

from belfry.api.objects.fields import FromSecret, KeyedMap
from belfry.api.shapes import ListOf, Shape, Struct, Variables
from belfry.api.variables import read_variables
from belfry.documents import Json, texts_in
from belfry.problems import PermanentError
from belfry.secret_names import LOGIN_IN_ADDRESS, PRIVATE_KEY, names_a_secret

from ..kubectl_yaml import FieldPath, dotted
from ..manifests import KINDS, PIPED, Manifest, Manifests
from ..schema_faults import Fault

# What stands for a value that AWX, Ansible, SOPS, Flux, envsubst or Argo CD's Vault plugin puts in later.
_STAND_IN = re.compile(r"^\s*(ASK$|\$encrypted\$$|\$ANSIBLE_VAULT;|ENC\[|<[^<>]+>$|$)|\{\{|\$\{")
_OPEN_KEYS = ("host", "username", "verify_ssl", "ca.crt")
_ANY_CURE = "Take it from a Secret or a credential"

# A secret's place, and where it belongs.
Leak = tuple[FieldPath, str]


def secrets_in_clear(manifests: Manifests) -> Iterator[tuple[Manifest, Fault]]:
    named: set[tuple[str, str]] = set()
    for manifest in manifests.resources:
        document = manifest.document
        named.update((str(document["metadata"]["namespace"]), text) for text in texts_in(document["spec"]))
        leaks: dict[FieldPath, str] = {}
        for path, cure in _in_shape(document["spec"], KINDS[document["kind"]].spec, ("spec",)):
            leaks.setdefault(path, cure)
        for path, cure in leaks.items():
            yield manifest, Fault("SecretInClear", f"{dotted(path)} has a secret in clear. {cure}.", path)
    # A Secret in a pipe may have been decrypted or generated on the way.
    for secret in (each for each in manifests.plain_secrets if each.place.file != PIPED):
        metadata = secret.document["metadata"]
        if (str(metadata["namespace"]), str(metadata["name"])) in named:
            yield from ((secret, fault) for fault in _in_secret(secret.document))


def _in_secret(document: Json) -> Iterator[Fault]:
    for part in ("data", "stringData"):
        for key, value in (document.get(part) or {}).items():
            if key not in _OPEN_KEYS and _is_literal(value):
                text = f"{part}.{key} is not encrypted. Keep the Secret out of Git, or seal it, for example with SOPS."
                yield Fault("SecretInClear", text, (part, key))


def _in_shape(value: Any, shape: Shape, path: FieldPath) -> Iterator[Leak]:
    """It takes the spec as it was typed, so that a secret is found beside other mistakes too."""
    if isinstance(shape, Struct) and isinstance(value, dict):
        yield from _in_struct(value, shape, path)
    elif isinstance(shape, ListOf) and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _in_shape(item, shape.item, (*path, index))
    else:
        yield from _in_free_form(_as_variables(value) if isinstance(shape, Variables) else value, path, _ANY_CURE)


def _in_struct(values: Json, struct: Struct, path: FieldPath) -> Iterator[Leak]:
    """A field that has a twin for Secrets is meant for secrets, and the twin is the cure."""
    twins = {each.into[0]: each for each in reversed(struct.fields) if isinstance(each, FromSecret)}
    for field in struct.fields:
        twin = twins.get(field.name)
        for spelling in (each for each in field.spellings if each in values and not isinstance(field, FromSecret)):
            value, here = values[spelling], (*path, spelling)
            if twin and twin.each:
                is_setting = isinstance(field, KeyedMap)
                yield from _in_free_form(_as_variables(value), here, f"Use {twin.name}", is_setting=is_setting)
            elif twin and _is_literal(value) and (field.name != "default" or values.get("type") == "password"):
                yield here, f"Use {twin.name}"
            # The metadata of an input source say where a secret is, under keys such as `secret_key`.
            elif field.name != "metadata":
                yield from _in_shape(value, field.shape, here)


def _in_free_form(value: Any, path: FieldPath, cure: str, *, is_setting: bool = False) -> Iterator[Leak]:
    if isinstance(value, str) and _shows_secret(value):
        yield path, cure
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in entries:
        is_answer = key == "default" and value.get("type") == "password"
        if _is_literal(item) and (is_answer or names_a_secret(str(key), is_setting=is_setting)):
            yield (*path, key), "Use default_from" if is_answer else cure
        else:
            yield from _in_free_form(item, (*path, key), cure, is_setting=is_setting)


def _as_variables(value: Any) -> Any:
    try:
        return read_variables(value, "") if isinstance(value, str) else value
    except PermanentError:
        return value


def _is_literal(value: Any) -> bool:
    return type(value) is int or (isinstance(value, str) and not _STAND_IN.search(value))


def _shows_secret(text: str) -> bool:
    passwords = (login.partition(":")[2] for login in LOGIN_IN_ADDRESS.findall(text))
    return bool(PRIVATE_KEY.search(text)) or any(map(_is_literal, passwords))
