"""What needs the real runtime: concurrent reconciles, finalizers, pods and module calls."""

import json

import yaml

from tests.support.kube import API_VERSION, condition

CONNECTION = {"connection_secret": "awx-access"}
DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


def test_two_resources_made_at_once_give_one_object_and_one_conflict(kube, awx, name, swept):
    names = [f"{name}-{suffix}" for suffix in "ab"]
    spec = CONNECTION | DEMO | {"name": name, "deletion_policy": "Delete"}
    twins = [
        {"apiVersion": API_VERSION, "kind": "JobTemplate", "metadata": {"name": each}, "spec": spec} for each in names
    ]
    kube.run("create", "--filename=-", stdin=yaml.safe_dump_all(twins))
    try:

        def reasons():
            return {condition(kube.get("JobTemplate", each), "Ready").get("reason") for each in names}

        swept(lambda: reasons() == {"InSync", "Conflict"}, "one of the two to give way", lambda: str(reasons()))
        assert len(awx.items("job_templates/", name=name)) == 1
    finally:
        kube.run("delete", "JobTemplate", *names, "--timeout=300s")
    assert awx.items("job_templates/", name=name) == []


def test_deletion_ends_with_a_warning_when_the_secret_went_first(kube, awx, name, settled):
    kube.apply_secret(name, awx.secret_data())
    kube.create_resource("AnsibleInstanceGroup", name, {"connection_secret": name, "deletion_policy": "Delete"})
    settled("AnsibleInstanceGroup", name)
    kube.delete("Secret", name)
    kube.delete("AnsibleInstanceGroup", name, wait=False)
    kube.wait_until_gone("AnsibleInstanceGroup", name, timeout=300)
    assert ("Warning", "LeftInAwx") in [(event["type"], event["reason"]) for event in kube.events(name)]
    awx.delete(awx.named("instance_groups/", name)["url"])


def test_inventory_follows_the_clusters_pods_and_leaves_other_hosts_alone(kube, awx, name, shell_image, settled, swept):
    def hosts():
        return {host["name"]: host for host in awx.items(f"inventories/{inventory}/hosts/")}

    pushed = {"organization": awx.organization, "from_cluster": [{"kind": "Pod", "selector": {"app": name}}]}
    kube.create_resource("AnsibleInventory", name, CONNECTION | pushed | {"deletion_policy": "Delete"})
    inventory = settled("AnsibleInventory", name)["status"]["id"]
    awx.post("hosts/", {"name": "by-hand", "inventory": inventory})
    metadata = {
        "name": name,
        "labels": {"app": name, "ansible.sdk.operatorframework.io/inventory_group": "web"},
        "annotations": {"ansible.sdk.operatorframework.io/inventory_variable": '{"http_port": 8080}'},
    }
    container = {
        "name": "main",
        "image": shell_image,
        "command": ["sleep", "3600"],
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
    }
    security = {"runAsNonRoot": True, "runAsUser": 1000, "seccompProfile": {"type": "RuntimeDefault"}}
    spec = {"containers": [container], "securityContext": security, "terminationGracePeriodSeconds": 0}
    kube.create({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})

    swept(lambda: "HostsUpdated" in [event["reason"] for event in kube.events(name)], "the pod to be pushed")
    assert hosts().keys() == {"by-hand", name}
    assert json.loads(hosts()[name]["variables"])["http_port"] == 8080
    assert any("web" in group["name"] for group in awx.items(f"hosts/{hosts()[name]['id']}/groups/"))

    kube.delete("Pod", name)
    swept(lambda: hosts().keys() == {"by-hand"}, "the pod's host to go")
    swept(lambda: not awx.items(f"inventories/{inventory}/groups/"), "the pod's groups to go")


def test_module_call_is_made_for_each_generation_and_keeps_no_finalizer(kube, awx, name, settled, swept):
    arguments = {"name": name, "description": "{{ 6 * 7 }}", "organization": "Default"}
    kube.create_resource("AnsibleModuleCall", name, CONNECTION | {"module": "team", "args": arguments})
    assert settled("AnsibleModuleCall", name, "Called")["status"]["id"] == awx.named("teams/", name)["id"]
    assert awx.named("teams/", name)["description"] == "{{ 6 * 7 }}"
    kube.patch("AnsibleModuleCall", name, {"spec": {"args": {"state": "absent"}}})
    settled("AnsibleModuleCall", name, "Called")
    assert awx.items("teams/", name=name) == []
    kube.wait_until("AnsibleModuleCall", name, lambda call: not call["metadata"].get("finalizers"))
