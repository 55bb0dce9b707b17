"""AnsibleModuleCall."""

from ...problems import invalid_spec
from ..common import COMMON_SPEC, COMMON_STATUS, MESSAGE_COLUMN, READY_COLUMN, REASON_COLUMN
from ..kind import Column, Kind
from ..shapes import Field, FreeForm, Integer, Struct, Text
from .fields import FromSecret
from .kind import HANDLED_NUDGE

# Left out: what reads local files (license, import, export), what exists to hand back a secret (token, subscriptions),
# and the launches that AnsibleJob, AnsibleWorkflow and AnsibleAdHocCommand do with more care.
ALLOWED_MODULES = (
    *("ad_hoc_command_cancel", "application", "bulk_host_create", "bulk_host_delete", "bulk_job_launch", "credential"),
    *("credential_input_source", "credential_type", "execution_environment", "group", "host", "instance"),
    *("instance_group", "inventory", "inventory_source", "inventory_source_update", "job_cancel", "job_list"),
    *("job_template", "label", "notification_template", "organization", "project", "project_update", "role"),
    *("role_definition", "role_team_assignment", "role_user_assignment", "schedule", "settings", "team", "user"),
    *("workflow_job_template", "workflow_job_template_node"),
)
# It would let anyone with `edit` approve. The schema takes the name, so that the refusal can say what to use instead.
_APPROVING_MODULE = "workflow_approval"


class ModuleName(Text):
    def schema(self) -> dict[str, object]:
        names = sorted([*self.choices, _APPROVING_MODULE])
        return {"type": "string", "enum": [*names, *(f"awx.awx.{name}" for name in names)]}

    def read(self, value: object, where: str) -> str:
        name = value.removeprefix("awx.awx.") if isinstance(value, str) else value
        if name == _APPROVING_MODULE:
            raise invalid_spec(f"{where} may not be {name}, which records no approver. Create an AnsibleApproval.")
        return super().read(name, where)


MODULE_CALL = Kind(
    "AnsibleModuleCall",
    "Calls one awx.awx module, once for each generation of the resource.",
    short_name="awxcall",
    spec=Struct(
        Field("module", ModuleName(*ALLOWED_MODULES), "The module, with or without `awx.awx.`.", required=True),
        Field("args", FreeForm(), "Its arguments, without those of the connection."),
        FromSecret("args_from", "Arguments to take from Secrets. `inputs.password` sets a key in a map.", each=True),
        *COMMON_SPEC,
    ),
    status=(
        *COMMON_STATUS,
        Field("calledGeneration", Integer(0, 2**53), "The last generation for which the module was started."),
        Field("result", FreeForm(), "What the module said of `changed`, `id`, `name`, `status` and `count`."),
        Field("retry", FreeForm(), "When a call that could not reach AWX is tried again."),
        HANDLED_NUDGE,
    ),
    columns=(Column("Module", ".spec.module"), READY_COLUMN, REASON_COLUMN, MESSAGE_COLUMN),
)
