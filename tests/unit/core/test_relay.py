"""The relay, between a client with the runtime's kubeconfig and a stand-in for the API server."""

import json
import socket
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import urllib3
from belfry.api.names import API_VERSION, UNCHANGED_LABEL
from belfry.kube.relay.login import LOOPBACK, write_login
from belfry.kube.relay.server import PAGE_SIZE, Relay

from tests.rig.certificates import Authority

TEMPLATES = f"/apis/{API_VERSION}/namespaces/team/jobtemplates"


def template(name, observed):
    metadata = {"name": name, "generation": 2, "labels": {"app": "shop"}, "managedFields": [{"manager": "kubectl"}]}
    status = {"observedGeneration": observed}
    return {"kind": "JobTemplate", "metadata": metadata, "spec": {"forks": 2**53 + 1, "name": "é"}, "status": status}


PAGE = {"metadata": {"resourceVersion": "7", "continue": "next"}, "items": [template("old", 2), template("edited", 1)]}


@pytest.fixture
def api():
    state = SimpleNamespace(calls=[], status=200, reply=json.dumps(PAGE))

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            state.calls.append((self.command, self.path, self.headers["Authorization"], body))
            self.send_response(state.status)
            self.send_header("Retry-After", "3")
            self.end_headers()
            self.wfile.write(state.reply.encode())

        do_GET = do_PATCH = answer

    with HTTPServer((LOOPBACK, 0), Handler) as state.server:
        state.url = f"http://{LOOPBACK}:{state.server.server_port}"
        threading.Thread(target=state.server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        state.server.shutdown()


@pytest.fixture
def call(api, tmp_path):
    Authority(tmp_path)
    listener = socket.create_server((LOOPBACK, 0))
    kubeconfig, identity = write_login(tmp_path, listener.getsockname()[1], tmp_path)
    cluster = json.loads(kubeconfig.read_text())["clusters"][0]["cluster"]
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(identity)
    pool = urllib3.PoolManager(ca_certs=cluster["certificate-authority"])

    def call(method, path, body=None, **headers):
        headers = {"Authorization": "Bearer the-callers"} | headers
        return pool.request(method, cluster["server"] + path, body=body, headers=headers, retries=False)

    with Relay(listener, tls, api.url, urllib3.PoolManager()) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        yield call
        relay.shutdown()


@pytest.mark.parametrize("path", [TEMPLATES, f"/apis/{API_VERSION}/jobtemplates"])
def test_a_list_comes_back_whole_with_only_its_unchanged_objects_marked(api, call, path):
    page = call("GET", f"{path}?limit=500&resourceVersion=0").json()

    old, edited = template("old", 2), template("edited", 1)
    del old["metadata"]["managedFields"], edited["metadata"]["managedFields"]
    old["metadata"]["labels"][UNCHANGED_LABEL] = "true"
    assert page == PAGE | {"items": [old, edited]}
    assert api.calls == [("GET", f"{path}?limit={PAGE_SIZE}", "Bearer the-callers", b"")]


def test_a_caller_that_asks_for_no_pages_gets_none(api, call):
    call("GET", f"{TEMPLATES}?resourceVersion=0")
    assert api.calls[0][1] == f"{TEMPLATES}?resourceVersion=0"


def test_one_resource_that_is_nested_too_deeply_does_not_stop_the_list(api, call):
    api.reply = api.reply.replace('"\\u00e9"', "[" * 5000 + "]" * 5000, 1)
    assert [each["metadata"]["name"] for each in call("GET", TEMPLATES).json()["items"]] == ["old", "edited"]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", f"{TEMPLATES}?resourceVersion=7&watch=true"),
        ("GET", f"{TEMPLATES}/old"),
        ("PUT", f"{TEMPLATES}/old"),
        ("GET", f"/apis/{API_VERSION}"),
        ("GET", "/api/v1/namespaces/team/secrets"),
    ],
)
def test_every_other_call_is_sent_on_to_the_api_server(api, call, method, path):
    # Twice, because a body that was left unread would spoil the connection.
    for _ in range(2):
        reply = call(method, path, b"{}")
        assert (reply.status, reply.headers["Location"]) == (307, api.url + path)
    assert not api.calls


@pytest.mark.parametrize(("method", "body"), [("GET", b""), ("PATCH", b"{}")])
def test_a_tasks_call_through_the_runtimes_proxy_gets_the_api_servers_own_reply(api, call, method, body):
    assert call(method, TEMPLATES, body, **{"X-Forwarded-For": LOOPBACK}).json() == PAGE
    assert api.calls == [(method, TEMPLATES, "Bearer the-callers", body)]


@pytest.mark.parametrize("status", [403, 410, 429])
def test_a_refusal_reaches_the_runtime_as_it_is(api, call, status):
    api.status, api.reply = status, '{"kind": "Status"}'
    reply = call("GET", TEMPLATES)
    assert (reply.status, reply.json(), reply.headers["Retry-After"]) == (status, {"kind": "Status"}, "3")


def test_an_api_server_that_is_down_is_an_error_and_no_empty_list(api, call):
    api.server.shutdown()
    api.server.server_close()
    assert call("GET", TEMPLATES).status == 502
