import http.client
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.simulator import Simulator


@pytest.fixture
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_the_command_serves_tls_under_the_gateway_prefix_until_terminated(tmp_path, session):
    certificate, key = tmp_path / "tls.crt", tmp_path / "tls.key"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=awx -addext"
    subprocess.run([*request.split(), "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key], check=True)
    command = [sys.executable, "-m", "tests.simulator", "--token", "t", "--gateway", "2.5"]
    command += ["--tls-cert", certificate, "--tls-key", key]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with pytest.raises(requests.exceptions.SSLError):
                session.get(f"{url}/api/")
            session.verify = str(certificate)
            session.headers["Authorization"] = "Bearer t"

            controller = session.get(f"{url}/api/").json()["apis"]["controller"]
            prefix = session.get(url + controller).json()["current_version"]

            assert session.get(f"{url}{prefix}me/").json()["results"][0]["url"] == "/api/controller/v2/users/1/"
            assert session.get(f"{url}/api/v2/ping/").status_code == 404
        finally:
            process.terminate()
    assert process.returncode == 0


def test_two_hundred_clients_keep_their_connections_and_get_their_own_jobs():
    def launch_twice(connection):
        ids, sockets = [], set()
        for _ in range(2):
            connection.request("POST", "/api/v2/job_templates/7/launch/", headers={"Authorization": "Bearer t"})
            ids.append(json.load(connection.getresponse())["job"])
            sockets.add(connection.sock)
        assert len(sockets - {None}) == 1
        return ids

    with Simulator(token="t") as simulator, ThreadPoolExecutor(200) as pool:
        connections = [http.client.HTTPConnection("127.0.0.1", simulator.port, timeout=30) for _ in range(200)]
        ids = [id for pair in pool.map(launch_twice, connections) for id in pair]
        for connection in connections:
            connection.close()

    assert sorted(ids) == list(range(1, 401))


def test_a_stopped_simulator_does_not_answer_on_a_kept_connection(session):
    with Simulator() as simulator:
        assert session.get(f"{simulator.api_url}ping/").ok

    with pytest.raises(requests.ConnectionError):
        session.get(f"{simulator.api_url}ping/")


def test_a_body_that_is_not_json_is_refused(session):
    with Simulator() as simulator:
        session.auth = ("admin", "password")
        url = f"{simulator.api_url}organizations/"

        assert session.post(url, data="{", headers={"Content-Type": "application/json"}).status_code == 400
        assert session.post(url, data={"name": "a"}).status_code == 415
        assert session.post(url, json=["name"]).status_code == 400
