"""Where a resource states an organization, a bare name never comes to mean another organization's object."""

import pytest
from belfry.awx.client import Awx as Client
from belfry.awx.connection import read_connection
from belfry.awx.lookup import NotInAwx, find_named
from belfry.objects.reading.cluster_cache import ClusterCache

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
PROMPTS = {"ask_inventory_on_launch": True, "ask_credential_on_launch": True}


class Estate:
    """The organizations Shop and Blog, and a template of Default that prompts. Every name starts with the test's."""

    def __init__(self, awx, cluster, name):
        self.awx, self.cluster, self.name = awx, cluster, name
        self.shop, self.blog, self.prod = f"{name}-shop", f"{name}-blog", f"{name}-prod"
        self._ids = {title: awx.post("organizations/", {"name": title})["id"] for title in (self.shop, self.blog)}
        self.project = awx.named("projects/", "Demo Project")["id"]
        self.play = {"project": "Demo Project++Default", "playbook": "hello.yml"}
        awx.post("job_templates/", {"name": f"{name}-play", "project": self.project, "playbook": "hello.yml"} | PROMPTS)
        self.template = f"{name}-play++Default"

    def make(self, endpoint, organization, **fields):
        if endpoint == "credentials":
            kind = fields.pop("kind", "Machine")
            fields["credential_type"] = self.awx.named("credential_types/", kind)["id"]
        return self.awx.post(f"{endpoint}/", {"name": self.prod, "organization": self._ids[organization], **fields})

    def declare(self, kind, **spec):
        return self.cluster.declare(kind, self.name, organization=self.shop, **spec)

    def node(self, **fields):
        node = {"identifier": "a", "unified_job_template": self.template, **fields}
        return self.declare("WorkflowTemplate", workflow_nodes=[node])

    def schedule(self, **fields):
        return self.declare("AnsibleSchedule", unified_job_template=self.template, rrule=RULE, enabled=False, **fields)

    def job_template(self, **fields):
        return self.declare("JobTemplate", **self.play, **PROMPTS, **fields)


# By field: the endpoint of what it names, what such an object needs, and how to declare a resource that names one.
REFERENCES = {
    "inventory": ("inventories", {}, lambda e, to: e.job_template(inventory=to)),
    "credentials": ("credentials", {}, lambda e, to: e.job_template(credentials=[to])),
    "workflow inventory": ("inventories", {}, lambda e, to: e.declare("WorkflowTemplate", inventory=to)),
    "node inventory": ("inventories", {}, lambda e, to: e.node(inventory=to)),
    "node credentials": ("credentials", {}, lambda e, to: e.node(credentials=[to])),
    "node template": (
        "workflow_job_templates",
        {"ask_variables_on_launch": True},
        lambda e, to: e.node(unified_job_template=to, extra_data={"a": 1}),
    ),
    "schedule inventory": ("inventories", {}, lambda e, to: e.schedule(inventory=to)),
    "schedule credentials": ("credentials", {}, lambda e, to: e.schedule(credentials=[to])),
    "team role": ("inventories", {}, lambda e, to: e.declare("AnsibleTeam", roles=[{"role": "use", "inventory": to}])),
    "user role": (
        "inventories",
        {},
        lambda e, to: e.declare("AnsibleUser", password="Unguessable-1", roles=[{"role": "use", "inventory": to}]),
    ),
    "bound team": ("teams", {}, lambda e, to: e.declare("AnsibleRoleBinding", role="auditor", teams=[to])),
    "registry credential": (
        "credentials",
        {"kind": "Container Registry", "inputs": {"host": "registry.example.com"}},
        lambda e, to: e.declare("AnsibleExecutionEnvironment", image="registry.example.com/ee", credential=to),
    ),
    "galaxy credentials": (
        "credentials",
        {"kind": "Ansible Galaxy/Automation Hub API Token", "inputs": {"url": "https://galaxy.example.com"}},
        lambda e, to: e.cluster.declare("AnsibleOrganization", e.shop, galaxy_credentials=[to]),
    ),
}
every_reference = pytest.mark.parametrize(("endpoint", "needs", "declare"), REFERENCES.values(), ids=REFERENCES)


@pytest.fixture
def estate(awx, cluster, name):
    return Estate(awx, cluster, name)


def respell(handle, old, new):
    def swapped(value):
        if isinstance(value, dict):
            return {key: swapped(item) for key, item in value.items()}
        return list(map(swapped, value)) if isinstance(value, list) else new if value == old else value

    handle.edit(**swapped(handle.document["spec"]))


@every_reference
def test_a_rename_moves_nothing_to_the_namesake(awx, cluster, estate, writes, endpoint, needs, declare):
    estate.make(endpoint, estate.blog, **needs)
    own = estate.make(endpoint, estate.shop, **needs)
    made = declare(estate, estate.prod)
    assert made.ready, made.message
    awx.patch(own["url"], {"name": f"{estate.name}-renamed"})
    writes.clear()
    cluster.sweep()
    # A binding takes its role from a team that it no longer names.
    unexpected = [write for write in writes if not (endpoint == "teams" and write[2].get("disassociate"))]
    assert (made.ready, made.reason.endswith("NotFound"), unexpected) == (False, True, [])
    assert f'in organization "{estate.blog}", write "{estate.prod}++' in made.message


@every_reference
def test_a_link_that_awx_has_already_needs_no_organization(cluster, estate, writes, endpoint, needs, declare):
    estate.make(endpoint, estate.blog, **needs)
    full = f"{estate.prod}++{estate.blog}"
    made = declare(estate, full)
    assert made.ready, made.message
    writes.clear()
    respell(made, full, estate.prod)
    cluster.sweep()
    assert (made.reason, writes) == ("InSync", [])


def test_a_link_that_was_moved_in_awx_is_set_back(awx, cluster, estate):
    theirs, own = (estate.make("inventories", home) for home in (estate.blog, estate.shop))
    made = estate.job_template(inventory=estate.prod)
    awx.patch(made.url, {"inventory": theirs["id"]})
    cluster.sweep()
    assert awx.get(made.url)["inventory"] == own["id"]


def test_a_bare_name_finds_an_object_without_an_organization(awx, estate):
    estate.make("workflow_job_templates", estate.blog)
    free = awx.post("workflow_job_templates/", {"name": estate.prod})
    made = estate.node(unified_job_template=estate.prod)
    assert [node["unified_job_template"] for node in awx.items(f"{made.url}workflow_nodes/")] == [free["id"]]


def test_a_resource_without_an_organization_finds_any(awx, estate, template):
    theirs = estate.make("inventories", estate.blog)
    assert awx.get(template(inventory=estate.prod).url)["inventory"] == theirs["id"]


def test_a_run_does_not_reach_into_another_organization(cluster, estate):
    theirs = estate.make("inventories", estate.blog)
    client = Client(read_connection(ClusterCache(cluster.kube).secret("team", "awx-access")))
    with pytest.raises(NotInAwx, match=rf"{estate.prod}\+\+{estate.blog}"):
        find_named(client, "inventories", estate.prod, estate.shop)
    assert find_named(client, "inventories", f"{estate.prod}++{estate.blog}", estate.shop)["id"] == theirs["id"]
    assert find_named(client, "inventories", estate.prod, estate.shop, linked=[theirs["id"]])["id"] == theirs["id"]


def test_a_number_that_was_a_name_does_not_move_to_a_new_id(awx, cluster, estate, simulator):
    number = estate.make("inventories", estate.blog)["id"] + 2
    named = estate.make("inventories", estate.shop, name=str(number))
    made = estate.job_template(inventory=number)
    assert estate.make("inventories", estate.shop)["id"] == number
    cluster.sweep()
    assert (made.reason, awx.get(made.url)["inventory"]) == ("AmbiguousReference", named["id"])


OTHER_CASE = {
    "member": lambda e, user: e.declare("AnsibleTeam", members=[user]),
    "bound user": lambda e, user: e.declare("AnsibleRoleBinding", role="auditor", users=[user]),
    "awaited user": lambda e, user: e.declare("AnsibleUser", username=user, state="exists"),
}


@pytest.mark.parametrize("declare", OTHER_CASE.values(), ids=OTHER_CASE)
def test_a_wait_for_a_user_names_the_one_in_another_case(awx, cluster, estate, name, declare):
    awx.post("users/", {"username": f"{name}-jdoe", "password": "Unguessable-1"})
    made = declare(estate, f"{name}-JDoe")
    hint = f'AWX has user "{name}-jdoe", which differs only in case.'
    assert hint in made.message
    cluster.sweep()
    assert (made.ready, hint in made.message) == (False, True)


def test_other_names_get_that_hint_too(cluster, estate, name):
    estate.make("inventories", estate.shop)
    waiting = {
        f'inventory "{estate.prod}"': estate.job_template(inventory=estate.prod.upper()),
        f'organization "{estate.shop}"': cluster.declare("AnsibleInventory", name, organization=estate.shop.upper()),
        'organization "Default"': cluster.declare(
            "JobTemplate", f"{name}-2", organization="default", project="Demo Project", playbook="hello.yml"
        ),
        'role definition "Inventory Use"': estate.declare(
            "AnsibleTeam", roles=[{"role_definition": "inventory use", "inventory": estate.prod}]
        ),
    }
    for spelling, made in waiting.items():
        assert f"AWX has {spelling}, which differs only in case." in made.message
