"""What a resource is allowed to do in AWX. Kinds plan without knowing."""

from typing import NamedTuple

from ...documents import Json
from ..reading.declared import declared_state, inherited_generation


class Policy(NamedTuple):
    # Whether it claims its object, so that no other resource manages it.
    owns: bool
    # The old operator ignored edits, so what it left may be far from AWX without anyone's wanting that.
    is_held: bool

    @classmethod
    def of(cls, document: Json) -> "Policy":
        return cls(wants_to_own(document), inherited_generation(document) == document["metadata"]["generation"])

    @property
    def may_write(self) -> bool:
        return self.owns and not self.is_held


def wants_to_own(document: Json) -> bool:
    return declared_state(document) != "exists" and not (document.get("spec") or {}).get("observe_only")
