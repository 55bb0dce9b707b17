"""The system's CAs. Reading them costs more than the rest of a task, so the warm start does it once, ahead."""

import ssl

# A reconcile is a fork, and so finds its own unused copies here. An object's three tasks share its process.
COPIES = 3
_loaded_ahead: list[ssl.SSLContext] = []


def load_ahead() -> None:
    _loaded_ahead.extend([context_with_system_cas() for _ in range(COPIES)])


def context_with_system_cas() -> ssl.SSLContext:
    """No context is handed out twice, so the caller may add CAs of its own."""
    if _loaded_ahead:
        return _loaded_ahead.pop()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    return context
