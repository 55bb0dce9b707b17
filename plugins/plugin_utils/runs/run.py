"""A run, and what its spec and status say about it."""

from ..api.names import JOB_ID_LABEL
from ..api.runs import ANSIBLE_AD_HOC_COMMAND, RUN_KINDS, RunKind
from ..conditions import condition_in
from ..documents import Json
from ..kube.resource import Resource
from ..problems import PermanentError, invalid_spec
from ..redaction import MASK

ENDED = ("successful", "failed", "error", "canceled")
TRIGGER_KIND = "AnsibleTrigger"
TARGET_KINDS = {"secret": "Secret", "config_map": "ConfigMap"}


class Run(Resource):
    @property
    def declaration(self) -> RunKind:
        return RUN_KINDS[self.kind]

    def read_spec(self) -> Json:
        """Raises PermanentError if the spec is wrong."""
        spec = self.declaration.spec.read(self.spec, "spec")
        templates = bool(spec.get("job_template_name")) + bool(spec.get("workflow_template_name"))
        if templates > 1 or not (templates or self.is_command or "relaunch" in spec):
            raise invalid_spec("Set exactly one of spec.job_template_name and spec.workflow_template_name.")
        if len(spec.get("write_artifacts_to", {"secret": ""})) != 1:
            raise invalid_spec("spec.write_artifacts_to needs exactly one of secret and config_map.")
        return spec

    def option(self, name: str) -> object:
        """One field, or its default if it is wrong: a bad edit must not keep a launched run from ending."""
        try:
            return self.declaration.spec.read_only(self.spec, "spec", name).get(name)
        except PermanentError:
            return next(field.default for field in self.declaration.spec.fields if field.name == name)

    def seconds(self, name: str) -> int:
        return int(str(self.option(name) or 0))

    @property
    def is_command(self) -> bool:
        return self.declaration is ANSIBLE_AD_HOC_COMMAND

    @property
    def template_name(self) -> str:
        """Fixed by the launch."""
        if self.intent and "templateName" in self.status:
            return str(self.status["templateName"])
        if self.is_command:
            return str(self.option("module_name"))
        name = str(self.spec.get("job_template_name") or self.spec.get("workflow_template_name") or "").strip()
        return name or (f"relaunch of {self.relaunch['of']}" if self.relaunch else "")

    @property
    def relaunch(self) -> Json:
        asked = self.option("relaunch") if self.kind == "AnsibleJob" and "relaunch" in self.spec else None
        return asked if isinstance(asked, dict) else {}

    @property
    def artifacts_target(self) -> Json:
        """The kind and name in `write_artifacts_to`, if any. Fixed by the launch."""
        if self.intent:
            return self.intent.get("artifactsTo") or {}
        asked = self.option("write_artifacts_to")
        names = asked.items() if isinstance(asked, dict) else ()
        return next(({"kind": TARGET_KINDS[field], "name": name} for field, name in names), {})

    @property
    def has_secret_artifacts(self) -> bool:
        """A relaunch publishes what its original did, so it keeps that run's secret too."""
        return self.artifacts_target.get("kind") == "Secret" or bool(self.intent.get("secretArtifacts"))

    def has_exact_artifacts(self, key: str = "") -> bool:
        """Whether status has that artifact, or without a key all of them, just as AWX had."""
        shown: Json = self.status.get("artifacts") or {}
        record = self.intent.get("artifactCopy")
        if not record:
            # Only text is sure to be unaltered. Hosts are unknown if some of a workflow's jobs were not read.
            return isinstance(shown.get(key), str) and MASK not in shown[key] and "hosts" in self.status
        if record["hasGaps"]:
            return False
        if key in shown:
            return key not in record["altered"]
        return not (record["altered"] or self.status.get("artifactsOmitted"))

    @property
    def owes_artifacts(self) -> bool:
        """Whether the job has succeeded, and the run ends as soon as the operator has written the artifacts."""
        return "success" in self.intent and not self.finished

    @property
    def result_owner(self) -> Json:
        """A reference to the trigger that made the run, or else to the run. The artifacts are written for it."""
        owners = self.metadata.get("ownerReferences") or []
        trigger = next((owner for owner in owners if owner.get("kind") == TRIGGER_KIND), None)
        return {field: trigger[field] for field in self.reference} if trigger else self.reference

    @property
    def secret_name(self) -> str:
        """Fixed by the launch."""
        return str(self.intent.get("connectionSecret") or self.option("connection_secret") or "")

    @property
    def intent(self) -> Json:
        """While this is empty, and the run is not the old operator's, AWX has surely not been asked to launch."""
        return self.status.get("launch") or {}

    @property
    def job_id(self) -> int | None:
        return self.status.get("id")

    @property
    def labelled_job_id(self) -> int | None:
        """Where an old runner leaves its job's id. It is no proof of a launch, because people copy labels."""
        label = self.labels.get(JOB_ID_LABEL, "")
        return int(label) if label.isdecimal() else None

    @property
    def runner_record(self) -> Json:
        return self.status.get("k8sJob") or {}

    @property
    def result(self) -> Json:
        return self.status.get(self.declaration.result_field) or {}

    @property
    def started_by_old_operator(self) -> bool:
        traces = self.status.get("isFinished") or self.result or self.runner_record.get("created")
        return bool(traces) and "observedGeneration" not in self.status

    @property
    def finished(self) -> bool:
        if self.started_by_old_operator:
            return bool(self.status.get("isFinished")) or self.result.get("status") in ENDED
        return any(condition_in(self.status, name).get("status") == "True" for name in ("Ready", "Stalled"))

    @property
    def result_reason(self) -> str:
        """Like `reason`, but an edit that did not run leaves it as it is."""
        return str(condition_in(self.status, "Successful").get("reason", ""))

    @property
    def may_be_running(self) -> bool:
        """Whether AWX may have a job of this run that has not ended, even if we have stopped waiting for it."""
        if self.started_by_old_operator:
            return not self.finished
        return bool(self.intent) and not self.intent.get("jobEnded")

    @property
    def wants_cancel(self) -> bool:
        return bool(self.option("cancel")) or (self.deleting and self.option("deletion_policy") == "Delete")

    @property
    def owes_cancel(self) -> bool:
        """Whether `cancel` is set for a job that may be running, and AWX has not yet given the operator its answer."""
        is_answered = self.intent.get("cancelAnswered") == self.generation
        return bool(self.option("cancel")) and self.may_be_running and not is_answered

    @property
    def needs_finalizer(self) -> bool:
        return self.option("deletion_policy") == "Delete" and (not self.finished or self.may_be_running)
