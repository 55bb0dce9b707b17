"""What `belfry diff` says of objects. test_diff_foretells.py holds that against the operator's writes."""

import pytest
from belfry.awx.connection import Connection
from belfry.cli.preview.live import ReadOnlyAwx
from belfry.problems import PermanentError

from tests.support.awx import Awx
from tests.support.diffs import edited, resource, secret
from tests.support.object_stack import shuffled_stack

DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
DEFAULT = {"organization": "Default"}
PASSWORD = {"name": "login", "key": "password"}


def test_an_applied_estate_shows_no_change_and_awx_is_only_read(diff, applied, simulator, name):
    estate = applied(secret(name, password="hunter2-a", token="hunter2-b"), *shuffled_stack(name, 1))
    estate = [edited(each, connection_secret="awx-access") if "spec" in each else each for each in estate]
    began = len(simulator.requests())
    assert diff(estate, estate) == (0, "Resources: 25. No change.\n")
    assert {request["method"] for request in simulator.requests()[began:]} == {"GET"}


@pytest.mark.parametrize("method", ["POST", "PATCH", "PUT", "DELETE"])
def test_its_client_cannot_write_even_with_a_token_that_could(simulator, method):
    with pytest.raises(PermanentError, match="only reads"):
        ReadOnlyAwx(Connection("", simulator.url, simulator.token)).write(method, "organizations/1/", {"name": "x"})
    assert {request["method"] for request in simulator.requests()} == {"GET"}


def test_a_change_has_old_and_new_values_and_names_for_ids(diff, applied, name):
    spec = DEMO | {"limit": "web", "forks": 5, "credentials": ["Demo Credential"], "extra_vars": {"a": 1, "b": 2}}
    before = applied(resource("JobTemplate", name, **spec))
    after = [
        edited(before[0], limit="db", forks=None, credentials=[], extra_vars={"a": 1, "b": 3}, inventory="new"),
        resource("AnsibleInventory", "new", **DEFAULT, hosts=[{"name": "db1", "variables": {"port": 22}}]),
    ]
    status, text = diff(after, before)
    assert status == 3
    assert f'~ change job template "{name}"  [JobTemplate team/{name}, ' in text
    for line in (
        '~ inventory: "Demo Inventory" -> "new"',
        "~ extra_vars.b: 2 -> 3",
        '~ limit: "web" -> "db"',
        "~ forks: 5 -> 0",
        '- credentials: "Demo Credential"',
        "+ hosts.db1.variables.port: 22",
    ):
        assert f"    {line}\n" in text
    assert "extra_vars.a" not in text
    assert text.endswith("Resources: 2. 1 to create, 1 to change.\n")


def test_a_rename_that_leaves_a_reference_behind_is_refused(diff, applied, name):
    before = applied(
        resource("AnsibleInventory", name, **DEFAULT), resource("JobTemplate", name, **DEMO | {"inventory": name})
    )
    status, text = diff([edited(before[0], name="other"), before[1]], before)
    assert status == 1
    assert f'~ name: "{name}" -> "other"' in text
    assert f"(document 2): JobTemplate team/{name}: InventoryNotFound" in text
    status, text = diff([edited(before[0], name="other"), edited(before[1], inventory="other")], before)
    assert (status, text.splitlines()[-1]) == (3, "Resources: 2. 1 to rename.")


@pytest.mark.parametrize(
    ("policy", "status", "words"), [("Delete", 3, "- delete inventory"), ("Orphan", 0, "stays in AWX")]
)
def test_a_deleted_resource_follows_its_deletion_policy(diff, applied, name, policy, status, words):
    result = diff([], applied(resource("AnsibleInventory", name, **DEFAULT, deletion_policy=policy)))
    assert (result.status, words in result.text) == (status, True)


def test_an_organization_that_is_not_empty_is_not_foretold_to_go(diff):
    status, text = diff([resource("AnsibleOrganization", "default", name="Default", state="absent")], [])
    assert (status, "OrganizationNotEmpty" in text, "- delete" in text) == (1, True, False)


def test_of_two_resources_for_one_object_the_new_one_is_refused(diff, applied, name):
    before = applied(resource("AnsibleInventory", name, **DEFAULT))
    status, text = diff([resource("AnsibleInventory", "a-twin", name=name, **DEFAULT), *before], before)
    assert status == 1
    assert f'team/a-twin: Conflict: AnsibleInventory "{name}" already manages' in text


@pytest.mark.parametrize(("field", "reason"), [("suspend", "Suspended"), ("observe_only", "Differs")])
def test_a_resource_that_writes_nothing_is_a_note_and_no_change(diff, applied, name, field, reason):
    before = applied(resource("JobTemplate", name, **DEMO))
    result = diff([edited(before[0], limit="db", **{field: True})], before, "-ojson")
    assert (result.status, [note["reason"] for note in result.json["notes"]]) == (0, [reason])


def test_without_a_base_it_does_not_claim_that_nothing_changes(diff, applied, name):
    before = applied(resource("JobTemplate", name, **DEMO, limit="web"))
    status, text = diff([edited(before[0], limit=None)])
    assert status == 3
    assert "NoBase: What was declared before is unknown" in text
    assert "No change" not in text
    assert '~ limit: "web" -> "db"' in diff([edited(before[0], limit="db")]).text


def with_secrets(name):
    """Each place where a value from a Secret can go, whether AWX hides it or not."""
    questions = [{"variable": "plain", "default": "shown"}, {"variable": "word", "default_from": PASSWORD}]
    return [
        resource(
            "AnsibleCredential",
            name,
            **DEFAULT,
            credential_type="Machine",
            inputs_from=dict.fromkeys(("username", "password"), PASSWORD),
        ),
        resource("JobTemplate", name, **DEMO, host_config_key_from=PASSWORD, questions=questions),
        resource(
            "AnsibleSchedule",
            name,
            unified_job_template=name,
            rrule="DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1",
            extra_data_from={"word": PASSWORD},
        ),
        resource(
            "WorkflowTemplate",
            name,
            **DEFAULT,
            workflow_nodes=[
                {
                    "identifier": "a",
                    "unified_job_template": {"name": name, "type": "job_template"},
                    "extra_data_from": {"word": PASSWORD},
                }
            ],
        ),
        resource(
            "AnsibleNotificationTemplate",
            name,
            **DEFAULT,
            notification_type="webhook",
            notification_configuration={"url": "https://alerts.invalid/"},
            headers_from={"X-Word": PASSWORD},
        ),
        resource("AnsibleUser", name, password_from=PASSWORD),
    ]


@pytest.fixture
def secretive(applied, name):
    documents = with_secrets(name)
    documents[2]["spec"]["unified_job_template"] = {"name": name, "type": "job_template"}
    return applied(secret("login", password="hunter2-old"), *documents)[1:]


def test_a_secret_shows_only_as_changed(diff, secretive):
    old, new = (secret("login", password=f"hunter2-{age}") for age in ("old", "new"))
    rotated = diff([new, *secretive], [old, *secretive])
    assert "6 to change" in rotated.text
    assert rotated.text.count("(secret, changed)") == 8
    assert diff([old, *secretive], [old, *secretive]).status == 0

    bare = [each | {"spec": {k: v for k, v in each["spec"].items() if not k.endswith("_from")}} for each in secretive]
    bare[1]["spec"]["questions"] = [{"variable": "word"}, {"variable": "plain", "default": "other"}]
    removed = diff([old, *bare], [old, *secretive])
    assert '~ survey_spec.plain.default: "shown" -> "other"' in removed.text
    created = diff([new, *with_secrets("other")], [])
    assert not [each.text for each in (rotated, removed, created, diff(bare, secretive)) if "hunter2" in each.text]


def test_a_secret_that_is_not_in_the_input_is_said_to_be_unseen(diff, secretive):
    status, text = diff(secretive, secretive)
    assert status == 3
    assert 'The input lacks the values of Secret "team/login"' in text
    assert "No change" not in text

    def sealed(ciphertext):
        spec = {"encryptedData": {"password": ciphertext, "unused": "a"}}
        return {
            "apiVersion": "bitnami.com/v1alpha1",
            "kind": "SealedSecret",
            "metadata": {"name": "login"},
            "spec": spec,
        }

    assert diff([sealed("AgA1"), *secretive], [sealed("AgA1"), *secretive]).status == 0
    assert "6 to change" in diff([sealed("AgA2"), *secretive], [sealed("AgA1"), *secretive]).text


def test_a_stand_in_that_its_field_cannot_take_is_no_refusal(diff):
    spec = DEFAULT | {"credential_type": "Container Registry", "inputs_from": {"verify_ssl": PASSWORD}}
    status, text = diff([resource("AnsibleCredential", "registry", **spec)], [])
    assert (status, '? unknown credential "registry"' in text) == (3, True)
    assert diff([resource("AnsibleCredential", "registry", **spec, inputs={"hots": "a"})], []).status == 1


def test_secrets_that_a_manifest_has_in_clear_are_not_repeated(diff):
    documents = [
        resource("AnsibleUser", "ann", password="hunter2"),
        resource("AnsibleCredential", "c", **DEFAULT, type="Machine", inputs={"username": "u", "password": "hunter2"}),
        resource("AnsibleProject", "p", **DEFAULT, scm_url="https://u:hunter2@git.invalid/p"),
        resource("AnsibleInventory", "i", **DEFAULT, hosts=[{"name": "key", "variables": "ansible_password: hunter2"}]),
        resource("JobTemplate", "t", **DEMO, questions=[{"variable": "a", "type": "password", "default": "hunter2"}]),
        resource("AnsibleSettings", "s", settings={"AUTH_LDAP_BIND_PASSWORD": "hunter2"}),
    ]
    status, text = diff(documents, [], "-ojson")
    assert (status, "hunter2" in text, '"new": "u"' in text, '"new": "key"' in text) == (3, False, True, True)


def test_a_setting_that_leaves_the_spec_is_reset_although_a_reader_cannot_see_its_default(diff, applied):
    before = applied(resource("AnsibleSettings", "all", settings={"CUSTOM_LOGIN_INFO": "Hello"}))
    text = diff([edited(before[0], settings={})], before).text
    assert """~ settings.CUSTOM_LOGIN_INFO: "Hello" -> "(AWX's default)\"""" in text


def test_a_deleted_binding_shows_the_roles_that_go(diff, applied, awx, name):
    awx.post("users/", {"username": name, "password": "made-up"})
    spec = {"role": "use", "inventory": "Demo Inventory", "users": [name], "deletion_policy": "Delete"}
    before = applied(resource("AnsibleRoleBinding", name, **spec))
    assert diff(before, before).status == 0
    (change,) = diff([], before, "-ojson").json["changes"]
    assert change["fields"] == [{"path": ["users", name], "old": "use on inventory Demo Inventory", "new": None}]


def test_hosts_from_the_cluster_are_neither_foretold_nor_taken_for_removed(diff, awx, name):
    inventory = awx.post("inventories/", {"name": name, "organization": 1})
    mark = f"Kept in step with the cluster by AnsibleInventory team/{name}"
    awx.post("hosts/", {"name": "pod", "inventory": inventory["id"], "description": mark})
    before = [resource("AnsibleInventory", name, **DEFAULT, hosts=[], from_cluster=[{"kind": "Pod"}])]
    status, text = diff(before, before)
    assert (status, "NeedsCluster" in text, "No change" in text) == (3, True, False)
    assert diff([edited(before[0], from_cluster=[{"kind": "VirtualMachine"}])], before).status == 3


def test_a_login_that_sees_only_part_of_awx_is_pointed_out(diff, awx, monkeypatch, name):
    awx.post("users/", {"username": name, "password": "made-up"})
    monkeypatch.delenv("AWX_TOKEN")
    monkeypatch.setenv("AWX_USERNAME", name)
    monkeypatch.setenv("AWX_PASSWORD", "made-up")
    assert "LimitedLogin" in diff([resource("JobTemplate", name, **DEMO)], []).text


def test_each_connection_secret_in_the_files_leads_to_its_own_awx(diff, simulator):
    with type(simulator)() as other:
        Awx(other.url, other.token).post("inventories/", {"name": "there", "organization": 1})
        inventories = [
            resource("AnsibleInventory", title, name="there", connection_secret=title) for title in ("own", "other")
        ]
        result = diff([secret("other", host=other.url, token=other.token), *inventories], [], "-ojson")
    assert [(each["resource"]["name"], each["action"]) for each in result.json["changes"]] == [("own", "create")]
    assert "SeveralConnections" in diff(inventories, []).text


def test_observe_only_shows_the_same_differences_in_status(diff, applied, cluster, awx, name):
    cluster.secret("login", password="hunter2-new")
    basics = {"name": name, "project": awx.named("projects/", "Demo Project")["id"], "playbook": "hello.yml"}
    awx.post("job_templates/", basics | {"inventory": 1, "limit": "web", "host_config_key": "hunter2-old"})
    spec = DEMO | {"limit": "db", "credentials": ["Demo Credential"], "host_config_key_from": PASSWORD}
    observer = cluster.declare("JobTemplate", name, **spec, observe_only=True)
    assert observer.status["differences"] == [
        {"field": "limit", "awx": "web", "spec": "db"},
        {"field": "host_config_key", "awx": "(secret)", "spec": "(secret)"},
        {"field": "credentials", "spec": "Demo Credential"},
    ]
    manifests = [secret("login", password="hunter2-new"), resource("JobTemplate", name, **spec)]
    (change,) = diff(manifests, [], "-ojson").json["changes"]
    assert [(".".join(each["path"]), each["old"], each["new"]) for each in change["fields"]] == [
        (each["field"], each.get("awx"), each["spec"]) for each in observer.status["differences"]
    ]
    observer.edit(extra_vars={f"item{number}": "x" * 1000 for number in range(200)})
    assert len(observer.status["differences"]) == 50
    assert max(len(each["spec"]) for each in observer.status["differences"]) == 200
    observer.edit(observe_only=None)
    assert "differences" not in observer.status
