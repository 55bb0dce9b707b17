"""A trigger's spec, read and checked."""

from dataclasses import dataclass
from functools import cached_property

from ..api.amounts import Amount
from ..api.triggers import ANSIBLE_TRIGGER
from ..documents import Json, digest
from ..inventory.selectors import selector_text
from ..problems import invalid_spec
from ..runs.launch_digest import sent_fields, without_defaults
from .schedule import Schedule

# A mistake in any other field must not keep `on_delete` from running.
_FIELDS_FOR_DELETION = ("for_each", "on_delete", "concurrency_policy", "retries", "history_limit", "suspend")


@dataclass(frozen=True)
class Template:
    """`spec` is in its normal form, and `given` is as it was typed."""

    kind: str
    metadata: Json
    spec: Json
    given: Json

    @cached_property
    def digest(self) -> str:
        """Of the fields that say what AWX is to run. An edit that leaves it as it is makes no run."""
        return digest(sent_fields(self.kind, self.spec))

    @cached_property
    def whole_digest(self) -> str:
        metadata = {part: value for part, value in self.metadata.items() if value}
        return digest(self.kind, metadata, without_defaults(self.kind, self.spec))


@dataclass(frozen=True)
class ForEach:
    kind: str
    api_version: str
    selector: str


@dataclass(frozen=True)
class Rollout:
    """The fields of `for_each` that choose no objects."""

    max_parallel: Amount
    max_failures: Amount | None
    canary: int
    limit_to: str


@dataclass(frozen=True)
class TriggerSpec:
    # None while the trigger is being deleted.
    run_template: Template | None
    on_delete: Template | None
    run_on_change: bool
    schedule: Schedule | None
    for_each: ForEach | None
    rollout: Rollout | None
    concurrency_policy: str
    retries: int
    history_limit: int
    suspend: bool

    def limit_to(self, template: Template) -> str:
        """How this template's runs are limited to their objects, if they are. Only `on_delete` can opt out."""
        return self.rollout.limit_to if self.rollout and not template.spec.get("limit") else ""


def read_spec(given: Json, name: str, *, deleting: bool) -> TriggerSpec:
    """Raises PermanentError if the spec is wrong."""
    shape = ANSIBLE_TRIGGER.spec
    spec = shape.read_only(given, "spec", *_FIELDS_FOR_DELETION) if deleting else shape.read(given, "spec")
    schedule = Schedule(spec["schedule"], spec["time_zone"]) if spec.get("schedule") else None
    return TriggerSpec(
        run_template=_template(spec, "run_template", name),
        on_delete=_template(spec, "on_delete", name),
        run_on_change=spec.get("run_on_change", schedule is None),
        schedule=schedule,
        for_each=_for_each(spec["for_each"]) if "for_each" in spec else None,
        rollout=_rollout(spec) if "for_each" in spec else None,
        concurrency_policy=spec["concurrency_policy"],
        retries=spec["retries"],
        history_limit=spec["history_limit"],
        suspend=spec.get("suspend", False),
    )


def _template(spec: Json, field: str, trigger_name: str) -> Template | None:
    if field not in spec:
        return None
    template = Template(**spec[field])
    kinds = {
        each.get("kind", "").lower() for each in template.spec.get("depends_on", []) if each["name"] == trigger_name
    }
    if kinds & {ANSIBLE_TRIGGER.role, ANSIBLE_TRIGGER.plural, ANSIBLE_TRIGGER.short_name}:
        raise invalid_spec(f"spec.{field}.spec.depends_on names this trigger, which waits for the run. Remove it.")
    return template


def _rollout(spec: Json) -> Rollout:
    given = spec["for_each"]
    if limit_to := given.get("limit_to", ""):
        _check_limit_to(spec, limit_to)
    return Rollout(given["max_parallel"], given.get("max_failures"), given["canary"], limit_to)


def _check_limit_to(spec: Json, limit_to: str) -> None:
    runs = {field: spec[field]["spec"] for field in ("run_template", "on_delete") if field in spec}
    if runs.get("run_template", {}).get("limit"):
        raise invalid_spec("spec.for_each.limit_to would replace spec.run_template.spec.limit. Remove one of them.")
    for field, run in runs.items():
        if "relaunch" in run:
            raise invalid_spec(f"spec.{field} is a relaunch, which takes no limit. Remove spec.for_each.limit_to.")
    if limit_to == "Address" and "on_delete" in runs and not runs["on_delete"].get("limit"):
        raise invalid_spec(
            "The address of a deleted object may be another's, so `limit_to: Address` cannot limit spec.on_delete. "
            "Set spec.on_delete.spec.limit."
        )


def _for_each(given: Json) -> ForEach:
    selector = selector_text(given.get("selector"), "spec.for_each.selector")
    return ForEach(given["kind"], given.get("api_version", ""), selector)
