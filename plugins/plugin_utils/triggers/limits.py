"""The `limit` that `limit_to` gives a run. The runner then checks what that limit means in the job's inventory."""

import ipaddress
import re
from collections import defaultdict

from ..inventory.host import Host, name_hosts
from ..problems import PermanentError
from .facts import Match, Objects
from .record import Target

# Any other character may have a meaning in one of Ansible's patterns.
_PLAIN_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")


class HostLimits:
    def __init__(self, limit_to: str, objects: Objects | None) -> None:
        self._limit_to = limit_to
        self._matches = objects.matches if objects else {}
        self._holders: defaultdict[str, list[str]] = defaultdict(list)
        # A pod that has ended keeps its last address, which another may rightly have by now.
        for match in self._matches.values():
            if match.is_ready:
                self._holders[match.address].append(match.name)

    def limit_for(self, target: Target) -> str:
        """Raises PermanentError if no limit would select just this object."""
        if self._limit_to == "Address":
            return self._address(target, self._matches[target.uid])
        if target.is_gone and any(match.name == target.name for match in self._matches.values()):
            raise _refusal(target, "another object has its name by now", "Give spec.on_delete a `limit` of its own.")
        if not _PLAIN_NAME.fullmatch(target.name):
            raise _refusal(target, "Ansible would read its name as a pattern", "Leave it out of the selector.")
        (name,) = name_hosts([Host(target.kind, "", target.name, {}, {})], with_namespace=False)
        return name

    def _address(self, target: Target, match: Match) -> str:
        cure = "Use `limit_to: Name`."
        if not match.address:
            raise _refusal(target, "it has no address", cure)
        address = ipaddress.ip_address(match.address)
        if match.has_address_of_node or address.is_loopback or address.is_unspecified:
            raise _refusal(target, f"{address} is not an address of its own", cure)
        if other := next((name for name in self._holders[match.address] if name != target.name), None):
            raise _refusal(target, f"{other} has the address {address} too", cure)
        return match.address


def _refusal(target: Target, why: str, cure: str) -> PermanentError:
    return PermanentError("LimitUnsafe", f"No run is made for {target}, because {why}. {cure}")
