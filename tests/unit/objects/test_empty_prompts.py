"""On a workflow, a node or a schedule, AWX lets "" override and null not."""

import pytest

NEVER = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def narrow(template, name):
    """A template with a limit of its own, which it lets a launch replace."""
    return template(limit="web", ask_limit_on_launch=True, job_type="check", ask_job_type_on_launch=True)


@pytest.fixture
def workflow(cluster, name, narrow):
    def declare(node, **spec):
        nodes = [{"identifier": "a", "unified_job_template": {"name": name, "type": "job_template"}, **node}]
        return cluster.declare("WorkflowTemplate", f"{name}-flow", organization="Default", workflow_nodes=nodes, **spec)

    return declare


@pytest.fixture
def schedule(cluster, name):
    return lambda **spec: cluster.declare("AnsibleSchedule", name, unified_job_template=name, rrule=NEVER, **spec)


def node_of(awx, made):
    return awx.items(f"{made.url}workflow_nodes/")[0]


def as_before_the_upgrade(made):
    del made.status["inheritedFaults"]


def test_a_workflows_empty_prompts_are_null_and_empty_text_in_awx_is_drift(cluster, awx, workflow):
    made = workflow({"limit": "canary"}, limit="", scm_branch="")
    assert (made.reason, awx.get(made.url)["limit"], awx.get(made.url)["scm_branch"]) == ("InSync", None, None)

    awx.patch(made.url, {"limit": ""})
    cluster.sweep()

    assert (made.reason, awx.get(made.url)["limit"]) == ("InSync", None)
    assert made.events("DriftRepaired") == ["Set back what was changed in AWX: limit."]


def test_a_workflow_is_not_ready_while_an_undeclared_empty_limit_overrides_a_nodes(cluster, awx, workflow, writes):
    made = workflow({"limit": "canary"})
    awx.patch(made.url, {"limit": ""})
    writes.clear()

    cluster.sweep()

    assert (made.reason, writes) == ("PromptOverridden", [])
    assert 'node "a"' in made.message
    made.edit(limit="")
    assert (made.reason, awx.get(made.url)["limit"]) == ("InSync", None)


@pytest.mark.parametrize("empty", ["", []])
def test_an_empty_limit_of_a_node_or_a_schedule_lifts_the_templates(cluster, awx, workflow, schedule, empty):
    flow, timer = workflow({"limit": empty}), schedule(limit=empty)
    urls = [node_of(awx, flow)["url"], timer.url]
    assert [awx.get(url)["limit"] for url in urls] == ["", ""]

    for url in urls:
        awx.patch(url, {"limit": None})
    cluster.sweep()

    assert [awx.get(url)["limit"] for url in urls] == ["", ""]
    assert (flow.reason, timer.reason) == ("InSync", "InSync")


def test_a_limit_that_leaves_the_spec_is_null_again(awx, narrow, schedule):
    made = schedule(limit="")

    made.edit(limit=None)

    assert (made.reason, awx.get(made.url)["limit"]) == ("InSync", None)


def test_an_empty_job_type_leaves_the_templates_dry_run(awx, narrow, schedule):
    made = schedule(job_type="")

    assert (made.reason, awx.get(made.url)["job_type"]) == ("InSync", None)


def test_an_empty_value_needs_a_prompt_only_where_it_would_lift_something(awx, template, schedule):
    template(limit="web")
    made = schedule(job_tags="")
    assert (made.reason, awx.get(made.url)["job_tags"]) == ("InSync", None)

    made.edit(limit="")

    assert (made.reason, awx.get(made.url)["enabled"]) == ("FieldNotPrompted", True)


def test_an_upgrade_leaves_the_other_empty_form_until_the_next_edit(cluster, awx, workflow, schedule, writes):
    flow, timer = workflow({"limit": ""}, scm_branch="", limit=""), schedule(limit="")
    node = node_of(awx, flow)["url"]
    awx.patch(flow.url, {"scm_branch": ""})
    for url in (node, timer.url):
        awx.patch(url, {"limit": None})
    for made in (flow, timer):
        as_before_the_upgrade(made)
    writes.clear()

    cluster.restart()
    cluster.sweep()

    assert (flow.reason, timer.reason, writes) == ("InSync", "InSync", [])
    assert flow.status["inheritedFaults"] == ["scm_branch", "workflow_nodes.a.limit"]
    assert "spec.limit as null" in timer.message

    # What goes wrong later is drift all the same.
    awx.patch(flow.url, {"scm_branch": "", "limit": ""})
    cluster.sweep()
    assert (awx.get(flow.url)["limit"], awx.get(flow.url)["scm_branch"]) == (None, "")

    for made in (flow, timer):
        made.edit(description="Edited")
    assert (awx.get(flow.url)["scm_branch"], awx.get(node)["limit"], awx.get(timer.url)["limit"]) == (None, "", "")
    assert "However" not in flow.message + timer.message
