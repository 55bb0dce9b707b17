"""`belfry diff` shows no change for a resource that only gets another name or namespace."""

import pytest

from tests.support.diffs import edited, log_in_to_read, resource, run_diff, secret

SOURCE = {"name": "login", "key": "password"}
KINDS = {
    "AnsibleInventory": {"organization": "Default", "hosts": [{"name": "web1"}]},
    "AnsibleCredential": {"organization": "Default", "credential_type": "Machine", "inputs_from": {"password": SOURCE}},
    "AnsibleUser": {"password_from": SOURCE},
}


def placed(document, title, namespace):
    return document | {"metadata": {"name": title, "namespace": namespace}}


@pytest.fixture
def applied(awx, cluster, name, tmp_path, monkeypatch):
    def apply(kind):
        named = {"username" if kind == "AnsibleUser" else "name": name}
        document = resource(kind, "old", deletion_policy="Delete", **KINDS[kind], **named)
        cluster.secret("login", password="Unguessable-1")
        assert cluster.declare(kind, "old", **document["spec"]).ready
        log_in_to_read(awx, tmp_path, monkeypatch)
        return document

    return apply


@pytest.mark.parametrize("namespace", ["team", "other"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_new_resource_name_is_no_change(applied, tmp_path, kind, namespace):
    old, login = applied(kind), secret("login", password="Unguessable-1")
    after = [placed(old, "new", namespace), placed(login, "login", namespace)]
    result = run_diff(tmp_path, after, [old, login, *([after[1]] if namespace == "other" else [])])
    assert (result.status, "stays in AWX" in result.text, "SecretsNotSent" in result.text) == (0, False, False), (
        result.text
    )


def test_a_new_name_for_both_is_a_rename(applied, name, tmp_path):
    old = applied("AnsibleInventory")
    new = placed(edited(old, name=f"{name}-2", previous_names=[name]), "new", "team")
    result = run_diff(tmp_path, [new], [old], "--output=json")
    assert [each["action"] for each in result.json["changes"]] == ["rename"]
    assert "stays in AWX" not in result.text
