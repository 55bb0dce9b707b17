"""What the recordings cannot show: how runs unfold over time, and graphs larger than theirs."""

import json

import pytest

from tests.unit.simulator.driver import TICK

HELLO, FAIL, SLEEP, STATS, SERIAL = 7, 8, 9, 10, 11


def add_workflow(awx, nodes, edges=(), converging=()):
    workflow = awx.post("workflow_job_templates/", name="graph", organization=1)["url"]
    made = {
        name: awx.post(
            f"{workflow}workflow_nodes/",
            identifier=name,
            unified_job_template=template,
            all_parents_must_converge=name in converging,
        )
        for name, template in nodes.items()
    }
    for parent, edge, child in edges:
        awx.post(made[parent]["related"][f"{edge}_nodes"], id=made[child]["id"])
    return workflow, made


def node_states(awx, run):
    nodes = awx.get(f"{run['url']}workflow_nodes/")["results"]
    return {node["identifier"]: node["summary_fields"].get("job", {}).get("status") for node in nodes}


def test_a_new_job_is_missing_from_lists_for_half_a_second(awx):
    awx.launch(HELLO)
    lists = ("jobs/", "unified_jobs/", f"job_templates/{HELLO}/jobs/")

    awx.wait(0.45)
    assert [awx.get(path)["count"] for path in lists] == [0, 0, 0]
    awx.wait(0.1)
    assert [awx.get(path)["count"] for path in lists] == [1, 1, 1]


def test_the_final_status_comes_before_the_last_event_and_the_host_counts(awx):
    url, stages = awx.launch(HELLO)["url"], []
    for _ in range(40):
        job, recap = awx.get(url), awx.get(f"{url}job_events/?event=playbook_on_stats")["count"]
        stages.append((job["status"], recap, job["event_processing_finished"], job["host_status_counts"]))
        awx.wait(TICK)

    assert [stage for index, stage in enumerate(stages) if stage not in stages[:index]][-4:] == [
        ("successful", 0, False, None),
        ("successful", 1, False, None),
        ("successful", 1, True, None),
        ("successful", 1, True, {"ok": 1}),
    ]


def test_output_appears_while_a_job_sleeps_and_stops_when_it_is_canceled(awx):
    url = awx.launch(SLEEP, extra_vars={"seconds": 30})["url"]

    awx.wait(3)
    early = awx.get(f"{url}stdout/?format=txt")
    awx.wait(3)
    awx.post(f"{url}cancel/")
    awx.wait()
    final = awx.get(f"{url}stdout/?format=txt")

    assert "TASK [Sleep]" in early
    assert final.startswith(early)
    assert len(early) < len(final)
    assert "PLAY RECAP" not in final


def test_large_output_is_whole_only_by_download_or_untruncated_events(awx):
    url = awx.launch(HELLO, extra_vars={"output_mb": 2})["url"]
    awx.wait()
    one_event = f"{url}job_events/?counter__gt=10&page_size=1"

    assert 2 * 2**20 < len(awx.get(f"{url}stdout/?format=txt_download")) < 2 * 2**20 + 1000
    assert awx.get(f"{url}stdout/?format=txt").startswith("Standard Output too large to display")
    assert awx.get(one_event)["results"][0]["stdout"].endswith("\u2026")
    assert len(awx.get(f"{one_event}&no_truncate=1")["results"][0]["stdout"].splitlines()) == 64


def test_a_limit_picks_hosts_and_an_unreachable_one_fails_the_job(awx):
    group = awx.post("inventories/1/groups/", name="web")["url"]
    for name, variables in (("up", ""), ("down", "ansible_host: down.invalid"), ("spared", "")):
        awx.post(f"{group}hosts/", name=name, variables=variables)

    url = awx.launch(HELLO, limit="web:!spared")["url"]
    awx.wait()

    assert (awx.get(url)["status"], awx.get(url)["host_status_counts"]) == ("failed", {"ok": 1, "dark": 1})
    assert [event["host_name"] for event in awx.get(f"{url}job_events/?event=runner_on_unreachable")["results"]] == [
        "down"
    ]


def test_queued_jobs_run_one_after_another_past_a_canceled_one(awx):
    first, canceled, last = (awx.launch(SERIAL)["url"] for _ in range(3))
    awx.wait(0.4)
    awx.post(f"{canceled}cancel/")
    awx.wait()

    assert awx.get(last)["status"] == "successful"
    assert awx.get(first)["finished"] < awx.get(last)["started"]


def test_a_workflow_follows_the_edges_that_match_each_outcome(awx):
    nodes = {"fail": FAIL} | dict.fromkeys(("unreached", "beyond", "rescue", "any", "all"), HELLO)
    edges = [("fail", "success", "unreached"), ("unreached", "always", "beyond"), ("fail", "failure", "rescue")]
    edges += [(parent, "success", child) for parent in ("rescue", "unreached") for child in ("any", "all")]
    workflow, _ = add_workflow(awx, nodes, edges, converging=["all"])

    run = awx.post(f"{workflow}launch/")
    awx.wait()

    ran = {name: status for name, status in node_states(awx, run).items() if status}
    assert ran == {"fail": "failed", "rescue": "successful", "any": "successful"}
    assert awx.get(run["url"])["status"] == "successful"


def test_canceling_a_workflow_cancels_its_job_and_starts_no_other(awx):
    workflow, _ = add_workflow(awx, {"sleep": SLEEP, "next": HELLO}, [("sleep", "always", "next")])
    run = awx.post(f"{workflow}launch/")
    awx.wait(2)

    awx.post(f"{run['url']}cancel/")
    awx.wait()

    assert node_states(awx, run) == {"sleep": "canceled", "next": None}
    assert awx.get(run["url"])["status"] == "canceled"


def test_an_unanswered_approval_times_out(awx):
    workflow, nodes = add_workflow(awx, {"gate": None})
    awx.post(nodes["gate"]["related"]["create_approval_template"], name="Gate", timeout=30)
    run = awx.post(f"{workflow}launch/")

    awx.wait(29)
    assert node_states(awx, run) == {"gate": "pending"}
    awx.wait(2)
    assert awx.get("workflow_approvals/")["results"][0]["timed_out"]
    assert awx.get(run["url"])["status"] == "failed"


def test_a_workflows_password_answer_stays_masked_in_its_jobs(awx):
    workflow, _ = add_workflow(awx, {"hello": HELLO})
    question = {"question_name": "Password", "variable": "secret", "type": "password", "required": True}
    awx.post(f"{workflow}survey_spec/", name="", description="", spec=[question])
    awx.patch(workflow, survey_enabled=True)

    awx.post(f"{workflow}launch/", extra_vars={"secret": "planted"})
    awx.wait()

    runs = awx.get("unified_jobs/")["results"]
    assert [json.loads(run["extra_vars"]) for run in runs] == [{"secret": "$encrypted$"}] * 2


@pytest.mark.parametrize(("arguments", "status"), [("false", "failed"), ("sleep 90", "running"), ("id", "successful")])
def test_an_ad_hoc_command_can_fail_or_take_time(awx, arguments, status):
    url = awx.post("ad_hoc_commands/", inventory=1, credential=1, module_args=arguments)["url"]
    awx.wait()

    assert awx.get(url)["status"] == status
