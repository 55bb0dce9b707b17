"""What `belfry diff` says of runs, triggers, module calls and logins."""

import pytest
from belfry.api.triggers import REQUEST_ANNOTATION

from tests.support.diffs import edited, log_in_to_read, resource, run_diff, secret
from tests.support.served_kube import served

DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
JOB = resource("AnsibleJob", "hello", job_template_name="Demo Job Template")
TEMPLATE = resource("JobTemplate", "new", **DEMO, ask_variables_on_launch=True)
RUN = {
    "connection_secret": "awx-access",
    "job_template_name": "new",
    "extra_vars_from": [{"secret_ref": {"name": "vars", "key": "a"}, "variable": "a"}],
}
TRIGGER = resource("AnsibleTrigger", "again") | {"spec": {"run_template": {"spec": RUN}}}
ACCESS = resource("AnsibleAccess", "teams", namespaces=["shop"], roles=[{"role": "execute", "job_template": "new"}])


@pytest.fixture
def outcome(awx, tmp_path, monkeypatch):
    """The actions of all but objects, and then the reasons of the refusals."""
    log_in_to_read(awx, tmp_path, monkeypatch)

    def run(after, before=None):
        run.found = run_diff(tmp_path, after, before, "-ojson").json
        changes = (each for each in run.found["changes"] if each["resource"]["kind"] != "JobTemplate")
        return [each["action"] for each in changes] + [each["reason"] for each in run.found["refusals"]]

    return run


def with_metadata(document, **metadata):
    return document | {"metadata": metadata}


GENERATED = with_metadata(JOB, generateName="hello-")
HOOK = with_metadata(JOB, name="hello", annotations={"argocd.argoproj.io/hook": "PostSync"})


@pytest.mark.parametrize(
    ("after", "before", "expected"),
    [
        ([JOB], [], ["launch"]),
        ([JOB], None, ["launch"]),
        ([JOB], [JOB], []),
        ([edited(JOB, job_ttl=5)], [JOB], []),
        ([edited(JOB, limit="db")], [JOB], ["EditIgnored"]),
        ([GENERATED, GENERATED], [GENERATED], ["launch", "launch"]),
        ([HOOK], [HOOK], ["launch"]),
        ([edited(JOB, suspend=True)], [], []),
        ([JOB], [edited(JOB, suspend=True)], ["launch"]),
        ([edited(JOB, cancel=True)], [JOB], ["cancel"]),
        ([], [edited(JOB, deletion_policy="Delete")], ["cancel"]),
        ([edited(JOB, job_template_name="Demo Jbo")], [], ["TemplateNotFound"]),
        ([edited(JOB, job_template_name="new", limit="db"), TEMPLATE], [], ["FieldNotPrompted"]),
        (
            [edited(JOB, job_template_name="new", limit="db"), edited(TEMPLATE, ask_limit_on_launch=True)],
            [],
            ["launch"],
        ),
        (
            [edited(JOB, job_template_name="new"), edited(TEMPLATE, questions=[{"variable": "a", "required": True}])],
            [],
            ["SurveyAnswerMissing"],
        ),
        ([edited(JOB, depends_on=["hello"])], [], ["DependencyLoop"]),
        ([edited(JOB, depends_on=["JobTemplate/new"]), TEMPLATE], [], ["launch"]),
        ([JOB, resource("AnsibleJob", "again", relaunch={"of": "hello"})], [JOB], ["launch"]),
    ],
)
def test_a_run_launches_once_and_only_if_the_runner_would_let_it(outcome, simulator, after, before, expected):
    began = len(simulator.requests())
    assert outcome(after, before) == expected
    assert {request["method"] for request in simulator.requests()[began:]} <= {"GET"}


def test_the_cluster_knows_whether_a_run_has_launched(outcome, cluster, tmp_path):
    stored = cluster.add(JOB)
    with served(cluster.kube, tmp_path / "kubeconfig"):
        assert outcome([JOB]) == ["launch"]
        stored.document["status"] = {"observedGeneration": 1, "launch": {"attempt": "a", "jobEnded": True}}
        assert outcome([JOB]) == []
        assert outcome([edited(JOB, cancel=True)]) == []
        assert outcome([resource("AnsibleJob", "next", **JOB["spec"], depends_on="none")]) == ["DependencyMissing"]


VARIABLES = secret("vars", a="1", b="1")
NIGHTLY = edited(TRIGGER, schedule="@daily")


@pytest.mark.parametrize(
    ("after", "before", "expected"),
    [
        ([TRIGGER], [], ["launch"]),
        ([edited(TRIGGER, retries=2)], [TRIGGER], []),
        ([edited(TRIGGER, run_template={"spec": RUN | {"extra_vars": {"b": 1}}})], [TRIGGER], ["launch"]),
        ([TRIGGER, secret("vars", a="2", b="1")], [TRIGGER], ["launch"]),
        ([TRIGGER, secret("vars", a="1", b="2")], [TRIGGER], []),
        ([NIGHTLY], [], []),
        ([with_metadata(NIGHTLY, name="again", annotations={REQUEST_ANNOTATION: "1"})], [NIGHTLY], ["launch"]),
        ([edited(TRIGGER, suspend=True)], [], []),
        ([TRIGGER], [edited(TRIGGER, suspend=True)], ["unknown"]),
        ([], [edited(TRIGGER, on_delete={"spec": RUN})], ["launch"]),
        ([edited(NIGHTLY, run_template={"spec": RUN | {"limit": "db"}})], [], ["FieldNotPrompted"]),
        ([edited(TRIGGER, schedule="61 * * * *")], [], ["InvalidSpec"]),
    ],
)
def test_a_trigger_launches_for_each_of_its_causes(outcome, after, before, expected):
    assert outcome([TEMPLATE, VARIABLES, *after], [TEMPLATE, VARIABLES, *before]) == expected


@pytest.mark.parametrize(("prompts", "expected"), [(True, ["launch"]), (False, ["FieldNotPrompted"])])
def test_limit_to_needs_a_prompt_for_the_limit_and_none_for_variables(outcome, prompts, expected):
    template = resource("JobTemplate", "new", **DEMO, ask_limit_on_launch=prompts)
    run = {"spec": {"connection_secret": "awx-access", "job_template_name": "new"}}
    assert (
        outcome([template, edited(TRIGGER, run_template=run, for_each={"kind": "Pod", "limit_to": "Name"})]) == expected
    )


def test_an_edit_of_a_rollouts_pace_launches_nothing(outcome):
    before, after = (edited(TRIGGER, for_each={"kind": "Pod", "max_parallel": count}) for count in (1, "50%"))
    assert outcome([TEMPLATE, VARIABLES, after], [TEMPLATE, VARIABLES, before]) == []


def test_a_trigger_that_is_only_in_the_cluster_launches_when_its_secret_changes(outcome, cluster, tmp_path):
    cluster.secret("vars", a="1")
    del cluster.add(TRIGGER).document["spec"]["connection_secret"]
    with served(cluster.kube, tmp_path / "kubeconfig"):
        assert [outcome([TEMPLATE, secret("vars", a=value)]) for value in "12"] == [[], ["launch"]]


def test_a_module_is_called_for_each_new_spec(outcome):
    call = resource("AnsibleModuleCall", "call", module="label", args={"name": "a"})
    assert (outcome([call], [call]), outcome([edited(call, args={"name": "b"})], [call])) == ([], ["call"])


def test_logins_show_the_namespaces_and_roles_that_come_and_go(outcome, awx):
    awx.post(
        "job_templates/",
        {
            "name": "new",
            "project": awx.named("projects/", "Demo Project")["id"],
            "playbook": "hello.yml",
            "inventory": 1,
        },
    )
    before = [TEMPLATE, ACCESS]
    assert outcome([TEMPLATE], before) == ["delete"]
    roles = [{"role": "execute", "job_template": "renamed"}, {"role": "use", "inventory": "Demo Inventory"}]
    assert outcome([edited(TEMPLATE, name="renamed"), edited(ACCESS, namespaces=["blog"], roles=roles)], before)
    assert [(each["old"], each["new"]) for each in outcome.found["changes"][-1]["fields"]] == [
        ("shop", None),
        (None, "blog"),
        (None, "use on inventory Demo Inventory"),
    ]
    assert outcome([edited(TEMPLATE, name="renamed"), ACCESS], before) == ["JobTemplateNotFound"]
