"""What a new simulator holds. Ids match a freshly installed AWX with the same demo objects."""

import json
from uuid import uuid4

from . import credential_types, settings
from .kinds import JOB_PROMPTS, TEMPLATES
from .playbooks import REVISION
from .store import NODE_NAME, VERSION, Store

_SYSTEM_TEMPLATES = 5
_DEMO_TEMPLATES = {
    "Demo Job Template": "hello.yml",
    "Demo Fail": "fail.yml",
    "Demo Sleep": "sleep.yml",
    "Demo Stats": "stats.yml",
}


def seed(store: Store, token: str) -> Store:
    _install(store, token)
    _add_demo(store)
    return store


def _install(store: Store, token: str) -> None:
    store.settings = settings.defaults() | {"INSTALL_UUID": str(uuid4())}
    admin = store.add("users", username="admin", password="password", email="admin@example.invalid", is_superuser=True)
    store.add("tokens", user=admin, token=token)
    credential_types.install(store)
    store.add("execution_environments", name="AWX EE (latest)", image="quay.io/ansible/awx-ee:latest")
    store.add(
        "execution_environments",
        name="Control Plane Execution Environment",
        image="quay.io/ansible/awx-ee:latest",
        managed=True,
    )
    node = store.add("instances", hostname=NODE_NAME, node_type="hybrid", node_state="ready", managed=True)
    node.update(capacity=220, version=VERSION, uuid=str(uuid4()))
    for name in ("controlplane", "default"):
        store.add("instance_groups", name=name, policy_instance_percentage=100).link("instances", node)
    store.last_ids[TEMPLATES] = _SYSTEM_TEMPLATES


def _add_demo(store: Store) -> None:
    admin = store.get("users", 1)
    by_admin = {"created_by": admin, "modified_by": admin}
    owned = by_admin | {"organization": store.add("organizations", name="Default", **by_admin)}
    machine = store.named("credential_types", "Machine")
    store.add("credentials", name="Demo Credential", credential_type=machine, inputs={"username": "admin"}, **owned)
    inventory = store.add("inventories", name="Demo Inventory", **owned)
    local = {"ansible_connection": "local", "ansible_python_interpreter": "{{ ansible_playbook_python }}"}
    store.add("hosts", name="localhost", inventory=inventory, variables=json.dumps(local), **by_admin)

    project = store.add("projects", name="Demo Project", scm_type="git", scm_url="git://127.0.0.1/demo", **owned)
    project.update(local_path=f"_{project.id}__demo_project", allow_override=True)
    project.update(status="successful", scm_revision=REVISION, last_job_run=store.now)

    runnable = owned | {"project": project, "inventory": inventory}
    prompting = dict.fromkeys([*JOB_PROMPTS.values(), "allow_simultaneous"], True)
    templates = {
        playbook: store.add("job_templates", name=name, playbook=playbook, **runnable, **prompting)
        for name, playbook in _DEMO_TEMPLATES.items()
    }
    store.add("job_templates", name="Demo No Prompts", playbook="hello.yml", **runnable)

    workflow = store.add("workflow_job_templates", name="Demo Workflow", allow_simultaneous=True, **owned)
    workflow.update(**{JOB_PROMPTS[name]: True for name in ("extra_vars", "inventory", "limit", "labels")})
    first, second = (
        store.add(
            "workflow_job_template_nodes",
            workflow_job_template=workflow,
            identifier=name,
            unified_job_template=templates[f"{name}.yml"],
        )
        for name in ("stats", "hello")
    )
    first.link("success_nodes", second)
