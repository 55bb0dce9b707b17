"""ansible-inventory with what AWX's bearer-token credential injects, for an account with rights in one namespace."""

import base64
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support import execution_environment, foreign_crds
from tests.support.outside_operators import new_namespace
from tests.support.workloads import owned_by, pod, pod_spec, workload

SAMPLES = REPOSITORY / "examples" / "awx-inventory"
PAGE_SIZE = 500


@pytest.fixture(scope="module")
def cluster():
    with new_namespace("as-in-awx") as kube:
        kube.run("apply", f"--filename={SAMPLES / 'reader.yaml'}")
        kube.create(workload("Deployment", "web", pod_spec()))
        kube.create(pod("waiting", pod_spec(scheduled=False), labels={"app": "batch"}))
        kube.run("rollout", "status", "deployment/web", "--timeout=120s")
        yield kube


@pytest.fixture(scope="module")
def credential(cluster, tmp_path_factory):
    server = json.loads(cluster.run("config", "view", "--minify", "--flatten", "--output=json"))["clusters"][0][
        "cluster"
    ]
    authority = tmp_path_factory.mktemp("credential") / "ca.crt"
    authority.write_bytes(base64.b64decode(server["certificate-authority-data"]))
    token = cluster.wait_until("secret", "awx-inventory-reader", lambda secret: secret["data"]["token"])["data"][
        "token"
    ]
    return {
        "K8S_AUTH_HOST": server["server"],
        "K8S_AUTH_API_KEY": base64.b64decode(token).decode(),
        "K8S_AUTH_VERIFY_SSL": "True",
        "K8S_AUTH_SSL_CA_CERT": str(authority),
    }


@pytest.fixture
def ansible(credential, tmp_path):
    programs = execution_environment.programs_folder()
    path = os.pathsep.join(map(str, (programs, Path(shutil.which("kubectl")).parent, os.defpath)))

    def run(program, *arguments, **variables):
        environment = {"PATH": path, "ANSIBLE_COLLECTIONS_PATH": os.environ["ANSIBLE_COLLECTIONS_PATH"]}
        environment |= {"HOME": str(tmp_path), "LANG": "C.UTF-8", "ANSIBLE_INVENTORY_UNPARSED_FAILED": "true"}
        environment = {name: value for name, value in (environment | credential | variables).items() if value}
        command = [programs / "python", programs / program, *arguments]
        return subprocess.run(command, env=environment, cwd=tmp_path, input="", capture_output=True, text=True)

    return run


@pytest.fixture
def sync(cluster, ansible, tmp_path):
    def run(**options):
        config = {"plugin": "belfry.core.cluster", "namespaces": [cluster.namespace]} | options
        (tmp_path / "cluster.yml").write_text(yaml.safe_dump(config))
        return ansible("ansible-inventory", "--inventory=cluster.yml", "--list", "--export")

    return run


def listed(result):
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def names_in(inventory, group):
    return sorted(inventory["_meta"]["hostvars"][host]["k8s_name"] for host in inventory[group].get("hosts", []))


def said(result):
    return " ".join(result.stderr.split())


@pytest.mark.parametrize("verify", ["True", "False"])
def test_stored_inventory_holds_no_secret_and_serves_a_later_job(cluster, sync, ansible, credential, tmp_path, verify):
    role = f"exec-{verify.lower()}"
    cluster.run("create", "role", role, "--verb=get,create", "--resource=pods,pods/exec")
    cluster.run(
        "create", "rolebinding", role, f"--role={role}", f"--serviceaccount={cluster.namespace}:awx-inventory-reader"
    )
    result = sync(owners=[{"kind": "Deployment", "name": "web"}], validate_certs=verify)
    assert credential["K8S_AUTH_API_KEY"] not in result.stdout
    assert credential["K8S_AUTH_SSL_CA_CERT"] not in result.stdout
    inventory = listed(result)
    (host,) = inventory[f"{cluster.namespace}__web__pods"]["hosts"]

    variables = inventory["k8s_all_pods"]["vars"] | inventory["_meta"]["hostvars"][host]
    (tmp_path / "stored.json").write_text(json.dumps({"all": {"hosts": {host: variables}}}))
    job_credential = {"K8S_AUTH_VERIFY_SSL": verify} | ({"K8S_AUTH_SSL_CA_CERT": ""} if verify == "False" else {})
    job = ansible("ansible", "--inventory=stored.json", "all", "--module-name=ping", "-vvv", **job_credential)
    assert '"ping": "pong"' in job.stdout, job.stdout
    assert "--token" not in job.stdout


def test_modules_run_in_a_pod_with_a_read_only_root(ansible, tmp_path):
    with new_namespace("read-only") as kube:
        spec = pod_spec()
        spec["containers"][0]["securityContext"] = {"readOnlyRootFilesystem": True}
        kube.create(pod("sealed", spec))
        kube.run("wait", "--for=condition=Ready", "--timeout=120s", "pod/sealed")
        (tmp_path / "kubeconfig").write_text(kube.run("config", "view", "--minify", "--flatten"))
        options = {"plugin": "belfry.core.cluster", "namespaces": [kube.namespace, "misspelt"]}
        (tmp_path / "cluster.yml").write_text(yaml.safe_dump(options))
        login = {f"K8S_AUTH_{name}": "" for name in ("HOST", "API_KEY", "VERIFY_SSL", "SSL_CA_CERT")}
        login["KUBECONFIG"] = str(tmp_path / "kubeconfig")
        result = ansible("ansible", "--inventory=cluster.yml", "k8s_pods", "--module-name=ping", **login)
    assert '"ping": "pong"' in result.stdout, result.stdout
    assert 'Namespace "misspelt" does not exist' in said(result)


def test_server_side_filters_and_readiness_narrow_the_hosts(sync):
    assert names_in(listed(sync(label_selector={"app": "batch"})), "k8s_all_pods") == ["waiting"]
    assert names_in(listed(sync(field_selector="status.phase=Pending", label_selector="app")), "k8s_all_pods") == [
        "waiting"
    ]
    assert [name[:4] for name in names_in(listed(sync(ready=True)), "k8s_all_pods")] == ["web-"]


def test_bad_selector_is_named(sync):
    result = sync(label_selector="app in (web")
    assert result.returncode
    assert 'pods selected by "app in (web"' in said(result)


def test_403_names_the_missing_permission(sync):
    result = sync(kinds=["Ingress"])
    assert result.returncode
    assert 'apiGroups ["networking.k8s.io"], resources ["ingresses"], verbs ["list"]' in said(result)


def test_any_kind_is_found_by_name_and_read_past_the_first_page(cluster, sync):
    cluster.run("create", "role", "leases", "--verb=list", "--resource=leases")
    cluster.run(
        "create", "rolebinding", "leases", "--role=leases", f"--serviceaccount={cluster.namespace}:awx-inventory-reader"
    )
    leases = [
        {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": f"lease-{number}"}}
        for number in range(PAGE_SIZE + 1)
    ]
    everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": leases})
    cluster.run("create", "--validate=false", "--filename=-", stdin=everything)
    assert len(listed(sync(kinds=["Lease"]))["k8s_leases"]["hosts"]) == PAGE_SIZE + 1


def machine(name, annotations=None, **metadata):
    template = {
        "metadata": {"labels": {"kubevirt.io/domain": name}, "annotations": annotations or {}},
        "spec": {"domain": {"devices": {}}},
    }
    metadata = {"name": name, **metadata}
    return {
        "apiVersion": "kubevirt.io/v1",
        "kind": "VirtualMachine",
        "metadata": metadata,
        "spec": {"template": template},
    }


def expose(kube, name, service_type, target_port):
    spec = {
        "type": service_type,
        "selector": {"kubevirt.io/domain": name},
        "ports": [{"port": 2222, "targetPort": target_port}],
    }
    kube.create({"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": spec})


@pytest.fixture(scope="module")
def machines(cluster):
    with foreign_crds.installed(foreign_crds.KUBEVIRT):
        owner = owned_by(cluster.get("deployment", "web"))
        cluster.create(machine("plain", ownerReferences=owner, labels={"env": "prod"}))
        cluster.create(machine("stopped", ownerReferences=owner))
        cluster.create(machine("balanced"))
        cluster.create(machine("windows", {"vm.kubevirt.io/os": "windows2k22"}))
        for number, name in enumerate(("plain", "balanced", "windows")):
            foreign_crds.start_machine(cluster, name, f"192.0.2.{number + 1}")
        cluster.patch("virtualmachine", "stopped", {"status": {"printableStatus": "Stopped"}}, subresource="status")
        expose(cluster, "windows", "NodePort", 5986)
        expose(cluster, "balanced", "LoadBalancer", 22)
        balancer = {"status": {"loadBalancer": {"ingress": [{"hostname": "ssh.example.com"}]}}}
        cluster.patch("service", "balanced", balancer, subresource="status")
        yield


def test_machines_get_the_addresses_that_kubevirt_core_gives(cluster, machines, sync, ansible, credential, tmp_path):
    def addresses(inventory):
        keys = ("ansible_host", "ansible_port", "ansible_connection")
        found = {}
        for host, variables in inventory["_meta"]["hostvars"].items():
            values = [variables.get(key) for key in keys]
            found[host[len(cluster.namespace) + 1 :]] = [
                v["__ansible_unsafe"] if isinstance(v, dict) else v for v in values
            ]
        return found

    theirs = {"plugin": "kubevirt.core.kubevirt", "namespaces": [cluster.namespace]}
    (tmp_path / "kubevirt.yml").write_text(yaml.safe_dump(theirs))
    expected = addresses(json.loads(ansible("ansible-inventory", "--inventory=kubevirt.yml", "--list").stdout))
    assert len({host for host, _, _ in expected.values()}) == 4
    assert addresses(listed(sync(kinds=["VirtualMachine"]))) == expected


def test_machines_are_grouped_by_owner_and_state(cluster, machines, sync):
    inventory = listed(sync(kinds=["VirtualMachine"], owners=[{"kind": "Deployment", "name": "web"}]))
    groups = {ending: f"{cluster.namespace}__web__{ending}" for ending in ("vms", "running_vms", "stopped_vms")}
    assert {ending: names_in(inventory, group) for ending, group in groups.items()} == {
        "vms": ["plain", "stopped"],
        "running_vms": ["plain"],
        "stopped_vms": ["stopped"],
    }


def test_sample_source_file_works_as_it_is(cluster, machines, sync):
    sample = yaml.safe_load((SAMPLES / "project" / "cluster.yml").read_text())
    inventory = listed(sync(**sample | {"namespaces": [cluster.namespace]}))
    assert names_in(inventory, "env_prod") == ["plain"]
    assert names_in(inventory, "k8s_windows_vms") == ["windows"]


def test_sample_manifests_fit_belfrys_kinds(cluster):
    accepted = cluster.run("apply", "--dry-run=server", "--validate=strict", f"--filename={SAMPLES}")
    assert accepted.count("ansibleinventory.") == 3
