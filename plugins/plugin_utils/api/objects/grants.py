"""A role on one object, as teams and users are granted it."""

from ..shapes import Field, NameOrId, Struct, Text

# The field that names the object, and where AWX lists such objects.
TARGETS = {
    "job_template": "job_templates",
    "workflow_job_template": "workflow_job_templates",
    "project": "projects",
    "inventory": "inventories",
    "credential": "credentials",
    "instance_group": "instance_groups",
    "team": "teams",
    "organization": "organizations",
}
GRANT = Struct(
    Field("role", Text(), "Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.", required=True),
    *(
        Field(target, NameOrId(), f"The {target.replace('_', ' ')} that the role is on.")
        for target in TARGETS
        if target != "organization"
    ),
    Field("organization", NameOrId(), "The organization that the role is on, or that the other object is in."),
)
