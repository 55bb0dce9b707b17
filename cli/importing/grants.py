"""Roles, as role bindings. Like the collection, a binding adds to the roles that a user or a team has."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from belfry.api.objects.grants import TARGETS
from belfry.api.objects.role_bindings import MAX_HOLDERS
from belfry.documents import Json
from belfry.objects.roles.built_in import AUDITOR_NAMES, BUILT_IN

from .entries import Entry, name_in
from .findings import Place, Refusal
from .specs import Specs

# The keys under which an entry of `controller_roles` names each sort of object.
_KEYS = {
    "job_template": ("job_template", "job_templates"),
    "workflow_job_template": ("workflow", "workflows", "workflow_job_template", "workflow_job_templates"),
    "project": ("project", "projects"),
    "inventory": ("inventory", "inventories"),
    "credential": ("credential", "credentials"),
    "instance_group": ("instance_group", "instance_groups"),
    "team": ("target_team", "target_teams"),
    "organization": ("organization", "organizations"),
}
# Where AWX's name for a role, as an export has it, is not the role's key.
_EXPORTED_ROLES = {"ad_hoc": "adhoc", "approve": "approval"}
_GLOBAL_ROLES = ("System Administrator", *AUDITOR_NAMES)


class Role(NamedTuple):
    """`field` is `role` or `role_definition`."""

    field: str
    name: str
    target: str = ""
    object: Any = ""
    organization: str = ""


class Grants:
    def __init__(self, specs: Specs, definitions: dict[str, str]) -> None:
        """`definitions` has the content type of each role definition in the files."""
        self._specs = specs
        self._references = specs.references
        self._definitions = definitions
        self._holders: dict[Role, dict[str, dict[Any, None]]] = {}
        self._places: dict[Role, Place] = {}

    def add_roles(self, entry: Entry) -> None:
        """For an entry of `controller_roles`."""
        self._check(entry)
        within = entry.take("lookup_organization")

        def listed(*keys: str) -> list[Any]:
            # A single name may have a comma in it.
            items = [
                each for key in keys for each in (entry.take_list(key) if key.endswith("s") else [entry.take(key)])
            ]
            return [each for each in items if each is not None]

        def placed(item: Any) -> Any:
            return {"name": item, "organization": within} if within and not isinstance(item, dict) else item

        roles = entry.take_list("roles") or listed("role")
        entry.take("role")
        users, teams = listed("user", "users"), list(map(placed, listed("team", "teams")))
        objects = [(target, placed(item)) for target, keys in _KEYS.items() for item in listed(*keys)]
        if not (roles and objects and (users or teams)):
            raise Refusal(entry.place, "It needs a role, a user or a team, and an object.")
        for role in roles:
            for target, item in objects:
                with self._specs.findings.converting("a role"):
                    self._add(self._built_in(str(role), target, item, entry.place), users, teams, entry.place)
        self._specs.finish(entry, (), "a role")

    def add_assignment(self, entry: Entry) -> None:
        """For an entry of the gateway's role assignments."""
        self._check(entry)
        name = str(entry.take("role_definition", ""))
        users, teams = ([entry.take(key)] if key in entry.values else [] for key in ("user", "team"))
        objects = [each for key in ("object_ids", "assignment_objects") for each in entry.take_list(key)]
        objects += [entry.take("object_id")] if "object_id" in entry.values else []
        names = [name_in(each) for each in (*users, *teams, *objects)]
        if any(key.endswith("ansible_id") for key in entry.values) or any(str(n or 0).isdecimal() for n in names):
            raise Refusal(entry.place, "It goes by the gateway's ids, which are not the controller's. Write names.")
        target = self._target_of(name)
        if not (name and names) or bool(target) != bool(objects):
            raise Refusal(entry.place, "It needs a user or a team, and a role definition that fits its objects.")
        for item in objects or [None]:
            self._add(self._role("role_definition", name, target, item), users, teams, entry.place)
        self._specs.finish(entry, (), "a role")

    def add_held(self, holder: Entry, endpoint: str) -> None:
        """For the roles that an exported user or team has, and the organizations of a user at the gateway."""
        who = {"name": holder.name_of("username" if endpoint == "users" else "name")}
        users, teams = (
            ([who], []) if endpoint == "users" else ([], [who | {"organization": holder.name_of("organization")}])
        )
        for organization in holder.take_list("organizations"):
            self._add(self._built_in("member", "organization", organization, holder.place), users, teams, holder.place)
        for role in holder.take_list("roles"):
            place = getattr(role, "place", holder.place)
            with self._specs.findings.converting(f'a role of "{who["name"]}"'):
                item = role.get("content_object") if isinstance(role, dict) else None
                if isinstance(item, dict):
                    self._add(
                        self._built_in(str(role.get("name")), str(item.get("type")), item, place), users, teams, place
                    )
                elif name_in(role) not in _GLOBAL_ROLES:
                    raise Refusal(place, "It does not say which object it is on.")

    def bindings(self) -> Iterator[tuple[Role, Place, Json]]:
        for role, holders in self._holders.items():
            spec: Json = {role.field: role.name} | ({role.target: role.object} if role.target else {})
            spec |= {"organization": role.organization} if role.organization else {}
            everyone = [(field, name) for field, names in holders.items() for name in names]
            for start in range(0, len(everyone), MAX_HOLDERS):
                part: Json = {}
                for field, name in everyone[start : start + MAX_HOLDERS]:
                    part.setdefault(field, []).append(name)
                yield role, self._places[role], part | spec

    def _check(self, entry: Entry) -> None:
        if entry.take("state") == "absent":
            raise Refusal(entry.place, "It revokes a role, and a role binding revokes only what it has granted.")
        self._specs.is_public(entry, "name", entry.values, "a role")

    def _built_in(self, name: str, target: str, item: Any, place: Place) -> Role:
        key = name.lower().replace(" ", "_").removesuffix("_role")
        key = _EXPORTED_ROLES.get(key, key)
        if target not in TARGETS or key not in BUILT_IN[target]:
            raise Refusal(place, f'There is no role "{name}" on a {target.replace("_", " ")}.')
        return self._role("role", key, target, item)

    def _role(self, field: str, name: str, target: str, item: Any) -> Role:
        if not target:
            return Role(field, name)
        is_placed = target not in ("organization", "instance_group")
        home = self._references.organization_of(TARGETS[target], item) if is_placed else ""
        return Role(
            field,
            name,
            target,
            self._references.as_text(TARGETS[target], item if is_placed else name_in(item), home),
            home,
        )

    def _target_of(self, definition: str) -> str:
        """AWX's own definitions begin with what they are for, as "JobTemplate Execute" does."""
        model = self._definitions.get(definition, definition.removeprefix("Controller ").partition(" ")[0])
        model = model.rpartition(".")[2].lower().replace("_", "")
        return next((target for target in TARGETS if target.replace("_", "") == model), "")

    def _add(self, role: Role, users: list[Any], teams: list[Any], place: Place) -> None:
        if not all(isinstance(name, str | int) for name in (role.object, *map(name_in, (*users, *teams)))):
            raise Refusal(place, "It has a list where one name belongs. For several, use the plural, such as `users`.")
        self._places.setdefault(role, place)
        holders = self._holders.setdefault(role, {"users": {}, "teams": {}})
        holders["users"] |= dict.fromkeys(map(name_in, users))
        holders["teams"] |= dict.fromkeys(self._references.as_text("teams", team, "") for team in teams)
