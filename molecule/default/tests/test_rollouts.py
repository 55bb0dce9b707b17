"""The rollout of docs/rollouts.md, on pods. tests/unit/triggers has the long series."""

import json

import pytest

from tests.support import workloads
from tests.support.kube import condition
from tests.support.runs import make_template
from tests.support.triggers import KIND, documented

READY = {"phase": "Running", "podIP": "192.0.2.1", "conditions": [{"type": "Ready", "status": "True"}]}


@pytest.mark.simulator
def test_a_rollout_stops_at_a_failure_and_goes_on_after_a_retry(kube, awx, name):
    first, second, third = pods = [f"{name}-{letter}" for letter in "abc"]
    inventory = awx.post("inventories/", {"name": name, "organization": awx.organization_id})
    for pod in pods:
        awx.post(f"{inventory['url']}hosts/", {"name": pod})
        # No node runs it, so its status is ours to write.
        kube.create(workloads.pod(pod, workloads.pod_spec(scheduled=False), labels={"app": name}))
        kube.patch("pod", pod, {"status": READY}, "status")
    fields = {"playbook": "fail.yml", "extra_vars": json.dumps({"fail_hosts": [second]}), "ask_limit_on_launch": True}
    template = make_template(awx, name, inventory=inventory["id"], **fields)
    spec = documented("patch-web", page="rollouts.md")["spec"]
    spec["for_each"] |= {"kind": "Pod", "selector": {"app": name}, "max_parallel": "34%", "max_failures": 0}
    spec["run_template"]["spec"]["job_template_name"] = name
    kube.create_resource("AnsibleTrigger", name, spec | {"history_limit": 0})
    wakeups = set()

    def wait_for(reason):
        def has_reason(trigger):
            wakeups.add(trigger["metadata"].get("annotations", {}).get("tower.ansible.com/reconcile", ""))
            return condition(trigger, "Ready").get("reason") == reason

        return kube.wait_until(KIND, name, has_reason, f"say {reason}")["status"]

    def jobs():
        found = awx.items("jobs/", job_template=template["id"], order_by="id")
        return [(job["limit"], job["status"]) for job in found]

    (failure,) = wait_for("TooManyFailures")["failedObjects"]
    (run,) = kube.items("ansiblejobs", f"tower.ansible.com/object={second}")
    assert (failure["name"], failure["run"]) == (second, run["metadata"]["name"])
    assert "failed on purpose" in failure["message"]
    assert kube.run("get", KIND, name, "--no-headers").split()[:3] == [name, "False", "1/3"]
    assert jobs() == [(first, "successful"), (second, "failed")]

    awx.patch(template["url"], {"playbook": "hello.yml"})
    kube.run("annotate", KIND, name, "tower.ansible.com/retry=now")
    status = wait_for("Successful")
    assert (status["progress"], status.get("failedObjects")) == ("3/3", None)
    assert jobs()[2:] == [(second, "successful"), (third, "successful")]
    assert any("has ended" in words for words in wakeups), "No runner has woken the trigger."
