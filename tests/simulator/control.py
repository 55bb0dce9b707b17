"""The control API under /_simulator/: fault rules, the request log, timing, the gateway's delay, and rulebooks."""

import itertools
import json
import re
import time
from collections import deque
from dataclasses import asdict

from .eda import Eda
from .faults import Fault
from .protocol import Json, Request, Response
from .store import Store

PREFIX = "/_simulator/"
LOG_LENGTH = 50_000
_TIMING = ("speed", "hidden_seconds")


class Control:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.eda: Eda | None = None
        self.faults: dict[int, Fault] = {}
        self._log: deque[Json] = deque(maxlen=LOG_LENGTH)
        self._fault_ids = itertools.count(1)
        self._entry_ids = itertools.count(1)

    def add_fault(self, rule: Json) -> Fault:
        fault = Fault(**rule, id=next(self._fault_ids))
        self.faults[fault.id] = fault
        return fault

    def faults_for(self, request: Request, target: str, body: str) -> list[Fault]:
        """Every delay that applies, up to and including the first other rule that does."""
        fired = []
        for fault in self.faults.values():
            if fault.fires(request, target, body):
                fired.append(fault)
                if fault.action != "delay":
                    break
        return fired

    def record(self, request: Request, target: str) -> Json:
        """Log a request on arrival. The caller fills in the outcome."""
        entry = {"id": next(self._entry_ids), "time": time.time(), "method": request.method, "path": target}
        entry |= {"body": request.body, "status": None, "user": None, "fault": None, "acted": False}
        self._log.append(entry)
        return entry

    def requests(self, method: str = "", path: str = "", body: str = "", user: str = "", after: int = 0) -> list[Json]:
        methods, pattern, after = method.upper().split(","), re.compile(path), int(after)
        return [
            dict(entry)
            for entry in self._log
            if entry["id"] > after
            and (not method or entry["method"] in methods)
            and (not user or entry["user"] == user)
            and pattern.search(entry["path"])
            and (not body or body in json.dumps(entry["body"]))
        ]

    def handle(self, request: Request) -> Response:
        try:
            return self._route(request)
        except (TypeError, ValueError, re.error) as error:
            return Response(400, {"detail": str(error)})

    def _route(self, request: Request) -> Response:
        match request.method, request.path.removeprefix(PREFIX).strip("/").split("/"):
            case "POST", ["faults"]:
                return Response(201, asdict(self.add_fault(request.body)))
            case "GET", ["faults"]:
                return _listed([asdict(fault) for fault in self.faults.values()])
            case "GET", ["faults", number] if int(number) in self.faults:
                return Response(200, asdict(self.faults[int(number)]))
            case "DELETE", ["faults"]:
                self.faults.clear()
            case "DELETE", ["faults", number] if int(number) in self.faults:
                del self.faults[int(number)]
            case "GET", ["requests"]:
                filters: Json = dict(request.query)
                return _listed(self.requests(**filters))
            case "DELETE", ["requests"]:
                self._log.clear()
            case (("GET" | "PATCH"), ["timing"]):
                return self._timing(dict(request.body or {}))
            case "POST", ["gateway", "hold"] if self._store.gateway:
                self._store.gateway.sync.hold()
            case "POST", ["gateway", "release"] if self._store.gateway:
                self._store.gateway.sync.release()
            case "PATCH", ["rulebooks"] if self.eda:
                self.eda.repository = {
                    name: text for name, text in (self.eda.repository | request.body).items() if text
                }
            case _:
                return Response(404, {"detail": "The control API has no such endpoint."})
        return Response(204)

    def _timing(self, changes: Json) -> Response:
        self._store.catch_up()
        for name, value in changes.items():
            if name not in _TIMING or value < 0 or (name == "speed" and not value):
                raise ValueError("timing takes a positive speed, and hidden_seconds")
            setattr(self._store, name, value)
        return Response(200, {name: getattr(self._store, name) for name in _TIMING})


def _listed(results: list[Json]) -> Response:
    return Response(200, {"count": len(results), "results": results})
