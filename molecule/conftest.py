"""The fixtures of every end-to-end scenario. They use the running rig, and the operator in NAMESPACE."""

import fcntl
import os
import re
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest

from tests.rig import lifecycle
from tests.rig.rig import Rig
from tests.rig.shell import RigError
from tests.support.awx import Awx
from tests.support.kube import Kube, condition
from tests.support.operators import extra_operator
from tests.support.simulators import private_simulator
from tests.support.waiting import eventually

# Generous, because a wait that succeeds ends at once.
PATIENCE = 600
SECONDS_BETWEEN_SWEEPS = 8


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "alone: disturbs the shared operator, so it runs last, with no test beside it")
    config.addinivalue_line("markers", "simulator: needs the rig's AWX to be the simulator, and is skipped otherwise")
    if config.option.collectonly:
        return
    try:
        # This also keeps tests away from whatever cluster the caller's own kubeconfig names.
        os.environ.update(lifecycle.working_environment(Rig.from_environment()))
    except RigError as error:
        raise pytest.UsageError(str(error)) from error


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    items.sort(key=lambda item: item.get_closest_marker("alone") is not None)


@pytest.fixture(autouse=True)
def _obey_markers(request: pytest.FixtureRequest) -> Iterator[None]:
    if request.node.get_closest_marker("simulator") and not request.getfixturevalue("awx").is_simulator:
        pytest.skip("needs the AWX simulator")
    with (Rig.from_environment().state / f"tests-in-{lifecycle.operator_namespace()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX if request.node.get_closest_marker("alone") else fcntl.LOCK_SH)
        yield


@pytest.fixture
def kube() -> Iterator[Kube]:
    """kubectl in the operator's namespace. What a test makes with it is deleted afterwards, unless KEEP is set."""
    client = Kube(lifecycle.operator_namespace())
    yield client
    if not os.environ.get("KEEP"):
        client.clean_up()


@pytest.fixture(scope="session")
def awx() -> Awx:
    """The AWX that the Secret awx-access names."""
    return Awx.from_environment()


@pytest.fixture
def name(request: pytest.FixtureRequest) -> str:
    """A name that no other test uses, valid in Kubernetes and in AWX, with room for a suffix."""
    words = re.sub(r"[^a-z0-9]+", "-", request.node.name.lower().removeprefix("test_"))
    return f"{words[:30].strip('-')}-{uuid.uuid4().hex[:6]}"


@pytest.fixture
def sweep_now(kube: Kube) -> Callable[[], None]:
    return kube.sweep_now


@pytest.fixture(scope="session")
def host_ip() -> str:
    """This machine, as pods see it."""
    return os.environ["TEST_HOST_IP"]


@pytest.fixture(scope="session")
def shell_image() -> str:
    """A loaded image with sh and Python."""
    return os.environ["TEST_IMAGE"]


@pytest.fixture
def start_simulator(host_ip: str, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., Awx]]:
    """`start_simulator(tls=False, prefix="", token="", port=0)` gives the test an AWX of its own."""
    with ExitStack() as simulators:

        def start(**options: Any) -> Awx:
            return simulators.enter_context(private_simulator(host_ip, tmp_path_factory.mktemp("awx"), **options))

        yield start


@pytest.fixture
def deploy_operator() -> Iterator[Callable[..., Kube]]:
    """`deploy_operator(VARIABLE="value")` gives the test an operator of its own, and kubectl in its namespace."""
    with ExitStack() as operators:

        def deploy(**env: str) -> Kube:
            namespace = f"{lifecycle.operator_namespace()}-{uuid.uuid4().hex[:6]}"
            return operators.enter_context(extra_operator(namespace, env))

        yield deploy


@pytest.fixture
def swept(kube):
    """`eventually`, asking for a sweep now and then rather than waiting for its period."""

    def wait(probe, what, explain=lambda: ""):
        asked = 0.0

        def prodding():
            nonlocal asked
            if not (result := probe()) and time.monotonic() - asked > SECONDS_BETWEEN_SWEEPS:
                asked = time.monotonic()
                kube.sweep_now()
            return result

        return eventually(prodding, what, PATIENCE, explain)

    return wait


@pytest.fixture
def settled(kube, swept):
    """Waits until the resource's status is about its present spec and has this reason, and returns the resource."""

    def wait(kind, name, reason="InSync"):
        def probe():
            resource = kube.get(kind, name)
            ready = condition(resource, "Ready")
            is_current = ready.get("observedGeneration") == resource["metadata"]["generation"]
            return is_current and ready["reason"] == reason and resource

        return swept(probe, f"{kind}/{name} to be {reason}", lambda: kube.explain(kind, name))

    return wait
