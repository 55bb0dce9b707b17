"""WorkflowTemplate."""

from typing import Any

from ...documents import Json
from ...problems import invalid_spec
from ..features import APPROVAL_RULES, CONDITIONS, NODE_RETRIES
from ..shapes import Boolean, Field, Integer, ListOf, Names, Rule, Shape, Struct, Text
from .fields import KEEP, Attribute, Link, Prompt, Reference, References, Switch, VariablesText
from .kind import DESCRIPTION, ERROR_FLAG, ORGANIZATION, ObjectKind, notifications
from .templates import INHERITED_FAULTS, LABELS, PROMPTS, SURVEY, WEBHOOK_SERVICES, WRITE_WEBHOOK_TO, ask

MAX_NODES = 500
EDGES = (
    Field("success_nodes", References(), "The nodes that follow if this one succeeds."),
    Field("failure_nodes", References(), "The nodes that follow if it fails."),
    Field("always_nodes", References(), "The nodes that follow either way."),
)
_CONDITION = Struct(
    Field("identifier", Text(max_length=512), "The node that follows.", required=True),
    Field("artifact_key", Text(max_length=512), "The artifact to look at.", required=True),
    Field("operator", Text("eq", "ne"), "Whether it must equal the value, or differ from it.", default="eq"),
    Field("expected_value", Shape(), "The value. Text that is valid JSON is compared as what it spells."),
    Field("trigger", Text("success", "failure", "always"), "How this node must have ended.", default="success"),
)
CONDITION_NODES = Field(
    "condition_nodes",
    ListOf(_CONDITION, MAX_NODES),
    "The nodes that follow if an artifact has a certain value. Without this field, such edges are left alone.",
    feature=CONDITIONS,
)
# These stand in an approval's `unified_job_template`.
APPROVAL_FIELDS = (
    Attribute("required_approvals", Integer(1), "How many users must approve.", 1, feature=APPROVAL_RULES),
    Attribute("on_timeout", Text("deny", "approve"), "The answer if time runs out.", "deny", feature=APPROVAL_RULES),
    Attribute("context_template", Text(), "Jinja for the text that approvers see.", feature=APPROVAL_RULES),
)


class _NodeTemplate(Reference):
    def read(self, value: Any, where: str) -> Json:
        if not isinstance(value, dict):
            return super().read(value, where)
        names = [field.name for field in APPROVAL_FIELDS]
        reference = super().read({key: item for key, item in value.items() if key not in names}, where)
        rules = Struct(*APPROVAL_FIELDS).read_only(value, where, *names)
        if rules and reference.get("type") != "workflow_approval":
            raise invalid_spec(f"{where}.{min(rules)} is only for the type `workflow_approval`.")
        return reference | rules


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
        "`inventory_source`, `system_job_template`). Type `workflow_approval` also takes `description` and `timeout`, "
        "and on Ascender `required_approvals`, `on_timeout` and `context_template`.",
        _NodeTemplate(),
    ),
    *EDGES,
    CONDITION_NODES,
    Attribute("max_retries", Integer(0, 100), "How often its job is run again if it fails.", 0, feature=NODE_RETRIES),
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
        WRITE_WEBHOOK_TO,
        LABELS,
        *SURVEY,
        *notifications("approvals"),
        *map(ask, ("variables", "inventory", "limit", "scm_branch", "labels", "tags", "skip_tags")),
    ],
)
