"""A watch outlasts the credential that it began with."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from belfry.kube.client import KubeError
from belfry.kube.connect import connect


@pytest.fixture
def server():
    """It answers with the token that it got, unless that is `revoked`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            token = self.headers["Authorization"].removeprefix("Bearer ")
            self.send_response(401 if token in served.revoked else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"token": token}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.revoked, served.cluster = set(), {"server": f"http://127.0.0.1:{served.server_port}"}
        threading.Thread(target=served.serve_forever, args=(0.02,), daemon=True).start()
        yield served
        served.shutdown()


def issue(file, token, expires="2999-01-01T00:00:00Z"):
    file.write_text(json.dumps({"status": {"token": token, "expirationTimestamp": expires}}))
    return {"exec": {"command": sys.executable, "args": ["-Sc", f"print(open({str(file)!r}).read())"]}}


def test_the_plugin_runs_again_only_once_its_credential_has_expired(server, tmp_path):
    kube = connect(server.cluster, issue(tmp_path / "next", "first", expires="2020-01-01T00:00:00Z"))
    issue(tmp_path / "next", "second")
    assert kube.get("/") == {"token": "second"}
    issue(tmp_path / "next", "third")
    assert kube.get("/") == {"token": "second"}


def test_a_rejected_credential_is_replaced_once(server, tmp_path):
    kube = connect(server.cluster, issue(tmp_path / "next", "first", expires=None))
    server.revoked.add("first")
    with pytest.raises(KubeError):
        kube.get("/")
    issue(tmp_path / "next", "second")
    assert kube.get("/") == {"token": "second"}


def test_a_token_file_is_read_again(server, tmp_path):
    (tmp_path / "token").write_text("first")
    kube = connect(server.cluster, {"tokenFile": str(tmp_path / "token")})
    (tmp_path / "token").write_text("second\n")
    assert kube.get("/") == {"token": "second"}
