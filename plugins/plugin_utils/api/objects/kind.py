"""The declaration of an object kind, and the fields that they all have."""

from collections.abc import Sequence

from ..common import COMMON_SPEC, COMMON_STATUS, ID_COLUMN, MESSAGE_COLUMN, READY_COLUMN, REASON_COLUMN
from ..features import POLICIES
from ..kind import Column, Kind
from ..shapes import Boolean, Field, FreeForm, Integer, ListOf, NameOrId, Names, Rule, Struct, Text
from .fields import KEEP, Attribute, Links

HANDLED_NUDGE = Field("lastHandledReconcile", Text(), "The `tower.ansible.com/reconcile` annotation last acted on.")
_GENERATION = Integer(0, 2**53)
MAX_DIFFERENCES = 50
_DIFFERENCE = Struct(
    Field("field", Text(), "Where it is in the spec."),
    Field("awx", Text(), "What AWX has. Absent if it has nothing there."),
    Field("spec", Text(), "What the spec has. Absent if AWX has too much."),
)
_STATUS = (
    *COMMON_STATUS,
    Field("created", Text(), "When AWX created the object. With `id`, it tells this object from any later one."),
    Field("claim", Text(), "Set while this resource owns the object. Two resources for one object would share it."),
    Field("creating", FreeForm(), "The record that AWX was asked to create, until its id is known."),
    Field("managed", FreeForm(), "The fields that this resource has set, and will reset if they leave the spec."),
    Field("secrets", FreeForm(), "Keyed digests that tell when a secret value has to be sent again."),
    Field("retry", FreeForm(), "The last write that failed, and when it is tried again."),
    Field(
        "differences",
        ListOf(_DIFFERENCE, MAX_DIFFERENCES),
        f"With the reason `Differs`: the first {MAX_DIFFERENCES} values that differ. A secret one shows as `(secret)`, "
        "and a variable's or an input's text that only AWX has as `(differs)`.",
    ),
    Field("appliedGeneration", _GENERATION, "The last generation that AWX matched."),
    Field("inheritedGeneration", _GENERATION, "The generation at which the old operator left the resource."),
    HANDLED_NUDGE,
)
_PREVIOUS_NAMES = Field(
    "previous_names",
    ListOf(Text(max_length=512), 20),
    "Its earlier names. A new resource renames an object that still has one of them, and makes no second.",
)
ERROR_FLAG = Field("error", Boolean(), "Whether the resource is stalled.")

DESCRIPTION = Attribute("description", Text(), "A note for the people who see it in AWX.")
ORGANIZATION = Field("organization", NameOrId(), "The organization it belongs to. Optional while AWX has only one.")
INSTANCE_GROUPS = Links("instance_groups", "instance_groups", "Where jobs run, most preferred first.", ordered=True)
POLICY = Attribute(
    "opa_query_path",
    Text(max_length=128),
    "The policy that its jobs must pass, as `package/rule`.",
    None,
    feature=POLICIES,
)
_NOTIFIED_WHEN = {
    "started": "a job starts",
    "success": "a job succeeds",
    "error": "a job fails",
    "approvals": "an approval is asked for or answered",
}


def notifications(*more: str) -> list[Links]:
    return [
        Links(f"notification_templates_{event}", "notification_templates", f"Sent when {_NOTIFIED_WHEN[event]}.")
        for event in ("started", "success", "error", *more)
    ]


def old_result(name: str) -> Field:
    return Field(name, FreeForm(), "For the old operator's readers: `changed`, and `status: error` when stalled.")


class ObjectKind(Kind):
    """`module` is the awx.awx module that writes the object, and `pages` its address in AWX and behind the gateway.

    `needs` are the fields without which it cannot be created, and `module_needs` those that the module sends whether or
    not they change. `behaviour` names the file in objects/kinds with what the
    fields alone do not say, and `old_spellings` adds to those of the name and the state.

    `endpoint` is its list in AWX's API, or after `eda/` in Event-Driven Ansible's, and the name of the file that
    declares it. An export lists kinds by `order`, so that each needs only those before it, as far as there is such an
    order.
    """

    def __init__(
        self,
        name: str,
        description: str,
        *,
        endpoint: str,
        name_field: str = "name",
        order: int = 1000,
        short_name: str,
        module: str,
        pages: tuple[str, str],
        fields: Sequence[Field],
        needs: Sequence[str] = (),
        module_needs: Sequence[str] = (),
        rules: Sequence[Rule] = (),
        behaviour: str = "",
        old_spellings: dict[str, str] | None = None,
        status: Sequence[Field] = (),
        columns: Sequence[Column] = (),
    ) -> None:
        self.endpoint = endpoint
        self.name_field = name_field
        self.order = order
        self.module = module
        self.pages = pages
        self.behaviour = behaviour
        self.needs = needs
        self.module_needs = module_needs
        self.in_organization = ORGANIZATION in fields
        own = _own_fields(self.name_field, old_spellings or {})
        every = [
            *([own[0], _PREVIOUS_NAMES] if self.endpoint not in ("settings", "role_bindings") else []),
            *fields,
            *own[1:],
            *COMMON_SPEC,
        ]
        self.fields = {field.name: field for field in every}
        # A rule cannot name a field that takes any type. If such a field is missing, status says so.
        checked = [self.fields[need] for need in needs if not isinstance(self.fields[need].shape, Names)]
        super().__init__(
            name,
            description,
            short_name=short_name,
            spec=Struct(*every, rules=[*map(self._needed, checked), *rules]),
            status=(*_STATUS, *status),
            columns=(READY_COLUMN, REASON_COLUMN, ID_COLUMN, *columns, MESSAGE_COLUMN),
        )

    def _needed(self, field: Field) -> Rule:
        given = [f"has(self.{spelling})" for spelling in field.spellings]
        excused = [f"has(self.{state}) && self.{state} != 'present'" for state in self.fields["state"].spellings]
        return Rule(
            " || ".join([*given, *excused, "has(self.observe_only) && self.observe_only"]), f"{field.name} is required"
        )


def _own_fields(name: str, old: dict[str, str]) -> list[Field]:
    return [
        Attribute(
            name,
            Text(max_length=512),
            "What AWX calls it; the resource's own name if left out. Changing it renames the object.",
            KEEP,
            aliases=old.get(name, "").split(),
        ),
        Field(
            "state",
            Text("present", "absent", "exists"),
            "`absent` keeps the object out of AWX. `exists` waits for someone else to make it, and writes nothing.",
            default="present",
            aliases=old.get("state", "").split(),
        ),
        Field("observe_only", Boolean(), "Reports how AWX differs from the spec, and writes nothing."),
    ]
