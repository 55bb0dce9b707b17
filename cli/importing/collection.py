"""The types of infra.aap_configuration: what their variables are called, and what their roles do to an entry."""

from collections.abc import Mapping
from typing import Any, NamedTuple

_PREFIXES = ("tower", "controller", "aap", "gateway")
_EDA = ("eda",)


class Type(NamedTuple):
    """`stems` follow a prefix in the names of its variables, and `exported` is its list in `awx export`.

    Each of `aliases` names a field and its spellings, the one that wins first. `defaults` are sent for what an entry
    leaves out. Of `unsent_if_false` the role drops a 0 or false, and of `sent_if_empty` it sends an empty text.
    `steering` keys say nothing about the object. Most tell the role how to work.
    """

    stems: tuple[str, ...]
    exported: str = ""
    aliases: Mapping[str, tuple[str, ...]] = {}
    defaults: Mapping[str, Any] = {}
    unsent_if_false: tuple[str, ...] = ()
    sent_if_empty: tuple[str, ...] = ()
    steering: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = _PREFIXES

    @property
    def variables(self) -> list[str]:
        return [f"{prefix}_{stem}" for prefix in self.prefixes for stem in self.stems]


_TEMPLATE_ALIASES = {
    "ask_tags_on_launch": ("ask_tags", "ask_tags_on_launch"),
    "ask_skip_tags_on_launch": ("ask_skip_tags", "ask_skip_tags_on_launch"),
    "survey_spec": ("survey_spec", "survey"),
}
_PROMPTED_NUMBERS = ("forks", "job_slice_count", "timeout", "verbosity")

# By AWX's endpoint.
TYPES = {
    "settings": Type(("settings",), prefixes=("tower", "controller")),
    "gateway_settings": Type(("settings",), prefixes=("aap", "gateway")),
    "organizations": Type(
        ("organizations",),
        "organizations",
        {"default_environment": ("default_environment", "execution_environment")},
        unsent_if_false=("max_hosts",),
        # An export lists what is in the organization under these.
        steering=("execution_environments", "notification_templates"),
    ),
    "labels": Type(("labels",)),
    "users": Type(
        ("user_accounts", "users"),
        "users",
        {
            "username": ("user", "username"),
            "new_name": ("new_username",),
            "first_name": ("firstname", "first_name"),
            "last_name": ("lastname", "last_name"),
            "is_superuser": ("is_superuser", "superuser"),
            "is_system_auditor": ("is_auditor", "is_system_auditor", "is_platform_auditor", "auditor"),
        },
    ),
    "teams": Type(("teams",), "teams"),
    "credential_types": Type(("credential_types",), "credential_types", defaults={"kind": "cloud"}),
    "credentials": Type(("credentials",), "credentials"),
    "credential_input_sources": Type(("credential_input_sources",)),
    "execution_environments": Type(("execution_environments",), "execution_environments", defaults={"pull": "missing"}),
    "instances": Type(("instances",), unsent_if_false=("enabled", "managed_by_policy", "capacity_adjustment")),
    "instance_groups": Type(("instance_groups",)),
    "notification_templates": Type(("notifications", "notification_templates"), "notification_templates"),
    "applications": Type(
        ("applications",), "applications", defaults={"authorization_grant_type": "password", "client_type": "public"}
    ),
    "projects": Type(
        ("projects",),
        "projects",
        {"credential": ("credential", "scm_credential"), "timeout": ("job_timeout", "timeout")},
        {"scm_type": "manual"},
        sent_if_empty=("scm_branch",),
        steering=("wait", "update_project", "update", "interval"),
    ),
    "inventories": Type(("inventories",), "inventory"),
    "inventory_sources": Type(
        ("inventory_sources",), "inventory_sources", unsent_if_false=("verbosity",), steering=("wait", "interval")
    ),
    "hosts": Type(("hosts",), unsent_if_false=("enabled",)),
    "bulk_hosts": Type(("bulk_hosts",)),
    "groups": Type(
        ("groups",), steering=("preserve_existing_hosts", "preserve_existing_children", "preserve_existing_groups")
    ),
    "job_templates": Type(
        ("templates", "job_templates"),
        "job_templates",
        _TEMPLATE_ALIASES,
        {"job_type": "run"},
        unsent_if_false=("job_slice_count",),
        sent_if_empty=("limit",),
    ),
    "workflow_job_templates": Type(
        ("workflows", "workflow_job_templates"),
        "workflow_job_templates",
        _TEMPLATE_ALIASES | {"workflow_nodes": ("simplified_workflow_nodes", "workflow_nodes", "schema")},
        steering=("destroy_current_nodes", "destroy_current_schema"),
    ),
    "schedules": Type(("schedules",), "schedules", unsent_if_false=_PROMPTED_NUMBERS),
    "eda/credentials": Type(("credentials",), prefixes=_EDA),
    "eda/projects": Type(("projects",), "", {"url": ("url", "scm_url")}, steering=("sync", "wait"), prefixes=_EDA),
    "eda/decision_environments": Type(("decision_environments",), prefixes=_EDA),
    "eda/event_streams": Type(
        ("event_streams",),
        aliases={"credential": ("credential_name",), "additional_data_headers": ("headers",)},
        steering=("event_stream_type",),
        prefixes=_EDA,
    ),
    "eda/activations": Type(
        ("rulebook_activations",),
        aliases={"credentials": ("eda_credentials",)},
        steering=("swap_single_source", "restart"),
        prefixes=_EDA,
    ),
    "roles": Type(("roles", "rbac")),
    "role_definitions": Type(("role_definitions",)),
    "role_assignments": Type(("role_user_assignments", "role_team_assignments")),
    "authenticators": Type(("authenticators",), steering=("slug",)),
    "authenticator_maps": Type(("authenticator_maps",)),
}
NODE = Type((), unsent_if_false=_PROMPTED_NUMBERS, steering=("workflow", "workflow_job_template", "organization"))

# The roles turn `{  {` into `{{` in these fields.
WITH_SPLIT_BRACES = ("injectors", "variables", "source_vars", "messages")

_ACTIONS = ("launch_jobs", "workflow_launch_jobs", "bulk_launch_jobs", "ad_hoc_commands", "cancel_jobs")
_GATEWAY_PARTS = ("http_ports", "routes", "services", "service_clusters", "service_keys", "service_nodes")
# By how their variables begin: the types that no kind stands for, and why.
WITHOUT_KIND = {
    tuple(
        f"{prefix}_{stem}" for prefix in _PREFIXES for stem in _ACTIONS
    ): "It starts or stops jobs, and declares nothing.",
    ("controller_license", "tower_license"): "Belfry does not manage subscriptions.",
    (
        *(f"gateway_{part}" for part in _GATEWAY_PARTS),
        "http_ports_list",
    ): "Belfry does not manage the gateway's routing.",
    ("hub_", "ah_"): "Belfry does not manage automation hub.",
    ("eda_",): "Of Event-Driven Ansible, Belfry manages no tokens, credential types or users.",
}
