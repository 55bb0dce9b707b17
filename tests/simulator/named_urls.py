"""Named URLs, such as job_templates/Deploy++Default/."""

import re
from urllib.parse import quote, unquote

from .kinds import KINDS, Kind
from .protocol import html_error
from .store import Record, Store

_RESERVED = re.compile(r"[;/?:@=&\[\]]")


def identifier(record: Record) -> str:
    """Its own fields joined by +, then each parent's identifier after ++."""
    fields = record.kind.fields
    own = [_escape(record[name]) for name in record.kind.named if not fields[name].target]
    parents = [identifier(record[name]) if record[name] else "" for name in record.kind.named if fields[name].target]
    return "++".join(["+".join(own), *parents])


def _escape(name: str) -> str:
    return _RESERVED.sub(lambda match: quote(match[0], safe=""), name).replace("+", "[+]")


def find(store: Store, kind: Kind, segment: str) -> Record:
    wanted = unquote(segment)
    for record in store.all(kind.stored_as or kind.endpoint) if kind.named else ():
        # Templates keep their older, name-only form.
        if identifier(record) == wanted or (kind is KINDS["job_templates"] and record["name"] == wanted):
            return record
    raise html_error(404)
