"""`belfry diff` refuses what the CRDs' rules and limits refuse."""

import pytest
import yaml
from belfry.cli.manifests import KINDS, read_manifests
from belfry.cli.preview.pairs import pair_with_files
from belfry.cli.preview.report import Report
from belfry.cli.schema_faults import admitted
from belfry.cli.schema_rules import compiled

from tests.support.diffs import resource

RUN = {"connection_secret": "awx-access", "job_template_name": "Deploy"}


def trigger(run=RUN, **spec):
    return {"kind": "AnsibleTrigger", "metadata": {"name": "a"}, "spec": {"run_template": {"spec": run}, **spec}}


def faults(document):
    return [fault.message for fault in admitted(document, KINDS[document["kind"]])[1]]


def rules_in(schema):
    if isinstance(schema, dict):
        yield from (each["rule"] for each in schema.get("x-kubernetes-validations", []))
        yield from (rule for inner in schema.values() for rule in rules_in(inner))


def test_the_library_knows_every_function_that_a_rule_calls():
    rules = {rule for kind in KINDS.values() for rule in rules_in(kind.spec.schema())}
    assert len(rules) > 50
    assert {compiled(rule).return_type().name() for rule in rules} == {"BOOL"}


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (trigger({"connection_secret": "awx-access"}), "In spec.run_template, in the spec of an AnsibleJob"),
        (trigger(on_delete={"spec": {"connection_secret": "awx-access"}}), "In spec.on_delete, in the spec of"),
        (trigger(RUN | {"module_name": "ping"}), "an AnsibleJob has no spec.module_name"),
        (trigger(schedule="61 * * * *"), "In spec.schedule"),
        (trigger(schedule="@daily", time_zone="Europe/Atlantis"), "In spec.time_zone"),
        (trigger(for_each={"kind": " Secrets"}), "In spec.for_each"),
        (resource("AnsibleJob", "a", **RUN, extra_vars_from=[{}]), "In spec.extra_vars_from[0]"),
        (resource("AnsibleJob", "a", **RUN, verbosity=9), "spec.verbosity must be at most"),
        (resource("AnsibleJob", "a", **RUN, inventory=True), "spec.inventory will be refused"),
        (resource("AnsibleInventory", "a", hosts=[{"name": "a"}] * 20_000), "spec.hosts has more than"),
    ],
)
def test_a_broken_rule_is_one_refusal(document, complaint):
    (message,) = faults(document)
    assert complaint in message


def test_a_spec_that_keeps_the_rules_passes_whatever_its_variables_hold():
    run = RUN | {"extra_vars": {"serial": 12345678901234567000, "list": [None]}}
    assert faults(trigger(run, schedule="*/5 2 * * mon-fri", time_zone="Europe/Berlin")) == []


def test_a_manifest_that_python_finds_equal_to_a_valid_one_is_refused_on_either_side(tmp_path):
    def read(suspend):
        path = tmp_path / f"{suspend}.yaml"
        path.write_text(yaml.safe_dump(resource("AnsibleInventory", "web", organization="Default", suspend=suspend)))
        return read_manifests([path], "team")

    (corrected,) = pair_with_files(read(True), read(1), Report())
    assert corrected.before is None
    pair_with_files(read(1), read(True), report := Report())
    assert [each.text for each in report.refusals] == [
        "spec.suspend will be refused. Write it as true or false, without quotes."
    ]
