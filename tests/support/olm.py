"""A real OLM. With no registry to pull it from, its programs run beside the cluster, in the node's network."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tests.rig import framework
from tests.rig.host import is_listening
from tests.rig.network import Network
from tests.rig.rig import Rig

from .kube import Kube, Resource

API = "operators.coreos.com"
# The catalogs of this namespace are offered in every other.
NAMESPACE = "olm"
CATALOG_PORT = 50051


def start(rig: Rig, catalog: Path) -> None:
    """The programs end with the rig."""
    kube, address = Kube(NAMESPACE), Network.of(rig).node_ip
    crds = f"--filename={framework.source_folder('olm') / 'deploy/chart/crds'}"
    kube.run("create", crds)
    kube.run("wait", "--for=condition=Established", "--timeout=120s", crds)
    kube.run("create", "namespace", NAMESPACE)
    _start(rig, "opm", "serve", str(catalog), f"--port={CATALOG_PORT}", f"--termination-log={os.devnull}")
    _start(rig, "olm", f"--namespace={NAMESPACE}", "--writeStatusName=", "--writePackageServerStatusName=")
    _start(rig, "catalog", f"--namespace={NAMESPACE}", "--writeStatusName=", "--set-workload-user-id=true")
    rig.processes.wait_until_ready("opm", lambda: is_listening(address, CATALOG_PORT), timeout=300)
    kube.create(_object("v1alpha1", "CatalogSource", {"sourceType": "grpc", "address": f"{address}:{CATALOG_PORT}"}))
    kube.wait_until(
        "catalogsource", "belfry", lambda source: source["status"]["connectionState"]["lastObservedState"] == "READY"
    )


def subscribe(kube: Kube, targets: Sequence[str], **options: object) -> None:
    """No targets means every namespace."""
    kube.create(_object("v1", "OperatorGroup", {"targetNamespaces": list(targets)} if targets else {}))
    source = {"name": "belfry", "source": "belfry", "sourceNamespace": NAMESPACE}
    kube.create(_object("v1alpha1", "Subscription", {**source, **options}))


def approve(kube: Kube, csv: str) -> None:
    def is_offered(subscription: Resource) -> bool:
        plan = kube.get("installplan", subscription["status"]["installPlanRef"]["name"])
        return csv in plan["spec"]["clusterServiceVersionNames"]

    subscription = kube.wait_until("subscription", "belfry", is_offered, f"offer {csv}", timeout=300)
    kube.patch("installplan", subscription["status"]["installPlanRef"]["name"], {"spec": {"approved": True}})


def wait_until_installed(kube: Kube, csv: str) -> None:
    kube.wait_until("csv", csv, lambda found: found["status"]["phase"] == "Succeeded", "be installed", timeout=300)


def unsubscribe(kube: Kube) -> None:
    for kind in ("subscriptions", "clusterserviceversions", "operatorgroups"):
        kube.run("delete", f"{kind}.{API}", "--all")


def _object(version: str, kind: str, spec: Mapping[str, Any]) -> Resource:
    return {"apiVersion": f"{API}/{version}", "kind": kind, "metadata": {"name": "belfry"}, "spec": spec}


def _start(rig: Rig, name: str, *arguments: str) -> None:
    in_node = ("nsenter", "--net", f"--target={rig.processes.pid('node')}")
    rig.processes.start(name, *in_node, framework.install(name), *arguments, env=rig.kubectl_environment())
