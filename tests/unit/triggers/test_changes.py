"""Only what reaches AWX is a change, and no change launches what the last run launched."""

import json
import random

import pytest
from belfry.api.runs import RUN_KINDS
from belfry.runs.launch_digest import NOT_SENT
from belfry.triggers.inputs import KEY_SECRET

from tests.unit.triggers.world import WEB, job

FROM_SECRET = job(extra_vars_from=[{"secret_ref": {"name": "db"}}])
FROM_MAP = job(extra_vars_from=[{"config_map_ref": {"name": "shop"}}])
POLICIES = ["Queue", "Forbid", "Replace", "Allow"]


def make_again(world, **data):
    world.remove("Secret", "db")
    world.secret("db", **data)


@pytest.mark.parametrize(
    "edit",
    [
        {"spec": {"job_ttl": 60, "backoff_limit": 1, "request_timeout": 5, "runner_pull_policy": "Always"}},
        {"spec": {"runner": {"node_selector": {"zone": "a"}}, "start_deadline": 5, "job_wait_timeout": 5}},
        {"spec": {"depends_on": ["other"], "write_artifacts_to": {"secret": "out"}, "deletion_policy": "Delete"}},
        {"spec": {"allow_no_hosts": True, "allow_partial_prompts": True, "ttl_after_finished": 5}},
        {"spec": {"connection_secret": "same-awx"}},
        {"metadata": {"labels": {"team": "web"}, "annotations": {"note": "x"}}},
    ],
)
def test_an_edit_that_awx_would_not_see_launches_nothing_and_the_next_run_has_it(world, edit):
    world.connect("another", "same-awx")
    world.pod("a")
    world.create(for_each=WEB)
    world.finish().edit(run_template=edit)
    assert world.finish().verdict == ("Ready", "Successful")
    assert len(world.launches) == 1
    world.request("now")
    ((part, fields),) = edit.items()
    assert fields.keys() <= world.finish().launches[1][part].keys()


@pytest.mark.parametrize(
    "spec",
    [{"limit": "a"}, {"timeout": 5}, {"labels": "a"}, {"extra_vars": {"a": 1}}, {"connection_secret": "other-awx"}],
)
def test_an_edit_that_awx_would_see_launches(world, spec):
    world.connect("first", "other-awx", "https://other.test")
    world.create()
    world.finish().edit(run_template={"spec": spec})
    assert len(world.finish().launches) == 2


def test_each_field_that_is_not_sent_exists():
    assert {*NOT_SENT} <= {field.name for kind in RUN_KINDS.values() for field in kind.spec.fields}


def test_variables_count_as_they_add_up_wherever_they_come_from(world):
    def reading(name, **spec):
        return job(extra_vars_from=[{"config_map_ref": {"name": name, "key": "vars"}}], **spec)

    world.config_map("shop", vars="port: 80\nzone: a")
    world.create(run_template=reading("shop", extra_vars={"zone": "b"}))
    world.finish().connect("second")
    world.config_map("shop", vars="# A comment.\nzone: c\nport: 80")
    world.finish().config_map("renamed", vars="port: 80")
    world.edit(run_template=reading("renamed"))
    assert len(world.finish().launches) == 1
    world.config_map("renamed", vars="port: '80'")
    assert len(world.finish().launches) == 2
    assert 'ConfigMap "renamed" changed' in world.events("RunCreated")[-1]


@pytest.mark.parametrize(("password", "launches"), [("hunter2", 1), ("another", 2)])
def test_a_secret_made_again_beside_a_new_login_is_judged_by_its_data(world, password, launches):
    world.secret("db", password="hunter2")
    world.create(run_template=FROM_SECRET)
    world.finish().remove("Secret", "awx")
    world.connect("second")
    make_again(world, password=password)
    assert len(world.finish().launches) == launches


def test_a_lost_key_launches_nothing_and_hides_no_edit(world):
    world.secret("db", password="1")
    world.create(run_template=FROM_SECRET)
    world.finish().remove("Secret", KEY_SECRET)
    assert len(world.finish().launches) == 1
    world.remove("Secret", KEY_SECRET)
    world.secret("db", password="2")
    assert len(world.finish().launches) == 2


def test_with_every_key_lost_at_once_nothing_runs_and_an_event_says_so(world):
    world.secret("db", password="1")
    world.create(run_template=FROM_SECRET)
    world.finish().remove("Secret", KEY_SECRET)
    world.connect("second")
    make_again(world, password="1")
    assert len(world.finish().launches) == 1
    assert world.events("ChangeUnknown")


def test_a_key_that_cannot_be_made_is_reported_and_the_run_follows_later(world):
    world.secret("db", password="1")
    world.api.refuse("POST", "/secrets", 403, "exceeded quota")
    world.create(run_template=FROM_SECRET)
    assert world.settle().verdict == ("Reconciling", "ClusterRefused")
    assert "exceeded quota" in world.status["message"]
    world.api.refusals.clear()
    assert len(world.finish().launches) == 1


def test_no_digest_of_a_secret_can_be_had_without_a_key(world):
    """Another namespace's reader, who guesses the data, would get the same digests."""

    def digests():
        world.secret("db", password="hunter2")
        world.create(run_template=FROM_SECRET)
        cause, run = world.finish().status["cause"], world.launches[-1]
        found = {*cause["launch"].values(), *cause["inputs"]['Secret "db"']}
        return found | {run["metadata"]["annotations"]["tower.ansible.com/launched-with"]}

    first = digests()
    world.objects.clear()
    world.connect("second")
    assert not first & digests()
    assert "hunter2" not in json.dumps(world.status)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("is_noticed_first", [True, False])
def test_a_change_that_a_waiting_run_took_along_gets_no_second_run(world, policy, is_noticed_first):
    world.config_map("shop", version="1")
    world.holds_runs = True
    world.create(run_template=FROM_MAP, concurrency_policy=policy, history_limit=0)
    world.settle().config_map("shop", version="2")
    if is_noticed_first:
        world.settle()
    world.holds_runs = False
    world.launch_runs()
    world.end_all()
    assert world.finish().verdict == ("Ready", "Successful")
    assert len(world.launches) == 1


def test_a_change_just_after_the_launch_gets_its_run(world):
    world.config_map("shop", version="1")
    world.create(run_template=FROM_MAP)
    world.settle().config_map("shop", version="2")
    assert len(world.finish().finish().launches) == 2


@pytest.mark.parametrize(("policy", "launches"), [("Queue", 1), ("Forbid", 1), ("Replace", 2)])
def test_an_edit_that_is_undone_before_it_has_run_launches_only_in_place_of_a_canceled_run(world, policy, launches):
    world.create(concurrency_policy=policy)
    world.settle().edit(run_template=job("Migrate"))
    world.settle().edit(run_template=job())
    assert world.finish().finish().verdict == ("Ready", "Successful")
    assert world.launched == ["Deploy"] * launches


def test_a_request_that_waits_with_such_a_change_still_runs(world):
    world.create()
    world.settle().request("now")
    world.settle().edit(run_template=job("Migrate"))
    world.settle().edit(run_template=job())
    assert world.finish().finish().launched == ["Deploy", "Deploy"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_order_the_last_data_is_launched_and_none_twice_in_a_row(world, seed):
    chance, launched, data = random.Random(seed), [], ["0"]

    def change():
        data.append(str(len(data)))
        world.secret("db", password=data[-1])

    moves = [
        change,
        lambda: make_again(world, password=data[-1]),
        lambda: world.edit(run_template={"spec": {"job_ttl": chance.randrange(99)}}),
        lambda: setattr(world, "holds_runs", not world.holds_runs),
        world.launch_runs,
        world.end_all,
        world.settle,
        world.settle,
    ]

    def ending():
        world.holds_runs = False
        world.launch_runs()
        world.finish().finish()

    world.secret("db", password="0")
    world.create(run_template=FROM_SECRET, history_limit=chance.choice([0, 5]))
    for move in [*chance.choices(moves, k=40), ending]:
        move()
        launched += [data[-1]] * (len(world.launches) - len(launched))
    assert launched[-1] == data[-1]
    assert len(launched) == len({*launched})
    assert world.verdict == ("Ready", "Successful")
