"""The simulator's Event-Driven Ansible may leave a field out, and must otherwise answer as the real one did."""

import json
import time

from tests.simulator import Simulator
from tests.support.eda import Eda

from .eda_conversation import FILE, Conversation


def departures(ours, theirs, place):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key, value in ours.items():
            yield from departures(value, theirs.get(key, "(absent)"), f"{place}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from departures(*pair, f"{place}[{index}]")
    elif ours != theirs:
        yield f"{place}: {ours!r}, but really {theirs!r}"


def test_it_answers_as_the_real_server_did():
    recorded = json.loads(FILE.read_text())
    # The series counts on a sync and a stop to outlast two requests, so time passes only while it waits.
    with Simulator(eda_alone=True) as simulator:
        now = [time.time()]
        simulator.store.clock = lambda: now[0]

        class Patient(Eda):
            def wait_for(self, path, **values):
                now[0] += 30
                return super().wait_for(path, **values)

        replies = Conversation(Patient(simulator.url, "")).hold()
    assert list(replies) == list(recorded)
    assert list(departures(replies, recorded, "")) == []
