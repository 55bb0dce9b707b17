"""`belfry export` where names collide or look like something else. test_stack.py exports a whole organization."""

import pytest
import yaml
from belfry.cli.main import main


@pytest.fixture
def export(awx, monkeypatch, capsys):
    for key, value in awx.secret_data().items():
        monkeypatch.setenv(f"AWX_{key.upper()}", value)

    def run(*organizations, options=()):
        assert main(["export", *(f"--organization={each}" for each in organizations), *options]) == 0
        output = capsys.readouterr()
        run.notes = output.err
        run.secrets = [line.split(":")[0].strip() for line in output.err.splitlines() if line.startswith("  ")]
        return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(output.out)}

    return run


@pytest.fixture
def fill(awx, name):
    """Makes an organization with what the others have too: a credential of one shared type, and an inventory."""
    fields = [{"id": "token", "label": "Token", "secret": True}]
    shared = awx.post("credential_types/", {"name": name, "kind": "cloud", "inputs": {"fields": fields}})["id"]

    def make(title, inventory=name):
        place = {"organization": awx.post("organizations/", {"name": title})["id"]}
        awx.post("credentials/", {"name": name, "credential_type": shared, "inputs": {"token": "made-up"}, **place})
        awx.post("inventories/", {"name": inventory, **place})
        return place["organization"]

    return make


def apply(cluster, manifests, secrets):
    for secret in secrets:
        cluster.secret(secret, token="made-up", password="made-up")
    handles = [cluster.add(manifest) for manifest in manifests.values()]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))


@pytest.mark.parametrize("ends", [("-a", "-b"), ("-R&D", "-r-d"), ("-東京", "-大阪")])
def test_two_organizations_exports_share_a_namespace(cluster, export, fill, name, writes, ends):
    exports, secrets = [], []
    for end in ends:
        fill(name + end)
    for end in ends:
        exports.append(export(name + end))
        export(name + end, options=["--secret-references"])
        secrets += export.secrets
    shared = ("AnsibleCredentialType", name)
    assert exports[0].keys() & exports[1].keys() == {shared}
    assert exports[0][shared] == exports[1][shared]
    assert len(set(secrets)) == 2
    apply(cluster, exports[0] | exports[1], [])
    assert writes == []


def test_an_empty_prefix_keeps_the_names_of_earlier_exports(export, fill, name):
    fill(f"{name}-a", inventory="Web servers")
    assert ("AnsibleInventory", f"{name}-a.web-servers") in export(f"{name}-a")
    names = {title for _, title in export(f"{name}-a", options=["--name-prefix", "", "--secret-references"])}
    assert (names, export.secrets) == ({f"{name}-a", name, "web-servers"}, [f"{name}-credential"])


def test_a_user_of_two_organizations_never_loses_roles_to_an_export(awx, cluster, export, fill, name, writes):
    user = awx.post("users/", {"username": name, "password": "made-up-password"})
    for end in "ab":
        roles = awx.get(f"organizations/{fill(f'{name}-{end}')}/")["summary_fields"]["object_roles"]
        awx.post(f"users/{user['id']}/roles/", {"id": roles["member_role"]["id"]})
    one, other = (export(f"{name}-{end}") for end in "ab")
    assert "AnsibleUser" not in {kind for kind, _ in one.keys() & other.keys()}
    assert f'User "{name}" has roles in "{name}-a" too' in export.notes

    both = export(f"{name}-b", f"{name}-a")
    [manifest] = [each for each in both.values() if each["kind"] == "AnsibleUser"]
    assert [role["organization"] for role in manifest["spec"]["roles"]] == [f"{name}-a", f"{name}-b"]
    apply(cluster, both, export.secrets)
    assert writes == []


def test_names_that_look_like_ids_or_fit_several_find_the_same_objects_again(awx, cluster, export, fill, name, writes):
    demo = awx.named("inventories/", "Demo Inventory")["id"]
    place = {"organization": fill(name, inventory=str(demo))}
    [inventory] = awx.items("inventories/", **place)
    awx.post("workflow_job_templates/", {"name": name, "inventory": inventory["id"], **place})
    machine = {"name": name, "credential_type": awx.named("credential_types/", "Machine")["id"], **place}
    role = awx.post("credentials/", machine)["summary_fields"]["object_roles"]["use_role"]
    awx.post(f"teams/{awx.post('teams/', {'name': name, **place})['id']}/roles/", {"id": role["id"]})

    manifests = export(name)
    assert manifests["WorkflowTemplate", f"{name}.{name}"]["spec"]["inventory"] == str(demo)
    grant = {"role": "use", "credential": f"{name}++Machine++{name}"}
    assert manifests["AnsibleTeam", f"{name}.{name}"]["spec"]["roles"] == [grant]
    apply(cluster, manifests, export.secrets)
    assert writes == []


def test_a_number_on_the_command_line_is_an_id_first(awx, export, fill, name):
    number = fill(name)
    namesake = awx.post("organizations/", {"name": str(number)})
    try:
        assert ("AnsibleOrganization", name) in export(number)
        assert f'"{number}" has the id {namesake["id"]}' in export.notes
    finally:
        awx.delete(namesake["url"])


def test_comments_in_variables_are_exported(awx, cluster, export, name, org, writes):
    place = {"organization": awx.named("organizations/", org)["id"]}
    for title, text in (("commented", "# Why.\na: 1"), ("plain", "a: 1")):
        awx.post("inventories/", {"name": f"{name}-{title}", "variables": text, **place})
    manifests = export(org)
    variables = [each["spec"]["variables"] for each in manifests.values() if each["kind"] == "AnsibleInventory"]
    assert variables == ["# Why.\na: 1", {"a": 1}]
    apply(cluster, manifests, [])
    assert writes == []
