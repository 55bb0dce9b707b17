"""Listing the objects of `for_each`. A list that fails is trouble, and never an empty list."""

from collections.abc import Set

from .. import settings
from ..api.names import RUN_LABEL
from ..api.triggers import MAX_OBJECTS, NO_SECRETS, TRIGGER_LABEL
from ..documents import Json
from ..inventory.host import condition_holds, is_terminating
from ..inventory.machines import Addressing, Machines
from ..inventory.reader import MACHINE, POD, ApiResource, Reader
from ..kube.client import Kube
from ..problems import PermanentError, Problem, invalid_spec
from ..runs.plan import RESTORE_LABELS
from .facts import Match, Objects
from .record import as_moment
from .spec import ForEach

# Runner pods and triggers' runs are left out, or each run could be the cause of another.
_NOT_OURS = f"!{RUN_LABEL},!{TRIGGER_LABEL}"


class ObjectLister:
    """Lists each selection once, for all the triggers that share it."""

    def __init__(self, kube: Kube) -> None:
        self._reader = Reader(kube)
        self._resources: dict[tuple[str, str], ApiResource] = {}
        self._matches: dict[tuple[str, ApiResource, str], dict[str, Match]] = {}

    def objects(self, namespace: str, for_each: ForEach, recorded: Set[str]) -> Objects:
        """`recorded` are the UIDs that the trigger knows. Raises Problem."""
        try:
            resource = self._resource(for_each)
            key = (namespace, resource, for_each.selector)
            if key not in self._matches:
                self._matches[key] = self._list_matches(*key)
            missing = recorded - self._matches[key].keys()
            # An object that has only lost a label has not gone, and `on_delete` must not run for it.
            everything = self._reader.list_installed(resource, namespace, metadata_only=True) if missing else ()
            unselected = frozenset(item["metadata"]["uid"] for item in everything) & missing
        except Problem as problem:
            raise type(problem)(problem.reason, f"spec.for_each cannot be used. {problem.message}") from None
        return Objects(resource.kind, resource.group, self._matches[key], unselected)

    def _resource(self, for_each: ForEach) -> ApiResource:
        key = (for_each.kind, for_each.api_version)
        if key not in self._resources:
            self._resources[key] = _allowed(self._reader.resource(*key))
        return self._resources[key]

    def _list_matches(self, namespace: str, resource: ApiResource, selector: str) -> dict[str, Match]:
        machines = Machines(self._reader, namespace, Addressing(use_service=False), lambda *_: None)
        matches: dict[str, Match] = {}
        for item in self._reader.list_installed(resource, namespace, labels=f"{selector},{_NOT_OURS}".lstrip(",")):
            matches[item["metadata"]["uid"]] = _match(resource, item, machines)
            if len(matches) > MAX_OBJECTS:
                raise PermanentError(
                    "TooManyObjects",
                    f"It selects more than {MAX_OBJECTS} {resource.plural}, which is the limit for one trigger. "
                    "Split the selector over several triggers.",
                )
        return matches


def _allowed(resource: ApiResource) -> ApiResource:
    if (resource.group, resource.kind) == ("", "Secret"):
        raise invalid_spec(f"{NO_SECRETS}.")
    if not resource.namespaced:
        raise invalid_spec(f"A {resource.kind} belongs to no namespace, and a trigger sees only its own.")
    qualified = f"{resource.kind}.{resource.group}".rstrip(".")
    allowed = {name.lower() for name in settings.names("BELFRY_TRIGGER_KINDS")}
    if resource not in (POD, MACHINE) and not allowed & {qualified.lower(), resource.kind.lower()}:
        raise PermanentError(
            "KindNotAllowed",
            f"Use Pod or VirtualMachine, or have an administrator add {qualified} to BELFRY_TRIGGER_KINDS.",
        )
    return resource


def _match(resource: ApiResource, item: Json, machines: Machines) -> Match:
    metadata = item["metadata"]
    if "{" in metadata["name"]:
        # Only RBAC's kinds allow it. AWX can be set to evaluate variables, and nothing in them can prevent that.
        raise invalid_spec(f"The name of a {resource.kind} has a brace, which Ansible could evaluate. Leave it out.")
    if resource == MACHINE:
        host = machines.host(resource.kind, item)
        # A guest reports its address some time after it has started.
        address = host.variables.get("ansible_host", "")
        is_ready = host.details["k8s_ready"] and address
    elif resource == POD:
        is_ready, address = condition_holds(item, "Ready"), (item.get("status") or {}).get("podIP", "")
    else:
        is_ready, address = condition_holds(item, "Ready", "Available") is not False, ""
    labels = metadata.get("labels") or {}
    return Match(
        uid=metadata["uid"],
        name=metadata["name"],
        labels=labels,
        address=address,
        created=as_moment(metadata["creationTimestamp"]),
        is_ready=bool(is_ready) and not is_terminating(item),
        is_terminating=is_terminating(item),
        is_restored=any(label in labels for label in RESTORE_LABELS),
        has_address_of_node=resource == POD and bool((item.get("spec") or {}).get("hostNetwork")),
    )
