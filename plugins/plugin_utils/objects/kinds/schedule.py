"""Schedules: one belongs to a template, and is enabled only while AWX would run it as the spec says."""

from ...awx.naming import organization_id
from ...documents import Json
from ...problems import PermanentError
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.child_collection import enable_last
from ..planning.records import Difference
from .empty_prompts import TEXT_PROMPTS, fit_empty_prompts
from .inherited_faults import InheritedFaults
from .prompt_reach import reach_problem
from .prompts import declared_answers, ignored_answers, not_prompted, prompt_flag
from .survey import fitted_extra_data
from .survey_answers import survey_problem


class Schedule(AwxObject):
    identifying = (*AwxObject.identifying, "unified_job_template")
    waits_for_references = True

    def find_scope(self, tracked: Json | None) -> Json:
        given = self.values["unified_job_template"]
        reference = self.resolver.place_for("unified_job_templates", given["name"]) | given
        self._template = self.resolver.find("unified_job_templates", reference, "spec.unified_job_template")
        self.resolver.organization = organization_id(self._template)
        return {"unified_job_template": self._template["id"]}

    def locate(self, tracked: Json | None) -> Json | None:
        # Here, so that it is also right for a schedule that is only observed, or is disabled for its prompts.
        row = super().locate(tracked)
        self.findings["nextRunTime"] = (row or tracked or {}).get("next_run")
        return row

    def compare_record(self, plan: Plan) -> Difference:
        if given := self.values.get("extra_data"):
            stored = (plan.row or {}).get("extra_data") or {}
            self.values["extra_data"] = fitted_extra_data(self.reader, self._template, given, stored)
        answers, inherited = declared_answers(self, self.values, "spec"), InheritedFaults(self)
        self.values |= fit_empty_prompts(self, inherited, TEXT_PROMPTS, self.values, plan.row, self._template)
        difference = super().compare_record(plan)
        if self.values.get("create_disabled") and "enabled" not in self.values:
            if plan.row is None:
                difference.add(("enabled",), False)
            elif not plan.row["enabled"] and "enabled" not in plan.before:
                self.warnings.append("The schedule is disabled. To start it, set `enabled: true`.")
        self._check_answers(plan, difference, answers, inherited)
        if not plan.obstacle:
            # Credentials, labels and instance groups take writes of their own.
            pause = bool(difference.relinkings)
            plan.writes += enable_last(self.endpoint, plan.record, plan.row, difference, (), pause=pause)
        return difference

    def _check_answers(self, plan: Plan, difference: Difference, answers: Json, inherited: InheritedFaults) -> None:
        """Raises a Problem, or plans to disable the schedule, if AWX would not run it as the spec says."""
        row, unsaved = plan.row, {*difference.body, *(each.relation for each in difference.relinkings)}
        saved = row if "unified_job_template" not in unsaved else None
        problem = self._prompt_problem(answers)
        is_live = False
        if problem and saved:
            stored = {name: saved.get(name) if name in unsaved else value for name, value in answers.items()}
            # Labels change nothing in what a job does.
            is_live = bool(self._prompt_problem(stored | {"labels": None}))
        elif saved and "extra_data" not in unsaved:
            problem = survey_problem(self.reader, self._template, saved, str(self))
            is_live = bool(problem)
        # Neither an upgrade nor an adoption stops a schedule that has run like this until now.
        is_new_fault = (
            problem
            and is_live
            and not inherited.covers(problem.reason)
            and self.resource.status.get("appliedGeneration")
        )
        inherited.record()
        if not problem or (row is None and self.may_write and self._awx_refuses(answers, difference)):
            return
        if not (row and is_live and self.may_write):
            raise problem
        if row["enabled"] and not is_new_fault and difference.body.get("enabled") is not False:
            problem.message += " The schedule is still enabled, as Belfry found it."
            raise problem
        problem.message += " Until then the schedule is disabled."
        if not row["enabled"]:
            raise problem
        # Being managed, `enabled` returns to true afterwards even if the spec does not have it.
        difference.managed["enabled"] = {}
        changes = [Change(("enabled",), True, False)]
        plan.writes.append(Write("disable", "PATCH", self.endpoint, row["id"], "", {"enabled": False}, changes))
        plan.obstacle = problem

    def _prompt_problem(self, answers: Json) -> PermanentError | None:
        if ignored := ignored_answers(self.reader, self._template, answers):
            return not_prompted(self._template, ignored, str(self))
        allow_partial = bool(self.values.get("allow_partial_prompts"))
        return reach_problem(self.reader, self._template, answers, str(self), allow_partial=allow_partial)

    def _awx_refuses(self, answers: Json, difference: Difference) -> bool:
        """Whether AWX will refuse to create it, and so say itself what is wrong. It checks few edits."""
        ignored = ignored_answers(self.reader, self._template, answers)
        return any(name in difference.body and self._template.get(prompt_flag(name)) is False for name in ignored)


AWX_OBJECT = Schedule
