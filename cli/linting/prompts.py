"""What a run, a schedule or a node gives a declared template that does not prompt for it."""

from collections.abc import Iterator
from typing import Any

from belfry.api.objects import object_kind
from belfry.api.objects.fields import Attribute, Link, Links
from belfry.api.run_template import RunTemplate
from belfry.api.runs import RUN_KINDS
from belfry.awx.naming import bare_name
from belfry.documents import Json, named_keys
from belfry.objects.planning.policy import wants_to_own
from belfry.runner.prompts import PROMPTS

from ..kubectl_yaml import FieldPath, dotted
from ..manifests import Manifest
from ..schema_faults import Fault
from .declarations import TEMPLATES, Declarations, Declared

_RUN_TARGETS = dict(zip(("job_template_name", "workflow_template_name"), TEMPLATES, strict=True))
_VARIABLES = ("extra_vars", "extra_data", "extra_data_from")


def unasked_prompts(declarations: Declarations) -> Iterator[tuple[Manifest, Fault]]:
    for resource in declarations.resources:
        for path, answers, template in _launches(resource, declarations):
            # Only then does the spec say what AWX will have.
            if template and wants_to_own(template.manifest.document):
                faults = (*_fields(answers, path, template, declarations), *_variables(answers, path, template))
                yield from ((resource.manifest, fault) for fault in faults)


def _launches(resource: Declared, declarations: Declarations) -> Iterator[tuple[FieldPath, Json, Declared | None]]:
    spec = resource.spec
    runs: list[tuple[FieldPath, Json]] = [(("spec",), spec)] if resource.kind.name in RUN_KINDS else []
    for field in resource.kind.spec.fields:
        if isinstance(field.shape, RunTemplate) and field.name in spec:
            runs.append((("spec", field.name, "spec"), spec[field.name]["spec"]))
    for path, run in runs:
        for name, endpoint in _RUN_TARGETS.items():
            if run.get(name):
                yield path, run, declarations.meant(resource, run, (endpoint,), {"name": run[name]})
    for path, holder in [(("spec",), spec), *resource.nodes()] if spec.get("state") != "absent" else ():
        if reference := holder.get("unified_job_template"):
            yield path, holder, declarations.meant(resource, spec, TEMPLATES, reference)


def _fields(answers: Json, path: FieldPath, template: Declared, declarations: Declarations) -> Iterator[Fault]:
    fields = object_kind(template.kind.name).fields
    for name, (switch, consequence) in PROMPTS.items():
        value = answers.get(name)
        if name in _VARIABLES or value in (None, "", [], {"name": ""}) or template.spec.get(switch):
            continue
        if name in fields and _may_repeat(value, name, template, declarations):
            continue
        cure = f"Set `{switch}` on the template, or remove" if switch in fields else "No workflow can. Remove"
        text = f"{_title(template)} does not prompt for `{name}`, so AWX would {consequence}."
        yield Fault("FieldNotPrompted", f"{text} {cure} `{dotted((*path, name))}`.", (*path, name))


def _may_repeat(value: Any, name: str, template: Declared, declarations: Declarations) -> bool:
    """The template's own value needs no prompt. Where only AWX could tell whether it is that, it passes."""
    field, own = object_kind(template.kind.name).fields[name], template.spec.get(name)
    if isinstance(field, Link | Links):
        given, has = _names(value), _names(own) | _names(template.spec.get(f"vault_{name}"))
        return given <= has or (bool(has) and any(each.isdigit() for each in given | has))
    if name == "scm_branch" and not own and "project" in template.spec:
        project = declarations.project_of(template)
        return not project or project.spec.get(name, value) == value
    return bool(value == (field.reset if own is None and isinstance(field, Attribute) else own))


def _names(value: Any) -> set[str]:
    items = value if isinstance(value, list) else [value] if value else []
    return {bare_name(item["name"] if isinstance(item, dict) else item) for item in items}


def _variables(answers: Json, path: FieldPath, template: Declared) -> Iterator[Fault]:
    spec = template.spec
    survey = spec.get("survey_spec", {})
    questions = spec.get("questions") or survey.get("spec") or survey.get("questions") or []
    has_survey = spec.get("survey_enabled", bool(spec.get("questions")))
    # A survey that is switched on and not declared is kept in AWX.
    if spec.get("ask_variables_on_launch") or (has_survey and not questions):
        return
    asked = [question.get("variable") for question in questions] if has_survey else []
    own = spec.get("extra_vars", {})
    for field in _VARIABLES:
        given = answers.get(field, {}).items()
        if dropped := [name for name, value in given if name not in asked and (name, value) not in own.items()]:
            text = (
                f"{_title(template)} does not prompt for variables, so AWX would run it without {named_keys(dropped)}. "
                "Set `ask_variables_on_launch` on the template, add a question for each, or leave them out."
            )
            yield Fault("FieldNotPrompted", text, (*path, field, dropped[0]))


def _title(template: Declared) -> str:
    return f"{template}, at {template.manifest.place},"
