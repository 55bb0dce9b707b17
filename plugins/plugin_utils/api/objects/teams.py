"""AnsibleTeam."""

from ..shapes import Field, ListOf
from .fields import References
from .grants import GRANT
from .kind import DESCRIPTION, ORGANIZATION, ObjectKind

KIND = ObjectKind(
    "AnsibleTeam",
    "A team, with its members and the roles that they get through it.",
    endpoint="teams",
    order=150,
    short_name="awxteam",
    module="team",
    module_needs=["organization"],
    pages=("teams/{id}/details", "access/teams/{id}/details"),
    behaviour="team",
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Field(
            "members",
            References(),
            "All its members, by username. Any other leaves, unless an AnsibleRoleBinding has it.",
        ),
        Field("roles", ListOf(GRANT), "All its roles. Any other is revoked, unless an AnsibleRoleBinding has it."),
    ],
)
