"""The API server answers 410 for a further page once it has compacted the state that the first came from."""

import random

import pytest
from belfry.kube import client
from belfry.kube.snapshot import Snapshot
from belfry.problems import TransientError

PODS = "/api/v1/pods"


@pytest.fixture(autouse=True)
def _small_pages(monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)


def key_of(pod):
    return pod["metadata"]["namespace"], pod["metadata"]["name"]


@pytest.mark.parametrize("view", [lambda kube: kube, Snapshot], ids=["live", "snapshot"])
@pytest.mark.parametrize("seed", range(8))
def test_a_list_that_expires_has_each_lasting_object_once(api, view, seed):
    chance = random.Random(seed)
    for number in range(12):
        api.pod(f"pod-{number // 2}", namespace=("shop", "blog")[number % 2])
    positions = [chance.choice((2, 4, 6, 8)) for _ in range(chance.randint(1, client.ATTEMPTS - 1))]

    def expires(position):
        if positions[:1] != [position]:
            return False
        del positions[0], api.objects[chance.randrange(len(api.objects))]
        return True

    api.expires = expires
    listed = [key_of(pod) for pod in view(api.kube).list(PODS)]
    assert not positions
    assert len(listed) == len(set(listed))
    assert set(listed) >= set(map(key_of, api.objects))


def test_a_list_that_always_expires_is_passing_trouble_and_no_short_list(api, find):
    for number in range(3):
        api.pod(f"pod-{number}")
    api.expires = lambda _position: True
    with pytest.raises(TransientError, match="expire 4 times"):
        find()
