"""Schedules: one belongs to a template, not to an organization."""

from ...documents import Json
from ..references import organization_id
from ..subject import Subject


class Schedule(Subject):
    identifying = (*Subject.identifying, "unified_job_template")

    def find_scope(self, tracked: Json | None) -> Json:
        place = {"organization": self.values["organization"]} if self.values.get("organization") else {}
        reference = place | self.values["unified_job_template"]
        template = self.resolver.find("unified_job_templates", reference, "spec.unified_job_template")
        self.resolver.organization = organization_id(template)
        return {"unified_job_template": template["id"]}


SUBJECT = Schedule
