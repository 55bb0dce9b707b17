"""The roles of a team or a user."""

from ...api.objects.grants import TARGETS
from ...documents import Json, quoted
from ...problems import invalid_spec
from ..awx_object import AwxObject
from ..plan import Plan
from ..records import Relinking
from ..roles.spared import is_own_login, is_spared


def plan_grants(awx_object: AwxObject, plan: Plan, *, exclusive: bool) -> None:
    """Unless `exclusive`, or the spec says so, only the roles that the spec once had are revoked."""
    values = awx_object.values
    prunes = bool(values.get("exclusive")) or (exclusive and "roles" in values)
    if not (prunes or "roles" in values or "roles" in plan.before):
        return
    grants = enumerate(values.get("roles", []))
    wanted = sorted({_role_id(awx_object, grant, f"spec.roles[{index}]") for index, grant in grants})
    if "roles" in values:
        plan.managed["roles"] = {str(number): {} for number in wanted}
    ours = {*wanted, *map(int, plan.before.get("roles", {}))}
    row, now = plan.row, []
    if row:
        prunes = prunes and not is_own_login(awx_object, row)

        def is_surplus(role: Json) -> bool:
            target, number = (role["summary_fields"].get(key) for key in ("resource_type", "resource_id"))
            name = role["name"].lower()
            return prunes and target in TARGETS and not is_spared(awx_object, row, target, number, name)

        def read() -> list[int]:
            roles = awx_object.reader.awx.list(f"{awx_object.endpoint}/{row['id']}/roles/")
            return sorted(role["id"] for role in roles if role["id"] in ours or is_surplus(role))

        now = awx_object.reader.detail(awx_object.endpoint, row, "all_roles" if prunes else "roles", wanted, read)
    plan.writes += Relinking.between(("roles",), "roles", now, wanted).writes("roles", awx_object.endpoint, plan.record)


def _role_id(awx_object: AwxObject, grant: Json, where: str) -> int:
    targets = [target for target in TARGETS if target in grant]
    if not targets or len(set(targets) - {"organization"}) > 1:
        raise invalid_spec(f"{where} must name one object, in one of {quoted(TARGETS)}.")
    target = targets[0]
    place = {"organization": grant["organization"]} if len(targets) > 1 else {}
    row = awx_object.resolver.find(TARGETS[target], {"name": grant[target], **place}, f"{where}.{target}")
    roles = {name.removesuffix("_role"): role["id"] for name, role in row["summary_fields"]["object_roles"].items()}
    role = grant["role"].lower().replace(" ", "_").removesuffix("_role")
    if role not in roles:
        raise invalid_spec(f"{where}.role must be one of {quoted(sorted(roles))}, the roles on a {target}.")
    if (awx_object.endpoint, target, role) == ("users", "team", "member"):
        raise invalid_spec(
            f"{where} would compete with the team's own list. Put the user in the AnsibleTeam's `members`."
        )
    return int(roles[role])
