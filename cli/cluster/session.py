"""The cluster and namespace that the flags choose, and the resources that a user names there."""

import argparse
import os
import shlex
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from belfry import settings
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION, GROUP
from belfry.api.runs import RUN_KINDS
from belfry.api.sweep import ANSIBLE_SWEEP
from belfry.documents import Json, first_of
from belfry.kube.client import SERVICE_ACCOUNT, Conflict, Kube, KubeError, NotFound, in_cluster, path_to
from belfry.kube.connect import connect
from belfry.kube.kubeconfig import read_context
from belfry.kube.login import CONNECTIONS
from belfry.kube.resource import Resource
from belfry.problems import PermanentError
from belfry.runs.run import Run

KINDS = {kind.name: kind for kind in ALL_KINDS if kind is not ANSIBLE_SWEEP}
NOT_INSTALLED = "This cluster lacks Belfry's CRDs. Install Belfry, or choose another cluster with --context."
_OWN_KUBECONFIG = "~/.kube/config"


class Listing(NamedTuple):
    resources: list[Resource]
    # The kinds that this user may not list.
    forbidden: list[str]


class Session:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        paths = options.kubeconfig or settings.text("KUBECONFIG")
        if not (paths or options.context or Path(_OWN_KUBECONFIG).expanduser().exists()) and in_cluster():
            self.kube, namespace = Kube.from_environment(), (SERVICE_ACCOUNT / "namespace").read_text().strip()
        else:
            cure = "Set KUBECONFIG, or give --kubeconfig or --context."
            context = read_context(paths or _OWN_KUBECONFIG, options.context or "", cure=cure)
            self.kube, namespace = connect(context.cluster, context.user), context.namespace
        self.namespace: str = options.namespace or namespace or "default"
        # None stands for every namespace.
        self.scope = None if getattr(options, "all_namespaces", False) else self.namespace

    def command(self, *words: str) -> str:
        """One to suggest, for the same cluster and namespace."""
        given = {"--kubeconfig": self._options.kubeconfig, "--context": self._options.context}
        flags = [word for pair in (given | {"-n": self._options.namespace}).items() if pair[1] for word in pair]
        return f"{self._options.program} {shlex.join([*words, *flags])}"

    def read(self, kind: str, name: str) -> Resource | None:
        document = self.kube.get(path_to(API_VERSION, kind, self.namespace, name))
        return self.wrap(document) if document else None

    def wrap(self, document: Json) -> Resource:
        return (Run if document["kind"] in RUN_KINDS else Resource)(self.kube, document)

    def find(self, typed: str, kinds: Collection[str] = KINDS) -> Resource:
        """`typed` is KIND/NAME, or a name that only one resource of these kinds has."""
        spelling, _, name = typed.strip().rpartition("/")
        if spelling:
            if (kind := kind_meant(spelling)) not in kinds:
                raise PermanentError("InvalidOptions", f"This does not work on {kind}, only on {first_of(kinds)}.")
            kinds = [kind]
        if not name:
            raise PermanentError("InvalidOptions", f'"{typed}" has no name. Write NAME or KIND/NAME.')
        refusals: list[KubeError] = []

        def read(kind: str) -> Resource | None:
            try:
                return self.read(kind, name)
            except KubeError as refusal:
                refusals.append(refusal)
                return None

        with ThreadPoolExecutor(CONNECTIONS) as pool:
            found = list(filter(None, pool.map(read, kinds)))
        if len(found) > 1:
            choices = " or ".join(map(reference_to, found))
            raise PermanentError("Ambiguous", f'Several resources are named "{name}". Write {choices}.')
        if found:
            return found[0]
        if len(refusals) == len(kinds):
            raise refusals[0]
        which = "" if len(kinds) == len(KINDS) else f" The kinds looked for: {first_of(kinds, 4)}."
        raise PermanentError("NotFound", f'Namespace "{self.namespace}" has no resource named "{name}".{which}')

    def find_run(self, typed: str) -> Run:
        return Run(self.kube, self.find(typed, RUN_KINDS).document)

    def resources(self, kinds: Collection[str] = KINDS, labels: str = "") -> Listing:
        """Raises unless at least one of the kinds can be listed."""
        refusals: dict[str, KubeError] = {}

        def read(kind: str) -> list[Json]:
            try:
                return list(self.kube.list(path_to(API_VERSION, kind, self.scope), labels=labels))
            except KubeError as refusal:
                refusals[kind] = refusal
                return []

        with ThreadPoolExecutor(CONNECTIONS) as pool:
            resources = [self.wrap(document) for documents in pool.map(read, kinds) for document in documents]
        denied = {kind: refusal for kind, refusal in sorted(refusals.items()) if not isinstance(refusal, NotFound)}
        if len(refusals) == len(kinds) or any(refusal.status != 403 for refusal in denied.values()):
            raise next(iter(denied.values()), PermanentError("NotInstalled", NOT_INSTALLED))
        return Listing(resources, list(denied))

    def create(self, manifest: Json) -> Resource:
        """The name is chosen here and not by `generateName`, so a request that is repeated cannot make a second."""
        kind, name = manifest["kind"], manifest["metadata"]["name"]
        taken = PermanentError("Conflict", f'{kind} "{name}" exists already. Choose another name.')
        if self.read(kind, name):
            raise taken
        try:
            return self.wrap(self.kube.create(manifest | {"metadata": {"name": name, "namespace": self.namespace}}))
        except Conflict:
            # The reply to the first try was lost.
            if (made := self.read(kind, name)) and made.spec == manifest["spec"]:
                return made
            raise taken from None

    def edit(self, resource: Resource, *, spec: Json | None = None, annotations: Json | None = None) -> None:
        """The UID keeps the edit from another resource that has just taken the name."""
        metadata = {"uid": resource.uid} | ({"annotations": annotations} if annotations else {})
        resource.document = self.kube.patch(resource.path, {"metadata": metadata} | ({"spec": spec} if spec else {}))


def kind_meant(spelling: str) -> str:
    """Any name that kubectl knows it by, also without "ansible" in front."""
    typed = spelling.lower().removesuffix(f".{GROUP}")
    for kind in KINDS.values():
        if {typed, f"ansible{typed}"} & {kind.name.lower(), kind.plural, kind.short_name}:
            return kind.name
    known = ", ".join(sorted(name.lower().removeprefix("ansible") for name in KINDS))
    raise PermanentError("InvalidOptions", f'Belfry has no kind "{spelling}". It has: {known}.')


def reference_to(resource: Resource) -> str:
    return f"{resource.kind.lower()}/{resource.name}"


def new_name(stem: str) -> str:
    """Short enough for the runner's Job to have it too."""
    words = "".join(letter if letter.isascii() and letter.isalnum() else " " for letter in stem.lower()).split()
    return f"{'-'.join(words)[:50].rstrip('-') or 'run'}-{os.urandom(3).hex()}"


def kinds_with(field: str) -> list[str]:
    return [name for name, kind in KINDS.items() if any(each.name == field for each in kind.spec.fields)]
