"""Bringing a whole rig up and down."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from . import awx, cluster, deployment
from .cache import locked
from .host import host_ip, is_listening
from .kubectl import kubectl
from .rig import Rig
from .shell import RigError, say, step, wait_for

TEMPORARY = "started-by-molecule"


def operator_namespace() -> str:
    return os.environ.get("NAMESPACE") or "awx"


def is_up(rig: Rig) -> bool:
    return awx.remembered(rig) is not None and cluster.is_running(rig)


def up(rig: Rig) -> None:
    wanted = awx.requested()
    with locked(f"rig-{rig.state.name}"):
        rig.state.mkdir(parents=True, exist_ok=True)
        cluster.start(rig)
        deployment.shell_image(rig)
        connection = awx.connect(rig, wanted)
        awx.remember(rig, connection)
    deployment.deploy(rig, operator_namespace(), deployment.current_images(rig), connection)


def deploy_operator(rig: Rig) -> None:
    """Unlike `up`, this leaves alone which AWX the rig as a whole uses."""
    _require_up(rig)
    with locked(f"rig-{rig.state.name}"):
        connection = awx.connect(rig, awx.requested() or _own_awx(rig))
    deployment.deploy(rig, operator_namespace(), deployment.current_images(rig), connection)


def restart_simulator(rig: Rig) -> None:
    _require_up(rig)
    with locked(f"rig-{rig.state.name}"):
        rig.processes.stop("simulator")
        # Its last thread, which holds the port, can end a moment after the process has.
        wait_for(lambda: not is_listening(host_ip(rig), awx.SIMULATOR_PORT), "the simulator's port to be free")
        awx.start_simulator(rig)


def down(rig: Rig) -> None:
    with locked(f"rig-{rig.state.name}"), step("Stopping the rig"):
        if rig.existing_cluster and is_up(rig):
            deployment.undeploy(rig, operator_namespace())
        cluster.stop(rig)
        if not rig.existing_cluster:
            cluster.stop(rig.spare)


def create(rig: Rig) -> None:
    """Molecule's first step: start a rig for this run, unless there is one."""
    if is_up(rig):
        return
    if rig.existing_cluster and kubectl(rig, "get", "crd/ansiblejobs.tower.ansible.com", "--ignore-not-found"):
        raise RigError(
            "This cluster already has the CRDs of tower.ansible.com, and Molecule would replace them and remove "
            "the operator. Use another cluster, or run `make up` first, so that Molecule removes nothing."
        )
    try:
        up(rig)
    finally:
        if rig.node.exists():
            (rig.node / TEMPORARY).touch()


def destroy(rig: Rig) -> None:
    """Molecule's last step: stop the rig, if `create` started it. The CRDs stay if anyone still has a resource."""
    if (rig.node / TEMPORARY).exists():
        down(rig)
        if rig.existing_cluster:
            try:
                deployment.uninstall(rig)
            except RigError as refusal:
                say(str(refusal))


@contextmanager
def running(rig: Rig) -> Iterator[None]:
    """Have the working tree deployed. The rig is stopped afterwards only if it was started for this."""
    if is_up(rig):
        deploy_operator(rig)
        yield
        return
    try:
        up(rig)
        yield
    finally:
        down(rig)


def environment(rig: Rig) -> dict[str, str]:
    return {
        **_require_up(rig).environment(),
        **rig.kubectl_environment(),
        "TEST_HOST_IP": host_ip(rig),
        "TEST_IMAGE": deployment.shell_image(rig),
    }


def working_environment(rig: Rig) -> dict[str, str]:
    """As `environment`, but an AWX that the caller names comes before the rig's."""
    variables = environment(rig)
    if wanted := awx.requested():
        variables = {name: value for name, value in variables.items() if not name.startswith("AWX_")}
        variables |= awx.connect(rig, wanted).environment()
    return variables


def _own_awx(rig: Rig) -> awx.Connection | None:
    connection = _require_up(rig)
    return None if connection.token == awx.SIMULATOR_TOKEN else connection


def _require_up(rig: Rig) -> awx.Connection:
    connection = awx.remembered(rig)
    if connection is None or not cluster.is_running(rig):
        raise RigError("The rig is not running. Start it with `make up`.")
    return connection
