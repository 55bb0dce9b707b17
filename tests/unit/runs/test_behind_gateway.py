"""Runs on a simulated platform, and on AWX after 24.6.1."""

import pytest

TIMEOUT = {"method": "POST", "path": "/launch/", "status": 504, "text": "upstream request timeout", "count": 1}
MARKED = {"job_template_name": "Demo Job Template"}


@pytest.fixture
def platform(world, start_simulator):
    world.use(start_simulator(gateway="2.5"))
    return world


def test_a_launch_that_the_gateway_gave_up_on_is_found_and_not_repeated(platform):
    platform.simulator.add_fault(action="lose_reply", **TIMEOUT)
    assert platform.run(**MARKED).reason == "Successful"
    assert len(platform.launches()) == 1


def test_a_launch_that_timed_out_before_the_controller_is_repeated_once(platform):
    platform.simulator.add_fault(action="status", **TIMEOUT)
    assert platform.run(**MARKED).reason == "Successful"
    assert (len(platform.launches()), len(platform.awx.items("jobs/"))) == (2, 1)


def test_a_run_links_to_the_platforms_page_and_asks_the_gateway_nothing(platform):
    run = platform.run(**MARKED)
    assert run.status["url"] == f"{platform.simulator.url}/execution/jobs/playbook/{run.job_id}/output"
    paths = {request["path"] for request in platform.simulator.requests()}
    assert {path for path in paths if not path.startswith("/api/controller/v2/")} == {"/api/v2/ping/"}
