"""A list of several pages has every row that was there throughout, whatever was deleted or made in between."""

import random

import pytest
from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx as Client
from belfry.awx.connection import read_connection
from belfry.kube.sources import Source
from belfry.problems import TransientError

from tests.simulator import Simulator
from tests.support.awx import Awx


@pytest.fixture
def awx():
    with Simulator() as simulator:
        yield Awx(simulator.url, simulator.token)


@pytest.fixture
def client(awx):
    login = Source("Secret", "awx", {key: value.encode() for key, value in awx.secret_data().items()})
    return Client(read_connection(login), guard=AddressGuard(enabled=False))


def after_each_page(client, change):
    get = client.get

    def reading(*arguments):
        page = get(*arguments)
        change()
        return page

    client.get = reading


def preferred_groups(awx, names):
    groups = {name: awx.post("instance_groups/", {"name": name})["id"] for name in sorted(names)}
    for name in names:
        awx.post("organizations/1/instance_groups/", {"id": groups[name]})
    return groups


@pytest.mark.parametrize("seed", range(5))
def test_changes_between_pages_hide_and_repeat_nothing(awx, client, seed):
    chance = random.Random(seed)

    def create():
        return awx.post("hosts/", {"name": f"h{chance.getrandbits(40)}", "inventory": inventory})["id"]

    def change():
        if staying:
            awx.delete(f"hosts/{staying.pop(chance.randrange(len(staying)))}/")
        if chance.random() < 0.5:
            create()

    inventory = awx.post("inventories/", {"name": "paged", "organization": 1})["id"]
    staying = [create() for _ in range(20)]
    after_each_page(client, change)
    listed = [row["id"] for row in client.list("hosts/", {"inventory": inventory, "page_size": 3})]
    assert set(staying) <= set(listed)
    assert len(set(listed)) == len(listed)


@pytest.mark.parametrize("names", ["dbeac", "dbeacf"])
def test_a_list_of_preferences_keeps_its_order_and_its_rows(awx, client, names):
    leaving = [preferred_groups(awx, names)["d"]]
    after_each_page(client, lambda: leaving and awx.delete(f"instance_groups/{leaving.pop()}/"))
    listed = client.list("organizations/1/instance_groups/", {"page_size": 2})
    assert "".join(row["name"] for row in listed) == names[1:]


def test_a_list_of_preferences_that_never_rests_is_not_believed(awx, client):
    leaving = list(preferred_groups(awx, [f"g{number:02}" for number in range(30)]).values())
    after_each_page(client, lambda: awx.delete(f"instance_groups/{leaving.pop(0)}/"))
    with pytest.raises(TransientError, match="changed each time"):
        list(client.list("organizations/1/instance_groups/", {"page_size": 10}))


def test_a_server_that_ignores_the_filter_is_not_asked_for_ever(client):
    client.get = lambda *_: {"results": [{"id": 1}], "next": "/more"}
    with pytest.raises(TransientError, match="ignored the filter"):
        list(client.list("hosts/"))
