"""The shape of a trigger's template for runs. Its fields and checks follow from the run kinds' declarations."""

from collections.abc import Iterator
from typing import Any

from ..documents import Json, quoted
from ..problems import invalid_spec
from .runs import ANSIBLE_JOB, RUN_KINDS, RunKind
from .shapes import TYPELESS, Field, FreeForm, MapOf, Rule, Struct, Text

# What `kubectl get -o yaml` prints beside labels and annotations. A template that was copied from a run has them.
_IGNORED_METADATA = {
    *("name", "generateName", "namespace", "uid", "resourceVersion", "generation", "creationTimestamp"),
    *("finalizers", "ownerReferences", "managedFields"),
}
_NO_TYPE = {"description", *TYPELESS}
_NO_CANCEL = "cancel would keep every run from launching. Remove it, or set the trigger's suspend"


class _Metadata(FreeForm):
    _used = Struct(Field("labels", MapOf(Text()), ""), Field("annotations", MapOf(Text(trim=False)), ""))

    def read(self, value: Any, where: str) -> Json:
        given = super().read(value, where)
        return self._used.read({key: item for key, item in given.items() if key not in _IGNORED_METADATA}, where)


def _fields_of_any_run() -> Iterator[Field]:
    """None is required here, because that depends on the kind."""
    by_name: dict[str, Field] = {}
    for kind in RUN_KINDS.values():
        for field in kind.spec.fields:
            by_name.setdefault(field.name, field)
    for field in by_name.values():
        yield Field(field.name, field.shape, field.description, aliases=field.spellings[1:])


_ANY_SPEC = Struct(*_fields_of_any_run(), rules=[Rule("!has(self.cancel) || !self.cancel", _NO_CANCEL)])


class RunTemplate(Struct):
    def __init__(self) -> None:
        super().__init__(
            Field("kind", Text(*RUN_KINDS), "The kind of the runs.", default=ANSIBLE_JOB.name),
            Field("metadata", _Metadata(), "`labels` and `annotations` for the runs."),
            Field("spec", _ANY_SPEC, "The runs' spec, with the fields that their kind has.", required=True),
            Field("apiVersion", Text(), "Ignored, so that a whole run can be pasted here."),
            Field("status", FreeForm(), "Ignored, so that a whole run can be pasted here."),
        )

    def schema(self) -> Json:
        rules = [
            {"rule": f"{_is_not(kind)} || ({rule.expression.replace('self', 'self.spec')})", "message": rule.message}
            for kind in RUN_KINDS.values()
            for rule in _rules_of(kind)
        ]
        return super().schema() | {"x-kubernetes-validations": rules}

    def read(self, value: Any, where: str) -> Json:
        """`spec` is in its kind's normal form, and `given` is the spec as it was typed."""
        template = self.read_only(value, where, "kind", "metadata", "status")
        kind, given = RUN_KINDS[template["kind"]], value.get("spec") or {}
        if foreign := sorted(given.keys() - {name for field in kind.spec.fields for name in field.spellings}):
            raise invalid_spec(f"{where}.spec has {quoted(foreign)}, which an {kind.name} lacks. Correct {where}.kind.")
        spec = kind.spec.read(given, f"{where}.spec")
        if spec.get("cancel"):
            raise invalid_spec(f"{where}.spec.{_NO_CANCEL}.")
        return {"kind": kind.name, "metadata": template.get("metadata", {}), "spec": spec, "given": given}


def _is_not(kind: RunKind) -> str:
    return f"(has(self.kind) ? self.kind : '{ANSIBLE_JOB.name}') != '{kind.name}'"


def _rules_of(kind: RunKind) -> Iterator[Rule]:
    """What the kind's own CRD checks of a spec as a whole. CEL cannot see typeless fields, so status reports those."""
    own = kind.spec.schema()
    visible = [name for name, schema in _ANY_SPEC.schema()["properties"].items() if schema.keys() - _NO_TYPE]
    for rule in own.get("x-kubernetes-validations", []):
        yield Rule(rule["rule"], f"in the spec of an {kind.name}, {rule['message']}")
    for name in visible:
        if name in own.get("required", []):
            yield Rule(f"has(self.{name})", f"an {kind.name} needs spec.{name}")
        elif name not in own["properties"]:
            yield Rule(f"!has(self.{name})", f"an {kind.name} has no spec.{name}. Remove it, or correct kind")
