"""JobTemplate."""

from typing import TypeVar

from ..features import PINNED_HOSTS
from ..shapes import Field, FreeForm, Integer, LenientInteger, NameOrId, Text
from .fields import KEEP, Attribute, CommaText, FromSecret, Link, Links, References, Switch, VariablesText
from .kind import DESCRIPTION, ERROR_FLAG, POLICY, ObjectKind, notifications
from .templates import LABELS, SURVEY, WEBHOOK_SERVICES, WRITE_WEBHOOK_TO, ask

AnyField = TypeVar("AnyField", bound=Field)


def _prefixed(field: AnyField) -> AnyField:
    """Adds the old spelling job_template_<field>."""
    field.spellings = (*field.spellings, f"job_template_{field.spellings[-1]}")
    return field


_WITH_OLD_PREFIX = (
    Field("organization", NameOrId(), "Picks among projects that share a name. The template is in its project's."),
    Link("project", "projects", "The project that holds the playbook."),
    Attribute("playbook", Text(max_length=1024), "The playbook's path in the project.", KEEP),
    Link("inventory", "inventories", "The hosts to run on. Optional with `ask_inventory_on_launch`."),
    Links("credentials", "credentials", "The credentials that its jobs get."),
    Field("vault_credentials", References(), "Added to `credentials`.", deprecated=True),
    VariablesText("extra_vars", "Variables for the playbook."),
    CommaText("limit", "Host patterns that narrow the inventory."),
    CommaText("job_tags", "Run only the tasks with these tags."),
    CommaText("skip_tags", "Leave out the tasks with these tags."),
    Attribute("scm_branch", Text(max_length=1024), "Another branch, if the project allows that."),
    Attribute("start_at_task", Text(max_length=1024), "The name of the task to begin with."),
    Attribute("forks", LenientInteger(), "How many hosts to work on at once; 0 for Ansible's default.", 0),
    Attribute("verbosity", LenientInteger(0, 5), "How much Ansible prints, from 0 to 5.", 0),
    Attribute("job_slice_count", LenientInteger(), "How many jobs to split the hosts over.", 1),
    Switch("become_enabled", "Runs the playbook with privilege escalation."),
    Switch("allow_simultaneous", "Lets several of its jobs run at once."),
    Switch("force_handlers", "Runs notified handlers even on hosts that failed."),
    Switch("use_fact_cache", "Keeps gathered facts in AWX between jobs.", aliases=["use_fast_cache"]),
    Links("instance_groups", "instance_groups", "Where jobs run, most preferred first.", ordered=True),
    Attribute("host_config_key", Text(max_length=1024), "The key with which a host may ask for a job on itself."),
    Attribute("webhook_service", WEBHOOK_SERVICES, "The service whose webhooks launch it."),
    Link("webhook_credential", "credentials", "The token with which AWX reports back to that service."),
)
_OLD_PROMPTS = ("inventory", "credential", "job_type", "limit", "tags", "skip_tags", "verbosity")
_NEW_PROMPTS = (
    "diff_mode",
    "execution_environment",
    "labels",
    "forks",
    "job_slice_count",
    "timeout",
    "instance_groups",
)

KIND = ObjectKind(
    "JobTemplate",
    "A job template. It launches nothing; an AnsibleJob does.",
    endpoint="job_templates",
    order=110,
    short_name="awxjt",
    module="job_template",
    pages=("templates/job_template/{id}/details", "execution/templates/job-template/{id}/details"),
    behaviour="job_template",
    needs=["project", "playbook"],
    old_spellings={"name": "job_template_name", "state": "tower_resource_state"},
    status=[
        ERROR_FLAG,
        Field("projectSync", FreeForm(), "The sync of the project that was started to find the playbook."),
    ],
    fields=[
        DESCRIPTION,
        *map(_prefixed, _WITH_OLD_PREFIX),
        FromSecret("host_config_key_from", "Takes `host_config_key` from a Secret."),
        Attribute(
            "job_type", Text("run", "check"), "`check` makes it a dry run.", "run", aliases=["job_template_type"]
        ),
        Link("execution_environment", "execution_environments", "The execution environment to run in."),
        Attribute("timeout", Integer(-1), "Seconds after which a job is stopped; 0 for AWX's setting.", 0),
        Switch("diff_mode", "Shows what tasks change in files."),
        Switch("prevent_instance_group_fallback", "Keeps jobs off the inventory's and the organization's groups."),
        CommaText("job_slice_pinned_hosts", "Hosts that every slice gets, by exact name.", feature=PINNED_HOSTS),
        POLICY,
        LABELS,
        WRITE_WEBHOOK_TO,
        *SURVEY,
        *notifications(),
        ask("variables", "job_template_ask_vars", "job_tempate_ask_vars"),
        ask("scm_branch", "job_template_ask_scm"),
        *(ask(prompt, f"job_template_ask_{prompt}") for prompt in _OLD_PROMPTS),
        *map(ask, _NEW_PROMPTS),
        Field("job_template_venv", Text(), "Ignored. Use `execution_environment`.", deprecated=True),
    ],
)
