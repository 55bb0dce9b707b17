"""One upgrade from each release, and what was there before it."""

from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from plugins.plugin_utils.api.names import NUDGE_ANNOTATION
from tests.rig import deployment
from tests.support.kube import condition
from tests.support.make import make
from tests.support.release import FIRST, RELEASES, WITH_TRIGGERS, deploy_release, unpack_release
from tests.support.simulators import private_simulator
from tests.support.spare_cluster import spare_cluster
from tests.support.waiting import eventually

OBJECTS = list(yaml.safe_load_all((Path(__file__).parents[1] / "objects.yaml").read_text()))
TRIGGERS_AND_ACCESS = list(yaml.safe_load_all((Path(__file__).parents[1] / "triggers-and-access.yaml").read_text()))
FINISHED_RUNS = {"succeeded": "Demo Job Template", "failed": "Demo Fail"}
CONNECTION = {"connection_secret": "awx-access"}
# Generous, because a wait that succeeds ends at once.
PATIENCE = 600


@pytest.fixture(scope="session")
def spare():
    with spare_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=RELEASES)
def upgrade(request, spare, tmp_path_factory):
    sources = unpack_release(request.param, tmp_path_factory.mktemp("release"))
    with private_simulator(spare.host_ip, tmp_path_factory.mktemp("awx")) as awx:
        kube = spare.new_namespace("released")
        seen = SimpleNamespace(kube=kube, awx=awx, release=request.param)
        try:
            deploy_release(spare.rig, sources, kube.namespace)
            kube.run("set", "env", deployment.DEPLOYMENT, "BELFRY_SWEEP_SECONDS=4")
            deployment.wait_until_working(spare.rig, kube.namespace)
            live_with_the_release(seen, spare.images.runner)

            awx.delete("/_simulator/requests/")
            make("deploy", NAMESPACE=kube.namespace, IMG=spare.images.operator, RUNNER_IMG=spare.images.runner)
            deployment.wait_until_working(spare.rig, kube.namespace)
            assert deployment.deployed_images(spare.rig, kube.namespace) == spare.images
            have_everything_looked_at(seen)
            seen.requests = awx.get("/_simulator/requests/")["results"]
            yield seen
        finally:
            # The next release starts with CRDs of its own.
            if request.param != RELEASES[-1]:
                make("undeploy", NAMESPACE=kube.namespace)
                make("uninstall", FORCE="true")


def live_with_the_release(seen, image):
    kube, awx = seen.kube, seen.awx
    kube.apply_secret("awx-access", awx.secret_data())
    kube.apply_secret("values", {"password": "S3cret-password", "pin": "S3cret-pin"})
    extras = TRIGGERS_AND_ACCESS if seen.release == WITH_TRIGGERS else []
    if extras:
        kube.apply_config_map("settings", {"greeting": "Hello"})
        kube.create(web_pod(image))
        kube.wait_for_condition("pod", "web", "Ready", timeout=PATIENCE)
    for manifest in extras:
        kube.create_resource(manifest["kind"], manifest["metadata"]["name"], manifest["spec"])
    for manifest in OBJECTS:
        kube.create_resource(manifest["kind"], manifest["metadata"]["name"], manifest["spec"] | CONNECTION)
    for name, template in FINISHED_RUNS.items():
        kube.create_resource("AnsibleJob", name, {"job_template_name": template} | CONNECTION)
    seen.objects = [
        kube.wait_until(manifest["kind"], manifest["metadata"]["name"], is_ready_and_at_rest, "be Ready", PATIENCE)
        for manifest in OBJECTS
    ]
    # It stays in flight until the test approves it.
    kube.create_resource("AnsibleWorkflow", "in-flight", {"workflow_template_name": "gated"} | CONNECTION)
    seen.finished = [kube.wait_until("AnsibleJob", name, is_retired, "end", PATIENCE) for name in FINISHED_RUNS]
    seen.in_flight = kube.wait_until("AnsibleWorkflow", "in-flight", lambda run: run["status"]["id"], "run", PATIENCE)
    (seen.approval,) = eventually(lambda: awx.items("workflow_approvals/", status="pending"), "the approval")
    seen.extras = [
        kube.wait_for_condition(manifest["kind"], manifest["metadata"]["name"], "Ready", timeout=PATIENCE)
        for manifest in extras
    ]
    seen.runs = {run["metadata"]["uid"] for run in kube.items("ansiblejobs")}
    seen.secrets = {secret["metadata"]["name"]: secret["data"] for secret in kube.items("secrets")}
    seen.runner_jobs = {job["metadata"]["uid"] for job in kube.items("jobs")}


def web_pod(image):
    restricted = {
        "runAsNonRoot": True,
        "allowPrivilegeEscalation": False,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }
    container = {"name": "web", "image": image, "command": ["sleep", "inf"], "securityContext": restricted}
    metadata = {"name": "web", "labels": {"app": "web"}}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"containers": [container]}}


def have_everything_looked_at(seen):
    """Each object gets a reconcile and a sweep, so that "nothing was written" does not mean "nothing has run yet"."""
    kube, awx = seen.kube, seen.awx
    if seen.release == FIRST:
        kube.wait_for_condition("AnsibleInventory", "imported", "Stalled", timeout=PATIENCE)
    lasting = [*seen.objects, *(each for each in seen.extras if each["kind"] != "AnsibleJob")]
    for resource in (*lasting, seen.in_flight):
        changes = {"metadata": {"annotations": {NUDGE_ANNOTATION: "after the upgrade"}}}
        kube.patch(resource["kind"], resource["metadata"]["name"], changes)
    # A trigger's status does not say which request it has handled.
    for resource in (each for each in lasting if each["kind"] != "AnsibleTrigger"):
        kube.wait_until(resource["kind"], resource["metadata"]["name"], is_at_rest, "be reconciled", PATIENCE)

    def greetings():
        return awx.get("/_simulator/requests/", path="/ping/")["count"]

    # Every sweep starts with a ping, so a second one shows that the first has ended.
    before = greetings()
    eventually(lambda: greetings() >= before + 2, "a whole sweep", PATIENCE)
    awx.post(f"workflow_approvals/{seen.approval['id']}/approve/")
    kube.wait_until("AnsibleWorkflow", "in-flight", is_retired, "end", PATIENCE)


def is_at_rest(resource):
    asked = resource["metadata"].get("annotations", {}).get(NUDGE_ANNOTATION)
    return asked == resource["status"].get("lastHandledReconcile")


def is_ready_and_at_rest(resource):
    return condition(resource, "Ready")["status"] == "True" and is_at_rest(resource)


def is_retired(run):
    return run["metadata"]["labels"]["tower.ansible.com/finished"]
