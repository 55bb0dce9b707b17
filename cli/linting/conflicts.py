"""Two resources that declare one object, of which the operator would serve only the older."""

from collections.abc import Iterator

from belfry.api.objects import object_kind
from belfry.api.objects.fields import FromSecret, KeyedMap
from belfry.api.objects.kind import ObjectKind
from belfry.awx.naming import noun
from belfry.objects.planning.behaviour import behaviour_of
from belfry.objects.planning.policy import wants_to_own

from ..kubectl_yaml import FieldPath
from ..manifests import Manifest
from ..schema_faults import Fault
from .declarations import Declarations, Declared


def conflicts(declarations: Declarations) -> Iterator[tuple[Manifest, Fault]]:
    first: dict[tuple[str, ...], Declared] = {}
    for resource in (each for each in declarations.objects if wants_to_own(each.manifest.document)):
        kind = object_kind(resource.kind.name)
        connection = resource.namespace, resource.spec["connection_secret"]
        for what, scope, path in _claims(resource, kind, declarations):
            other = first.setdefault((*connection, kind.name, what, scope), resource)
            if other is not resource:
                text = f"{other}, at {other.manifest.place}, declares {what} too. Only one can manage it. Remove one."
                yield resource.manifest, Fault("Conflict", text, path)
                if kind.name_field in kind.fields:
                    break


def _claims(resource: Declared, kind: ObjectKind, declarations: Declarations) -> Iterator[tuple[str, str, FieldPath]]:
    """Each thing that it manages, what tells that from its namesakes, and where the spec names it."""
    if kind.name_field in kind.fields:
        identity = behaviour_of(kind).identity
        fields = (name for name in identity.fields if not name.endswith("state"))
        scope = {name: resource.spec.get(name) or None for name in fields}
        if organization := declarations.organization_of(resource):
            scope = {name: value for name, value in scope.items() if name != "project"} | {"organization": organization}
        is_unique = identity.has_unique_names and resource.spec.get("state") != "absent"
        what = f'{noun(kind.endpoint)} "{resource.object_name}"'
        yield what, repr(scope), ("spec", kind.name_field)
        if is_unique:
            yield what, "", ("spec", kind.name_field)
        return
    # A kind without a name shares one document in AWX, key by key.
    for field in kind.fields.values():
        if isinstance(field, KeyedMap | FromSecret):
            holder = field.into[0] if isinstance(field, FromSecret) else field.name
            yield from ((f"{holder}.{key}", "", ("spec", field.name, key)) for key in resource.spec.get(field.name, {}))
