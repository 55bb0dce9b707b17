import pytest

from tests.rig.awx import SIMULATOR_PORT, SIMULATOR_TOKEN, Connection, requested
from tests.rig.shell import RigError


@pytest.fixture(autouse=True)
def _no_awx_variables(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("AWX_HOST", "AWX_TOKEN", "AWX_CA_FILE", "AWX_VERIFY_SSL", "AWX_USERNAME", "AWX_PASSWORD"):
        monkeypatch.delenv(name, raising=False)


def test_the_variables_that_the_rig_printed_still_mean_the_simulator(monkeypatch: pytest.MonkeyPatch) -> None:
    for name, value in Connection(f"http://10.213.0.1:{SIMULATOR_PORT}", SIMULATOR_TOKEN).environment().items():
        monkeypatch.setenv(name, value)

    assert requested() is None


def test_a_real_awx_on_the_simulators_port_is_not_mistaken_for_it(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("AWX_HOST", f"http://localhost:{SIMULATOR_PORT}")
    monkeypatch.setenv("AWX_TOKEN", "real")

    assert requested() == Connection(f"http://localhost:{SIMULATOR_PORT}", "real")


def test_a_password_stands_in_for_the_token(monkeypatch: pytest.MonkeyPatch) -> None:
    login = {"host": "https://awx.example.com", "username": "ann", "password": "made-up"}
    for key, value in login.items():
        monkeypatch.setenv(f"AWX_{key.upper()}", value)

    assert requested().secret_data() == login


@pytest.mark.parametrize("variable", ["AWX_HOST", "AWX_TOKEN"])
def test_half_a_connection_is_refused(monkeypatch: pytest.MonkeyPatch, variable: str) -> None:
    monkeypatch.setenv(variable, "something")

    with pytest.raises(RigError, match="both AWX_HOST and AWX_TOKEN"):
        requested()
