"""AWX converts a setting before it stores it, so a value may read back in another form than it was sent in."""

import posixpath
import re
from typing import Any

from ...api.shapes import read_switch

_PATH_SETS = ("AWX_ISOLATION_SHOW_PATHS", "CUSTOM_VENV_PATHS")
# The places, as a setting's name and the keys within it, where AWX puts text in lower case unless it is in a list.
_LOWERED = re.compile(
    r"AUTH_LDAP(_\d)?_(ORGANIZATION|TEAM)_MAP/.*/(admins|users|auditors)"
    r"|SOCIAL_AUTH_SAML_SECURITY_CONFIG/requestedAuthnContext"
)
_ONE_FOR_LIST = re.compile(r"AUTH_LDAP(_\d)?_USER_FLAGS_BY_GROUP/\w+")
_PATTERNS = re.compile(r"SOCIAL_AUTH_(\w+_)?(ORGANIZATION|TEAM)_MAP/.*")


def is_stored_as(place: str, sent: Any, stored: Any) -> bool:
    """`place` is the setting's name. The stored value's type tells which conversion AWX has made."""
    if isinstance(sent, dict) and isinstance(stored, dict):
        return sent.keys() == stored.keys() and all(is_stored_as(f"{place}/{k}", sent[k], stored[k]) for k in sent)
    if isinstance(stored, list):
        return _is_list_stored_as(
            place, [sent] if _ONE_FOR_LIST.fullmatch(place) and isinstance(sent, str) else sent, stored
        )
    if isinstance(sent, dict | list) or isinstance(stored, dict):
        return False
    text = "" if sent is None else str(sent).strip()
    if isinstance(stored, bool):
        return read_switch({"t": "true", "y": "true", "f": "false", "n": "false"}.get(text.lower(), text)) is stored
    if isinstance(sent, bool):
        return False
    if isinstance(stored, int | float):
        return re.fullmatch(r"[-+]?\d{1,30}(\.\d*)?", text) is not None and float(text) == stored
    return _tidy(place, text) == _tidy(place, stored or "")


def _is_list_stored_as(place: str, sent: Any, stored: list[Any]) -> bool:
    if not isinstance(sent, list):
        return False
    if place in _PATH_SETS:
        return {posixpath.normpath(str(path)) for path in sent} == {posixpath.normpath(path) for path in stored}
    return len(sent) == len(stored) and all(
        is_stored_as(f"{place}/[]", *pair) for pair in zip(sent, stored, strict=True)
    )


def _tidy(place: str, text: str) -> str:
    if _LOWERED.fullmatch(place):
        return text.strip().lower()
    # A regular expression's flags are put in order.
    return re.sub(r"^(/.*/)mi$", r"\1im", text.strip()) if _PATTERNS.fullmatch(place) else text.strip()
