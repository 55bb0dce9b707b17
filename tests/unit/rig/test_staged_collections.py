import yaml

from tests.rig.galaxy import STAGED_VERSIONS
from tests.rig.paths import REPOSITORY


def test_the_rig_stages_the_versions_that_the_image_asks_for() -> None:
    listed = yaml.safe_load((REPOSITORY / "requirements.yml").read_text())["collections"]
    required = {entry["name"]: entry["version"] for entry in listed}

    assert required
    assert {name: STAGED_VERSIONS.get(name) for name in required} == required
