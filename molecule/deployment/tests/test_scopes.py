"""Each test has a whole cluster to itself."""

import pytest

from tests.rig.deployment import DEPLOYMENT, POD_SELECTOR, wait_until_working
from tests.support.kube import Kube
from tests.support.make import attempt_make, make
from tests.support.rights import operator_may
from tests.support.runs import Runs
from tests.support.simulators import private_simulator
from tests.support.spare_cluster import spare_cluster
from tests.support.waiting import eventually

FINALIZER = "tower.ansible.com/cleanup"
KEPT = {"connection_secret": "awx-access", "name": "Kept", "deletion_policy": "Delete"}


@pytest.fixture(scope="module")
def cluster():
    with spare_cluster() as spare:
        yield spare


@pytest.fixture
def awx(cluster, tmp_path):
    with private_simulator(cluster.host_ip, tmp_path, tls=True) as simulator:
        yield simulator


@pytest.fixture
def home(cluster):
    """The operator's namespace."""
    kube = cluster.new_namespace("operator")
    yield kube
    if kube.items("deployments"):
        make("undeploy", NAMESPACE=kube.namespace)
        make("uninstall", FORCE="true")


@pytest.fixture
def settings(cluster, home):
    return {"NAMESPACE": home.namespace, "IMG": cluster.images.operator, "RUNNER_IMG": cluster.images.runner}


def trust(home, awx, *options):
    """No other namespace is given AWX's CA."""
    metadata, data = {"name": "resource-operator-trusted-ca"}, {"company.crt": awx.ca_file.read_text()}
    home.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}, *options)


def runs_in(kube, awx):
    kube.apply_secret("awx-access", awx.secret_data())
    return Runs(kube, awx)


def test_a_list_gets_jobs_and_the_ca_and_a_namespace_taken_off_it_is_let_go(cluster, home, settings, awx):
    first, second = cluster.new_namespace("first"), cluster.new_namespace("second")
    trust(home, awx)

    make("deploy", **settings, WATCH_NAMESPACE=f"{first.namespace},{second.namespace}")

    started = [runs_in(kube, awx) for kube in (first, second)]
    for runs in started:
        runs.start("hello", "Demo Job Template")
        runs.kube.create_resource("AnsibleOrganization", "kept", {**KEPT, "name": runs.kube.namespace})
    for runs in started:
        assert runs.ended("hello")["status"]["k8sJob"]["env"]["verifySSL"] is True
        runs.kube.wait_for_condition("ansibleorganization", "kept", "Ready")
    assert operator_may(home, "get", "secrets", second.namespace)
    assert not operator_may(home, "get", "secrets", home.namespace)
    assert not operator_may(home, "get", "secrets", "default")

    make("deploy", **settings, WATCH_NAMESPACE=first.namespace)

    assert not operator_may(home, "get", "secrets", second.namespace)
    assert not second.items("rolebindings", "app.kubernetes.io/name=belfry")
    assert first.get("ansibleorganization", "kept")["metadata"]["finalizers"] == [FINALIZER]
    second.delete("ansibleorganization", "kept")
    assert awx.named("organizations/", second.namespace)


def test_an_operator_serves_the_whole_cluster_and_only_force_removes_its_resources(cluster, home, settings, awx):
    trust(home, awx)
    make("deploy", **settings, WATCH_NAMESPACE="*")
    team = cluster.new_namespace("newcomer")
    runs = runs_in(team, awx)
    runs.start("hello", "Demo Job Template")
    runs.start("long", "Demo Sleep", extra_vars={"seconds": 3600}, deletion_policy="Delete")
    team.create_resource("AnsibleOrganization", "kept", KEPT)
    runs.ended("hello")
    long = runs.running("long")
    assert FINALIZER in team.wait_for_condition("ansibleorganization", "kept", "Ready")["metadata"]["finalizers"]
    assert not operator_may(home, "list", "secrets", team.namespace)
    rival = attempt_make("deploy", **settings | {"NAMESPACE": team.namespace})
    assert f"The operator in namespace {home.namespace} already watches" in rival.stderr
    launched = runs.get("hello")["status"]

    make("undeploy", NAMESPACE=home.namespace)
    refused = attempt_make("uninstall")

    assert refused.returncode != 0
    assert f"2 AnsibleJob in namespace {team.namespace}" in refused.stderr
    assert runs.get("hello")["status"] == launched
    assert "finalizers" not in team.get("ansibleorganization", "kept")["metadata"]
    assert "company.crt" in home.get("configmap", "resource-operator-trusted-ca")["data"]

    make("uninstall", FORCE="true")

    team.wait_until_gone("job", "long")
    team.run("wait", "--for=delete", "pods", "--selector=job-name=long", "--timeout=120s")
    kinds = "crds,priorityclasses,clusterroles,clusterrolebindings,roles,rolebindings,serviceaccounts,configmaps,leases"
    kinds += ",validatingadmissionpolicies,validatingadmissionpolicybindings"
    names = Kube("default").run("get", kinds, "--all-namespaces", "--output=name").split()
    assert [name for name in names if "resource-operator" in name or "tower.ansible.com" in name] == []
    assert runs.job_of(long)["status"] == "running"
    assert awx.named("organizations/", "Kept")


def test_the_installer_runs_a_job_and_its_policies_select_the_real_pods(home, settings, awx, tmp_path):
    trust(home, awx, "--server-side", "--field-manager=company-ca")
    make("build-installer", **settings, NETWORK_POLICY="true", INSTALLER=str(tmp_path / "install.yaml"))

    home.run("apply", f"--filename={tmp_path / 'install.yaml'}")
    home.run("wait", "--for=condition=Established", "crd/ansiblejobs.tower.ansible.com")

    runs = runs_in(home, awx)
    runs.start("hello", "Demo Job Template")
    runs.ended("hello")
    (operator,), (runner,) = home.items("pods", POD_SELECTOR), home.items("pods", "job-name=hello")
    assert operator["spec"]["priority"] > runner["spec"]["priority"] == 0
    for policy, pod in (("controller-manager", operator), ("runner", runner)):
        labels = home.get("networkpolicy", f"resource-operator-{policy}")["spec"]["podSelector"]["matchLabels"]
        selected = home.items("pods", ",".join(f"{key}={value}" for key, value in labels.items()))
        assert [each["metadata"]["uid"] for each in selected] == [pod["metadata"]["uid"]]


def leave_finalizers(kube, awx):
    """An object, a running job, and one that the run has stopped waiting for, each with `deletion_policy: Delete`."""
    runs = runs_in(kube, awx)
    kube.create_resource("AnsibleOrganization", "kept", KEPT)
    for name, timeout in (("running", 3600), ("timed-out", 1)):
        runs.start(name, "Demo Sleep", extra_vars={"seconds": 3600}, job_wait_timeout=timeout, deletion_policy="Delete")
    ready = kube.wait_for_condition("ansibleorganization", "kept", "Ready")
    for resource in (ready, runs.running("running"), runs.ended("timed-out", "WaitTimedOut")):
        assert FINALIZER in resource["metadata"]["finalizers"]


def delete_namespace(kube):
    kube.delete("namespace", kube.namespace, wait=False)
    kube.wait_until_gone("namespace", kube.namespace)


def assert_awx_is_untouched(awx):
    assert awx.named("organizations/", "Kept")
    assert [job["status"] for job in awx.items("jobs/")] == ["running", "running"]


def test_deleting_the_operators_own_namespace_ends_and_leaves_awx_alone(home, settings, awx):
    trust(home, awx)
    make("deploy", **settings)
    leave_finalizers(home, awx)

    delete_namespace(home)

    assert_awx_is_untouched(awx)


def test_deleting_a_listed_namespace_ends_leaves_awx_alone_and_stops_no_other(cluster, home, settings, awx):
    team, other = cluster.new_namespace("team"), cluster.new_namespace("other")
    trust(home, awx)
    # The sweep's anchor is in the first namespace, and goes with it.
    listed = {"WATCH_NAMESPACE": f"{team.namespace},{other.namespace}"}
    make("deploy", **settings, **listed)
    home.run("set", "env", DEPLOYMENT, "BELFRY_SWEEP_SECONDS=4")
    wait_until_working(cluster.rig, home.namespace)
    leave_finalizers(team, awx)
    assert not operator_may(home, "list", "ansiblejobs.tower.ansible.com", "default")

    delete_namespace(team)

    assert_awx_is_untouched(awx)
    # Taking over an object waits for as long as a namespace is hidden that could hold a rival.
    runs_in(other, awx)
    other.create_resource("AnsibleOrganization", "kept", KEPT | {"description": "Ours"})
    kept = f"organizations/{other.wait_for_condition('ansibleorganization', 'kept', 'Ready')['status']['id']}/"
    awx.patch(kept, {"description": "Drifted"})
    eventually(lambda: awx.get(kept)["description"] == "Ours", "a sweep to find the drift", 120)
    assert home.items("pods", POD_SELECTOR)[0]["status"]["containerStatuses"][0]["restartCount"] == 0

    home.run("delete", "pods", f"--selector={POD_SELECTOR}")
    wait_until_working(cluster.rig, home.namespace)
    awx.patch(kept, {"description": "Drifted"})
    eventually(lambda: awx.get(kept)["description"] == "Ours", "the new pod to find the drift", 120)

    home.run("create", "namespace", team.namespace)
    # The pod's template stays the same, so this rolls nothing out.
    make("deploy", **settings, **listed)
    runs = runs_in(team, awx)
    runs.start("back", "Demo Job Template")
    runs.ended("back")


def test_deleting_a_namespace_ends_under_an_operator_for_the_whole_cluster(cluster, home, settings, awx):
    team = cluster.new_namespace("team")
    trust(home, awx)
    make("deploy", **settings, WATCH_NAMESPACE="*")
    leave_finalizers(team, awx)

    delete_namespace(team)
