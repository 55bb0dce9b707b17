"""Artifacts go into a Secret or a ConfigMap, and into other runs."""

import base64
import json

import pytest
from belfry.api.names import API_VERSION
from belfry.kube.client import path_to

from tests.unit.runs.world import LONG_AGO

STATS = {"job_template_name": "Demo Stats"}
HELLO = {"job_template_name": "Demo Job Template"}
TO_SECRET = {"write_artifacts_to": {"secret": "out"}}
TRIGGER = {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "name": "nightly", "uid": "trigger-uid"}
OF_TRIGGER = {"ownerReferences": [TRIGGER]}
PUBLISHED = {"password": "hunter2-é", "pin": 918273, "nested": {"list": [1, None]}}


def stored(world, kind="Secret"):
    return world.kube.get(path_to("v1", kind, "team", "out"))


def secret_data(world):
    return {key: base64.b64decode(value).decode() for key, value in stored(world)["data"].items()}


def publishing(artifacts, **variables):
    return STATS | {"extra_vars": {"publish": artifacts, **variables}}


def ended_job(world, name="deploy", **spec):
    """A run whose runner has done its part."""
    run = world.create(name, **spec)
    world.reconcile(run)
    return world.work(run)


def variables_of(world, run):
    variables = json.loads(world.awx.get(f"jobs/{run.job_id}/")["extra_vars"])
    return {name: value for name, value in variables.items() if name != "belfry_run_uid"}


def test_nothing_says_success_before_the_artifacts_are_written(world):
    run = ended_job(world, **publishing(PUBLISHED), **TO_SECRET)
    second = world.create("second", **HELLO, depends_on=["deploy"])
    world.reconcile(second)
    assert (run.reason, run.status["state"], second.reason) == ("WritingArtifacts", "running", "DependencyNotReady")
    assert run.result.get("status") != "successful"
    world.sweep(run, second)
    assert (run.reason, run.result["status"], second.reason) == ("Successful", "successful", "Starting")
    assert secret_data(world) == {"password": "hunter2-é", "pin": "918273", "nested": '{"list": [1, null]}'}


def test_secret_artifacts_are_in_no_status_event_or_log_of_the_run_its_reader_or_its_relaunch(world, capsys):
    first = world.create("first", **publishing(PUBLISHED, print_artifacts=True, seconds=5), **TO_SECRET)
    world.reconcile(first)
    # An edit after the launch must not bring them into sight.
    world.finish(first, lambda: first.job_id and world.edit(first, write_artifacts_to=None))
    world.edit(first, **TO_SECRET)
    world.sweep(first)
    source = {"run_ref": {"name": "first", "key": "password"}, "variable": "greeting"}
    reader = world.run(name="reader", **STATS, extra_vars_from=[source], extra_vars={"print_artifacts": True})
    runs = [first, reader, *(world.run(name=f"{of}-again", relaunch={"of": of}) for of in ("first", "reader"))]
    assert [run.reason for run in runs] == ["Successful"] * 4
    assert variables_of(world, reader)["greeting"] == "hunter2-é"
    assert first.status["artifactsOmitted"] == sorted(PUBLISHED)
    log = capsys.readouterr().out
    assert log.count("ok: [localhost] => ") == 4
    in_sight = json.dumps([[run.status for run in runs], world.api.store.events, log])
    assert "hunter2" not in in_sight
    assert "918273" not in in_sight


def test_a_config_map_gets_a_workflows_artifacts_also_those_too_large_for_status(world):
    spec = {"workflow_template_name": "Demo Workflow", "extra_vars": {"artifact_kb": 100}}
    run = world.run(kind="AnsibleWorkflow", **spec, write_artifacts_to={"config_map": "out"})
    assert (run.status["artifacts"]["answer"], run.status["artifactsOmitted"]) == (42, ["padding"])
    assert len(stored(world, "ConfigMap")["data"]["padding"]) == 100 * 1024


def test_a_secret_variable_is_not_written_to_a_config_map(world):
    world.mount_secret("words", greeting="open-sesame")
    sources = [{"secret_ref": {"name": "words"}}]
    run = world.run(**STATS, extra_vars_from=sources, write_artifacts_to={"config_map": "out"})
    assert (run.reason, stored(world, "ConfigMap")) == ("ArtifactsNotWritten", None)
    assert '"greeting_seen"' in run.status["message"]


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        (publishing({"größe": 1, "fine": 2}), '"größe"'),
        (STATS | {"extra_vars": {"artifact_kb": 1025}}, '"padding"'),
        (publishing({"_ansible_no_log": True, "a": 1}), "`_ansible_no_log`"),
    ],
)
def test_artifacts_that_cannot_all_be_written_fail_the_run_and_write_nothing(world, spec, words):
    run = world.run(**spec, **TO_SECRET)
    assert (run.reason, run.result["status"], stored(world)) == ("ArtifactsNotWritten", "error", None)
    assert words in run.status["message"]


def test_a_workflow_whose_jobs_cannot_be_read_writes_nothing(world):
    world.connect_as_executor_of(world.awx.named("workflow_job_templates/", "Demo Workflow"))
    run = world.run(workflow_template_name="Demo Workflow", **TO_SECRET)
    assert (run.reason, stored(world)) == ("ArtifactsNotWritten", None)


def test_an_object_that_belfry_did_not_make_for_the_run_is_never_written(world):
    overtaken = ended_job(world, "overtaken", **STATS, **TO_SECRET)
    world.mount_secret("out", mine="kept")
    world.reconcile(overtaken)
    refused = world.run(name="refused", **STATS, **TO_SECRET)
    assert (overtaken.reason, refused.reason) == ("ArtifactsNotWritten", "ArtifactsTargetTaken")
    assert (secret_data(world), len(world.launches())) == ({"mine": "kept"}, 1)


def test_another_runs_object_is_not_taken_over(world):
    world.run(name="first", **STATS, **TO_SECRET)
    assert world.run(name="second", **STATS, **TO_SECRET).reason == "ArtifactsTargetTaken"


def test_a_run_made_again_waits_for_its_namesakes_object_to_go(world):
    world.run(**STATS, **TO_SECRET, deletion_policy="Delete")
    again = world.create(**STATS, **TO_SECRET)
    world.reconcile(again)
    assert (again.reason, again.finished) == ("ArtifactsTargetTaken", False)


def test_a_triggers_object_holds_its_newest_result(world):
    def run(name, **spec):
        return world.run(name=name, metadata=OF_TRIGGER, **spec, **TO_SECRET)

    run("one", **publishing({"version": 1, "gone": 1}))
    slow = ended_job(world, "two", metadata=OF_TRIGGER, **publishing({"version": 2}), **TO_SECRET)
    run("three", **publishing({"version": 3}))
    world.reconcile(slow)
    run("failing", job_template_name="Demo Fail")
    assert run("silent", **HELLO).reason == slow.reason == "Successful"
    assert secret_data(world) == {"version": "3"}


def test_a_command_has_no_artifacts_and_says_so(world):
    spec = {"module_name": "ping", "inventory": 1, "credential": 1}
    assert world.run(kind="AnsibleAdHocCommand", **spec, **TO_SECRET).reason == "Successful"
    assert (secret_data(world), len(world.events("NoArtifacts"))) == ({}, 1)


def test_a_refused_write_is_tried_again_by_the_sweep_and_is_not_quoted(world):
    run = ended_job(world, **publishing(PUBLISHED), **TO_SECRET)
    world.api.refuse("POST", "/secrets$", 403, "The webhook dislikes hunter2-é")
    world.reconcile(run)
    assert (run.finished, "dislikes ********" in run.status["message"]) == (False, True)
    world.api.refusals.clear()
    world.sweep(run)
    assert run.reason == "Successful"


def test_a_write_is_not_tried_for_ever(world):
    run = ended_job(world, **STATS, **TO_SECRET)
    run.write_status({"waitingSince": LONG_AGO})
    world.api.refuse("POST", "/secrets$", 403, "exceeded quota")
    world.reconcile(run)
    assert (run.reason, run.finished) == ("ArtifactsNotWritten", True)


def test_ttl_does_not_take_the_object_away_with_its_run(world):
    run = world.run(**STATS, **TO_SECRET, ttl_after_finished=0, deletion_policy="Delete")
    world.sweep()
    assert world.kube.get(run.path)


def test_a_run_gets_anothers_artifacts_with_their_types(world):
    world.run(name="first", **publishing({"port": 5432, "map": {"inner": [1]}, "text": "{{ 6 * 7 }}"}))
    world.awx.delete(world.awx.items("jobs/")[0]["url"])
    for number, (entry, expected) in enumerate(
        [
            ({}, {"port": 5432, "map": {"inner": [1]}, "text": "{{ 6 * 7 }}"}),
            ({"key": "port"}, {"port": 5432}),
            ({"key": "map"}, {"inner": [1]}),
        ]
    ):
        run = world.run(name=f"reader-{number}", **HELLO, extra_vars_from=[{"run_ref": {"name": "first", **entry}}])
        assert variables_of(world, run) == expected


def test_artifacts_that_status_lacks_come_from_awx_or_the_run_is_refused(world):
    first = world.run(name="first", **STATS, extra_vars={"artifact_kb": 70})

    def reader(name, **reference):
        return world.run(name=name, **HELLO, extra_vars_from=[{"run_ref": {"name": "first", **reference}}])

    assert len(variables_of(world, reader("whole"))["padding"]) == 70 * 1024
    assert reader("misspelt", key="anser").reason == "KeyMissing"
    world.awx.delete(f"jobs/{first.job_id}/")
    assert (reader("late").reason, reader("small", key="answer").reason) == ("ArtifactsUnavailable", "Successful")


def test_an_artifact_with_jinja_is_not_sent_to_an_awx_that_would_evaluate_it(world):
    world.run(name="first", **publishing({"text": "{{ 6 * 7 }}", "map": {"a": {}}}))
    world.awx.patch("settings/jobs/", {"ALLOW_JINJA_IN_EXTRA_VARS": "always"})
    reasons = [
        world.run(name=key, **HELLO, extra_vars_from=[{"run_ref": {"name": "first", "key": key}}]).reason
        for key in ("text", "map")
    ]
    assert reasons == ["ArtifactsUnsafe", "Successful"]
