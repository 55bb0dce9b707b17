"""What the cluster and AWX say about machines."""

from collections.abc import Callable
from typing import Any

from tests.support.kube import Kube, Resource
from tests.support.runs import Runs
from tests.support.triggers import runs_of

BOOT_SECONDS = 900


def wait_for_machine(kube: Kube, name: str, holds: Callable[[Resource], object], what: str) -> None:
    """`holds` is asked about the machine's status."""
    kube.wait_until("vm", name, lambda machine: holds(machine["status"]), what, BOOT_SECONDS)


def awx_inventory(runs: Runs, name: str) -> dict[str, Any]:
    """An AnsibleInventory's hosts, as a job would get them from AWX."""
    identifier = runs.kube.get("ansibleinventory", name)["status"]["id"]
    return runs.awx.get(f"inventories/{identifier}/script/", hostvars=1)


def addresses_in_awx(runs: Runs, name: str) -> dict[str, str | None]:
    hosts = awx_inventory(runs, name)["_meta"]["hostvars"]
    return {host: variables.get("ansible_host") for host, variables in hosts.items()}


def launched_variables(runs: Runs, trigger: str, count: int) -> list[dict[str, Any]]:
    """What AWX got for each of a trigger's runs, oldest first, once there are so many and all have succeeded."""

    def have_succeeded() -> bool:
        states = [run["status"]["state"] for run in runs_of(runs.kube, trigger)]
        return len(states) >= count and set(states) == {"successful"}

    runs.sweep_until(have_succeeded, f"{count} runs of {trigger}")
    return [runs.variables_of(run) for run in runs_of(runs.kube, trigger)]
