import base64
import json
import re

import pytest
from belfry.kube.client import path_to
from belfry.problems import PermanentError
from belfry.runs.runner_image import Image, image_for
from belfry.runs.runner_job import job_manifest, job_names


def container_of(manifest):
    return manifest["spec"]["template"]["spec"]["containers"][0]


@pytest.mark.parametrize(
    ("runner", "complaint"),
    [
        ({"volumes": [{"name": "v", "nfs": {}}]}, "nfs"),
        ({"volumes": [{"name": "v", "emptyDir": {}, "hostPath": {}}]}, "hostPath"),
        ({"volume_mounts": [{"name": "belfry-0", "mountPath": "/x"}]}, "not in `volumes`"),
        ({"volumes": [{"name": "v"}], "volume_mounts": [{"name": "v", "subPathExpr": "$(X)"}]}, "subPathExpr"),
        ({"env": [{"name": "KUBERNETES_SERVICE_HOST", "value": "x"}]}, "KUBERNETES_SERVICE_HOST"),
        ({"annotations": {"container.apparmor.security.beta.kubernetes.io/runner": "unconfined"}}, "AppArmor"),
        ({"labels": {"control-plane": "controller-manager"}}, "control-plane"),
        ({"priority_class_name": "system-node-critical"}, "system classes"),
        ({"priority_class_name": "resource-operator-priority"}, "the operator's"),
        ({"resources": {"limits": "1Gi"}}, "maps"),
    ],
)
def test_a_runner_block_gets_nothing_beyond_its_namespace(make_run, runner, complaint):
    with pytest.raises(PermanentError, match=complaint):
        job_manifest(make_run(runner=runner), "deploy")


def test_a_runs_options_lie_over_the_operators_and_under_ours(make_run, monkeypatch):
    monkeypatch.setenv("BELFRY_RUNNER_DEFAULTS", "{env: [{name: A, value: a}, {name: B, value: b}], labels: {x: y}}")
    runner = {"env": [{"name": "B", "value": "mine"}], "labels": {"tower.ansible.com/run": "forged"}}
    manifest = job_manifest(make_run(runner=runner), "deploy")
    env = {variable["name"]: variable["value"] for variable in container_of(manifest)["env"]}
    assert (env["A"], env["B"]) == ("a", "mine")
    assert manifest["metadata"]["labels"].items() >= {"x": "y", "tower.ansible.com/run": "uid-1"}.items()


def test_runners_inherit_the_proxy_with_the_cluster_exempt(make_run, monkeypatch):
    for name, value in {
        "HTTPS_PROXY": "http://p:1",
        "NO_PROXY": ".corp",
        "KUBERNETES_SERVICE_HOST": "192.0.2.9",
    }.items():
        monkeypatch.setenv(name, value)
    env = container_of(job_manifest(make_run(), "deploy"))["env"]
    assert {"name": "NO_PROXY", "value": ".corp,192.0.2.9,localhost,127.0.0.1,::1"} in env


@pytest.mark.parametrize(
    ("spec", "image"),
    [
        ({"runner_version": "0.2.0"}, Image("belfry-runner:test")),
        ({"runner_image": "quay.io/ansible/awx-resource-runner:devel"}, Image("belfry-runner:test")),
        ({"runner_image": "corp.test:5000/new", "runner_version": "2"}, Image("corp.test:5000/new:2")),
        ({"runner_image": "corp.test/old:1"}, Image("corp.test/old:1", old_style=True)),
        ({"runner_image": "corp.test/old:2"}, None),
        ({"runner_image": "corp.test:5000/newer"}, None),
    ],
)
def test_only_listed_images_run(kube, monkeypatch, spec, image):
    monkeypatch.setenv("BELFRY_ALLOWED_RUNNER_IMAGES", "corp.test:5000/new")
    monkeypatch.setenv("BELFRY_OLD_RUNNER_IMAGES", "corp.test/old:1")
    if image:
        assert image_for(spec) == image
    else:
        with pytest.raises(PermanentError, match="allow-list"):
            image_for(spec)


def test_an_old_style_image_runs_once_and_takes_no_new_field(make_run, monkeypatch):
    monkeypatch.setenv("BELFRY_OLD_RUNNER_IMAGES", "corp.test/old")
    manifest = job_manifest(make_run(runner_image="corp.test/old"), "deploy")
    assert manifest["spec"]["backoffLimit"] == 0
    assert "command" not in container_of(manifest)
    with pytest.raises(PermanentError, match="would ignore limit"):
        job_manifest(make_run(runner_image="corp.test/old", limit="web"), "deploy")
    following = make_run({"id": 7, "launch": {"byOldRunner": True}}, runner_image="corp.test/old")
    assert container_of(job_manifest(following, "deploy"))["image"] == "belfry-runner:test"


@pytest.mark.parametrize("name", ["a", "a.b", "a" * 53 + "-.b" + "c" * 100, "a" * 63, "a" * 64])
def test_every_run_has_a_valid_job_name(make_run, name):
    for job_name in job_names(make_run(metadata={"name": name, "uid": "0123abcd-ffff"})):
        assert re.fullmatch(r"[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?", job_name)


@pytest.mark.parametrize("text", ["{{ 7 * 7 }}", "a\nhostNetwork: true", "!value 0", "} ] \"'", "\U0001f514\x85", "no"])
def test_users_text_enters_the_job_only_as_data(make_run, text):
    plain = job_manifest(make_run(runner={"annotations": {"note": "x"}, "priority_class_name": "x"}), "deploy")
    odd = job_manifest(make_run(runner={"annotations": {"note": text}, "priority_class_name": text}), "deploy")
    assert json.dumps(odd) == json.dumps(plain).replace('"x"', json.dumps(text)).replace(
        f'"priorityClassName": {json.dumps(text)}', f'"priorityClassName": {json.dumps(text.strip())}'
    )


def test_a_proxys_password_reaches_the_runner_only_through_a_secret(world, monkeypatch):
    with_login = "http://belfry:hunter2@proxy.test:3128"
    for name, value in {"HTTPS_PROXY": with_login, "HTTP_PROXY": "http://proxy.test:80", "NO_PROXY": "*"}.items():
        monkeypatch.setenv(name, value)
    run = world.run(job_template_name="Demo Job Template")
    job = world.kube.get(path_to("batch/v1", "Job", run.namespace, run.name))
    env = {variable["name"]: variable for variable in container_of(job)["env"]}
    assert "hunter2" not in json.dumps(job)
    assert env["HTTP_PROXY"]["value"] == "http://proxy.test:80"
    source = env["HTTPS_PROXY"]["valueFrom"]["secretKeyRef"]
    secret = world.kube.get(path_to("v1", "Secret", run.namespace, source["name"]))
    assert base64.b64decode(secret["data"][source["key"]]).decode() == with_login
