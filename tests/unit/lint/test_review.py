"""The GitHub action and the GitLab job, against a mock of each service and the AWX simulator."""

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.support.diffs import edited, resource
from tests.support.forge_mock import OTHER_USER, TOKEN, forge_mock
from tests.support.review_jobs import ACTION, PullRequest
from tests.support.simulators import private_simulator

INVENTORY = resource("AnsibleInventory", "web", organization="Default", variables={"tier": "gold"})
ODD = "x\n```\n/close\n@everyone <b>$(echo ran)</b>\n::notice::hello"


@pytest.fixture(scope="module")
def login(tmp_path_factory):
    with private_simulator("127.0.0.1", tmp_path_factory.mktemp("awx")) as awx:
        awx.post("inventories/", {"name": "web", "organization": 1, "variables": "tier: gold\ndsn: only-in-awx"})
        yield awx.host, awx.post("tokens/", {"scope": "read"})["token"]


@pytest.fixture(params=["github", "gitlab"])
def pull_request(request, tmp_path):
    folder = tmp_path / "repository"
    (folder / "awx").mkdir(parents=True)
    (folder / "awx/web.yaml").write_text(yaml.safe_dump(INVENTORY))
    with forge_mock(is_github=request.param == "github") as forge:
        yield PullRequest(folder, tmp_path, forge)


def push(pull_request, login, document):
    (pull_request.folder / "awx/web.yaml").write_text(yaml.safe_dump(document))
    return pull_request.run_job(["awx"], *login)


def assert_stays_text(body, log):
    tokens = MarkdownIt().parse(body)
    assert any("@everyone" in each.content for each in tokens if each.type == "fence")
    assert not any("@everyone" in each.content for each in tokens if each.type != "fence")
    assert not any(line.lstrip().startswith(("/", "::notice")) for line in (body + log).splitlines())


def test_one_comment_follows_the_pushes_and_shows_only_what_git_has(pull_request, login):
    forge = pull_request.forge
    job = push(pull_request, login, edited(INVENTORY, description=ODD))
    assert job.returncode == 0, job
    (own,) = forge.comments
    assert "1 to change" in own["body"]
    assert "dsn: (differs)" in own["body"]
    assert_stays_text(own["body"], job.stdout)
    summary = pull_request.summary.read_text() if forge.is_github else ""
    assert not [text for text in ("only-in-awx", login[1], TOKEN) if text in f"{own}{job}{summary}"]

    # Whichever way they are listed, a full page of others' copies comes before it.
    copied = own["body"]
    others = [forge.add(copied, OTHER_USER) for _ in range(200)]
    forge.comments.insert(100, forge.comments.pop(0))
    job = push(pull_request, login, edited(INVENTORY, **{ODD: 1}))
    assert job.returncode == 1
    assert "awx/web.yaml:" in own["body"]
    assert "to change" not in own["body"]
    assert_stays_text(own["body"], job.stdout)
    assert ("::error file=awx/web.yaml," in job.stdout) is forge.is_github

    assert push(pull_request, (login[0], "expired"), INVENTORY).returncode == 1
    assert "AWX rejected the login" in own["body"]
    assert (len(forge.comments), len(forge.writes), {each["body"] for each in others}) == (201, 3, {copied})


def test_a_folder_may_come_or_go_but_a_misspelt_one_fails(pull_request, login):
    (pull_request.folder / "awx").rename(pull_request.folder / "new")
    assert pull_request.run_job(["awx", "new"], *login).returncode == 0
    assert pull_request.run_job(["nwe"], *login).returncode == 1
    moved, misspelt = (each["body"] for each in pull_request.forge.comments)
    assert ("Resources: 1." in moved, "nwe is in neither commit" in misspelt) == (True, True)


def test_a_link_out_of_the_repository_is_not_read(pull_request):
    outside = pull_request.scratch / "outside.yaml"
    outside.write_text(yaml.safe_dump(edited(INVENTORY, not_in_git=1)))
    (pull_request.folder / "awx/link.yaml").symlink_to(outside)
    job = pull_request.run_job(["awx"])
    (comment,) = pull_request.forge.comments
    assert (job.returncode, "is a link" in comment["body"], "not_in_git" in f"{comment}{job}") == (1, True, False)


def test_a_fork_is_only_linted_and_a_token_that_may_not_write_is_named(pull_request, login):
    pull_request.forge.may_write, pull_request.is_from_fork = False, True
    assert pull_request.run_job(["awx"], login[0]).returncode == 0
    pull_request.is_from_fork = False
    job = pull_request.run_job(["awx"])
    assert (job.returncode, "_TOKEN needs" in job.stderr) == (1, True)


def test_the_action_puts_no_expression_into_a_script():
    assert not [step for step in ACTION["runs"]["steps"] if "${{" in step.get("run", "")]
