"""The warm start cannot hurt. These run real ansible-runner and ansible-playbook, as the runtime starts them."""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from tests.rig.paths import REPOSITORY
from tests.support.waiting import eventually
from tests.support.warm_operator import STOCK_PATH, warm_operator

SECRET = "made-up-password-8d1c"
# A fork keeps the command line of the server.
HOW_STARTED = {"debug": {"msg": "{{ 'warm' if '__main__.py' in lookup('file', '/proc/self/cmdline') else 'cold' }}"}}


def say(expression):
    return {"debug": {"msg": f"{{{{ {expression} }}}}"}}


def said(reconcile):
    assert reconcile.succeeded, reconcile.output
    return [result["msg"] for result in reconcile.results() if "msg" in result]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture(scope="module")
def operator():
    with warm_operator() as started:
        started.warm_up(password=SECRET)
        yield started


def test_events_artifacts_and_exit_code_are_those_of_stock_ansible_runner(operator):
    tasks = [
        HOW_STARTED,
        {"debug": {"var": "item"}, "loop": ["{{ text }}", "é"]},
        {"set_fact": {"hidden": 1}, "no_log": True},
        {"command": "echo hello", "when": False},
        {"fail": {"msg": "on purpose"}},
    ]

    def outcome(start, **variables):
        run = operator.run(tasks, "same", variables, text="{{ 6 * 7 }}")
        assert run.results()[0]["msg"] == start
        events = [(each["event"], each["stdout"], each.get("event_data", {}).get("res")) for each in run.events]
        stored = [json.loads(file.read_text()) for file in (run.artifacts / "job_events").iterdir()]
        assert sorted(stored, key=lambda event: event["counter"]) == run.events
        files = sorted(re.sub(r"-[-0-9a-f]{36}", "", file.name) for file in run.artifacts.rglob("*"))
        ending = [(run.artifacts / name).read_text() for name in ("rc", "status", "stdout")]
        # ansible-runner gives the playbook a random name.
        return json.loads(
            re.sub(r"[0-9a-f]{32}|warm|cold", "", json.dumps([run.process.returncode, events, files, ending]))
        )

    warm = outcome("warm")
    assert warm[0] == 2
    assert warm == outcome("cold", PATH=STOCK_PATH)


def test_nothing_of_one_reconcile_is_visible_in_the_next(operator):
    own = [
        HOW_STARTED,
        say("lookup('config', 'DEFAULT_LOCAL_TMP')"),
        say("lookup('env', 'KUBECONFIG')"),
        say("(2 ** 62) | random"),
    ]
    keep = {"set_fact": {"kept": "{{ password }}", "cacheable": True}}
    first = operator.run([*own, keep], "first", {"ONLY_FIRST": SECRET}, password=SECRET)
    second = operator.run([*own, say("[vars | string, lookup('pipe', 'env')]")], "second")

    assert said(first)[0] == said(second)[0] == "warm"
    assert not set(said(first)[1:]) & set(said(second)[1:4])
    assert SECRET not in second.output
    assert (first.artifacts / "fact_cache/localhost").exists()
    assert not any((operator.folder / "home/tmp").iterdir())
    plays = [
        {each["uuid"] for each in run.events if each["event"] == "playbook_on_play_start"} for run in (first, second)
    ]
    assert plays[0] != plays[1]


def test_the_server_holds_nothing_of_any_reconcile(operator):
    assert said(operator.run([HOW_STARTED], "private", {"ONLY_HERE": SECRET}, password=SECRET)) == ["warm"]
    process, memory = Path(f"/proc/{operator.server()}"), b""
    try:
        with (process / "mem").open("rb") as file:
            for start, end in re.findall(r"^(\w+)-(\w+) rw", (process / "maps").read_text(), re.MULTILINE):
                file.seek(int(start, 16))
                memory += file.read(int(end, 16) - int(start, 16))
    except PermissionError:
        pytest.skip("This user may not read another process's memory.")
    assert str(operator.state).encode() in memory
    for trace in (SECRET, "Sample/team", "KUBECONFIG=/"):
        assert memory.find(trace.encode()) == -1, trace


def test_a_reconcile_with_other_settings_gets_them(operator):
    run = operator.run([HOW_STARTED, say("ansible_forks | string")], variables={"ANSIBLE_FORKS": "17"})
    assert said(run) == ["cold", "17"]


def test_killing_the_server_in_a_burst_loses_nothing(operator):
    def tasks(name):
        script = f"echo {name} >> {operator.folder}/ran; until [ -e {operator.folder}/go ]; do sleep 0.1; done"
        return [HOW_STARTED, say(f"lookup('pipe', '{script}')")]

    server = operator.server()
    running = operator.start(tasks("running"), "running")
    eventually((operator.folder / "ran").exists, "the first reconcile to be under way")
    os.kill(server, signal.SIGSTOP)
    unanswered = operator.start(tasks("unanswered"), "unanswered")
    descriptors = Path(f"/proc/{unanswered.process.pid}/fd")
    eventually(lambda: any("socket" in os.path.realpath(each) for each in descriptors.iterdir()), "it to call")
    os.kill(server, signal.SIGKILL)
    (operator.folder / "go").touch()
    burst = [running, unanswered, operator.start(tasks("late"), "late")]

    assert [each.wait() for each in burst] == [0, 0, 0]
    assert [said(each)[0] for each in burst[:2]] == ["warm", "cold"]
    assert sorted((operator.folder / "ran").read_text().split()) == ["late", "running", "unanswered"]
    assert operator.wait_for_server() != server
    assert said(operator.run([HOW_STARTED])) == ["warm"]


def waiting_for(operator, seconds):
    """Variables for a client that gives a server so long to answer."""
    front = operator.folder / "front/ansible-runner"
    front.parent.mkdir(exist_ok=True)
    front.write_text(
        f"#!{sys.executable}\nimport sys\nsys.path[0] = {str(REPOSITORY)!r}\n"
        f"from warm_start import client\nclient.ANSWER_SECONDS = {seconds}\nclient.main(warm=True, preload=[])\n"
    )
    front.chmod(0o755)
    return {"PATH": f"{front.parent}:{STOCK_PATH}"}


def test_a_server_that_does_not_answer_is_replaced_once(operator):
    server, variables = operator.server(), waiting_for(operator, 1)
    os.kill(server, signal.SIGSTOP)
    unanswered = [operator.start([HOW_STARTED], name, variables) for name in ("one", "other")]

    assert [each.wait() for each in unanswered] == [0, 0]
    assert sum("was replaced" in each.output for each in unanswered) == 1
    eventually(lambda: not is_alive(server), "the old server to end")
    operator.wait_for_server()
    assert said(operator.run([HOW_STARTED])) == ["warm"]


def test_a_server_that_is_slow_to_start_is_left_to_it():
    with warm_operator() as operator:
        (operator.folder / "slow.py").write_text(
            f"import os, time\nwhile not os.path.exists('{operator.folder}/go'):\n    time.sleep(0.05)\n"
        )
        operator.environment |= {"PYTHONPATH": str(operator.folder), "WARM_START_PRELOAD": "slow"}
        patient = operator.start([HOW_STARTED], "patient")
        server = eventually(operator.server, "the server's process")
        assert said(operator.run([HOW_STARTED], "impatient", waiting_for(operator, 1))) == ["cold"]
        (operator.folder / "go").touch()
        assert (patient.wait(), operator.wait_for_server()) == (0, server)


def test_the_first_reconcile_waits_for_the_server_that_it_starts():
    with warm_operator() as operator:
        assert said(operator.run([HOW_STARTED], variables=waiting_for(operator, 120))) == ["warm"]


def hang(operator, **variables):
    """Returns the reconcile, and a process under it that has left its session and its parent."""
    file = operator.folder / "pid"
    file.unlink(missing_ok=True)
    script = f"(setsid sleep 300 >/dev/null 2>&1 & echo $! > {file}); sleep 300"
    reconcile = operator.start([say(f"lookup('pipe', '{script}')")], "hanging", variables)
    return reconcile, int(eventually(lambda: file.exists() and file.read_text(), "the task to begin"))


@pytest.mark.parametrize("warm", ["true", "false"])
def test_a_reconcile_ends_with_its_client(operator, warm):
    reconcile, detached = hang(operator, WARM_START=warm)
    reconcile.process.kill()
    reconcile.wait()
    eventually(lambda: not is_alive(detached), "the detached process to end")
    assert (reconcile.artifacts / "status").read_text() == "canceled"


def test_a_timeout_ends_the_reconcile_and_all_under_it(operator):
    # Belfry's own client, on the server that is warm already.
    belfry = {"PATH": f"{REPOSITORY / 'bin'}:{STOCK_PATH}", "BELFRY_RECONCILE_TIMEOUT_SECONDS": "6"}
    reconcile, detached = hang(operator, **belfry)
    assert reconcile.wait() == 254
    assert "took more than 6 s" in reconcile.output
    eventually(lambda: not is_alive(detached), "the detached process to end")


def test_belfry_warm_start_false_turns_it_off():
    with warm_operator(REPOSITORY / "bin") as operator:
        assert said(operator.run([HOW_STARTED], variables={"BELFRY_WARM_START": " False"})) == ["cold"]
        assert not (operator.state / "server.lock").exists()


def test_all_that_belfry_names_is_preloaded():
    with warm_operator(REPOSITORY / "bin") as operator:
        operator.warm_up()
        assert (operator.state / "server.log").read_text() == ""


def test_expressions_that_were_compiled_ahead_give_each_reconcile_its_own_values(tmp_path):
    # Jinja works a constant out as it compiles, so this shows in which process that happened.
    where = say("'/proc/self' | realpath")
    tasks = [where, say("word | default('none') | upper"), say("'said'") | {"when": "word == 'yes'"}]
    (tmp_path / "tasks.yml").write_text(json.dumps(tasks))
    with warm_operator() as operator:
        operator.environment["WARM_START_PRELOAD"] = f"warm_start.expressions:compile_ahead:{tmp_path}/*.yml"
        server = f"/proc/{operator.warm_up()}"
        assert said(operator.run(tasks, word="yes")) == [server, "YES", "said"]
        assert said(operator.run(tasks, word="no")) == [server, "NO"]
        assert said(operator.run([say("'/proc/self/' | realpath")])) != [server]


def test_a_file_that_was_parsed_ahead_is_read_anew_once_it_has_changed(tmp_path):
    file = tmp_path / "tasks.yml"
    file.write_text(json.dumps([say("word")]))
    twice = [{"import_tasks": str(file), "vars": {"word": word}} for word in ("one", "two")]
    with warm_operator() as operator:
        operator.environment["WARM_START_PRELOAD"] = f"warm_start.parsing:parse_ahead:{file}"
        operator.warm_up()
        assert said(operator.run(twice)) == ["one", "two"]
        file.write_text(json.dumps([say("word | upper")]))
        assert said(operator.run(twice)) == ["ONE", "TWO"]


def test_actions_without_a_fork_give_the_results_that_they_give_with_one():
    process = "lookup('file', '/proc/self/stat').split()[0]"
    tasks = [
        {"set_fact": {"forked": f"{{{{ {process} }}}}"}},
        say(process) | {"register": "first"},
        say(f"[first.msg == {process}, forked == {process}]"),
        {"block": [say("word"), say("word") | {"vars": {"word": "own"}}, say("word")], "vars": {"word": "{{ text }}"}},
        say("item") | {"loop": [1, 2]},
        say("'skipped'") | {"when": False},
        say("'hidden'") | {"no_log": True},
        say("undefined_name") | {"ignore_errors": True},
        {"fail": {"msg": "on purpose"}},
    ]

    def outcome(preload):
        with warm_operator() as operator:
            operator.environment["WARM_START_PRELOAD"] = preload
            run = operator.run(tasks, text="{{ 6 * 7 }}")
            messages = [re.sub(r"/warm-\w+/", "/", str(result.get("msg"))) for result in run.results()]
            return messages[2], (messages[3:], [each["event"] for each in run.events], run.process.returncode)

    forked, unforked = outcome(""), outcome("warm_start.tasks:run_without_fork:deb*:fail")
    assert (forked[0], unforked[0]) == ("[False, False]", "[True, False]")
    assert unforked[1] == forked[1]
    assert unforked[1][0][:3] == ["{{ 6 * 7 }}", "own", "{{ 6 * 7 }}"]
