"""A migration: an upgrade moves no host that `from_cluster` has stored in AWX.

Releases up to 473203a passed over a Service with several ports, and gave a read-only pod /tmp. Such hosts are noted at
the first look. Each stays as it is until it has to be written for another cause, and is then a host like any other.
"""

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING

from ...api.variables import read_variables
from ...documents import Json
from ...problems import PermanentError

if TYPE_CHECKING:
    from ...inventory.push import ClusterHost

# In `status.managed.from_cluster`: the names of those hosts.
INHERITED = "inherited"


def inherited_hosts(
    pushed: Mapping[str, "ClusterHost"], rows: Mapping[str, Json], noted: Container[str] | None
) -> dict[str, Json]:
    """By name, the variables of the hosts that stay as they are. `noted` is None at the first look."""
    stored = {name: _variables_in(rows[name]) for name in pushed.keys() & rows.keys() if noted is None or name in noted}
    return {name: variables for name, variables in stored.items() if _is_inherited(pushed[name], variables)}


def _is_inherited(host: "ClusterHost", stored: Json) -> bool:
    if host.variables.get("ansible_remote_tmp") == "/dev/shm":
        return stored == host.variables | {"ansible_remote_tmp": "/tmp"}
    # The address that AWX has must still be the machine's own, because another may have it by now.
    direct = {name: value for name, value in host.variables.items() if name != "ansible_port"}
    return direct != host.variables and stored == direct | {"ansible_host": host.own_address}


def _variables_in(row: Json) -> Json:
    try:
        return read_variables(row["variables"], "variables")
    except PermanentError:
        return {}
