"""The variables that Red Hat Advanced Cluster Management adds to its runs, whether or not the template wants them."""

from belfry.runs.run import Run

_HOOK_ANNOTATION = "apps.open-cluster-management.io/hook-type"
_HOOK_VARIABLES = ("target_clusters",)
_POLICY_OWNER = ("policy.open-cluster-management.io", "PolicyAutomation")
_POLICY_VARIABLES = (
    "hub_cluster",
    "policy_name",
    "policy_namespace",
    "policy_sets",
    "policy_violations",
    "target_clusters",
)
_CURATOR_VARIABLES = ("cluster_deployment", "cluster_info", "install_config")


def variables_added_by_rhacm(run: Run) -> tuple[str, ...]:
    """Empty unless RHACM made the run. One that a subscription only deploys, like any manifest, gets none."""
    if _HOOK_ANNOTATION in run.annotations:
        return _HOOK_VARIABLES
    owners = run.metadata.get("ownerReferences") or []
    if any((owner["apiVersion"].partition("/")[0], owner["kind"]) == _POLICY_OWNER for owner in owners):
        return _POLICY_VARIABLES
    # The cluster curator leaves no mark but these two.
    stage = run.annotations.get("jobtype")
    if stage in ("prehook", "posthook") and run.metadata.get("generateName") == f"{stage}job-":
        return _CURATOR_VARIABLES
    return ()
