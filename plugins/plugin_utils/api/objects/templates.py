"""The fields that job templates, workflows, workflow nodes and schedules share."""

import re
from typing import Any

from ...documents import Json
from ...problems import invalid_spec
from ..chains import ResourceName
from ..shapes import MAX_INT32, Boolean, Field, Integer, ListOf, Names, Shape, Struct, Text, Variables
from .fields import Attribute, FromSecret, Link, Links, Prompt, Reference, Switch
from .kind import INSTANCE_GROUPS

WEBHOOK_SERVICES = Text("", "github", "gitlab", "bitbucket_dc")
LABELS = Links("labels", "labels", "Labels for it and its jobs. Missing ones are created.")


class _BaseUrl(Text):
    def read(self, value: Any, where: str) -> str:
        address = super().read(value, where).rstrip("/")
        if address and not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", address):
            raise invalid_spec(f"{where} must be an address such as https://awx.example.com.")
        return address


WRITE_WEBHOOK_TO = Field(
    "write_webhook_to",
    Struct(
        Field("secret", ResourceName(), "A Secret in this namespace, which Belfry makes.", required=True),
        Field(
            "base_url", _BaseUrl(max_length=1024), "Where the sender reaches AWX; the connection's `host` if left out."
        ),
    ),
    "Where the webhook's address and key go, as `webhook_url` and `webhook_key`. Needs `webhook_service`.",
)


class _Choice(Text):
    label = "string or integer"

    def schema(self) -> Json:
        return {"x-kubernetes-int-or-string": True}


_ANSWER_TYPES = Text("text", "textarea", "password", "integer", "float", "multiplechoice", "multiselect")
_QUESTION = Struct(
    Field("variable", Text(), "The variable that gets the answer.", required=True),
    Field("question_name", Text(), "The question; the variable's name if left out."),
    Field("question_description", Text(), "Help for whoever answers."),
    Field("type", _ANSWER_TYPES, "The kind of answer; `text`, or `multiplechoice` if there are `choices`."),
    Field("required", Boolean(), "Whether a launch must answer it."),
    Field("default", Shape(), "The answer offered. For `multiselect` a list, which a run uses only if `required`."),
    FromSecret("default_from", "Takes the answer offered from a Secret."),
    Field("choices", ListOf(_Choice()), "The answers to choose from."),
    Field("min", Integer(-MAX_INT32), "The least value, or the least length of a text."),
    Field("max", Integer(-MAX_INT32), "The greatest value, or the greatest length of a text."),
)
SURVEY = (
    Field("questions", ListOf(_QUESTION, 500), "The survey as a plain list. Turns `survey_enabled` on by default."),
    Field("survey_spec", Variables(), "The survey in AWX's own format, in place of `questions`."),
    Switch("survey_enabled", "Whether a launch asks the survey."),
)

# What a node or a schedule answers to its template's prompts.
PROMPTS = (
    Attribute("extra_data", Variables(), "Variables and survey answers.", {}),
    FromSecret("extra_data_from", "Answers to take from Secrets. AWX hides only survey passwords.", each=True),
    Link("inventory", "inventories", "The inventory to use.", Reference()),
    Links("credentials", "credentials", "Credentials to add to the template's."),
    Prompt("scm_branch", Text(), "The branch, tag or commit to run. Empty means the project's.", keeps_empty=True),
    Prompt("job_type", Text("", "run", "check"), "`check` makes it a dry run.", keeps_empty=False),
    Prompt("job_tags", Names(), "Run only the tasks with these tags. Empty lifts the template's.", keeps_empty=True),
    Prompt("skip_tags", Names(), "Leave out the tasks with these tags. Empty lifts the template's.", keeps_empty=True),
    Prompt("limit", Names(), "Host patterns that narrow the inventory. Empty lifts the template's.", keeps_empty=True),
    Switch("diff_mode", "Shows what tasks change in files.", None),
    Attribute("verbosity", Integer(0, 5), "How much Ansible prints.", None),
    Link("execution_environment", "execution_environments", "The execution environment to run in.", Reference()),
    Attribute("forks", Integer(), "How many hosts to work on at once.", None),
    Attribute("job_slice_count", Integer(), "How many jobs to split the hosts over.", None),
    Attribute("timeout", Integer(-1), "Seconds after which the job is stopped.", None),
    LABELS,
    INSTANCE_GROUPS,
    Field(
        "allow_partial_prompts",
        Boolean(),
        "If it runs a workflow: accepts that a prompt or a variable reaches only some of that workflow's job nodes.",
    ),
)
INHERITED_FAULTS = Field(
    "inheritedFaults",
    ListOf(Text(), 5000),
    "The prompts that were already wrong in AWX at the first check. They are left until the spec is next edited.",
)


def ask(prompt: str, *aliases: str) -> Switch:
    return Switch(f"ask_{prompt}_on_launch", f"Lets a launch set the {prompt.replace('_', ' ')}.", aliases=aliases)
