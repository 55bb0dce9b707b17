"""The last two walkthroughs of docs/triggers.md, with the page's own manifests."""

import json

from tests.support.runs import make_template
from tests.support.triggers import documented
from tests.support.waiting import eventually


def with_secret(manifest, secret):
    """The page's template names are fixed, so each test has an AWX of its own."""
    return json.loads(json.dumps(manifest).replace('"awx-access"', json.dumps(secret)))


def test_a_deployment_starts_with_the_password_that_a_triggers_run_published(
    kube, runs_on, start_simulator, shell_image
):
    runs = runs_on(start_simulator())
    published = json.dumps({"publish": {"password": "issued-by-awx"}})
    make_template(runs.awx, "Issue database login", playbook="stats.yml", extra_vars=published)
    deployment = documented("shop")
    pod = deployment["spec"]["template"]["spec"]
    pod["terminationGracePeriodSeconds"] = 0
    pod["containers"][0] |= {"image": shell_image, "command": ["sh", "-c", 'echo "$DB_PASSWORD"; exec sleep 600']}
    kube.apply(with_secret(documented("shop-db-login"), runs.secret))
    kube.apply(deployment)

    eventually(lambda: kube.get("deployment", "shop").get("status", {}).get("readyReplicas"), "the shop to start")
    eventually(lambda: "issued-by-awx" in kube.logs("deployment/shop"), "the shop to print its password")
    assert "ownerReferences" not in kube.get("secret", "shop-db")["metadata"]
    kube.delete("secret", "shop-db")


def test_a_relaunch_runs_on_the_failed_hosts_only(kube, runs_on, start_simulator):
    runs = runs_on(start_simulator())
    inventory = runs.awx.post("inventories/", {"name": "Fleet", "organization": 1})
    for host in ("web1", "web2", "web3"):
        runs.awx.post(f"{inventory['url']}hosts/", {"name": host})
    fields = {"inventory": inventory["id"], "playbook": "fail.yml", "extra_vars": "fail_hosts: [web2]"}
    template = make_template(runs.awx, "Patch fleet", **fields)
    kube.apply(with_secret(documented("patch-fleet"), runs.secret))
    assert runs.ended("patch-fleet", "JobFailed")["status"]["hosts"]["failed"] == 1

    runs.awx.patch(template["url"], {"extra_vars": "fail_hosts: []"})
    kube.apply(with_secret(documented("patch-fleet-again"), runs.secret))
    job = runs.job_of(runs.ended("patch-fleet-again"))
    assert (job["launch_type"], job["limit"]) == ("relaunch", "web2")
