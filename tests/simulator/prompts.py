"""Which launch-time values a template accepts, whether from a launch, a schedule or a workflow node."""

from dataclasses import dataclass, field
from uuid import uuid4

from . import surveys
from .fields import parse_variables
from .kinds import PROMPTS, SAVED_PROMPTS
from .protocol import ENCRYPTED, Json, Refusal
from .registry import COMPUTED, Change, checks, link_checks
from .relations import PROMPTED_LISTS
from .store import Record

NOT_PROMPTED = "Field is not configured to prompt on launch."
_SAVERS = ("schedules", "workflow_job_template_nodes")


@dataclass
class Verdict:
    accepted: Json = field(default_factory=dict)
    ignored: Json = field(default_factory=dict)

    def objections(self, template: Record, variables_field: str = "extra_vars") -> Json:
        """The ignored values as errors, for the callers that AWX refuses where a job launch would go ahead."""
        errors = {name: [NOT_PROMPTED] for name in self.ignored if name != "extra_vars"}
        if "extra_vars" in self.ignored:
            errors[variables_field] = [
                f"Variables {', '.join(self.ignored['extra_vars'])} are not allowed on launch. Check the Prompt on "
                f"Launch setting on the {template.kind.type.replace('_', ' ').title()} to include Extra Variables."
            ]
        return errors


def judge(template: Record, values: Json) -> Verdict:
    """Sort values into accepted and ignored. One that repeats the template's own is neither."""
    verdict = Verdict()
    flags = PROMPTS.get(template.endpoint, {})
    for name, value in values.items():
        asked = name in flags and template[flags[name]]
        if name == "extra_vars":
            _judge_variables(template, value, asked, verdict)
        elif name in PROMPTED_LISTS:
            if set(value) - set(template.links(name)):
                (verdict.accepted if asked else verdict.ignored)[name] = value
        elif value != template[name]:
            (verdict.accepted if asked else verdict.ignored)[name] = value
    return verdict


def _judge_variables(template: Record, variables: Json, asked: bool, verdict: Verdict) -> None:
    surveyed = {question["variable"] for question in surveys.questions(template)}
    own = parse_variables(template["extra_vars"])
    for name, value in variables.items():
        if asked or name in surveyed:
            verdict.accepted.setdefault("extra_vars", {})[name] = value
        elif name not in own or own[name] != value:
            verdict.ignored.setdefault("extra_vars", {})[name] = value


def saved(holder: Record) -> Json:
    """The values that a schedule or a node keeps for its launches."""
    return _set_values(holder.values) | {name: holder.links(name) for name in PROMPTED_LISTS}


def _set_values(values: Json) -> Json:
    """Empty text is a value: it overrides the template's own."""
    prompts = {name: values[name] for name in SAVED_PROMPTS if values[name] is not None}
    prompts["extra_vars"] = prompts.pop("extra_data", {})
    return prompts


@checks("workflow_job_template_nodes")
def _name_node(change: Change) -> None:
    change.values["identifier"] = change["identifier"] or str(uuid4())


@checks(*_SAVERS)
def _check_saved_prompts(change: Change) -> None:
    template = change["unified_job_template"]
    if not template:
        # AWX drops the prompts and the null itself, so a node that has a template keeps it.
        change.values.update({name: change.previous[name] for name in (*SAVED_PROMPTS, "unified_job_template")})
        return
    # An edit is checked only if it has one of these. A limit or a job type alone is saved unchecked.
    if change.record and not change.call.body.keys() & {"extra_data", "inventory", "execution_environment"}:
        return
    kept = change.previous["extra_data"]
    variables = {
        name: kept.get(name, value) if value == ENCRYPTED else value for name, value in change["extra_data"].items()
    }
    change.values["extra_data"] = variables
    errors = judge(template, _set_values(change.values)).objections(template, "extra_data")
    answers = surveys.default_answers(template) | variables
    # A node's missing answers may still come from its workflow; a schedule's cannot.
    wrong = [error for error in surveys.answer_errors(template, answers) if change["rrule"] or "missing" not in error]
    if wrong:
        errors["variables_needed_to_start"] = wrong
    if errors:
        raise Refusal(400, errors)


# Labels and instance groups are taken unchecked, and dropped at launch if the template does not prompt for them.
@link_checks(*(f"{saver}/credentials" for saver in _SAVERS))
def _check_saved_credential(holder: Record, name: str, member: Record) -> None:
    template = holder["unified_job_template"]
    if not template:
        raise Refusal(400, {"msg": f"Cannot assign {member.kind.type} when related template is null."})
    if not template[PROMPTS.get(template.endpoint, {}).get(name, "")]:
        raise Refusal(400, {"msg": f"Related template is not configured to accept {name} on launch."})


def _masked_data(holder: Record) -> Json:
    template = holder["unified_job_template"]
    secret = surveys.password_variables(template) if template else set()
    return {name: ENCRYPTED if name in secret else value for name, value in holder["extra_data"].items()}


for _endpoint in (*_SAVERS, "workflow_job_nodes"):
    COMPUTED[_endpoint]["extra_data"] = _masked_data
