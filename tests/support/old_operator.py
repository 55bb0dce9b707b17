"""Plays the part of ansible/awx-resource-operator, as far as an upgrade can tell."""

import json
from string import Template

import yaml
from belfry.api.names import plural_of

from tests.rig.paths import REPOSITORY

from .awx import Awx
from .kube import API_VERSION, Kube, Resource

SCENARIO = REPOSITORY / "molecule/upgrade"
RUNNER_ACCOUNT = "resource-operator-controller-manager-job"
KINDS = (
    *("AnsibleJob", "AnsibleWorkflow", "JobTemplate", "WorkflowTemplate", "AnsibleInventory"),
    *("AnsibleProject", "AnsibleCredential", "AnsibleSchedule", "AnsibleInstanceGroup"),
)
# What the runtime adds to a resource whose playbook has ended well.
CONDITIONS = [
    {"type": "Failure", "status": "False", "reason": "", "message": ""},
    {"type": "Running", "status": "True", "reason": "Successful", "message": "Awaiting next reconciliation"},
    {"type": "Successful", "status": "True", "reason": "Successful", "message": "Last reconciliation succeeded"},
]


def install(kube: Kube, image: str) -> None:
    kube.run("apply", "--filename=-", stdin=yaml.safe_dump_all(map(_open_crd, KINDS)))
    kube.run("wait", "--for=condition=Established", "crd", "--all")
    text = Template((SCENARIO / "old-installation.yaml").read_text()).substitute(namespace=kube.namespace, image=image)
    kube.run("apply", "--filename=-", stdin=text)


def old_objects() -> dict[str, Resource]:
    return dict(yaml.safe_load((SCENARIO / "old-objects.yaml").read_text()))


def fill_awx(awx: Awx) -> None:
    """Makes what the old operator would have made of those objects."""

    def id_of(endpoint: str, name: str) -> int:
        return int(awx.named(f"{endpoint}/", name)["id"])

    here = {"organization": id_of("organizations", "Default")}
    for name in ("Web", "Db"):
        source = {"scm_type": "git", "scm_url": f"https://example.com/{name.lower()}.git", "scm_branch": "main"}
        awx.post("projects/", {"name": name, "scm_update_on_launch": True, **source, **here})
    login = {"credential_type": id_of("credential_types", "Machine"), "inputs": {"username": "u", "password": "old"}}
    awx.post("credentials/", {"name": "Deploy", **login, **here})
    awx.post("inventories/", {"name": "Servers", "variables": json.dumps({"zone": "eu"}), **here})
    timing = {"rrule": old_objects()["schedule"]["spec"]["rrule"]}
    awx.post(f"job_templates/{id_of('job_templates', 'Demo Job Template')}/schedules/", {"name": "Yearly", **timing})
    awx.post("instance_groups/", {"name": "Batch", "max_forks": 50, "max_concurrent_jobs": 5})
    gate = awx.post("workflow_job_templates/", {"name": "Gate", "ask_variables_on_launch": True, **here})
    node = awx.post(f"workflow_job_templates/{gate['id']}/workflow_nodes/", {"identifier": "approve"})
    awx.post(f"workflow_job_template_nodes/{node['id']}/create_approval_template/", {"name": "Go"})
    greet = {"name": "Greet", "playbook": "hello.yml", "job_type": "check", "forks": 7, "limit": "web"}
    switches = dict.fromkeys(("use_fact_cache", "ask_variables_on_launch", "ask_limit_on_launch"), True)
    links = {"project": id_of("projects", "Demo Project"), "inventory": id_of("inventories", "Demo Inventory")}
    awx.post("job_templates/", greet | switches | links)


def store(kube: Kube, kind: str, name: str, spec: Resource, status: Resource | None, **metadata: object) -> Resource:
    resource = kube.create_resource(kind, name, {"tower_auth_secret": "awx-access", **spec}, **metadata)
    if status is None:
        return resource
    return kube.patch(kind, name, {"status": {"conditions": CONDITIONS, **status}}, "status")


def runner_record(kube: Kube, name: str, template: str) -> Resource:
    variables = {"secretNamespacedName": f"{kube.namespace}/awx-access", "templateName": template, "verifySSL": False}
    return {"created": True, "message": "Monitor it.", "namespacedName": f"{kube.namespace}/{name}", "env": variables}


def start_runner(kube: Kube, run: Resource, image: str) -> None:
    name, spec = run["metadata"]["name"], run["spec"]
    values = {
        "TOWER_JOB_TEMPLATE_NAME": spec.get("job_template_name"),
        "TOWER_DEPRECATED_WORKFLOW_TEMPLATE_NAME": spec.get("workflow_template_name"),
        "TOWER_VERIFY_SSL": "False",
        "ANSIBLEJOB_NAME": name,
        "ANSIBLEJOB_NAMESPACE": kube.namespace,
    }
    variables: list[Resource] = [{"name": variable, "value": value} for variable, value in values.items() if value]
    for variable, key in (("TOWER_HOST", "host"), ("TOWER_OAUTH_TOKEN", "token")):
        variables.append({"name": variable, "valueFrom": {"secretKeyRef": {"name": "awx-access", "key": key}}})
    container = {"name": name, "image": image, "env": variables}
    pod = {"serviceAccountName": RUNNER_ACCOUNT, "restartPolicy": "Never", "containers": [container]}
    owner = {"apiVersion": API_VERSION, "kind": run["kind"], "name": name, "uid": run["metadata"]["uid"]}
    metadata = {"name": name, "ownerReferences": [owner]}
    job = {"backoffLimit": 1, "template": {"spec": pod}}
    kube.create({"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": job})


def _open_crd(kind: str) -> Resource:
    group, version = API_VERSION.split("/")
    anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    schema = {"openAPIV3Schema": {"type": "object", "properties": {"spec": anything, "status": anything}}}
    served = {"name": version, "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
    names = {"kind": kind, "plural": plural_of(kind)}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural_of(kind)}.{group}"},
        "spec": {"group": group, "scope": "Namespaced", "names": names, "versions": [served]},
    }
