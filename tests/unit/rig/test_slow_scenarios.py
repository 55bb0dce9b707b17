import subprocess

import pytest

from tests.rig.paths import REPOSITORY
from tests.rig.scenarios import every_scenario
from tests.rig.slow_scenarios import LAST_COMMITS, SLOW, recent_files, touched_by


def git(folder, *arguments):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    done = subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True)
    return done.stdout.strip()


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Commit n adds the file named n."""
    folder = tmp_path_factory.mktemp("history")
    git(folder, "init")
    for number in range(LAST_COMMITS + 3):
        (folder / str(number)).write_text(str(number))
        git(folder, "add", ".")
        git(folder, "commit", "--message=Add a file")
    return folder


def test_every_listed_scenario_and_path_exists():
    assert SLOW.keys() <= set(every_scenario())
    assert [path for paths in SLOW.values() for path in paths if not (REPOSITORY / path).exists()] == []


@pytest.mark.parametrize(
    ("file", "scenarios"),
    [
        ("molecule/flux/tests/test_flux.py", ["flux"]),
        ("charts/belfry-resource-operator/values.yaml", ["install"]),
        ("config/crd/bases/tower.ansible.com_ansiblejobs.yaml", ["from_release", "olm", "upgrade"]),
        ("molecule/default/tests/test_launching.py", []),
    ],
)
def test_a_file_calls_for_the_scenarios_that_cover_it(file, scenarios):
    assert touched_by([file]) == scenarios


def test_the_commits_after_the_base_count(history):
    assert recent_files(git(history, "rev-parse", "HEAD~2"), history) == [str(LAST_COMMITS + 2), str(LAST_COMMITS + 1)]


@pytest.mark.parametrize("base", ["", "0" * 40, "--all"])
def test_without_a_known_base_the_last_commits_count(history, base):
    assert sorted(map(int, recent_files(base, history))) == list(range(3, LAST_COMMITS + 3))
