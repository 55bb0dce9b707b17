"""`belfry check` on files. molecule/upgrade runs it on a cluster."""

import io
import json

import pytest
import yaml
from belfry.cli.main import main

from tests.rig.certificates import Authority
from tests.simulator import Simulator
from tests.support.awx import Awx
from tests.support.old_operator import fill_awx, old_objects


def resource(kind, title, /, **spec):
    spec = {"tower_auth_secret": "awx-access", **spec}
    return {"apiVersion": "tower.ansible.com/v1alpha1", "kind": kind, "metadata": {"name": title}, "spec": spec}


def secret(name, **data):
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data}


def job(**spec):
    return resource("AnsibleJob", "hello", job_template_name="Demo Job Template", **spec)


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    for name in ("AWX_HOST", "AWX_TOKEN", "AWX_CA_FILE", "AWX_VERIFY_SSL"):
        monkeypatch.delenv(name, raising=False)
    folder = tmp_path / "manifests"
    (folder / "team").mkdir(parents=True)

    def run(*documents, options=()):
        (folder / "team/all.yaml").write_text(yaml.safe_dump_all(documents))
        return main(["check", str(folder), *options]), "".join(capsys.readouterr())

    run.folder = folder
    return run


@pytest.fixture
def access(simulator):
    return secret("awx-access", host=simulator.url, token=simulator.token)


def test_manifests_that_need_nothing_pass(check, access):
    assert check(access, job(extra_vars={"any": {"thing": None}})) == (0, "Resources checked: 1. Findings: 0.\n")


def test_each_difference_is_named_and_awx_is_only_read(check, access, simulator, writes):
    fill_awx(Awx(simulator.url, simulator.token))
    manifests = [resource(each["kind"], name, **each["spec"]) for name, each in old_objects().items()]
    absent = resource("AnsibleInventory", "new", organization="Default")
    status, text = check(access, secret("login", username="u", password="p"), absent, *manifests)
    assert status == 3
    assert 'team/all.yaml: AnsibleProject edited-project: Differs: In AWX, project "Db" differs in scm_branch.' in text
    assert 'AnsibleInventory new: Differs: In AWX, inventory "new" does not exist.' in text
    assert "spec.job_template_limt will be dropped" in text
    assert "Did you mean job_template_limit?" in text
    assert text.endswith("Findings: 3.\n")
    assert not writes


def test_every_unknown_field_is_listed_at_any_depth(check, access):
    nodes = [{"identifier": "a", "unified_job_template": "Demo Job Template", "colour": "red"}]
    _, text = check(access, job(one=1, two=2), resource("WorkflowTemplate", "flow", workflow_nodes=nodes))
    for path in ("spec.one", "spec.two", "spec.workflow_nodes[0].colour"):
        assert f"UnknownField: {path} " in text


def test_a_value_that_only_an_open_schema_took_is_listed(check, access):
    _, text = check(access, resource("JobTemplate", "t", job_template_ask_vars="yes"))
    assert "spec.job_template_ask_vars will be refused in a new manifest. Write it as true or false" in text


@pytest.mark.parametrize(
    ("image", "status"),
    [
        ("quay.io/ansible/awx-resource-runner", 0),
        ("quay.io/ansible/controller-resource-runner", 0),
        ("example.com/mine", 3),
    ],
)
def test_only_an_image_of_ones_own_needs_allowing(check, access, image, status):
    found, text = check(access, job(runner_image=image))
    assert (found, "BELFRY_OLD_RUNNER_IMAGES" in text) == (status, bool(status))


def test_an_untrusted_host_is_listed_once_and_gets_no_login_unless_asked(check, tmp_path):
    authority = Authority(tmp_path)
    server = authority.issue("simulator", ["127.0.0.1"])
    with Simulator(tls_cert=server.certificate, tls_key=server.key) as awx:
        documents = [secret("awx-access", host=awx.url, token=awx.token), job(), resource("AnsibleInventory", "new")]
        _, text = check(*documents)
        assert text.count(f"UntrustedCertificate: The certificate of {awx.url} is not trusted") == 1
        assert not awx.requests()

        _, text = check(*documents, options=["--insecure"])
        assert "UntrustedCertificate" in text
        assert "Differs" in text

        _, text = check(*documents, options=["--ca-file", str(authority.files.certificate)])
        assert "UntrustedCertificate" not in text
        assert "Differs" in text


def test_the_environment_stands_in_for_a_secret_that_is_not_in_the_files(check, simulator, monkeypatch):
    status, text = check(job())
    assert status == 3
    assert 'Secret "awx-access" is not in the files. Set AWX_HOST' in text
    monkeypatch.setenv("AWX_HOST", simulator.url)
    monkeypatch.setenv("AWX_TOKEN", simulator.token)
    assert check(job())[0] == 0


def test_a_rejected_token_is_listed_but_not_shown(check, simulator):
    _, text = check(secret("awx-access", host=simulator.url, token="expired-token"), job())
    assert "Secret default/awx-access: Unauthorized" in text
    assert "expired-token" not in text


def test_a_broken_file_is_named_without_being_quoted_and_stops_nothing(check, access):
    (check.folder / "broken.yaml").write_text("kind: Secret\ntoken: {{ hunter2")
    status, text = check(access, job(typo=1))
    assert status == 3
    assert "broken.yaml: Unreadable: Line 2 is not valid YAML" in text
    assert "spec.typo" in text
    assert "hunter2" not in text


@pytest.mark.parametrize("spec", [None, "text", [], {"connection_secret": ["a"]}, {"connection_secret": "awx-access"}])
def test_a_spec_that_makes_no_sense_is_a_finding(check, access, spec):
    assert check(access, job() | {"spec": spec})[0] == 3


@pytest.mark.parametrize("file", ["JOB.YML", "job.Yaml", "job.JSON"])
def test_a_files_suffix_may_be_in_any_case(check, access, file):
    (check.folder / file).write_text(json.dumps(job()))
    assert check(access) == (0, "Resources checked: 1. Findings: 0.\n")


def test_a_name_that_would_be_taken_for_an_id_is_listed(check, access, awx):
    inventory = awx.post("inventories/", {"name": "2024", "organization": 1})
    awx.post("workflow_job_templates/", {"name": "flow", "organization": 1, "inventory": inventory["id"]})
    assert check(access, resource("WorkflowTemplate", "flow", inventory="2024"))[0] == 0
    _, text = check(access, resource("WorkflowTemplate", "flow", inventory=2024))
    assert ("UnquotedName" in text, "only until one has the id 2024." in text) == (True, True)
    assert text.endswith("Findings: 1.\n")


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ({"kind": "Ansiblejob"}, 'no kind "Ansiblejob"'),
        ({"apiVersion": "tower.ansible.com/v1"}, "apiVersion is tower.ansible.com/v1alpha1"),
        ({"metadata": {"name": None}}, "Set metadata.name"),
    ],
)
def test_a_manifest_that_the_cluster_would_not_know_is_not_passed_over(check, access, slip, complaint):
    status, text = check(access, job(), job() | slip)
    assert status == 3
    assert complaint in text


def test_names_are_printed_in_any_locale(check, access, monkeypatch):
    monkeypatch.setattr("sys.stdout", output := io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True))
    check(access, resource("AnsibleInventory", "new", name="Zoë"))
    assert 'inventory "Zoë" does not exist' in output.buffer.getvalue().decode()


def test_finding_nothing_to_check_is_an_error(check, access):
    status, text = check(access)
    assert status == 1
    assert "Found no resource" in text
