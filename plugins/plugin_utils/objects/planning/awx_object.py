"""One declared object, as a value that planning takes."""

from dataclasses import dataclass

from ...api.objects.kind import ObjectKind
from ...awx.naming import place_of
from ...conditions import condition_in
from ...documents import Json
from ...kube.resource import Resource
from ..reading.awx_reader import AwxReader
from ..reading.cluster_cache import ClusterCache
from ..secrets.digests import SecretDigests
from ..secrets.fields import SpecSecrets
from .records import Comparer
from .references import Resolver


@dataclass(frozen=True)
class AwxObject:
    """What a resource declares, with the means to look up what that names. `behaviour.declare` makes one."""

    resource: Resource
    kind: ObjectKind
    # Its list on this server, with the service in front.
    endpoint: str
    name: str
    # What messages call it, such as `job template "Patch web"`.
    description: str
    state: str
    # The spec. It has only the identifying fields at first, and is in AWX's form by the time that a kind plans.
    values: Json
    reader: AwxReader
    cluster: ClusterCache
    digests: SecretDigests
    secrets: SpecSecrets
    resolver: Resolver
    comparer: Comparer
    # Whether a fault that was there before an upgrade is left as it is, so that the upgrade writes nothing.
    keeps_inherited_faults: bool = False

    def __str__(self) -> str:
        return self.description

    @property
    def place(self) -> str:
        return place_of(self.endpoint)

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
