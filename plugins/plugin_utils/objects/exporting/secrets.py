"""The values of one exported resource that are known to be secret."""

import re
from collections.abc import Collection

from ...documents import Json
from ..secrets.digests import ENCRYPTED
from .report import Report

# AWX shows these in clear, but whoever has one can post.
_REVEALED_SETTINGS = ("service_key", "mattermost_url", "rocketchat_url")
_PUBLIC_HEADERS = ("accept", "content-type", "user-agent")
# Slack, Teams and others put the token into a webhook's path or query.
_TOKEN_IN_ADDRESS = re.compile(r"://[^/?]*(@|[/?].*[A-Za-z0-9]{20})")


class ExportedSecrets:
    """With `refers`, what AWX hides is taken from the Secret `name` too. Otherwise it is left to AWX."""

    def __init__(self, name: str, title: str, report: Report, *, refers: bool) -> None:
        self.name = name
        self._title = title
        self._report = report
        self._refers = refers
        self.has_placeholders = False
        # What the Secret is to hold, as far as that is known.
        self.values: Json = {}

    def reference(self, key: str, value: object = None) -> Json:
        keys = self._report.secrets.setdefault(self.name, [])
        key = re.sub(r"[^\w.-]", "_", key, flags=re.ASCII)
        keys.append(f"{key}-{len(keys)}" if key in keys else key)
        if value is not None:
            self.values[keys[-1]] = value
        return {"name": self.name, "key": keys[-1]}

    def hidden(self, field: str, key: str) -> Json:
        """The entry of a spec for a field whose value AWX hides."""
        reference = self._for_hidden(key)
        return {f"{field}_from": reference} if reference else {field: ENCRYPTED}

    def move(self, spec: Json, field: str, revealed: Collection[str] = ()) -> None:
        """Takes the secret entries of a map from the Secret. `revealed` are those that AWX shows in clear."""
        values, references = dict(spec.pop(field, {})), {}
        for key, value in list(values.items()):
            is_hidden = value == ENCRYPTED
            if reference := self._for_hidden(key) if is_hidden else key in revealed and self.reference(key, value):
                references[key] = reference
                del values[key]
        spec |= {name: each for name, each in ((field, values), (f"{field}_from", references)) if each}

    def move_notification_settings(self, spec: Json, revealed: Collection[str] = ()) -> None:
        settings = spec.get("notification_configuration", {})
        headers = settings.get("headers") or {}
        for header in [name for name in headers if name.lower() not in _PUBLIC_HEADERS]:
            spec.setdefault("headers_from", {})[header] = self.reference(header, headers.pop(header))
        addresses = ["url"] if _TOKEN_IN_ADDRESS.search(str(settings.get("url"))) else []
        self.move(spec, "notification_configuration", [*_REVEALED_SETTINGS, *addresses, *revealed])

    def _for_hidden(self, key: str) -> Json | None:
        if not self._refers:
            self._report.left_to_awx.setdefault(self._title, []).append(key)
            return None
        self.has_placeholders = True
        return self.reference(key)
