"""Where `belfry lint` says that a mistake is, in each form of output."""

import io
import json

import pytest
import yaml

from tests.support.diffs import resource, run_command

TEXT = """\
# The inventories
---
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: web
  labels: {tier: 1}
spec:
  connection_secret: awx-access
  hosts:
    - name: a
    - name: b
      varaibles: {}
---
apiVersion: v1
kind: List
items:
  - apiVersion: tower.ansible.com/v1alpha1
    metadata: {name: db}
    kind: AnsibleInventroy
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleInventory
    metadata: {name: db}
    spec:
      connection_secret: awx-access
      variables: "a: ["
---
a: 1
\tb: 2
"""
ODD = "a\n::notice::b %0A [c](1)"


@pytest.mark.parametrize("text", [TEXT, "\ufeff" + TEXT.replace("\n", "\r\n")], ids=["plain", "windows"])
def test_each_mistake_has_its_own_line(lint, text):
    found = [(each["line"], each["reason"]) for each in lint(text)]
    assert found == [
        (8, "InvalidValue"),
        (14, "UnknownField"),
        (21, "Unreadable"),
        (27, "InvalidSpec"),
        (30, "Unreadable"),
    ]


@pytest.fixture
def odd_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a, b:c.yaml").write_text(yaml.safe_dump(resource("AnsibleTeam", "ops", **{ODD: 1}), sort_keys=False))
    return "a, b:c.yaml"


def test_text_has_one_line_for_each_finding(odd_file):
    assert run_command("lint", odd_file) == (
        1,
        "a, b:c.yaml:7: UnknownField: AnsibleTeam ops: spec.a\\n::notice::b %0A [c](1) will be refused. "
        "There is no such field.\nResources: 1. Findings: 1.\n",
    )


def test_a_manifest_cannot_write_a_workflow_command(odd_file):
    command, _ = run_command("lint", "-ogithub", odd_file).text.splitlines()
    assert command.startswith("::error file=a%2C b%3Ac.yaml,line=7,title=UnknownField::AnsibleTeam ops: spec.a\\n")
    assert "%250A" in command


def test_sarif_has_the_rule_the_place_and_no_link(odd_file):
    (run,) = json.loads(run_command("lint", "-osarif", odd_file).text)["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"] == [{"id": result["ruleId"]}]
    place = {"artifactLocation": {"uri": "a%2C%20b%3Ac.yaml"}, "region": {"startLine": 7}}
    assert result["locations"] == [{"physicalLocation": place}]
    assert "\\[c\\](1)" in result["message"]["text"]


def test_an_empty_pipe_or_folder_is_an_error_but_a_file_of_other_kinds_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    (tmp_path / "kustomization.yaml").write_text("resources: []\n")
    assert [run_command("lint", path).status for path in ("-", tmp_path, tmp_path / "missing.yaml")] == [1, 1, 1]
    assert run_command("lint", tmp_path / "kustomization.yaml") == (0, "Resources: 0. Findings: 0.\n")
