"""`run` and `logs`."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml
from belfry.cli.cluster.pod_log import PodLog
from belfry.cli.cluster.variables import extra_vars
from belfry.kube.connect import connect
from belfry.problems import PermanentError

HELLO = "Demo Job Template"


def interrupt():
    raise KeyboardInterrupt


def test_run_prints_the_output_once_and_exits_with_the_result(belfry):
    good = belfry("run", HELLO, "-e", "greeting=good day")
    assert (good.code, good.out.count('"msg": "good day"')) == (0, 1)
    bad = belfry("run", "Demo Fail", "--name", "bad")
    assert (bad.code, bad.out.count("fatal: [localhost]")) == (1, 1)
    assert "ansiblejob/bad: JobFailed" in bad.err
    assert "Failed hosts: localhost" in bad.err


def test_a_refused_run_says_why(belfry):
    result = belfry("run", "Demo No Prompts", "--check")
    assert result.code == 1
    assert "FieldNotPrompted" in result.err
    assert not belfry.world.launches()


def test_dry_run_prints_a_manifest_without_a_cluster(belfry, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", "/missing")
    flags = ["-l", "a", "-l", "b", "-CD", "-vv", "-i", "7", "--forks=0", "--vars-from", "secret/db", "-e", "x=no"]
    manifest = yaml.safe_load(belfry("-n", "shop", "run", "Größe & mehr", *flags, "--dry-run").out)
    assert manifest["metadata"]["name"].startswith("gr-e-mehr-")
    assert manifest["metadata"]["namespace"] == "shop"
    assert manifest["spec"] == {
        **{"connection_secret": "awx-access", "job_template_name": "Größe & mehr", "inventory": 7, "limit": "a,b"},
        **{"job_type": "check", "diff_mode": True, "verbosity": 2, "forks": 0, "extra_vars": {"x": "no"}},
        "extra_vars_from": [{"secret_ref": {"name": "db"}}],
    }


@pytest.mark.parametrize("flag", ["--limit", "--tags", "--inventory", "-n", "--context"])
@pytest.mark.parametrize("value", ["", " ,"])
def test_an_unset_shell_variable_does_not_widen_a_job(belfry, flag, value):
    with pytest.raises(SystemExit, match="2"):
        belfry("run", HELLO, flag, value)


def test_a_workflow_is_not_run_for_real_when_a_check_was_asked_for(belfry):
    assert "takes no --check" in belfry("run", "Demo Workflow", "--workflow", "--check").err
    assert not belfry.stored("AnsibleWorkflow")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["a=1 b='x y'", "a=2"], {"a": "2", "b": "x y"}),
        (["text=hello world"], {"text": "hello world"}),
        ([r"path=C:\tmp", "url=http://x/?a=b", "none="], {"path": r"C:\tmp", "url": "http://x/?a=b", "none": ""}),
        (['{"a": [1, true]}', "b: c=d"], {"a": [1, True], "b": "c=d"}),
        (['{"a": 1.0, "b": null}'], json.dumps({"a": 1.0, "b": None})),
    ],
)
def test_variables_are_read_as_people_type_them(arguments, expected):
    assert extra_vars(arguments) == expected


def test_a_file_of_variables_may_come_from_windows_and_its_name_needs_the_at(tmp_path):
    (tmp_path / "site.yaml").write_bytes(b"\xef\xbb\xbfa: 1\r\n")
    assert extra_vars([f"@{tmp_path}/site.yaml"]) == {"a": 1}
    with pytest.raises(PermanentError, match="@FILE"):
        extra_vars(["site.yaml"])


def test_a_lost_reply_makes_no_second_run(belfry, monkeypatch):
    api = belfry.world.api
    api.refuse("POST", "ansiblejobs$", 504, "timed out", after_acting=True)
    monkeypatch.setattr("belfry.kube.client.pause_after", lambda *_: api.refusals.clear() or 0)
    assert belfry("run", HELLO, "--no-wait").code == 0
    assert (len(belfry.stored("AnsibleJob")), [method for method, _ in api.calls].count("POST")) == (1, 2)


def test_an_earlier_run_of_that_name_is_not_taken_for_this_one(belfry):
    belfry("run", HELLO, "--name=once", "--no-wait")
    assert "exists already" in belfry("run", HELLO, "--name=once").err


def test_ctrl_c_leaves_the_run_and_says_how_to_cancel_it(belfry):
    belfry.meanwhile = interrupt
    result = belfry("run", HELLO, "--name=long", "-n", "team")
    assert result.code == 130
    assert "belfry cancel long -n team" in result.err
    assert "cancel" not in belfry.stored("AnsibleJob")[0]["spec"]


def test_output_stays_text(belfry):
    belfry("run", HELLO, "--name=hello")
    belfry.logs["hello-pod"] += "\x1b]0;title\x07 \x9b2J\r[bold]\tend\n"
    assert belfry("logs", "hello").out.endswith("\\x1b]0;title\\x07 \\x9b2J\\r[bold]\tend\n")


def test_a_log_without_its_beginning_says_so(belfry):
    belfry("run", HELLO, "--name=hello")
    assert not belfry("logs", "hello").err
    belfry.logs["hello-pod"] = "ok: [localhost]\n"
    assert "logs hello --from-awx" in belfry("logs", "hello").err


def test_a_log_that_is_read_in_pieces_has_each_line_once(world):
    times = ["00.100", "01.200", "01.200", "01.200", "01.900", "02.000"]
    lines = [f"2020-01-01T01:00:{time}000000+01:00 line {number}\n".encode() for number, time in enumerate(times)]
    log, asked, got = PodLog(world.create(), {"metadata": {"uid": "1", "name": "pod"}}), [], []
    for reply in (lines[:2], [*lines[1:3], lines[3][:-3]], lines[1:], lines[5:]):
        log._read = lambda query, *_, reply=reply, **__: asked.append(query.get("sinceTime")) or reply
        got += log.new_lines(follow=True)
    assert got == [f"line {number}\n" for number in range(6)]
    assert asked == [None, "2020-01-01T00:00:01Z", "2020-01-01T00:00:01Z", "2020-01-01T00:00:02Z"]


def test_a_followed_line_arrives_while_the_connection_is_open_and_silence_ends_it(world):
    heard = threading.Event()

    class Kubelet(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            line = b"2020-01-01T00:00:00.000000000Z first\n"
            self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(line), line))
            heard.wait()
            self.close_connection = True

    with HTTPServer(("127.0.0.1", 0), Kubelet) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        run = world.create()
        run.kube = connect({"server": f"http://127.0.0.1:{server.server_port}"}, {})
        lines = list(PodLog(run, {"metadata": {"uid": "1", "name": "pod"}}).new_lines(follow=True, silence=2))
        heard.set()
    assert lines == ["first\n"]


@pytest.fixture
def gone(belfry):
    """A workflow that has printed a Secret's value, and whose pod has gone."""
    belfry.world.mount_secret("input", greeting="made-up-password")
    belfry("run", "Demo Workflow", "--workflow", "--name=flow", "--vars-from=secret/input")
    belfry.remove_pods()


@pytest.mark.usefixtures("gone")
def test_after_the_pod_the_output_comes_from_awx_and_is_masked(belfry):
    result = belfry("logs", "workflow/flow")
    assert (result.code, result.out.count("PLAY RECAP")) == (0, 2)
    assert '"msg": "********"' in result.out
    assert "made-up-password" not in result.out


@pytest.mark.usefixtures("gone")
@pytest.mark.parametrize("is_deleted", [False, True])
def test_output_that_cannot_be_masked_is_printed_only_on_request(belfry, is_deleted):
    path = "/api/v1/namespaces/team/secrets/input"
    belfry.world.kube.patch(
        path, {"data": {"greeting": "bmV3"}, "metadata": {"managedFields": [{"time": "2999-01-01T00:00:00Z"}]}}
    )
    if is_deleted:
        del belfry.world.api.store.objects[path]
    result = belfry("logs", "flow")
    assert (result.code, result.out) == (1, "")
    assert "made-up-password" in belfry("logs", "flow", "--unmasked").out


@pytest.mark.usefixtures("gone")
def test_without_the_connection_secret_logs_names_the_right_that_it_takes(belfry):
    belfry.world.api.refuse("GET", "secrets/awx", 403, "forbidden")
    assert 'the right to get Secret "awx-access"' in belfry("logs", "flow").err
