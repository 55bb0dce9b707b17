"""`write_webhook_to` keeps a template's webhook address and key in a Secret, and nowhere else."""

import hmac
import itertools
import os

import pytest
import requests
from belfry.kube.client import KubeError

from tests.support.diffs import edited, resource
from tests.support.waiting import eventually
from tests.support.written_secrets import all_but_secrets, keys_of, secret_path

HOOK = {"webhook_service": "github", "write_webhook_to": {"secret": "hook"}}
JOB = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


@pytest.fixture
def hooked(cluster, org, name):
    return lambda **spec: cluster.declare("WorkflowTemplate", name, organization=org, **HOOK | spec)


def webhook_of(awx, made, service="github"):
    key = awx.get(made.url + "webhook_key/")["webhook_key"]
    assert len(key) == 50
    return {"webhook_url": f"{awx.host}{awx.prefix}{made.url}{service}/", "webhook_key": key}


@pytest.mark.parametrize("server", ["awx", "2.5"])
def test_key_and_address_are_written_and_shown_nowhere_else(cluster, awx, template, plan_files, tmp_path, server):
    made = template(**HOOK, labels=["a"])
    webhook = webhook_of(awx, made)
    assert (made.ready, keys_of(cluster, "hook"), cluster.sweep()) == (True, webhook, [])
    assert len(made.events("SecretWritten")) == 1
    assert "write_secret" in plan_files[0]
    assert webhook["webhook_key"] not in all_but_secrets(cluster, tmp_path) + "".join(plan_files)


def test_sweep_follows_a_new_key_and_mends_the_secret(cluster, awx, hooked):
    made = hooked()
    assert cluster.sweep() == cluster.sweep() == []
    awx.post(made.url + "webhook_key/")
    cluster.sweep()
    assert keys_of(cluster, "hook") == webhook_of(awx, made)
    del cluster.kube.objects[secret_path("hook")]
    cluster.sweep()
    assert keys_of(cluster, "hook") == webhook_of(awx, made)
    cluster.secret("hook", webhook_key="edited", note="mine")
    cluster.sweep()
    assert keys_of(cluster, "hook") == webhook_of(awx, made) | {"note": "mine"}
    assert (made.ready, made.events("DriftRepaired"), cluster.sweep()) == (True, [], [])


def test_another_service_gets_its_own_key_and_address(cluster, awx, hooked):
    made = hooked()
    before = keys_of(cluster, "hook")
    made.edit(webhook_service="gitlab")
    assert keys_of(cluster, "hook") == webhook_of(awx, made, "gitlab")
    assert keys_of(cluster, "hook")["webhook_key"] != before["webhook_key"]
    made.edit(write_webhook_to={"secret": "hook", "base_url": "https://awx.example.com/"})
    assert keys_of(cluster, "hook")["webhook_url"] == f"https://awx.example.com{awx.prefix}{made.url}gitlab/"


def test_secret_of_somebody_else_is_left_alone_until_it_is_handed_over(cluster, awx, hooked, name, writes):
    cluster.secret("hook", webhook_key="theirs")
    made = hooked()
    assert (made.reason, writes, keys_of(cluster, "hook")) == ("SecretTaken", [], {"webhook_key": "theirs"})
    key, _, owner = made.message.split()[-1].partition("=")
    cluster.kube.patch(secret_path("hook"), {"metadata": {"annotations": {key: owner}}})
    cluster.sweep_until(lambda: made.ready)
    other = cluster.declare("WorkflowTemplate", f"{name}-2", organization=name, **HOOK)
    assert (other.reason, keys_of(cluster, "hook")) == ("SecretTaken", webhook_of(awx, made))


def test_secret_that_appears_during_the_writes_is_left_alone(cluster, org, name):
    made = cluster.add(resource("WorkflowTemplate", name, organization=org, **HOOK))

    def appear():
        if made.status.get("creating") and keys_of(cluster, "hook") is None:
            cluster.kube.interfere = lambda: None
            cluster.secret("hook", webhook_key="theirs")

    cluster.kube.interfere = appear
    cluster.reconcile()
    assert (made.reason, keys_of(cluster, "hook")) == ("SecretTaken", {"webhook_key": "theirs"})


def test_refusal_that_quotes_the_secret_is_masked(cluster, awx, hooked, monkeypatch):
    create = cluster.kube.create

    def refusing(manifest):
        if manifest["kind"] == "Secret":
            raise KubeError(400, f"denied: {manifest['data']}")
        return create(manifest)

    monkeypatch.setattr(cluster.kube, "create", refusing)
    made = hooked()
    assert made.reason == "ClusterRefused"
    assert "'webhook_key': '********'" in made.message


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ({"webhook_service": ""}, "needs spec.webhook_service"),
        ({"write_webhook_to": {"secret": "other/hook"}}, "spec.write_webhook_to.secret must be"),
        ({"write_webhook_to": {"secret": "hook", "base_url": "awx.example.com"}}, "base_url must be an address"),
    ],
)
def test_spec_that_can_give_no_webhook_writes_nothing(hooked, writes, spec, complaint):
    made = hooked(**spec)
    assert (made.reason, complaint in made.message, writes) == ("InvalidSpec", True, [])


def test_observer_writes_no_secret_and_nothing_deletes_one(cluster, awx, hooked, name):
    made = hooked(deletion_policy="Delete")
    spec = HOOK | {"name": name, "organization": name, "write_webhook_to": {"secret": "seen"}}
    observer = cluster.declare("WorkflowTemplate", "observer", **spec, observe_only=True)
    assert (observer.ready, keys_of(cluster, "seen")) == (True, None)
    before = keys_of(cluster, "hook")
    made.edit(write_webhook_to={"secret": "moved"})
    made.delete()
    assert (made.exists, keys_of(cluster, "hook"), keys_of(cluster, "moved")) == (False, before, before)
    assert "ownerReferences" not in cluster.kube.objects[secret_path("moved")]["metadata"]


def test_cut_at_any_request_ends_with_the_right_secret(simulator, cluster, awx, name, cut_at):
    for moment in itertools.count():
        title = f"{name}-{moment}"
        made = cluster.add(resource("WorkflowTemplate", title, **HOOK | {"write_webhook_to": {"secret": title}}))
        was_cut = cut_at(moment)
        assert not made.ready or keys_of(cluster, title) == webhook_of(awx, made)
        cluster.restart()
        assert (made.ready, keys_of(cluster, title)) == (True, webhook_of(awx, made)), moment
        del cluster.kube.objects[made.path]
        if not was_cut:
            break
    assert moment > 20


def test_diff_names_a_new_secret_and_never_reads_the_key(simulator, diff, applied, name):
    [plain] = applied(resource("JobTemplate", name, **JOB, webhook_service="github"))
    simulator.add_fault(action="status", status=403, path="webhook_key")
    with_secret = edited(plain, **HOOK)
    assert '+ write_webhook_to: "hook"' in diff([with_secret], [plain]).text
    assert diff([with_secret], [with_secret]).status == 0
    assert "Nothing found to change" in diff([with_secret]).text
    elsewhere = edited(with_secret, write_webhook_to={"secret": "hook", "base_url": "https://awx.example.com"})
    assert diff([elsewhere], [with_secret]).status == 3
    new = diff([resource("JobTemplate", f"{name}-new", **JOB, **HOOK)], [])
    assert (new.status, '+ write_webhook_to: "hook"' in new.text) == (3, True)


@pytest.mark.skipif(not os.environ.get("OBJECTS_AWX_HOST"), reason="the simulator takes no webhooks")
def test_webhook_that_is_signed_with_the_written_key_launches(cluster, awx, hooked):
    made = hooked()

    def push(webhook, guid):
        signature = hmac.new(webhook["webhook_key"].encode(), b"{}", "sha1").hexdigest()
        headers = {"X-Hub-Signature": f"sha1={signature}", "X-GitHub-Event": "push", "X-GitHub-Delivery": guid}
        headers["Content-Type"] = "application/json"
        return requests.post(webhook["webhook_url"], b"{}", headers=headers, timeout=60).status_code

    old = keys_of(cluster, "hook")
    assert push(old, "first") == 202
    awx.post(made.url + "webhook_key/")
    cluster.sweep()
    assert (push(old, "stale"), push(keys_of(cluster, "hook"), "second")) == (403, 202)
    assert sorted(job["webhook_guid"] for job in awx.items(made.url + "workflow_jobs/")) == ["first", "second"]
    eventually(lambda: all(job["finished"] for job in awx.items(made.url + "workflow_jobs/")), "the jobs to end")
