"""The runner's templates are ordinary Ansible templates, in which users' text is only data."""

import jinja2
import pytest
import yaml
from ansible.parsing.dataloader import DataLoader
from ansible.template import Templar
from belfry.runs import runner_access, runner_job, templates
from jinja2 import nodes

RUNNER = {
    "env": [{"name": "A", "value": "no"}],
    "env_from": [{"secretRef": {"name": "more"}}],
    "node_selector": {"zone": "1"},
    "priority_class_name": "low",
    "tolerations": [{"operator": "Exists", "tolerationSeconds": 5}],
}


@pytest.mark.parametrize("file", sorted(templates.FOLDER.iterdir()), ids=lambda file: file.name)
def test_every_value_goes_through_to_json(file):
    outputs = jinja2.Environment().parse(file.read_text()).find_all(nodes.Output)
    values = [each for output in outputs for each in output.nodes if not isinstance(each, nodes.TemplateData)]
    assert values
    assert [each.lineno for each in values if not (isinstance(each, nodes.Filter) and each.name == "to_json")] == []


def test_ansible_renders_the_same_manifests(make_run, kube, monkeypatch):
    def by_ansible(name, /, **variables):
        text = (templates.FOLDER / name).read_text()
        return yaml.safe_load(Templar(DataLoader(), variables).template(text, convert_data=False))

    def manifests():
        sources = [{"secret_ref": {"name": "login"}}, {"config_map_ref": {"name": "site"}}]
        runs = [make_run(), make_run(runner=RUNNER, extra_vars_from=sources)]
        return [runner_job.job_manifest(run, "deploy") for run in runs], runner_access.outdated_access(kube, "team")

    ours = manifests()
    monkeypatch.setattr(runner_job, "render", by_ansible)
    monkeypatch.setattr(runner_access, "render", by_ansible)
    assert manifests() == ours


@pytest.mark.parametrize(
    "value", [{"k" * 2000: "a long key"}, 1e22, 1e-07, None, "\x00\x7f\u2028\ufeff\uffff", "a  b " * 100, {"<<": {}}]
)
def test_a_value_that_yaml_would_misread_as_json_arrives_whole(make_run, value):
    manifest = runner_job.job_manifest(make_run(runner={"tolerations": [{"value": [value]}]}), "deploy")
    assert manifest["spec"]["template"]["spec"]["tolerations"] == [{"value": [value]}]
