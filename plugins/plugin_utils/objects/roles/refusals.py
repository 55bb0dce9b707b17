"""The sorts of role that a server's own settings can rule out. It says so only when it refuses a write."""

_GLOBAL = "This server does not allow a global custom role with these permissions. Set spec.content_type."
_NOT_FOR_THIS_HOLDER = "This server does not grant that global role to such a holder. Grant a role on an organization."
# By the server's words.
_ADVICE = {
    "System-wide roles are not enabled": _GLOBAL,
    "System roles can only have permissions": _GLOBAL,
    "Global roles are not enabled for": _NOT_FOR_THIS_HOLDER,
    "Teams can only be assigned roles": _NOT_FOR_THIS_HOLDER,
    "Creating custom roles": "This server does not allow such a custom role. Grant a built-in one.",
}


def unsupported_role(complaint: str) -> str | None:
    return next((advice for words, advice in _ADVICE.items() if words in complaint), None)
