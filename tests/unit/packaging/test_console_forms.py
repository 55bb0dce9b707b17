import pytest
import yaml

from hack.bundle.descriptors import CONFIG_MAP, SECRET, SWITCHED, UI, owned_crd
from hack.bundle.examples import example
from plugins.plugin_utils.api.catalog import ALL_KINDS
from tests.rig.paths import REPOSITORY
from tests.rig.shell import RigError

KINDS = {kind.name: kind for kind in ALL_KINDS}


def hints(kind):
    return {each["path"]: each.get("x-descriptors", []) for each in owned_crd(KINDS[kind])["specDescriptors"]}


@pytest.mark.parametrize("kind", KINDS)
def test_every_field_is_described_and_every_old_spelling_is_hidden(kind):
    described = hints(kind)

    for name, schema in KINDS[kind].spec.schema()["properties"].items():
        assert name in described
        if schema["description"].startswith("Deprecated"):
            assert described[name] == [f"{UI}hidden"]


@pytest.mark.parametrize(
    ("kind", "path", "picker"),
    [
        ("AnsibleJob", "connection_secret", SECRET),
        ("AnsibleJob", "extra_vars_from[0].secret_ref.name", SECRET),
        ("AnsibleJob", "extra_vars_from[0].config_map_ref.name", CONFIG_MAP),
        ("AnsibleUser", "password_from.name", SECRET),
    ],
)
def test_secrets_and_config_maps_are_picked_from_a_list(kind, path, picker):
    assert hints(kind)[path] == [picker]


def test_an_instance_group_shows_the_fields_of_its_sort():
    described = hints("AnsibleInstanceGroup")

    assert f"{UI}fieldDependency:is_container_group:true" in described["pod_spec_override"]
    assert f"{UI}fieldDependency:is_container_group:false" in described["policy_instance_minimum"]
    assert described.keys() >= SWITCHED["AnsibleInstanceGroup"][1].keys()
    assert "is_container_group" in example(KINDS["AnsibleInstanceGroup"], REPOSITORY / "config/samples")["spec"]


def test_the_descriptors_stay_small_because_olm_copies_them_into_every_namespace():
    csv = {"spec": {"customresourcedefinitions": {"owned": [owned_crd(kind) for kind in ALL_KINDS]}}}

    # The rest of the ClusterServiceVersion is about 25 KB.
    assert len(yaml.safe_dump(csv)) < 125_000


def test_a_kind_without_a_sample_says_where_to_put_one(tmp_path):
    with pytest.raises(RigError, match=r"config/samples/ansiblejob\.yaml"):
        example(KINDS["AnsibleJob"], tmp_path)
