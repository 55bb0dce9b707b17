"""Organizations: deleting one would take its contents along, so only an empty one is deleted."""

from collections.abc import Iterator

from ...api.objects import KIND_NAMES
from ...api.objects.fields import Attribute
from ...api.shapes import Id
from ...awx.naming import noun, noun_for
from ...awx.server import EDA, GATEWAY
from ...conditions import Outcome, Phase
from ...documents import Json
from ...problems import PermanentError
from ..plan import Found, Plan, listed
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation
from ..planning.records import Difference
from ..planning.references import ANY_DELETION, Missing
from ..reading.cluster_cache import ClusterCache, PartlyHidden
from ..reading.declared import declared_state
from ..reading.twins import at_controller, at_gateway
from .eda.contents import eda_contents
from .shared import SharedObject
from .unmanaged import report_unmanaged

_CONTENTS = (
    *("job_templates", "workflow_job_templates", "inventories", "projects", "credentials", "teams"),
    *("notification_templates", "execution_environments"),
)


class Organization(SharedObject):
    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        awx_object.resolver.home = Id(found.row["id"]) if found.row and found.row["id"] else awx_object.name
        try:
            return super().compare(awx_object, found)
        except Missing:
            if found.row:
                raise
        # What it waits for may belong in it, and so be waiting for it in turn.
        plain = [field for field in awx_object.kind.spec.fields if isinstance(field, Attribute)]
        return awx_object.comparer.compare(awx_object.endpoint, plain, awx_object.values, None, {})

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """Pruning waits until the organization itself is in step."""
        plan = super().for_writing(awx_object, plan)
        if plan.writes or not (plan.row and plan.row["id"]):
            return plan
        if not (_prunes(awx_object) or "prune" in awx_object.resource.status):
            return plan
        # Imported here, so that an organization which prunes nothing does not load it.
        from .pruning.plan import plan_pruning, plan_stopping

        return plan + (plan_pruning if _prunes(awx_object) else plan_stopping)(awx_object, plan.row)

    def observe(self, awx_object: AwxObject, row: Json) -> Observation:
        return report_unmanaged(awx_object, row) if row["id"] else Observation()

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        seen = super().readiness(awx_object, plan, row, just_written=just_written)
        if seen.hindrance or not _prunes(awx_object):
            return seen
        if "prune" not in plan.findings:
            idle = "`unmanaged: Delete` only reports, because this resource writes nothing."
            return Observation(Outcome(Phase.READY, "PruningPaused", idle, warning=True))
        # The plan's list replaces the report's, because it also says what becomes of each object.
        return Observation(plan.basis, plan.findings)

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        held = dict.fromkeys(_contents(awx_object, row, found.home))
        staying = [what for what, goes in held if not goes]
        leaving = [what for what, goes in held if goes]
        if staying:
            raise PermanentError(
                "OrganizationNotEmpty",
                f"Deleting {awx_object} is refused, because it still holds {listed(staying)}. "
                "Delete or move those first.",
            )
        if leaving:
            raise Missing("InUse", f"Waiting to delete {awx_object} until {listed(leaving)} has gone.", ANY_DELETION)


def _prunes(organization: AwxObject) -> bool:
    return organization.values.get("unmanaged") == "Delete"


def _contents(organization: AwxObject, row: Json, home: str) -> Iterator[tuple[str, bool]]:
    """Each thing that the organization holds, and whether it is about to go by itself."""
    reader = organization.reader
    # Later AWX has no applications, and behind a gateway they may not be the controller's.
    applications = ["applications"] if reader.awx.server.has("applications") else []
    for endpoint in (*_CONTENTS, *applications) if row["id"] else ():
        # Before AWX is read: a resource that has gone by then has deleted its object by then.
        doomed = _doomed(organization.cluster, endpoint)
        for item in reader.awx.list(f"{endpoint}/", {"organization": row["id"]}):
            goes = item.get("pending_deletion") or (item["id"], item["created"]) in doomed
            is_left_over = endpoint == "teams" and home and not at_gateway(reader, endpoint, item)
            yield f'{noun(endpoint)} "{item["name"]}"', bool(goes or is_left_over)
    if home:
        yield from _contents_beyond_controller(organization, row["gateway"])


def _contents_beyond_controller(organization: AwxObject, original: Json) -> Iterator[tuple[str, bool]]:
    awx, place = organization.reader.awx, {"organization": original["id"]}
    # A team's resource that is still waiting for the controller has the gateway's `created` in its status.
    doomed = _doomed(organization.cluster, "teams")
    for team in awx.list(f"{GATEWAY}teams/", place):
        copy = at_controller(organization.reader, "teams", team)
        if not copy or copy["summary_fields"]["organization"]["name"] != original["name"]:
            yield f'team "{team["name"]}"', (None, team["created"]) in doomed
    if awx.server.has(f"{GATEWAY}applications"):
        doomed = _doomed(organization.cluster, "applications")
        for application in awx.list(f"{GATEWAY}applications/", place):
            yield f'application "{application["name"]}"', (application["id"], application["created"]) in doomed
    if awx.server.serves(f"{EDA}organizations"):
        for endpoint, rows in eda_contents(awx, original).items():
            doomed = _doomed(organization.cluster, endpoint)
            for row in rows:
                is_going = row.get("pending_deletion") or (row["id"], row["created"]) in doomed
                yield f'{noun_for(endpoint)} "{row["name"]}" of Event-Driven Ansible', is_going


def _doomed(cluster: ClusterCache, endpoint: str) -> set[tuple[int | None, str | None]]:
    """The objects that go when their resources do."""
    try:
        documents = cluster.documents(KIND_NAMES[endpoint]) if endpoint in KIND_NAMES else []
    except PartlyHidden as partly:
        # What the hidden resources manage then counts as staying, which keeps the organization.
        documents = partly.visible
    return {
        (status.get("id"), status.get("created"))
        for document in documents
        if (status := document.get("status") or {}).get("claim")
        and (document["spec"].get("deletion_policy") == "Delete" or declared_state(document) == "absent")
    }


BEHAVIOUR = Organization()
