from collections.abc import Callable

import pytest

from tests.rig.rig import Rig
from tests.support.awx import Awx
from tests.support.kube import Kube


@pytest.fixture
def python_in_pod(kube: Kube, name: str, shell_image: str) -> Callable[..., str]:
    container = {"name": "shell", "image": shell_image, "command": ["sleep", "600"]}
    spec = {"containers": [container], "terminationGracePeriodSeconds": 0}
    kube.create({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
    kube.wait_for_condition("pod", name, "Ready")
    return lambda code, stdin="": kube.run("exec", "--stdin", name, "--", "python3", "-c", code, stdin=stdin).strip()


def test_pods_reach_a_private_simulator_and_trust_its_ca(
    python_in_pod: Callable[..., str], start_simulator: Callable[..., Awx]
) -> None:
    private = start_simulator(tls=True, prefix="/api/controller/v2/")
    assert private.ca_file
    assert private.is_simulator
    code = (
        "import ssl, sys, urllib.request\n"
        "context = ssl.create_default_context(cadata=sys.stdin.read())\n"
        f"print(urllib.request.urlopen('{private.host}{private.prefix}ping/', context=context).status)"
    )

    assert python_in_pod(code, private.ca_file.read_text()) == "200"


@pytest.mark.skipif(Rig.from_environment().existing_cluster, reason="is about the rig's own cluster")
def test_name_lookups_in_pods_are_refused_not_left_unanswered(python_in_pod: Callable[..., str]) -> None:
    code = (
        "import socket\n"
        "server = next(line.split()[1] for line in open('/etc/resolv.conf') if line.startswith('nameserver'))\n"
        "probe = socket.socket(type=socket.SOCK_DGRAM)\n"
        "probe.settimeout(30); probe.connect((server, 53)); probe.send(bytes(12))\n"
        "try: probe.recv(512); print('answered')\n"
        "except ConnectionRefusedError: print('refused')"
    )

    # The rig answers only when a real AWX's host name needs it.
    assert python_in_pod(code).strip() in ("refused", "answered")
