"""Roles on single objects. Those on organizations are not simulated, and a team's roles are stored only."""

from ..protocol import Json, invalid
from .built_in import MODELS
from .state import Eda

ASSIGNMENTS = {"role_user_assignments": "user", "role_team_assignments": "team"}
_TABLES = {f"eda.{model}": table for table, (model, _) in MODELS.items()}


def may(eda: Eda, user: Json, verb: str, table: str, row: Json) -> bool:
    if user["is_superuser"] or (
        verb == "view" and (user["is_auditor"] or table in ("credential-types", "role_definitions"))
    ):
        return True
    if table == "rulebooks":
        table, row = "projects", {"id": row["project_id"]}
    if table not in MODELS:
        return False
    model = MODELS[table][0]
    held = eda.all("role_user_assignments", user=user["id"], content_type=f"eda.{model}", object_id=str(row["id"]))
    definitions = (eda.tables["role_definitions"][each["role_definition"]] for each in held)
    return any(f"eda.{verb}_{model}" in each["permissions"] for each in definitions)


def assign(eda: Eda, table: str, sent: Json) -> Json:
    """A repeat is answered as the first request was."""
    holder = ASSIGNMENTS[table]
    if not (definition := eda.get("role_definitions", sent.get("role_definition"))):
        raise invalid("role_definition", "There is no such definition.")
    if not eda.get(f"{holder}s", sent.get(holder)):
        raise invalid(holder, f"There is no such {holder}.")
    if not (target := eda.get(_TABLES[definition["content_type"]], int(sent.get("object_id") or 0))):
        raise invalid("object_id", "There is no such object.")
    fields = {holder: sent[holder], "role_definition": definition["id"], "object_id": str(target["id"])}
    summary = {"content_object": {"id": target["id"], "name": target["name"]}}
    known = eda.all(table, **fields)
    return (
        known[0] if known else eda.add(table, **fields, content_type=definition["content_type"], summary_fields=summary)
    )


def forget_roles_on(eda: Eda, table: str, row: Json) -> None:
    for assignments in ASSIGNMENTS:
        for each in eda.all(assignments, content_type=f"eda.{MODELS[table][0]}", object_id=str(row["id"])):
            eda.remove(assignments, each)
