"""Workflows that stop at approvals, the manifests that decide them, and the users who sign those."""

import json
from dataclasses import dataclass

from .awx import Awx
from .kube import API_VERSION, Kube, KubectlError, Resource

RBAC = "rbac.authorization.k8s.io"
APPROVER_ROLE = "resource-operator-approver-role"


@dataclass
class User:
    """A person whom kubectl impersonates."""

    kube: Kube
    name: str

    @classmethod
    def with_role(cls, kube: Kube, name: str, role: str) -> "User":
        binding = {"apiVersion": f"{RBAC}/v1", "kind": "RoleBinding", "metadata": {"name": name}}
        reference = {"apiGroup": RBAC, "kind": "ClusterRole", "name": role}
        kube.create(binding | {"roleRef": reference, "subjects": [{"kind": "User", "name": name}]})
        return cls(kube, name)

    def create(self, manifest: Resource) -> Resource:
        return self.kube.create(manifest, f"--as={self.name}")

    def refusal(self, manifest: Resource) -> str:
        """What the API server says against it. Empty if it would be admitted."""
        try:
            self.kube.run("create", f"--as={self.name}", "--dry-run=server", "--filename=-", stdin=json.dumps(manifest))
        except KubectlError as error:
            return str(error)
        return ""


def gated_workflow(
    awx: Awx, name: str, *gates: str, nested: Resource | None = None, fields: Resource | None = None, **approval: object
) -> Resource:
    """Its approvals, and the workflow `nested`, all start at once. `approval` has further fields for each approval."""
    values = {"name": name, "allow_simultaneous": True, **awx.confinement, **(fields or {})}
    workflow = awx.post("workflow_job_templates/", values)
    nodes = f"workflow_job_templates/{workflow['id']}/workflow_nodes/"
    for number, gate in enumerate(gates):
        node = awx.post(nodes, {"identifier": f"gate-{number}"})
        awx.post(f"workflow_job_template_nodes/{node['id']}/create_approval_template/", {"name": gate, **approval})
    if nested:
        awx.post(nodes, {"identifier": "nested", "unified_job_template": nested["id"]})
    return workflow


def approval_manifest(name: str, run: str, number: int, by: str, decision: str = "Approve", **spec: object) -> Resource:
    spec = {"run": run, "approval": number, "decision": decision, "by": by, **spec}
    return {"apiVersion": API_VERSION, "kind": "AnsibleApproval", "metadata": {"name": name}, "spec": spec}


def own_username(kube: Kube) -> str:
    return kube.run("auth", "whoami", "--output=jsonpath={.status.userInfo.username}")


def signed(kube: Kube, manifest: Resource) -> Resource:
    """An AnsibleApproval is admitted only in the name of whoever creates it. Any other manifest stays as it is."""
    if manifest["kind"] != "AnsibleApproval":
        return manifest
    return manifest | {"spec": manifest["spec"] | {"by": own_username(kube)}}
