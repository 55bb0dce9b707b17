"""Typed text through edits, warnings and waits."""

from belfry.objects.reading.declared import unready_declaration


def test_a_comment_that_is_added_or_edited_reaches_awx(awx, cluster, template, writes):
    made = template(extra_vars={"a": 1})
    for text in ("# Why.\na: 1", "# Why not.\na: 1"):
        made.edit(extra_vars=text + "\n")
        assert (made.ready, awx.get(made.url)["extra_vars"]) == (True, text)
    writes.clear()
    made.edit(extra_vars="a: 1", observe_only=True)
    assert (made.ready, writes) == (True, [])


def test_a_number_that_is_only_a_name_draws_a_warning(awx, org, template):
    awx.post("inventories/", {"name": "20990102", "organization": awx.named("organizations/", org)["id"]})
    made = template(inventory=20990102)
    assert made.ready
    assert "Put the number in quotes in spec.inventory." in made.message


def test_a_run_waits_for_a_declared_template_that_it_names_by_its_named_url(cluster, name, template):
    template(project="Missing")
    assert unready_declaration(cluster.kube, "team", "job_templates", f"{name}++Default") == f'JobTemplate "{name}"'
