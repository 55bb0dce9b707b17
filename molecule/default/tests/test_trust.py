"""Whoever may create a run gets nothing of the operator's, the node's or another namespace's."""

import base64
import json
import secrets

import pytest

from tests.rig.deployment import DEPLOYMENT
from tests.support.kube import KubectlError
from tests.support.runs import Runs
from tests.support.waiting import eventually

LOUDEST = {"annotations": {"ansible.sdk.operatorframework.io/verbosity": "7"}}


def test_a_planted_token_is_in_no_log_status_event_pod_or_file(start_simulator, deploy_operator):
    token, variable, bad_token = (f"planted{secrets.token_hex(12)}" for _ in range(3))
    awx = start_simulator(token=token)
    kube = deploy_operator(ANSIBLE_DEBUG_LOGS="true")
    kube.apply_secret("good", awx.secret_data())
    kube.apply_secret("bad", {"host": awx.host, "token": bad_token})
    kube.apply_secret("mixed-up", {"host": f"{token} {awx.host}", "token": token})
    # The playbooks print these two, and put one in the artifacts.
    kube.apply_secret("vars", {"greeting": variable, "fail_message": variable})
    runs = Runs(kube, awx, secret="good")
    loud = {"metadata": LOUDEST, "verbosity": 5, "extra_vars_from": [{"secret_ref": {"name": "vars"}}]}
    runs.start("good", "Demo Stats", **loud)
    runs.start("printing", "Demo Job Template", **loud)
    runs.start("failing", "Demo Fail", **loud)
    runs.start("bad", "Demo Fail", connection_secret="bad", **loud)
    runs.start("mixed-up", "Demo Fail", connection_secret="mixed-up", **loud)
    runs.start("canceled", "Demo Sleep", extra_vars={"seconds": 300}, **loud)
    runs.running("canceled")
    runs.edit("canceled", cancel=True)
    endings = {"failing": "JobFailed", "bad": "Unauthorized", "mixed-up": "InvalidSecret", "canceled": "Canceled"}
    for name in ("good", "printing", *endings):
        runs.ended(name, endings.get(name, "Successful"))

    places = {
        "objects": kube.run("get", "ansiblejobs,jobs,pods,events,configmaps", "--output=json"),
        "operator log": kube.operator_logs(),
        "runner logs": kube.run("logs", "--selector=tower.ansible.com/run", "--tail=-1"),
        "operator files": kube.run(
            "exec", DEPLOYMENT, "--", "sh", "-c", "grep -rhaI . /tmp /opt/ansible/.ansible/tmp; true"
        ),
    }
    assert runs.variables_of(runs.get("good"))["greeting"] == variable
    assert '"msg": "********"' in places["runner logs"]
    assert "task path:" in places["operator log"]
    assert "belfry.core.plan_run" in places["operator files"]
    for place, text in places.items():
        for value in (token, variable, bad_token):
            assert value not in text, f"A secret is in the {place}."
            assert base64.b64encode(value.encode()).decode() not in text, f"An encoded secret is in the {place}."


def test_a_spec_is_not_in_the_operators_log_even_if_a_playbook_fails(deploy_operator, awx, name):
    planted = f"planted{secrets.token_hex(12)}"
    kube = deploy_operator()
    runs = Runs(kube, awx)
    # Ansible would try to decrypt this.
    variables = {"password": planted, "vaulted": {"__ansible_vault": planted}}
    runs.start(name, "Demo Job Template", extra_vars=variables)
    assert runs.variables_of(runs.ended(name))["password"] == planted
    # Without this right, the task that writes status fails.
    without_patch = [{"op": "replace", "path": "/rules/0/verbs", "value": ["get", "list", "watch", "update"]}]
    role = "role/resource-operator-awx-resource-manager-role"
    kube.run("patch", role, "--type=json", f"--patch={json.dumps(without_patch)}")

    spec = {"connection_secret": "awx-access", "credential_type": "Machine", "inputs": {"ssh_key_data": planted}}
    kube.create_resource("AnsibleCredential", name, spec)

    eventually(lambda: '"logger":"runner","msg":"' in failures(kube), "the output of a failed playbook", 120)
    assert planted not in kube.logs(DEPLOYMENT)


def failures(kube):
    return "".join(line for line in kube.logs(DEPLOYMENT).splitlines() if '"level":"error"' in line)


def test_text_stays_text(runs, kube, name):
    jinja = "{{ lookup('env', 'HOME') }}"
    variables = {"a": jinja, "b": "$(HOME) `id`", "c": '{"x": 1}', "camelCase": {"{{ 6 * 7 }}": "3"}}
    runs.start(name, "Demo No Prompts", {"annotations": {"note": jinja}}, connection_secret="x{{ 6 * 7 }}")
    runs.start(f"{name}-name", jinja)
    runs.start(f"{name}-vars", "Demo Job Template", extra_vars=variables)

    assert '"x{{ 6 * 7 }}"' in runs.in_state(name, "SecretMissing")["status"]["message"]
    assert jinja in runs.refused(f"{name}-name", "TemplateNotFound")
    assert runs.variables_of(runs.ended(f"{name}-vars")) == variables


def test_the_runners_account_may_only_touch_runs_read_triggers_and_make_events(runs, kube, name):
    runs.start(name, "Demo Job Template")
    (pod,) = runs.pods_of(runs.ended(name))
    account = f"--as=system:serviceaccount:{kube.namespace}:{pod['spec']['serviceAccountName']}"
    review = {
        "apiVersion": "authorization.k8s.io/v1",
        "kind": "SelfSubjectRulesReview",
        "spec": {"namespace": kube.namespace},
    }
    answer = json.loads(kube.run("create", account, "--validate=false", "-o=json", "-f=-", stdin=json.dumps(review)))
    rights = {
        (resource, verb)
        for rule in answer["status"]["resourceRules"]
        for resource in rule["resources"]
        for verb in rule["verbs"]
        # Kubernetes gives these to every account.
        if not resource.startswith(("selfsubject", "clustertrustbundles"))
    }
    kinds = ("ansiblejobs", "ansibleworkflows", "ansibleadhoccommands")
    on_runs = {(kind + part, verb) for kind in kinds for part in ("", "/status") for verb in ("get", "patch")}
    on_triggers = {("ansibletriggers", "get"), ("ansibletriggers", "patch")}
    assert rights == on_runs | on_triggers | {
        ("events", "create"),
        ("ansibleapprovals", "list"),
        ("ansibleapprovals", "list"),
    }
    shared = kube.run("get", "serviceaccount,role,rolebinding,configmap", "resource-operator-runner", "-o=json")
    assert "ownerReferences" not in shared


def test_both_pods_are_restricted_and_work_under_any_user_id(deploy_operator, awx):
    kube = deploy_operator()
    kube.run("label", "namespace", kube.namespace, "pod-security.kubernetes.io/enforce=restricted")
    any_user = {"securityContext": {"runAsUser": 1000650000, "runAsGroup": 0}}
    kube.patch("deployment", DEPLOYMENT.rpartition("/")[2], {"spec": {"template": {"spec": any_user}}})
    kube.run("rollout", "status", DEPLOYMENT, "--timeout=120s")
    runs = Runs(kube, awx)
    runs.start("restricted", "Demo Job Template")
    (pod,) = runs.pods_of(runs.ended("restricted"))

    # The same runner again, as OpenShift would start it. It has to reach the API server to learn that all is done.
    spec = pod["spec"] | {"securityContext": pod["spec"]["securityContext"] | any_user["securityContext"]}
    spec["volumes"] = [volume for volume in spec["volumes"] if volume["name"].startswith("belfry-")]
    mounts = spec["containers"][0]["volumeMounts"]
    mounts[:] = [mount for mount in mounts if mount["name"].startswith("belfry-")]
    kube.create({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "any-user"}, "spec": spec})
    kube.wait_until("pod", "any-user", lambda pod: pod["status"]["phase"] == "Succeeded", "succeed")


@pytest.mark.parametrize(
    ("volume", "complaint"),
    [
        ({"hostPath": {"path": "/"}}, "hostPath"),
        ({"projected": {"sources": [{"serviceAccountToken": {"path": "token"}}]}}, "service-account token"),
    ],
)
def test_volumes_that_reach_past_the_namespace_are_refused(runs, name, volume, complaint):
    runs.start(name, "Demo Job Template", runner={"volumes": [{"name": "extra", **volume}]})
    assert complaint in runs.refused(name, "RunnerRefused")
    assert not runs.pods_of(runs.get(name))


def test_a_secret_of_another_namespace_cannot_be_named(runs, name):
    runs.start(name, "Demo Job Template", connection_secret="../../default/secrets/other")
    assert "is no name of a Secret" in runs.refused(name, "InvalidSpec")


def test_a_spec_cannot_set_ansibles_own_variables(runs, name):
    with pytest.raises(KubectlError, match="belfry_role"):
        runs.start(name, "Demo Job Template", belfry_role="other")
