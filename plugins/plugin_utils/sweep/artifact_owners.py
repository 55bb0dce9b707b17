"""Releasing the objects of `write_artifacts_to` that Kubernetes would delete although nothing asks for that.

Finished runs are out of the watch, and the operator may not list Secrets. So this reads every run and trigger, once
after each start of the operator. From then on their reconciles keep the owners right.
"""

from collections.abc import Iterator

from .. import settings
from ..api.names import API_VERSION
from ..api.runs import RUN_KINDS
from ..kube.client import Kube, KubeError, path_to
from ..kube.resource import Resource
from ..objects import shared_folder
from ..problems import Problem
from ..runs.artifact_objects import follow_deletion_policy, set_owner
from ..runs.run import TRIGGER_KIND, Run


def release_artifact_objects(kube: Kube) -> list[str]:
    """Returns a line for each thing that it could not do. The next sweep tries that namespace again."""
    notes = []
    for namespace in settings.watched_namespaces():
        done = shared_folder.folder("released") / (namespace or "_cluster")
        if done.exists():
            continue
        try:
            failures = list(_release_in(kube, namespace))
        except (KubeError, Problem) as error:
            failures = [f"The owners of artifacts in {namespace or 'the cluster'} were not checked: {error.message}"]
        if not failures:
            done.touch()
        notes += failures
    return notes


def _release_in(kube: Kube, namespace: str | None) -> Iterator[str]:
    # Triggers come last, so that their present spec has the last word on an object that it names.
    for kind in (*RUN_KINDS, TRIGGER_KIND):
        for item in kube.list(path_to(API_VERSION, kind, namespace)):
            owner = (Run if kind in RUN_KINDS else Resource)(kube, {**item, "kind": kind})
            try:
                _release(owner)
            except (KubeError, Problem) as error:
                yield f"The artifacts of {kind} {owner.namespace}/{owner.name} keep their owner: {error.message}"
            # Tenants may write status. One that is mangled names no object, and must not stop the others.
            except (AttributeError, KeyError, TypeError):
                continue


def _release(owner: Resource) -> None:
    if not isinstance(owner, Run) or owner.result_owner["uid"] == owner.uid:
        follow_deletion_policy(owner)
    elif owner.intent and owner.artifacts_target and owner.option("deletion_policy") != "Delete":
        # Only its runs tell of an object that a trigger's spec named before an edit.
        trigger = {"kind": TRIGGER_KIND, "metadata": owner.result_owner | {"namespace": owner.namespace}}
        set_owner(Resource(owner.kube, trigger), owner.artifacts_target, goes_along=False)
