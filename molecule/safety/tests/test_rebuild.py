"""docs/rebuild.md: the cluster is lost, AWX is still there, and Git has the manifests."""

import re
import subprocess

from tests.rig.paths import REPOSITORY
from tests.support.diffs import edited, resource
from tests.support.kube import condition
from tests.support.operators import wait_until_working
from tests.support.runs import Runs
from tests.support.tokens import ask_for_token
from tests.support.triggers import documented, job_template, wait_for_trigger

PAGE = (REPOSITORY / "docs/rebuild.md").read_text()
NIGHTLY = "DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1"


def follow(kube, words):
    """Runs the page's one command that has these words."""
    (command,) = (line for line in re.findall(r"(?m)^ *(kubectl .*)", PAGE) if re.search(words, line))
    command = command.replace("kubectl -n awx", "kubectl").replace("kubectl", f"kubectl -n {kube.namespace}")
    subprocess.run(["bash", "-c", command], check=True)


def has_reason(kube, kind, name, reason):
    return kube.wait_until(kind, name, lambda each: condition(each, "Ready")["reason"] == reason, f"say {reason}")


def test_a_rebuilt_cluster_launches_nothing_again_and_overwrites_no_password(deploy_operator, awx, shop, name):
    job = shop.template("job", ask_variables_on_launch=True)
    backup = shop.template("backup")
    schedule = awx.post(f"{backup['url']}schedules/", {"name": "Nightly", "rrule": NIGHTLY})
    machine = awx.named("credential_types/", "Machine")["id"]
    exported, rotated = (
        shop.add("credentials", each, credential_type=machine, inputs={"password": "Old-made-up"})
        for each in ("exported", "rotated")
    )
    people = {each: f"{name}-{each}" for each in ("ada", "ci-robot")}
    for username in people.values():
        awx.post("users/", {"username": username, "password": "Old-made-up"})
    renamed = edited(
        documented("nightly-backup", page="rebuild.md"),
        name=f"{name}-nightly",
        previous_names=[backup["name"]],
        inventory=shop.hosts["id"],
    )
    credential = {"organization": name, "credential_type": "Machine"}
    password = {"name": "values", "key": "password"}
    git = [
        resource("AnsibleJob", "old", job_template_name=job["name"], extra_vars={"who": "old"}),
        resource("AnsibleJob", "hotfix", job_template_name=job["name"], extra_vars={"who": "hotfix"}),
        {**resource("AnsibleTrigger", "migrate"), "spec": {"run_template": job_template(job["name"])}},
        resource(
            "AnsibleCredential", "exported", **credential, description="Edited", inputs={"password": "$encrypted$"}
        ),
        resource("AnsibleCredential", "rotated", **credential, inputs_from={"password": password}),
        *(resource("AnsibleUser", each, username=people[each], password_from=password) for each in people),
        renamed,
    ]

    kube = deploy_operator(BELFRY_SWEEP_SECONDS="4")
    follow(kube, "BELFRY_REBUILDING=true")
    wait_until_working(kube)
    kube.apply_secret("values", {"password": "New-made-up"})
    for manifest in git:
        kube.create(manifest)
    for manifest in git:
        reason = {"AnsibleJob": "TakenAsRun", "AnsibleTrigger": "TakenAsRun", "AnsibleUser": "SecretsNotSent"}
        has_reason(kube, manifest["kind"], manifest["metadata"]["name"], reason.get(manifest["kind"], "InSync"))
    follow(kube, "BELFRY_REBUILDING-")
    wait_until_working(kube)

    follow(kube, "ansiblejob hotfix")
    follow(kube, "secrets=Send")
    follow(kube, "secrets=Keep")
    Runs(kube, awx).in_state("hotfix", "Successful", sweeping=True)
    for each in people:
        has_reason(kube, "AnsibleUser", each, "InSync")
    assert [each["who"] for each in shop.variables(job)] == ["hotfix"]
    follow(kube, "ansibletrigger migrate")
    wait_for_trigger(kube, "migrate")
    assert len(shop.jobs(job)) == 2

    assert ask_for_token(awx, people["ada"], "Old-made-up").ok
    assert ask_for_token(awx, people["ci-robot"], "New-made-up").ok
    changed = [
        [list(changes) for *_, done, changes in shop.activity(each) if done == "update"] for each in (exported, rotated)
    ]
    assert changed == [[["description"]], [["inputs"]]]
    assert kube.get("JobTemplate", "nightly-backup")["status"]["id"] == backup["id"]
    assert awx.get(backup["url"])["name"] == f"{name}-nightly"
    assert awx.get(schedule["url"])["enabled"]
