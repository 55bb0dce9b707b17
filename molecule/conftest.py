"""The fixtures of every end-to-end scenario. They use the running rig, and the operator in NAMESPACE."""

import fcntl
import os
import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest

from tests.rig import lifecycle
from tests.rig.rig import Rig
from tests.rig.shell import RigError
from tests.support.awx import Awx
from tests.support.kube import Kube
from tests.support.operators import extra_operator
from tests.support.simulators import private_simulator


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
