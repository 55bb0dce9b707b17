"""The warm start and the turns, under the real runtime."""

import pytest

from tests.rig.deployment import DEPLOYMENT
from tests.support.runs import Runs
from tests.support.waiting import eventually

TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
# Its forks have the same command line, but only the server holds the lock.
FIND_SERVER = (
    'for p in /proc/[0-9]*; do case "$(readlink $p/fd/0)" in /tmp/warm-start-*/server.lock) '
    '[ -s $p/fd/0 ] || echo "${p#/proc/}";; esac; done'
)


def shell(kube, script):
    return kube.run("exec", DEPLOYMENT, "--", "sh", "-c", script).strip()


def server_of(kube):
    return eventually(lambda: shell(kube, FIND_SERVER).split(), "the server")[0]


def test_killing_the_server_in_a_burst_loses_no_run(deploy_operator, awx, name):
    kube = deploy_operator()
    runs, server = Runs(kube, awx), server_of(kube)
    assert shell(kube, "cat /tmp/warm-start-*/server.log") == ""
    names = [f"{name}-{number}" for number in range(6)]
    for each in names:
        runs.start(each, "Demo Job Template")
        if each == names[2]:
            shell(kube, f"kill -KILL {server}")
    assert [len(runs.launches_of(runs.ended(each))) for each in names] == [1] * len(names)
    assert server_of(kube) != server


def test_a_job_runs_without_the_warm_start(deploy_operator, awx, name):
    kube = deploy_operator(BELFRY_WARM_START="false")
    runs = Runs(kube, awx)
    runs.start(name, "Demo Job Template")
    assert len(runs.launches_of(runs.ended(name))) == 1
    assert shell(kube, "ls /tmp/warm-start-*/server.lock; true") == ""


@pytest.mark.simulator
def test_a_silent_awx_holds_up_neither_runs_nor_objects_of_another(deploy_operator, start_simulator, awx, name):
    kube, silent = deploy_operator(), start_simulator()
    kube.apply_secret("silent", silent.secret_data())
    silent.post("/_simulator/faults/", {"action": "hang", "path": r"^(?!.*/ping/)"})
    # More than the runtime has workers for the kind, and with a timeout that outlasts the test.
    stuck = [f"stuck-{number}" for number in range(6)]
    for each in stuck:
        kube.create_resource("JobTemplate", each, TEMPLATE | {"connection_secret": "silent", "request_timeout": 300})
    eventually(lambda: silent.get("/_simulator/faults/")["results"][0]["fired"] >= 3, "three calls to hang")

    kube.create_resource("JobTemplate", name, TEMPLATE | {"connection_secret": "awx-access"})
    runs = Runs(kube, awx)
    runs.start(f"{name}-run", "Demo Job Template")
    kube.wait_for_condition("jobtemplate", name, "Ready")
    runs.ended(f"{name}-run")

    silent.delete("/_simulator/faults/")
    for each in stuck:
        kube.wait_for_condition("jobtemplate", each, "Ready")
