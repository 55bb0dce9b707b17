"""AnsibleTrigger, with the manifests of docs/triggers.md. The VM's is in the scenario `examples`."""

import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support import workloads
from tests.support.kube import API_VERSION, KubectlError
from tests.support.runs import Runs, make_template
from tests.support.triggers import documented, job_template, runs_of, wait_for_trigger
from tests.support.waiting import eventually

DEMO = job_template("Demo Job Template")


@pytest.fixture
def template(awx):
    """Makes a job template for this test alone, and gives a function that lists its launches' variables."""
    made = []

    def make(name, **fields):
        made.append(record := make_template(awx, name, ask_variables_on_launch=True, **fields))
        return lambda: [
            json.loads(awx.whole(job)["extra_vars"])
            for job in awx.items("jobs/", job_template=record["id"], order_by="id")
        ]

    yield make
    for record in made:
        awx.patch(record["url"], {"name": f"used-{record['id']}"})


def test_each_release_and_each_change_of_its_config_map_runs_once(kube, template):
    launches = template("Migrate database")
    kube.create(documented("shop-database"))
    manifest = documented("migrate")
    kube.apply(manifest)
    trigger = wait_for_trigger(kube, "migrate")

    manifest["spec"]["run_template"]["spec"]["extra_vars"]["version"] = "1.5.0"
    kube.apply(manifest)
    trigger = wait_for_trigger(kube, "migrate", after=trigger)
    kube.run("delete", "ansiblejobs", "--selector=tower.ansible.com/trigger=migrate")
    kube.patch("configmap", "shop-database", {"data": {"database_host": "new.example.com"}})
    trigger = wait_for_trigger(kube, "migrate", after=trigger)

    assert [(each["version"], each["database_host"]) for each in launches()] == [
        ("1.4.0", "db.example.com"),
        ("1.5.0", "db.example.com"),
        ("1.5.0", "new.example.com"),
    ]
    (run,) = runs_of(kube, "migrate")
    assert run["metadata"]["ownerReferences"][0]["uid"] == trigger["metadata"]["uid"]
    row = kube.run("get", "ansibletrigger", "migrate", "--no-headers").split()
    assert row[:4] == ["migrate", "True", run["metadata"]["name"], "successful"]


def test_a_nightly_trigger_runs_at_its_time_and_retries_a_failed_job(kube, awx, template):
    launches = template("Back up", playbook="fail.yml")
    kube.create(documented("backup"))
    next_time = wait_for_trigger(kube, "backup", "NoRunDue")["status"]["nextRunTime"]
    assert f"{datetime.fromisoformat(next_time).astimezone(ZoneInfo('Europe/Berlin')):%H:%M}" in ("02:30", "03:00")
    assert next_time in kube.run("get", "ansibletrigger", "backup")

    # The night is brought forward where the trigger remembers it, and a reconcile sets the timer anew.
    night = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=4)
    kube.patch("ansibletrigger", "backup", {"status": {"cause": {"next_time": int(night.timestamp())}}}, "status")
    kube.run("annotate", "--overwrite", "ansibletrigger", "backup", "tower.ansible.com/reconcile=test")
    (run, *_) = eventually(lambda: runs_of(kube, "backup"), "the scheduled run")
    assert datetime.fromisoformat(run["metadata"]["creationTimestamp"]) >= night

    Runs(kube, awx).ended(run["metadata"]["name"], "JobFailed")
    awx.patch(awx.named("job_templates/", "Back up")["url"], {"playbook": "hello.yml"})
    assert wait_for_trigger(kube, "backup")["status"]["lastRun"]["cause"].endswith("(retry 1)")
    assert len(launches()) == 2


def test_each_pod_gets_a_run_once_ready_and_another_when_it_has_gone(kube, name, template):
    configured, removed = template(name), template(f"{name}-remove")
    labels = {"app": name, "version": "1.10"}
    pod = kube.create(workloads.pod(name, workloads.pod_spec(), labels=labels))
    kube.create(workloads.pod(f"{name}-pending", workloads.pod_spec(scheduled=False), labels=labels))
    for_each = {"kind": "Pod", "selector": {"matchLabels": {"app": name}}}
    spec = {"for_each": for_each, "run_template": job_template(name), "on_delete": job_template(f"{name}-remove")}
    kube.create_resource("AnsibleTrigger", name, spec)
    trigger = wait_for_trigger(kube, name)
    assert trigger["status"]["objects"] == {"selected": 2, "successful": 1, "notReady": 1}

    described = {"kind": "Pod", "name": name, "namespace": kube.namespace, "uid": pod["metadata"]["uid"]}
    described |= {"labels": labels, "address": kube.get("pod", name)["status"]["podIP"]}
    kube.run("delete", "pods", f"--selector=app={name}")
    wait_for_trigger(kube, name, "NoRunDue", after=trigger)
    assert [[each["belfry_object"] for each in launches()] for launches in (configured, removed)] == [[described]] * 2


def test_a_foreground_deletion_waits_for_on_delete(kube, awx, name):
    kube.create_resource("AnsibleTrigger", name, {"run_on_change": False, "run_template": DEMO, "on_delete": DEMO})
    wait_for_trigger(kube, name, "NoRunDue")
    kube.run("delete", "ansibletrigger", name, "--cascade=foreground", "--timeout=120s")
    (run,) = runs_of(kube, name)
    kube.delete("ansiblejob", run["metadata"]["name"])
    assert run["status"]["state"] == "successful"


def test_replace_cancels_the_job_in_awx(kube, awx, name):
    spec = {"concurrency_policy": "Replace", "run_template": job_template("Demo Sleep", extra_vars={"seconds": 600})}
    kube.create_resource("AnsibleTrigger", name, spec)
    (first,) = eventually(lambda: runs_of(kube, name), "a run")
    first = Runs(kube, awx).running(first["metadata"]["name"])
    kube.patch("ansibletrigger", name, {"spec": {"run_template": DEMO}})
    wait_for_trigger(kube, name)
    assert Runs(kube, awx).job_of(first)["status"] == "canceled"


def test_a_run_as_kubectl_prints_it_is_a_template_under_the_longest_name(kube, awx, name):
    runs = Runs(kube, awx)
    runs.start(name, "Demo Job Template")
    printed = runs.ended(name)
    long_name = name.ljust(253, "x")
    kube.create_resource("AnsibleTrigger", long_name, {"run_template": printed})
    made = runs.get(wait_for_trigger(kube, long_name)["status"]["lastRun"]["name"])
    assert made["status"]["id"] != printed["status"]["id"]


@pytest.mark.parametrize(("kind", "reason"), [("Service", "KindNotAllowed"), ("Nonesuch", "KindUnknown")])
def test_a_kind_that_only_the_operator_can_judge_is_refused_in_status(kube, name, kind, reason):
    kube.create_resource("AnsibleTrigger", name, {"for_each": {"kind": kind}, "run_template": DEMO})
    assert "spec.for_each" in kube.wait_for_condition("ansibletrigger", name, "Stalled", reason)["status"]["message"]


def try_out(kube, **spec):
    manifest = {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "metadata": {"name": "tried"}}
    kube.run(
        "create",
        "--dry-run=server",
        "--filename=-",
        stdin=json.dumps(manifest | {"spec": {"run_template": DEMO} | spec}),
    )


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"schedule": "CRON_TZ=Europe/Berlin 0 3 * * *"}, "spec.schedule.*spec.time_zone"),
        ({"schedule": "0 0 3 * * *"}, "spec.schedule.*five fields"),
        ({"schedule": "0 24 * * *"}, "spec.schedule.*wrong hour"),
        ({"schedule": "@daily", "time_zone": "Europe/Berln"}, "spec.time_zone.*no known time zone"),
        ({"for_each": {"kind": "secrets"}}, "spec.for_each.*may not be Secret"),
        ({"run_template": {"spec": {"connection_secret": "a"}}}, "spec.run_template.*job_template_name"),
        ({"run_template": {"spec": {"job_template_name": "a"}}}, "spec.run_template.*connection_secret is required"),
        ({"run_template": job_template("a", limits="x")}, "unknown field.*spec.run_template.spec.limits"),
        ({"run_template": job_template("a", cancel=True)}, "spec.run_template.spec.*cancel"),
        ({"on_delete": DEMO | {"kind": "AnsibleWorkflow"}}, "spec.on_delete.*needs spec.workflow_template_name"),
    ],
)
def test_a_mistake_is_refused_at_apply(kube, spec, words):
    with pytest.raises(KubectlError, match=words):
        try_out(kube, **spec)


def test_what_people_type_is_accepted_at_apply(kube):
    workflow = {"kind": "AnsibleWorkflow", "spec": {"tower_auth_secret": "a", "workflow_template_name": "b"}}
    try_out(kube, schedule="@Daily", time_zone="europe/berlin", on_delete=workflow)
    try_out(kube, schedule="*/5 8-18  ? jan-Jun 7", for_each={"kind": "vm", "selector": "app in (web)"})
