"""What a gateway makes of a list of authenticator maps, for users in the groups `a` and `b`."""

from typing import Any

USERS = ("", "a", "b", "ab")


def outcomes(maps: list[dict[str, Any]]) -> dict[tuple[str, str], bool | None]:
    """By user and question. On an older gateway, any `allow` map that denies keeps the user out."""
    found: dict[tuple[str, str], bool | None] = {}
    for user in USERS:
        for map_type, default in (("allow", True), ("is_superuser", None)):
            said = [_verdict(each, user) for each in maps if each["map_type"] == map_type]
            found[user, map_type] = [default, *(verdict for verdict in said if verdict is not None)][-1]
            if map_type == "allow":
                found[user, "allow on an older gateway"] = False not in said
    return found


def _verdict(entry: dict[str, Any], groups: str) -> bool | None:
    triggers = entry["triggers"]
    if "always" in triggers or set(triggers.get("groups", {}).get("has_or", ())) & set(groups):
        return True
    return False if "never" in triggers or entry.get("revoke") else None
