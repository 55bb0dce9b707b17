"""Endpoints that the simulator serves although no recording shows them, by reason."""


def _under(parents, names):
    return [f"{parent}/N/{name}/" for parent in parents.split() for name in names.split()]


def _at(paths):
    return [f"{path}/" for path in paths.split()]


_NOTIFIED = "notification_templates_started notification_templates_success notification_templates_error"

UNRECORDED = {
    "held to a real AWX by tests/unit/objects/test_role_api_facts.py": [
        *_at("role_definitions role_user_assignments role_team_assignments"),
        *_at("role_definitions/N role_user_assignments/N role_team_assignments/N"),
    ],
    "held to a real AWX by tests/unit/objects/test_webhook_secrets.py": [
        *_under("job_templates workflow_job_templates", "webhook_key"),
    ],
    "held to a real AWX by tests/unit/objects/test_applications.py": _at("applications/N"),
    "held to a real AWX by the scenario `safety`": [
        *_under("inventories", "script"),
        *_under("jobs", "create_schedule"),
    ],
    "another way to reach records whose form is recorded": [
        *_at("activity_stream activity_stream/N inventory_updates project_updates job_host_summaries/N roles roles/N"),
        *_at("workflow_approvals workflow_job_nodes workflow_job_nodes/N"),
        *_under("credential_types", "credentials"),
        *_under("credentials", "input_sources"),
        *_under("groups", "all_hosts"),
        *_under("hosts", "groups"),
        *_under("inventories", "ad_hoc_commands inventory_sources job_templates root_groups"),
        *_under("inventory_sources", "groups hosts inventory_updates"),
        *_under("job_templates", "jobs slice_workflow_jobs"),
        *_under("organizations", "credentials execution_environments inventories job_templates projects teams"),
        *_under("organizations", "notification_templates workflow_job_templates"),
        *_under("users", "admin_of_organizations organizations personal_tokens teams tokens"),
        *_under("workflow_job_templates", "workflow_jobs"),
        *_under("credentials instance_groups inventories job_templates organizations projects teams", "object_roles"),
        *_under("workflow_job_templates", "object_roles"),
    ],
    "served by the same code as a recorded endpoint under another kind": [
        *_under("ad_hoc_commands inventory_updates project_updates", "cancel"),
        *_under("inventory_updates", "events stdout"),
        *_under("project_updates", "events"),
        *_under("inventories", "instance_groups labels"),
        *_under("inventory_sources organizations projects workflow_job_templates", _NOTIFIED),
        *_under("organizations workflow_job_templates", "notification_templates_approvals"),
        *_under("inventory_sources projects workflow_job_templates", "schedules"),
        *_under("organizations", "admins"),
        *_under("roles", "teams"),
        *_under("schedules workflow_job_template_nodes", "credentials instance_groups labels"),
        *_under("workflow_job_template_nodes", "always_nodes"),
        *_under("workflow_job_templates workflow_jobs", "labels"),
        *_under("credential_input_sources credential_types execution_environments groups hosts", "activity_stream"),
        *_under("instance_groups instances inventories inventory_sources job_templates labels", "activity_stream"),
        *_under("notification_templates organizations projects schedules teams users", "activity_stream"),
        *_under("applications workflow_job_template_nodes workflow_job_templates", "activity_stream"),
    ],
    "needed by awx.awx modules that were not recorded": [
        *_at("instances instances/N receptor_addresses receptor_addresses/N settings/all"),
        *_under("instances", "instance_groups receptor_addresses"),
        *_under("instance_groups", "instances"),
        *_under("credentials execution_environments inventories job_templates notification_templates", "copy"),
        *_under("projects workflow_job_templates", "copy"),
    ],
    "only repeats a recorded field": [*_at("config"), *_under("groups hosts inventories", "variable_data")],
}
