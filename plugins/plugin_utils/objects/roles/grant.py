"""A role that someone has or should have, in the same terms on every server."""

from typing import NamedTuple

from ...api.objects.grants import TARGETS
from .built_in import BUILT_IN, GLOBAL


class Holder(NamedTuple):
    """A user or a team. Here and in a Grant, an id is the controller's, or stands for a record yet to be created."""

    endpoint: str
    id: int | str

    @property
    def field(self) -> str:
        return self.endpoint.removesuffix("s")

    @property
    def assignments(self) -> str:
        return f"role_{self.field}_assignments"


class Grant(NamedTuple):
    """`role` is a built-in role's name, or else a definition's id, with its service in front."""

    holder: Holder
    target: str
    number: int | str
    role: str

    @property
    def key(self) -> str:
        """How status records it, beside its holder."""
        return f"{self.target}/{self.number}/{self.role}"

    @property
    def is_built_in(self) -> bool:
        return self.role in BUILT_IN[self.target]

    @property
    def is_team_membership(self) -> bool:
        return (self.holder.endpoint, self.target, self.role) == ("users", "team", "member")

    @property
    def is_auditor(self) -> bool:
        return (self.target, self.role) == (GLOBAL, "auditor")

    @property
    def is_shared(self) -> bool:
        """Whether a platform gateway keeps it for all its services. The controller then has at most a copy."""
        is_membership = self.target in ("team", "organization") and self.role in ("admin", "member")
        return self.holder.endpoint == "users" and (is_membership or self.is_auditor)

    @property
    def target_endpoint(self) -> str:
        return TARGETS[self.target]


class Assignment(NamedTuple):
    """A role that AWX has in force. `grant` names it as a built-in role if it can, and `by_definition` never does."""

    grant: Grant
    by_definition: Grant
    # For people, the name of its definition and of its object.
    role_name: str
    object_name: str
    # Its record. A server without the role API has none.
    endpoint: str = ""
    id: int = 0
    # Set if it gives nothing in the controller, as with a role of Event-Driven Ansible on an organization, or if the
    # gateway cannot be asked what it is.
    is_foreign: bool = False

    @property
    def grants(self) -> set[Grant]:
        return {self.grant, self.by_definition}
