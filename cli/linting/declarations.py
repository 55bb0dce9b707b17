"""The resources whose specs can be read, and which of them a name means."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from belfry.api.kind import Kind
from belfry.api.objects import ENDPOINTS, KIND_NAMES
from belfry.api.shapes import Id
from belfry.awx.naming import bare_name
from belfry.documents import Json
from belfry.objects.reading.declared import declared_name

from ..kubectl_yaml import FieldPath
from ..manifests import Manifest

TEMPLATES = ("job_templates", "workflow_job_templates")


@dataclass(eq=False)
class Declared:
    """`spec` is in its normal form."""

    manifest: Manifest
    kind: Kind
    spec: Json

    @property
    def namespace(self) -> str:
        return str(self.manifest.document["metadata"]["namespace"])

    @property
    def name(self) -> str:
        return str(self.manifest.document["metadata"]["name"])

    @property
    def object_name(self) -> str:
        return declared_name(self.manifest.document)

    def __str__(self) -> str:
        return f'{self.kind.name} "{self.name}"'

    def nodes(self) -> Iterator[tuple[FieldPath, Json]]:
        for index, node in enumerate(self.spec.get("workflow_nodes", [])):
            if node.get("state") != "absent":
                yield ("spec", "workflow_nodes", index), node.get("related", {}) | node


class Declarations:
    """Only resources with one connection Secret are known to speak of one AWX."""

    def __init__(self, resources: list[Declared]) -> None:
        self.resources = resources
        self.objects = [each for each in resources if each.kind.name in ENDPOINTS]
        self._named: dict[tuple[str, ...], list[Declared]] = defaultdict(list)
        for each in self.objects:
            if each.spec["state"] != "absent":
                self._named[each.namespace, each.spec["connection_secret"], each.kind.name, each.object_name] += [each]

    def meant(self, asker: Declared, spec: Json, endpoints: tuple[str, ...], reference: Json) -> Declared | None:
        """The one resource that declares what `spec`, which is the asker's or a run's in it, refers to."""
        typed = reference["name"]
        if isinstance(typed, Id):
            return None
        in_name = bare_name(f"{typed.rpartition('++')[2]}++") if "++" in typed else None
        organization = reference.get("organization") or in_name or spec.get("organization")
        found = [
            each
            for endpoint in endpoints
            if reference.get("type", endpoint[:-1]) == endpoint[:-1]
            for each in self._named.get(
                (asker.namespace, spec["connection_secret"], KIND_NAMES[endpoint], bare_name(typed)), []
            )
            if not organization or self.organization_of(each) in (organization, None)
        ]
        return found[0] if len(found) == 1 else None

    def project_of(self, template: Declared) -> Declared | None:
        typed = template.spec.get("project")
        return self.meant(template, template.spec, ("projects",), {"name": typed}) if typed else None

    def organization_of(self, resource: Declared) -> str | None:
        """A job template is in its project's."""
        organization: str | None = (self.project_of(resource) or resource).spec.get("organization")
        return organization or resource.spec.get("organization")
