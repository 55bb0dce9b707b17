"""What a run sends to AWX, and what it brings back."""

import json

import pytest

from tests.support.kube import condition
from tests.support.runs import Runs, make_template
from tests.support.waiting import eventually


def test_a_job_runs_and_reports_its_result(runs, kube, awx, name):
    runs.start(name, "Demo Stats", extra_vars={"greeting": "hi"})
    kube.run("wait", "--for=condition=Successful", "--timeout=120s", f"ansiblejob/{name}")
    run = runs.ended(name)

    status, job = run["status"], runs.job_of(run)
    assert job["status"] == "successful"
    assert status["url"] == awx.job_page("playbook", job["id"])
    assert status["hosts"] == {"ok": 1, "changed": 0, "failed": 0, "unreachable": 0, "skipped": 0}
    assert status["artifacts"] == {key: item for key, item in job["artifacts"].items() if "ascender" not in key}
    assert status["artifacts"]["answer"] == 42
    assert run["metadata"]["labels"]["tower_job_id"] == str(job["id"])
    assert "finalizers" not in run["metadata"]
    header, row = kube.run("get", "ansiblejob", name).splitlines()
    assert header.split() == ["NAME", "TEMPLATE", "STATE", "AWX", "ID", "DURATION", "AGE"]
    assert row.split()[1:6] == ["Demo", "Stats", "successful", str(job["id"]), status["duration"]]
    assert runs.event(name, "Successful")["type"] == "Normal"


def test_every_prompt_reaches_the_job(runs, kube, awx, name):
    default = awx.organization_id
    inventory = awx.post("inventories/", {"name": name, "organization": default})
    awx.post(f"inventories/{inventory['id']}/hosts/", {"name": "web1", "variables": "ansible_connection: local"})
    machine = awx.named("credential_types/", "Machine")["id"]
    inputs = {"username": "deploy", "password": "ASK"}
    credential = awx.post(
        "credentials/", {"name": name, "organization": default, "credential_type": machine, "inputs": inputs}
    )
    # Where a job runs is left to a server that is someone's own.
    placement = {} if awx.confinement else {"execution_environment": name, "instance_groups": ["default"]}
    environment = placement and awx.post("execution_environments/", {"name": name, "image": "example.invalid/ee:1"})
    kube.apply_secret(name, {"ssh_password": "made-up-password\n"})
    plain = {"job_type": "check", "verbosity": 1, "diff_mode": True, "scm_branch": "main", "forks": 2, "timeout": 90}
    runs.start(
        name,
        "Demo Job Template",
        inventory=name,
        limit=["web1", "web2"],
        job_tags=["all", "configure"],
        skip_tags="restart, reboot",
        credentials=[name],
        credential_passwords_secret=name,
        labels=[name],
        **placement,
        **plain,
    )

    job = runs.job_of(runs.ended(name))
    assert {field: job[field] for field in plain} == plain
    assert (job["limit"], job["job_tags"], job["skip_tags"]) == ("web1,web2", "all,configure", "restart,reboot")
    assert job["inventory"] == inventory["id"]
    assert not placement or job["execution_environment"] == environment["id"]
    assert [row["id"] for row in awx.items(f"jobs/{job['id']}/credentials/")] == [credential["id"]]
    assert [row["name"] for row in awx.items(f"jobs/{job['id']}/labels/")] == [name]


def test_variables_come_from_secrets_and_config_maps_and_answer_a_survey(runs, kube, awx, name):
    template = make_template(awx, name, survey_enabled=True)
    questions = [
        {"variable": "replicas", "type": "integer", "required": True, "min": 1, "max": 9},
        {"variable": "db_password", "type": "password", "required": True},
        {"variable": "colour", "type": "text", "required": True, "default": "blue"},
        {"variable": "zone", "type": "text", "required": False},
    ]
    survey = [{"question_name": question["variable"], **question} for question in questions]
    awx.post(f"job_templates/{template['id']}/survey_spec/", {"name": "", "description": "", "spec": survey})
    kube.apply_config_map(name, {"replicas": "3", "zone": "east"})
    kube.apply_secret(name, {"password": "made-up-password"})
    sources = [
        {"config_map_ref": {"name": name}},
        {"secret_ref": {"name": name, "key": "password"}, "variable": "db_password"},
    ]
    hook = {"annotations": {"apps.open-cluster-management.io/hook-type": "pre"}}
    runs.start(name, name, hook, extra_vars_from=sources, extra_vars={"zone": "west", "target_clusters": ["east"]})

    variables = runs.variables_of(runs.ended(name))
    assert variables == {"replicas": 3, "db_password": "$encrypted$", "colour": "blue", "zone": "west"}
    assert '"target_clusters"' in runs.event(name, "VariablesIgnored")["message"]


def test_a_failed_job_names_its_first_failed_task_and_is_launched_once(runs, kube, name):
    runs.start(name, "Demo Fail")
    run = runs.ended(name, "JobFailed")

    failure = {"task": "Fail on purpose", "host": "localhost", "message": "failed on purpose"}
    assert run["status"]["failedTask"] == failure
    assert run["status"]["hosts"]["failed"] == 1
    assert run["status"]["ansibleJobResult"]["awxStatus"] == "failed"
    kube.wait_for_condition("job", name, "Failed")
    assert len(runs.pods_of(run)) == len(runs.launches_of(run)) == 1


@pytest.mark.simulator
def test_large_variables_arrive_whole_and_a_large_artifact_is_named_not_stored(runs, name):
    variables = {"hosts": {f"host-{number}": {"note": "x" * 80} for number in range(4000)}, "artifact_kb": 640}
    runs.start(name, "Demo Stats", extra_vars=variables)
    run = runs.ended(name)
    assert runs.variables_of(run) == variables
    assert run["status"]["artifacts"]["answer"] == 42
    assert (
        set(run["status"]["artifactsOmitted"])
        == runs.job_of(run)["artifacts"].keys() - run["status"]["artifacts"].keys()
    )


def test_the_log_streams_output_while_the_job_runs(runs, kube, name):
    runs.start(name, "Demo Sleep", extra_vars={"seconds": 300}, deletion_policy="Delete")
    runs.running(name)
    eventually(lambda: "TASK [" in kube.logs(f"job/{name}"), "the job's output")
    assert runs.get(name)["status"]["state"] == "running"


def test_a_workflow_shows_its_nodes_and_its_pending_approval(kube, awx, name):
    workflow = awx.post("workflow_job_templates/", {"name": name, **awx.confinement})
    nodes = f"workflow_job_templates/{workflow['id']}/workflow_nodes/"
    gate = awx.post(nodes, {"identifier": "gate"})
    awx.post(f"workflow_job_template_nodes/{gate['id']}/create_approval_template/", {"name": "Go ahead?"})
    stats = awx.post(nodes, {"unified_job_template": awx.named("job_templates/", "Demo Stats")["id"]})
    awx.post(f"workflow_job_template_nodes/{gate['id']}/success_nodes/", {"id": stats["id"]})
    workflows = Runs(kube, awx, "AnsibleWorkflow")
    workflows.start(name, workflow_template_name=name)

    approval = workflows.in_state(name, "AwaitingApproval")["status"]["approvalUrl"].rpartition("/")[2]
    assert f"Go ahead? (workflow approval {approval}): pending" in kube.logs(f"job/{name}")
    awx.post(f"workflow_approvals/{approval}/approve/")
    status = workflows.ended(name)["status"]
    assert status["ansibleWorkflowResult"]["url"] == awx.job_page("workflow", status["id"])
    assert status["artifacts"]["answer"] == 42
    assert "approvalUrl" not in status
    nodes_and_result = [line for line in kube.logs(f"job/{name}").splitlines() if "was approved in AWX" not in line]
    assert nodes_and_result[-2].startswith("Demo Stats (job")


def test_a_sliced_job_adds_up_its_slices(runs, awx, name):
    inventory = awx.post("inventories/", {"name": name, "organization": awx.organization_id})
    for host in ("a", "b"):
        awx.post(f"inventories/{inventory['id']}/hosts/", {"name": host, "variables": "ansible_connection: local"})
    runs.start(name, "Demo Fail", inventory=name, job_slice_count=2)

    run = runs.ended(name, "JobFailed")
    assert runs.job_of(run)["type"] == "workflow_job"
    assert run["status"]["hosts"]["failed"] == 2
    assert run["status"]["failedTask"]["host"] in ("a", "b")


def test_an_ad_hoc_command_is_a_run_like_any_other(kube, awx, name):
    commands = Runs(kube, awx, "AnsibleAdHocCommand")
    target = {"inventory": "Demo Inventory", "credential": "Demo Credential"}
    commands.start(name, module_args="echo from-the-host", extra_vars={"a": 1}, **target)
    commands.start(f"{name}-bad", module_args="false", **target)
    commands.start(f"{name}-no", module_name="debug", **target)

    run = commands.ended(name)
    assert json.loads(commands.job_of(run)["extra_vars"]) == {"a": 1, "belfry_run_uid": run["metadata"]["uid"]}
    assert "from-the-host" in kube.logs(f"job/{name}")
    assert commands.ended(f"{name}-bad", "JobFailed")["status"]["failedTask"]["host"] == "localhost"
    assert "module_name" in commands.refused(f"{name}-no", "LaunchRefused")


def test_a_name_that_no_job_may_have_or_that_is_taken_still_runs(runs, kube, shell_image, name):
    container = {"name": "other", "image": shell_image}
    pod = {"spec": {"restartPolicy": "Never", "containers": [container]}}
    job = {
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {"name": name},
        "spec": {"suspend": True, "template": pod},
    }
    other = kube.create(job)
    long_name = f"{name}.{'x' * 60}"
    for run_name in (name, long_name):
        runs.start(run_name, "Demo Job Template")

    for run_name in (name, long_name):
        run = runs.ended(run_name)
        assert run["status"]["k8sJob"]["namespacedName"].endswith(run["metadata"]["uid"][:8])
    assert kube.get("job", name)["metadata"]["uid"] == other["metadata"]["uid"]


def test_a_suspended_run_launches_when_it_is_released(runs, name):
    runs.start(name, "Demo Job Template", suspend=True)
    run = runs.in_state(name, "Suspended")
    assert condition(run, "Running")["status"] == "False"
    assert not runs.pods_of(run)
    runs.edit(name, suspend=None)
    runs.ended(name)
