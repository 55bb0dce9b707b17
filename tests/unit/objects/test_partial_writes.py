"""An edit of one field leaves the others as they are, at every moment."""

import random

import pytest

TEXT_PROMPTS = ("limit", "job_tags", "skip_tags", "scm_branch")


def prompts_of(row):
    return {field: row[field] for field in TEXT_PROMPTS}


def test_awx_replaces_a_workflows_text_prompts_together_unless_all_sent_are_null(awx, org, name):
    whole = dict.fromkeys(TEXT_PROMPTS, "a")
    body = {"name": name, "organization": awx.named("organizations/", org)["id"]}
    url = awx.post("workflow_job_templates/", body | whole)["url"]

    assert prompts_of(awx.patch(url, {"description": "Other"})) == whole
    assert prompts_of(awx.patch(url, {"limit": None})) == whole | {"limit": None}
    assert prompts_of(awx.patch(url, {"job_tags": ""})) == dict.fromkeys(TEXT_PROMPTS) | {"job_tags": ""}


def test_editing_a_workflows_tags_keeps_its_limit_after_every_write(cluster, awx, org, name, write_by_write):
    made = cluster.declare("WorkflowTemplate", name, organization=org, limit="canary", job_tags="one")

    made.edit(reconcile=False, job_tags="two")

    assert [awx.get(made.url)["limit"] for _ in write_by_write()] == ["canary"]
    assert (made.reason, awx.get(made.url)["job_tags"]) == ("InSync", "two")


@pytest.mark.parametrize("by_hand", ["main", ""])
def test_any_edit_of_a_workflows_prompts_is_one_write_that_keeps_the_undeclared_one(
    cluster, awx, org, name, writes, by_hand
):
    chance, declared = random.Random(7), TEXT_PROMPTS[:3]
    made = cluster.declare("WorkflowTemplate", name, organization=org)
    awx.patch(made.url, {"scm_branch": by_hand})

    for _ in range(12):
        writes.clear()
        made.edit(**{field: chance.choice([None, "", "a", "b"]) for field in chance.sample(declared, 2)})

        wanted = {field: made.document["spec"].get(field) or None for field in declared}
        assert prompts_of(awx.get(made.url)) == wanted | {"scm_branch": by_hand}
        assert made.ready
        assert len(writes) <= 1
