"""`sync_revision`, which projects and inventories share."""

from typing import Any

from ...problems import invalid_spec
from ..shapes import Field, Shape, Text

MAX_REVISION_LENGTH = 256


class Revision(Shape):
    """Any one value, read as text. Without quotes, YAML makes a number of the commits `1234567` and `1234e56`."""

    label = "string or number"

    def read(self, value: Any, where: str) -> str:
        if isinstance(value, dict | list) or len(text := str(value).strip()) > MAX_REVISION_LENGTH:
            raise invalid_spec(
                f"{where} must be one value of at most {MAX_REVISION_LENGTH} characters, such as a commit or a number."
            )
        return text


SYNC_REVISION = Field(
    "sync_revision", Revision(), "Any value, such as a commit. A new one syncs once, and Ready waits for that sync."
)
SEEN_REVISION = Field("syncRevision", Text(), "The `sync_revision` last acted on. It is synced once Ready is true.")
