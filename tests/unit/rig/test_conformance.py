"""`make conformance` without its cluster: what it makes in AWX, and that it leaves nothing, however it ends."""

import os
import signal

import pytest

from tests.conformance import __main__ as command
from tests.conformance.playbook_server import PLAYBOOKS, served_playbooks
from tests.conformance.promises import PROMISES
from tests.rig.paths import REPOSITORY
from tests.rig.shell import run
from tests.simulator import SERVERS, Simulator
from tests.support.awx import Awx
from tests.support.runs import make_workflow
from tests.support.simulated_records import records, writes_outside_conformance
from tests.support.waiting import eventually

RESULTS = '<testsuite><testcase name="{}"/><testcase name="{}"><failure/></testcase></testsuite>'


@pytest.fixture
def server():
    return "awx"


@pytest.fixture
def simulator(server, monkeypatch):
    login = {"AWX_USERNAME": "admin", "AWX_PASSWORD": "password", "PATH": os.environ["PATH"]}
    handlers = {each: signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    with Simulator(speed=50, **SERVERS[server]) as running:
        monkeypatch.setattr(os, "environ", login | {"AWX_HOST": running.url})
        monkeypatch.setattr("tests.conformance.organization.POLL_SECONDS", 0.02)
        monkeypatch.setattr("tests.conformance.demo.POLL_SECONDS", 0.02)
        yield running
    for each, handler in handlers.items():
        signal.signal(each, handler)


@pytest.fixture
def logins(monkeypatch):
    """What the operator would have been given."""
    given = []
    monkeypatch.setattr(command.own_operator, "deploy", lambda rig, login, undo: given.append(login))
    return given


@pytest.mark.parametrize("server", ["awx", "ascender", "later-awx", "2.6"])
def test_an_interrupted_check_removes_all_it_made_and_touches_nothing_else(simulator, logins, monkeypatch):
    def interrupted(promises, junit):
        [awx] = logins
        assert [row["name"] for row in awx.items("organizations/")] == [awx.organization]
        assert awx.request("PATCH", "job_templates/7/", {"name": "Taken"}).status_code == 403
        awx.post(awx.named("job_templates/", "Demo Sleep")["url"] + "launch/", {"extra_vars": {"seconds": 9000}})
        workflow = make_workflow(awx, "Release", {"stats": "Demo Stats"})
        gate = awx.post(workflow["url"] + "workflow_nodes/")
        awx.post(gate["url"] + "create_approval_template/", {"name": "Go ahead"})
        awx.post(workflow["url"] + "launch/")
        eventually(lambda: awx.items("workflow_approvals/"), "the approval")
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(command, "run_tests", interrupted)
    before = records(simulator)
    assert command.main([]) == 130
    assert records(simulator) == before
    assert writes_outside_conformance(simulator, before) == []


def test_playbooks_that_awx_cannot_fetch_end_it_with_advice_and_nothing_left(simulator, logins, capsys):
    os.environ["PLAYBOOKS_URL"] = "https://git.invalid/playbooks"
    before = records(simulator)
    assert command.main([]) == 2
    assert "AWX could not fetch https://git.invalid/playbooks" in capsys.readouterr().err
    assert (records(simulator), logins) == (before, [])


def test_the_table_has_each_result_and_the_servers_version(simulator, logins, monkeypatch, capsys):
    tests = [each.test for each in PROMISES if each.page == "triggers.md"]
    monkeypatch.setattr(command, "run_tests", lambda promises, junit: junit.write_text(RESULTS.format(*tests)))
    assert command.main(["--only=triggers.md"]) == 1
    *rows, _, total = capsys.readouterr().out.splitlines()[2:]
    assert [row.split("|")[1].strip() for row in rows] == ["passed", "FAILED", "not run"]
    assert total == "AWX 24.6.1: 1 passed, 1 failed, 1 not run."


def test_a_wrong_login_or_name_is_refused_before_any_write(simulator, capsys):
    Awx(simulator.url, simulator.token).post("users/", {"username": "ann", "password": "password"})
    assert command.main(["--remove=Default"]) == 2
    os.environ["AWX_USERNAME"] = "ann"
    assert command.main([]) == 2
    os.environ["AWX_PASSWORD"] = "wrong"
    assert command.main([]) == 2
    said = capsys.readouterr().err
    assert all(words in said for words in ("nothing was removed", "Only a superuser", "refuses the login"))
    assert len(simulator.requests(method="POST,PUT,PATCH,DELETE")) == 1


def test_git_can_clone_the_served_playbooks(tmp_path):
    with served_playbooks("127.0.0.1") as url:
        run("git", "clone", "--branch=main", url, tmp_path, env={"no_proxy": "*"})
    assert {file.name for file in tmp_path.iterdir()} == {".git", *(file.name for file in PLAYBOOKS.iterdir())}


def test_every_promise_is_a_test_of_a_scenario_and_names_a_page():
    for promise in PROMISES:
        assert f"def {promise.test}(" in (REPOSITORY / promise.file).read_text()
        assert (REPOSITORY / "docs" / promise.page).exists()


def test_a_cluster_that_has_belfry_already_is_only_read(simulator, tmp_path, monkeypatch, capsys):
    calls = []

    def kubectl(rig, *arguments):
        calls.append(arguments[0])
        return "ansiblejobs.tower.ansible.com"

    monkeypatch.setattr("tests.rig.rig.CACHE", tmp_path)
    for module in ("tests.rig.lifecycle", "tests.conformance.own_operator"):
        monkeypatch.setattr(f"{module}.kubectl", kubectl)
    os.environ["CLUSTER"] = "existing"
    before = records(simulator)
    assert command.main([]) == 2
    assert "already has the CRDs" in capsys.readouterr().err
    assert (calls, records(simulator)) == (["get"], before)
