"""What `belfry lint` knows from the files alone, and what it lets pass because only AWX could tell."""

import pytest

from tests.rig.paths import REPOSITORY
from tests.support.diffs import edited, resource, run_command, secret

PROJECT = resource("AnsibleProject", "site", organization="Shop", scm_branch="main")
TEMPLATE = resource("JobTemplate", "deploy", name="Deploy", project="site", playbook="a.yml", inventory="Web")
IMAGE = resource("AnsibleDecisionEnvironment", "runner", name="R", organization="Shop", image_url="example.com/runner")
INVENTORY = resource("AnsibleInventory", "web", name="Web", organization="Shop")
RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
SURVEY = {"questions": [{"variable": "version"}]}


def job(name="run", **spec):
    return resource("AnsibleJob", name, **{"job_template_name": "Deploy", **spec})


def schedule(**spec):
    return resource("AnsibleSchedule", "nightly", **{"unified_job_template": "Deploy", "rrule": RULE, **spec})


def workflow(name="flow", runs="Deploy", **node):
    return resource(
        "WorkflowTemplate", name, workflow_nodes=[{"identifier": "a", "unified_job_template": runs, **node}]
    )


def trigger(**spec):
    return resource("AnsibleTrigger", "t", connection_secret=None, run_template={"spec": job(**spec)["spec"]})


def renamed(document, **metadata):
    return document | {"metadata": {"name": "other", **metadata}}


def reasons(findings):
    return [each["reason"] for each in findings]


def test_the_samples_have_no_mistake():
    status, text = run_command("lint", *(REPOSITORY / "config/samples").glob("*.yaml"))
    assert (status, text.endswith("Findings: 0.\n")) == (0, True), text


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        ([INVENTORY, INVENTORY], ["Duplicate"]),
        ([INVENTORY, renamed(INVENTORY)], ["Conflict"]),
        ([INVENTORY, renamed(edited(INVENTORY, state="absent"))], ["Conflict"]),
        ([INVENTORY, renamed(edited(INVENTORY, organization="Blog"))], []),
        ([INVENTORY, renamed(edited(INVENTORY, observe_only=True))], []),
        ([INVENTORY, renamed(edited(INVENTORY, connection_secret="other-awx"))], []),
        ([INVENTORY, renamed(INVENTORY, namespace="staging")], []),
        ([PROJECT, renamed(PROJECT), TEMPLATE, renamed(edited(TEMPLATE, project="other"))], ["Conflict"]),
        ([PROJECT, TEMPLATE, renamed(edited(TEMPLATE, project="undeclared"))], []),
        ([schedule(), renamed(schedule(name="nightly", unified_job_template="Backup"))], []),
        ([resource("AnsibleCredential", kind.lower(), name="A", type=kind) for kind in ("Machine", "Vault")], []),
        ([IMAGE, renamed(IMAGE)], ["Conflict"]),
        ([IMAGE, renamed(edited(IMAGE, organization="Blog"))], ["Conflict"]),
        ([IMAGE, renamed(edited(IMAGE, organization="Blog", state="absent"))], []),
        ([resource("AnsibleSettings", name, settings={"MAX_FORKS": 1}) for name in "ab"], ["Conflict"]),
        ([resource("AnsibleSettings", name, settings={name.upper(): 1}) for name in "ab"], []),
    ],
)
def test_two_resources_for_one_object(lint, documents, expected):
    assert reasons(lint(*documents)) == expected


@pytest.mark.parametrize(
    ("launch", "cure"),
    [
        (job(limit="web1"), {"ask_limit_on_launch": True}),
        (job(limit="a, b"), {"limit": ["a", "b"]}),
        (job(job_type="check"), {"job_template_ask_job_type": True}),
        (job(inventory="Db++Shop"), {"inventory": "Db"}),
        (job(credentials=["Key"]), {"credentials": ["Key", "Vault"]}),
        (job(scm_branch="next"), {"scm_branch": "next"}),
        (job(extra_vars={"version": 2}), SURVEY),
        (job(extra_vars={"version": 2}), {"survey_enabled": True}),
        (job(extra_vars="version: 2"), {"extra_vars": {"version": 2}}),
        (job(limit="web1"), {"state": "exists"}),
        (job(job_template_name="Deploy++Shop", limit="web1"), {"connection_secret": "other-awx"}),
        (trigger(job_tags="a"), {"ask_tags_on_launch": True}),
        (schedule(job_type="check"), {"job_type": "check"}),
        (schedule(extra_data_from={"version": {"name": "a", "key": "b"}}), SURVEY),
        (workflow(limit="web1"), {"ask_limit_on_launch": True}),
        (workflow(related={"credentials": ["Key"]}), {"ask_credential_on_launch": True}),
    ],
)
def test_a_prompt_that_the_template_does_not_ask_for(lint, launch, cure):
    assert reasons(lint(PROJECT, TEMPLATE, launch)) == ["FieldNotPrompted"]
    assert lint(PROJECT, edited(TEMPLATE, **cure), launch) == []


@pytest.mark.parametrize(
    "launch",
    [
        job(job_type="run", verbosity=0, diff_mode=False, scm_branch="main", inventory=7),
        job(limit="web1", organization="Blog"),
        workflow(runs={"name": "Deploy", "type": "workflow_job_template"}, limit="web1"),
        workflow(limit="web1", state="absent"),
    ],
)
def test_a_default_or_another_template_needs_no_prompt(lint, launch):
    assert lint(PROJECT, TEMPLATE, launch) == []


@pytest.mark.parametrize(
    ("documents", "complaint"),
    [
        ([job("a", depends_on="b"), job("b", extra_vars_from=[{"run_ref": {"name": "a"}}])], "wait for each other"),
        ([job("a", depends_on="awxjob/a")], 'AnsibleJob "a" → AnsibleJob "a"'),
        ([workflow("a", runs="b"), workflow("b", runs="a")], "contain each other"),
        ([workflow(always_nodes="a")], "has a loop: a > a"),
        ([workflow(success_nodes="b")], "no node's identifier"),
        ([job(depends_on="pod/a")], 'names the kind "pod"'),
        ([edited(TEMPLATE, extra_vars="a: [")], "spec.extra_vars is not valid YAML"),
        ([edited(INVENTORY, hosts=[{"name": "db:22"}])], "has a port in its name"),
        ([edited(TEMPLATE, survey_spec={"spec": []}, **SURVEY)], "both give the survey"),
    ],
)
def test_a_loop_or_a_spec_that_the_operator_would_refuse(lint, documents, complaint):
    (finding,) = lint(*documents)
    assert complaint in finding["message"]


def test_a_chain_is_no_loop_and_each_loop_is_named(lint):
    chain = [job("a", depends_on=["b", "c", "jobtemplate/a"]), job("b", depends_on="c"), job("c")]
    assert reasons(lint(*chain, job("x", depends_on="x"), job("z", depends_on="z"))) == ["DependencyLoop"] * 2


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (resource("AnsibleCredential", "a", type="Machine", inputs={"password": "hunter2"}), "Use inputs_from"),
        (resource("AnsibleCredential", "a", type="Azure", credential_inputs="secret: hunter2"), "Use inputs_from"),
        (resource("AnsibleUser", "a", password="hunter2"), "Use password_from"),
        (edited(PROJECT, scm_url="https://me:hunter2@example.com/a"), "spec.scm_url"),
        (edited(INVENTORY, hosts=[{"name": "a", "variables": "dbPassword: hunter2"}]), "hosts[0].variables.dbPassword"),
        (edited(TEMPLATE, questions=[{"variable": "a", "type": "password", "default": "hunter2"}]), "default_from"),
        (edited(TEMPLATE, survey_spec={"spec": [{"type": "password", "default": "hunter2"}]}), "default_from"),
        (trigger(extra_vars={"a": ["-----BEGIN RSA PRIVATE KEY-----\nhunter2"]}), "extra_vars.a[0]"),
    ],
)
def test_a_secret_in_clear_is_found_and_not_printed(lint, document, complaint):
    (finding,) = lint(document)
    assert (finding["reason"], complaint in finding["message"]) == ("SecretInClear", True)
    assert "hunter2" not in str(finding)


def test_what_only_stands_for_a_secret_passes(lint):
    variables = {"db_password": "{{ vault_db }}", "tls_secret": "web", "password_min_length": 8, "use_token": True}
    variables |= {"ssh_public_key": "ssh-ed25519 AAAA", "url": "ssh://git@example.com/a", "api_token": "${TOKEN}"}
    source = {"input_field_name": "password", "source_credential": "Vault", "metadata": {"secret_key": "db"}}
    inputs = {"ssh_key_data": "$encrypted$", "become_password": "ASK"}
    credential = resource("AnsibleCredential", "a", type="Machine", inputs=inputs, input_sources=[source])
    assert lint(job(extra_vars=variables), credential, secret("another-programs", token="hunter2")) == []


def test_a_secret_that_a_resource_names_must_be_sealed(lint):
    login = secret("awx-access", host="https://awx.example.com", token="hunter2")
    assert [(each["kind"], each["line"]) for each in lint(login, INVENTORY)] == [("Secret", 7)]
    assert lint(login | {"sops": {}}, INVENTORY) == []


def test_an_annotation_silences_a_guess_but_no_certain_refusal(lint):
    annotations = {"tower.ansible.com/lint-ignore": "UnknownField, SecretInClear"}
    assert reasons(lint(renamed(job(extra_vars={"token": "a"}, limt="a"), annotations=annotations))) == ["UnknownField"]
