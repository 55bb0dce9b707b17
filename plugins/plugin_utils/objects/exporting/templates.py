"""The parts of exported templates and schedules that are not plain fields: surveys, nodes, and answers to prompts."""

from copy import deepcopy

from ...api.objects.fields import Links
from ...api.objects.templates import PROMPTS
from ...api.objects.workflow_job_templates import APPROVAL_FIELDS, CONDITION_NODES, EDGES, NODE
from ...documents import Json
from ..kinds.conditional_edges import stored_conditions
from ..kinds.prompt_reach import reach_problem
from ..kinds.prompts import NODES, ignored_answers
from ..kinds.survey_answers import survey_problem
from ..secrets.digests import ENCRYPTED
from .reader import ExportReader
from .report import Report
from .secrets import ExportedSecrets
from .spec_writer import SpecWriter
from .values import map_form


class ExportedTemplates:
    """A `title` is what the report calls the object."""

    def __init__(self, reader: ExportReader, writer: SpecWriter, report: Report) -> None:
        self._reader = reader
        self._writer = writer
        self._report = report

    def complete(self, spec: Json, row: Json, secrets: ExportedSecrets, title: str) -> None:
        if spec.pop("host_config_key", None):
            spec["host_config_key_from"] = secrets.reference("host_config_key")
        if row["webhook_service"]:
            self._report.losses.append(f"The webhook key of {title}, because each AWX makes its own.")
        if "survey" in row["summary_fields"] or row["survey_enabled"]:
            self._add_survey(spec, row, secrets)
        if row["type"] == "workflow_job_template":
            self._add_nodes(spec, row, secrets, title)

    def complete_schedule(self, spec: Json, row: Json, template: Json, secrets: ExportedSecrets, title: str) -> None:
        spec["unified_job_template"] = self._writer.reference("unified_job_templates", template["id"], as_map=True)
        if row["enabled"]:
            spec["create_disabled"] = True
            self._report.notes.append(
                "Schedules have `create_disabled`, so another AWX runs none of them until you set `enabled: true`."
            )
        self._settle_answers(spec, "schedules", row, secrets, title)

    def _add_survey(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        survey = self._reader.awx.get(f"{row['type']}s/{row['id']}/survey_spec/")
        for question in survey.get("spec", []):
            # To AWX these mean the same as no key, and they would make text of the whole survey.
            for key in [key for key, value in question.items() if value is None]:
                del question[key]
            if question.get("default") == ENCRYPTED:
                del question["default"]
                question |= secrets.hidden("default", question["variable"])
        if survey:
            spec["survey_spec"] = survey

    def _add_nodes(self, spec: Json, workflow: Json, secrets: ExportedSecrets, workflow_title: str) -> None:
        nodes = self._reader.children(NODES, "workflow_job_template", workflow["id"])
        identifiers = {node["id"]: node["identifier"] for node in nodes}
        for node in sorted(nodes, key=lambda node: node["identifier"]):
            title = f'node "{node["identifier"]}" of {workflow_title}'
            template = node["summary_fields"].get("unified_job_template") or {}
            is_approval = template.get("unified_job_type") == "workflow_approval"
            plain = node | {"unified_job_template": None} if is_approval else node
            entry = deepcopy(self._writer.fields(NODES, NODE.fields, plain, title))
            if is_approval:
                given = {key: template[key] for key in ("name", "description", "timeout") if template.get(key)}
                entry["unified_job_template"] = {"type": "workflow_approval", **given}
                entry["unified_job_template"] |= self._writer.fields("", APPROVAL_FIELDS, template, title)
            for edge in (edge.name for edge in EDGES if node[edge.name]):
                entry[edge] = sorted(identifiers[number] for number in node[edge])
            if conditions := {identifiers[number]: each for number, each in stored_conditions(node).items()}:
                entry[CONDITION_NODES.name] = [
                    {"identifier": name, **conditions[name]._asdict()} for name in sorted(conditions)
                ]
            self._settle_answers(entry, NODES, plain, secrets, title)
            spec.setdefault("workflow_nodes", []).append(entry)

    def _settle_answers(self, spec: Json, endpoint: str, row: Json, secrets: ExportedSecrets, title: str) -> None:
        answers, number = self._answers(spec, endpoint, row), row["unified_job_template"]
        template = self._reader.by_id("unified_job_templates", number) if number else None
        for name in list(answers):
            if number and not (template and self._is_ignored(template, {name: answers[name]})):
                continue
            if name == "extra_data" and template:
                # Without the field, another AWX would run the job without those variables that do count.
                self._report.losses.append(
                    f"The {title}, which reports FieldNotPrompted, because AWX ignores variables in its extra_data."
                )
            else:
                del spec[name], answers[name]
                self._report.losses.append(f"The {name} of {title}, which AWX ignores for want of a prompt.")
        if template and reach_problem(self._reader, template, answers, title, allow_partial=False):
            spec["allow_partial_prompts"] = True
        if template and (problem := survey_problem(self._reader, template, row, title)):
            self._report.losses.append(f"The {title}, which reports {problem.reason}. {problem.message}")
        secrets.move(spec, "extra_data")
        if "extra_data" in spec:
            spec["extra_data"] = map_form(spec["extra_data"], ordered=True)

    def _is_ignored(self, template: Json, answer: Json) -> bool:
        """The operator refuses a spec that has such an answer."""
        reaches_no_node = reach_problem(self._reader, template, answer, "", allow_partial=True)
        return bool(reaches_no_node or ignored_answers(self._reader, template, answer))

    def _answers(self, spec: Json, endpoint: str, row: Json) -> Json:
        """In AWX's form. Labels go by name."""
        answers: Json = {}
        for field in (field for field in PROMPTS if field.name in spec):
            if field.name == "labels":
                answers["labels"] = [each["name"] if isinstance(each, dict) else each for each in spec["labels"]]
            elif isinstance(field, Links):
                answers[field.name] = self._reader.linked(endpoint, row, field)
            else:
                answers[field.name] = row[field.name]
        return answers
