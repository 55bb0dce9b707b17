"""The runner's pod: what a run may put in it, and what is said when it cannot work."""

from tests.support.api_reads import api
from tests.support.runs import Runs
from tests.support.waiting import eventually


def test_the_runner_block_shapes_the_pod(runs, kube, name):
    kube.apply_config_map(name, {"EXTRA": "from-config-map"})
    toleration = {"key": "batch", "operator": "Exists"}
    runner = {
        "env": [{"name": "PRICE", "value": "$(BELFRY_RUN) $$5"}],
        "env_from": [{"configMapRef": {"name": name}}],
        "volumes": [{"name": "extra", "configMap": {"name": name}}],
        "volume_mounts": [{"name": "extra", "mountPath": "/extra"}],
        "resources": {"requests": {"memory": "200Mi"}},
        "node_selector": {"kubernetes.io/os": "linux"},
        "tolerations": [toleration],
        "image_pull_secrets": [{"name": "registry"}],
        "labels": {"team": "web"},
        "annotations": {"note": "hello"},
    }
    queue = {"labels": {"kueue.x-k8s.io/queue-name": "batch"}}
    runs.start(name, "Demo Sleep", queue, extra_vars={"seconds": 300}, deletion_policy="Delete", runner=runner)

    (pod,) = runs.pods_of(runs.running(name))
    script = 'echo "$PRICE"; echo "$EXTRA"; cat /extra/EXTRA'
    seen = kube.run("exec", pod["metadata"]["name"], "--", "sh", "-c", script)
    assert seen.splitlines() == ["$(BELFRY_RUN) $$5", "from-config-map", "from-config-map"]
    assert pod["spec"]["containers"][0]["resources"] == {"requests": {"cpu": "5m", "memory": "200Mi"}}
    assert toleration in pod["spec"]["tolerations"]
    assert pod["spec"]["nodeSelector"] == runner["node_selector"]
    assert pod["spec"]["imagePullSecrets"] == runner["image_pull_secrets"]
    assert (pod["metadata"]["labels"]["team"], pod["metadata"]["annotations"]["note"]) == ("web", "hello")
    assert kube.get("job", name)["metadata"]["labels"]["kueue.x-k8s.io/queue-name"] == "batch"


def test_a_misspelt_key_in_the_runner_block_is_named(runs, name):
    runs.start(name, "Demo Job Template", runner={"tolerations": [{"kye": "batch", "operator": "Exists"}]})
    assert "kye" in runs.refused(name, "RunnerRefused")


def test_an_unschedulable_pod_is_reported_and_an_edit_replaces_it(runs, name):
    runs.start(name, "Demo Job Template", runner={"node_selector": {"disk": "none"}})
    run = runs.in_state(name, "Unschedulable", sweeping=True)
    assert "node affinity/selector" in run["status"]["message"]
    runs.edit(name, runner=None)
    assert len(runs.launches_of(runs.ended(name))) == 1


def test_an_evicted_runner_is_replaced_and_the_eviction_reported(runs, kube, name):
    runs.start(name, "Demo Sleep", extra_vars={"seconds": 300}, deletion_policy="Delete")
    run = runs.running(name)
    pod = runs.pods_of(run)[0]["metadata"]["name"]
    # The rig's kubelet evicts nothing. The finalizer keeps the pod in sight, as a kubelet's eviction would.
    kube.run("patch", "pod", pod, '--patch={"metadata": {"finalizers": ["example.com/keep"]}}')
    try:
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod}}
        api().request("POST", f"/api/v1/namespaces/{kube.namespace}/pods/{pod}/eviction", eviction)
        eventually(
            lambda: {each["status"]["phase"] for each in runs.pods_of(run)} == {"Failed", "Running"}, "a new pod"
        )
        kube.sweep_now()
        assert f"{pod} was evicted" in runs.event(name, "Evicted")["message"]
    finally:
        kube.patch("pod", pod, {"metadata": {"finalizers": None}})
    assert len(runs.launches_of(runs.running(name))) == 1


def test_a_runner_out_of_memory_is_reported(runs, name):
    runs.start(name, "Demo Job Template", runner={"resources": {"limits": {"memory": "12Mi"}}})
    message = runs.in_state(name, "OOMKilled", sweeping=True)["status"]["message"]
    assert "spec.runner.resources" in message


def test_an_administrators_settings_bind_every_run(deploy_operator, awx, name):
    kube = deploy_operator(
        BELFRY_ALLOW_RUNNER_OVERRIDES="false",
        BELFRY_RUNNER_DEFAULTS="labels: {team: platform}",
        BELFRY_ALLOWED_RUNNER_IMAGES="registry.invalid/runners/*",
    )
    runs = Runs(kube, awx)
    runs.start("override", "Demo Job Template", runner={"labels": {"team": "web"}})
    runs.start("unlisted", "Demo Job Template", runner_image="registry.invalid/other")
    runs.start("absent", "Demo Job Template", runner_image="registry.invalid/runners/a", start_deadline=1)
    runs.start("plain", "Demo Job Template")

    assert "turned off" in runs.refused("override", "RunnerRefused")
    assert "allow-list" in runs.refused("unlisted", "RunnerRefused")
    assert runs.pods_of(runs.ended("plain"))[0]["metadata"]["labels"]["team"] == "platform"
    runs.in_state("absent", "ImagePullBackOff", sweeping=True)
    kube.sweep_now()
    assert '"registry.invalid/runners/a" cannot be pulled' in runs.refused("absent", "ImagePullBackOff")
    kube.wait_until_gone("job", "absent")
