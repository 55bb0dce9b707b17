"""An operator for the check alone, in a namespace of its own."""

import os
from contextlib import ExitStack
from ipaddress import ip_address

from tests.rig import deployment, lifecycle
from tests.rig.awx import Connection
from tests.rig.kubectl import kubectl
from tests.rig.rig import Rig
from tests.rig.shell import RigError, step
from tests.support.awx import Awx

from .playbook_server import address_towards


def deploy(rig: Rig, login: Awx, undo: ExitStack) -> None:
    """From here on, this process and its children have the organization's login in place of the superuser's."""
    for variable in [name for name in os.environ if name.startswith("AWX_")]:
        del os.environ[variable]
    account = ("", "") if login.token else (login.username, login.password)
    connection = Connection(
        login.host, login.token, str(login.ca_file or ""), "" if login.verify_ssl else "false", *account
    )
    os.environ.update(connection.environment(), NAMESPACE=login.organization, TEST_ORGANIZATION=login.organization)
    # `make deploy` would let the operator act in these namespaces too.
    os.environ.pop("WATCH_NAMESPACE", None)
    # The rig insists on this address, but pods need it only for an AWX on loopback.
    if not ip_address(address := address_towards(login.host)).is_loopback:
        os.environ.setdefault("TEST_HOST_IP", address)

    is_running = lifecycle.is_up(rig)
    if not is_running:
        if rig.existing_cluster and kubectl(rig, "get", "crd/ansiblejobs.tower.ansible.com", "--ignore-not-found"):
            raise RigError(
                "This cluster already has the CRDs of tower.ansible.com, which the check would replace and remove. "
                "Use another cluster, such as one from `kind create cluster`."
            )
        undo.callback(lifecycle.destroy, rig)
    undo.callback(_remove, rig, login.organization)
    (lifecycle.deploy_operator if is_running else lifecycle.create)(rig)


def _remove(rig: Rig, namespace: str) -> None:
    if lifecycle.is_up(rig) and kubectl(rig, "get", "namespace", namespace, "--ignore-not-found"):
        with step(f"Removing the namespace {namespace}"):
            deployment.undeploy(rig, namespace)
            kubectl(rig, "delete", "namespace", namespace, "--timeout=300s")
