"""WorkflowTemplate."""

from ..shapes import Boolean, Field, ListOf, Names, Rule, Struct, Text
from .fields import KEEP, Attribute, Link, Prompt, Reference, References, Switch, VariablesText
from .kind import DESCRIPTION, ERROR_FLAG, ORGANIZATION, ObjectKind, notifications
from .templates import INHERITED_FAULTS, LABELS, PROMPTS, SURVEY, WEBHOOK_SERVICES, ask

MAX_NODES = 500
EDGES = (
    Field("success_nodes", References(), "The nodes that follow if this one succeeds."),
    Field("failure_nodes", References(), "The nodes that follow if it fails."),
    Field("always_nodes", References(), "The nodes that follow either way."),
)
_RELATED = Struct(
    *EDGES,
    *(Field(name, References(), f"The node's `{name}`.") for name in ("credentials", "labels", "instance_groups")),
)
NODE = Struct(
    Attribute("identifier", Text(max_length=512), "The node's name within the workflow.", KEEP, required=True),
    Link(
        "unified_job_template",
        "unified_job_templates",
        "What it runs: a name, or a map with `name` and `type` (`job_template`, `workflow_job_template`, `project`, "
        "`inventory_source`, `system_job_template`). Type `workflow_approval` also takes `description` and `timeout`.",
        Reference(),
    ),
    *EDGES,
    Switch("all_parents_must_converge", "Waits until every node that leads here has ended as its edge asks."),
    *PROMPTS,
    Field("related", _RELATED, "The edges and lists, where awx.awx.workflow_job_template has them."),
    Field("state", Text("present", "absent"), "`absent` is the same as leaving the node out."),
)
WORKFLOW_PROMPTS = (
    Prompt("limit", Names(), "Host patterns for the nodes whose template prompts for them.", keeps_empty=False),
    Prompt("job_tags", Names(), "Tags to run, likewise.", keeps_empty=False),
    Prompt("skip_tags", Names(), "Tags to leave out, likewise.", keeps_empty=False),
    Prompt("scm_branch", Text(), "The branch to run, likewise.", keeps_empty=False),
)

KIND = ObjectKind(
    "WorkflowTemplate",
    "A workflow template, with its nodes, edges and approvals.",
    endpoint="workflow_job_templates",
    order=120,
    short_name="awxwt",
    module="workflow_job_template",
    pages=("templates/workflow_job_template/{id}/details", "execution/templates/workflow-job-template/{id}/details"),
    behaviour="workflow",
    status=[ERROR_FLAG, INHERITED_FAULTS],
    rules=[
        Rule(
            "!has(self.no_organization) || !self.no_organization || !has(self.organization)",
            "no_organization excludes organization",
        )
    ],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Field("no_organization", Boolean(), "The workflow belongs to no organization."),
        Field("workflow_nodes", ListOf(NODE, MAX_NODES), "The whole graph. Any other node or edge is removed."),
        Link("inventory", "inventories", "The inventory for the nodes whose template prompts for one."),
        VariablesText("extra_vars", "Variables for every node."),
        *WORKFLOW_PROMPTS,
        Switch("allow_simultaneous", "Lets several of its jobs run at once."),
        Attribute("webhook_service", WEBHOOK_SERVICES, "The service whose webhooks launch it."),
        Link("webhook_credential", "credentials", "The token with which AWX reports back to that service."),
        LABELS,
        *SURVEY,
        *notifications("approvals"),
        *map(ask, ("variables", "inventory", "limit", "scm_branch", "labels", "tags", "skip_tags")),
    ],
)
