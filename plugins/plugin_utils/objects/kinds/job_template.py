"""Job templates: one is in its project's organization, and needs a playbook that the project's last sync saw."""

from ...documents import Json
from ..plan import Change, Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Spec
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.references import Missing
from ..planning.saving import saved_fields
from .syncs import has_unknown_files, may_sync
from .template import Template


class _InProjectsOrganization(Identity):
    fields = (*Identity.fields, "project")
    is_built_as_draft = True

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        # A template may outlive its project, and still be asked to go.
        if not awx_object.values.get("project") or (awx_object.state != "present" and _place(awx_object)):
            return super().scope(awx_object, tracked)
        resolver = awx_object.resolver
        resolver.organization = (tracked or {}).get("organization")
        project = _project(awx_object)
        resolver.organization = project["organization"]
        # A playbook that AWX refused may be in the next revision.
        resolver.seen["revision"] = project.get("scm_revision")
        return {"organization": project["organization"]}


class JobTemplate(Template):
    identity = _InProjectsOrganization()

    def prepare(self, awx_object: AwxObject) -> Spec:
        values = super().prepare(awx_object).values
        if "vault_credentials" in values:
            values = values | {"credentials": values.get("credentials", []) + values["vault_credentials"]}
        if values.get("job_template_venv"):
            return Spec(values, ["job_template_venv is ignored: AWX now has execution_environment for that."])
        return Spec(values)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        difference.drop("organization")
        project = _project_of_new_playbook(awx_object, difference.body)
        # With an override, AWX takes any playbook.
        if project and has_unknown_files(project) and not project.get("allow_override"):
            raise _not_synced(project)
        return difference

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """A playbook that the project lacks may have come in the same commit as this spec, so that is synced first."""
        plan = super().for_writing(awx_object, plan)
        project = _project_of_new_playbook(awx_object, saved_fields(awx_object, plan))
        if not project or has_unknown_files(project) or not _is_worth_a_sync(awx_object, project):
            return plan
        sync = Write("sync_project", "POST", "projects", project["id"], "update", {}, [Change(("playbook",))])
        sync.remember = ("projectSync",), {"generation": awx_object.resource.generation}
        managed = {field: tree for field, tree in plan.managed.items() if field != "survey_spec"}
        return Plan(plan.found, [sync], managed, obstacle=_not_synced(project))


def _project_of_new_playbook(awx_object: AwxObject, changes: Json) -> Json | None:
    is_new = changes.keys() & {"project", "playbook"} and awx_object.values.get("project")
    return _project(awx_object) if is_new else None


def _is_worth_a_sync(awx_object: AwxObject, project: Json) -> bool:
    resource, playbook = awx_object.resource, awx_object.values.get("playbook")
    is_first_try = (resource.status.get("projectSync") or {}).get("generation") != resource.generation
    is_on_projects_branch = awx_object.values.get("scm_branch") in (None, "", project["scm_branch"])
    if not (is_first_try and is_on_projects_branch and may_sync(project) and playbook):
        return False
    return playbook not in awx_object.reader.awx.get_array(f"projects/{project['id']}/playbooks/")


def _not_synced(project: Json) -> Missing:
    message = f'Waiting for project "{project["name"]}" to be synced, so that AWX knows its playbooks.'
    return Missing("ProjectNotSynced", message, project["name"])


def _project(awx_object: AwxObject) -> Json:
    reference = {"name": awx_object.values["project"], **_place(awx_object)}
    return awx_object.resolver.find("projects", reference, "spec.project")


def _place(awx_object: AwxObject) -> Json:
    return awx_object.resolver.place_for("projects", awx_object.values["project"])


BEHAVIOUR = JobTemplate()
