"""What an export has to say beside its manifests."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    # What AWX has and an empty AWX would not get from the manifests.
    losses: list[str] = field(default_factory=list)
    # The Secrets that the manifests name, with their keys.
    secrets: dict[str, list[str]] = field(default_factory=dict)
    # By object, the secret values that only AWX knows and that the manifests leave to it.
    left_to_awx: dict[str, list[str]] = field(default_factory=dict)
    # Set if a field had to be left out, because a resource cannot hold it.
    is_cut: bool = False

    def lines(self) -> Iterator[str]:
        yield from dict.fromkeys(self.notes)
        if self.losses:
            yield "This stays as it is in this AWX, but would not reach another:"
            yield from (f"- {loss}" for loss in dict.fromkeys(self.losses))
        if self.left_to_awx:
            yield "These secrets are left to AWX. To apply the export to another AWX, export with --secret-references:"
            yield from (f"- {title}: {', '.join(keys)}" for title, keys in self.left_to_awx.items())
        if self.secrets:
            yield "Create these Secrets, with the real values under these keys:"
            yield from (f"  {name}: {', '.join(keys)}" for name, keys in self.secrets.items())
