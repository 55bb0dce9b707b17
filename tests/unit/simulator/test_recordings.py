"""Holds the simulator to exchanges recorded from a real AWX 24.6.1."""

import re

import pytest

from tests.simulator.kinds import KINDS
from tests.simulator.registry import ACTIONS
from tests.simulator.relations import RELATIONS
from tests.unit.simulator.driver import Driver
from tests.unit.simulator.replay import replay, replayed_exchanges
from tests.unit.simulator.scenarios import NOT_REPLAYED, SETUPS
from tests.unit.simulator.unrecorded import UNRECORDED


@pytest.fixture(scope="module")
def exchanges(recordings):
    paths = sorted((recordings / "exchanges").glob("*.json"))
    assert {*NOT_REPLAYED, *SETUPS} <= {path.stem for path in paths}
    return {path.stem: replayed_exchanges(path) for path in paths if path.stem not in NOT_REPLAYED}


def served_endpoints():
    """Found by asking, so that a new kind, relation or action cannot be overlooked."""
    awx = Driver()
    candidates = [f"{endpoint}/{tail}" for endpoint in KINDS for tail in ("", "999/")]
    routed = {path for path in candidates if "html" not in awx.send("GET", path).content_type}
    under = {f"{endpoint}/N/{name}/" for endpoint in KINDS for name in (*RELATIONS[endpoint], *ACTIONS[endpoint])}
    fixed = {"ping/", "me/", "config/", "settings/all/", "schedules/preview/"}
    return {path.replace("999", "N") for path in routed} | under | fixed


def test_every_recording_gets_the_recorded_replies(exchanges):
    found = [f"{name}: {line}" for name, recorded in exchanges.items() for line in replay(Driver(), name, recorded)]

    assert sum(map(len, exchanges.values())) > 900
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda exchange: exchange | {"status": 200}, ".status: recorded 200, served 201"),
        (lambda exchange: exchange | {"response": exchange["response"] | {"name": "x"}}, ".name: recorded 'x'"),
        (lambda exchange: exchange | {"response": exchange["response"] | {"extra": 1}}, ".extra: only recorded"),
        (lambda exchange: exchange | {"headers": {"Location": "/elsewhere/"}}, ".Location: recorded '/elsewhere/'"),
    ],
)
def test_the_replay_notices_a_difference(exchanges, awx, change, complaint):
    found = replay(awx, "crud_teams", [change(exchanges["crud_teams"][0])])

    assert any(complaint in line for line in found), found


def test_every_served_endpoint_is_recorded_or_says_why_not(exchanges):
    recorded = {
        re.sub(r"/\d+/", "/N/", exchange["path"].partition("?")[0]).removeprefix("/api/v2/")
        for recording in exchanges.values()
        for exchange in recording
    }
    excused = [path for paths in UNRECORDED.values() for path in paths]

    assert sorted(excused) == sorted(served_endpoints() - recorded)
