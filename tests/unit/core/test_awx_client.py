"""The client against the AWX simulator, and against a server that is not AWX."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from belfry.awx.client import Awx, AwxRefused
from belfry.awx.connection import Connection
from belfry.awx.transport import NoReply, NotSent, ReplyTooLarge
from belfry.problems import TransientError, pause_after

from tests.simulator import Simulator


@pytest.fixture
def simulator():
    with Simulator() as running:
        yield running


@pytest.fixture
def awx(simulator):
    return Awx(Connection("awx", simulator.url, simulator.token), timeout=1)


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ({"action": "status", "status": 429}, NotSent),
        ({"action": "status", "status": 404, "html": True}, NotSent),
        ({"action": "status", "status": 403}, AwxRefused),
        ({"action": "status", "status": 500}, NoReply),
        ({"action": "lose_reply", "status": 504, "html": True}, NoReply),
        ({"action": "lose_reply"}, NoReply),
        ({"action": "hang"}, NoReply),
    ],
)
def test_a_write_is_sent_once_and_its_failure_says_whether_awx_may_have_acted(simulator, awx, fault, expected):
    simulator.add_fault(method="POST", **fault)
    with pytest.raises(expected):
        awx.post("organizations/", {"name": "x"})
    assert len(simulator.requests(method="POST")) == 1


def test_a_refused_connection_surely_sent_nothing():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(NotSent, match="connection refused"):
            Awx(Connection("awx", f"http://127.0.0.1:{closed.getsockname()[1]}", "t")).post("x/")


def test_a_redirect_is_not_followed(simulator, awx):
    simulator.add_fault(action="redirect", path="/me/", location=f"{simulator.url}/api/v2/users/")
    with pytest.raises(TransientError, match="not AWX's"):
        awx.get("me/")
    assert not simulator.requests(path="/users/")


def test_a_server_that_is_not_awx_gets_no_login_and_is_not_quoted():
    logins = []

    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            logins.append(self.headers.get("Authorization"))
            self.send_response(400)
            self.end_headers()
            self.wfile.write(b'{"detail": "internal-data"}')

    with HTTPServer(("127.0.0.1", 0), Other) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with pytest.raises(NotSent, match="does not answer as AWX does") as problem:
            Awx(Connection("awx", f"http://127.0.0.1:{server.server_port}", "t")).get("me/")
        server.shutdown()
    assert "internal-data" not in problem.value.message
    assert logins == [None, None, None]


def test_retry_after_is_honoured_and_pauses_vary(simulator, awx):
    simulator.add_fault(action="status", status=503, retry_after=20)
    with pytest.raises(TransientError) as problem:
        awx.get("me/")
    pauses = {pause_after(1, problem.value) for _ in range(20)}
    assert min(pauses) > 20
    assert len(pauses) > 1


def test_a_reply_over_the_limit_is_refused_and_the_next_call_works(awx):
    with pytest.raises(ReplyTooLarge):
        awx.get("credential_types/", max_bytes=100)
    assert awx.get("me/")["results"][0]["username"] == "admin"


def test_lists_are_read_to_their_end(awx):
    paged = [row["id"] for row in awx.list("job_templates/", {"page_size": 2})]
    assert len(set(paged)) == awx.get("job_templates/")["count"] > 2
