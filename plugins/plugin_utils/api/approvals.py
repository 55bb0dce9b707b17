"""AnsibleApproval, and what a run's status says of its approvals."""

from .common import COMMON_STATUS, MESSAGE_COLUMN, READY_COLUMN, REASON_COLUMN
from .kind import Column, Kind
from .shapes import Field, Integer, ListOf, Rule, Struct, Text

APPROVE, DENY = "Approve", "Deny"
MAX_DECISIONS = 100

_ID = Field("id", Integer(0, 2**53), "The approval's id in AWX.")
_NAME = Field("name", Text(), "The approval's name in the workflow.")

PENDING_APPROVALS = Field(
    "approvals",
    ListOf(
        Struct(
            _ID,
            _NAME,
            Field("url", Text(), "Its page in AWX."),
            Field("expires", Text(), "When it times out. Absent if it never does."),
        )
    ),
    "The approvals that the workflow waits for, also in nested workflows. An AnsibleApproval decides one.",
)
DECISIONS = Field(
    "decisions",
    ListOf(
        Struct(
            _ID,
            _NAME,
            Field("result", Text(), "Approved, Denied or TimedOut."),
            Field("by", Text(), "The Kubernetes user who signed an AnsibleApproval for it. Absent if nobody did."),
            Field("comment", Text(), "That AnsibleApproval's comment."),
            Field("awxUser", Text(), "The user whom AWX has on record as having decided."),
        ),
        MAX_DECISIONS,
    ),
    f"The workflow's last {MAX_DECISIONS} approvals that were decided or timed out.",
)

ANSIBLE_APPROVAL = Kind(
    "AnsibleApproval",
    "Approves or denies one approval that a run's workflow waits for, in the name of the user who creates it.",
    short_name="awxapproval",
    immutable=True,
    spec=Struct(
        Field("run", Text(max_length=253), "The name of a run of any kind in this namespace.", required=True),
        Field("approval", Integer(1, 2**53), "An `id` from that run's `status.approvals`.", required=True),
        Field("decision", Text(APPROVE, DENY), "The answer.", required=True),
        Field("by", Text(max_length=1024), "Your own username, as `kubectl auth whoami` shows it.", required=True),
        Field("comment", Text(max_length=1000), "A note for the record, such as the number of a change."),
        rules=[Rule("!has(self.run) || size(self.run) > 0", "run must name a run")],
    ),
    status=(
        *(field for field in COMMON_STATUS if field.name not in ("id", "url")),
        Field("runUid", Text(), "The UID of the run that was waiting for the approval."),
        Field("sentAt", Text(), "When the decision was sent. Absent if AWX has surely not taken it."),
        Field("awxUser", Text(), "The AWX user in whose name it was sent."),
    ),
    columns=(
        Column("Run", ".spec.run"),
        Column("Approval", ".spec.approval", "integer"),
        Column("Decision", ".spec.decision"),
        Column("By", ".spec.by"),
        READY_COLUMN,
        REASON_COLUMN,
        MESSAGE_COLUMN,
    ),
)
