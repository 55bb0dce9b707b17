"""The objects that the entries declare: each once, in its organization, with the entries that belong inside it."""

from collections import defaultdict

from belfry.api.objects import name_field
from belfry.awx.naming import noun

from .collection import TYPES
from .entries import Entry
from .findings import Findings, Refusal
from .references import TEMPLATE_TYPES, References
from .values import Map
from .variables import are_rivals, rivalry

# By endpoint: the field that names the object which an entry belongs inside, and that object's endpoint.
PARENTS = {
    "inventory_sources": ("inventory", "inventories"),
    "hosts": ("inventory", "inventories"),
    "groups": ("inventory", "inventories"),
    "credential_input_sources": ("target_credential", "credentials"),
    "authenticator_maps": ("authenticator", "authenticators"),
}
NAMELESS = ("settings", "gateway_settings", "roles", "role_assignments", "bulk_hosts")
# Beside the name and the organization, these tell one object from another.
_QUALIFIERS = {
    "credentials": ("credential_type", "user"),
    "schedules": ("unified_job_template",),
    **{endpoint: (field,) for endpoint, (field, _) in PARENTS.items()},
}
_WITHOUT_HOME = ("organizations", "users", "credential_types", "instances", "instance_groups")


def name_of(endpoint: str, entry: Entry) -> str:
    return entry.name_of("input_field_name" if endpoint == "credential_input_sources" else name_field(endpoint))


def title_of(endpoint: str, entry: Entry) -> str:
    return f'{noun(endpoint)} "{name_of(endpoint, entry)}"'


class Declared:
    def __init__(self, entries: dict[str, list[Entry]], findings: Findings) -> None:
        self.entries = entries
        self.references = References()
        self.homes: dict[Entry, str] = {}
        self.children: dict[Entry, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        self._findings = findings
        self._unnest()
        # The collection's order, in which an object's organization follows from those before it.
        for endpoint in (endpoint for endpoint in TYPES if endpoint not in NAMELESS):
            entries[endpoint] = self._merged(endpoint)
        for endpoint in PARENTS:
            self._nest(endpoint)
        self._drop_inherited_inventories()

    def _drop_inherited_inventories(self) -> None:
        """`awx export` gives a schedule that names no inventory the one of its template."""
        inventories = {
            (sort, each.name_of("name"), self.homes[each]): each.values.get("inventory")
            for endpoint, sort in TEMPLATE_TYPES.items()
            for each in self.entries[endpoint]
        }
        for schedule in (each for each in self.entries["schedules"] if each.is_exported):
            template = schedule.values.get("unified_job_template")
            sort = str(template.get("type")) if isinstance(template, dict) else ""
            inherited = inventories.get((sort, schedule.name_of("unified_job_template"), self.homes[schedule]))
            if sort == "inventory_source" or schedule.values.get("inventory") == inherited:
                schedule.drop("inventory")

    def _unnest(self) -> None:
        """An export has hosts, groups and schedules inside their objects, and a bulk entry has hosts."""
        nested = [(source, "hosts") for source in ("inventories", "bulk_hosts")] + [("inventories", "groups")]
        nested += [(source, "schedules") for source in ("projects", "inventory_sources")]
        nested += [(source, "schedules") for source in ("job_templates", "workflow_job_templates")]
        for source, endpoint in nested:
            for parent in (each for each in self.entries[source] if each.is_exported or source == "bulk_hosts"):
                with self._findings.converting(f"the {endpoint} here"):
                    # The module for bulk hosts sends them as they are.
                    sort = TYPES[source if source == "bulk_hosts" else endpoint]
                    for child in parent.take_entries(endpoint, sort):
                        if source == "bulk_hosts":
                            child.values["inventory"] = parent.values.get("inventory")
                        # A project's are only references to those in the export's own list.
                        if endpoint != "schedules" or "rrule" in child.values:
                            self.entries[endpoint].append(child)

    def _merged(self, endpoint: str) -> list[Entry]:
        """The collection applies both entries for one object, so the later one's fields win."""
        merged: dict[tuple[str, ...], Entry] = {}
        for entry in self.entries[endpoint]:
            with self._findings.converting(f"a {noun(endpoint)}"):
                if not (name := name_of(endpoint, entry)):
                    raise Refusal(entry.place, "It has no name.")
                home = self._home_of(endpoint, entry)
                key = (name, home, *map(entry.name_of, _QUALIFIERS.get(endpoint, ())))
                if key in merged:
                    self._merge(merged[key], entry, title_of(endpoint, entry))
                else:
                    merged[key], self.homes[entry] = entry, home
                    if entry.values.get("state") != "absent":
                        self.references.declare(endpoint, entry.name_of("new_name") or name, home)
        return list(merged.values())

    def _merge(self, first: Entry, later: Entry, title: str) -> None:
        for key, value in later.values.items():
            old, new = first.place_of(key), later.place_of(key)
            if first.values.get(key, value) != value:
                if are_rivals(old, new):
                    self._findings.errors.append((new, rivalry(f"The {key} of {title}", old)))
                else:
                    self._findings.notes.append((old, f"The {key} of {title} is not used, because {new} replaces it."))
            first.put(key, value, new)

    def _home_of(self, endpoint: str, entry: Entry) -> str:
        if endpoint in _WITHOUT_HOME or endpoint == "authenticator_maps":
            return ""
        field, parents = {
            **PARENTS,
            "job_templates": ("project", "projects"),
            "schedules": ("unified_job_template", "unified_job_templates"),
        }.get(endpoint, ("", ""))
        reference = entry.values.get(field)
        return entry.name_of("organization") or (self.references.organization_of(parents, reference) if field else "")

    def _nest(self, endpoint: str) -> None:
        field, parent_endpoint = PARENTS[endpoint]
        parents = defaultdict(list)
        for parent in self.entries[parent_endpoint]:
            parents[parent.name_of("new_name") or name_of(parent_endpoint, parent)].append(parent)
        for entry in self.entries[endpoint]:
            with self._findings.converting(title_of(endpoint, entry)):
                name, home = entry.name_of(field), self.homes[entry]
                if entry.values.get("state") == "absent":
                    raise Refusal(entry.place_of("state"), "A manifest cannot have it as absent. Delete it in AWX.")
                found = [each for each in parents[name] if not home or self.homes[each] in (home, "")]
                if not found and name and parent_endpoint == "inventories":
                    found = [self._inventory_for(entry, name, home)]
                    parents[name] += found
                if len(found) != 1:
                    count = "more than one" if found else "no"
                    raise Refusal(entry.place, f'The files declare {count} {noun(parent_endpoint)} "{name}" for it.')
                self.children[found[0]][endpoint].append(entry)

    def _inventory_for(self, child: Entry, name: str, home: str) -> Entry:
        given = Map(child.place)
        given.update(name=name, organization=home)
        inventory = Entry(given, TYPES["inventories"], self._findings)
        self.entries["inventories"].append(inventory)
        self.homes[inventory] = home
        self._findings.notes.append(
            (child.place, f'Inventory "{name}" is not in the files. It gets a manifest for this.')
        )
        return inventory
