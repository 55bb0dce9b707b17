"""OAuth applications, whose client secret is in the reply to their creation and nowhere else."""

import secrets
from urllib.parse import urlsplit

from .protocol import Json, invalid
from .registry import Change, after_save, checks
from .store import Record


@checks("applications")
def _check_application(change: Change) -> None:
    if change.record:
        # A new grant type is ignored without a word.
        change.values["authorization_grant_type"] = change.previous["authorization_grant_type"]
    addresses = [urlsplit(each) for each in change["redirect_uris"].split()]
    if not addresses and change["authorization_grant_type"] == "authorization-code":
        raise invalid("__all__", "redirect_uris cannot be empty with grant_type authorization-code")
    for address in addresses:
        if not (address.scheme and address.netloc):
            raise invalid("__all__", "Enter a valid URL.")
        if address.scheme not in ("http", "https"):
            raise invalid("__all__", f"Unauthorized redirect scheme: {address.scheme}")


@after_save("applications")
def _issue_client(application: Record, change: Change) -> None:
    if not change.record:
        application.update(client_id=secrets.token_hex(20), client_secret=secrets.token_hex(64))


def shown_secret(application: Record, *, is_new: bool = False) -> Json:
    """A public application has a secret too, which no reply shows."""
    if application["client_type"] == "public":
        return {}
    return {"client_secret": application["client_secret"] if is_new else "*" * 12}
