import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.simulator import Simulator

LAUNCH = "job_templates/7/launch/"


class Client:
    def __init__(self, simulator):
        self.simulator = simulator
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Authorization"] = f"Bearer {simulator.token}"

    def send(self, method="GET", path="me/", **options):
        url = self.simulator.url + path if path.startswith("/") else self.simulator.api_url + path
        return self.session.request(method, url, **{"timeout": 10, "allow_redirects": False} | options)

    def fault(self, **rule):
        return self.send("POST", "/_simulator/faults/", json=rule)

    def statuses(self, times):
        return [self.send().status_code for _ in range(times)]

    def log(self, **filters):
        return self.send("GET", "/_simulator/requests/", params=filters).json()["results"]

    def launched(self):
        return self.send("GET", "jobs/1/").ok


@pytest.fixture
def client():
    with Simulator() as simulator:
        yield Client(simulator)


def test_a_status_fault_answers_in_place_of_awx(client):
    client.fault(action="status", status=429, retry_after=7, path="launch")

    reply = client.send("POST", LAUNCH)

    assert (reply.status_code, reply.headers["Retry-After"]) == (429, "7")
    assert "429" in reply.json()["detail"]
    assert not client.launched()


def test_a_status_fault_can_be_an_html_page(client):
    client.fault(action="status", status=502, html=True)

    reply = client.send()

    assert (reply.status_code, reply.headers["Content-Type"].split(";")[0]) == (502, "text/html")
    assert "X-API-Product-Name" not in reply.headers


def test_a_redirect_points_where_it_is_told(client):
    client.fault(action="redirect", location="/api/v2/ping/")

    reply = client.send()

    assert (reply.status_code, reply.headers["Location"]) == (302, "/api/v2/ping/")


def test_a_dropped_request_does_nothing(client):
    client.fault(action="drop", method="POST")

    with pytest.raises(requests.ConnectionError):
        client.send("POST", LAUNCH)

    assert not client.launched()


def test_a_lost_reply_still_launches(client):
    client.fault(action="lose_reply", method="POST")

    with pytest.raises(requests.ConnectionError):
        client.send("POST", LAUNCH)

    assert client.launched()
    assert [(entry["status"], entry["acted"], entry["fault"]) for entry in client.log(method="POST")] == [
        (None, True, "lose_reply")
    ]


def test_a_lost_reply_can_look_like_a_proxys_timeout(client):
    client.fault(action="lose_reply", method="POST", status=504)

    assert client.send("POST", LAUNCH).status_code == 504
    assert client.launched()


@pytest.mark.parametrize("seconds", [0.2, [0.2, 0.3]])
def test_a_delay_holds_the_usual_reply(client, seconds):
    client.fault(action="delay", seconds=seconds)

    reply = client.send()

    assert reply.ok
    assert reply.elapsed.total_seconds() >= 0.2


def test_a_delay_adds_to_a_later_rule(client):
    client.fault(action="delay", seconds=0.1)
    client.fault(action="status", status=503)
    client.fault(action="status", status=500)

    reply = client.send()

    assert reply.status_code == 503
    assert reply.elapsed.total_seconds() >= 0.1


def test_a_hang_lasts_until_cleared_and_holds_up_nobody_else(client):
    rule = client.fault(action="hang", method="POST").json()
    with ThreadPoolExecutor() as pool:
        hanging = pool.submit(Client(client.simulator).send, "POST", LAUNCH)
        while not client.log(method="POST"):
            time.sleep(0.01)
        time.sleep(0.2)
        assert client.send().ok
        assert not hanging.done()

        client.send("DELETE", f"/_simulator/faults/{rule['id']}/")

        assert isinstance(hanging.exception(), requests.ConnectionError)
    assert not client.launched()


def test_skip_and_count_choose_which_matches_fail(client):
    rule = client.fault(action="status", status=500, skip=1, count=2).json()

    assert client.statuses(4) == [200, 500, 500, 200]
    assert client.send("GET", f"/_simulator/faults/{rule['id']}/").json()["fired"] == 2


def test_a_seed_makes_a_probability_repeatable(client):
    def outcomes(seed):
        client.send("DELETE", "/_simulator/faults/")
        client.fault(action="status", status=500, probability=0.5, seed=seed)
        return client.statuses(20)

    first = outcomes(1)

    assert set(first) == {200, 500}
    assert outcomes(1) == first != outcomes(2)


@pytest.mark.parametrize(
    ("matching", "other"),
    [
        ({"method": "get,post"}, {"method": "GET"}),
        ({"path": r"/\d+/launch"}, {"path": "/8/launch"}),
        ({"body": "marker-1"}, {"body": "marker-2"}),
        ({"token": "simulator-token"}, {"token": "another-token"}),
    ],
)
def test_a_rule_applies_only_to_what_it_matches(client, matching, other):
    client.fault(action="status", status=500, **other)
    client.fault(action="status", status=503, **matching)

    assert client.send("POST", LAUNCH, json={"extra_vars": {"uid": "marker-1"}}).status_code == 503


@pytest.mark.parametrize(
    "rule",
    [{"action": "explode"}, {"action": "drop", "paht": "x"}, {"action": "status"}, {"action": "drop", "path": "("}],
)
def test_a_mistaken_rule_is_refused(client, rule):
    assert client.fault(**rule).status_code == 400
    assert client.send().ok


def test_the_log_tells_who_sent_what_and_when(client):
    before = time.time()
    client.send()
    client.send("POST", LAUNCH, json={"limit": "localhost"})
    client.send(headers={"Authorization": "Bearer wrong"})

    (launch,) = client.log(method="POST,PATCH", path="/launch/$", body="localhost", user="admin")

    assert (launch["path"], launch["body"], launch["status"]) == (f"/api/v2/{LAUNCH}", {"limit": "localhost"}, 201)
    assert before <= launch["time"] <= time.time()
    assert [(entry["status"], entry["user"]) for entry in client.log(after=launch["id"])] == [(401, None)]
    client.send("DELETE", "/_simulator/requests/")
    assert client.log() == []


def test_timing_can_be_changed_while_it_runs(client):
    client.send("PATCH", "/_simulator/timing/", json={"hidden_seconds": 0})
    client.send("POST", LAUNCH)

    assert client.send("GET", "jobs/").json()["count"] == 1
    assert client.send("PATCH", "/_simulator/timing/", json={"speed": 0}).status_code == 400
