"""The declaration of a kind, from which its CRD, watch and reference page are made."""

from collections.abc import Sequence

from .names import plural_of
from .shapes import Field, Struct


class Column:
    """A column of `kubectl get`. Wide ones show only with `-o wide`."""

    def __init__(self, title: str, path: str, type: str = "string", *, wide: bool = False) -> None:
        self.title = title
        self.path = path
        self.type = type
        self.wide = wide


class Kind:
    """The kind's role has its name in lower case. The API server refuses any edit to an `immutable` kind's spec."""

    def __init__(
        self,
        name: str,
        description: str,
        *,
        short_name: str,
        spec: Struct,
        status: Sequence[Field] = (),
        columns: Sequence[Column] = (),
        immutable: bool = False,
    ) -> None:
        self.name = name
        self.description = description
        self.short_name = short_name
        self.spec = spec
        self.status = status
        self.columns = columns
        self.immutable = immutable
        self.plural = plural_of(name)
        self.role = name.lower()
