"""AnsibleRulebookActivation."""

from ...kind import Column
from ...shapes import Boolean, Field, FreeForm, ListOf, NameOrId, Struct, Text, Variables
from ..fields import KEEP, Attribute, Link, Links, Switch
from ..kind import DESCRIPTION, ORGANIZATION, ObjectKind

MAX_LOG_LINES = 15
MAPPING = Struct(
    Field(
        "source_name",
        Text(max_length=512),
        "The source's `name` in the rulebook. One without a name is `__SOURCE_1`, `__SOURCE_2` and so on.",
        required=True,
    ),
    Field("event_stream", NameOrId(), "The event stream that takes its place.", required=True),
)

KIND = ObjectKind(
    "AnsibleRulebookActivation",
    "A rulebook that Event-Driven Ansible keeps running. It is Ready while it runs, or is stopped as asked.",
    endpoint="eda/activations",
    order=145,
    short_name="edaactivation",
    module="",
    pages=("", "decisions/rulebook-activations/{id}/details"),
    behaviour="eda.activation",
    needs=["project", "rulebook", "decision_environment"],
    status=[
        Field("state", Text(), "What the server says of it, such as `starting`, `running`, `stopped` or `failed`."),
        Field("log", ListOf(Text(), MAX_LOG_LINES), "The last lines of its log, while it has failed or ended."),
        Field("logOf", Text(), "When the activation last changed before `log` was read."),
        Field("stoppedForEdit", Boolean(), "Set from just before Belfry stops it for an edit until it runs again."),
        Field("startedWith", FreeForm(), "With `restart_on_change`: a digest of its rulebook and credentials."),
        Field(
            "vaulted", FreeForm(), "A digest of the vault-encrypted variables that were sent, which the server hides."
        ),
    ],
    columns=[Column("State", ".status.state")],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Link("project", "eda/projects", "The AnsibleEdaProject's project, which has the rulebook."),
        Field("rulebook", Text(max_length=1024), "The file's path within the project's folder of rulebooks."),
        Link("decision_environment", "eda/decision_environments", "The image that it runs in."),
        Links(
            "credentials",
            "eda/credentials",
            "Its credentials. To launch jobs, it needs one of the type `Red Hat Ansible Automation Platform`.",
            is_inline=True,
        ),
        Field("event_streams", ListOf(MAPPING, 100), "The sources of the rulebook that event streams replace."),
        Attribute("extra_vars", Variables(), "The variables that the rulebook gets.", {}),
        Switch("enabled", "Whether it runs.", True, default=True),
        Field("restart_on_change", Boolean(), "Restarts it when its rulebook's text or a credential has changed."),
        Attribute(
            "restart_policy",
            Text("on-failure", "always", "never"),
            "When the server starts it again after it has ended.",
            "on-failure",
        ),
        Attribute("log_level", Text("error", "info", "debug"), "How much it logs.", KEEP),
        Switch("skip_audit_events", "Keeps no record of the rules that have fired."),
        Attribute("k8s_service_name", Text(max_length=63), "The Service for a source that listens on a port.", KEEP),
    ],
)
