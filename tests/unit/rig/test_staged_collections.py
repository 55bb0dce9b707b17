from tests.rig.galaxy import STAGED_VERSIONS
from tests.rig.standins import required_collections


def test_the_rig_stages_the_versions_that_the_image_asks_for() -> None:
    required = required_collections()

    assert required
    assert {name: STAGED_VERSIONS.get(name) for name in required} == required
