"""`unmanaged: Delete` with the real CRD, runtime and rights: from a rebuilt cluster to a workflow that is back."""

import base64
import re

import yaml

ACCESS = {"connection_secret": "awx-access"}
PRUNED = "tower.ansible.com/pruned"


def test_only_the_undeclared_workflow_goes_and_its_manifest_brings_it_back(kube, awx, name, settled, swept):
    def workflows():
        return {row["name"]: row for row in awx.items("workflow_job_templates/", organization=organization["id"])}

    def backups():
        return [each for each in kube.items("secret", PRUNED) if each["metadata"]["name"].startswith(f"{name}-pruned-")]

    organization = awx.post("organizations/", {"name": name})
    declared, stray = f"{name}-declared", f"{name}-stray"
    try:
        for title in (declared, stray):
            body = {"name": title, "description": "By hand", "organization": organization["id"]}
            workflow = awx.post("workflow_job_templates/", body)
            node = awx.post(workflow["url"] + "workflow_nodes/", {"identifier": "ask"})
            awx.post(node["url"] + "create_approval_template/", {"name": "Go?"})
        before = workflows()

        # As in a rebuilt cluster, the organization comes before the resource that declares one of its workflows.
        prune = {"kinds": ["WorkflowTemplate"], "after_seconds": 1}
        kube.create_resource("AnsibleOrganization", name, ACCESS | {"unmanaged": "Delete", "prune": prune})
        assert settled("AnsibleOrganization", name, "PruneUnconfirmed")["status"]["unmanagedCount"] == 2
        kube.create_resource("WorkflowTemplate", declared, ACCESS | {"organization": name, "description": "By hand"})
        assert settled("WorkflowTemplate", declared)["status"]["id"] == before[declared]["id"]
        assert [row["description"] for row in workflows().values()] == ["By hand", "By hand"]

        message = settled("AnsibleOrganization", name, "PruneUnconfirmed")["status"]["message"]
        kube.run(
            "annotate", "ansibleorganization", name, re.findall(r"tower\.ansible\.com/confirm-prune=\w+", message)[0]
        )
        swept(lambda: stray not in workflows(), "the stray to go", lambda: kube.explain("AnsibleOrganization", name))
        assert workflows()[declared]["id"] == before[declared]["id"]
        swept(lambda: "Pruned" in [event["reason"] for event in kube.events(name)], "the Event")

        (backup,) = backups()
        (manifest,) = yaml.safe_load_all(base64.b64decode(backup["data"]["manifest.yaml"]))
        kube.apply(manifest)
        settled("WorkflowTemplate", manifest["metadata"]["name"])
        again = workflows()[stray]
        (node,) = awx.items(again["url"] + "workflow_nodes/")
        assert (again["description"], node["summary_fields"]["unified_job_template"]["name"]) == ("By hand", "Go?")
    finally:
        # A resource that is still there would make its object again.
        kube.delete("AnsibleOrganization", name)
        for each in kube.items("WorkflowTemplate"):
            if each["metadata"]["name"].startswith(name):
                kube.delete("WorkflowTemplate", each["metadata"]["name"])
        for each in backups():
            kube.delete("secret", each["metadata"]["name"])
        for row in (*workflows().values(), organization):
            awx.request("DELETE", row["url"])
