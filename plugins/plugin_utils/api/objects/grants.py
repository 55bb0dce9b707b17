"""A role on one object, as teams and users are granted it."""

from ..shapes import Field, NameOrId, Rule, Struct, Text

# By the field that names an object of Event-Driven Ansible: its list, its model in the role API, and its name in words.
EDA_TARGETS = {
    "rulebook_activation": ("eda/activations", "activation", "rulebook activation"),
    "event_stream": ("eda/event_streams", "eventstream", "event stream"),
    "decision_environment": ("eda/decision_environments", "decisionenvironment", "decision environment"),
    "eda_project": ("eda/projects", "project", "project of Event-Driven Ansible"),
    "eda_credential": ("eda/credentials", "edacredential", "credential of Event-Driven Ansible"),
}
_WORDS = {target: words for target, (_, _, words) in EDA_TARGETS.items()}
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
    **{target: endpoint for target, (endpoint, _, _) in EDA_TARGETS.items()},
    "team": "teams",
    "organization": "organizations",
}
GRANT = Struct(
    Field("role", Text(), "Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`."),
    Field(
        "role_definition", Text(), "In place of `role`: the name of a role definition. A global one takes no object."
    ),
    *(
        Field(target, NameOrId(), f"The {_WORDS.get(target, target.replace('_', ' '))} that the role is on.")
        for target in TARGETS
        if target != "organization"
    ),
    Field("organization", NameOrId(), "The organization that the role is on, or that the other object is in."),
    rules=[Rule("has(self.role) != has(self.role_definition)", "give either role or role_definition")],
)


def content_type(target: str) -> str:
    """What the role API calls this sort of object."""
    if target in EDA_TARGETS:
        return f"eda.{EDA_TARGETS[target][1]}"
    return f"{'shared' if target in ('team', 'organization') else 'awx'}.{target.replace('_', '')}"
