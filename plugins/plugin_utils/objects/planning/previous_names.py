"""`previous_names`: following a rename that no status remembers, as after a rebuild of the cluster."""

from ...awx.naming import noun
from ...documents import Json, quoted
from ...problems import PermanentError
from ..plan import Found
from ..reading.declared import declared_name
from .awx_object import AwxObject
from .behaviour import behaviour_of


def find_renamed(awx_object: AwxObject, found: Found) -> Json | None:
    """For an object that AWX lacks under its declared name."""
    status = awx_object.resource.status
    # Once the resource has had its object, whatever has an earlier name is another.
    if status.get("claim") and status.get("appliedGeneration"):
        return None
    rows = behaviour_of(awx_object.kind).identity.renamed(awx_object, found)
    if len(rows) > 1:
        raise PermanentError(
            "AmbiguousObject",
            f"More than one {noun(awx_object.endpoint)} in AWX has one of spec.previous_names: "
            f"{_listing(awx_object, rows)}. Keep only the name of the one to rename.",
        )
    return next(iter(rows), None)


def leftover_warnings(awx_object: AwxObject, found: Found) -> list[str]:
    """A second object under an earlier name may still have schedules that run."""
    if not found.row:
        return []
    renamed = behaviour_of(awx_object.kind).identity.renamed(awx_object, found)
    others = [other for other in renamed if other["id"] != found.row["id"]]
    resource = awx_object.resource
    documents = awx_object.cluster.documents_in(resource.namespace, resource.kind) if others else ()
    declared = set(map(declared_name, documents))
    if not (left := [other for other in others if other[awx_object.kind.name_field] not in declared]):
        return []
    return [
        f"However, AWX also has {noun(awx_object.endpoint)} {_listing(awx_object, left)}. "
        "Delete that one there, or take its name out of spec.previous_names."
    ]


def _listing(awx_object: AwxObject, rows: list[Json]) -> str:
    return ", ".join(f"{quoted([row[awx_object.kind.name_field]])} (id {row['id']})" for row in rows)
