"""Operators beside the rig's own, and restarts."""

import contextlib
from collections.abc import Iterator, Mapping

from plugins.plugin_utils.api.catalog import ALL_KINDS
from plugins.plugin_utils.api.names import API_VERSION, FINALIZER
from plugins.plugin_utils.kube.client import NotFound, path_to
from tests.rig import deployment, lifecycle

from .api_reads import api, collection_path
from .kube import Kube, Resource
from .waiting import eventually

NAME = "resource-operator-controller-manager"
RBAC = "rbac.authorization.k8s.io/v1"
_PARTS = {
    "ServiceAccount": ("v1", [NAME]),
    "ConfigMap": ("v1", ["resource-operator-trusted-ca"]),
    "Secret": ("v1", [deployment.SECRET]),
    "Role": (RBAC, None),
    "RoleBinding": (RBAC, None),
    "Deployment": ("apps/v1", [NAME]),
}


@contextlib.contextmanager
def extra_operator(namespace: str, env: Mapping[str, str]) -> Iterator[Kube]:
    """A copy of the rig's operator and its Secret awx-access, in a new namespace. Copying is faster than deploying."""
    kube, env = Kube(namespace), {"WATCH_NAMESPACE": namespace, **env}
    made = api().request("POST", "/api/v1/namespaces", {"metadata": {"name": namespace}})
    try:
        for manifest in _copies(Kube(lifecycle.operator_namespace()), namespace):
            if manifest["kind"] == "Deployment":
                container = manifest["spec"]["template"]["spec"]["containers"][0]
                kept = [variable for variable in container["env"] if variable["name"] not in env]
                container["env"] = kept + [{"name": name, "value": value} for name, value in env.items()]
            api().create(manifest)
        wait_until_working(kube)
        yield kube
    finally:
        _stop(kube)
        api().delete(f"/api/v1/namespaces/{namespace}", made["metadata"]["uid"])


@contextlib.contextmanager
def operator_for(kube: Kube, home: Kube, teams: list[Kube]) -> Iterator[None]:
    """An operator that watches its own namespace and the teams', with the rights that `make deploy` gives for that."""
    rules = kube.get("role", "resource-operator-awx-resource-manager-role")["rules"]
    for team in teams:
        kube.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": team.namespace}})
        team.create({"apiVersion": RBAC, "kind": "Role", "metadata": {"name": "operator"}, "rules": rules})
        _bind(team, "RoleBinding", {"kind": "Role", "name": "operator"}, home)
    grant_cluster_rights(kube, home)
    watched = ",".join(each.namespace for each in (home, *teams))
    with extra_operator(home.namespace, {"WATCH_NAMESPACE": watched, "BELFRY_SWEEP_SECONDS": "2"}):
        yield


def grant_cluster_rights(kube: Kube, home: Kube) -> None:
    """Lets the copy of the operator in `home` read Namespaces and the admission policy, until `kube` cleans up."""
    _bind(kube, "ClusterRoleBinding", {"kind": "ClusterRole", "name": "resource-operator-namespace-reader-role"}, home)


def restart_operator(kube: Kube) -> None:
    """End the operator's pod abruptly, and return when its successor is at work."""
    kube.run("delete", "pods", f"--selector={deployment.POD_SELECTOR}", "--grace-period=1")
    wait_until_working(kube)


def wait_until_working(kube: Kube) -> None:
    """Until the Deployment's one pod is up to date and holds the lease."""

    def leads() -> bool:
        wanted, pods = kube.get("deployment", NAME), kube.items("pods", deployment.POD_SELECTOR)
        status = wanted.get("status", {})
        is_current = status.get("observedGeneration") == wanted["metadata"]["generation"]
        if not (is_current and status.get("updatedReplicas") == status.get("readyReplicas") == len(pods) == 1):
            return False
        lease = kube.find(*deployment.LEASE.split("/"))
        if lease and not lease["spec"].get("holderIdentity", "").startswith(pods[0]["metadata"]["name"]):
            # Its holder is gone, and waiting for it to expire would take 15 seconds.
            api().delete(
                f"{collection_path('leases', kube.namespace)}/{lease['metadata']['name']}", lease["metadata"]["uid"]
            )
            return False
        return bool(lease)

    eventually(leads, "the operator to be at work", 300, lambda: kube.explain("deployment", NAME))


def _bind(kube: Kube, kind: str, role: Resource, home: Kube) -> None:
    subject = {"kind": "ServiceAccount", "name": NAME, "namespace": home.namespace}
    metadata = {"name": home.namespace}
    kube.create({"apiVersion": RBAC, "kind": kind, "metadata": metadata, "roleRef": role, "subjects": [subject]})


def _copies(source: Kube, namespace: str) -> Iterator[Resource]:
    for kind, (api_version, names) in _PARTS.items():
        found = (
            [source.get(kind, name) for name in names] if names else source.items(kind, "app.kubernetes.io/name=belfry")
        )
        for item in found:
            metadata = {
                "name": item["metadata"]["name"],
                "namespace": namespace,
                "labels": item["metadata"].get("labels"),
            }
            copy: Resource = item | {"apiVersion": api_version, "kind": kind, "metadata": metadata}
            copy.pop("status", None)
            for subject in copy.get("subjects", []):
                subject["namespace"] = namespace
            yield copy


def _stop(kube: Kube) -> None:
    """The pod must be gone before the finalizers are, or it would put them back."""
    if running := kube.find("deployment", NAME):
        api().delete(path_to("apps/v1", "Deployment", kube.namespace, NAME), running["metadata"]["uid"])
    eventually(lambda: not kube.items("pods", deployment.POD_SELECTOR), "the operator to stop")
    for kind in ALL_KINDS:
        path = path_to(API_VERSION, kind.name, kube.namespace)
        with contextlib.suppress(NotFound):
            for resource in list(api().list(path, metadata_only=True)):
                if FINALIZER in resource["metadata"].get("finalizers", []):
                    api().patch(f"{path}/{resource['metadata']['name']}", {"metadata": {"finalizers": None}})
