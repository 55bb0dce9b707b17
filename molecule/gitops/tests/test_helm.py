"""What docs/gitops.md says about Helm 4, held against Helm."""

import json
import subprocess

import pytest

from tests.rig import gitops_tools, images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.support.kube import API_VERSION, condition
from tests.support.triggers import job_template, runs_of

JOBS = [("Demo Job Template", "Successful"), ("Demo Fail", "JobFailed")]


@pytest.fixture
def helm(kube):
    def run(*arguments):
        command = [gitops_tools.programs() / "helm", f"--namespace={kube.namespace}", *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    return run


@pytest.fixture
def install(helm, kube, name):
    yield lambda chart, *options: helm("install", name, chart, "--timeout=180s", *options)
    helm("uninstall", name)
    # Helm never removes hooks along with the release.
    kinds, names = "ansiblejobs,jobs,serviceaccounts,roles,rolebindings", (name, f"{name}-hook", f"{name}-hook-wait")
    kube.run("delete", kinds, *names, "--ignore-not-found", "--wait=false")


def write_chart(folder, manifest):
    (folder / "Chart.yaml").write_text(json.dumps({"apiVersion": "v2", "name": "test", "version": "1.0.0"}))
    (folder / "templates").mkdir()
    (folder / "templates" / "resource.yaml").write_text(json.dumps(manifest, indent=2))


@pytest.fixture
def chart_with(name, tmp_path):
    def write(kind, annotations=None, **spec):
        metadata, spec = {"name": name, "annotations": annotations}, {"connection_secret": "awx-access", **spec}
        write_chart(tmp_path, {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec})
        return tmp_path

    return write


@pytest.mark.parametrize(("template", "reason"), JOBS)
def test_wait_ends_as_the_job_does(install, chart_with, kube, name, template, reason):
    result = install(chart_with("AnsibleJob", job_template_name=template), "--wait")
    assert condition(kube.get("ansiblejob", name), "Ready").get("reason") == reason, result.stderr
    assert (result.returncode == 0) == (reason == "Successful"), result.stderr


def test_wait_succeeds_once_an_object_is_in_awx(install, chart_with, awx, name):
    result = install(chart_with("AnsibleTeam", organization="Default", deletion_policy="Delete"), "--wait")
    assert result.returncode == 0, result.stderr
    assert awx.named("teams/", name)


def test_wait_fails_with_the_reason_why_awx_refuses_an_object(install, chart_with):
    result = install(chart_with("AnsibleSchedule", unified_job_template="Demo Job Template", rrule="often"), "--wait")
    assert result.returncode != 0
    assert "status: Failed" in result.stderr
    assert "rrule" in result.stderr


def test_helm_does_not_wait_for_a_hook_that_is_only_a_run(install, chart_with, kube, name):
    """If this fails, Helm has learnt to, and the example's Job can go."""
    hook = {"helm.sh/hook": "pre-install"}
    result = install(chart_with("AnsibleJob", hook, job_template_name="Demo Fail", suspend=True), "--wait")
    assert result.returncode == 0, result.stderr
    assert condition(kube.get("ansiblejob", name), "Ready").get("status") != "True"


@pytest.mark.parametrize(("template", "reason"), JOBS)
def test_the_example_hook_ends_as_the_job_does(install, kube, name, template, reason):
    rig = Rig.from_environment()
    image = [] if rig.existing_cluster else [f"--set=kubectlImage={images.load(rig, standins.kubectl())}"]
    result = install(REPOSITORY / "examples/helm-hook", f"--set=jobTemplate={template}", *image)
    assert condition(kube.get("ansiblejob", f"{name}-hook"), "Ready").get("reason") == reason, result.stderr
    assert (result.returncode == 0) == (reason == "Successful"), result.stderr
    assert "deadline" not in result.stderr


def test_an_upgrade_waits_for_the_triggers_new_run_and_fails_with_it(helm, install, tmp_path, kube, name):
    spec = {"run_template": job_template("{{ .Values.template }}")}
    write_chart(
        tmp_path, {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "metadata": {"name": name}, "spec": spec}
    )
    result = install(tmp_path, "--wait", "--set=template=Demo Job Template")
    assert result.returncode == 0, result.stderr
    assert [run["status"]["state"] for run in runs_of(kube, name)] == ["successful"]

    result = helm("upgrade", name, tmp_path, "--wait", "--timeout=180s", "--set=template=Demo Fail")
    assert result.returncode != 0
    assert [run["status"]["state"] for run in runs_of(kube, name)] == ["successful", "failed"]
    assert runs_of(kube, name)[1]["status"]["message"] in result.stderr
