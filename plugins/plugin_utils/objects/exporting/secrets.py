"""The values of one exported resource that are known to be secret."""

import re
from collections.abc import Collection

from ...documents import Json
from ..secrets.digests import ENCRYPTED
from .report import Report


class ExportedSecrets:
    """With `refers`, what AWX hides is taken from the Secret `name` too. Otherwise it is left to AWX."""

    def __init__(self, name: str, title: str, report: Report, *, refers: bool) -> None:
        self._name = name
        self._title = title
        self._report = report
        self._refers = refers
        self.has_placeholders = False

    def reference(self, key: str) -> Json:
        keys = self._report.secrets.setdefault(self._name, [])
        key = re.sub(r"[^\w.-]", "_", key, flags=re.ASCII)
        keys.append(f"{key}-{len(keys)}" if key in keys else key)
        return {"name": self._name, "key": keys[-1]}

    def hidden(self, field: str, key: str) -> Json:
        """The entry of a spec for a field whose value AWX hides."""
        reference = self._for_hidden(key)
        return {f"{field}_from": reference} if reference else {field: ENCRYPTED}

    def move(self, spec: Json, field: str, revealed: Collection[str] = ()) -> None:
        """Takes the secret entries of a map from the Secret. `revealed` are those that AWX shows in clear."""
        values, references = dict(spec.pop(field, {})), {}
        for key, value in list(values.items()):
            if reference := self._for_hidden(key) if value == ENCRYPTED else key in revealed and self.reference(key):
                references[key] = reference
                del values[key]
        spec |= {name: each for name, each in ((field, values), (f"{field}_from", references)) if each}

    def _for_hidden(self, key: str) -> Json | None:
        if not self._refers:
            self._report.left_to_awx.setdefault(self._title, []).append(key)
            return None
        self.has_placeholders = True
        return self.reference(key)
