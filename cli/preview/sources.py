"""The Secrets and ConfigMaps before and after the change, with stand-ins for those whose values cannot be seen."""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from belfry.documents import Json, digest, quoted
from belfry.kube.client import Kube, KubeError
from belfry.kube.sources import Source, fetch_source
from belfry.objects.plan import Path
from belfry.objects.secrets.digests import ENCRYPTED, SecretDigests
from belfry.problems import TransientError
from belfry.reasons import Trait

from ..manifests import Manifests, SourceKey
from .report import Message


class StandIn(Source):
    """Has every key. Its text changes when `recipe`, the SealedSecret or ExternalSecret that makes it, does."""

    def __init__(self, key: SourceKey, recipe: Json) -> None:
        super().__init__(key[0], key[2], {}, digest(recipe), key[2])
        self._recipe = recipe
        # What to give in place of any text, to find out whether a refusal is due to the stand-in.
        self.substitute = ""

    def text(self, key: str) -> str:
        made_from = self._recipe["encryptedData"].get(key) if "encryptedData" in self._recipe else self._recipe
        # Digits are also a number and JSON, which some fields must be.
        return self.substitute or str(int(digest(self.name, key, made_from)[:12], 16) + 10**14)

    def optional_text(self, key: str) -> str:
        return self.text(key)


class Versions(NamedTuple):
    before: Source
    after: Source


class Sources:
    """`earlier` is what --from has. `kube` is set if the cluster is what the change is compared with."""

    def __init__(self, manifests: Manifests, earlier: Manifests | None, kube: Kube | None) -> None:
        self._manifests = manifests
        self._earlier = earlier
        self._kube = kube
        self._versions: dict[SourceKey, Versions] = {}
        self._unseen: list[SourceKey] = []
        self._sealed_alike: list[SourceKey] = []
        self._unseen_before: list[SourceKey] = []
        self._missing: list[SourceKey] = []

    def __getitem__(self, key: SourceKey) -> Versions:
        if key not in self._versions:
            self._versions[key] = self._find(key)
        return self._versions[key]

    def in_files(self, key: SourceKey, *, before: bool) -> Source | None:
        both = (self._earlier, self._manifests) if before else (self._manifests, self._earlier)
        return next((each.sources[key] for each in both if each and key in each.sources), None)

    def unknowns(self) -> Iterable[Message]:
        for keys, reason, text in (
            (self._unseen, "ValuesNotSeen", "The input lacks the values of {}. They are taken to be as AWX has them."),
            (self._unseen_before, "EarlierValuesNotSeen", "Whether the values of {} change is unknown."),
            (self._missing, "SourceMissing", "Neither the input nor the cluster has {}. What needs one waits for it."),
        ):
            yield from _messages(keys, reason, text)

    def notes(self) -> Iterable[Message]:
        text = "What makes {} is unchanged, so its values are taken to be as AWX has them."
        return _messages(self._sealed_alike, "ValuesUnchanged", text)

    def _find(self, key: SourceKey) -> Versions:
        after = _declared(self._manifests, key)
        before = _declared(self._earlier, key) if self._earlier else self._in_cluster(key, is_declared=bool(after))
        if before and after and not (self._kube and isinstance(after, StandIn)):
            if isinstance(after, StandIn) and after.version == before.version:
                self._sealed_alike.append(key)
            return Versions(before, after)
        source = before or after or StandIn(key, {})
        if after:
            self._unseen_before.append(key)
        elif isinstance(source, StandIn) and key not in self._missing:
            self._unseen.append(key)
        return Versions(source, source)

    def _in_cluster(self, key: SourceKey, *, is_declared: bool) -> Source | None:
        try:
            return _versioned(fetch_source(self._kube, *key)) if self._kube else None
        except KubeError:
            return None
        except TransientError as problem:
            if not problem.has(Trait.NO_SOURCE):
                raise
            self._missing += [] if is_declared else [key]
            return None


def _messages(keys: list[SourceKey], reason: str, text: str) -> Iterable[Message]:
    for kind in ("Secret", "ConfigMap"):
        if names := sorted(f"{key[1]}/{key[2]}" for key in keys if key[0] == kind):
            yield Message(None, reason, text.format(f"{kind} {quoted(names)}"))


def _declared(manifests: Manifests, key: SourceKey) -> Source | None:
    if key in manifests.sources:
        return _versioned(manifests.sources[key])
    return StandIn(key, manifests.sealed[key]) if key in manifests.sealed else None


def _versioned(source: Source) -> Source:
    """Files have no resourceVersion and no UID, so only the data tells two versions apart."""
    version = hashlib.sha256(repr(sorted(source.data.items())).encode()).hexdigest()
    return Source(source.kind, source.name, source.data, version, source.name)


class RehearsalDigests(SecretDigests):
    """With `is_applied`, AWX is taken to have every secret value of the spec."""

    def __init__(self, record: Json, generation: int, *, is_applied: bool) -> None:
        super().__init__(record, generation, "")
        self._is_applied = is_applied
        self.stand_ins: list[StandIn] = []
        self._made_up: set[str] = set()

    def take(self, source: Source, key: str) -> str:
        value = super().take(source, key)
        if isinstance(source, StandIn):
            self.stand_ins.append(source)
            self._made_up.add(value)
        return value

    def agrees(self, path: Path, wanted: Any, stored: Any) -> bool:
        """A value that AWX shows cannot be held against a stand-in, so it counts as hidden."""
        is_made_up = isinstance(wanted, str | int | float) and str(wanted).removesuffix(".0") in self._made_up
        return super().agrees(path, wanted, ENCRYPTED if is_made_up and stored not in (None, "", wanted) else stored)

    def start_anew(self, record: Json) -> None:
        super().start_anew({} if self._is_applied else record)

    def with_key(self, key: str) -> SecretDigests:
        return RehearsalDigests({}, 0, is_applied=self._is_applied)

    def _has_sent(self, path: Path, value: Any) -> bool:
        return super()._has_sent(path, value) or self._is_applied
