"""What each recording assumes but does not show, and the exchanges that the simulator does not serve.

Objects are made under their recorded ids, so paths and replies can be compared as they are.
"""

from collections import defaultdict
from datetime import UTC, datetime

from tests.simulator.kinds import JOB_PROMPTS
from tests.unit.simulator.driver import PASSWORD

SETUPS = defaultdict(list)
"""By recording: (marker, function). A function runs first, or before the first exchange that contains its marker."""

ALL_PROMPTS = dict.fromkeys(JOB_PROMPTS.values(), True)
GIT = {"scm_type": "git", "scm_url": "git://127.0.0.1/demo"}

NOT_REPLAYED = {
    "bulk_launch": "bulk endpoints are not served",
    "create_race": "requests are handled one at a time, so concurrent creates make no duplicates",
}
SKIPPED_EXCHANGES = {
    r"/bulk/|workflow_jobs/\?name=u-4|workflow_jobs/49/": "bulk endpoints are not served",
    r"/role_user_assignments/": "only the older roles API is served",
    r"/create_schedule/|/settings/named-url/": "not served",
    r"/activity_stream/\?job=": "runs are not in the activity stream",
    r"^GET /api/v2/$": "the index lists only what is served",
    r"^GET /api/v2/(inventories|credentials)/$": "lists what every earlier recording left behind",
    r"__gte?=2026": "filters by the recording's clock; test_lists.py covers time filters",
    r"unified_jobs/\?id__in=43,42": "lists the project sync before a job, which is not simulated",
}
# A template's last run and next schedule, left by recordings made earlier on the same AWX.
_HISTORY = ("last_job_run", "last_job_failed", "next_job_run", "status")
IGNORED_FIELDS = {
    # A simulated sync has one task, and an inventory sync has no project sync before it.
    **dict.fromkeys(("project_sync", "module_project", "module_project_update"), ("playbook_counts",)),
    "inventory_source_sync": ("source_project_update",),
    # Editing a project in mid-sync makes AWX take the time from the checkout on disk.
    "crud_projects": ("last_job_run", "last_updated"),
    # The built-in types carry no form layout.
    "module_credential": ("label", "multiline"),
    "module_organization": ("jobs_total",),
    **{
        f"module_{name}": _HISTORY
        for name in ("job_launch", "schedule", "workflow_job_template", "workflow_job_template_node", "workflow_launch")
    },
}


def given(*recordings, before=""):
    def add(function):
        for recording in recordings:
            SETUPS[recording].append((before, function))
        return function

    return add


def survey(awx, template, *questions):
    spec = [{"question_name": question["variable"], "required": False} | question for question in questions]
    awx.post(f"job_templates/{template}/survey_spec/", name="", description="", spec=spec)


@given(
    "crud_constructed_inventories",
    "crud_credential_input_sources",
    "crud_credentials",
    "crud_execution_environments",
    "crud_groups",
    "crud_hosts",
    "crud_inventories",
    "crud_inventory_sources",
    "crud_labels",
    "crud_notification_templates",
    "crud_projects",
    "crud_teams",
    "crud_workflow_job_template_nodes",
    "crud_workflow_job_templates",
    "associate_groups_and_roles",
    "name_lookup",
    "named_urls",
    "paging",
    "delete_inventory_async",
    "field_normalisation",
    "forbidden_403",
    "module_credential_input_source",
)
def two_more_organizations(awx):
    awx.make("organizations", 2, "rec-a")
    awx.make("organizations", 3, "rec-b")
    awx.make("inventories", 7, "rec-inv", organization=2)


@given("crud_credential_input_sources", "module_credential_input_source")
def lookup_and_target(awx):
    inputs = {"url": "http://127.0.0.1:8043", "token": PASSWORD, "api_version": "v1"}
    awx.make("credentials", 2, "rec-lookup", organization=2, credential_type=23, inputs=inputs)
    awx.make("credentials", 3, "rec-target", organization=2, credential_type=1, inputs={"username": "u"})


@given("crud_workflow_job_template_nodes")
def empty_workflow(awx):
    awx.make("workflow_job_templates", 14, "rec-wf", organization=2)


@given("crud_projects")
def first_sync(awx):
    awx.next_id("jobs", 4)


@given("name_lookup", "named_urls")
def namesakes(awx):
    awx.make("inventories", 3, "same", organization=2)
    awx.make("inventories", 4, "same", organization=3)
    awx.make("inventories", 5, "a+b/c d", organization=2)


@given("named_urls", "unified_jobs_filters")
def earlier_stats_job(awx):
    awx.launch(10, 2)
    awx.wait()


@given("paging", "delete_inventory_async")
def big_inventory(awx):
    awx.make("inventories", 6, "rec-big", organization=2)
    for number in [*range(70), *range(100, 170), *range(200, 270)]:
        awx.post("hosts/", name=f"h{number:03}", inventory=6)
    awx.template(27, "rec-orphan", inventory=6)


@given("delete_organization")
def full_organization(awx):
    awx.make("organizations", 5, "doomed")
    awx.make("inventories", 11, "z", organization=5)
    awx.make("credentials", 15, "z", organization=5, credential_type=1)
    awx.make("workflow_job_templates", 28, "z", organization=5)
    awx.make("teams", 3, "z", organization=5)


@given("associate_credentials", "associate_instance_groups", "associate_labels", "associate_notifications")
def things_to_associate(awx):
    awx.template(24, "rec-assoc")
    for id, name, credential_type in ((7, "rec-ssh1", 1), (8, "rec-ssh2", 1), (9, "rec-scm", 2)):
        awx.make("credentials", id, name, organization=1, credential_type=credential_type)
    for id, letter in enumerate("abc", 4):
        awx.make("instance_groups", id, f"rec-ig-{letter}")


@given("associate_credentials", before="delete attached credential")
def attached_credential(awx):
    awx.post("job_templates/24/credentials/", id=8)


@given("associate_groups_and_roles")
def groups_and_team(awx):
    awx.make("hosts", 213, "h1", inventory=7)
    awx.make("groups", 2, "g1", inventory=7)
    awx.make("groups", 3, "g2", inventory=7)
    awx.user(2, "rec-nobody")
    awx.make("teams", 2, "team", organization=2)
    awx.make("inventories", 10, "constructed", organization=2, kind="constructed")
    awx.make(
        "credentials", 10, "rec-galaxy", organization=3, credential_type=19, inputs={"url": "http://127.0.0.1:8043/"}
    )
    awx.next_id("roles", 186)
    awx.template(24, "rec-assoc")


@given("credential_secrets")
def type_in_use(awx):
    awx.make("credential_types", 32, "custom", kind="cloud", inputs={"fields": [{"id": "tok", "label": "T"}]})
    awx.make("credentials", 14, "custom", organization=1, credential_type=32)


@given("field_normalisation")
def plain_template(awx):
    awx.template(20, "rec-norm")
    awx.next_id("jobs", 5)


@given("survey_spec")
def template_without_survey(awx):
    awx.template(26, "rec-survey")


@given("forbidden_403")
def user_without_roles(awx):
    awx.user(2, "rec-nobody")
    awx.make("inventories", 2, "other", organization=1)
    awx.make("labels", 1, "label", organization=1)
    awx.next_id("roles", 79)
    awx.template(13, "rec-rbac", **ALL_PROMPTS)


@given(
    "launch_all_prompts",
    "launch_ignored_fields",
    "delete_in_use_409",
    "unified_jobs_filters",
    "workflow_launch",
    "find_launched_job",
    "module_job_launch",
)
def second_inventory_and_label(awx):
    awx.make("inventories", 12, "rec-inv2", organization=1)
    awx.post("hosts/", name="localhost", inventory=12)
    awx.make("labels", 5, "rec-launch", organization=1)


@given("unified_jobs_filters")
def earlier_jobs(awx):
    prompts = {"inventory": 12, "credentials": [1], "limit": "localhost", "job_tags": "hello", "skip_tags": "nope"}
    prompts |= {
        "job_type": "check",
        "verbosity": 1,
        "diff_mode": True,
        "scm_branch": "other",
        "forks": 2,
        "timeout": 60,
    }
    awx.launch(7, 7, extra_vars={"greeting": "all"}, labels=[5], **prompts)
    awx.launch(10, 18, extra_vars={"greeting": "hi"})
    awx.wait()


@given("launch_credentials")
def credentials_to_prompt_for(awx):
    awx.template(29, "rec-cred", ask_credential_on_launch=True, allow_simultaneous=True)
    aws = {"username": "fake", "password": PASSWORD}
    awx.make("credentials", 16, "rec-aws2", organization=1, credential_type=5, inputs=aws)
    awx.make("credentials", 17, "rec-ask", organization=1, credential_type=1, inputs={"password": "ASK"})


@given("launch_survey", "module_schedule")
def surveyed_template(awx):
    awx.template(30, "rec-sv", survey_enabled=True, allow_simultaneous=True)
    questions = {"n": "integer", "d": "text", "pw": "password"}
    survey(awx, 30, *({"variable": variable, "type": type} for variable, type in questions.items()))


@given("job_cancel")
def serial_template(awx):
    awx.template(31, "rec-serial", playbook="sleep.yml", extra_vars='{"seconds": 40}')


@given("delete_in_use_409")
def busy_template(awx):
    awx.template(32, "rec-busy", playbook="sleep.yml", inventory=12, extra_vars='{"seconds": 40}')
    awx.make("credentials", 18, "rec-busy", organization=1, credential_type=1)
    awx.post("job_templates/32/credentials/", id=18)


@given("delete_in_use_409", "job_cancel", before="/cancel/")
def time_to_start(awx):
    awx.wait(2)


@given("job_sliced")
def inventory_to_slice(awx):
    awx.make("inventories", 13, "rec-slices", organization=1)
    for name in ("a", "b"):
        awx.post("hosts/", name=name, inventory=13)


@given("find_launched_job")
def operator_account(awx):
    awx.user(4, "rec-operator")
    for template in (7, 11):
        awx.grant(4, "execute", f"job_templates/{template}/")
    for id in (12, 13, 14):
        awx.launch(11, id)
    awx.template(38, "rec-sv2", survey_enabled=True)
    survey(awx, 38, {"variable": "k8s_uid", "type": "text"})
    awx.wait(10)


@given("find_launched_job", before="/44/relaunch/")
@given("find_launched_job", before="/46/relaunch/")
def first_job_ends(awx):
    awx.wait(2)


@given("find_launched_job", before="/schedules/11/jobs/")
def schedule_comes_due(awx):
    awx.next_id("jobs", 57)
    awx.wait(datetime(2026, 12, 25, 8, 24, 30, tzinfo=UTC).timestamp() - awx.time)


@given("workflow_approval")
def workflow_for_approval(awx):
    awx.make("workflow_job_templates", 33, "rec-wf-appr", organization=1)
    awx.next_id("workflow_job_nodes", 3)


@given("workflow_launch")
def workflow_to_fail(awx):
    awx.make("workflow_job_templates", 48, "rec-wf-fail", organization=1)
    awx.next_id("workflow_job_nodes", 8)


@given("workflow_launch", before="unprompted on workflow")
def earlier_workflow_ends(awx):
    awx.wait()


@given("project_sync")
def sync_ids(awx):
    awx.next_id("jobs", 37)


@given("project_sync", before="url change")
def branch_sync_ends(awx):
    awx.wait()


@given("inventory_source_sync")
def inventory_to_fill(awx):
    awx.make("inventories", 14, "rec-src", organization=1)
    awx.next_id("hosts", 217)
    awx.next_id("groups", 4)


@given("module_host", "module_group", "module_inventory_source")
def module_inventory(awx):
    awx.make("inventories", 27, "m-inv", organization=1, variables="{}")


@given("module_inventory_source")
def module_group(awx):
    awx.make("groups", 5, "m-g", inventory=27)


@given("module_group", "module_inventory_source")
def module_host(awx):
    awx.make("hosts", 219, "m-h", inventory=27, variables="{}")


@given("module_project", "module_project_update", "module_job_template", "module_role")
def module_references(awx):
    awx.make(
        "execution_environments",
        4,
        "m-ee",
        image="registry.invalid/e:1",
        description="d",
        pull="missing",
        organization=1,
    )
    awx.make("credentials", 9, "rec-scm", organization=1, credential_type=2)
    awx.make("labels", 7, "m-label", organization=1)
    awx.next_id("jobs", 79)


@given("module_project_update")
def module_project(awx):
    awx.make("projects", 61, "m-proj", organization=1, credential=9, default_environment=4, **GIT)
    awx.wait()


@given("module_job_wait")
def job_to_wait_for(awx):
    awx.launch(10, 83, extra_vars={"greeting": "m"})


@given("module_job_cancel")
def job_to_cancel(awx):
    awx.launch(9, 86)


@given("module_role")
def user_and_template(awx):
    awx.user(5, "m-user")
    awx.next_id("roles", 432)
    awx.template(63, "m-jt", ask_inventory_on_launch=True, execution_environment=4, extra_vars='{"a": 1}')


@given("module_workflow_job_template_node")
def workflow_with_two_nodes(awx):
    awx.make("workflow_job_templates", 66, "m-wf", organization=1, inventory=1)
    for id, name in ((12, "n0"), (13, "n1")):
        awx.make(
            "workflow_job_template_nodes", id, name, identifier=name, workflow_job_template=66, unified_job_template=7
        )
    awx.post("workflow_job_template_nodes/12/success_nodes/", id=13)
