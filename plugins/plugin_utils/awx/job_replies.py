"""Trimming the records of jobs while they arrive, so that reading one takes little memory.

A playbook can publish any amount with `set_stats`. AWX has no way to ask for a job without its artifacts, and copies
them into the `extra_vars` of a workflow's later jobs.
"""

import json
import re
from collections.abc import Iterator

# The field that a trimmed record gains: the names of the first artifacts that it lacks.
LEFT_OUT = "artifacts_left_out"
MAX_LEFT_OUT_NAMES = 100
# For each of the two fields, in one reply. It is more than a Secret or a launch can take.
ROOM = 4 * 2**20

_PATH = re.compile(r"[^?]*jobs/(\d+/)?(\?|$)")
# Inside a string each quote has a backslash before it, so this can only match a key.
_FIELD = re.compile(rb'[{,]\s{0,40}"(?:(artifacts)": ?\{|extra_vars": ?(?="))')
_LONGEST_FIELD = 64
_NAME_BYTES = 600
_TEXT = rb'(?:[^"\\]++|\\.)*+'
_REST_OF_STRING = re.compile(_TEXT)
_TO_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|"' + _TEXT + rb'")*+')
_TO_BRACKET_OR_COMMA = re.compile(rb'(?:[^"\[\]{},]++|"' + _TEXT + rb'")*+')
_NAME = re.compile(rb'\s*"((?:[^"\\]|\\[^u]|\\u[0-9a-fA-F]{4})*+)')


def shows_jobs(path: str) -> bool:
    return bool(_PATH.match(path))


def trimmed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The same JSON without the artifacts, and the `extra_vars`, for which there is no room. Each goes whole."""
    reply = _Reply(chunks)
    try:
        while True:
            if field := _FIELD.search(reply.data, reply.position):
                reply.position = field.end()
                yield reply.data[reply.start : field.start()]
                yield from reply.artifacts(field[0]) if field[1] else reply.variables(field[0])
                reply.start = reply.position
            else:
                reply.position = max(reply.position, len(reply.data) - _LONGEST_FIELD)
                yield reply.data[reply.start : reply.position]
                reply.read_on()
    except EOFError:
        yield reply.data[reply.position :]


class _Reply:
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._room = {"artifacts": ROOM, "extra_vars": ROOM}
        self.data = b""
        # What lies between these two has been scanned, and not yet handed on.
        self.start = self.position = 0

    def read_on(self) -> None:
        """Forgets what has been scanned."""
        if not (chunk := next(self._chunks, b"")):
            raise EOFError
        self.data, self.start, self.position = self.data[self.position :] + chunk, 0, 0

    def variables(self, opening: bytes) -> Iterator[bytes]:
        text, fits = self._member("extra_vars")
        yield opening + text if fits else opening[:1] + b'"extra_vars_left_out":true'

    def artifacts(self, opening: bytes) -> Iterator[bytes]:
        yield opening
        left_out: list[str] = []
        comma, is_last = b"", False
        while not is_last:
            text, fits = self._member("artifacts")
            is_last = self.data[self.position] != ord(",")
            self.position += 1
            if fits:
                yield comma + text
                comma = b","
            elif len(left_out) < MAX_LEFT_OUT_NAMES and (name := _NAME.match(text, 0, _NAME_BYTES)):
                left_out.append(json.loads(f'"{name[1].decode(errors="ignore")}"', strict=False))
        yield b"}" + (f',"{LEFT_OUT}":{json.dumps(left_out)}'.encode() if left_out else b"")

    def _member(self, field: str) -> tuple[bytearray, bool]:
        """Reads up to the comma or brace that ends it. Of one that does not fit, it gives only the beginning."""
        kept, cost, depth, in_string = bytearray(), 0, 0, False
        self.start = self.position
        while True:
            pattern = _REST_OF_STRING if in_string else _TO_BRACKET if depth else _TO_BRACKET_OR_COMMA
            scanned = pattern.match(self.data, self.position)
            assert scanned
            self.position = scanned.end()
            mark = self.data[self.position : self.position + 1]
            is_over = not depth and mark in (b",", b"}", b"]")
            # A backslash stops the scan only as the last byte so far.
            if is_over or mark in (b"", b"\\"):
                piece = self.data[self.start : self.position]
                if cost <= self._room[field] or len(kept) < _NAME_BYTES:
                    kept += piece
                cost += _cost(piece)
                if is_over:
                    break
                self.read_on()
                continue
            if mark == b'"':
                in_string = not in_string
            else:
                depth += 1 if mark in b"[{" else -1
            self.position += 1
        fits = cost <= self._room[field]
        self._room[field] -= cost if fits else 0
        return kept, fits


def _cost(text: bytes) -> int:
    """Once parsed, many small values take far more memory than their text."""
    return len(text) + 20 * (text.count(b"{") + text.count(b"[")) + 4 * (text.count(b",") + text.count(b":"))
