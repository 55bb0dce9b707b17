"""The executor's target in `belfry diff`: the overlay, and a resource's status in memory."""

from collections.abc import Callable
from dataclasses import dataclass

from belfry.documents import Json
from belfry.objects.executing.executor import put_in_status
from belfry.objects.plan import Path, Write
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reading.twins import ansible_id, at_controller

from .effects import RehearsedAwx


@dataclass
class OverlayTarget:
    awx: RehearsedAwx
    status: Json
    take_secret: Callable[[str, str], str]

    def read_secret(self, name: str, key: str) -> str:
        return self.take_secret(name, key)

    def send(self, write: Write, path: str, body: Json | None) -> Json:
        # A read is only for a Secret's sake, and the login of a diff may not be allowed to make it.
        return {} if write.method == "GET" else self.awx.write(write.method, path, body)

    def write_secret(self, name: str, values: dict[str, str | None]) -> None:
        """No plan of a diff reads such a Secret."""

    def address(self, path: str) -> str:
        return self.awx.server.address(path)

    def copy_at_controller(self, endpoint: str, original: Json) -> Json | None:
        """The overlay has it at once."""
        return at_controller(AwxReader(self.awx), endpoint, original) if ansible_id(original) else None

    def back_up(self, write: Write) -> None:
        """No later plan reads a backup."""

    def remember(self, path: Path, value: Json) -> None:
        """As the API server stores it, without the fields that are None."""
        put_in_status(self.status, path, {key: item for key, item in value.items() if item is not None})
