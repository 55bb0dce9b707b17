"""A job gets every variable of its run, or does not start. Only what RHACM has added may be dropped."""

import json

import pytest

from tests.support.runs import make_template

QUESTION = {"variable": "region", "question_name": "Region", "type": "text", "required": False}
POLICY = {
    "apiVersion": "policy.open-cluster-management.io/v1beta1",
    "kind": "PolicyAutomation",
    "name": "p",
    "uid": "u",
}
POLICY_VARIABLES = ("target_clusters", "policy_name", "policy_namespace", "hub_cluster", "policy_sets")
HOOK = {"annotations": {"apps.open-cluster-management.io/hook-type": "pre"}}
MAKERS = [
    (HOOK, ["target_clusters"]),
    ({"ownerReferences": [POLICY]}, [*POLICY_VARIABLES, "policy_violations"]),
    (
        {"generateName": "posthookjob-", "annotations": {"jobtype": "posthook"}},
        ["cluster_deployment", "install_config", "cluster_info"],
    ),
]


@pytest.fixture(autouse=True)
def clean_up(world):
    template = make_template(world.awx, "Clean up", survey_enabled=True, extra_vars="retries: 1")
    world.awx.post(f"{template['url']}survey_spec/", {"name": "", "description": "", "spec": [QUESTION]})


def run_with(world, metadata=None, **variables):
    return world.run(job_template_name="Clean up", metadata=metadata, extra_vars={"region": "north", **variables})


def test_a_variable_beside_the_surveys_answers_is_refused_by_name(world):
    run = run_with(world, dry_run=True)
    assert (run.reason, world.launches()) == ("FieldNotPrompted", [])
    assert 'without "dry_run". ' in run.status["message"]


@pytest.mark.parametrize(("value", "reason"), [(1, "Successful"), (True, "FieldNotPrompted"), (2, "FieldNotPrompted")])
def test_a_variable_that_repeats_the_templates_own_needs_no_prompt(world, value, reason):
    assert run_with(world, retries=value).reason == reason


@pytest.mark.parametrize(("metadata", "names"), MAKERS)
def test_rhacms_own_variables_are_dropped_from_its_runs(world, metadata, names):
    run = run_with(world, metadata, **dict.fromkeys(names, "added"))
    assert json.loads(world.awx.get(f"jobs/{run.job_id}/")["extra_vars"]) == {"retries": 1, "region": "north"}
    assert all(name in world.events("VariablesIgnored")[0]["message"] for name in names)


@pytest.mark.parametrize(("metadata", "names"), MAKERS)
def test_a_users_variable_is_not_dropped_from_rhacms_runs(world, metadata, names):
    run = run_with(world, metadata, dry_run=True, **dict.fromkeys(names, "added"))
    assert 'without "dry_run". ' in run.status["message"]


@pytest.mark.parametrize(
    ("metadata", "name"),
    [
        (None, "target_clusters"),
        ({"annotations": {"apps.open-cluster-management.io/hosting-subscription": "shop/app"}}, "target_clusters"),
        ({"annotations": {"jobtype": "prehook"}}, "install_config"),
        (HOOK, "policy_name"),
    ],
)
def test_a_variable_is_not_dropped_just_for_having_one_of_rhacms_names(world, metadata, name):
    assert run_with(world, metadata, **{name: "mine"}).reason == "FieldNotPrompted"


@pytest.mark.parametrize(
    ("switch", "asked", "reason"),
    [
        ("ask_job_type_on_launch", {"job_type": "check"}, "FieldsIgnored"),
        ("ask_variables_on_launch", {"extra_vars": {"dry_run": True}}, "FieldsIgnored"),
        # Only Belfry's own variable is lost.
        ("ask_variables_on_launch", {}, "Successful"),
    ],
)
def test_a_job_is_canceled_if_its_template_stops_prompting_during_the_launch(world, switch, asked, reason):
    seconds = json.dumps({"seconds": 600 if asked else 1})
    template = make_template(world.awx, "Slow", playbook="sleep.yml", extra_vars=seconds, **{switch: True})
    run = world.create(job_template_name="Slow", **asked)
    world.reconcile(run)
    world.work(run, lambda: run.job_id or world.awx.patch(template["url"], {switch: False}))
    assert (run.reason, run.status["state"]) == (reason, "canceled" if asked else "successful")
