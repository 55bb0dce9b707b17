"""Turning a spec into the one POST that launches it."""

import json
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from belfry.awx.client import Awx, AwxRefused
from belfry.awx.lookup import DirectReader, find_named
from belfry.awx.naming import how_to_choose, label_meant, noun_for
from belfry.awx.workflow_prompts import NARROWING, repeated_variables
from belfry.documents import Json, quoted
from belfry.problems import PermanentError
from belfry.reasons import Trait
from belfry.runs.awx_jobs import MARKER

from .prompts import accepted_fields, asked_fields, beside_survey, merged_credentials, not_prompted
from .survey import answer_survey
from .workflow_prompts import check_nodes

_BY_NAME = {"inventory": "inventories", "execution_environment": "execution_environments", "credential": "credentials"}
_ENDPOINTS = _BY_NAME | {"credentials": "credentials", "instance_groups": "instance_groups"}
_COMMAND_FIELDS = ("credential", "module_name", "module_args", "become_enabled")
_PASSWORD_NAMES = ("ssh_password", "ssh_key_unlock", "become_password", "vault_password")

# Gives the object that a field's value names.
Find = Callable[[str, str], Json]


class LaunchRequest(NamedTuple):
    path: str
    body: Json
    # None for an ad hoc command.
    template_id: int | None
    marked: bool
    # Warning Events for the launch, by their reason.
    warnings: Mapping[str, str] = {}
    # More for `status.launch`.
    facts: Json | None = None

    @property
    def warning(self) -> str:
        return " ".join(self.warnings.values())


def command_request(awx: Awx, spec: Json, variables: Json, passwords: dict[str, str], uid: str) -> LaunchRequest:
    fields = asked_fields(spec) | {name: spec[name] for name in _COMMAND_FIELDS if name in spec}
    body = _with_ids(fields, _finder(awx, spec, None, {})) | launch_passwords(passwords)
    # Ascender 25.5 drops the variables, and with them the marker, unless it is asked to include them. AWX ignores that.
    path = "ad_hoc_commands/?include=extra_vars"
    return LaunchRequest(path, body | {"extra_vars": json.dumps(variables | {MARKER: uid})}, None, True)


def template_request(
    awx: Awx,
    spec: Json,
    variables: Json,
    passwords: dict[str, str],
    uid: str,
    optional: Collection[str] = (),
    spare: Collection[str] = (),
) -> LaunchRequest:
    """A template with a survey may go without the `optional` variables, and any template without the `spare` ones."""
    endpoint = "job_templates" if spec.get("job_template_name") else "workflow_job_templates"
    field = "job_template_name" if spec.get("job_template_name") else "workflow_template_name"
    organization = spec.get("organization", "")
    template = find_named(awx, endpoint, spec[field], organization, strict=True, where=f"spec.{field}, in quotes")
    title = f'{noun_for(endpoint).capitalize()} "{template["name"]}"'
    base = f"{endpoint}/{template['id']}/"
    launch = awx.get(f"{base}launch/")
    find = _finder(awx, spec, template.get("organization"), launch.get("defaults", {}))

    asked = asked_fields(spec)
    fields = accepted_fields(asked, launch, title, partial(_id_if_visible, find))
    if launch.get("inventory_needed_to_start") and "inventory" not in fields:
        raise PermanentError("InventoryMissing", f"{title} has no inventory of its own. Set spec.inventory.")
    questions = awx.get(f"{base}survey_spec/").get("spec", []) if launch.get("survey_enabled") else []
    marked = bool(launch["ask_variables_on_launch"])
    surveyed = {question["variable"] for question in questions}
    others = {
        name: value for name, value in variables.items() if name not in surveyed and (marked or name not in spare)
    }
    repeated = [] if marked else repeated_variables(others, template.get("extra_vars"))
    dropped = [] if marked else sorted(others.keys() - set(repeated))
    if dropped and not questions:
        raise not_prompted(["extra_vars"], launch, title)
    if needed := [name for name in dropped if name not in optional]:
        raise beside_survey(needed, title)
    answers = answer_survey(questions, variables, title)

    body = _with_ids(fields, find)
    facts: Json = {"repeatedVariables": repeated or None}
    warnings: dict[str, str] = {}
    if endpoint == "workflow_job_templates":
        prompts = {field: body.get(field, template.get(field)) for field in NARROWING if field in asked}
        # AWX stores only these with the job, and shows them for a playbook's job alone.
        facts["storedPrompts"] = [field for field, value in prompts.items() if value != template.get(field)]
        prompts["extra_vars"] = {name: value for name, value in others.items() if name not in (*optional, *spare)} | {
            name: value for name, value in answers.items() if name in variables
        }
        warnings = check_nodes(awx, template, prompts, allow_partial=bool(spec.get("allow_partial_prompts")))
    if dropped:
        warnings["VariablesIgnored"] = (
            f"{title} takes only its survey's answers, so RHACM's {quoted(dropped)} did not reach the job. "
            "Set `ask_variables_on_launch` on the template to pass them."
        )
    if "credentials" in fields:
        given = [find("credentials", name) for name in fields["credentials"]]
        body["credentials"] = merged_credentials(given, launch["defaults"].get("credentials", []))
    if "instance_groups" in fields:
        body["instance_groups"] = [find("instance_groups", name)["id"] for name in fields["instance_groups"]]
    if "labels" in fields:
        body["labels"] = [_label_id(awx, name, template.get("organization")) for name in fields["labels"]]
    if passwords:
        body["credential_passwords"] = launch_passwords(passwords)
    if extra_vars := (others | answers | {MARKER: uid} if marked else answers):
        body["extra_vars"] = extra_vars
    return LaunchRequest(f"{base}launch/", body, template["id"], marked, warnings, facts)


def explain_refusal(refusal: AwxRefused) -> PermanentError:
    if refusal.status != 400:
        return refusal
    complaint = refusal.complaint
    if "passwords_needed_to_start" in complaint:
        return passwords_missing(complaint.partition("passwords_needed_to_start: ")[2].split())
    if "variables_needed_to_start" in complaint:
        return PermanentError("SurveyAnswerInvalid", f"The survey refused an answer: {complaint.partition(': ')[2]}")
    return PermanentError("LaunchRefused", f"AWX refused the launch: {complaint}")


def passwords_missing(names: list[str]) -> PermanentError:
    message = f"The job's credentials ask for {', '.join(names)} at launch."
    return PermanentError("PasswordMissing", f"{message} Give them in spec.credential_passwords_secret.")


def _finder(awx: Awx, spec: Json, home: int | None, defaults: Json) -> Find:
    """A bare name also finds what the template has anyway, its `defaults`, whichever organization that is in."""

    def find(field: str, name: str) -> Json:
        own = defaults.get(field) or []
        linked = [each["id"] for each in (own if isinstance(own, list) else [own]) if each.get("id")]
        organization = spec.get("organization", "")
        return find_named(awx, _ENDPOINTS[field], name, organization, home=home, linked=linked, where=f"spec.{field}")

    return find


def _id_if_visible(find: Find, field: str, name: str) -> int | None:
    try:
        return int(find(field, name)["id"]) if field in _ENDPOINTS else None
    except PermanentError as refusal:
        if refusal.has(Trait.UNRESOLVED_NAME):
            return None
        raise


def _with_ids(fields: Json, find: Find) -> Json:
    return {name: find(name, value)["id"] if name in _BY_NAME else value for name, value in fields.items()}


def launch_passwords(passwords: dict[str, str]) -> dict[str, str]:
    """The Secret may have other keys, which are none of AWX's business."""
    return {name: value for name, value in passwords.items() if name.partition(".")[0] in _PASSWORD_NAMES}


def _label_id(awx: Awx, typed: str, organization_id: int | None) -> int:
    label = label_meant(DirectReader(awx), typed)
    if "organization" in label:
        organization_id = find_named(awx, "organizations", label["organization"])["id"]
    name = label["name"]
    query = {"name": name, **({"organization": organization_id} if organization_id else {})}
    rows = list(awx.list("labels/", query))
    if len(rows) > 1:
        raise PermanentError("LabelAmbiguous", how_to_choose("labels", rows, "spec.labels"))
    if rows:
        return int(rows[0]["id"])
    if organization_id is None:
        message = f'AWX has no label "{name}", and the template has no organization to create it in. Create it in AWX.'
        raise PermanentError("LabelNotFound", message)
    try:
        return int(awx.post("labels/", query)["id"])
    except AwxRefused:
        # Another run may have made it in the meantime.
        if row := next(awx.list("labels/", query), None):
            return int(row["id"])
        raise
