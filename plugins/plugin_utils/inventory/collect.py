"""Runs searches, and sorts what they find into groups."""

from collections.abc import Iterator
from typing import NamedTuple

from ..documents import Json
from ..problems import invalid_spec
from . import marks
from .host import Host, Warn, condition_holds, host_for, is_terminating
from .machines import Addressing, Machines
from .ownership import Controllers, Membership
from .pods import container_hosts, pod_host
from .query import Owner, Search
from .reader import CONTROLLERS, INSTANCE, MACHINE, POD, SERVICE, ApiResource, DoWithout, Reader
from .services import service_host

SHORT_PLURALS = {MACHINE: "vms", INSTANCE: "vmis"}
MACHINE_STATES = ("running", "stopped", "windows")


class Rules(NamedTuple):
    """What holds for every search. `prefixes` start the names of the groups that take all hosts."""

    prefixes: tuple[str, ...] = ("k8s_",)
    use_marks: bool = True
    containers: bool = False
    cluster_scoped_kinds: bool = False
    owned_through: tuple[ApiResource, ...] = ()
    controller_selector: str = ""
    addressing: Addressing = Addressing()


def group_names(resource: ApiResource, owner: Owner | None, rules: Rules) -> list[str]:
    """The groups that exist even when empty, so that a play on them is skipped without a warning."""
    plural = SHORT_PLURALS.get(resource, resource.plural)
    endings = [plural]
    if resource == POD:
        endings += ["all_pods", "containers"] if rules.containers else ["all_pods"]
    elif resource in SHORT_PLURALS:
        endings += [f"{state}_{plural}" for state in MACHINE_STATES]
    return _prefixed(endings, owner, rules)


class Collector:
    def __init__(self, reader: Reader, rules: Rules, warn: Warn, do_without: DoWithout) -> None:
        self._reader = reader
        self._rules = rules
        self._warn = warn
        self._do_without = do_without
        self._controllers: dict[tuple[str, str], Controllers] = {}
        self._machines: dict[str, Machines] = {}
        self._hosts: dict[tuple[str, str], Host] = {}
        self._groups: set[str] = set()

    @property
    def hosts(self) -> list[Host]:
        return list(self._hosts.values())

    @property
    def groups(self) -> list[str]:
        return sorted(self._groups)

    def add(self, search: Search) -> bool:
        """Whether any object matched, ready or not."""
        matched = False
        resource = self._resource(search)
        self._groups.update(group_names(resource, search.owner, self._rules))
        inherited = self._annotated(search.owner.kind, search.owner.document) if search.owner else {}
        for document in self._members(resource, search):
            matched = True
            host = self._host(resource, document, search.namespace)
            if search.wanted.ready not in (None, host.details["k8s_ready"]):
                continue
            host.variables |= inherited | self._annotated(host.kind, document)
            if search.wanted.with_spec:
                host.details["k8s_spec"] = document.get("spec") or {}
            self._keep(host, self._endings(resource, document, host), search.owner)
            if resource == POD and self._rules.containers:
                for container in container_hosts(document, host):
                    endings = {"containers": True, f"{container.container}__containers": True}
                    self._keep(container, endings, search.owner)
        return matched

    def _resource(self, search: Search) -> ApiResource:
        resource = self._reader.resource(search.wanted.kind, search.wanted.api_version)
        if resource.api_version == "v1" and resource.kind in ("Secret", "ConfigMap"):
            raise invalid_spec(f"A {resource.kind} cannot be a host: inventories are shown and stored. Remove it.")
        if not resource.namespaced and not self._rules.cluster_scoped_kinds:
            raise invalid_spec(f"A {resource.kind} is in no namespace, and only the resource's own is read. Remove it.")
        return resource

    def _members(self, resource: ApiResource, search: Search) -> Iterator[Json]:
        labels, fields = _filled(search.wanted.label_selector, search), _filled(search.wanted.field_selector, search)
        if resource == MACHINE:
            documents = self._machines_in(search.namespace).list(labels, fields)
        else:
            documents = self._reader.list(resource, search.namespace, labels=labels, fields=fields)
        if search.owner is None:
            return documents
        membership = Membership(
            search.owner, self._controllers_for(search), self._warn, use_marks=self._rules.use_marks
        )
        return (document for document in documents if membership.includes(resource.kind, document))

    def _controllers_for(self, search: Search) -> Controllers:
        key = (search.namespace, _filled(self._rules.controller_selector, search))
        kinds = (*CONTROLLERS, *self._rules.owned_through)
        return self._controllers.setdefault(key, Controllers(self._reader, kinds, *key, self._do_without))

    def _machines_in(self, namespace: str) -> Machines:
        fresh = Machines(self._reader, namespace, self._rules.addressing, self._do_without)
        return self._machines.setdefault(namespace, fresh)

    def _host(self, resource: ApiResource, document: Json, namespace: str) -> Host:
        if resource == POD:
            return pod_host(document)
        if resource == SERVICE:
            return service_host(document)
        if resource in SHORT_PLURALS:
            return self._machines_in(namespace).host(document.get("kind", resource.kind), document)
        return host_for(resource.kind, document, ready=condition_holds(document, "Ready", "Available") is not False)

    def _annotated(self, kind: str, document: Json | None) -> Json:
        return marks.annotated_variables(kind, document, self._warn) if document and self._rules.use_marks else {}

    def _endings(self, resource: ApiResource, document: Json, host: Host) -> dict[str, bool]:
        """Each group that the host could be in, and whether it is."""
        plural = SHORT_PLURALS.get(resource, resource.plural)
        usable = host.details["k8s_running"] if resource == POD else not is_terminating(document)
        endings = {plural: usable}
        if self._rules.use_marks and (role := marks.label(document, marks.GROUP_LABEL)):
            endings[f"{role}__{plural}"] = usable
        if resource == POD:
            endings["all_pods"] = True
        elif resource in SHORT_PLURALS:
            facts = host.variables | host.details
            endings |= {f"{state}_{plural}": usable and facts[f"k8s_{state}"] for state in MACHINE_STATES}
        return endings

    def _keep(self, host: Host, endings: dict[str, bool], owner: Owner | None) -> None:
        self._groups.update(_prefixed(list(endings), owner, self._rules))
        joined = _prefixed([ending for ending, is_member in endings.items() if is_member], owner, self._rules)
        if joined:
            kept = self._hosts.setdefault((host.variables["k8s_uid"], host.container), host)
            kept.variables, kept.details = kept.variables | host.variables, kept.details | host.details
            kept.groups = sorted({*kept.groups, *joined})


def _prefixed(endings: list[str], owner: Owner | None, rules: Rules) -> list[str]:
    prefixes = (*rules.prefixes, f"{owner.namespace}__{owner.name}__") if owner else rules.prefixes
    return [prefix + ending for prefix in prefixes for ending in endings]


def _filled(selector: str, search: Search) -> str:
    owner = search.owner
    values = {"{namespace}": search.namespace, "{name}": owner and owner.name, "{uid}": owner and owner.uid}
    for placeholder, value in values.items():
        if placeholder in selector and not value:
            raise invalid_spec(f'Nothing fills {placeholder} in "{selector}". Name an owner, with its api_version.')
        selector = selector.replace(placeholder, value or "")
    return selector
