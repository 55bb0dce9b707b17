"""One declared object: which record in AWX it is, and what would make that record match.

This class serves a kind whose fields say everything. The files in kinds/ extend it for the others.
"""

from importlib import import_module

from ...api.objects import KIND_NAMES, object_kind
from ...api.objects.kind import ObjectKind
from ...awx.naming import noun, organization_of
from ...conditions import Outcome, condition_in
from ...documents import Json, quoted
from ...kube.resource import Resource
from ...problems import PermanentError, TransientError, invalid_spec
from ..plan import RECORD, Change, Path, Plan, Write
from ..reading.awx_reader import AwxReader
from ..reading.cluster_cache import ClusterCache
from ..reading.declared import declared_name, first_unready, previous_names
from ..secrets.digests import SecretDigests
from ..secrets.fields import fill_secrets
from ..secrets.references import SecretValue
from .records import Comparer, Difference
from .references import Missing, Resolver

_NEEDED_BY_JOBS = ("inventories", "projects", "credentials", "job_templates", "workflow_job_templates")


class AwxObject:
    # Whether the record's `modified` moves only when someone edits it, who may then have replaced a secret.
    modified_means_edited = False
    # Whether people replace its secrets in AWX as they please, so that one which is there may be newer than the spec's.
    has_personal_secrets = False
    # The fields that say which object is meant.
    identifying: tuple[str, ...] = ("organization", "state")
    # Whether a half-made one could be used, so that it has a working name until it is whole.
    is_built_as_draft = False
    # Whether a job on it needs the objects that it names, so that it becomes Ready only after their resources.
    waits_for_references = False

    def __init__(self, resource: Resource, reader: AwxReader, cluster: ClusterCache, digests: SecretDigests) -> None:
        self.resource = resource
        self.kind: ObjectKind = object_kind(resource.kind)
        self.endpoint = self.kind.endpoint
        self.reader = reader
        self.cluster = cluster
        self.digests = digests
        self.resolver = Resolver(reader, self._unready)
        self.comparer = Comparer(reader, self.resolver, digests)
        self.name = declared_name(resource.document)
        self.values = self.kind.spec.read_only(resource.spec, "spec", *self.identifying)
        self.resolver.home = self.values.get("organization")
        self.resolver.is_edited = self.is_edited and resource.reason != "AmbiguousReference"
        # Beside the name, the ids that identify the record. `locate` finds them.
        self.scope: Json = {}
        # By their place in the spec, the values that come from Secrets.
        self.secret_values: dict[Path, SecretValue] = {}
        # What the spec's author should know, although it stops nothing.
        self.warnings: list[str] = []
        # The kind's own status fields. They are stored before the first write, for whoever has to go on.
        self.findings: Json = {}
        self.may_write = False

    @classmethod
    def of(cls, resource: Resource, reader: AwxReader, cluster: ClusterCache, digests: SecretDigests) -> "AwxObject":
        behaviour = object_kind(resource.kind).behaviour
        own: type[AwxObject] = import_module(f"..kinds.{behaviour}", __package__).AWX_OBJECT if behaviour else cls
        return own(resource, reader, cluster, digests)

    def __str__(self) -> str:
        return f'{noun(self.endpoint)} "{self.name}"'

    @property
    def state(self) -> str:
        return str(self.values["state"])

    @property
    def was_in_sync(self) -> bool:
        """Whether the resource has been Ready with the spec that it has now."""
        status = self.resource.status
        is_ready = condition_in(status, "Ready").get("status") == "True"
        return is_ready and status.get("observedGeneration") == self.resource.generation

    @property
    def is_edited(self) -> bool:
        return bool(self.resource.status.get("appliedGeneration") != self.resource.generation)

    @property
    def draft_name(self) -> str:
        return f"belfry-draft-{self.resource.uid}"

    def is_draft(self, row: Json | None) -> bool:
        return row is not None and row.get("name") == self.draft_name

    def tracked_row(self) -> Json | None:
        """The record that the resource owned when last seen or was creating, whatever the spec calls it now."""
        status = self.resource.status
        rows = []
        if status.get("claim") and status.get("id"):
            row = self.reader.by_id(self.endpoint, status["id"])
            rows = [row] if row and row.get("created") == status.get("created") else []
        elif (creating := status.get("creating")) and creating["host"] == self.reader.awx.connection.host:
            named = self.reader.named(self.endpoint, creating["name"])
            rows = [row for row in named if self.is_in_scope(row, creating["scope"])]
        if not rows and self.is_built_as_draft and status.get("claim"):
            rows = self.reader.named(self.endpoint, self.draft_name)
        return next((row for row in rows if not self.is_leaving(row)), None)

    def locate(self, tracked: Json | None) -> Json | None:
        """The record that has the declared name, in the declared place."""
        self.scope = self.find_scope(tracked)
        self.resolver.organization = self.resolver.organization or self.scope.get("organization")
        if tracked and self._is_identified(tracked):
            return tracked
        rows = [row for row in self.reader.named(self.endpoint, self.name) if self._is_identified(row)]
        if len(rows) > 1:
            raise PermanentError(
                "AmbiguousObject",
                f"AWX has more than one {self} (ids {', '.join(str(row['id']) for row in rows)}). "
                "Delete or rename all but one there.",
            )
        if rows and self.is_leaving(rows[0]) and self.state != "absent":
            raise TransientError("StillDeleting", f"Waiting for AWX to finish deleting an earlier {self}.")
        return rows[0] if rows and not self.is_leaving(rows[0]) else None

    def locate_renamed(self) -> list[Json]:
        """The records in the declared place that still have an earlier name of the object. Call `locate` first."""
        names = previous_names(self.resource.document)
        rows = (row for name in names for row in self.reader.named(self.endpoint, name))
        return [row for row in rows if self.is_in_scope(row, self.scope) and not self.is_leaving(row)]

    def find_scope(self, tracked: Json | None) -> Json:
        return {"organization": self.find_organization(tracked)} if self.kind.in_organization else {}

    def find_organization(self, tracked: Json | None) -> int | None:
        if self.values.get("organization"):
            return int(self.resolver.find("organizations", self.values["organization"], "spec.organization")["id"])
        if tracked:
            return tracked.get("organization")
        named = (
            self.reader.named(self.endpoint, name) for name in (self.name, *previous_names(self.resource.document))
        )
        if self.is_without_organization(next(filter(None, named), [])):
            return None
        organizations = self.reader.some("organizations")
        if len(organizations) > 1:
            raise PermanentError(
                "OrganizationRequired",
                f"AWX has several organizations, among them {quoted(row['name'] for row in organizations[:2])}. "
                "Name one in spec.organization.",
            )
        if not organizations:
            raise Missing("OrganizationNotFound", "Waiting, because this user sees no organization in AWX.", "")
        return int(organizations[0]["id"])

    def is_without_organization(self, namesakes: list[Json]) -> bool:
        return bool(namesakes) and not any(map(organization_of, namesakes))

    def is_leaving(self, row: Json) -> bool:
        return bool(row.get("pending_deletion"))

    def read_spec(self) -> None:
        """Reads every field, where until now only the identifying ones were."""
        self.values = self.kind.spec.read(self.resource.spec, "spec") | {self.kind.name_field: self.name}

    def prepare(self) -> None:
        """Brings `values` into the form of AWX's own fields."""
        fill_secrets(self.kind.spec.fields, self.values, self.read_secret)

    def read_secret(self, name: str, key: str, path: Path) -> str:
        text = self.digests.take(self.cluster.secret(self.resource.namespace, name), key)
        self.secret_values[path] = SecretValue(name, key, text)
        return text

    def plan(self, row: Json | None, before: Json) -> Plan:
        plan = Plan(row, before)
        self.resolver.note_links(self.endpoint, self.kind.spec.fields, row)
        difference = self.compare_record(plan)
        plan.managed = difference.managed
        if plan.obstacle:
            return plan
        for relinking in difference.relinkings:
            plan.writes += relinking.writes("attach", self.endpoint, plan.record)
        self.plan_parts(plan)
        if row is None:
            self.plan_creation(plan, difference)
        else:
            if self.is_draft(row):
                difference.drop("name")
            self._plan_update(plan, row, difference)
        if self.is_draft(row) or (plan.first_name == self.draft_name and len(plan.writes) > 1):
            naming = Change(("name",), self.draft_name, self.name)
            plan.writes.append(Write("name", "PATCH", self.endpoint, plan.record, "", {"name": self.name}, [naming]))
        return plan

    def plan_creation(self, plan: Plan, difference: Difference) -> None:
        for field in self._beyond_module(difference):
            if difference.body[field]:
                plan.writes.append(self.patching("patch", plan, difference.drop(field)))
        if self.is_built_as_draft and plan.writes:
            difference.add(("name",), self.draft_name)
        plan.first_name = difference.body[self.kind.name_field]
        body, changes = difference.body, difference.changes
        plan.writes.append(Write("save", "POST", self.endpoint, None, "", body, changes, RECORD, origin=(), current={}))

    def patching(self, step: str, plan: Plan, difference: Difference) -> Write:
        return Write(step, "PATCH", self.endpoint, plan.record, "", difference.body, difference.changes, origin=())

    def _plan_update(self, plan: Plan, row: Json, difference: Difference) -> None:
        """Always one request, so that no job runs with half of an edit."""
        if not difference.body:
            return
        # If AWX refuses a survey, the template must not have been changed to rely on it. So that goes first.
        has_new_survey = any(write.step == "survey" and write.body for write in plan.writes)
        write = self.patching("patch", plan, difference)
        if not (has_new_survey or self._beyond_module(difference)):
            write.step, write.current = "save", self.fields_for_module(row)
        plan.writes.append(write)

    def _beyond_module(self, difference: Difference) -> list[str]:
        """The modules leave out most empty values, and turn variables into JSON, which loses their comments.

        They also drop the fields that AWX 24.6.1 lacks.
        """
        later = [field.name for field in self.kind.spec.fields if field.feature]
        return [
            field
            for field, value in difference.body.items()
            if value in (None, "", {}, [])
            or field in later
            or getattr(self.values.get(field), "text", None) is not None
        ]

    def fields_for_module(self, row: Json) -> Json:
        return {field: row[field] for field in (self.kind.name_field, *self.kind.module_needs)}

    def compare_record(self, plan: Plan) -> Difference:
        difference = self.comparer.compare(self.endpoint, self.kind.spec.fields, self.values, plan.row, plan.before)
        for field, number in self.scope.items():
            if (plan.row or {}).get(field) != number:
                difference.add((field,), number)
        return difference

    def plan_parts(self, plan: Plan) -> None:
        """Adds what AWX keeps outside the object's own record."""

    def check_needs(self) -> None:
        """The schema asks for these too, but not of a resource that was stored before it."""
        if lacking := [need for need in self.kind.needs if not self.values.get(need)]:
            raise invalid_spec(f"spec.{lacking[0]} is required to create {self}.")

    def repair_event(self, plan: Plan, fields: str) -> tuple[str, str]:
        """The reason and the message for writes that no edit of the spec called for."""
        return "DriftRepaired", f"Set back what was changed in AWX: {fields}."

    def removal(self, row: Json) -> Write | None:
        gone = Change(("state",), "present", "absent")
        return Write("delete", "DELETE", self.endpoint, row["id"], changes=[gone], current=self.fields_for_module(row))

    def removals(self, row: Json) -> list[Write]:
        """For a kind that takes more than one request to remove."""
        return [removal] if (removal := self.removal(row)) else []

    def check_removable(self, row: Json) -> None:
        """Raises a Problem if the object has to stay, for now or for good."""

    def observe(self, row: Json) -> None:
        """When nothing is going to be written: adds to `findings` what else status tells of the record."""

    def settle(self, row: Json) -> Json:
        """After a write: gives AWX a moment for the work that it started, and returns the record as it then is."""
        return row

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        """What keeps a record that matches its spec from being Ready."""
        return None

    def check_references_ready(self) -> None:
        for endpoint, name in sorted(self.resolver.found) if self.waits_for_references else ():
            if endpoint in _NEEDED_BY_JOBS and (declaration := self._unready(endpoint, name)):
                raise Missing("DependencyNotReady", f"Waiting for {declaration} in this namespace to be Ready.", name)

    def link(self, row: Json) -> str:
        return self.reader.awx.link(
            *(page.format(id=row.get("id"), type=self.page_type(row)) for page in self.kind.pages)
        )

    def page_type(self, row: Json) -> str:
        return ""

    def is_in_scope(self, row: Json, scope: Json) -> bool:
        """None and 0 both stand for no object, since status cannot hold a null."""
        return all((row.get(field) or 0) == (number or 0) for field, number in scope.items())

    def check_adoptable(self, row: Json) -> None:
        """Raises a Problem if a record of the declared name, which the resource has not had, may be another's."""

    def _is_identified(self, row: Json) -> bool:
        return self.is_in_scope(row, self.scope) and row[self.kind.name_field] == self.name

    def _unready(self, endpoint: str, name: str) -> str | None:
        endpoints = ("job_templates", "workflow_job_templates") if endpoint == "unified_job_templates" else (endpoint,)
        kinds = (KIND_NAMES[each] for each in endpoints if each in KIND_NAMES)
        documents = (each for kind in kinds for each in self.cluster.declarers(self.resource.namespace, kind, name))
        return first_unready((each for each in documents if each["metadata"]["uid"] != self.resource.uid), name)
