"""Schedules: one belongs to a template, and is enabled only while AWX would run it as the spec says."""

from ...awx.naming import organization_id
from ...documents import Json
from ..awx_object import AwxObject
from ..child_collection import enable_last
from ..plan import Change, Plan, Write
from ..records import Difference
from .empty_prompts import TEXT_PROMPTS, fit_empty_prompts
from .inherited_faults import InheritedFaults
from .prompts import declared_answers, ignored_answers, not_prompted, prompt_flag
from .survey import fitted_extra_data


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
        inherited.record()
        if self.values.get("create_disabled") and "enabled" not in self.values:
            if plan.row is None:
                difference.add(("enabled",), False)
            elif not plan.row["enabled"] and "enabled" not in plan.before:
                self.warnings.append("The schedule is disabled. To start it, set `enabled: true`.")
        if ignored := ignored_answers(self.reader, self._template, answers):
            self._hold(plan, difference, answers, ignored)
        if not plan.obstacle:
            # Credentials, labels and instance groups take writes of their own.
            pause = bool(difference.relinkings)
            plan.writes += enable_last(self.endpoint, plan.record, plan.row, difference, (), pause=pause)
        return difference

    def _hold(self, plan: Plan, difference: Difference, answers: Json, ignored: list[str]) -> None:
        row, problem = plan.row, not_prompted(self._template, ignored, str(self))
        unsaved = {*difference.body, *(each.relation for each in difference.relinkings)}
        stored = {name: (row or {}).get(name) if name in unsaved else value for name, value in answers.items()}
        # Labels change nothing in what a job does.
        stored.pop("labels", None)
        if row and "unified_job_template" not in unsaved and ignored_answers(self.reader, self._template, stored):
            if not self.may_write:
                raise problem
            problem.message += " Until then the schedule is disabled."
            if not row["enabled"]:
                raise problem
            # Being managed, `enabled` returns to true afterwards even if the spec does not have it.
            difference.managed["enabled"] = {}
            changes = [Change(("enabled",), True, False)]
            plan.writes.append(Write("disable", "PATCH", self.endpoint, row["id"], "", {"enabled": False}, changes))
            plan.obstacle = problem
        elif row or not (self.may_write and any(self._awx_refuses(name, difference) for name in ignored)):
            raise problem

    def _awx_refuses(self, name: str, difference: Difference) -> bool:
        """Whether AWX will refuse to create it, and so say itself what is wrong. It checks few edits."""
        return name in difference.body and self._template.get(prompt_flag(name)) is False


AWX_OBJECT = Schedule
