"""AnsibleOrganization."""

from ..kind import Column
from ..shapes import Field, FreeForm, Integer, ListOf, Rule, Struct, Text
from .fields import Attribute, Link, Links
from .kind import DESCRIPTION, INSTANCE_GROUPS, POLICY, ObjectKind, notifications

MAX_UNMANAGED = 200
_UNMANAGED = Struct(
    Field("kind", Text(), "The kind of resource that could declare it."),
    Field("name", Text(), "Its name in AWX."),
    Field("id", Integer(0, 2**53), "Its id in AWX."),
    Field("deleteAfter", Text(), "With `unmanaged: Delete`: the time after which it is deleted."),
    Field("kept", Text(), "With `unmanaged: Delete`: why it is not deleted, although `prune` covers it."),
)
_PRUNABLE = Text(
    *("JobTemplate", "WorkflowTemplate", "AnsibleSchedule", "AnsibleProject", "AnsibleInventory", "AnsibleCredential"),
    *("AnsibleTeam", "AnsibleNotificationTemplate", "AnsibleExecutionEnvironment"),
)
_PRUNE = Struct(
    Field("kinds", ListOf(_PRUNABLE, 20), "The kinds of object that may be deleted.", required=True),
    Field("after_seconds", Integer(1), "How long an object must be undeclared, without a break.", default=86400),
    Field("max_objects", Integer(1), "If more objects than this are undeclared, none is deleted.", default=10),
    Field("keep", ListOf(Text(max_length=512), 200), "Names that are never deleted. `*` stands for any text."),
    rules=[Rule("size(self.kinds) > 0", "kinds must name at least one kind")],
)

KIND = ObjectKind(
    "AnsibleOrganization",
    "An organization. It is deleted from AWX only when it is empty.",
    endpoint="organizations",
    order=20,
    short_name="awxorg",
    module="organization",
    pages=("organizations/{id}/details", "access/organizations/{id}/details"),
    behaviour="organization",
    status=[
        Field(
            "unmanaged", ListOf(_UNMANAGED, MAX_UNMANAGED), f"The first {MAX_UNMANAGED} objects that nobody declares."
        ),
        Field("unmanagedCount", Integer(), "How many objects in it no resource declares."),
        Field("prune", FreeForm(), "What `unmanaged: Delete` has seen and announced so far."),
    ],
    rules=[
        Rule(
            "!has(self.unmanaged) || self.unmanaged != 'Delete' || has(self.prune)",
            "unmanaged: Delete needs prune.kinds",
        )
    ],
    columns=[Column("Unmanaged", ".status.unmanagedCount", "integer", wide=True)],
    fields=[
        DESCRIPTION,
        Attribute("max_hosts", Integer(), "How many hosts it may manage; 0 for any number.", 0),
        Link("default_environment", "execution_environments", "The execution environment of jobs that name none."),
        Links("galaxy_credentials", "credentials", "The Galaxy servers to install from, in order.", ordered=True),
        INSTANCE_GROUPS,
        POLICY,
        *notifications("approvals"),
        Field(
            "unmanaged",
            Text("Ignore", "Report", "Delete"),
            "`Report` lists in status what is in it that no resource declares. `Delete` also acts on `prune`.",
        ),
        Field("prune", _PRUNE, "What `unmanaged: Delete` deletes, and when."),
    ],
)
