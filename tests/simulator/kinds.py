"""The table of everything the simulator stores: one entry per AWX endpoint."""

from dataclasses import dataclass, replace

from .fields import (
    FLAG,
    INT_MAX,
    ON,
    TIME,
    VARIABLES,
    Field,
    choice,
    document,
    integer,
    parent,
    read_only,
    ref,
    required,
    text,
    write_only,
)

Fields = dict[str, Field]
TEMPLATES = "unified_job_templates"
RUNS = "unified_jobs"


@dataclass(frozen=True, eq=False)
class Kind:
    endpoint: str
    type: str
    fields: Fields
    unique: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    """The fields that make up a named URL."""
    roles: tuple[str, ...] = ()
    owner: str = ""
    """The field whose target decides who has access."""
    family: str = ""
    """The union endpoint that also lists it, and whose ids it shares."""
    stored_as: str = ""
    """Set when this is a second view of another endpoint's records."""
    methods: tuple[str, ...] = ("POST", "PUT", "PATCH", "DELETE")
    ordering: str = "id"

    @property
    def model(self) -> str:
        return self.type.title().replace("_", "")


def _read_only(**fields: Field) -> Fields:
    return {name: read_only(field) for name, field in fields.items()}


def _flags(names: str) -> Fields:
    return dict.fromkeys(names.split(), FLAG)


def _pick(fields: Fields, names: str) -> Fields:
    return _read_only(**{name: fields[name] for name in names.split()})


JOB_PROMPTS = {
    "scm_branch": "ask_scm_branch_on_launch",
    "diff_mode": "ask_diff_mode_on_launch",
    "extra_vars": "ask_variables_on_launch",
    "limit": "ask_limit_on_launch",
    "job_tags": "ask_tags_on_launch",
    "skip_tags": "ask_skip_tags_on_launch",
    "job_type": "ask_job_type_on_launch",
    "verbosity": "ask_verbosity_on_launch",
    "inventory": "ask_inventory_on_launch",
    "credentials": "ask_credential_on_launch",
    "execution_environment": "ask_execution_environment_on_launch",
    "labels": "ask_labels_on_launch",
    "forks": "ask_forks_on_launch",
    "job_slice_count": "ask_job_slice_count_on_launch",
    "timeout": "ask_timeout_on_launch",
    "instance_groups": "ask_instance_groups_on_launch",
}
WORKFLOW_PROMPTS = {
    name: JOB_PROMPTS[name]
    for name in ("extra_vars", "inventory", "limit", "scm_branch", "labels", "job_tags", "skip_tags")
}
PROMPTS = {"job_templates": JOB_PROMPTS, "workflow_job_templates": WORKFLOW_PROMPTS}

_STAMPS = {"created": TIME, "modified": TIME}
_NAMED = {**_STAMPS, "name": required(text(512)), "description": text()}
_IN_ORGANIZATION = {**_NAMED, "organization": parent("organizations")}
_BY_ORGANIZATION = ("name", "organization")
_TIMEOUT = integer(low=-INT_MAX - 1)
_VERBOSITY = choice(0, *range(6))
_JOB_TYPE = choice("run", "run", "check")
_ENVIRONMENT = ref("execution_environments")
_VIRTUALENV = _read_only(custom_virtualenv=text(default=None))
_WEBHOOK = {
    "webhook_service": choice("", "", "github", "gitlab", "bitbucket_dc"),
    "webhook_credential": ref("credentials"),
}
_TEMPLATE = _NAMED | _read_only(last_job_run=TIME, last_job_failed=FLAG, status=text(default="never updated"))

_INVENTORY = {
    **_IN_ORGANIZATION,
    "variables": VARIABLES,
    "prevent_instance_group_fallback": FLAG,
    "pending_deletion": read_only(FLAG),
}
_INVENTORY_ROLES = ("admin", "update", "adhoc", "use", "read")
_SCM = {
    "local_path": text(1024),
    "scm_type": choice("", "", "git", "svn", "insights", "archive"),
    "scm_url": text(1024),
    "scm_branch": text(256),
    "scm_refspec": text(1024),
    **_flags("scm_clean scm_track_submodules scm_delete_on_update"),
    "credential": ref("credentials"),
    "timeout": _TIMEOUT,
    "scm_revision": read_only(text()),
}
_CLOUDS = "ec2 gce azure_rm vmware satellite6 openstack rhv controller insights terraform openshift_virtualization"
_SOURCE = {
    "source": choice(None, "file", "constructed", "scm", *_CLOUDS.split()),
    "source_path": text(1024),
    "source_vars": VARIABLES,
    "scm_branch": text(1024),
    "credential": ref("credentials"),
    **dict.fromkeys(("enabled_var", "enabled_value", "host_filter", "limit"), text()),
    **_flags("overwrite overwrite_vars"),
    "timeout": _TIMEOUT,
    "verbosity": choice(1, 0, 1, 2),
    "execution_environment": _ENVIRONMENT,
    "source_project": ref("projects"),
    **_VIRTUALENV,
}
_PLAYBOOK_RUN = {
    "job_type": _JOB_TYPE,
    "inventory": ref("inventories"),
    "project": ref("projects"),
    **dict.fromkeys(("playbook", "scm_branch", "skip_tags", "start_at_task"), text(1024)),
    "forks": integer(),
    "limit": text(),
    "verbosity": _VERBOSITY,
    "extra_vars": VARIABLES,
    "job_tags": text(),
    "timeout": _TIMEOUT,
    "organization": read_only(ref("organizations")),
    "execution_environment": _ENVIRONMENT,
    "job_slice_count": integer(1),
    **_flags("force_handlers use_fact_cache diff_mode allow_simultaneous"),
    **_WEBHOOK,
    **_VIRTUALENV,
}
_WORKFLOW_RUN = {
    "extra_vars": VARIABLES,
    "allow_simultaneous": FLAG,
    "inventory": ref("inventories"),
    **dict.fromkeys(("limit", "scm_branch", "skip_tags", "job_tags"), text(default=None)),
    **_WEBHOOK,
}
SAVED_PROMPTS = {
    "extra_data": document({}),
    "inventory": ref("inventories"),
    **dict.fromkeys(("scm_branch", "job_tags", "skip_tags", "limit"), text(default=None)),
    "job_type": choice(None, None, "", "run", "check"),
    "diff_mode": Field("boolean", nullable=True),
    "verbosity": choice(None, None, *range(6)),
    "execution_environment": _ENVIRONMENT,
    **dict.fromkeys(("forks", "job_slice_count"), integer(None, high=None)),
    "timeout": integer(None, None, None),
}
_NODE = {
    **_STAMPS,
    **SAVED_PROMPTS,
    "unified_job_template": ref(TEMPLATES),
    "all_parents_must_converge": FLAG,
    "identifier": text(512),
}
_RUN = _read_only(
    **_NAMED,
    unified_job_template=ref(TEMPLATES),
    launch_type=text(default="manual"),
    status=text(default="pending"),
    failed=FLAG,
    started=TIME,
    finished=TIME,
    canceled_on=TIME,
    job_args=text(),
    job_cwd=text(),
    job_env=document({}),
    job_explanation=text(),
    result_traceback=text(),
    work_unit_id=text(default=None),
)
_PROCESS = _RUN | _read_only(
    execution_environment=_ENVIRONMENT, execution_node=text(), controller_node=text(), event_processing_finished=FLAG
)
_EVENT = _read_only(
    **_STAMPS,
    **dict.fromkeys(("event", "uuid", "parent_uuid", "host_name", "playbook", "play", "task", "role"), text()),
    **dict.fromkeys(("counter", "event_level", "start_line", "end_line", "verbosity", "host"), integer()),
    **_flags("failed changed"),
)
_AD_HOC_MODULES = """command shell yum apt apt_key apt_repository apt_rpm service group user mount ping selinux setup
    win_ping win_service win_updates win_group win_user"""
_NOTIFIERS = "awssns email grafana irc mattermost pagerduty rocketchat slack twilio webhook"
ORGANIZATION_ADMIN_ROLES = {
    "projects": "project_admin",
    "inventories": "inventory_admin",
    "credentials": "credential_admin",
    "workflow_job_templates": "workflow_admin",
    "notification_templates": "notification_admin",
    "job_templates": "job_template_admin",
    "execution_environments": "execution_environment_admin",
}
_ASSIGNMENT = {
    "created": TIME,
    "role_definition": parent("role_definitions"),
    **dict.fromkeys(("content_type", "object_id"), text(default=None)),
    "target": write_only(ref("", cascade=True)),
}
_NO_DELETE = ("POST", "PUT", "PATCH")

_OBJECTS = (
    Kind(
        "organizations",
        "organization",
        {**_NAMED, "max_hosts": integer(), "default_environment": _ENVIRONMENT, **_VIRTUALENV},
        unique=("name",),
        named=("name",),
        roles=("admin", "execute", *ORGANIZATION_ADMIN_ROLES.values(), "auditor", "member", "read", "approval"),
        ordering="name",
    ),
    Kind(
        "users",
        "user",
        {
            **_STAMPS,
            "username": required(text(150)),
            "first_name": text(150),
            "last_name": text(150),
            "email": text(254),
            **_flags("is_superuser is_system_auditor"),
            "password": text(),
            **_read_only(ldap_dn=text(), last_login=TIME, external_account=text(default=None), auth=document([])),
        },
        unique=("username",),
        named=("username",),
        ordering="username",
    ),
    Kind(
        "teams",
        "team",
        _IN_ORGANIZATION,
        unique=("organization", "name"),
        named=_BY_ORGANIZATION,
        roles=("admin", "member", "read"),
        owner="organization",
        ordering="name",
    ),
    Kind(
        "tokens",
        "o_auth2_access_token",
        {
            **_STAMPS,
            "description": text(),
            "scope": choice("write", "read", "write", "read write"),
            **_read_only(user=parent("users"), token=text(), expires=TIME),
            **_read_only(refresh_token=text(default=None), application=integer(None)),
        },
        owner="user",
    ),
    Kind(
        "applications",
        "o_auth2_application",
        {
            **_IN_ORGANIZATION,
            "client_id": read_only(text()),
            "client_type": required(choice(None, "confidential", "public")),
            "redirect_uris": text(),
            "authorization_grant_type": required(choice(None, "authorization-code", "password")),
            "skip_authorization": FLAG,
        },
        unique=("name", "organization"),
        owner="organization",
    ),
    Kind("roles", "role", _read_only(name=text(), description=text()), owner="resource", methods=()),
    Kind(
        "role_definitions",
        "role_definition",
        _NAMED
        | {"content_type": text(default=None), "permissions": required(document([])), "managed": read_only(FLAG)},
        methods=(),
    ),
    *(
        Kind(
            f"role_{holder}_assignments",
            f"role_{holder}_assignment",
            _ASSIGNMENT | {holder: parent(f"{holder}s")},
            methods=(),
        )
        for holder in ("user", "team")
    ),
    Kind(
        "credential_types",
        "credential_type",
        {
            **_NAMED,
            "kind": required(choice(None, "net", "cloud")),
            "inputs": document({}),
            "injectors": document({}),
            **_read_only(namespace=text(default=None), managed=FLAG),
        },
        unique=("name", "kind"),
        named=("name", "kind"),
    ),
    Kind(
        "credentials",
        "credential",
        {
            **_NAMED,
            "organization": ref("organizations", cascade=True),
            "credential_type": required(ref("credential_types")),
            "inputs": document({}),
            "user": write_only(ref("users")),
            "team": write_only(ref("teams")),
            "managed": read_only(FLAG),
        },
        unique=("organization", "name", "credential_type"),
        named=("name", "credential_type", "organization"),
        roles=("admin", "use", "read"),
        owner="organization",
        ordering="name",
    ),
    Kind(
        "credential_input_sources",
        "credential_input_source",
        {
            **_STAMPS,
            "description": text(),
            "input_field_name": required(text(1024)),
            "metadata": document({}),
            "target_credential": parent("credentials"),
            "source_credential": parent("credentials"),
        },
        unique=("target_credential", "input_field_name"),
        owner="target_credential",
    ),
    Kind(
        "execution_environments",
        "execution_environment",
        {
            **_NAMED,
            "organization": ref("organizations", cascade=True),
            "image": required(text(1024)),
            "credential": ref("credentials"),
            "pull": choice("", "", "always", "missing", "never"),
            "managed": read_only(FLAG),
        },
        unique=("name",),
        named=("name",),
        owner="organization",
    ),
    Kind(
        "labels",
        "label",
        {**_STAMPS, "name": required(text(512)), "organization": parent("organizations")},
        unique=_BY_ORGANIZATION,
        named=_BY_ORGANIZATION,
        owner="organization",
        methods=_NO_DELETE,
        ordering="name",
    ),
    Kind(
        "notification_templates",
        "notification_template",
        {
            **_IN_ORGANIZATION,
            "notification_type": required(choice(None, *_NOTIFIERS.split())),
            "notification_configuration": document({}),
            "messages": Field(
                "json", dict.fromkeys(("started", "success", "error", "workflow_approval")), nullable=True
            ),
        },
        unique=("organization", "name"),
        named=_BY_ORGANIZATION,
        owner="organization",
        ordering="name",
    ),
    Kind(
        "instance_groups",
        "instance_group",
        {
            **_STAMPS,
            "name": required(text(250)),
            **dict.fromkeys(("max_concurrent_jobs", "max_forks", "policy_instance_minimum"), integer(high=None)),
            "is_container_group": FLAG,
            "credential": ref("credentials"),
            "policy_instance_percentage": integer(high=100),
            "policy_instance_list": document([]),
            "pod_spec_override": VARIABLES,
        },
        unique=("name",),
        named=("name",),
        roles=("admin", "use", "read"),
    ),
    Kind(
        "instances",
        "instance",
        {
            **_STAMPS,
            "hostname": required(text(250)),
            "node_type": choice("execution", "control", "execution", "hybrid", "hop"),
            "node_state": choice("installed", "installed", "ready", "unavailable", "deprovisioning"),
            "capacity_adjustment": text(default="1.00"),
            "enabled": ON,
            "managed_by_policy": ON,
            "listener_port": integer(None, 1024, 65535),
            "peers_from_control_nodes": FLAG,
            "peers": document([]),
            **_read_only(managed=FLAG, capacity=integer(), version=text(), uuid=text(), errors=text()),
            **_read_only(protocol=text(default="tcp"), ip_address=text(), last_seen=TIME, last_health_check=TIME),
        },
        unique=("hostname",),
        named=("hostname",),
        methods=_NO_DELETE,
    ),
    Kind(
        "receptor_addresses",
        "receptor_address",
        _read_only(instance=parent("instances"), address=text(), port=integer(), protocol=text(default="tcp")),
        methods=(),
    ),
    Kind(
        "inventories",
        "inventory",
        {**_INVENTORY, "kind": choice("", "", "smart", "constructed"), "host_filter": text(default=None)},
        unique=_BY_ORGANIZATION,
        named=_BY_ORGANIZATION,
        roles=_INVENTORY_ROLES,
        owner="organization",
        ordering="name",
    ),
    Kind(
        "constructed_inventories",
        "inventory",
        {
            **_INVENTORY,
            "kind": read_only(text(default="constructed")),
            "source_vars": text(default=None),
            "update_cache_timeout": integer(None, high=None),
            "limit": text(default=None),
            "verbosity": integer(None, high=2),
        },
        named=_BY_ORGANIZATION,
        stored_as="inventories",
        ordering="name",
    ),
    Kind(
        "hosts",
        "host",
        {
            **_NAMED,
            "inventory": parent("inventories"),
            "enabled": ON,
            "instance_id": text(1024),
            "variables": VARIABLES,
            **_read_only(last_job=ref("jobs"), last_job_host_summary=ref("job_host_summaries")),
            "ansible_facts_modified": TIME,
        },
        unique=("name", "inventory"),
        named=("name", "inventory"),
        owner="inventory",
        ordering="name",
    ),
    Kind(
        "groups",
        "group",
        {**_NAMED, "inventory": parent("inventories"), "variables": VARIABLES},
        unique=("name", "inventory"),
        named=("name", "inventory"),
        owner="inventory",
        ordering="name",
    ),
    Kind(
        "schedules",
        "schedule",
        {
            "rrule": required(text()),
            **_NAMED,
            **SAVED_PROMPTS,
            "unified_job_template": parent(TEMPLATES),
            "enabled": ON,
            **_read_only(dtstart=TIME, dtend=TIME, next_run=TIME, timezone=text(), until=text()),
        },
        unique=("unified_job_template", "name"),
        owner="unified_job_template",
    ),
    Kind(
        "workflow_job_template_nodes",
        "workflow_job_template_node",
        {**_NODE, "workflow_job_template": parent("workflow_job_templates")},
        unique=("identifier", "workflow_job_template"),
        named=("identifier", "workflow_job_template"),
        owner="workflow_job_template",
    ),
)

_TEMPLATES = (
    Kind(
        "projects",
        "project",
        {
            **_TEMPLATE,
            **_SCM,
            "organization": ref("organizations"),
            **_flags("scm_update_on_launch allow_override"),
            "scm_update_cache_timeout": integer(),
            "default_environment": _ENVIRONMENT,
            "signature_validation_credential": ref("credentials"),
            **_VIRTUALENV,
        },
        unique=_BY_ORGANIZATION,
        named=_BY_ORGANIZATION,
        roles=("admin", "use", "update", "read"),
        owner="organization",
        family=TEMPLATES,
    ),
    Kind(
        "inventory_sources",
        "inventory_source",
        {
            **_TEMPLATE,
            **_SOURCE,
            "inventory": parent("inventories"),
            "update_on_launch": FLAG,
            "update_cache_timeout": integer(),
        },
        unique=("inventory", "name"),
        named=("name", "inventory"),
        owner="inventory",
        family=TEMPLATES,
    ),
    Kind(
        "job_templates",
        "job_template",
        {
            **_TEMPLATE,
            **_PLAYBOOK_RUN,
            "host_config_key": text(1024),
            **dict.fromkeys(JOB_PROMPTS.values(), FLAG),
            **_flags("survey_enabled become_enabled prevent_instance_group_fallback"),
        },
        unique=_BY_ORGANIZATION,
        named=_BY_ORGANIZATION,
        roles=("admin", "execute", "read"),
        owner="organization",
        family=TEMPLATES,
        ordering="name",
    ),
    Kind(
        "workflow_job_templates",
        "workflow_job_template",
        {
            **_TEMPLATE,
            **_WORKFLOW_RUN,
            "organization": ref("organizations"),
            "survey_enabled": FLAG,
            **dict.fromkeys(WORKFLOW_PROMPTS.values(), FLAG),
        },
        unique=_BY_ORGANIZATION,
        named=_BY_ORGANIZATION,
        roles=("admin", "execute", "read", "approval"),
        owner="organization",
        family=TEMPLATES,
    ),
    Kind(
        "workflow_approval_templates",
        "workflow_approval_template",
        {**_TEMPLATE, "timeout": _TIMEOUT, "execution_environment": _ENVIRONMENT},
        owner="workflow_job_template",
        family=TEMPLATES,
        methods=("PUT", "PATCH", "DELETE"),
    ),
    Kind(TEMPLATES, "unified_job_template", _TEMPLATE | {"organization": ref("organizations")}, methods=()),
)


def _run(endpoint: str, fields: Fields, owner: str = "unified_job_template") -> Kind:
    methods = ("POST", "DELETE") if any(field.writable for field in fields.values()) else ("DELETE",)
    return Kind(endpoint, endpoint.removesuffix("s"), fields, owner=owner, family=RUNS, methods=methods)


def _without(fields: Fields, names: str) -> Fields:
    return {name: field for name, field in fields.items() if name not in names.split()}


_PLACED = _read_only(instance_group=ref("instance_groups"), scm_revision=text())
_RUNS = (
    _run(
        "jobs",
        _PROCESS
        | _PLACED
        | _read_only(**_PLAYBOOK_RUN, job_template=ref("job_templates"), job_slice_number=integer())
        | _read_only(artifacts=document({}), passwords_needed_to_start=document([]), webhook_guid=text()),
    ),
    _run(
        "workflow_jobs",
        _RUN
        | _read_only(**_WORKFLOW_RUN, workflow_job_template=ref("workflow_job_templates"), webhook_guid=text())
        | _read_only(job_template=ref("job_templates"), is_sliced_job=FLAG),
    ),
    _run("workflow_approvals", _without(_PROCESS, "execution_node controller_node") | _read_only(timed_out=FLAG)),
    _run(
        "project_updates",
        _without(_PROCESS, "controller_node")
        | _read_only(**_SCM, project=parent("projects"), job_type=text(default="check"), job_tags=text()),
    ),
    _run(
        "inventory_updates",
        _PROCESS
        | _PLACED
        | _read_only(**_SOURCE, inventory=ref("inventories"), inventory_source=parent("inventory_sources"))
        | _read_only(license_error=FLAG, org_host_limit_error=FLAG),
    ),
    _run(
        "ad_hoc_commands",
        {
            **_without(_PROCESS, "description unified_job_template"),
            "execution_environment": _ENVIRONMENT,
            "job_type": _JOB_TYPE,
            "inventory": ref("inventories"),
            "credential": ref("credentials"),
            "module_name": choice("command", *_AD_HOC_MODULES.split()),
            **dict.fromkeys(("limit", "module_args"), text()),
            "forks": integer(),
            "verbosity": _VERBOSITY,
            "extra_vars": VARIABLES,
            **_flags("become_enabled diff_mode"),
        },
        owner="inventory",
    ),
    Kind(RUNS, "unified_job", _PROCESS, methods=()),
    Kind(
        "workflow_job_nodes",
        "workflow_job_node",
        _read_only(**_NODE, job=ref(RUNS), workflow_job=parent("workflow_jobs"), do_not_run=FLAG),
        owner="workflow_job",
        methods=(),
    ),
    Kind(
        "job_host_summaries",
        "job_host_summary",
        _read_only(**_STAMPS, job=parent("jobs"), host=ref("hosts"), constructed_host=ref("hosts"), host_name=text())
        | _read_only(**dict.fromkeys(("changed", "dark", "failures", "ok", "processed"), integer()))
        | _read_only(skipped=integer(), ignored=integer(), rescued=integer(), failed=FLAG),
        owner="job",
        methods=(),
    ),
    Kind("job_events", "job_event", _EVENT | _read_only(job=integer()), methods=(), ordering="start_line"),
    Kind(
        "ad_hoc_command_events",
        "ad_hoc_command_event",
        _without(_EVENT, "event_level parent_uuid playbook play task role") | _read_only(ad_hoc_command=integer()),
        methods=(),
        ordering="-id",
    ),
    Kind("project_update_events", "project_update_event", _EVENT | _read_only(project_update=integer()), methods=()),
    Kind(
        "inventory_update_events",
        "inventory_update_event",
        _pick(_EVENT, "created modified event counter uuid failed changed start_line end_line verbosity")
        | _read_only(inventory_update=integer()),
        methods=(),
    ),
    Kind(
        "activity_stream",
        "activity_stream",
        _read_only(timestamp=TIME, operation=text(), changes=document({}), object1=text(), object2=text())
        | _read_only(object_association=text(), action_node=text(), object_type=text()),
        owner="subject",
        methods=(),
    ),
)

KINDS = {kind.endpoint: kind for kind in (*_OBJECTS, *_TEMPLATES, *_RUNS)}


def with_fields(more: dict[str, Fields]) -> dict[str, Kind]:
    """The kinds of a server that has these further fields, by endpoint."""
    return KINDS | {name: replace(KINDS[name], fields=KINDS[name].fields | fields) for name, fields in more.items()}
