import argparse
import json
import re

from belfry.api.names import API_VERSION
from belfry.api.triggers import OBJECT_LABEL, TRIGGER_LABEL
from belfry.cli import status as status_command
from belfry.conditions import Outcome, Phase, status_for


def add(belfry, kind, name, phase, reason, message="", spec=None, metadata=None, **status):
    status = status_for(Outcome(phase, reason, message), 1, {}) | status
    document = {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": name, **(metadata or {})}}
    return belfry.world.api.add(document | {"spec": spec or {}, "status": status})


def without_times(text):
    return [" ".join(re.sub(r"\b\d+s\b", "", line).split()) for line in text.splitlines()]


def shape(nodes):
    return {node["name"]: shape(node.get("children", [])) for node in nodes}


def causes(belfry):
    return {each["reason"]: shape(each["resources"]) for each in json.loads(belfry("status", "-ojson").out)["causes"]}


def test_what_is_not_ready_is_drawn_under_its_cause(belfry):
    add(belfry, "AnsibleTeam", "fine", Phase.READY, "InSync")
    add(belfry, "AnsibleProject", "site", Phase.STALLED, "SyncFailed", "No [bold]route\x1b[2J.", {"name": "Our site"})
    add(
        belfry,
        "JobTemplate",
        "deploy",
        Phase.WAITING,
        "ProjectNotSynced",
        'Waiting for project "Our site" to be synced',
    )
    add(belfry, "AnsibleJob", "go", Phase.WAITING, "DependencyNotReady", 'Waiting for JobTemplate "deploy" in this')
    for name in "ab":
        add(belfry, "AnsibleCredential", name, Phase.WAITING, "SecretMissing", 'Secret "pw" does not exist.')
    assert without_times(belfry("status").out) == [
        "SyncFailed: No [bold]route\\x1b[2J.",
        "└── ansibleproject/site SyncFailed",
        "└── jobtemplate/deploy ProjectNotSynced",
        "└── ansiblejob/go DependencyNotReady",
        "",
        'SecretMissing: Secret "pw" does not exist.',
        "├── ansiblecredential/a SecretMissing",
        "└── ansiblecredential/b SecretMissing",
        "",
        'Resources in namespace "team": 6. Not Ready: 5.',
    ]


def test_a_ready_from_before_an_edit_does_not_count(belfry):
    add(belfry, "AnsibleTeam", "edited", Phase.READY, "InSync", metadata={"generation": 2})
    assert causes(belfry) == {"Pending": {"edited": {}}}


def test_a_long_loop_shows_each_resource_once(belfry):
    for number in range(1100):
        message = f'Waiting for AnsibleJob "r{(number + 1) % 1100}" to be Ready.'
        add(belfry, "AnsibleJob", f"r{number}", Phase.WAITING, "DependencyNotReady", message)
    assert json.loads(belfry("status", "-ojson").out)["notReady"] == 1100


def test_a_rollout_shows_the_failures_that_still_count(belfry):
    failed = [{"name": "web-2", "run": "second", "message": "Full."}, {"name": "web-3", "message": "No such host."}]
    status = {"progress": "1/3", "failedObjects": failed}
    trigger = add(belfry, "AnsibleTrigger", "patch", Phase.STALLED, "JobFailed", "Two.", {"for_each": {}}, **status)
    owner = {"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "name": "patch", "uid": trigger["metadata"]["uid"]}
    runs = (("earlier", "web-1", Phase.STALLED), ("again", "web-1", Phase.READY), ("second", "web-2", Phase.STALLED))
    for day, (name, machine, phase) in enumerate(runs, 1):
        metadata = {"labels": {TRIGGER_LABEL: "patch", OBJECT_LABEL: machine}, "ownerReferences": [owner]}
        metadata["creationTimestamp"] = f"2020-01-0{day}T00:00:00Z"
        add(belfry, "AnsibleJob", name, phase, "Ended", f"Of {name}.", metadata=metadata, duration="1s")
    assert causes(belfry) == {"JobFailed": {"patch": {"second": {}}}}
    result = belfry("status", "trigger/patch", "--watch")
    assert result.code == 1
    assert without_times(result.out) == [
        "ansibletrigger/patch JobFailed 1/3",
        "Two.",
        "├── ansiblejob/again (web-1) Ended",
        "├── ansiblejob/second (web-2) Ended Of second.",
        "└── object web-3 failed No such host.",
    ]
    assert "ansiblejob/again has no job" in belfry("logs", "patch", "--object=web-1").err


def test_a_watch_ends_with_the_run_and_shows_its_jobs_and_its_chain(belfry):
    world = belfry.world
    world.workflow("Outer", {"inner": "Demo Workflow"})
    world.create("first", job_template_name="Demo Job Template")
    world.create("flow", workflow_template_name="Outer", depends_on=["first"])
    result = belfry("status", "flow", "-w", "-ojson")
    views = [json.loads(line) for line in result.out.splitlines()]
    assert (result.code, views[0]["state"], views[-1]["state"]) == (0, "Pending", "Successful")
    inner, first = views[-1]["children"]
    assert (first["name"], first["health"]) == ("first", "ready")
    assert [job["name"].partition(" #")[0] for job in inner["children"]] == ["Demo Stats", "Demo Job Template"]


def test_kinds_that_may_not_be_listed_are_named_and_none_at_all_is_an_error(belfry):
    belfry.world.api.refuse("GET", "ansibleteams$", 403, "forbidden")
    assert "You may not list AnsibleTeam." in belfry("status").out
    belfry.world.api.refuse("GET", "", 403, "nothing is allowed")
    result = belfry("status")
    assert (result.code, result.err) == (1, "belfry: nothing is allowed\n")


def test_a_name_that_two_kinds_have_is_not_guessed(belfry):
    add(belfry, "AnsibleProject", "web", Phase.READY, "InSync")
    add(belfry, "JobTemplate", "web", Phase.READY, "InSync")
    assert "ansibleproject/web or jobtemplate/web" in belfry("suspend", "web").err
    assert belfry("status", "AnsibleProjects.tower.ansible.com/web").out.startswith("ansibleproject/web  InSync")


def test_a_rollout_in_a_log_is_printed_again_only_when_its_counts_change(capsys):
    with status_command._screen(argparse.Namespace(watch=True, output="text")) as show:
        for step, running in (("pending", 2), ("starting", 2), ("ended", 1)):
            data = {"state": "Running", "progress": "0/2", "objects": {"running": running}, "children": [step]}
            show(status_command.View(data, lambda step=step: step))
    assert capsys.readouterr().out.split() == ["pending", "ended"]
