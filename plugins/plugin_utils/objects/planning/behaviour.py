"""What a kind decides for itself. This class serves a kind whose fields say everything, and kinds/ extends it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from ...api.objects import object_kind
from ...api.objects.kind import ObjectKind
from ...awx.naming import noun
from ...conditions import Outcome
from ...documents import Json
from ...kube.resource import Resource
from ...problems import Problem
from ..plan import Found, Plan
from ..reading.awx_reader import AwxReader
from ..reading.cluster_cache import ClusterCache
from ..reading.declared import declared_name
from ..secrets.digests import SecretDigests
from ..secrets.fields import SpecSecrets, fill_secrets
from .awx_object import AwxObject
from .identity import Identity
from .records import Comparer, Difference
from .references import Resolver, unready_declarer
from .saving import deleting, plan_record


class Spec(NamedTuple):
    """A spec's values in the form of AWX's own fields."""

    values: Json
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Observation:
    """What is so of a record, beside how it differs from the spec."""

    # What keeps it from being Ready.
    hindrance: Outcome | Problem | None = None
    findings: Json = field(default_factory=dict)
    warnings: Sequence[str] = ()
    # The names of the objects whose arrival in AWX would help.
    awaited: Sequence[str] = ()


class Behaviour:
    """Each method takes values and returns one, or raises a Problem. None writes, and none asks whether it may.

    One instance serves every object of its kind, so it keeps no state. The methods are in the order of their use.
    """

    identity = Identity()
    # Whether the record's `modified` moves only when someone edits it, who may then have replaced a secret.
    modified_means_edited = False
    # Whether people replace its secrets in AWX as they please, so that one which is there may be newer than the spec's.
    has_personal_secrets = False
    # Whether a job on it needs the objects that it names, so that it becomes Ready only after their resources.
    waits_for_references = False

    def prepare(self, awx_object: AwxObject) -> Spec:
        """The values from Secrets are already in place."""
        return Spec(awx_object.values)

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        """The writes for every difference between the spec and AWX."""
        difference = self.compare(awx_object, found)
        parts = self.plan_parts(awx_object, found)
        return plan_record(awx_object, found, difference, parts, as_draft=self.identity.is_built_as_draft)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        """How the object's own record differs."""
        fields, row = awx_object.kind.spec.fields, found.row
        difference = awx_object.comparer.compare(awx_object.endpoint, fields, awx_object.values, row, found.before)
        for name, number in found.scope.items():
            if (row or {}).get(name) != number:
                difference.add((name,), number)
        return difference

    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        """For what AWX keeps outside the object's own record."""
        return Plan()

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """Adds what only an object that Belfry manages needs: checks that the writes are safe, and syncs."""
        return plan

    def plan_removal(self, awx_object: AwxObject, found: Found, row: Json) -> Plan:
        return Plan(found, [deleting(awx_object, row)])

    def for_removing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """As `for_writing`, for the plan of a removal."""
        return plan

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        """Raises a Problem if the object has to stay, for now or for good."""

    def repair_event(self, awx_object: AwxObject, plan: Plan, fields: str) -> tuple[str, str]:
        """The reason and the message for writes that no edit of the spec called for."""
        return "DriftRepaired", f"Set back what was changed in {awx_object.place}: {fields}."

    def observe(self, awx_object: AwxObject, row: Json) -> Observation:
        """When nothing is going to be written: what else status tells of the record, whether it differs or not."""
        return Observation()

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        """For a record that matches its spec. After a write, it may give AWX a moment for the work that began."""
        return Observation()


@cache
def behaviour_of(kind: ObjectKind) -> Behaviour:
    if not kind.behaviour:
        return Behaviour()
    own: Behaviour = import_module(f"..kinds.{kind.behaviour}", __package__).BEHAVIOUR
    return own


def declare(resource: Resource, reader: AwxReader, cluster: ClusterCache, digests: SecretDigests) -> AwxObject:
    """It reads only the identifying fields, so that a fault in another keeps no object from being deleted."""
    kind, name = object_kind(resource.kind), declared_name(resource.document)
    identity = behaviour_of(kind).identity
    values = kind.spec.read_only(resource.spec, "spec", *identity.fields)
    resolver = Resolver(reader, partial(unready_declarer, cluster, resource))
    awx_object = AwxObject(
        resource=resource,
        kind=kind,
        endpoint=kind.endpoint,
        name=name,
        description=f'{noun(kind.endpoint)} "{name}"',
        state=str(values["state"]),
        values=values,
        reader=reader,
        cluster=cluster,
        digests=digests,
        secrets=SpecSecrets(partial(cluster.secret, resource.namespace), digests),
        resolver=resolver,
        comparer=Comparer(reader, resolver, digests),
    )
    resolver.home = values.get("organization")
    resolver.is_edited = awx_object.is_edited and resource.reason != "AmbiguousReference"
    return identity.on_server(awx_object)


def with_whole_spec(awx_object: AwxObject) -> AwxObject:
    kind = awx_object.kind
    values = kind.spec.read(awx_object.resource.spec, "spec") | {kind.name_field: awx_object.name}
    return replace(awx_object, values=values)


def prepared_spec(awx_object: AwxObject) -> Spec:
    """For an object that `with_whole_spec` has just made, whose values it uses up."""
    fill_secrets(awx_object.kind.spec.fields, awx_object.values, awx_object.secrets.read)
    return behaviour_of(awx_object.kind).prepare(awx_object)
