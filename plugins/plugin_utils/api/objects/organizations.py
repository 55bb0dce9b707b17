"""AnsibleOrganization."""

from ..kind import Column
from ..shapes import Field, Integer, ListOf, Struct, Text
from .fields import Attribute, Link, Links
from .kind import DESCRIPTION, INSTANCE_GROUPS, POLICY, ObjectKind, notifications

MAX_UNMANAGED = 200
_UNMANAGED = Struct(
    Field("kind", Text(), "The kind of resource that could declare it."),
    Field("name", Text(), "Its name in AWX."),
    Field("id", Integer(0, 2**53), "Its id in AWX."),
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
            "unmanaged", Text("Ignore", "Report"), "`Report` lists in status what is in it that no resource declares."
        ),
    ],
)
