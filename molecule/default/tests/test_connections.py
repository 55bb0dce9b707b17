"""The connection Secret, private CAs and proxies."""

import subprocess
from contextlib import contextmanager

import pytest

from tests.rig import deployment
from tests.rig.host import free_port, is_listening
from tests.support.runs import Runs
from tests.support.simulators import private_simulator
from tests.support.waiting import eventually

HIDDEN_NAME = "awx.behind-proxy.test"


@contextmanager
def tinyproxy(address, folder):
    """A forward proxy that alone can resolve HIDDEN_NAME, to this machine's loopback, which no pod can reach."""
    port = free_port(address)
    (folder / "hosts").write_text(f"127.0.0.1 {HIDDEN_NAME}\n")
    (folder / "proxy.conf").write_text(f"Listen {address}\nPort {port}\nBasicAuth belfry proxy-password\n")
    script = 'mount --bind "$0/hosts" /etc/hosts && exec tinyproxy -d -c "$0/proxy.conf"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: is_listening(address, port), "tinyproxy to start")
            yield f"http://belfry:proxy-password@{address}:{port}"
        finally:
            process.kill()


@pytest.fixture
def hidden(host_ip, tmp_path):
    """An AWX with a private CA, the Secret keys that name it, and the only proxy that reaches it."""
    with (
        private_simulator("127.0.0.1", tmp_path, tls=True, names=[HIDDEN_NAME]) as awx,
        tinyproxy(host_ip, tmp_path) as proxy,
    ):
        yield awx, {"host": awx.host.replace("127.0.0.1", HIDDEN_NAME), "token": awx.token}, proxy


def test_tls_is_verified_unless_turned_off(start_simulator, kube, name):
    awx = start_simulator(tls=True)
    runs = Runs(kube, awx)
    secrets = {"bare": {}, "ca": {"ca.crt": awx.ca_file.read_text()}, "off": {"verify_ssl": "False"}}
    for suffix, keys in secrets.items():
        kube.apply_secret(f"{name}-{suffix}", awx.secret_data() | keys)
        runs.start(f"{name}-{suffix}", "Demo Job Template", connection_secret=f"{name}-{suffix}")

    assert '"ca.crt"' in runs.refused(f"{name}-bare", "UntrustedCertificate")
    assert runs.ended(f"{name}-ca")["status"]["k8sJob"]["env"]["verifySSL"] is True
    assert runs.ended(f"{name}-off")["status"]["k8sJob"]["env"]["verifySSL"] is False


def test_a_pasted_address_and_token_and_the_gateway_prefix_all_work(start_simulator, runs_on, name):
    awx = start_simulator(prefix="/api/controller/v2/")
    runs = runs_on(awx, host=f" {awx.host}/#/home\n", token=f"Bearer {awx.token}\n")
    runs.start(name, "Demo Job Template")
    status = runs.ended(name)["status"]
    assert status["url"] == f"{awx.host}/execution/jobs/playbook/{status['id']}/output"


def test_the_secrets_proxy_is_used(hidden, kube, name):
    awx, keys, proxy = hidden
    keys["ca.crt"] = awx.ca_file.read_text()
    kube.apply_secret(name, keys | {"proxy": proxy})
    kube.apply_secret(f"{name}-direct", keys)
    runs = Runs(kube, awx)
    runs.start(name, "Demo Job Template", connection_secret=name)
    runs.start(f"{name}-direct", "Demo Job Template", connection_secret=f"{name}-direct", start_deadline=1)

    assert "proxy-password" not in str(runs.pods_of(runs.ended(name)))
    runs.refused(f"{name}-direct", "AwxUnreachable")


def test_the_operators_proxy_and_ca_bundle_reach_runners_though_no_proxy_forgets_the_cluster(
    hidden, deploy_operator, name
):
    awx, keys, proxy = hidden
    kube = deploy_operator(HTTP_PROXY=proxy, HTTPS_PROXY=proxy, NO_PROXY=".example.invalid")
    kube.patch("configmap", "resource-operator-trusted-ca", {"data": {"ca-bundle.crt": awx.ca_file.read_text()}})
    # A changed pod has its volumes refreshed at once, and not at the kubelet's next round.
    kube.run("annotate", "pods", f"--selector={deployment.POD_SELECTOR}", "refresh=now")
    listing = ("exec", deployment.DEPLOYMENT, "--", "ls", "/etc/belfry/trusted-ca")
    eventually(lambda: "ca-bundle.crt" in kube.run(*listing), "the bundle to reach the operator")
    kube.apply_secret(name, keys)
    runs = Runs(kube, awx, secret=name)
    runs.start(name, "Demo Job Template")
    assert runs.job_of(runs.ended(name))["status"] == "successful"


def test_a_token_rotated_in_mid_job_arrives(runs_on, kube, awx, name):
    first = awx.post("tokens/", {"scope": "write"})
    runs = runs_on(awx, token=first["token"])
    runs.start(name, "Demo Sleep", extra_vars={"seconds": 300})
    run = runs.running(name)
    awx.delete(f"tokens/{first['id']}/")
    runs.in_state(name, "Unauthorized")
    kube.apply_secret(name, awx.secret_data())
    kube.run("annotate", "pod", runs.pods_of(run)[0]["metadata"]["name"], "refresh=now")
    awx.post(f"jobs/{run['status']['id']}/cancel/")
    runs.ended(name, "Canceled")
    assert len(runs.pods_of(run)) == 1
