"""The note in an object's description that says when `unmanaged: Delete` will delete it.

An operator cannot read another's resources, so AWX is the only place where the two can meet. A resource that manages
the object takes the note out, and an object whose note was taken out is not deleted.
"""

import re

from ...documents import Json
from ..plan import Change, Write

_START = "[No resource declares this, so Belfry may delete it after "
_END = ". Remove this note to keep it.]"
_NOTICE = re.compile(rf" ?{re.escape(_START)}([\dTZ:-]+){re.escape(_END)}")


def deadline_in(row: Json) -> str | None:
    notice = _NOTICE.search(row.get("description") or "")
    return notice[1] if notice else None


def without_notice(description: str) -> str:
    return _NOTICE.sub("", description)


def with_notice(description: str, deadline: str) -> str:
    return " ".join(filter(None, [without_notice(description), f"{_START}{deadline}{_END}"]))


def removing_notice(endpoint: str, row: Json) -> Write:
    """For the resource that manages the record."""
    plain = without_notice(row["description"])
    change = Change(("description",), row["description"], plain)
    return Write("patch", "PATCH", endpoint, row["id"], body={"description": plain}, changes=[change])
