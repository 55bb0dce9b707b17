import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from hack.bundle import catalog, manifests
from hack.bundle.release import Release, current_version, version_order
from tests.rig.deployment import POD_SELECTOR, wait_until_working
from tests.rig.host import free_port, is_listening
from tests.rig.paths import REPOSITORY
from tests.support import olm
from tests.support.approvals import APPROVER_ROLE, User, approval_manifest
from tests.support.awx import Awx
from tests.support.kube import Kube
from tests.support.make import make
from tests.support.runs import Runs
from tests.support.simulators import private_simulator
from tests.support.spare_cluster import spare_cluster
from tests.support.waiting import consistently, eventually

VERSION = current_version()
NEXT_VERSION = f"{version_order(VERSION)[0] + 1}.0.0"
CSV, NEXT_CSV = f"belfry.v{VERSION}", f"belfry.v{NEXT_VERSION}"


@dataclass
class Site:
    """An AWX with a private CA, and a proxy that notes its clients."""

    awx: Awx
    proxy: str
    proxy_log: Path

    def runs_in(self, kube):
        kube.apply_secret("awx-access", self.awx.secret_data())
        return Runs(kube, self.awx)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with spare_cluster() as spare:
        bundles = []
        for version in (VERSION, NEXT_VERSION):
            folder = tmp_path_factory.mktemp("bundle")
            manifests.generate(Release(version, spare.images.operator, spare.images.runner), folder)
            bundles.append(folder / "bundle")
        folder = tmp_path_factory.mktemp("catalog")
        catalog.generate(bundles, folder)
        olm.start(spare.rig, folder / "catalog")
        yield spare


@pytest.fixture
def site(cluster, tmp_path):
    address, port, log = cluster.host_ip, free_port(cluster.host_ip), tmp_path / "proxy.log"
    (tmp_path / "proxy.conf").write_text(f'Listen {address}\nPort {port}\nLogLevel Connect\nLogFile "{log}"\n')
    with (
        private_simulator(address, tmp_path, tls=True) as awx,
        subprocess.Popen(["tinyproxy", "-d", "-c", tmp_path / "proxy.conf"]) as proxy,
    ):
        try:
            eventually(lambda: is_listening(address, port), "the proxy to start")
            yield Site(awx, f"http://{address}:{port}", log)
        finally:
            proxy.kill()


@pytest.fixture
def home(cluster):
    """The operator's namespace."""
    kube = cluster.new_namespace("operator")
    yield kube
    olm.unsubscribe(kube)


def subscribe(home, site, targets, **options):
    home.apply_config_map("company-ca", {"ca.crt": site.awx.ca_file.read_text()})
    config = {
        "env": [{"name": "HTTPS_PROXY", "value": site.proxy}],
        "volumes": [{"name": "trusted-ca", "configMap": {"name": "company-ca"}}],
    }
    olm.subscribe(home, [target.namespace for target in targets], config=config, **options)


def run_through_the_proxy(site, kubes):
    started = [site.runs_in(kube) for kube in kubes]
    for runs in started:
        runs.start("hello", "Demo Job Template")
    for runs in started:
        assert runs.ended("hello")["status"]["k8sJob"]["env"]["verifySSL"] is True
        (runner,) = runs.kube.items("pods", "job-name=hello")
        assert runner["status"]["podIP"] in site.proxy_log.read_text().split()


def held_workflow(awx):
    """It runs until it is approved, however long an upgrade takes."""
    workflow = awx.post("workflow_job_templates/", {"name": "Held"})
    node = awx.post(f"workflow_job_templates/{workflow['id']}/workflow_nodes/")
    awx.post(f"workflow_job_template_nodes/{node['id']}/create_approval_template/", {"name": "Go on"})
    return workflow["name"]


def pending_approval(awx):
    return eventually(lambda: awx.items("workflow_approvals/", status="pending"), "the workflow to wait")[0]


@pytest.mark.parametrize("targets", [1, 2, 0], ids=["SingleNamespace", "MultiNamespace", "AllNamespaces"])
def test_a_subscription_runs_jobs_in_other_namespaces_with_its_proxy_and_ca(cluster, home, site, targets):
    watched = [cluster.new_namespace("team") for _ in range(targets)]

    subscribe(home, site, watched)

    olm.wait_until_installed(home, NEXT_CSV)
    run_through_the_proxy(site, watched or [cluster.new_namespace("newcomer")])
    assert home.items("pods", POD_SELECTOR)[0]["spec"]["priority"] > 0


def test_approving_takes_the_policy_and_the_approvers_role_although_olm_extends_edit(home, site):
    subscribe(home, site, [home])
    olm.wait_until_installed(home, NEXT_CSV)
    runs = site.runs_in(home)
    runs.start("held", workflow_template_name=held_workflow(site.awx))
    number = runs.in_state("held", "AwaitingApproval")["status"]["approvals"][0]["id"]
    editor, alice = User.with_role(home, "editor", "edit"), User.with_role(home, "alice", APPROVER_ROLE)

    editor.create(approval_manifest("unchecked", "held", number, alice.name))
    home.wait_for_condition("ansibleapproval", "unchecked", "Stalled", "PolicyNotInForce")

    home.run("apply", f"--kustomize={REPOSITORY / 'config/olm'}")
    own = approval_manifest("own", "held", number, editor.name)
    eventually(lambda: APPROVER_ROLE in editor.refusal(own), "the policy to refuse an editor")
    # The operator distrusts what was created within two seconds of the policy.
    consistently(lambda: editor.refusal(own), "an editor is refused", 3)
    alice.create(approval_manifest("checked", "held", number, alice.name))
    assert runs.ended("held")["status"]["decisions"][0]["by"] == alice.name


def test_a_run_outlasts_an_upgrade_and_awx_outlasts_the_uninstall(cluster, home, site):
    subscribe(home, site, [home], startingCSV=CSV, installPlanApproval="Manual")
    olm.approve(home, CSV)
    olm.wait_until_installed(home, CSV)
    runs = site.runs_in(home)
    runs.start("held", workflow_template_name=held_workflow(site.awx))
    home.create_resource(
        "AnsibleOrganization", "kept", {"connection_secret": "awx-access", "name": "Kept", "deletion_policy": "Delete"}
    )
    home.wait_for_condition("ansibleorganization", "kept", "Ready")
    approval = pending_approval(site.awx)
    (old_pod,) = home.items("pods", POD_SELECTOR)

    olm.approve(home, NEXT_CSV)
    olm.wait_until_installed(home, NEXT_CSV)
    home.wait_until_gone("csv", CSV)
    home.wait_until_gone("pod", old_pod["metadata"]["name"])
    wait_until_working(cluster.rig, home.namespace)
    run_through_the_proxy(site, [home])
    site.awx.post(f"workflow_approvals/{approval['id']}/approve/")

    ended = runs.ended("held")
    assert [job["id"] for job in site.awx.items("workflow_jobs/")] == [ended["status"]["id"]]

    examples = json.loads(home.get("csv", NEXT_CSV)["metadata"]["annotations"]["alm-examples"])
    everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": examples})
    # The approval is admitted only from its signer.
    signer = ("--as=alice@example.com", "--as-group=system:masters")
    Kube("default").run("create", "--dry-run=server", *signer, "--filename=-", stdin=everything)

    olm.unsubscribe(home)
    eventually(lambda: not home.items("pods", POD_SELECTOR), "the operator to go")
    make("uninstall", FORCE="true")

    assert "tower.ansible.com" not in home.run("get", "crds", "--output=name")
    assert site.awx.named("organizations/", "Kept")
