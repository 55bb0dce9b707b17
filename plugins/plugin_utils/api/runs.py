"""The kinds that launch something once."""

from .approvals import DECISIONS, PENDING_APPROVALS
from .chains import DEPENDS_ON, RELAUNCH, RUN_REF, WRITE_ARTIFACTS_TO
from .common import COMMON_SPEC, COMMON_STATUS, ID_COLUMN, MESSAGE_COLUMN, REASON_COLUMN
from .kind import Column, Kind
from .shapes import (
    Boolean,
    Field,
    FreeForm,
    Integer,
    ListOf,
    MapOf,
    NameOrId,
    Names,
    NamesOrIds,
    Rule,
    Struct,
    Text,
    Variables,
)


class RunKind(Kind):
    @property
    def result_field(self) -> str:
        return next(field.name for field in self.status if field.name.endswith("Result"))


RUNNER = Struct(
    Field("env", ListOf(FreeForm(), 100), "Environment variables, as in a container. `$(NAME)` is not expanded."),
    Field("env_from", ListOf(FreeForm(), 100), "Secrets and ConfigMaps to take variables from, as in a container."),
    Field("volumes", ListOf(FreeForm(), 100), "Volumes, as in a pod. No host paths or service-account tokens."),
    Field("volume_mounts", ListOf(FreeForm(), 100), "Where to mount `volumes`, as in a container."),
    Field("resources", FreeForm(), "Requests and limits, as in a container."),
    Field("node_selector", MapOf(Text()), "Labels that the pod's node must have."),
    Field("tolerations", ListOf(FreeForm(), 100), "Taints that the pod tolerates."),
    Field("priority_class_name", Text(), "The pod's PriorityClass."),
    Field("image_pull_secrets", ListOf(FreeForm(), 100), "Registry logins, each as `name: <Secret>`."),
    Field("labels", MapOf(Text()), "Labels for the Job and its pod."),
    Field("annotations", MapOf(Text(trim=False)), "Annotations for the Job and its pod."),
)

_SOURCE = Struct(
    Field("name", Text(max_length=253), "Its name, in this namespace.", required=True),
    Field("key", Text(max_length=253), "One key to read. Without it, each key becomes a text variable."),
)
_VARIABLE_SOURCE = Struct(
    Field("secret_ref", _SOURCE, "A Secret to read."),
    Field("config_map_ref", _SOURCE, "A ConfigMap to read."),
    Field("run_ref", RUN_REF, "A run whose artifacts to read. This run waits for it, as with `depends_on`."),
    Field("variable", Text(), "The variable that gets the key's value. Without it, the key holds a YAML or JSON map."),
    rules=[
        Rule(
            "has(self.run_ref) ? !has(self.secret_ref) && !has(self.config_map_ref)"
            " : has(self.secret_ref) != has(self.config_map_ref)",
            "set exactly one of secret_ref, config_map_ref and run_ref",
        ),
        Rule(
            "!has(self.variable) || has(self.secret_ref) && has(self.secret_ref.key)"
            " || has(self.config_map_ref) && has(self.config_map_ref.key)"
            " || has(self.run_ref) && has(self.run_ref.key)",
            "variable needs a key to read",
        ),
    ],
)

_EVERY_RUN = (
    Field("organization", NameOrId(), "Picks among templates, inventories or credentials that share a name."),
    Field("extra_vars", Variables(), "Variables and survey answers. They win over `extra_vars_from`."),
    Field(
        "extra_vars_from",
        ListOf(_VARIABLE_SOURCE, 50),
        "Variables from Secrets, ConfigMaps and other runs' artifacts. Later ones win.",
    ),
    DEPENDS_ON,
    WRITE_ARTIFACTS_TO,
    Field("limit", Names(), "Host patterns that narrow the inventory."),
    Field("allow_no_hosts", Boolean(), "Lets the run be Ready although a job of it matched no host."),
    Field("cancel", Boolean(), "Cancels the job in AWX, or keeps it from being launched."),
    Field("job_wait_timeout", Integer(), "Seconds after the launch at which to stop waiting. The job goes on in AWX."),
    Field(
        "start_deadline",
        Integer(1),
        "Seconds to wait for a missing Secret or run, a declared template or an unreachable AWX before giving up.",
        default=600,
    ),
    Field(
        "ttl_after_finished",
        Integer(),
        "Seconds after its end at which to delete this resource. Ignored if an owner or a GitOps tool manages it.",
    ),
    Field("runner", RUNNER, "Settings for the runner pod, laid over the operator's defaults."),
    *COMMON_SPEC,
)
_TEMPLATE_PROMPTS = (
    Field("inventory", NameOrId(), "The inventory to use in place of the template's."),
    Field("job_tags", Names(), "Run only the tasks with these tags."),
    Field("skip_tags", Names(), "Leave out the tasks with these tags."),
    Field("scm_branch", Text(), "The branch, tag or commit of the project to run."),
    Field("labels", Names(), "AWX labels for the job. Missing ones are created in the template's organization."),
    Field(
        "allow_partial_prompts",
        Boolean(),
        "Launches a workflow although a prompt or a variable reaches only some of its job nodes.",
    ),
)
_EXECUTION = (
    Field("job_type", Text("run", "check"), "`check` makes it a dry run."),
    Field("verbosity", Integer(0, 5), "How much Ansible prints."),
    Field("diff_mode", Boolean(), "Shows what tasks change in files."),
    Field("forks", Integer(), "How many hosts to work on at once."),
    Field("execution_environment", NameOrId(), "The execution environment to run in."),
    Field(
        "credential_passwords_secret",
        Text(max_length=253),
        "A Secret with the passwords that credentials ask for at launch, under AWX's names: "
        "`ssh_password`, `ssh_key_unlock`, `become_password`, `vault_password` or `vault_password.<vault id>`.",
    ),
)
_WORKFLOW_NAME = "The workflow job template to launch."


def _status(result_field: str) -> tuple[Field, ...]:
    return (
        *COMMON_STATUS,
        Field("state", Text(), "waiting, starting, pending, running, successful, failed, canceled or error."),
        Field("templateName", Text(), "What was asked to run."),
        Field("duration", Text(), "How long the job ran, once it has ended."),
        Field(
            "hosts",
            MapOf(Integer()),
            "How many hosts ended ok, changed, failed, unreachable or skipped. Absent if that is unknown.",
        ),
        Field("failedHosts", ListOf(Text()), "The names of up to 100 hosts that failed or were unreachable."),
        Field(
            "nodes",
            ListOf(FreeForm()),
            "Up to 100 jobs of a workflow or a sliced job: `id`, `name`, `type`, `state`, `started`, `duration`, "
            "and in a nested workflow its id as `parent`.",
        ),
        Field("failedTask", FreeForm(), "The first task that failed: `task`, `host` and `message`."),
        Field("artifacts", FreeForm(), "What the playbooks published with `set_stats`, up to 64 KiB."),
        Field("artifactsOmitted", ListOf(Text()), "The names of artifacts left out, as too large or as secret."),
        PENDING_APPROVALS,
        Field("approvalUrl", Text(), "The page of the first of `approvals`."),
        DECISIONS,
        Field("waitingSince", Text(), "When the wait that `start_deadline` bounds began."),
        Field("awxErrors", Integer(), "How often AWX was unreachable, busy or broken when the runner called it."),
        Field("launch", FreeForm(), "The record that keeps the run from being launched twice."),
        Field("launchedSpec", FreeForm(), "Digests of the spec as it was launched, which edits are compared with."),
        Field("ignoredEdits", ListOf(Text()), "The spec's fields that were edited after the launch, and did not run."),
        Field("error_message", Text(), "Why the run did not succeed."),
        Field("k8sJob", FreeForm(), "The runner Job: `created`, `namespacedName`, `message` and `env`."),
        Field(
            result_field,
            FreeForm(),
            "`status` (`error` for every unsuccessful end), `awxStatus`, `url`, `started`, `finished`, `elapsed`, "
            "`changed` and `failed`.",
        ),
    )


def _columns(first_title: str) -> tuple[Column, ...]:
    return (
        Column(first_title, ".status.templateName"),
        Column("State", ".status.state"),
        ID_COLUMN,
        Column("Duration", ".status.duration"),
        Column(REASON_COLUMN.title, REASON_COLUMN.path, wide=True),
        MESSAGE_COLUMN,
    )


def _names(field: str) -> str:
    return f"(has(self.{field}) && size(self.{field}) > 0)"


ANSIBLE_JOB = RunKind(
    "AnsibleJob",
    "Launches a job template or a workflow job template in AWX, once, and reports the result.",
    short_name="awxjob",
    spec=Struct(
        Field("job_template_name", Text(max_length=512), "The job template to launch."),
        Field("workflow_template_name", Text(max_length=512), f"{_WORKFLOW_NAME} Set this or `job_template_name`."),
        RELAUNCH,
        *_TEMPLATE_PROMPTS,
        Field("credentials", NamesOrIds(), "Credentials to add. Each replaces the template's credential of its type."),
        Field("instance_groups", NamesOrIds(), "Instance groups to run on, most preferred first."),
        Field("job_slice_count", Integer(), "Splits the hosts over this many jobs."),
        Field("timeout", Integer(-1), "Seconds after which AWX itself stops the job."),
        *_EXECUTION,
        *_EVERY_RUN,
        rules=[
            Rule(
                f"{_names('job_template_name')} ? !{_names('workflow_template_name')}"
                f" : {_names('workflow_template_name')} || has(self.relaunch)",
                "set exactly one of job_template_name and workflow_template_name, or relaunch",
            )
        ],
    ),
    status=_status("ansibleJobResult"),
    columns=_columns("Template"),
)

ANSIBLE_WORKFLOW = RunKind(
    "AnsibleWorkflow",
    "Launches a workflow job template in AWX, once, and reports the result.",
    short_name="awxworkflow",
    spec=Struct(
        Field("workflow_template_name", Text(max_length=512), _WORKFLOW_NAME, required=True),
        *_TEMPLATE_PROMPTS,
        *_EVERY_RUN,
    ),
    status=_status("ansibleWorkflowResult"),
    columns=_columns("Template"),
)

ANSIBLE_AD_HOC_COMMAND = RunKind(
    "AnsibleAdHocCommand",
    "Runs one module on an inventory's hosts through AWX, once, and reports the result.",
    short_name="awxcommand",
    spec=Struct(
        Field("module_name", Text(), "The module, one of those that AWX allows for commands.", default="command"),
        Field("module_args", Text(), "The module's arguments, as on the `ansible` command line."),
        Field("inventory", NameOrId(), "The inventory whose hosts to run on.", required=True),
        Field("credential", NameOrId(), "The machine credential that logs in to the hosts.", required=True),
        Field("become_enabled", Boolean(), "Runs the module with privilege escalation."),
        *_EXECUTION,
        *_EVERY_RUN,
    ),
    status=_status("ansibleJobResult"),
    columns=_columns("Module"),
)

RUN_KINDS = {kind.name: kind for kind in (ANSIBLE_JOB, ANSIBLE_WORKFLOW, ANSIBLE_AD_HOC_COMMAND)}
