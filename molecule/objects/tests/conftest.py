"""What the object tests add to the shared fixtures."""

import time

import pytest

from tests.support.kube import condition
from tests.support.waiting import eventually

# Generous, because a wait that succeeds ends at once.
PATIENCE = 600
SECONDS_BETWEEN_SWEEPS = 8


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
