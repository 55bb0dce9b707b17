"""`unmanaged: Report`: what an organization holds that no resource declares."""

from collections.abc import Iterator

from ...api.objects import KIND_NAMES
from ...api.objects.organizations import MAX_UNMANAGED
from ...documents import Json
from ...kube.client import KubeError
from ...problems import Problem
from ...reasons import Trait
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation
from ..reading.declared import declared_name, declared_state

# The endpoints whose records have an `organization`.
CONTENTS = (
    *("credentials", "execution_environments", "inventories", "job_templates", "notification_templates", "projects"),
    *("teams", "workflow_job_templates"),
)


def report_unmanaged(organization: AwxObject, row: Json) -> Observation:
    """Every entry is a record that the organization's own login has read. Of other resources it says nothing."""
    if organization.values.get("unmanaged", "Ignore") == "Ignore":
        return Observation(findings={"unmanaged": None, "unmanagedCount": None})
    try:
        entries = [
            {"kind": KIND_NAMES[endpoint], "name": record["name"], "id": record["id"]}
            for endpoint in (*CONTENTS, "schedules")
            for record in _undeclared(organization, endpoint, records_in(organization, endpoint, row["id"]))
        ]
    except (Problem, KubeError) as trouble:
        # The organization itself is as usable as before.
        return Observation(warnings=[f"status.unmanaged could not be brought up to date. {cause_of(trouble)}"])
    entries.sort(key=lambda entry: (entry["kind"], entry["name"], entry["id"]))
    return Observation(findings={"unmanaged": entries[:MAX_UNMANAGED], "unmanagedCount": len(entries)})


def cause_of(trouble: Problem | KubeError) -> str:
    """What Kubernetes said could name another namespace."""
    is_clusters = isinstance(trouble, KubeError) or trouble.has(Trait.OF_CLUSTER)
    return "The operator cannot list the resources of every namespace." if is_clusters else trouble.message


def records_in(organization: AwxObject, endpoint: str, number: int) -> list[Json]:
    if endpoint == "schedules":
        return list(organization.reader.awx.list("schedules/", {"unified_job_template__organization": number}))
    return organization.reader.children(endpoint, "organization", number)


def _undeclared(organization: AwxObject, endpoint: str, records: list[Json]) -> Iterator[Json]:
    found: set[tuple[int, str | None]] = set()
    names: set[str] = set()
    for document in organization.cluster.documents(KIND_NAMES[endpoint]) if records else ():
        status = document.get("status") or {}
        if status.get("id"):
            # The time of creation tells a record from another AWX's with the same id.
            found.add((status["id"], status.get("created")))
        elif document["metadata"]["namespace"] == organization.resource.namespace:
            names |= {declared_name(document)} if declared_state(document) != "absent" else set()
    for record in records:
        is_declared = (record["id"], record["created"]) in found or record["name"] in names
        if not (is_declared or record.get("pending_deletion")):
            yield record
