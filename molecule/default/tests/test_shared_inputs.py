"""Manifests as people write them, from ../shared/inputs/runs.yaml."""

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support.kube import KubectlError

INPUTS = REPOSITORY.parent / "shared/inputs/runs.yaml"
pytestmark = pytest.mark.skipif(not INPUTS.exists(), reason="../shared is absent")


@pytest.fixture
def create(kube, name):
    def create_named(original):
        manifest = next(item for item in yaml.safe_load_all(INPUTS.read_text()) if item["metadata"]["name"] == original)
        kube.create(manifest | {"metadata": {"name": name}})
        return manifest["spec"]

    return create_named


def test_variables_as_text_keep_their_types(create, runs, name):
    create("variables-as-text")
    assert runs.variables_of(runs.ended(name)) == {"image_name": "web:2", "replicas": 3}


def test_a_cluster_hook_runs_a_workflow_with_its_variables_unchanged(create, runs, name):
    spec = create("cluster-hook")
    run = runs.ended(name)
    assert runs.variables_of(run) == spec["extra_vars"]
    assert "/#/jobs/workflow/" in run["status"]["ansibleJobResult"]["url"]
    assert run["spec"] == spec


def test_empty_values_ask_nothing(create, runs, name):
    create("empty-values")
    assert runs.job_of(runs.ended(name))["name"] == "Demo No Prompts"


def test_a_dry_run_is_never_turned_into_a_real_one(create, runs, name):
    create("dry-run-not-prompted")
    message = runs.refused(name, "FieldNotPrompted")
    assert "`job_type`" in message
    assert "`ask_job_type_on_launch`" in message


def test_the_old_default_image_means_ours(create, runs, name):
    create("old-default-image")
    job = runs.job_of(runs.ended(name))
    assert (job["job_tags"], job["skip_tags"]) == ("install,configure", "restart,reboot")


def test_a_stray_field_is_refused_by_name(create):
    with pytest.raises(KubectlError, match="ansible_python_interpreter"):
        create("stray-field")
