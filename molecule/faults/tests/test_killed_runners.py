"""The runner is killed at each step of the launch protocol, with and without a marker."""

from tests.support.runs import make_template
from tests.support.waiting import eventually

# The simulator holds the runner at each step by not answering this request.
STEPS = {
    "before-intent": {"method": "GET", "path": "job_templates/{template}/launch/", "action": "hang"},
    "after-intent": {"method": "POST", "path": "job_templates/{template}/launch/", "action": "hang"},
    "after-launch": {
        "method": "POST",
        "path": "job_templates/{template}/launch/",
        "action": "lose_reply",
        "seconds": 300,
    },
}


def kill_runner(runs, name):
    for pod in runs.pods_of(runs.get(name)):
        runs.kube.run("delete", "pod", pod["metadata"]["name"], "--grace-period=1", "--wait=false")


def test_a_runner_killed_at_any_step_leads_to_one_job_or_to_an_exact_doubt(runs):
    awx, cases = runs.awx, {}
    for marked in (True, False):
        for step, rule in STEPS.items():
            name = f"{step}-{'marked' if marked else 'plain'}"
            template = make_template(awx, name, ask_variables_on_launch=marked)
            fault = awx.post(
                "/_simulator/faults/", rule | {"path": rule["path"].format(template=template["id"]), "count": 1}
            )
            cases[name] = (template, fault)
            runs.start(name, name, request_timeout=300)
    for name, (_, fault) in cases.items():
        eventually(lambda: awx.get(f"/_simulator/faults/{fault['id']}/")["fired"], f"{name} to be held")  # noqa: B023
        assert ("launch" in runs.get(name)["status"]) is not name.startswith("before-intent")
        kill_runner(runs, name)

    for name, (template, _) in cases.items():
        in_doubt = name == "after-launch-plain"
        run = runs.ended(name, "LaunchUnconfirmed" if in_doubt else "Successful")
        (job,) = awx.items("unified_jobs/", unified_job_template=template["id"])
        if in_doubt:
            assert f"/#/jobs/playbook/{job['id']}" in run["status"]["message"]
        else:
            assert run["status"]["id"] == job["id"]

    # The two steps after the id is on record: while following, and between AWX's end and the status write.
    runs.start("following", "Demo Sleep", extra_vars={"seconds": 12})
    job_id = runs.running("following")["status"]["id"]
    kill_runner(runs, "following")
    summary = {"method": "GET", "path": "job_events/.*runner_on_failed", "action": "hang", "count": 1}
    fault = awx.post("/_simulator/faults/", summary)
    runs.start("concluding", "Demo Fail", request_timeout=300)
    eventually(lambda: awx.get(f"/_simulator/faults/{fault['id']}/")["fired"], "the runner to be held")
    kill_runner(runs, "concluding")
    assert [job["id"] for job in runs.launches_of(runs.ended("following"))] == [job_id]
    assert len(runs.launches_of(runs.ended("concluding", "JobFailed"))) == 1
