"""Applying every rule, and giving each fault its file and line."""

from collections.abc import Iterator
from typing import NamedTuple

from belfry.api.names import GROUP
from belfry.problems import PermanentError

from ..manifests import KINDS, Manifest, Manifests
from ..schema_faults import Fault, admitted_each
from .conflicts import conflicts
from .declarations import Declarations, Declared
from .loops import loops
from .prompts import unasked_prompts
from .secrets import secrets_in_clear
from .specs import fault_of, read_spec

IGNORE_ANNOTATION = f"{GROUP}/lint-ignore"
# These rest on a guess, or on what AWX has beside the files. Anything else is certain to be refused.
IGNORABLE = ("Conflict", "FieldNotPrompted", "SecretInClear")


class Finding(NamedTuple):
    file: str
    line: int
    reason: str
    message: str
    # Empty for text that cannot be read as a resource.
    kind: str = ""
    namespace: str = ""
    name: str = ""


def find_all(manifests: Manifests) -> list[Finding]:
    findings = [Finding(place.file, place.line, "Unreadable", why) for place, why in manifests.unreadable]
    findings += [_placed(*each) for each in _faults(manifests) if not _is_ignored(*each)]
    return sorted(set(findings))


def _faults(manifests: Manifests) -> Iterator[tuple[Manifest, Fault]]:
    sound: list[Declared] = []
    for manifest, faults in admitted_each(manifests.resources, KINDS):
        yield from ((manifest, fault) for fault in faults)
        try:
            sound += [] if faults else [read_spec(manifest)]
        except PermanentError as problem:
            yield manifest, fault_of(problem)
    declarations = Declarations(sound)
    for rule in (conflicts, loops, unasked_prompts):
        yield from rule(declarations)
    yield from secrets_in_clear(manifests)


def _is_ignored(manifest: Manifest, fault: Fault) -> bool:
    annotations = manifest.document["metadata"].get("annotations")
    listed = str(annotations.get(IGNORE_ANNOTATION, "")) if isinstance(annotations, dict) else ""
    return fault.reason in IGNORABLE and fault.reason in map(str.strip, listed.split(","))


def _placed(manifest: Manifest, fault: Fault) -> Finding:
    metadata = manifest.document["metadata"]
    resource = manifest.document["kind"], str(metadata["namespace"]), str(metadata["name"])
    return Finding(manifest.place.file, manifest.line_of(*fault.path), fault.reason, fault.message, *resource)
