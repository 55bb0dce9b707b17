"""Organizations: deleting one would take its contents along, so only an empty one is deleted."""

from collections.abc import Iterator

from ...api.objects import KIND_NAMES
from ...api.objects.fields import Attribute
from ...api.shapes import Id
from ...awx.naming import noun
from ...awx.server import GATEWAY
from ...documents import Json
from ...problems import PermanentError
from ..plan import Plan, listed
from ..planning.records import Difference
from ..planning.references import Missing
from ..reading.cluster_cache import PartlyHidden
from ..reading.declared import declared_state
from ..reading.twins import at_controller, at_gateway
from ..reporting.wakeups import ANY_DELETION
from .eda import eda_contents
from .shared import SharedObject
from .unmanaged import report_unmanaged

_CONTENTS = (
    *("job_templates", "workflow_job_templates", "inventories", "projects", "credentials", "teams"),
    *("notification_templates", "execution_environments"),
)


class Organization(SharedObject):
    def compare_record(self, plan: Plan) -> Difference:
        self.resolver.home = Id(plan.row["id"]) if plan.row and plan.row["id"] else self.name
        try:
            return super().compare_record(plan)
        except Missing:
            if plan.row:
                raise
        # What it waits for may belong in it, and so be waiting for it in turn.
        plain = [field for field in self.kind.spec.fields if isinstance(field, Attribute)]
        return self.comparer.compare(self.endpoint, plain, self.values, None, {})

    def observe(self, row: Json) -> None:
        if row["id"]:
            report_unmanaged(self, row)

    def check_removable(self, row: Json) -> None:
        held = dict.fromkeys(self._contents(row))
        staying = [what for what, goes in held if not goes]
        leaving = [what for what, goes in held if goes]
        if staying:
            raise PermanentError(
                "OrganizationNotEmpty",
                f"Deleting {self} is refused, because it still holds {listed(staying)}. Delete or move those first.",
            )
        if leaving:
            raise Missing("InUse", f"Waiting to delete {self} until {listed(leaving)} has gone.", ANY_DELETION)

    def _contents(self, row: Json) -> Iterator[tuple[str, bool]]:
        """Each thing that the organization holds, and whether it is about to go by itself."""
        # Later AWX has no applications, and behind a gateway they may not be the controller's.
        applications = ["applications"] if self.reader.awx.server.has("applications") else []
        for endpoint in (*_CONTENTS, *applications) if row["id"] else ():
            # Before AWX is read: a resource that has gone by then has deleted its object by then.
            doomed = self._doomed(endpoint)
            for item in self.reader.awx.list(f"{endpoint}/", {"organization": row["id"]}):
                goes = item.get("pending_deletion") or (item["id"], item["created"]) in doomed
                is_left_over = endpoint == "teams" and self.has_gateway and not at_gateway(self.reader, endpoint, item)
                yield f'{noun(endpoint)} "{item["name"]}"', bool(goes or is_left_over)
        if self.has_gateway:
            yield from self._contents_beyond_controller(row["gateway"])

    def _contents_beyond_controller(self, original: Json) -> Iterator[tuple[str, bool]]:
        awx, place = self.reader.awx, {"organization": original["id"]}
        # A team's resource that is still waiting for the controller has the gateway's `created` in its status.
        doomed = self._doomed("teams")
        for team in awx.list(f"{GATEWAY}teams/", place):
            copy = at_controller(self.reader, "teams", team)
            if not copy or copy["summary_fields"]["organization"]["name"] != original["name"]:
                yield f'team "{team["name"]}"', (None, team["created"]) in doomed
        if awx.server.has(f"{GATEWAY}applications"):
            for application in awx.list(f"{GATEWAY}applications/", place):
                yield f'application "{application["name"]}"', False
        if awx.server.has_eda:
            yield from ((what, False) for what in eda_contents(awx, original))

    def _doomed(self, endpoint: str) -> set[tuple[int | None, str | None]]:
        """The objects that go when their resources do."""
        try:
            documents = self.cluster.documents(KIND_NAMES[endpoint]) if endpoint in KIND_NAMES else []
        except PartlyHidden as partly:
            # What the hidden resources manage then counts as staying, which keeps the organization.
            documents = partly.visible
        return {
            (status.get("id"), status.get("created"))
            for document in documents
            if (status := document.get("status") or {}).get("claim")
            and (document["spec"].get("deletion_policy") == "Delete" or declared_state(document) == "absent")
        }


AWX_OBJECT = Organization
