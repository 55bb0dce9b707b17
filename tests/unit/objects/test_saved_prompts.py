"""A schedule or a node is Ready only while AWX would run its job as the spec says."""

import pytest

NEVER = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
NARROWING = {
    "inventory": ("ask_inventory_on_launch", "{name}"),
    "limit": ("ask_limit_on_launch", "canary"),
    "job_tags": ("ask_tags_on_launch", "one"),
    "skip_tags": ("ask_skip_tags_on_launch", "two"),
}
REGION = {"variable": "region", "choices": ["eu", "us"]}


@pytest.fixture
def schedule(cluster, name):
    def declare(target=name, **spec):
        return cluster.declare("AnsibleSchedule", name, unified_job_template=target, rrule=NEVER, **spec)

    return declare


@pytest.fixture
def workflow(cluster, name):
    def declare(title, nodes, **spec):
        entries = [{"identifier": key, "unified_job_template": f"{name}{key}", **node} for key, node in nodes.items()]
        return cluster.declare("WorkflowTemplate", name + title, organization="Default", workflow_nodes=entries, **spec)

    return declare


@pytest.fixture(params=NARROWING)
def narrowing(request, cluster, name):
    """A prompt's switch, and an answer to it."""
    flag, value = NARROWING[request.param]
    cluster.declare("AnsibleInventory", name, organization="Default")
    return {flag: True}, {request.param: value.format(name=name)}


def test_what_reaches_no_node_of_a_workflow_is_refused(awx, template, workflow, schedule, name, narrowing):
    prompt, answer = narrowing
    template(f"{name}-job")
    workflow("-flow", {"-job": {}}, **prompt)

    for made in (schedule(f"{name}-flow", **answer), workflow("-outer", {"-flow": answer})):
        assert made.reason == "FieldNotPrompted"
        assert f'"-job" ({name}-job)' in made.message
    assert not awx.items("schedules/", name=name)


def test_a_limit_that_leaves_a_node_behind_has_to_be_meant(template, workflow, schedule, name):
    template(f"{name}-a", ask_limit_on_launch=True)
    template(f"{name}-b")
    workflow("-flow", {"-a": {}, "-b": {}}, ask_limit_on_launch=True)
    made = schedule(f"{name}-flow", limit="canary")
    assert (made.reason, '"-b"' in made.message, '"-a"' in made.message) == ("FieldNotPrompted", True, False)

    made.edit(allow_partial_prompts=True)

    assert made.ready
    assert workflow("-outer", {"-flow": {"limit": "canary", "allow_partial_prompts": True}}).ready


def test_a_variable_that_a_nested_workflow_drops_is_refused(template, workflow, schedule, name):
    template(f"{name}-job")
    workflow("-inner", {"-job": {}})
    workflow("-flow", {"-inner": {}}, ask_variables_on_launch=True)

    made = schedule(f"{name}-flow", extra_data={"dry_run": True})

    assert (made.reason, "`dry_run`" in made.message) == ("FieldNotPrompted", True)


def test_a_schedule_is_disabled_while_its_tags_reach_no_node(cluster, awx, template, workflow, schedule, name):
    job = template(f"{name}-job", ask_tags_on_launch=True)
    workflow("-flow", {"-job": {}}, ask_tags_on_launch=True)
    made = schedule(f"{name}-flow", job_tags="one")

    for is_asked in (False, True):
        job.edit(ask_tags_on_launch=is_asked)
        cluster.sweep()
        assert (made.ready, awx.get(made.url)["enabled"]) == (is_asked, is_asked)


def test_a_template_keeps_each_prompt_that_narrows_a_schedule(awx, template, schedule, narrowing):
    prompt, answer = narrowing
    made = template(**prompt)
    assert schedule(**answer).ready

    made.edit(**dict.fromkeys(prompt))

    assert (made.reason, awx.get(made.url)[min(prompt)]) == ("PromptInUse", True)


def test_the_prompt_for_variables_goes_only_if_the_survey_takes_them(template, schedule):
    made = template(ask_variables_on_launch=True)
    nightly = schedule(extra_data={"region": "eu"})

    made.edit(ask_variables_on_launch=None)
    assert made.reason == "PromptInUse"

    made.edit(questions=[REGION])
    assert (made.ready, nightly.ready) == (True, True)


def test_a_schedule_is_disabled_until_it_answers_a_question_that_became_required(cluster, awx, template, schedule):
    asking = template(questions=[REGION])
    made = schedule()

    asking.edit(questions=[REGION | {"required": True}])
    cluster.sweep()
    assert (made.reason, "`region`" in made.message) == ("SurveyAnswerMissing", True)
    assert not awx.get(made.url)["enabled"]

    made.edit(extra_data={"region": "eu"})
    assert (made.ready, awx.get(made.url)["enabled"]) == (True, True)


@pytest.mark.parametrize(
    "spec",
    [
        {"questions": [REGION | {"required": True, "default": "eu"}]},
        {"questions": [REGION | {"required": True}], "extra_vars": {"region": "eu"}},
    ],
)
def test_a_required_question_needs_no_answer_if_the_job_gets_the_variable_anyway(cluster, template, schedule, spec):
    asking, made = template(), schedule()

    asking.edit(**spec)
    cluster.sweep()

    assert (asking.ready, made.ready) == (True, True)


@pytest.mark.parametrize(
    ("question", "answer", "change"),
    [
        (REGION, "us", {"choices": ["eu"]}),
        (REGION | {"type": "multiselect"}, ["eu", "us"], {"choices": ["eu"]}),
        ({"variable": "region", "type": "integer"}, 5, {"max": 4}),
        ({"variable": "region"}, "eu", {"min": 3}),
        ({"variable": "region"}, "eu", {"type": "integer"}),
    ],
)
def test_an_answer_that_the_survey_no_longer_takes_is_named(
    cluster, template, workflow, schedule, name, question, answer, change
):
    asking = template(f"{name}-job", questions=[question])
    given = {"extra_data": {"region": answer}}
    both = [schedule(f"{name}-job", **given), workflow("-flow", {"-job": given})]
    assert [made.ready for made in both] == [True, True]

    asking.edit(questions=[question | change])
    cluster.sweep()

    assert [made.reason for made in both] == ["SurveyAnswerInvalid"] * 2


@pytest.mark.parametrize("how", ["upgrade", "adoption"])
def test_a_schedule_that_was_wrong_all_along_is_reported_and_not_written(cluster, awx, template, schedule, writes, how):
    asking, made = template(), schedule()
    url = made.url
    asking.edit(questions=[REGION | {"required": True}])
    writes.clear()

    if how == "upgrade":
        del made.status["inheritedFaults"]
    else:
        made.delete()
        made = schedule()
    cluster.restart()
    cluster.sweep()

    assert (made.reason, "still enabled" in made.message, writes) == ("SurveyAnswerMissing", True, [])
    made.edit(enabled=False)
    assert not awx.get(url)["enabled"]
