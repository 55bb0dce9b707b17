"""Job templates: one is in its project's organization, and needs a playbook that the project's last sync saw."""

from ...documents import Json
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.records import Difference
from ..planning.references import Missing
from .syncs import has_unknown_files, may_sync
from .template import Template


class JobTemplate(Template):
    identifying = (*AwxObject.identifying, "project")

    def find_scope(self, tracked: Json | None) -> Json:
        # A template may outlive its project, and still be asked to go.
        if not self.values.get("project") or (self.state != "present" and self._place()):
            return super().find_scope(tracked)
        self.resolver.organization = (tracked or {}).get("organization")
        project = self._project()
        self.resolver.organization = project["organization"]
        # A playbook that AWX refused may be in the next revision.
        self.resolver.seen["revision"] = project.get("scm_revision")
        return {"organization": self.resolver.organization}

    def prepare(self) -> None:
        super().prepare()
        if "vault_credentials" in self.values:
            self.values["credentials"] = self.values.get("credentials", []) + self.values["vault_credentials"]
        if self.values.get("job_template_venv"):
            self.warnings.append("job_template_venv is ignored: AWX now has execution_environment for that.")

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        difference.drop("organization")
        if difference.body.keys() & {"project", "playbook"} and self.values.get("project"):
            self._await_playbook(plan, self._project())
        return difference

    def _await_playbook(self, plan: Plan, project: Json) -> None:
        waiting = Missing(
            "ProjectNotSynced",
            f'Waiting for project "{project["name"]}" to be synced, so that AWX knows its playbooks.',
            project["name"],
        )
        if has_unknown_files(project):
            # With an override, AWX takes any playbook.
            if not project.get("allow_override"):
                raise waiting
            return
        synced_for = (self.resource.status.get("projectSync") or {}).get("generation")
        is_first_try = self.may_write and synced_for != self.resource.generation
        is_on_projects_branch = self.values.get("scm_branch") in (None, "", project["scm_branch"])
        if is_first_try and is_on_projects_branch and may_sync(project) and self._lacks(project):
            # The playbook may have come in the same commit as this spec.
            sync = Write("sync_project", "POST", "projects", project["id"], "update", {}, [Change(("playbook",))])
            sync.remember = ("projectSync",), {"generation": self.resource.generation}
            plan.writes.append(sync)
            plan.obstacle = waiting

    def _lacks(self, project: Json) -> bool:
        playbook = self.values.get("playbook")
        return bool(playbook) and playbook not in self.reader.awx.get_array(f"projects/{project['id']}/playbooks/")

    def _project(self) -> Json:
        return self.resolver.find("projects", {"name": self.values["project"], **self._place()}, "spec.project")

    def _place(self) -> Json:
        return self.resolver.place_for("projects", self.values["project"])


AWX_OBJECT = JobTemplate
