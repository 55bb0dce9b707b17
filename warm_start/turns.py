"""Which reconcile goes next. The clients settle it among themselves, so it also works without a server.

Each client has a ticket: a named pipe in the folder `queued`, `working` or `aside`. Whoever changes anything lets the
next ones in, and wakes them through their pipes. A pipe that nobody reads is a dead client's.
"""

import fcntl
import os
import select
import time

# A rank is a head start and no more, so that a steady stream of urgent reconciles starves nobody.
SECONDS_PER_RANK = 60
# A shorter wait is not worth giving a slot up for.
SECONDS_BEFORE_STEPPING_ASIDE = 0.2
# When all who fill a share have waited this long, those behind them go back into the runtime's queue.
SECONDS_UNTIL_STUCK = 3
# What an urgent reconcile starts, such as a pod, may need a core too. For this long the others have only one slot.
SECONDS_OF_CALM = 2
# Only a client that was killed leaves without letting the next one in.
SECONDS_BETWEEN_LOOKS = 2
STATES = ("queued", "working", "aside")
# Plugin code writes these to the pipe that the variable names, before and after it waits.
VARIABLE, BEGINS_WAITING, ENDS_WAITING = "WARM_START_TURN", b"-", b"+"


class Ticket:
    """Its name holds all that other clients need to know."""

    def __init__(self, name: str) -> None:
        self.name = name
        due, rank, self.namespace, self.connection, self.kind, _pid = name.split(",")
        self.due, self.is_urgent = float(due), rank == "0"


class Turn:
    """At most `slots` reconciles are let in to work, and `waiters` more may be waiting without a slot.

    Rank 0 goes first. `shares` are the namespace, connection and kind, as short words without commas or slashes.
    The runtime should have one worker more for each kind than there are slots, so that no connection can hold all.
    """

    def __init__(self, folder: str, *, slots: int, waiters: int, rank: int, shares: list[str]) -> None:
        self._folder, self._slots, self._waiters = folder, slots, waiters
        due = time.monotonic() + rank * SECONDS_PER_RANK
        self._ticket = Ticket(f"{due:.4f},{rank},{','.join(shares)},{os.getpid()}")
        self._state, self._waits, self._waiting_since = "queued", 0, 0.0
        for state in STATES:
            os.makedirs(f"{folder}/{state}", exist_ok=True)
        self._lock = os.open(f"{folder}/turns.lock", os.O_CREAT | os.O_RDWR, 0o600)
        with self:
            self._ask_for_calm()
            os.mkfifo(self._path("queued"), 0o600)
            self._pipe = os.open(self._path("queued"), os.O_RDWR | os.O_NONBLOCK)
        self.variables = {VARIABLE: f"/proc/{os.getpid()}/fd/{self._pipe}"}

    def __enter__(self) -> None:
        fcntl.flock(self._lock, fcntl.LOCK_EX)

    def __exit__(self, *_error: object) -> None:
        fcntl.flock(self._lock, fcntl.LOCK_UN)

    def fileno(self) -> int:
        return self._pipe

    def wait(self) -> bool:
        """False if the turn will not come soon. The client should then free the runtime's worker for others."""
        while True:
            with self:
                aside = self._let_in()
                if os.path.exists(self._path("working")):
                    break
                stuck = [each for each in aside if self._seconds_aside(each) > SECONDS_UNTIL_STUCK]
                if not self._has_room(self._ticket, stuck):
                    return False
            if select.select([self], [], [], SECONDS_BETWEEN_LOOKS)[0]:
                break
        self._state = "working"
        return True

    def attend(self) -> float:
        """Steps aside or comes back, as the plugins say. Returns the seconds until it should be called again."""
        if select.select([self], [], [], 0)[0]:
            words = os.read(self._pipe, 4096)
            if not self._waits:
                self._waiting_since = time.monotonic()
            self._waits += words.count(BEGINS_WAITING) - words.count(ENDS_WAITING)
        left = self._waiting_since + SECONDS_BEFORE_STEPPING_ASIDE - time.monotonic() if self._waits else 3600
        # It comes back without queueing: it may hold a lock that those in the slots are waiting for.
        if (state := "working" if left > 0 else "aside") != self._state:
            with self:
                os.rename(self._path(self._state), self._path(state))
                self._state = state
                self._let_in()
        return left if left > 0 else 3600

    def end(self) -> None:
        with self:
            self._ask_for_calm()
            os.close(self._pipe)
            if os.path.exists(self._path(self._state)):
                os.unlink(self._path(self._state))
            self._let_in()

    def _ask_for_calm(self) -> None:
        """The lock's file says until when, so that it holds for clients that come later too."""
        if self._ticket.is_urgent:
            os.pwrite(self._lock, f"{time.monotonic() + SECONDS_OF_CALM:20.4f}".encode(), 0)

    def _let_in(self) -> list[Ticket]:
        """Returns those that have stepped aside."""
        working, aside = ([each for each in self._tickets(state) if self._tell(state, each)] for state in STATES[1:])
        is_calm = time.monotonic() < float(os.pread(self._lock, 20, 0) or 0)
        for ticket in sorted(self._tickets("queued"), key=lambda ticket: ticket.due):
            if len(working) >= self._slots:
                break
            if is_calm and not ticket.is_urgent and not all(each.is_urgent for each in working):
                continue
            # One slot is kept for other namespaces, and so for other connections too.
            has_slot = sum(each.namespace == ticket.namespace for each in working) < max(1, self._slots - 1)
            if has_slot and self._has_room(ticket, working + aside):
                os.rename(self._path("queued", ticket), self._path("working", ticket))
                if self._tell("working", ticket, b"!"):
                    working.append(ticket)
        return aside

    def _has_room(self, ticket: Ticket, present: list[Ticket]) -> bool:
        """Those that wait without a slot still take memory. An urgent ticket may have one place more."""
        spare, places = int(ticket.is_urgent), self._slots + self._waiters
        neighbours = [each for each in present if each.namespace == ticket.namespace]
        same_connection = [each for each in neighbours if each.connection == ticket.connection]
        return (
            len(present) < max(self._slots, places - 1 + spare)
            and len(neighbours) < max(self._slots, self._waiters) + spare
            and len(same_connection) < max(self._slots, self._waiters - 1) + spare
            and sum(each.kind == ticket.kind for each in same_connection) < self._slots
        )

    def _tell(self, state: str, ticket: Ticket, word: bytes = b"") -> bool:
        """False if its client is dead. The ticket is then removed."""
        try:
            pipe = os.open(self._path(state, ticket), os.O_WRONLY | os.O_NONBLOCK)
            try:
                os.write(pipe, word)
            finally:
                os.close(pipe)
        except OSError:
            os.unlink(self._path(state, ticket))
            return False
        return True

    def _seconds_aside(self, ticket: Ticket) -> float:
        return time.time() - os.stat(self._path("aside", ticket)).st_ctime

    def _tickets(self, state: str) -> list[Ticket]:
        return [Ticket(name) for name in os.listdir(f"{self._folder}/{state}")]

    def _path(self, state: str, ticket: Ticket | None = None) -> str:
        return f"{self._folder}/{state}/{(ticket or self._ticket).name}"
