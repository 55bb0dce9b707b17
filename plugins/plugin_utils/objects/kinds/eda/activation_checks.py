"""What the server would refuse of an activation. It says so itself only once the activation has been stopped."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ....awx.server import EDA
from ....documents import Json, named_keys, quoted
from ....problems import invalid_spec
from ...planning.awx_object import AwxObject
from ...secrets.digests import ENCRYPTED

_PLATFORM = "Red Hat Ansible Automation Platform"
_NOT_FOR_ACTIVATIONS = ("Container Registry", "GPG Public Key", "Source Control")
_LAUNCHES = {"run_job_template", "run_workflow_template"}
_RESERVED_VARIABLES = {"ansible", "eda"}


def check_accepted(awx_object: AwxObject, wanted: Json, saved: Json, rulebook: Json) -> None:
    """`wanted` is the record as it would be, and `saved` what is sent for that."""
    variables = saved.get("extra_vars", {})
    if reserved := sorted(variables.keys() & _RESERVED_VARIABLES):
        raise invalid_spec(f"Event-Driven Ansible keeps the variable {quoted(reserved)} for itself. Rename it.")
    if hidden := [name for name, value in variables.items() if value == ENCRYPTED]:
        raise invalid_spec(
            f"spec.extra_vars.{hidden[0]} is {ENCRYPTED}, which the server would store as it is. Give the real value."
        )
    types = list(_types_of(awx_object, wanted.get("credentials", [])))
    _check_credentials(types, wanted.get("extra_vars") or {})
    # `belfry diff` does not know the text that a sync will bring.
    if rulebook["rulesets"] is None:
        return
    import yaml

    rulesets = _maps_in(yaml.load(rulebook["rulesets"], yaml.CSafeLoader))
    sources = source_names(rulesets)
    if unknown := [
        each["source_name"] for each in wanted.get("event_streams", []) if each["source_name"] not in sources
    ]:
        raise invalid_spec(
            f'Rulebook "{rulebook["name"]}" has no source {quoted(unknown)}. It has {named_keys(sources) or "none"}. '
            "Correct spec.event_streams."
        )
    has_login = wanted.get("awx_token_id") or any(each["name"] == _PLATFORM for each in types)
    if not has_login and not _LAUNCHES.isdisjoint(_actions(rulesets)):
        raise invalid_spec(
            f'Rulebook "{rulebook["name"]}" launches jobs. Put a "{_PLATFORM}" credential in spec.credentials.'
        )


def source_names(rulesets: list[Json]) -> list[str]:
    """A source without a name, or with one that an earlier source has, goes by its place among all of them."""
    names: list[str] = []
    for place, source in enumerate((each for ruleset in rulesets for each in _maps_in(ruleset.get("sources"))), 1):
        names.append(source["name"] if "name" in source and source["name"] not in names else f"__SOURCE_{place}")
    return names


def _check_credentials(types: list[Json], variables: Json) -> None:
    names = [each["name"] for each in types]
    if wrong := [name for name in names if name in _NOT_FOR_ACTIVATIONS]:
        raise invalid_spec(f"An activation takes no credential of the type {quoted(wrong)}. Correct spec.credentials.")
    if names.count(_PLATFORM) > 1:
        raise invalid_spec(f'spec.credentials may have only one credential of the type "{_PLATFORM}".')
    injected = Counter(
        (way, name) for each in types for way, names in (each.get("injectors") or {}).items() for name in names
    )
    injected.update(("extra_vars", name) for name in variables)
    if twice := [name for (_, name), count in injected.items() if count > 1]:
        raise invalid_spec(f"More than one of spec.credentials and spec.extra_vars sets {named_keys(twice)}.")


def _types_of(awx_object: AwxObject, credentials: list[int]) -> Iterator[Json]:
    for credential in filter(None, (awx_object.reader.by_id(f"{EDA}credentials", each) for each in credentials)):
        if credential_type := awx_object.reader.by_id(f"{EDA}credential_types", credential["credential_type"]):
            yield credential_type


def _actions(rulesets: list[Json]) -> Iterator[str]:
    for rule in (each for ruleset in rulesets for each in _maps_in(ruleset.get("rules"))):
        for action in (*_maps_in([rule.get("action")]), *_maps_in(rule.get("actions"))):
            yield from action


def _maps_in(items: Any) -> list[Json]:
    return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []
