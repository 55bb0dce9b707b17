"""When each resource was last compared with AWX, so that a sweep goes on where the last one stopped."""

import contextlib
import json
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime

from .. import metrics, settings
from ..conditions import Outcome, Phase, condition_in
from ..kube.resource import Resource
from ..objects.shared_folder import folder, take_noted_checks
from ..reasons import Trait

OVERDUE_SECONDS = 900
OVERDUE_SWEEPS = 10
# A check that is too slow for the sweep is repeated by a reconcile after this many times its own length.
SLOW_CHECK_SPACING = 4
MAX_SLOW_CHECK_PAUSE_SECONDS = 300
# After this the sweep tries such a check itself again.
SLOW_FOR_SECONDS = 3600


@dataclass
class Check:
    # When status was last known to be true, or else when the resource was first seen.
    at: float = field(default_factory=lambda: time.time())
    # When a sweep last began it, and in how many sweeps in a row a request of its own has failed.
    tried: float = 0.0
    failures: int = 0
    has_hung: bool = False
    # Set while the last try ran out of time. Until `slow_until`, only reconciles do the check.
    is_cut_short: bool = False
    slow_until: float = 0.0
    # How long the last reconcile took.
    seconds: float = 0.0
    refused_generation: int | None = None
    # The generation whose status says that this check is overdue.
    overdue_generation: int | None = None

    @property
    def age(self) -> float:
        return time.time() - self.at

    @property
    def is_slow(self) -> bool:
        return time.time() < self.slow_until

    @property
    def is_overdue(self) -> bool:
        return self.age > max(OVERDUE_SECONDS, OVERDUE_SWEEPS * settings.sweep_seconds())

    @property
    def needs_a_reconcile(self) -> bool:
        if self.is_slow:
            return self.age >= min(MAX_SLOW_CHECK_PAUSE_SECONDS, SLOW_CHECK_SPACING * self.seconds)
        return self.is_cut_short and self.age >= MAX_SLOW_CHECK_PAUSE_SECONDS

    def note_done(self, refused_generation: int | None) -> None:
        self.at, self.is_cut_short, self.refused_generation = time.time(), False, refused_generation
        self.overdue_generation = None

    def note_cut_short(self, *, is_hopeless: bool) -> None:
        self.is_cut_short = True
        if is_hopeless:
            self.slow_until, self.seconds = time.time() + SLOW_FOR_SECONDS, 0.0


class Checks:
    """A resource that a reconcile has checked within `quick_seconds` is taken back into the sweep."""

    def __init__(self, quick_seconds: float) -> None:
        self._file = folder("sweep") / "checks"
        self._checks: dict[str, Check] = {}
        with contextlib.suppress(OSError, ValueError, TypeError):
            self._checks = {uid: Check(**stored) for uid, stored in json.loads(self._file.read_text()).items()}
        for uid, noted in take_noted_checks():
            check = self._checks.setdefault(uid, Check())
            check.note_done(noted["refused_generation"])
            check.at, check.seconds = noted["at"], noted["seconds"]
            if check.seconds < quick_seconds:
                check.slow_until = 0.0

    def of(self, resource: Resource) -> Check:
        return self._checks.setdefault(resource.uid, Check())

    def save(self, uids: Collection[str]) -> None:
        kept = {uid: vars(check) for uid, check in self._checks.items() if uid in uids}
        metrics.replace_file(self._file, json.dumps(kept))


def overdue_outcome(resource: Resource, check: Check) -> Outcome | None:
    """None if status says so already, or is not about this generation.

    The conditions stay as they are: nothing is known to be wrong, and whatever waits for Ready would stop too.
    """
    status = resource.status
    keeps_reason = Trait.OUTLASTS_CHECK.is_of(resource.reason)
    is_said = check.overdue_generation == resource.generation if keeps_reason else resource.reason == "CheckOverdue"
    if status.get("observedGeneration") != resource.generation or is_said:
        return None
    words = (
        f"AWX has not been compared with the spec since {datetime.fromtimestamp(check.at, UTC):%Y-%m-%dT%H:%M:%SZ}, "
        "so it may differ. Its AWX answers too slowly, or the operator is too busy: see the operator's log."
    )
    holding = [phase for phase in Phase if condition_in(status, phase.value[-1]).get("status") == "True"]
    if holding == [Phase.READY]:
        return Outcome(Phase.READY, "CheckOverdue", words, warning=True)
    reason = resource.reason if keeps_reason else "CheckOverdue"
    message = f"{words} At that time: {status.get('message')}"
    return Outcome(holding[-1], reason, message, warning=True) if holding else None
