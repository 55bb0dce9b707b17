"""`belfry diff` follows a run's prompts through the workflow as the change would leave it."""

import pytest

from tests.support.diffs import log_in_to_read, resource, run_diff

DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


@pytest.mark.parametrize(("prompts", "reasons"), [(True, []), (False, ["FieldNotPrompted"])])
def test_a_run_is_checked_against_nodes_that_do_not_exist_yet(awx, tmp_path, monkeypatch, prompts, reasons):
    log_in_to_read(awx, tmp_path, monkeypatch)
    switches = {"organization": "Default", "ask_tags_on_launch": True, "ask_variables_on_launch": True}
    inner = [{"identifier": "wipe", "unified_job_template": {"name": "wipe", "type": "job_template"}}]
    outer = [{"identifier": "region", "unified_job_template": {"name": "inner", "type": "workflow_job_template"}}]
    manifests = [
        resource("JobTemplate", "wipe", **DEMO, ask_tags_on_launch=prompts),
        resource("WorkflowTemplate", "inner", workflow_nodes=inner, **switches),
        resource("WorkflowTemplate", "reset", workflow_nodes=outer, **switches),
        resource("AnsibleWorkflow", "run", workflow_template_name="reset", job_tags="safe", extra_vars={"a": 1}),
    ]
    found = run_diff(tmp_path, manifests, [], "-ojson").json
    assert [each["reason"] for each in found["refusals"]] == reasons
    assert ("launch" in [each["action"] for each in found["changes"]]) is prompts
