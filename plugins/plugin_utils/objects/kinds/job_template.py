"""Job templates: one is in its project's organization, and cannot be made before that project's first sync."""

from ...documents import Json
from ..records import Difference
from ..references import Missing
from ..subject import Plan, Subject
from .project import SYNCING
from .survey import plan_survey, prepare_survey


class JobTemplate(Subject):
    identifying = (*Subject.identifying, "project")

    def find_scope(self, tracked: Json | None) -> Json:
        # A template may outlive its project, and still be asked to go.
        if not self.values.get("project") or (self.state != "present" and self.values.get("organization")):
            return super().find_scope(tracked)
        self.resolver.organization = (tracked or {}).get("organization")
        project = self._project()
        self.resolver.organization = project["organization"]
        # A playbook that AWX refused may be in the next revision.
        self.resolver.seen["revision"] = project.get("scm_revision")
        return {"organization": self.resolver.organization}

    def prepare(self) -> None:
        super().prepare()
        prepare_survey(self.values, self.read_secret)
        if "vault_credentials" in self.values:
            self.values["credentials"] = self.values.get("credentials", []) + self.values["vault_credentials"]
        if self.values.get("job_template_venv"):
            self.warnings.append("job_template_venv is ignored: AWX now has execution_environment for that.")

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        difference.body.pop("organization", None)
        if difference.body.keys() & {"project", "playbook"} and self.values.get("project"):
            project = self._project()
            is_unknown = project["status"] in SYNCING or not (
                project.get("scm_revision") or project["status"] == "successful"
            )
            if project["scm_type"] and not project.get("allow_override") and is_unknown:
                raise Missing(
                    "ProjectNotSynced",
                    f'Waiting for project "{project["name"]}" to be synced, so that AWX knows its playbooks.',
                    project["name"],
                )
        return difference

    def plan_parts(self, plan: Plan) -> None:
        plan_survey(self, plan)

    def _project(self) -> Json:
        place = {"organization": self.values["organization"]} if self.values.get("organization") else {}
        return self.resolver.find("projects", {"name": self.values["project"], **place}, "spec.project")


SUBJECT = JobTemplate
