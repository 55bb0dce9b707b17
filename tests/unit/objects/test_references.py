"""What a name or a number in a spec means."""

import pytest

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
pytestmark = pytest.mark.usefixtures("org")


@pytest.fixture
def make(awx, org):
    """Makes an object in the test's organization, and removes it from a real AWX whatever it is called."""
    home, made = awx.named("organizations/", org)["id"], []

    def make_one(endpoint, title, **fields):
        place = {} if endpoint == "organizations" or "user" in fields else {"organization": home}
        made.append(awx.post(f"{endpoint}/", {"name": str(title), **place, **fields}))
        return made[-1]["id"]

    yield make_one
    for row in reversed(made):
        awx.request("DELETE", row["url"])


@pytest.fixture
def machine(awx):
    return {"credential_type": awx.named("credential_types/", "Machine")["id"]}


def test_an_unquoted_number_is_an_id_and_a_quoted_one_a_name_first(awx, make, name, template):
    numbered = make("inventories", name)
    made = template(inventory=str(numbered))
    assert awx.get(made.url)["inventory"] == numbered
    namesake = make("inventories", numbered)
    for typed, meant in ((f" {numbered}", namesake), (numbered, numbered)):
        made.edit(inventory=typed)
        assert (awx.get(made.url)["inventory"], made.message.count("quotes")) == (meant, 0)


@pytest.mark.parametrize("form", [lambda n: n, lambda n: [n], lambda n: [{"name": n}]], ids=["alone", "list", "map"])
def test_an_unquoted_number_is_an_id_in_a_list(awx, make, machine, name, template, names_at, form):
    numbered = make("credentials", name, **machine)
    make("credentials", numbered, **machine)
    assert names_at(template(credentials=form(numbered)).url + "credentials/") == [name]


def test_an_unquoted_number_is_an_id_in_nodes_schedules_and_grants(awx, cluster, make, name, org):
    numbered = make("workflow_job_templates", f"{name}-inner")
    make("workflow_job_templates", numbered)
    nodes = [{"identifier": "1", "unified_job_template": numbered}]
    flow = cluster.declare("WorkflowTemplate", name, organization=org, workflow_nodes=nodes)
    schedule = cluster.declare("AnsibleSchedule", name, unified_job_template=numbered, rrule=RULE)
    roles = [{"role": "execute", "workflow_job_template": numbered}]
    team = cluster.declare("AnsibleTeam", name, organization=org, roles=roles)
    assert awx.items(flow.url + "workflow_nodes/")[0]["unified_job_template"] == numbered
    assert awx.get(schedule.url)["unified_job_template"] == numbered
    assert [role["summary_fields"]["resource_id"] for role in awx.items(team.url + "roles/")] == [numbered]


def test_an_unquoted_number_is_an_id_as_an_organization_and_as_a_qualifier(awx, cluster, make, machine, name, template):
    numbered = make("organizations", f"{name}-first")
    namesake = make("organizations", numbered)
    assert awx.get(cluster.declare("AnsibleTeam", name, organization=numbered).url)["organization"] == numbered

    theirs = make("credentials", name, organization=namesake, **machine)
    made = template(credentials=[{"name": name, "organization": numbered}])
    assert made.reason == "CredentialNotFound"
    ours = make("credentials", name, organization=numbered, **machine)
    for typed, meant in ((numbered, ours), (str(numbered), theirs)):
        made.edit(credentials=[{"name": name, "organization": typed}])
        assert [row["id"] for row in awx.items(made.url + "credentials/")] == [meant]


def test_an_unquoted_number_is_an_id_as_a_credential_type(awx, cluster, machine, name, org):
    namesake = awx.post("credential_types/", {"name": str(machine["credential_type"]), "kind": "cloud"})
    try:
        made = cluster.declare("AnsibleCredential", name, organization=org, **machine)
        assert awx.get(made.url)["credential_type"] == machine["credential_type"]
    finally:
        awx.request("DELETE", namesake["url"])


def test_a_number_that_is_only_a_name_still_finds_it(awx, make, template):
    named = make("inventories", 20990101)
    made = template(inventory=20990101)
    assert (made.ready, awx.get(made.url)["inventory"]) == (True, named)


def test_labels_hosts_and_edges_go_by_name(awx, cluster, name, org, names_at):
    nodes = [{"identifier": "1", "success_nodes": [2]}, {"identifier": "2"}]
    nodes = [node | {"unified_job_template": "Demo Job Template++Default"} for node in nodes]
    label = awx.post("labels/", {"name": name, "organization": awx.named("organizations/", org)["id"]})["id"]
    flow = cluster.declare("WorkflowTemplate", name, organization=org, labels=[label, "C++"], workflow_nodes=nodes)
    inventory = cluster.declare("AnsibleInventory", name, organization=org, groups=[{"name": "web", "hosts": [1]}])
    assert sorted(names_at(flow.url + "labels/")) == [str(label), "C++"]
    assert sorted(len(node["success_nodes"]) for node in awx.items(flow.url + "workflow_nodes/")) == [0, 1]
    assert names_at(inventory.url + "hosts/") == ["1"]


@pytest.mark.parametrize("title", ["plain", "C++ builds", "a+b/c: 100% [x]"])
def test_awxs_own_named_url_is_a_reference(awx, make, machine, name, template, title):
    other = make("organizations", f"{name}+other")
    vault = {"credential_type": awx.named("credential_types/", "Vault")["id"], "inputs": {"vault_password": "made-up"}}
    make("inventories", title)
    make("credentials", title, **machine)
    make("credentials", title, organization=other, **vault)
    meant = {
        "inventories": make("inventories", title, organization=other),
        "credentials": make("credentials", title, organization=other, **machine),
    }
    urls = {each: awx.get(f"{each}/{number}/")["related"]["named_url"].split("/")[-2] for each, number in meant.items()}
    made = template(inventory=urls["inventories"], credentials=[urls["credentials"]])
    assert awx.get(made.url)["inventory"] == meant["inventories"]
    assert [row["id"] for row in awx.items(made.url + "credentials/")] == [meant["credentials"]]

    made.edit(inventory=f"{title}++{name}+other")
    assert (made.ready, awx.get(made.url)["inventory"]) == (True, meant["inventories"])


def test_a_named_url_names_an_inventory_source_a_credential_type_and_a_label(awx, cluster, make, name, org, names_at):
    scm = {"name": name, "source": "scm", "source_project": awx.named("projects/", "Demo Project")["id"]}
    sources = [awx.post("inventory_sources/", scm | {"inventory": make("inventories", name + end)}) for end in "ab"]
    schedule = cluster.declare("AnsibleSchedule", name, unified_job_template=f"{name}++{name}b++{org}", rrule=RULE)
    credential = cluster.declare("AnsibleCredential", name, organization=org, credential_type="Machine+ssh")
    flow = cluster.declare("WorkflowTemplate", name, organization=org, labels=[f"prod++{org}", "a++b"])
    assert awx.get(schedule.url)["unified_job_template"] == sources[1]["id"]
    assert awx.get(credential.url)["kind"] == "ssh"
    assert sorted(names_at(flow.url + "labels/")) == ["a++b", "prod"]


def test_a_name_with_plus_signs_is_a_name_first(awx, make, name, org, template):
    make("inventories", name)
    made = template(inventory=f"{name}++")
    assert made.reason == "InventoryNotFound"
    literal = make("inventories", f"{name}++{org}")
    made.edit(inventory=f"{name}++{org}")
    assert awx.get(made.url)["inventory"] == literal


def test_a_credential_types_name_may_be_in_another_case(awx, cluster, name, template, writes):
    spec = {"organization": "Default", "credential_type": "machine", "inputs": {"username": "deploy"}}
    made = cluster.declare("AnsibleCredential", name, **spec)
    assert awx.get(made.url)["summary_fields"]["credential_type"]["name"] == "Machine"
    assert template(credentials=[{"name": name, "credential_type": "MACHINE"}]).ready
    writes.clear()
    assert (cluster.sweep(), writes) == ([], [])


def test_a_type_in_another_case_never_stands_in_for_one_that_is_declared(awx, cluster, name, org):
    awx.post("credential_types/", {"name": f"{name}-X", "kind": "cloud"})
    spec = {"organization": org, "credential_type": f"{name}-x"}
    credential = cluster.add({"kind": "AnsibleCredential", "metadata": {"name": name}, "spec": spec})
    declared = cluster.declare("AnsibleCredentialType", f"{name}-x")
    cluster.sweep_until(lambda: credential.ready)
    assert awx.get(credential.url)["credential_type"] == declared.id


def test_a_name_that_fits_several_lists_them_and_its_advice_works(awx, make, name, org, template):
    numbers = [make("inventories", name), make("inventories", name, organization=make("organizations", f"{name}-b"))]
    made = template(inventory=name)
    assert (made.reason, made.message) == (
        "AmbiguousReference",
        f'More than one inventory has the name "{name}": id {numbers[0]} (inventory in organization "{org}"); '
        f'id {numbers[1]} (inventory in organization "{name}-b"). '
        f'Give the id or a full name such as "{name}++{org}" in spec.inventory.',
    )
    made.edit(inventory=f"{name}++{org}")
    assert awx.get(made.url)["inventory"] == numbers[0]
