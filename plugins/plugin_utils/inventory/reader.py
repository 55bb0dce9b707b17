"""Finds a kind's address in the API, lists it, and explains a refusal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from ..documents import Json, quoted
from ..kube.client import Kube, KubeError, NotFound
from ..problems import PermanentError, Problem

AGGREGATED_DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json"


class ApiResource(NamedTuple):
    api_version: str
    kind: str
    plural: str
    namespaced: bool = True

    @property
    def group(self) -> str:
        return group_of(self.api_version)

    def path(self, namespace: str) -> str:
        scope = f"/namespaces/{quote(namespace, safe='')}" if namespace and self.namespaced else ""
        return f"{_root(self.api_version)}{scope}/{self.plural}"


class Forbidden(PermanentError):
    pass


class NotInstalled(PermanentError):
    pass


# Hears of a refused list that a search can do without, and of what follows from it. It may raise.
DoWithout = Callable[[Forbidden, str], None]

POD = ApiResource("v1", "Pod", "pods")
NAMESPACE = ApiResource("v1", "Namespace", "namespaces", namespaced=False)
SERVICE = ApiResource("v1", "Service", "services")
MACHINE = ApiResource("kubevirt.io/v1", "VirtualMachine", "virtualmachines")
INSTANCE = ApiResource("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances")
# The kinds that stand between a custom resource and its hosts.
CONTROLLERS = (
    ApiResource("apps/v1", "ReplicaSet", "replicasets"),
    ApiResource("apps/v1", "Deployment", "deployments"),
    ApiResource("apps/v1", "StatefulSet", "statefulsets"),
    ApiResource("apps/v1", "DaemonSet", "daemonsets"),
    ApiResource("batch/v1", "Job", "jobs"),
    ApiResource("batch/v1", "CronJob", "cronjobs"),
    ApiResource("v1", "ReplicationController", "replicationcontrollers"),
    ApiResource("apps.openshift.io/v1", "DeploymentConfig", "deploymentconfigs"),
    MACHINE,
)
WELL_KNOWN = (POD, SERVICE, INSTANCE, *CONTROLLERS)
SHORT_NAMES = {"vm": MACHINE.kind, "vms": MACHINE.kind, "vmi": INSTANCE.kind, "vmis": INSTANCE.kind}


def group_of(api_version: str) -> str:
    return api_version.rpartition("/")[0]


class Reader:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube

    def resource(self, kind: str, api_version: str = "") -> ApiResource:
        """Asks the server only about kinds that are not well known."""
        name = SHORT_NAMES.get(kind.lower(), kind).lower()
        found = [r for r in WELL_KNOWN if _is_called(r, name) and api_version in ("", r.api_version)]
        try:
            found = found or [r for r in self._served(api_version or "v1") if _is_called(r, name)]
            if not found and not api_version:
                found = [r for r in self._served_in_groups() if _is_called(r, name)]
        except KubeError as error:
            raise _explain(error, f"the kind {kind}") from None
        if not found:
            where = f" in {api_version}" if api_version else ""
            raise PermanentError(
                "KindUnknown", f'The cluster has no kind "{kind}"{where}. See `kubectl api-resources`.'
            )
        if len(found) > 1:
            versions = quoted(resource.api_version for resource in found)
            raise PermanentError(
                "KindUnknown", f'Several kinds are called "{kind}". Set api_version to one of {versions}.'
            )
        return found[0]

    def list(
        self, resource: ApiResource, namespace: str, *, labels: str = "", fields: str = "", metadata_only: bool = False
    ) -> Iterator[Json]:
        """Yields nothing for a kind that is not installed, such as KubeVirt's."""
        with suppress(NotInstalled):
            yield from self.list_installed(
                resource, namespace, labels=labels, fields=fields, metadata_only=metadata_only
            )

    def list_installed(
        self, resource: ApiResource, namespace: str, *, labels: str = "", fields: str = "", metadata_only: bool = False
    ) -> Iterator[Json]:
        try:
            yield from self._kube.list(
                resource.path(namespace), labels=labels, fields=fields, metadata_only=metadata_only
            )
        except NotFound:
            raise _not_installed(resource) from None
        except KubeError as error:
            if error.status != 403:
                selectors = quoted(filter(None, (labels, fields)))
                raise _explain(error, resource.plural + (f" selected by {selectors}" if selectors else "")) from None
            # The server checks rights before it checks that the kind exists.
            if self._is_installed(resource):
                raise _forbidden("list", resource, namespace, error) from None
            raise _not_installed(resource) from None

    def get(self, resource: ApiResource, namespace: str, name: str) -> Json | None:
        try:
            return self._kube.get(f"{resource.path(namespace)}/{quote(name, safe='')}")
        except KubeError as error:
            if error.status == 403:
                raise _forbidden("get", resource, namespace, error) from None
            raise _explain(error, f'{resource.kind} "{name}"') from None

    def _is_installed(self, resource: ApiResource) -> bool:
        try:
            return self._kube.get(_root(resource.api_version)) is not None
        except KubeError:
            return True

    def _served(self, api_version: str) -> Iterator[ApiResource]:
        for entry in (self._kube.get(_root(api_version)) or {}).get("resources") or []:
            if "/" not in entry["name"]:
                yield ApiResource(api_version, entry["kind"], entry["name"], entry["namespaced"])

    def _served_in_groups(self) -> Iterator[ApiResource]:
        for group in self._kube.request("GET", "/apis", accept=AGGREGATED_DISCOVERY).get("items") or []:
            preferred: dict[str, ApiResource] = {}
            for version in group.get("versions") or []:
                api_version = f"{group['metadata']['name']}/{version['version']}"
                for entry in version.get("resources") or []:
                    kind, plural = (entry.get("responseKind") or {}).get("kind", ""), entry["resource"]
                    preferred.setdefault(plural, ApiResource(api_version, kind, plural, entry["scope"] == "Namespaced"))
            yield from preferred.values()


def _root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


def _is_called(resource: ApiResource, name: str) -> bool:
    return name in (resource.kind.lower(), resource.plural)


def _not_installed(resource: ApiResource) -> NotInstalled:
    message = f"The cluster has no {resource.kind} in {resource.api_version}. Install its CRD, or correct the kind."
    return NotInstalled("KindUnknown", message)


def _forbidden(verb: str, resource: ApiResource, namespace: str, error: KubeError) -> Forbidden:
    in_namespace = bool(namespace and resource.namespaced)
    scope, role = (f'in namespace "{namespace}"', "Role") if in_namespace else ("across the cluster", "ClusterRole")
    return Forbidden(
        "Forbidden",
        f"Missing permission to {verb} {resource.plural} {scope}. Add to the account's {role}: "
        f'apiGroups ["{resource.group}"], resources ["{resource.plural}"], verbs ["{verb}"]. '
        f"The API server answered 403: {error.message}",
    )


def _explain(error: KubeError, subject: str) -> Problem:
    if error.status == 401:
        return PermanentError(
            "Unauthorized", "The Kubernetes API refused the login (401). Renew the token or certificate."
        )
    cure = " Correct the selector." if error.status == 400 else ""
    return PermanentError(
        "InvalidSpec", f"The Kubernetes API answered {error.status} for {subject}: {error.message}.{cure}"
    )
