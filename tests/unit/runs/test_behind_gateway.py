"""Runs on a simulated platform, and on AWX after 24.6.1."""

import base64

import pytest
from belfry.kube.client import path_to

TIMEOUT = {"method": "POST", "path": "/launch/", "status": 504, "text": "upstream request timeout", "count": 1}
DEMO = {"job_template_name": "Demo Job Template"}


@pytest.fixture(params=["2.5", "2.6", "2.7"])
def platform(world, start_simulator, request):
    world.use(start_simulator(gateway=request.param))
    return world


def test_a_launch_that_the_gateway_gave_up_on_is_found_and_not_repeated(platform):
    platform.simulator.add_fault(action="lose_reply", **TIMEOUT)
    assert platform.run(**DEMO).reason == "Successful"
    assert len(platform.launches()) == 1


def test_a_launch_that_timed_out_before_the_controller_is_repeated_once(platform):
    platform.simulator.add_fault(action="status", **TIMEOUT)
    assert platform.run(**DEMO).reason == "Successful"
    assert (len(platform.launches()), len(platform.awx.items("jobs/"))) == (2, 1)


def test_a_run_links_to_the_platforms_page_and_asks_the_gateway_nothing(platform):
    run = platform.run(**DEMO)
    assert run.status["url"] == f"{platform.simulator.url}/execution/jobs/playbook/{run.job_id}/output"
    paths = {request["path"] for request in platform.simulator.requests()}
    assert {path for path in paths if not path.startswith("/api/controller/v2/")} == {"/api/v2/ping/"}


def test_a_run_on_later_awx_links_to_the_new_interface(world, start_simulator, tmp_path):
    world.use(start_simulator(later_awx=True))
    login = world.awx.secret_data()
    for key, value in login.items():
        (tmp_path / "connection" / key).write_text(value)
    encoded = {key: base64.b64encode(value.encode()).decode() for key, value in login.items()}
    world.kube.patch(path_to("v1", "Secret", "team", "awx"), {"data": encoded})
    run = world.run(**DEMO)
    assert (run.reason, run.status["url"]) == ("Successful", f"{world.simulator.url}/jobs/playbook/{run.job_id}/output")
