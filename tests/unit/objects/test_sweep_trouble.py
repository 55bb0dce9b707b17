"""One fault stays one fault: an endpoint, a namespace, a spec or a slow check holds up no other resource."""

import time
from types import SimpleNamespace

import pytest
from belfry.api import yaml_text
from belfry.awx.transport import Transport
from belfry.kube.client import KubeError
from belfry.objects import shared_folder
from belfry.objects.reading import outages
from belfry.problems import TransientError
from belfry.sweep import bulk_reader, checks, objects_client, objects_pass
from belfry.sweep import objects as sweep_module

from tests.support.metrics import exposition

SURVEY = [{"variable": "a"}]
FORBIDDEN = KubeError(403, "forbidden here")


class Clock:
    """The sweep's time. It passes when a test says so, and for a request by what `delays` has for its path."""

    def __init__(self):
        self.ahead = 0.0
        self.delays = {}
        self.slow_requests = 0

    def spend_on(self, path):
        if seconds := sum(seconds for part, seconds in self.delays.items() if part in path):
            self.ahead += seconds
            self.slow_requests += 1


@pytest.fixture
def clock(monkeypatch, simulator, no_pauses):
    made, send = Clock(), Transport.send
    shifted = SimpleNamespace(time=lambda: time.time() + made.ahead, monotonic=lambda: made.ahead)
    for module in (
        checks,
        objects_client,
        objects_pass,
        shared_folder,
        "belfry.objects.reporting.status",
        "belfry.objects.steps",
    ):
        monkeypatch.setattr(f"{getattr(module, '__name__', module)}.time", shifted)
    # This one compares the time with that of files.
    monkeypatch.setattr(outages, "time", SimpleNamespace(time=time.time, monotonic=shifted.monotonic))

    def slowly(self, method, path, *arguments):
        made.spend_on(path)
        return send(self, method, path, *arguments)

    monkeypatch.setattr(Transport, "send", slowly)
    return made


@pytest.fixture
def hang(simulator, clock):
    """Requests for such a path take 30 s, and end in a proxy's 504."""

    def start(path):
        clock.delays[path] = 30
        simulator.add_fault(action="status", status=504, html=True, path=path)

    return start


def metric(sample):
    lines = exposition().splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"{sample} "))


def test_failing_endpoint_touches_only_the_resources_that_need_it(cluster, simulator, awx, template, no_pauses):
    team, made = cluster.declare("AnsibleTeam", "team"), template(limit="web")
    simulator.add_fault(action="status", status=500, path="/teams/")
    cluster.sweep()
    assert team.ready
    awx.patch(made.url, {"limit": "all"})
    cluster.sweep()
    assert (team.reason, made.ready, awx.get(made.url)["limit"]) == ("AwxUnavailable", True, "web")
    assert "GET teams/" in team.message
    simulator.clear_faults()
    cluster.sweep()
    assert team.ready


def test_endpoint_that_fails_now_and_then_changes_no_status(cluster, simulator, no_pauses):
    team = cluster.declare("AnsibleTeam", "team")
    for _ in range(3):
        simulator.add_fault(action="status", status=500, path="/teams/")
        cluster.sweep()
        simulator.clear_faults()
        cluster.sweep()
    assert team.events("AwxUnavailable") == []


@pytest.mark.parametrize("path", ["/me/", "/activity_stream/"])
def test_endpoint_that_no_resource_needs_touches_none(cluster, simulator, awx, template, no_pauses, path):
    made = template(instance_groups=["default"])
    cluster.sweep()
    simulator.add_fault(action="status", status=500, path=path)
    groups = made.url + "instance_groups/"
    awx.post(groups, {"id": awx.items(groups)[0]["id"], "disassociate": True})
    cluster.sweep()
    cluster.sweep()
    assert (made.ready, len(awx.items(groups))) == (True, 1)


def test_endpoint_that_hangs_costs_a_sweep_one_timeout(cluster, template, clock, hang):
    needing = [template(f"t{number}", questions=SURVEY) for number in range(4)]
    other = template("other")
    hang("/survey_spec/")
    cluster.sweep()
    before = clock.slow_requests
    cluster.sweep()
    assert clock.slow_requests - before == 1
    assert ({each.reason for each in needing}, other.ready) == ({"AwxUnavailable"}, True)


def test_objects_that_hang_do_not_take_their_siblings_along(cluster, template, hang):
    made = [template(f"t{number}", questions=SURVEY) for number in range(4)]
    for each in made[:2]:
        hang(f"/{each.url}survey_spec/")
    for _ in range(4):
        cluster.sweep()
    assert [bool(each.events("AwxUnavailable")) for each in made] == [True, True, False, False]


def test_reconciles_do_not_each_wait_for_an_endpoint_that_hangs(cluster, simulator, template, clock, hang):
    hang("/teams/")
    teams = [cluster.declare("AnsibleTeam", f"team{number}") for number in range(5)]
    assert (clock.slow_requests, any(team.ready for team in teams), template().ready) == (2, False, True)
    simulator.clear_faults()
    clock.delays.clear()
    cluster.sweep()
    assert all(team.ready for team in teams)


def test_request_that_times_out_is_not_repeated(cluster, simulator, no_pauses):
    simulator.add_fault(action="hang", path="/teams/")
    assert cluster.declare("AnsibleTeam", "team", request_timeout=1).reason == "AwxUnreachable"
    assert len([request for request in simulator.requests() if "/teams/" in str(request)]) == 1
    simulator.clear_faults()


@pytest.mark.parametrize(
    ("part", "error"),
    [
        ("/namespaces/other/", FORBIDDEN),
        ("/other/jobtemplates", TransientError("ClusterUnavailable", "forbidden here")),
    ],
)
def test_unreadable_namespace_does_not_stop_the_sweep_of_others(cluster, awx, template, part, error):
    made = template(limit="web")
    awx.patch(made.url, {"limit": "all"})
    cluster.kube.refusals[part] = error
    assert "The objects in namespace other were not swept: forbidden here" in cluster.sweep()
    assert (made.ready, awx.get(made.url)["limit"], metric("belfry_unreadable_namespaces")) == (True, "web", 1)


def test_status_that_cannot_be_written_holds_up_no_other_resource(cluster, awx, template, no_pauses):
    stuck, other = template("stuck", limit="web"), template("free", limit="web")
    cluster.kube.refusals[stuck.path] = TransientError("ClusterUnavailable", "The webhook is down.")
    for each in (stuck, other):
        awx.patch(each.url, {"limit": "all"})
    cluster.sweep()
    cluster.sweep()
    assert (other.ready, awx.get(other.url)["limit"]) == (True, "web")


def test_refused_variables_are_not_parsed_again_until_the_spec_changes(cluster, template, monkeypatch):
    made, parsed, parse = template(extra_vars="a: [1"), [], yaml_text.parse_yaml
    monkeypatch.setattr(
        yaml_text, "parse_yaml", lambda text, *rest, **more: parsed.append(text) or parse(text, *rest, **more)
    )
    cluster.sweep()
    cluster.sweep()
    assert (made.reason, parsed) == ("InvalidSpec", [])
    made.edit(extra_vars="a: [1]")
    assert made.ready


@pytest.fixture
def large(cluster, clock, monkeypatch):
    """An inventory whose hosts take five requests of 15 s to read."""
    for module in ("belfry.awx.client", "belfry.sweep.bulk_reader"):
        monkeypatch.setattr(f"{module}.PAGE_SIZE", 4)
    monkeypatch.setattr(bulk_reader, "MAX_SHARED_ROWS", 4)
    made = cluster.declare("AnsibleInventory", "large", hosts=[{"name": f"h{number}"} for number in range(20)])
    cluster.sweep()
    clock.delays |= {f"/hosts/?page_size=4&inventory{how}={made.id}": 15 for how in ("", "__in")}
    return made


def test_drift_is_repaired_where_one_check_outlasts_the_sweep(cluster, awx, large):
    awx.delete(f"hosts/{awx.named('hosts/', 'h19')['id']}/")
    assert any("too slow for the sweep" in line for line in cluster.sweep())
    assert (large.ready, bool(awx.named("hosts/", "h19"))) == (True, True)


def test_slow_check_costs_later_sweeps_nothing_and_is_repeated_now_and_then(cluster, awx, large, clock):
    small = cluster.declare("AnsibleInventory", "small", hosts=[{"name": "only"}])
    cluster.sweep()
    for host in ("h19", "only"):
        awx.delete(f"hosts/{awx.named('hosts/', host)['id']}/")
    before = clock.ahead
    cluster.sweep()
    assert (clock.ahead, len(small.events("DriftRepaired"))) == (before, 1)
    clock.ahead += 300
    cluster.sweep()
    assert awx.named("hosts/", "h19")


def test_check_that_has_become_quick_returns_to_the_sweep(cluster, large, clock):
    cluster.sweep()
    clock.delays.clear()
    clock.ahead += 300
    cluster.sweep()
    runs = cluster.runs
    clock.ahead += 300
    assert (cluster.sweep(), cluster.runs) == ([], runs)


def test_sweeps_that_are_cut_short_reach_every_resource_in_turn(cluster, awx, template, monkeypatch):
    made = [template(f"t{number}", limit="web") for number in range(6)]
    patch = cluster.kube.patch

    def two_nudges_a_sweep(passes, _done):
        (only,) = passes.values()

        def counting(*arguments):
            if only.visited == 1:
                only.abandon()
            return patch(*arguments)

        with monkeypatch.context() as meanwhile:
            meanwhile.setattr(cluster.kube, "patch", counting)
            only.run()

    monkeypatch.setattr(sweep_module, "_run_side_by_side", two_nudges_a_sweep)
    for _ in range(3):
        for each in made:
            awx.patch(each.url, {"limit": "all"})
        cluster.sweep()
    assert [len(each.events("DriftRepaired")) for each in made] == [1] * 6


def test_overdue_check_is_said_once_and_counted_until_it_is_done(cluster, template, large, clock):
    other, overdue = template(), 'belfry_objects_check_overdue{kind="AnsibleInventory"}'
    # No reconcile gets its turn.
    sweep_module.sweep_objects(cluster.kube)
    assert (large.reason, metric(overdue)) == ("InSync", 0)
    clock.ahead += 1000
    sweep_module.sweep_objects(cluster.kube)
    assert (large.ready, large.reason, other.reason, metric(overdue)) == (True, "CheckOverdue", "InSync", 1)
    version = large.document["metadata"]["resourceVersion"]
    clock.ahead += 1000
    sweep_module.sweep_objects(cluster.kube)
    assert (large.document["metadata"]["resourceVersion"], len(large.events("CheckOverdue"))) == (version, 1)
    cluster.reconcile()
    cluster.sweep()
    assert (large.reason, metric(overdue)) == ("InSync", 0)
