"""Rules that make chosen requests slow, fail, or lose their reply."""

import random
import re
from dataclasses import dataclass
from functools import cached_property

from .protocol import Request, Response, html_error

ACTIONS = ("delay", "status", "redirect", "hang", "drop", "lose_reply")


@dataclass
class Fault:
    action: str
    id: int = 0
    method: str = ""
    path: str = ""
    body: str = ""
    token: str = ""
    skip: int = 0
    count: int | None = None
    probability: float = 1.0
    seed: int = 0
    seconds: float | list[float] | None = None
    status: int | None = None
    retry_after: int | str | None = None
    html: bool = False
    text: str = ""
    location: str = ""
    matched: int = 0
    fired: int = 0

    def __post_init__(self) -> None:
        # A mistyped rule that never fires would let a test pass for nothing.
        if self.action not in ACTIONS:
            raise ValueError(f"action must be one of {', '.join(ACTIONS)}")
        needed = {"delay": "seconds", "status": "status", "redirect": "location"}.get(self.action)
        if needed and not getattr(self, needed):
            raise ValueError(f"action {self.action} needs {needed}")
        if isinstance(self.seconds, list) and len(self.seconds) != 2:
            raise ValueError("seconds must be a number or [shortest, longest]")
        re.compile(self.path)

    @cached_property
    def _random(self) -> random.Random:
        return random.Random(self.seed)

    def fires(self, request: Request, target: str, body: str) -> bool:
        """Whether the rule applies to this request; counts it if so."""
        if self.method and request.method not in self.method.upper().split(","):
            return False
        if not re.search(self.path, target) or self.body not in body:
            return False
        if self.token not in request.headers.get("authorization", ""):
            return False
        self.matched += 1
        spent = self.count is not None and self.fired >= self.count
        if spent or self.matched <= self.skip or self._random.random() >= self.probability:
            return False
        self.fired += 1
        return True

    def pause(self) -> float | None:
        """How long to hold the request. None is until the rule is cleared."""
        if isinstance(self.seconds, list):
            return self._random.uniform(*self.seconds)
        return self.seconds or (None if self.action == "hang" else 0.0)

    def reply(self) -> Response | None:
        """What the client gets in place of AWX's reply. None closes the connection."""
        if self.action == "redirect":
            return Response(self.status or 302, headers={"Location": self.location})
        if not self.status:
            return None
        response = Response(self.status, {"detail": f"Simulated {self.status}."})
        if self.html:
            response = html_error(self.status).response
        if self.text:
            response = Response(self.status, self.text, content_type="text/plain")
        if self.retry_after is not None:
            response.headers["Retry-After"] = str(self.retry_after)
        return response
