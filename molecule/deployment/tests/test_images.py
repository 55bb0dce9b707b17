"""What the two images hold, and that the stand-in for the operator's base gives them no head start."""

import os

import pytest
from belfry.cli import __version__

from tests.rig import images, standins
from tests.rig.deployment import deployed_images
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.rig.shell import RigError

TRIGGER = (REPOSITORY / "config/samples/ansibletrigger.yaml").read_text()
BELFRY = "python3 -m belfry.cli"


@pytest.mark.parametrize("image", ["operator", "runner"])
def test_the_command_works_in_the_image(kube, name, image):
    image = getattr(deployed_images(Rig.from_environment(), kube.namespace), image)
    login = [{"name": variable, "value": os.environ[variable]} for variable in ("AWX_HOST", "AWX_TOKEN")]
    container = {"name": "shell", "image": image, "command": ["sleep", "600"], "env": login}
    spec = {"containers": [container], "terminationGracePeriodSeconds": 0}
    kube.create({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
    kube.wait_for_condition("pod", name, "Ready")

    def shell(script, stdin=""):
        return kube.run("exec", "--stdin", name, "--", "sh", "-c", script, stdin=stdin)

    assert shell(f"{BELFRY} --version") == f"belfry {__version__}\n"
    assert "kind: JobTemplate" in shell(f"{BELFRY} export --organization=Default")
    # A trigger needs the schedule's parser, time zones and the CRDs' rules.
    assert "30 2 * * * in Europe/Berlin" in shell(f"mkdir /tmp/old; {BELFRY} diff - --from=/tmp/old", stdin=TRIGGER)


@pytest.mark.skipif(Rig.from_environment().existing_cluster, reason="is about the rig's own images")
def test_a_dockerfile_that_counts_on_the_bases_pip_fails_as_on_the_real_base(tmp_path):
    (tmp_path / "Dockerfile").write_text("ARG BASE\nFROM ${BASE}\nRUN python3 -m pip --version\n")

    with pytest.raises(RigError, match="No module named pip"):
        images.build("needs-pip", tmp_path / "Dockerfile", tmp_path, {"BASE": standins.operator_base()})
