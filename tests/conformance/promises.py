"""Which of the scenarios' tests make up the check, by the page of the manual whose promise each keeps.

A test can be listed if the admin of one organization can run it, with no simulator and no second operator.
"""

from typing import NamedTuple

_TESTS = {
    "jobs": {
        "default/launching": """a_job_runs_and_reports_its_result every_prompt_reaches_the_job
            variables_come_from_secrets_and_config_maps_and_answer_a_survey
            a_failed_job_names_its_first_failed_task_and_is_launched_once the_log_streams_output_while_the_job_runs
            a_workflow_shows_its_nodes_and_its_pending_approval a_sliced_job_adds_up_its_slices
            an_ad_hoc_command_is_a_run_like_any_other""",
        "default/chains": "a_secret_artifact_reaches_a_secret_and_the_next_run_and_is_in_sight_nowhere_else",
        "default/one_launch": """a_deleted_runner_job_is_replaced_and_only_follows
            a_copied_manifest_launches_its_own_job_and_an_edit_launches_none
            a_restart_and_an_expired_job_launch_nothing""",
        "default/stopping": """cancel_cancels_the_job deleting_with_policy_delete_cancels_the_job
            deleting_by_default_leaves_the_job_running""",
        "default/refusals": """an_unknown_template_gets_near_matches_and_an_edit_cures_it
            a_bad_token_is_reported_as_such a_missing_survey_answer_is_named""",
        "default/untrue_success": """a_workflow_whose_limit_reaches_no_node_is_refused
            a_run_on_an_empty_inventory_is_not_ready_and_its_later_edit_is_said_not_to_have_run""",
    },
    "triggers": {
        "default/triggers": """each_release_and_each_change_of_its_config_map_runs_once
            a_nightly_trigger_runs_at_its_time_and_retries_a_failed_job replace_cancels_the_job_in_awx""",
    },
    "objects": {
        "objects/stack": "stack_is_built_kept_true_and_deleted",
        "objects/lifecycle": """two_resources_made_at_once_give_one_object_and_one_conflict
            inventory_follows_the_clusters_pods_and_leaves_other_hosts_alone""",
        "objects/inputs": "spec_that_awx_refuses_is_stalled_with_its_reason",
    },
    "projects": {"objects/strictness": "run_that_comes_with_a_new_revision_starts_after_its_one_sync"},
    "drift": {"objects/strictness": "exclusive_inventory_loses_only_what_nobody_declared_or_imported"},
    "diff": {"objects/diff": "diff_knows_from_the_cluster_what_was_declared"},
    "security": {"default/trust": "text_stays_text"},
}


class Promise(NamedTuple):
    page: str
    file: str
    test: str

    @property
    def words(self) -> str:
        return self.test.removeprefix("test_").replace("_", " ").capitalize().replace("awx", "AWX")


PROMISES = [
    Promise(f"{page}.md", "molecule/{}/tests/test_{}.py".format(*place.split("/")), f"test_{name}")
    for page, places in _TESTS.items()
    for place, names in places.items()
    for name in names.split()
]
