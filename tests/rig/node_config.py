"""The configuration files and command lines of the node's daemons."""

import base64
import json
from pathlib import Path

from .certificates import Authority, KeyPair
from .network import API_PORT, Network
from .paths import KUBERNETES_BIN
from .rig import Rig
from .tools import CNI_PLUGINS

NODE_NAME = "belfry"
MAX_PODS = 1000
ETCD_URL = "http://127.0.0.1:2379"


def write(rig: Rig, network: Network, pause_image: str) -> None:
    authority = Authority(rig.node / "pki")
    authority.issue("server", [network.node_ip, network.api_service_ip, "kubernetes.default.svc", NODE_NAME])
    authority.issue("service-accounts")
    admin = authority.issue("admin", subject="CN=admin,O=system:masters")
    rig.kubeconfig.touch(mode=0o600)
    _write_json(rig.kubeconfig, _kubeconfig(network, authority.files.certificate, admin))
    _write_json(rig.node / "kubelet.json", _kubelet(rig, network))
    _write_json(rig.node / "cni" / "10-belfry.conflist", _cni(network))
    (rig.node / "containerd.toml").write_text(_containerd(rig, pause_image))


def daemons(rig: Rig, network: Network) -> dict[str, list[str]]:
    pki = rig.node / "pki"
    client = [f"--kubeconfig={rig.kubeconfig}"]
    controller = [*client, "--leader-elect=false", "--secure-port=0"]
    return {
        "etcd": [
            f"{KUBERNETES_BIN}/etcd",
            # In memory: the cluster is disposable, and waiting for the disk would slow every write.
            "--data-dir=/run/etcd",
            f"--listen-client-urls={ETCD_URL}",
            f"--advertise-client-urls={ETCD_URL}",
            "--listen-peer-urls=http://127.0.0.1:2380",
        ],
        "containerd": ["containerd", f"--config={rig.node}/containerd.toml"],
        "kube-apiserver": [
            f"{KUBERNETES_BIN}/kube-apiserver",
            f"--etcd-servers={ETCD_URL}",
            f"--advertise-address={network.node_ip}",
            f"--secure-port={API_PORT}",
            f"--service-cluster-ip-range={network.services}",
            "--authorization-mode=RBAC",
            # As on OpenShift, where an owner reference that blocks deletion needs a right of its own.
            "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
            "--allow-privileged",
            f"--client-ca-file={pki}/ca.crt",
            f"--tls-cert-file={pki}/server.crt",
            f"--tls-private-key-file={pki}/server.key",
            f"--kubelet-client-certificate={pki}/admin.crt",
            f"--kubelet-client-key={pki}/admin.key",
            "--kubelet-preferred-address-types=InternalIP",
            "--service-account-issuer=https://kubernetes.default.svc",
            f"--service-account-key-file={pki}/service-accounts.key",
            f"--service-account-signing-key-file={pki}/service-accounts.key",
        ],
        "kube-controller-manager": [
            f"{KUBERNETES_BIN}/kube-controller-manager",
            *controller,
            f"--root-ca-file={pki}/ca.crt",
            f"--service-account-private-key-file={pki}/service-accounts.key",
            f"--flex-volume-plugin-dir={rig.node}/volume-plugins",
            # A machine that is busy with tests must not be taken for a dead node.
            "--node-monitor-grace-period=10m",
        ],
        "kube-scheduler": [f"{KUBERNETES_BIN}/kube-scheduler", *controller],
        "kubelet": [
            f"{KUBERNETES_BIN}/kubelet",
            *client,
            f"--config={rig.node}/kubelet.json",
            f"--node-ip={network.node_ip}",
            "--housekeeping-interval=1m",
        ],
    }


def _kubeconfig(network: Network, authority: Path, admin: KeyPair) -> dict[str, object]:
    def inline(file: Path) -> str:
        return base64.b64encode(file.read_bytes()).decode()

    cluster = {"server": f"https://{network.node_ip}:{API_PORT}", "certificate-authority-data": inline(authority)}
    user = {"client-certificate-data": inline(admin.certificate), "client-key-data": inline(admin.key)}
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "belfry", "cluster": cluster}],
        "users": [{"name": "admin", "user": user}],
        "contexts": [{"name": "belfry", "context": {"cluster": "belfry", "user": "admin", "namespace": "awx"}}],
        "current-context": "belfry",
    }


def _kubelet(rig: Rig, network: Network) -> dict[str, object]:
    pki = rig.node / "pki"
    return {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "containerRuntimeEndpoint": f"unix://{rig.containerd_socket}",
        "authentication": {"x509": {"clientCAFile": f"{pki}/ca.crt"}},
        "tlsCertFile": f"{pki}/server.crt",
        "tlsPrivateKeyFile": f"{pki}/server.key",
        "volumePluginDir": f"{rig.node}/volume-plugins",
        "maxPods": MAX_PODS,
        # Normally nothing listens there, so a lookup is refused at once.
        "clusterDNS": [network.node_ip],
        "resolvConf": "",
        # The machine is not the kubelet's to manage.
        "cgroupDriver": "cgroupfs",
        "cgroupsPerQOS": False,
        # From 1.35 on, the kubelet would not start on a machine with cgroup v1.
        "failCgroupV1": False,
        "enforceNodeAllocatable": [],
        "oomScoreAdj": 0,
        "failSwapOn": False,
        "makeIPTablesUtilChains": False,
        "evictionHard": {"memory.available": "0%"},
        "imageGCHighThresholdPercent": 100,
        # Measuring each container's files is most of what an idle kubelet would do.
        "localStorageCapacityIsolation": False,
    }


def _cni(network: Network) -> dict[str, object]:
    # With no default route, a pod's connection to the outside fails at once.
    addresses = {"type": "host-local", "subnet": network.pods, "routes": [{"dst": network.everything}]}
    bridge = {"type": "bridge", "bridge": "pods", "isGateway": True, "ipam": {**addresses, "dataDir": "/run/cni-ipam"}}
    return {"cniVersion": "1.0.0", "name": "belfry", "plugins": [bridge]}


def _containerd(rig: Rig, pause_image: str) -> str:
    return f"""\
version = 2
root = "{rig.node}/containerd"
disabled_plugins = ["io.containerd.internal.v1.opt"]

[grpc]
address = "{rig.containerd_socket}"

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{pause_image}"
restrict_oom_score_adj = true
disable_apparmor = true

[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "{CNI_PLUGINS}"
conf_dir = "{rig.node}/cni"

[plugins."io.containerd.grpc.v1.cri".registry]
config_path = "{rig.node}/registries"
"""


def _write_json(file: Path, content: object) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content, indent=2))
