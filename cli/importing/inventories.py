"""The hosts, groups and sources of an inventory, which the collection lists apart and a manifest has inside."""

from belfry.api.objects.inventories import CONSTRUCTED, GROUP, HOST, SOURCE
from belfry.api.shapes import Struct
from belfry.documents import Json
from belfry.objects.kinds.strays import IMPORTED_MARK

from .entries import Entry, name_in
from .findings import Refusal
from .specs import Specs


def parts_of(inventory: Json, children: dict[str, list[Entry]], specs: Specs, title: str, home: str) -> Json:
    """`children` are by endpoint."""
    spec: Json = {}
    sources = children.get("inventory_sources", [])
    if inventory.get("kind") == "constructed":
        # AWX makes this inventory's one source, and computes its hosts and groups.
        for source in sources:
            spec |= specs.fields(CONSTRUCTED, source, title, home)
    if inventory.get("kind"):
        return spec
    for field, struct, endpoint in (("hosts", HOST, "hosts"), ("groups", GROUP, "groups")):
        spec[field] = [_part(struct, entry, specs, field[:-1], title, home) for entry in children.get(endpoint, [])]
    spec["sources"] = [_part(SOURCE, entry, specs, "source", title, home) for entry in sources]
    if sources:
        _leave_to_sources(spec)
    return {field: parts for field, parts in spec.items() if parts}


def _part(struct: Struct, entry: Entry, specs: Specs, noun: str, inventory_title: str, home: str) -> Json:
    title = f'{noun} "{entry.name_of("name")}" of {inventory_title}'
    entry.drop("inventory", "organization", "state")
    if struct is SOURCE and "source" not in entry.values:
        if "source_project" not in entry.values:
            raise Refusal(entry.place, f"The {title} needs `source`.")
        entry.values["source"] = "scm"
    part = specs.fields(struct.fields, entry, title, home)
    for relation in ("hosts", "children") if struct is GROUP else ():
        if members := entry.take_list(relation):
            part[relation] = [str(name_in(member)) for member in members]
    if struct is HOST and entry.is_exported:
        entry.take("groups")  # Each group lists its hosts too.
    specs.finish(entry, struct.fields, title)
    return part


def _leave_to_sources(spec: Json) -> None:
    """What a source imports is declared only where a group that people made has it as a member."""
    for field in ("hosts", "groups"):
        spec[field] = [part for part in spec[field] if part.get("description") != IMPORTED_MARK]
    for field, relation in (("hosts", "hosts"), ("groups", "children")):
        declared = {part["name"] for part in spec[field]}
        members = dict.fromkeys(name for group in spec["groups"] for name in group.get(relation, []))
        spec[field] += [{"name": name, "imported": True} for name in members if name not in declared]
