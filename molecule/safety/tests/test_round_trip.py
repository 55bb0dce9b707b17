"""An export, applied by the real kubectl to the AWX that it came from, changes nothing."""

import ast

from tests.support.diffs import run_command
from tests.support.exports import run_export
from tests.support.random_awx import RandomAwx, what_jobs_get

AWKWARD = "rules:\n  permit: 10.0.0.0/8\n  deny: all\nproxy_url:\nrelease: 2.0\nserial: 12345678901234567890"
KINDS = ("inventories", "credentials", "job_templates", "workflow_job_templates", "projects", "notification_templates")


def apply(kube, settled, export):
    for each in export.manifests:
        kube.create(each)
    for each in export.manifests:
        settled(each["kind"], each["metadata"]["name"])


def records(awx, name):
    return [record for kind in KINDS for record in awx.items(f"{kind}/", organization__name=name, order_by="id")]


def test_an_export_writes_nothing_and_leaves_a_password_to_awx(kube, awx, shop, settled, swept, name, tmp_path):
    shop.inventory("Awkward", variables=AWKWARD)
    shop.inventory("Remarks", variables="# Nothing yet.")
    inputs = {"username": "deploy", "password": "Only-in-AWX"}
    machine = awx.named("credential_types/", "Machine")["id"]
    credential = shop.add("credentials", "Login", credential_type=machine, inputs=inputs, description="Ours")
    before = shop.activity(*records(awx, name))
    export = run_export(awx, name)
    (tmp_path / "export.yaml").write_text(export.text)
    assert run_command("diff", tmp_path / "export.yaml", "--from=/dev/null").status == 0

    kube.run("apply", f"--filename={tmp_path / 'export.yaml'}")
    for each in export.manifests:
        settled(each["kind"], each["metadata"]["name"])
    assert shop.activity(*records(awx, name)) == before

    awx.patch(credential["url"], {"description": "Edited"})
    swept(lambda: awx.get(credential["url"])["description"] == "Ours", "the edit to be undone")
    assert [list(changes) for *_, operation, changes in shop.activity(credential) if operation == "update"] == [
        ["description"]
    ] * 2
    kube.run("delete", f"--filename={tmp_path / 'export.yaml'}")


def test_a_random_organization_is_copied_with_the_same_jobs_and_no_running_schedule(kube, awx, settled, name):
    old, new = f"{name}-a", f"{name}-b"
    project = {"scm_type": "git", "scm_url": awx.named("projects/", "Demo Project")["scm_url"]}
    RandomAwx(awx, old, 0, project, {"source_path": "hosts.ini"})
    # In a real AWX, the database decides the order of a group's hosts.
    before = what_jobs_get(awx, old, host_order=sorted)
    export = run_export(awx, old)

    apply(kube, settled, export)
    assert what_jobs_get(awx, old, host_order=sorted) == before
    apply(kube, settled, export._replace(text=export.text.replace(old, new)))
    assert ast.literal_eval(repr(what_jobs_get(awx, new, host_order=sorted)).replace(new, old)) == before
    assert {each["enabled"] for each in awx.items("schedules/", unified_job_template__name__startswith=new)} == {False}
