"""Schedules: one belongs to a template, and is enabled only while AWX would run it as the spec says."""

from dataclasses import replace
from typing import NamedTuple

from ...awx.naming import organization_id
from ...documents import Json
from ...problems import PermanentError
from ..plan import Change, Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour
from ..planning.child_collection import enable_last
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.saving import plan_record
from .empty_prompts import TEXT_PROMPTS, fit_empty_prompts
from .inherited_faults import is_inherited, leaving_faults
from .prompt_reach import reach_problem
from .prompts import declared_answers, ignored_answers, not_prompted, prompt_flag
from .survey import fitted_extra_data
from .survey_answers import survey_problem


class _Fault(NamedTuple):
    """Why AWX would not run a schedule as its spec says."""

    problem: PermanentError
    # Whether the schedule that AWX has now has this fault.
    is_live: bool
    # Whether to disable it. Neither an upgrade nor an adoption stops a schedule that has run like this until now.
    stops_it: bool
    # Whether AWX will refuse to create it, and so say itself what is wrong. It checks few edits.
    is_refused_by_awx: bool
    is_inherited: bool


class _OfTemplate(Identity):
    fields = (*Identity.fields, "unified_job_template")

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        return {"unified_job_template": _find_template(awx_object)["id"]}

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        template = _find_template(awx_object)
        scope = {"unified_job_template": template["id"]}
        row = self.named_in(awx_object, scope, tracked.row)
        # Here, so that it is also right for a schedule that is only observed, or is disabled for its prompts.
        findings = {"nextRunTime": (row or tracked.row or {}).get("next_run")}
        return Found(row, scope=scope, parent=template, findings=findings)


class Schedule(Behaviour):
    identity = _OfTemplate()
    waits_for_references = True

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        assert found.parent
        row, template, values = found.row, found.parent, dict(awx_object.values)
        awx_object.resolver.note_links(awx_object.endpoint, awx_object.kind.spec.fields, row)
        if given := values.get("extra_data"):
            stored = (row or {}).get("extra_data") or {}
            values["extra_data"] = fitted_extra_data(awx_object.reader, template, given, stored)
        answers = declared_answers(awx_object, values, "spec")
        fitted, inherited = fit_empty_prompts(awx_object, TEXT_PROMPTS, values, row, template)
        awx_object = replace(awx_object, values=values | fitted)
        difference, warnings = self.compare(awx_object, found), []
        if values.get("create_disabled") and "enabled" not in values:
            if row is None:
                difference.add(("enabled",), False)
            elif not row["enabled"] and "enabled" not in found.before:
                warnings.append("The schedule is disabled. To start it, set `enabled: true`.")
        fault = _find_fault(awx_object, row, template, difference, answers)
        if fault and fault.is_inherited:
            inherited |= {fault.problem.reason: ""}
        # Credentials, labels and instance groups take writes of their own.
        enabling = enable_last(
            awx_object.endpoint, found.record, row, difference, (), pause=bool(difference.relinkings)
        )
        own = Plan(writes=enabling, warnings=warnings, refusal=fault.problem if fault else None, basis=fault)
        return plan_record(awx_object, found, difference, leaving_faults(inherited) + own, as_draft=False)

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """A schedule that AWX would run otherwise than its spec says is disabled."""
        fault: _Fault | None = plan.basis
        if fault and fault.is_refused_by_awx:
            return replace(plan, refusal=None)
        if not (fault and fault.is_live and plan.row):
            return plan
        if plan.row["enabled"] and not fault.stops_it:
            return replace(plan, refusal=_with(fault.problem, "The schedule is still enabled, as Belfry found it."))
        problem = _with(fault.problem, "Until then the schedule is disabled.")
        if not plan.row["enabled"]:
            return replace(plan, refusal=problem)
        changes = [Change(("enabled",), True, False)]
        disabling = Write("disable", "PATCH", awx_object.endpoint, plan.record, "", {"enabled": False}, changes)
        # Being managed, `enabled` returns to true afterwards even if the spec does not have it.
        return Plan(plan.found, [disabling], plan.managed | {"enabled": {}}, plan.findings, obstacle=problem)


def _find_template(awx_object: AwxObject) -> Json:
    given, resolver = awx_object.values["unified_job_template"], awx_object.resolver
    reference = resolver.place_for("unified_job_templates", given["name"]) | given
    template = resolver.find("unified_job_templates", reference, "spec.unified_job_template")
    resolver.organization = organization_id(template)
    return template


def _find_fault(
    awx_object: AwxObject, row: Json | None, template: Json, difference: Difference, answers: Json
) -> _Fault | None:
    unsaved = {*difference.body, *(each.relation for each in difference.relinkings)}
    saved = row if "unified_job_template" not in unsaved else None
    problem, is_live = _prompt_problem(awx_object, template, answers), False
    if problem and saved:
        stored = {name: saved.get(name) if name in unsaved else value for name, value in answers.items()}
        # Labels change nothing in what a job does.
        is_live = bool(_prompt_problem(awx_object, template, stored | {"labels": None}))
    elif saved and "extra_data" not in unsaved:
        problem, is_live = survey_problem(awx_object.reader, template, saved, str(awx_object)), True
    if not problem:
        return None
    is_old = is_live and is_inherited(awx_object, problem.reason)
    is_new = not is_old and bool(awx_object.resource.status.get("appliedGeneration"))
    ignored = ignored_answers(awx_object.reader, template, answers) if row is None else []
    is_refused = any(name in difference.body and template.get(prompt_flag(name)) is False for name in ignored)
    return _Fault(problem, is_live, is_new or difference.body.get("enabled") is False, is_refused, is_old)


def _prompt_problem(awx_object: AwxObject, template: Json, answers: Json) -> PermanentError | None:
    if ignored := ignored_answers(awx_object.reader, template, answers):
        return not_prompted(template, ignored, str(awx_object))
    allow_partial = bool(awx_object.values.get("allow_partial_prompts"))
    return reach_problem(awx_object.reader, template, answers, str(awx_object), allow_partial=allow_partial)


def _with(problem: PermanentError, sentence: str) -> PermanentError:
    return PermanentError(problem.reason, f"{problem.message} {sentence}")


BEHAVIOUR = Schedule()
