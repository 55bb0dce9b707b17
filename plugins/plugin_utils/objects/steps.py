"""The two steps of a reconcile, as the action plugins take them."""

from typing import TYPE_CHECKING

from .. import metrics
from ..api.objects import ENDPOINTS
from ..documents import Json
from ..kube.client import Kube
from ..kube.resource import Resource
from .declared import declared_name
from .reconciler import Reconciler
from .scratch import ANY_DELETION, hasten_sweep_if_awaited, turn_for
from .surroundings import Surroundings

if TYPE_CHECKING:
    from .module_call import ModuleCall


def worker_for(kind: str) -> "type[Reconciler | ModuleCall]":
    if kind in ENDPOINTS:
        return Reconciler
    from .module_call import ModuleCall

    return ModuleCall


def take_step(kube: Kube, reference: Json, *, writing: bool) -> Json:
    """Each step reads everything for itself, because what passes between tasks is logged and may hold no secret."""
    resource = Resource.live(kube, reference)
    name = declared_name(resource.document) if resource.kind in ENDPOINTS else resource.uid
    worker = worker_for(resource.kind)(resource, Surroundings(kube))
    why = ""
    with turn_for(resource.kind, "" if resource.kind == "AnsibleSettings" else name):
        if writing:
            worker.apply()
        else:
            why = worker.review()
    metrics.count("belfry_awx_errors_total", worker.failed_calls)
    if writing and not worker.wait_seconds:
        hasten_sweep_if_awaited(kube, ANY_DELETION if resource.deleting else name)
    return {"changed": writing, "needs_writing": bool(why), "wait_seconds": worker.wait_seconds}
