"""Failing early and saying why, and waiting where that can help."""

import socket

import pytest

from tests.support.kube import KubectlError
from tests.support.runs import Runs, make_template


def test_an_unknown_template_gets_near_matches_and_an_edit_cures_it(runs, kube, name):
    runs.start(name, "demo job templat")
    assert 'Did you mean "Demo Job Template"' in runs.refused(name, "TemplateNotFound")
    runs.edit(name, job_template_name="Demo Job Template")
    kube.sweep_now()
    run = runs.ended(name)
    assert "error_message" not in run["status"]
    assert len(runs.launches_of(run)) == 1


@pytest.mark.alone
def test_organization_settles_an_ambiguous_name(runs, awx, name):
    # Alone, because a second organization changes what other tests' names mean.
    organization = awx.post("organizations/", {"name": name})
    source = {field: awx.named("projects/", "Demo Project")[field] for field in ("scm_type", "scm_url")}
    project = awx.post(
        "projects/", {"name": name, "organization": organization["id"], "allow_override": True, **source}
    )
    templates = [make_template(awx, name), make_template(awx, name, project=project["id"])]
    try:
        runs.start(name, name)
        runs.start(f"{name}-default", name, organization="Default")
        message = runs.refused(name, "TemplateAmbiguous")
        assert f'"Default", "{name}"' in message
        assert runs.job_of(runs.ended(f"{name}-default"))["job_template"] == templates[0]["id"]
    finally:
        awx.request("DELETE", f"organizations/{organization['id']}/")


def test_a_missing_secret_is_waited_for(runs, kube, awx, name):
    runs.start(name, "Demo Job Template", connection_secret=name)
    waiting = runs.in_state(name, "SecretMissing")
    assert f'Secret "{name}" does not exist' in waiting["status"]["message"]
    assert "up to 600 s" in runs.event(name, "SecretMissing")["message"]
    kube.apply_secret(name, awx.secret_data())
    kube.sweep_now()
    runs.ended(name)


def test_the_wait_for_a_secret_ends_at_the_deadline(runs, name):
    runs.start(name, "Demo Job Template", connection_secret=name, start_deadline=1)
    runs.in_state(name, "SecretMissing")
    runs.kube.sweep_now()
    assert "Gave up after 1 s (`start_deadline`)" in runs.refused(name, "SecretMissing")


def test_a_missing_key_is_named(runs, kube, awx, name):
    kube.apply_secret(name, {"host": awx.host, "tokne": "x"})
    runs.start(name, "Demo Job Template", connection_secret=name)
    runs.start(f"{name}-vars", "Demo Job Template", extra_vars_from=[{"secret_ref": {"name": name, "key": "vars"}}])
    assert '"token"' in runs.refused(name, "KeyMissing")
    assert 'no key "vars". It has "host", "tokne"' in runs.refused(f"{name}-vars", "KeyMissing")


def test_a_bad_token_is_reported_as_such(runs_on, awx, name):
    runs = runs_on(awx, token="not-a-real-token")
    runs.start(name, "Demo Job Template")
    assert "(401)" in runs.refused(name, "Unauthorized")


def test_a_user_who_may_only_read_is_told_so(kube, awx, name):
    template = make_template(awx, name)
    user = awx.post("users/", {"username": name, "password": "made-up-password"})
    awx.post(f"roles/{template['summary_fields']['object_roles']['read_role']['id']}/users/", {"id": user["id"]})
    kube.apply_secret(name, {"host": awx.host, "username": name, "password": "made-up-password"})
    runs = Runs(kube, awx, secret=name)
    runs.start(name, name)
    assert "(403)" in runs.refused(name, "Forbidden")


def test_a_missing_survey_answer_is_named(runs, awx, name):
    template = make_template(awx, name, survey_enabled=True)
    question = {"question_name": "Which?", "variable": "release", "type": "text", "required": True}
    awx.post(f"job_templates/{template['id']}/survey_spec/", {"name": "", "description": "", "spec": [question]})
    runs.start(name, name)
    assert '"release"' in runs.refused(name, "SurveyAnswerMissing")


def test_an_unreachable_awx_is_waited_for_up_to_the_deadline(kube, awx, host_ip, start_simulator, name):
    with socket.socket() as never, socket.socket() as late:
        never.bind((host_ip, 0))
        late.bind((host_ip, 0))
        port = late.getsockname()[1]
        kube.apply_secret(name, {"host": f"http://{host_ip}:{port}", "token": "late-token"})
        kube.apply_secret(f"{name}-never", {"host": f"http://{host_ip}:{never.getsockname()[1]}", "token": "x"})
        runs = Runs(kube, awx)
        runs.start(name, "Demo Job Template", connection_secret=name)
        runs.start(f"{name}-never", "Demo Job Template", connection_secret=f"{name}-never", start_deadline=2)
        assert "connection refused" in runs.in_state(name, "AwxUnreachable")["status"]["message"]
        assert "Gave up after 2 s" in runs.refused(f"{name}-never", "AwxUnreachable")
    start_simulator(port=port, token="late-token")
    runs.ended(name)


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ({}, "exactly one of job_template_name"),
        ({"job_template_name": "a", "workflow_template_name": "b"}, "exactly one of job_template_name"),
        ({"job_template_name": "a", "connection_secret": None}, "connection_secret is required"),
        ({"job_template_name": "a", "verbosity": 9}, "verbosity"),
        ({"job_template_name": "a", "extra_vars_from": [{"variable": "x"}]}, "secret_ref"),
    ],
)
def test_kubectl_refuses_what_can_be_known_there(runs, name, spec, complaint):
    with pytest.raises(KubectlError, match=complaint):
        runs.start(name, **spec)


def test_variables_that_do_not_parse_are_refused_with_the_place(runs, name):
    runs.start(name, "Demo Job Template", extra_vars="a: 1\nb: [")
    assert "spec.extra_vars is not valid YAML or JSON (line 2" in runs.refused(name, "InvalidSpec")
