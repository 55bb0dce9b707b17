"""Each resource as it is declared now, beside what it was before."""

import json
from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from belfry.api.kubectl_values import as_applied
from belfry.documents import Json

from ..manifests import KINDS, Manifest, Manifests, Place
from ..schema_faults import Fault, admitted, admitted_each
from .report import Message, Report, Subject

# What the change is compared with: the files of --from, the cluster's resources, or nothing.
Base = Literal["files", "cluster", "none"]
Key = tuple[str, str, str]
# The resources before the change, each with its place if it is in a file.
Known = dict[Key, tuple[Place | None, Json]]
# Each manifest as the API server would store it, and what it would be refused for.
Admissions = list[tuple[Manifest, list[Fault]]]


@dataclass
class Pair:
    """`before` is None for a new resource, and `after` for a deleted one."""

    subject: Subject
    before: Json | None
    after: Json | None
    # Set if the input does not touch it. It matters only where the change affects it.
    is_bystander: bool = False

    @property
    def is_edited(self) -> bool:
        if not (self.before and self.after):
            return True
        return bool(self.before["metadata"]["generation"] != self.after["metadata"]["generation"])

    def requests(self, name: str) -> bool:
        """Whether the change gives this annotation a new value."""
        return annotation(self.after, name) not in ("", annotation(self.before, name))


def annotation(document: Json | None, name: str) -> str:
    return str(((document or {}).get("metadata", {}).get("annotations") or {}).get(name) or "")


def key_of(document: Json) -> Key:
    return Subject.of(document)[:3]


def pair_with_files(manifests: Manifests, earlier: Manifests, report: Report) -> list[Pair]:
    admissions = _admissions(manifests)
    # Validation is slow, and most manifests are the same on both sides. As text, `1` and `true` differ.
    valid = {
        repr(given.document): (manifest.document, faults)
        for given, (manifest, faults) in zip(manifests.resources, admissions, strict=True)
        if not faults
    }
    known: Known = {}
    for number, (place, given, _) in enumerate(earlier.resources):
        document, faults = valid.get(repr(given)) or admitted(given, KINDS[given["kind"]])
        # An unknown field is only dropped by some tools. With any other fault, the resource was never stored.
        if all(fault.reason == "UnknownField" for fault in faults):
            known[key_of(document)] = place, _stored(document, f"0{number}")
    return _paired(admissions, known, set(known), report)


def pair_with_cluster(manifests: Manifests, resources: list[Json], pruned: set[Key], report: Report) -> list[Pair]:
    staying = (each for each in resources if "deletionTimestamp" not in each["metadata"])
    known: Known = {key_of(each): (None, {"spec": {}} | each) for each in staying}
    return _paired(_admissions(manifests), known, pruned, report)


def pair_with_itself(manifests: Manifests, report: Report) -> list[Pair]:
    """Without a base, each resource is taken to have been as it is."""
    pairs = _paired(_admissions(manifests), {}, set(), report)
    for pair in pairs:
        pair.before = deepcopy(pair.after)
    return pairs


def _admissions(manifests: Manifests) -> Admissions:
    return list(admitted_each(manifests.resources, KINDS))


def _paired(admissions: Admissions, known: Known, pruned: set[Key], report: Report) -> list[Pair]:
    pairs = []
    for number, ((place, document, _), faults) in enumerate(admissions):
        subject = Subject.of(document, place)
        if faults:
            report.refusals += [Message(subject, fault.reason, fault.message) for fault in faults]
            continue
        is_known = key_of(document) in known and not document["metadata"]["isGenerated"]
        before = known.pop(key_of(document))[1] if is_known else None
        after = _edited(before, document) if before else _stored(document, f"9{number:015}")
        pairs.append(Pair(subject, before, after))
    # What the API server refuses stays as it was.
    refused = {key_of(manifest.document) for manifest, _ in admissions}
    for key, (earlier_place, document) in known.items():
        stays = key in refused or key not in pruned
        pairs.append(Pair(Subject.of(document, earlier_place), document, deepcopy(document) if stays else None, stays))
    return pairs


def _stored(document: Json, age: str) -> Json:
    """Of two resources for one object, the one whose `age` is the lower number goes first."""
    return document | {"metadata": document["metadata"] | {"uid": f"{age}-diff", "creationTimestamp": age}}


def _edited(before: Json, document: Json) -> Json:
    is_same = json.dumps(as_applied(before["spec"])) == json.dumps(as_applied(document["spec"]))
    if is_same:
        # Tools that apply on the server's side keep a null, and will not remove it now.
        document = document | {"spec": deepcopy(before["spec"])}
    kept = {key: before["metadata"][key] for key in ("uid", "creationTimestamp")}
    kept["generation"] = before["metadata"]["generation"] + (not is_same)
    return document | {"metadata": document["metadata"] | kept, "status": deepcopy(before.get("status") or {})}
