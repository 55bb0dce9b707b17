"""A role on one object, as teams and users are granted it."""

from ..shapes import Field, NameOrId, Rule, Struct, Text

# The field that names the object, and where AWX lists such objects.
TARGETS = {
    "job_template": "job_templates",
    "workflow_job_template": "workflow_job_templates",
    "project": "projects",
    "inventory": "inventories",
    "credential": "credentials",
    "instance_group": "instance_groups",
    "notification_template": "notification_templates",
    "execution_environment": "execution_environments",
    "team": "teams",
    "organization": "organizations",
}
GRANT = Struct(
    Field("role", Text(), "Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`."),
    Field(
        "role_definition", Text(), "In place of `role`: the name of a role definition. A global one takes no object."
    ),
    *(
        Field(target, NameOrId(), f"The {target.replace('_', ' ')} that the role is on.")
        for target in TARGETS
        if target != "organization"
    ),
    Field("organization", NameOrId(), "The organization that the role is on, or that the other object is in."),
    rules=[Rule("has(self.role) != has(self.role_definition)", "give either role or role_definition")],
)


def content_type(target: str) -> str:
    """What the role API calls this sort of object."""
    return f"{'shared' if target in ('team', 'organization') else 'awx'}.{target.replace('_', '')}"
