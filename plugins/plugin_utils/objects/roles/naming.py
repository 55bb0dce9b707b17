"""Finding the role and the object that a spec names."""

from ...api.objects.grants import EDA_TARGETS, TARGETS
from ...documents import Json, quoted
from ...problems import invalid_spec
from ..planning.references import Missing, Resolver, spelling_hint
from .built_in import AUDITOR_NAMES, BUILT_IN, GLOBAL, built_in_role, is_awxs_own
from .grant import Grant, Holder
from .holdings import TARGET_OF, Holdings

_NO_DEFINITIONS = "Name a built-in role in `role` instead."


def find_role(
    holdings: Holdings, resolver: Resolver, entry: Json, where: str, holder: Holder | None = None
) -> tuple[str, int, str]:
    """The target, the object's id and the role, as a Grant has them. `entry` has the fields of GRANT."""
    if bool(entry.get("role")) == bool(entry.get("role_definition")):
        raise invalid_spec(f"{where} must have either `role` or `role_definition`.")
    targets = [target for target in TARGETS if target in entry]
    if len(set(targets) - {"organization"}) > 1 or (entry.get("role") and not targets):
        raise invalid_spec(f"{where} must name one object, in one of {quoted(TARGETS)}.")
    target, number = targets[0] if targets else GLOBAL, 0
    if target in EDA_TARGETS:
        holdings.server.require_eda()
        holdings.heed([target])
    if entry.get("role"):
        role = _built_in(entry["role"], target, where)
    else:
        role = _defined(holdings, entry["role_definition"], target, where)
    if target:
        place = {"organization": entry["organization"]} if len(targets) > 1 else {}

        def is_held(row: Json) -> bool:
            return holder is not None and is_in_force(holdings, Grant(holder, target, row["id"], role))

        row = resolver.find(TARGETS[target], {"name": entry[target], **place}, f"{where}.{target}", is_held)
        number = holdings.note(TARGETS[target], row)
    return target, number, role


def is_in_force(holdings: Holdings, grant: Grant) -> bool:
    return any(grant in assignment.grants for assignment in holdings.of(grant.holder))


def _built_in(typed: str, target: str, where: str) -> str:
    role = typed.lower().replace(" ", "_").removesuffix("_role")
    if role not in BUILT_IN[target]:
        raise invalid_spec(
            f"{where}.role must be one of {quoted(sorted(BUILT_IN[target]))}, the roles on a {target}. "
            "The name of a role definition goes in `role_definition`."
        )
    return role


def _defined(holdings: Holdings, name: str, target: str, where: str) -> str:
    holdings.server.require("role_definitions", "role definitions", instead=_NO_DEFINITIONS)
    # Servers differ in what they call the auditor, and a manifest should suit them all.
    found = (holdings.find_definition(each, target) for each in (AUDITOR_NAMES if name in AUDITOR_NAMES else [name]))
    service, definition = next((each for each in found if each[1]), ("", None))
    if definition is None:
        known = holdings.definitions(holdings.role_service(name, target)).values()
        raise Missing(
            "RoleDefinitionNotFound",
            f'Waiting, because role definition "{name}" does not exist in AWX. '
            f"Create it, or correct {where}.role_definition.",
            name,
            spelling_hint("role_definitions", name, (row["name"] for row in known)),
        )
    meant = TARGET_OF.get(definition["content_type"])
    if meant is None:
        raise invalid_spec(
            f'Role definition "{name}" is for {definition["content_type"]}, which Belfry does not manage.'
        )
    if meant != target:
        needs = f"must name the object in `{meant}`" if meant else "must name no object"
        raise invalid_spec(
            f'Role definition "{name}" is {f"for a {meant}" if meant else "global"}, so {where} {needs}.'
        )
    return (is_awxs_own(definition) and built_in_role(target, definition)) or f"{service}{definition['id']}"
