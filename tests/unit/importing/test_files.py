"""How variable files are found, read and added up, and what is said when they cannot be."""

import json
import random
from pathlib import Path

import pytest
import yaml

from tests.support.moving_in import encrypted

TEAM = "aap_teams:\n  - name: Büro\n    organization: Shop\n    description: |\n      one\n      two\n"


def team(name, variable="aap_teams", **more):
    return json.dumps({variable: [{"name": name, "organization": "Shop", **more}]})


@pytest.mark.parametrize(
    "saved",
    [
        TEAM.replace("\n", "\r\n").encode(),
        TEAM.replace("\n", "\r").encode(),
        TEAM.encode("utf-8-sig"),
        TEAM.encode("utf-16"),
        f"---\n# nothing\n---\n{TEAM}...\n---\n".encode(),
        json.dumps(yaml.safe_load(TEAM), indent="\t").encode("utf-8-sig"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_manifests(imported, saved):
    assert imported({"a.yml": saved, "empty.yml": b""}).specs == imported(TEAM).specs


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("aap_teams:\n  - name: a\n   organization: b\n", "in/a.yml:3: This is not valid YAML"),
        ("aap_teams:\n  - name: a\n    description: '{{ who }}'\n", "in/a.yml:3: The variable 'who' is undefined"),
        ("aap_teams:\n  - name: '{{ a b }}'\n", "in/a.yml:2: This is not valid Jinja"),
        ("aap_teams:\n  - name: '{{ 1 | nope }}'\n", "in/a.yml:2: Ansible lacks a plugin"),
        ("x: '{{ x }}'\naap_teams:\n  - name: '{{ x }}'\n", "in/a.yml:3: A variable here is defined by itself"),
        ("aap_teams:\n  name: a\n", "in/a.yml:1: aap_teams must be a list"),
        ("\naap_teams: [a]\n", "in/a.yml:1: Each entry of aap_teams must be a map"),
        (b"a: 1\nb: B\xfcro\n", "in/a.yml:2: This is not UTF-8"),
        ("a: " + "[" * 150 + "]" * 150, "nested too deeply"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "With its aliases"),
        ("other: 1\n", "The files declare no objects"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_is_named_and_nothing_is_written(imported, text, words):
    result = imported(text, "--output=out", "--secrets-to=secrets.yaml", "--skip-unsupported")
    assert result.status == 1
    assert words in result.report
    assert [each.name for each in Path().iterdir()] == ["in"]


def test_a_wrong_vault_password_names_the_value(imported):
    Path("password").write_text("wrong")
    value = encrypted("x").replace("\n", "\n  ")
    result = imported(
        f"a: 1\nkey: !vault |\n  {value}\naap_teams: [name: '{{{{ key }}}}']", "--vault-password-file=password"
    )
    assert (result.status, "in/a.yml:2: The vault password does not open this" in result.report) == (1, True)


def test_a_lookup_runs_only_if_allowed_even_behind_another_variable(imported):
    text = """
        inner: "{{ lookup('pipe', 'touch ran; echo Ops') }}"
        aap_teams: [{name: "{{ inner }}", organization: Shop}]
    """
    assert "in/a.yml:2: This uses a lookup" in imported(text).report
    assert not Path("ran").exists()
    assert imported(text, "--allow-lookups").spec["name"] == "Ops"


def test_a_failed_write_leaves_no_folder_and_no_secrets(imported, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    assert imported(TEAM, "--output=out", "--secrets-to=secrets.yaml").status == 1
    assert [each.name for each in Path().iterdir()] == ["in"]


def test_the_files_of_a_tree_and_lists_with_a_suffix_add_up(imported):
    files = {"one.d/a.yml": team("A"), "two.d/b.yml": team("B", "tower_teams"), "c.json": team("C", "aap_teams_prod")}
    assert list(imported(files).specs) == ["team/shop.a", "team/shop.b", "team/shop.c"]
    assert len(imported({}, "-e", "dispatch_include_wildcard_vars=false").specs) == 2


def test_the_name_that_awx_export_uses_wins(imported):
    result = imported({"a.yml": team("A"), "b.yml": team("B", "teams"), "c.yml": "users: [ann, bob]"})
    assert result.spec["name"] == "B"
    assert "in/a.yml:1: aap_teams is not used" in result.report


def test_a_groups_variables_replace_those_of_all_and_two_environments_are_not_mixed(imported):
    files = {f"group_vars/{group}/teams": team(group) for group in ("all", "dev", "prod")}
    assert "has another value at in/group_vars/dev/teams:1" in imported(files).report
    assert imported({}, paths=("in/group_vars/all", "in/group_vars/dev")).spec["name"] == "dev"


def test_a_later_entry_for_an_object_wins_unless_it_is_another_environments(imported):
    files = {"dev/a.yml": team("A", description="dev"), "prod/a.yml": team("A", description="prod")}
    assert 'The description of team "A" has another value' in imported(files).report
    assert imported({}, paths=("in/prod", "in/dev")).spec["description"] == "dev"


def test_jinja_is_ansibles_and_extra_vars_win(imported):
    text = """
        home: Blog
        names: [a, b]
        aap_teams: >-
          [{% for name in names %}{"name": "{{ name | upper }}", "organization": "{{ home }}",
          "description": "{{ missing | default(omit) }}"},{% endfor %}]
    """
    assert imported(text, "-e", "home=Shop").specs == {
        f"team/shop.{name}": {"name": name.upper(), "organization": "Shop"} for name in "ab"
    }


@pytest.mark.parametrize("seed", range(5))
def test_how_entries_are_spread_over_files_does_not_matter(imported, seed):
    entries = [("aap_teams", {"name": f"T{n}", "organization": f"O{n % 2}"}) for n in range(4)]
    entries += [("controller_projects", {"name": f"P{n}", "organization": f"O{n}"}) for n in range(2)]
    entries += [("controller_templates", {"name": f"J{n}", "project": f"P{n % 2}", "playbook": "a"}) for n in range(4)]

    def text():
        return imported({f"{n}.yml": json.dumps({name: [entry]}) for n, (name, entry) in enumerate(entries)}).specs

    expected = text()
    random.Random(seed).shuffle(entries)
    assert text() == expected
