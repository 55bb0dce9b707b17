"""What people feed `belfry diff`, and the forms in which it answers."""

import io
import json
import re
from importlib.metadata import version

import pytest
import yaml
from belfry.cli.main import main
from belfry.kube.client import KubeError

from tests.support.diffs import log_in_to_read, resource, run_command, run_diff
from tests.support.served_kube import served

INVENTORY = resource("AnsibleInventory", "new", organization="Default")
OTHERS = [
    {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}},
    None,
    {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "team"}},
]


@pytest.fixture(autouse=True)
def _login(awx, tmp_path, monkeypatch):
    log_in_to_read(awx, tmp_path, monkeypatch)


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"belfry {version('belfry')}\n"


@pytest.mark.parametrize(
    "text",
    [
        "---\n# Source: chart/templates/all.yaml\n"
        + "---\n".join(yaml.safe_dump(each) for each in [*OTHERS, INVENTORY]),
        json.dumps({"kind": "List", "items": [OTHERS[0], INVENTORY]}, indent="\t"),
        "\ufeff" + yaml.safe_dump(INVENTORY).replace("\n", "\r\n"),
    ],
    ids=["helm", "list", "windows"],
)
def test_standard_input_may_hold_anything_beside_resources(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    status, output = run_command("diff", "-", "--from", "/dev/null")
    assert (status, output.splitlines()[-1]) == (3, "Resources: 1. 1 to create.")
    assert "[AnsibleInventory default/new, (standard input):" in output


def test_an_empty_pipe_is_an_error_and_not_the_deletion_of_everything(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    (tmp_path / "old.yaml").write_text(yaml.safe_dump(INVENTORY))
    status, text = run_command("diff", "-", "--from", tmp_path / "old.yaml")
    assert (status, "Found no resource" in text) == (1, True)


def test_an_empty_base_has_nothing_and_a_missing_one_is_an_error(tmp_path):
    (tmp_path / "empty").mkdir()
    assert run_diff(tmp_path, [INVENTORY], None, "--from", tmp_path / "empty").status == 3
    status, text = run_diff(tmp_path, [INVENTORY], None, "--from", tmp_path / "typo")
    assert (status, "typo does not exist" in text) == (1, True)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("kind: Secret\ntoken: {{ hunter2", "Line 2 is not valid YAML"),
        ("a: " + "[" * 100_000 + "]" * 100_000, "Unreadable"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
    ],
    ids=["broken", "deep", "aliases"],
)
def test_a_file_that_cannot_be_read_is_not_taken_for_deleted_resources(tmp_path, text, complaint):
    (tmp_path / "broken.yaml").write_text(text)
    status, output = run_diff(tmp_path, None, [INVENTORY], tmp_path / "broken.yaml")
    assert (status, complaint in output, "hunter2" in output, "LeftInAwx" in output) == (1, True, False, False)


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (resource("AnsibleInventory", "a", hosts=[{"name": "h", "varaibles": {}}]), "spec.hosts[0].varaibles"),
        (resource("AnsibleInventory", "a", variables="a: ["), "spec.variables is not valid YAML"),
        (resource("AnsibleInventory", "a", name="x" * 513), "spec.name is longer than 512"),
        (resource("AnsibleInventory", "Upper_Case"), "metadata.name"),
        (resource("AnsibleInventory", "a", connection_secret=None), "connection_secret is required"),
        (resource("JobTemplate", "a", name="Demo Job Template", limit="a"), "project is required"),
        (resource("JobTemplate", "a", project="Demo Project", playbook="a", forks="x"), "spec.forks"),
        (resource("AnsibleCredential", "a", type="Machine", user="admin", team="t"), "user excludes team"),
        (resource("WorkflowTemplate", "a", workflow_nodes=[{"identifier": "a", "always_nodes": "a"}]), "has a loop"),
        (resource("AnsibleJob", "a"), "exactly one of"),
        (INVENTORY | {"metadata": {"name": "a", "annotations": {"run": 1}}}, "metadata.annotations.run"),
        (INVENTORY, "(document 1) declares this resource too"),
    ],
)
def test_a_refusal_names_the_file_the_document_and_the_field(tmp_path, document, complaint):
    result = run_diff(tmp_path, [INVENTORY, document], [], "-ojson")
    refusal = result.json["refusals"][0]
    assert (result.status, len(result.json["changes"])) == (1, 1)
    assert (refusal["resource"]["file"], refusal["resource"]["document"]) == (str(tmp_path / "new.yaml"), 2)
    assert complaint in refusal["message"]


def test_a_rejected_token_is_one_error_and_is_not_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("AWX_TOKEN", "expired-token")
    status, text = run_diff(tmp_path, [INVENTORY], [])
    assert (status, text) == (1, "belfry: AWX rejected the login in the environment (401). Put a valid token in it.\n")


def test_users_text_stays_text_in_a_terminal_and_in_markdown(tmp_path):
    hostile = "x\n```\n@everyone <img src=x> \x1b[2J\u202e ````"
    documents = [resource("AnsibleInventory", "a", name=hostile, organization="Default", variables={hostile: hostile})]
    text = run_diff(tmp_path, documents, []).text
    assert (len(text.splitlines()), text.replace("\n", "").isprintable()) == (5, True)
    markdown = run_diff(tmp_path, documents, [], "-omarkdown").text
    outside = re.sub(r"(?ms)^(`{3,})\w+\n.*?^\1`*$", "", markdown)
    assert " ".join(outside.split()) == "### What this would do in AWX **Resources: 1. 1 to create.** #### Changes"


def test_markdown_fits_a_comment_and_keeps_the_refusals(tmp_path):
    hosts = [{"name": f"{number}-{'x' * 400}"} for number in range(200)]
    documents = [resource("AnsibleInventory", "a", organization="Default", hosts=hosts), resource("AnsibleJob", "a")]
    markdown = run_diff(tmp_path, documents, [], "-omarkdown").text
    assert (len(markdown) < 65_536, "more lines" in markdown, "exactly one of" in markdown) == (True, True, True)


def test_progress_shows_only_on_a_terminal(tmp_path, monkeypatch, capsys):
    (tmp_path / "new.yaml").write_text(yaml.safe_dump(INVENTORY))
    main(["diff", str(tmp_path / "new.yaml")])
    assert not capsys.readouterr().err
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["diff", str(tmp_path / "new.yaml")])
    assert "Comparing with AWX: 50%" in capsys.readouterr().err


def test_the_clusters_other_resources_stay_unless_they_are_pruned(tmp_path, cluster, name):
    cluster.declare("AnsibleInventory", name, organization="Default", deletion_policy="Delete")
    with served(cluster.kube, tmp_path / "kubeconfig"):
        kept, pruned = (run_diff(tmp_path, [INVENTORY], None, *flags).text for flags in ([], ["--prune"]))
    assert ("NotPruned" in kept, "to delete" in kept) == (True, False)
    assert f'- delete inventory "{name}"  [AnsibleInventory team/{name}]' in pruned


def test_a_rename_that_breaks_a_resource_outside_the_input_is_refused(tmp_path, cluster, template, name):
    cluster.declare("AnsibleInventory", "new", organization="Default")
    template(inventory="new")
    with served(cluster.kube, tmp_path / "kubeconfig"):
        status, text = run_diff(tmp_path, [resource("AnsibleInventory", "new", name="other")])
    assert (status, f"! JobTemplate team/{name}: InventoryNotFound" in text) == (1, True)


def test_a_cluster_that_hides_its_secrets_and_other_kinds_is_base_enough(tmp_path, cluster, name):
    cluster.secret("login", password="hunter2")
    user = resource("AnsibleUser", name, password_from={"name": "login", "key": "password"})
    cluster.declare("AnsibleUser", name, **user["spec"])
    cluster.kube.refusals |= dict.fromkeys(("/secrets/", "/ansibleaccess"), KubeError(403, "forbidden"))
    with served(cluster.kube, tmp_path / "kubeconfig"):
        status, text = run_diff(tmp_path, [user])
    assert (status, "ValuesNotSeen" in text, "NoBase" in text) == (3, True, False)
