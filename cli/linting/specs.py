"""Reading a spec with the operator's own code, as far as that gets without AWX and the cluster."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any, NoReturn

from belfry.api.objects import ENDPOINTS
from belfry.api.runs import RUN_KINDS
from belfry.documents import Json
from belfry.kube.resource import Resource
from belfry.objects.plan import Path
from belfry.objects.planning.behaviour import declare, prepared_spec, with_whole_spec
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reading.cluster_cache import ClusterCache
from belfry.objects.secrets.fields import SpecSecrets
from belfry.problems import Problem
from belfry.runs.dependencies import dependencies_in

from ..manifests import KINDS, Manifest
from ..schema_faults import Fault
from .declarations import Declared

_FIELD = re.compile(r"\bspec(?:\.[\w-]+|\[\d+\])+")


class _NotInTheFiles(Exception):
    pass


class _OutOfReach:
    """Stands where a client would be, and ends the reading at its first use."""

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotInTheFiles


class _EmptySecrets(SpecSecrets):
    def read(self, name: str, key: str, path: Path) -> str:
        return ""


def read_spec(manifest: Manifest) -> Declared:
    """For a manifest that the API server takes. Raises PermanentError if the operator would refuse it."""
    kind = KINDS[manifest.document["kind"]]
    spec = kind.spec.read(manifest.document["spec"], "spec")
    if kind.name in RUN_KINDS:
        dependencies_in(spec)
    if kind.name in ENDPOINTS and spec["state"] != "absent":
        with suppress(_NotInTheFiles):
            # Preparing fills in the values that it is given.
            _prepare(deepcopy(manifest.document))
    return Declared(manifest, kind, spec)


def fault_of(problem: Problem) -> Fault:
    """The operator's messages name their field, which gives the line."""
    named = _FIELD.search(problem.message)
    steps = re.findall(r"\[(\d+)\]|([\w-]+)", named[0] if named else "spec")
    return Fault(problem.reason, problem.message, tuple(key or int(index) for index, key in steps))


def _prepare(document: Json) -> None:
    absent: Any = _OutOfReach()
    awx_object = declare(Resource(absent, document), AwxReader(absent), ClusterCache(absent), absent)
    secrets = _EmptySecrets(awx_object.secrets.secret, absent)
    prepared_spec(with_whole_spec(replace(awx_object, secrets=secrets)))
