"""Event-Driven Ansible behind a simulated gateway. With EDA_HOST set, the tests that can use that real server do."""

import pytest

from tests.simulator import Simulator
from tests.support.eda import IMAGE, REAL_HOST, REPOSITORY_URL, Eda
from tests.support.platform import Platform


@pytest.fixture
def options():
    """The simulator's. A test that gives others needs the simulator."""
    return


@pytest.fixture
def simulator(options):
    if REAL_HOST:
        pytest.skip("needs the simulator")
    with Simulator(speed=50, **options or {"gateway": "2.6"}) as running:
        yield running


@pytest.fixture
def awx(request, options, name):
    if REAL_HOST and not options:
        real = Eda.real()
        yield real
        real.remove_all(name)
        return
    running = request.getfixturevalue("simulator")
    yield Platform(running.url, running.token)


@pytest.fixture
def eda(awx):
    return Eda(awx.host, awx.token, password=awx.password)


@pytest.fixture(autouse=True)
def _quick_polls(monkeypatch):
    if not REAL_HOST:
        monkeypatch.setattr("belfry.objects.executing.awx_target.POLL_SECONDS", 0.02)
        monkeypatch.setattr("belfry.objects.kinds.syncs.POLL_SECONDS", 0.02)


@pytest.fixture
def specs(cluster, name):
    """A spec of each kind, in the order of their needs. All have the test's name."""
    cluster.secret("sender", token="first-t0ken")
    token = {"credential_type": "Token Event Stream", "inputs_from": {"token": {"name": "sender", "key": "token"}}}
    activation = {"project": name, "rulebook": "listen.yml", "decision_environment": name}
    by_kind = {
        "AnsibleEdaCredential": token,
        "AnsibleEdaProject": {"url": REPOSITORY_URL},
        "AnsibleDecisionEnvironment": {"image_url": IMAGE},
        "AnsibleEventStream": {"credential": name},
        "AnsibleRulebookActivation": activation | {"event_streams": [{"source_name": "webhook", "event_stream": name}]},
    }
    return {kind: {"organization": "Default"} | spec for kind, spec in by_kind.items()}


@pytest.fixture
def ready(cluster, specs, name):
    """Declares one of a kind, with these changes to its spec, and waits until it is Ready."""

    def declare(kind, title=name, /, **changes):
        spec = {field: value for field, value in (specs[kind] | changes).items() if value is not None}
        handle = cluster.declare(kind, title, **spec)
        cluster.sweep_until(lambda: handle.ready)
        return handle

    return declare


@pytest.fixture
def parts(ready, specs):
    """What an activation needs, by kind."""
    return {kind: ready(kind) for kind in list(specs)[:-1]}


@pytest.fixture
def activation(parts, ready):
    return ready("AnsibleRulebookActivation")
