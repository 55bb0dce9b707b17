"""The hosts that AnsibleInventory.spec.from_cluster keeps in AWX."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NoReturn

from ..api.names import RUN_LABEL
from ..documents import Json
from ..kube.client import Kube
from .collect import Collector, Rules
from .host import Host, Warn, name_hosts
from .kubectl import credential_variables
from .machines import own_address
from .pods import POD_DEFAULTS, READ_ONLY_DEFAULTS
from .query import Search, Wanted, closed_map, name_in, parse_owner
from .reader import Forbidden, Reader
from .selectors import selector_text
from .text import protect


@dataclass
class ClusterHost:
    variables: Json
    groups: list[str]
    # A machine's, even if its variables lead through a Service.
    own_address: str = ""


def cluster_hosts(
    kube: Kube, namespace: str, entries: Iterable[Json], warn: Warn = lambda _message: None
) -> dict[str, ClusterHost]:
    """By host name. Raises a Problem rather than return only some hosts. `warn` hears of likely mistakes."""
    searches = [_search(namespace, entry, f"spec.from_cluster[{index}]") for index, entry in enumerate(entries)]
    collector = Collector(Reader(kube), Rules(), warn, _refuse)
    for search in searches:
        if not collector.add(search) and (owner := search.owner):
            warn(f'No {search.wanted.kind} belongs to {owner.kind} "{owner.name}". Check `owner` in spec.from_cluster.')
    hosts = [host for host in collector.hosts if _is_sent(host)]
    named = name_hosts(hosts, with_namespace=False, taken=collector.groups)
    return {name: _cluster_host(host) for name, host in named.items()}


def _cluster_host(host: Host) -> ClusterHost:
    # Only running pods are sent, so those groups would repeat the others.
    groups = [group for group in host.groups if not group.endswith("_all_pods")]
    return ClusterHost(_variables(host), groups, own_address(host.details.get("k8s_instance_status", {})))


def _is_sent(host: Host) -> bool:
    """A runner's pod and Job are left out, or a job on the inventory would find its own runner among its hosts."""
    is_runner = RUN_LABEL in host.variables["k8s_labels"]
    return not is_runner and (host.kind != "Pod" or host.details["k8s_running"])


def _search(namespace: str, entry: Json, where: str) -> Search:
    entry = closed_map(entry, ("kind", "api_version", "selector", "owner"), where)
    wanted = Wanted(
        kind=name_in(entry, "kind", where),
        api_version=name_in(entry, "api_version", where, required=False),
        label_selector=selector_text(entry.get("selector"), f"{where}.selector"),
    )
    if entry.get("owner") is None:
        return Search(namespace, wanted)
    owner = parse_owner(closed_map(entry["owner"], ("kind", "name"), f"{where}.owner"), f"{where}.owner")
    return Search(namespace, wanted, replace(owner, namespace=namespace))


def _refuse(refusal: Forbidden, _consequence: str) -> NoReturn:
    """AWX would lose the hosts, or the addresses, that a refused list hides."""
    raise refusal


def _variables(host: Host) -> Json:
    # Ansible reads this form, in the JSON that AWX hands it, as text that is never a template.
    variables: Json = protect(host.variables, lambda text: {"__ansible_unsafe": text})
    if host.kind != "Pod":
        return variables
    address = {"ansible_host": variables["k8s_pod_ip"]} if variables["k8s_pod_ip"] else {}
    defaults = POD_DEFAULTS | (READ_ONLY_DEFAULTS if host.read_only else {})
    return defaults | variables | address | credential_variables()
