"""What needs the real CRDs and runtime: `exclusive`, `unmanaged`, `sync_revision`, and a schedule's columns."""

from datetime import UTC, datetime, timedelta

from tests.support.kube import condition

OWNED = {"connection_secret": "awx-access", "deletion_policy": "Delete"}
GIT = {"name": "git", "source": "scm", "source_project": "Demo Project", "source_path": "hosts.ini"}


def test_exclusive_inventory_loses_only_what_nobody_declared_or_imported(kube, awx, name, settled, swept):
    def hosts():
        return {host["name"] for host in awx.items("hosts/", inventory=inventory)}

    spec = {"organization": awx.organization, "exclusive": True, "hosts": [{"name": "db"}], "sources": [GIT]}
    kube.create_resource("AnsibleInventory", name, OWNED | spec)
    inventory = settled("AnsibleInventory", name)["status"]["id"]
    awx.post("hosts/", {"name": "by-hand", "inventory": inventory})
    swept(lambda: "by-hand" not in hosts(), "the undeclared host to go")
    assert hosts() == {"db", "web1", "web2"}


def test_organization_lists_what_nobody_declares(kube, awx, name, settled):
    organization = awx.post("organizations/", {"name": name})
    team = awx.post("teams/", {"name": "By hand", "organization": organization["id"]})
    try:
        kube.create_resource("AnsibleOrganization", name, OWNED | {"state": "exists", "unmanaged": "Report"})
        status = settled("AnsibleOrganization", name)["status"]
        assert status["unmanaged"] == [{"kind": "AnsibleTeam", "name": "By hand", "id": team["id"]}]
        assert status["unmanagedCount"] == 1
    finally:
        awx.delete(organization["url"])


def test_run_that_comes_with_a_new_revision_starts_after_its_one_sync(kube, awx, name, settled, swept):
    source = {"organization": awx.organization, "scm_url": awx.named("projects/", "Demo Project")["scm_url"]}
    kube.create_resource("AnsibleProject", name, OWNED | source | {"sync_revision": "9fceb02"})
    project = settled("AnsibleProject", name)["status"]["id"]
    inventory = awx.named("inventories/", "Demo Inventory")["id"]
    used = {"name": name, "project": project, "inventory": inventory, "playbook": "hello.yml"}
    template = awx.post("job_templates/", used)
    try:
        kube.patch("AnsibleProject", name, {"spec": {"sync_revision": 1234567}})
        kube.create_resource("AnsibleJob", name, {"connection_secret": "awx-access", "job_template_name": name})
        swept(
            lambda: condition(kube.get("AnsibleJob", name), "Ready").get("status") == "True",
            "the run to succeed",
            lambda: kube.explain("AnsibleJob", name),
        )
        _, sync = awx.items(f"projects/{project}/project_updates/", job_type="check", order_by="id")
        (job,) = awx.items(template["url"] + "jobs/")
        assert datetime.fromisoformat(sync["finished"]) < datetime.fromisoformat(job["created"])
        assert kube.get("AnsibleProject", name)["status"]["syncRevision"] == "1234567"
    finally:
        awx.request("DELETE", template["url"])


def test_schedules_columns_show_its_next_run_and_its_last(kube, awx, name, settled, swept):
    start = datetime.now(UTC).replace(second=0, microsecond=0) - timedelta(minutes=1)
    # AWX has no rule for seconds, but a rule for minutes can name them.
    rrule = f"DTSTART:{start:%Y%m%dT%H%M%S}Z RRULE:FREQ=MINUTELY;INTERVAL=1;BYSECOND=0,10,20,30,40,50"
    project, inventory = awx.named("projects/", "Demo Project"), awx.named("inventories/", "Demo Inventory")
    used = {"name": name, "project": project["id"], "inventory": inventory["id"], "playbook": "hello.yml"}
    template = awx.post("job_templates/", used)
    try:
        kube.create_resource("AnsibleSchedule", name, OWNED | {"unified_job_template": name, "rrule": rrule})
        assert settled("AnsibleSchedule", name)["status"]["nextRunTime"].endswith("0Z")
        table = swept(lambda: "successful" in (text := kube.run("get", "AnsibleSchedule", name)) and text, "a result")
        assert all(title in table for title in ("NEXT RUN", "LAST RUN", "RESULT"))
        assert "tower.ansible.com/reconcile" not in kube.get("AnsibleSchedule", name)["metadata"].get("annotations", {})
    finally:
        awx.request("DELETE", template["url"])
